"""The last finished deals, and the losses that the skill figure is made of."""

from engine.save.record import (
    DEAL_SIZE,
    HEAD_SIZE,
    HELPED,
    LOSS,
    MARKS,
    MOST_DEALS,
    MOST_LOSSES,
    OPPONENT,
    PEOPLE,
    TYPED,
    UNKNOWN,
    deal_head,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.play.ledger import Ledger
    from engine.save.record import Record


def remember(record: "Record", packed: bytes) -> None:
    record.history = record.history[-DEAL_SIZE * (MOST_DEALS - 1) :] + packed


def keep_score(record: "Record", ledger: "Ledger") -> None:
    """Note what a remembered deal's choices cost, the first time that the whole of it is priced."""
    ledger.on_close = lambda closed: _settle(record, closed)


def _settle(record: "Record", ledger: "Ledger") -> None:
    history = record.history
    moves_at = history.rfind(bytes(ledger.deal.moves))
    if moves_at < 0:
        return
    head = deal_head(history, moves_at - HEAD_SIZE)
    if head[LOSS] == UNKNOWN and head[OPPONENT] != PEOPLE:
        loss = min((ledger.loss(0) + 5) // 10, UNKNOWN - 1)
        figures = bytes((ledger.costliest(ledger.moves_of(0)) // 2, loss))
        record.history = history[: moves_at - 2] + figures + history[moves_at:]
        if not head[MARKS] & (HELPED | TYPED):
            record.losses = record.losses[1 - MOST_LOSSES :] + figures[1:]

"""What `twotenjack review` prints for two records of the same cards. See docs/records.md."""

import json
from collections.abc import Iterator
from dataclasses import dataclass

from engine.ai import coach, finish
from engine.play.ledger import Ledger
from engine.rules.cards import NO_CARD, move_name
from engine.texts import Section
from extras.duels.duel import Duel, Parting
from twotenjack.errors import UserError
from twotenjack.records.argument import Recorded
from twotenjack.text import one_line

_LABEL_WIDTH = 22
_COLUMN_WIDTH = 15


@dataclass
class _Compared:
    number: int
    duel: Duel
    faithful: list[bool]
    parting: Parting | None
    reason: str


def compare(records: list[Recorded], as_json: bool) -> str:
    """Each deal that both have finished. Raises UserError if there is none."""
    one, other = (record.terms for record in records)
    if (one.seed, one.opponent) != (other.seed, other.opponent):
        raise UserError(
            "only records with the same number and opponent can be compared. These are: "
            + "; ".join(record.heading() for record in records)
        )
    deals = list(_judge(records))
    if not deals:
        raise UserError("there is no deal that both records have finished")
    names = [one.name or side for one, side in zip(records, ("first", "second"), strict=True)]
    if as_json:
        helped = [record.helped for record in records]
        return json.dumps({"names": names, "helped": helped, "deals": list(map(_as_json, deals))})
    return "\n".join(_as_text(records, names, deals))


def _judge(records: list[Recorded]) -> Iterator[_Compared]:
    ones, others = (dict(enumerate(record.deals(), record.first)) for record in records)
    for number in sorted(ones.keys() & others.keys()):
        deals = [ones[number], others[number]]
        if not all(deal.is_over() for deal in deals):
            continue
        duel = Duel([Ledger(deal) for deal in deals])
        for _ in duel.price():
            pass
        faithful = [records[0].is_faithful(deal) for deal in deals]
        parting = None if duel.parting is None else Parting(duel, duel.parting)
        reason = ""
        if parting and parting.by_choice and max(parting.costs) > coach.SLIGHT:
            reason = one_line(finish(parting.reason(lambda name: Section("en", name))))
        yield _Compared(number, duel, faithful, parting, reason)


def _as_json(deal: _Compared) -> dict[str, object]:
    parting = deal.parting
    return {
        "deal": deal.number,
        "points": deal.duel.points,
        "loss": [loss / 100 for loss in deal.duel.losses()],
        "opponent_verified": deal.faithful,
        "parting": parting
        and {
            "trick": parting.trick + 1,
            "seat": 0 if parting.by_choice else 1,
            "moves": [_name(move, parting) for move in parting.moves],
            "cost": [cost / 100 for cost in parting.costs],
            "best": _name(parting.best, parting),
            "reason": deal.reason or None,
        },
    }


def _as_text(records: list[Recorded], names: list[str], deals: list[_Compared]) -> Iterator[str]:
    opponent = records[0].names[1]
    yield f"Number {records[0].terms.seed:06d}: {names[0]} and {names[1]}, each against {opponent}"
    for deal in deals:
        points = deal.duel.points
        yield "\n" + _row(f"Deal {deal.number}", names)
        yield _row("Points", [f"{one:+d}" for one in points])
        yield _row("Choices cost about", [_figure(loss) for loss in deal.duel.losses()])
        if any(record.helped for record in records):
            yield _row("Help", ["yes" if record.helped else "no" for record in records])
        yield from _parting_as_text(deal, opponent)
        lead = points[0] - points[1]
        yield f"{abs(lead)} more for {names[lead < 0]}." if lead else "It is a draw."
        for name, faithful in zip(names, deal.faithful, strict=True):
            if not faithful:
                yield f"Take care with the plays of {name}: {records[0].doubt()}"


def _parting_as_text(deal: _Compared, opponent: str) -> Iterator[str]:
    parting = deal.parting
    if not parting:
        yield "Every play is the same."
        return
    moves = [_name(move, parting) for move in parting.moves]
    yield _row(f"Parted at trick {parting.trick + 1}", moves)
    if not parting.by_choice:
        yield f"That was a play by {opponent}."
        return
    yield _row("That play cost about", [_figure(cost) for cost in parting.costs])
    view = parting.view
    led = "" if view.lead == NO_CARD else f", on {move_name(view.lead, True)}"
    yield f"The hand was {' '.join(map(move_name, view.hand))}{led}."
    if max(parting.costs) <= coach.SLIGHT:
        yield "Both plays are sound."
    else:
        yield f"Master plays {_name(parting.best, parting)}. {deal.reason}".rstrip(". ") + "."


def _row(label: str, cells: list[str]) -> str:
    return label.ljust(_LABEL_WIDTH) + "".join(cell.rjust(_COLUMN_WIDTH) for cell in cells)


def _name(move: int, parting: Parting) -> str:
    return move_name(move, parting.view.lead == NO_CARD)


def _figure(hundredths: int) -> str:
    """To a tenth of a point, with a half going up as on the handheld."""
    return f"{(hundredths + 5) // 10 / 10:.1f}"

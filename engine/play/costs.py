"""The one owner of a finished deal's costs, habits and mistakes.

They follow from its moves, so they need no write of their own: after a power cut, they are worked
out again. The chores borrow this when a deal ends, and when the game starts.
"""

from engine.ai.habits import HABITS
from engine.play.ledger import MISTAKEN, Ledger
from engine.rules.deal import IllegalMoveError
from engine.rules.match import dealt
from engine.save import history, mistakes
from engine.save.savedgame import UNKNOWN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from engine.save.savedgame import SavedGame
    from engine.save.sections import Sections


class Costs:
    def __init__(self, save: "Sections", ledgers: "list[Ledger]") -> None:
        """`ledgers` are those that the table has kept, in which most is priced already."""
        self._save = save
        self._deals = history.to_be_priced(save)
        self._ledgers = {bytes(ledger.deal.moves): ledger for ledger in ledgers}

    def work(self) -> "Iterator[None]":
        """Price each deal, oldest first. It may be dropped at any yield, and begun again."""
        while self._deals:
            yield
            saved = self._deals[0]
            ledger = self._ledgers.get(saved.moves) or (yield from _new_ledger(saved))
            if ledger:
                self._ledgers[saved.moves] = ledger
                yield from ledger.catch_up()
                yield from self._report(saved, ledger)
                self._ledgers.pop(saved.moves)
            self._deals.pop(0)

    def _report(self, saved: "SavedGame", ledger: Ledger) -> "Iterator[None]":
        """The cost comes last, as it marks the deal as done. A mistake is never kept twice."""
        mine, costs = ledger.moves_of(0), ledger.costs
        # The costliest last, so that it stays if the list is full.
        for _, index in sorted([(costs[index], index) for index in mine]):
            if ledger.states[index] == MISTAKEN and not saved.deal_helped:
                yield
                mistakes.made(self._save, saved, index)
        yield
        by_habit = [
            _tenths(sum([costs[index] for index in mine if ledger.habits[index] == habit]))
            for habit in range(len(HABITS))
        ]
        costliest, loss = ledger.costliest(mine) // 2, _tenths(ledger.loss(0))
        history.deal_priced(self._save, saved, costliest, loss, bytes(by_habit))


def _new_ledger(saved: "SavedGame") -> "Generator[None, None, Ledger | None]":
    """None if its moves break the rules."""
    deal = dealt(saved.terms.seed, saved.number)
    try:
        for move in saved.moves:
            yield
            deal.play(move)
    except IllegalMoveError:
        return None
    return Ledger(deal)


def _tenths(hundredths: int) -> int:
    """As the save has room for it."""
    return min((hundredths + 5) // 10, UNKNOWN - 1)

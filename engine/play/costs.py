"""Tells the save what a finished deal's choices cost, once the whole of it is priced."""

from engine.ai.coach import MISTAKE
from engine.ai.habits import HABITS
from engine.save import history, mistakes
from engine.save.savedgame import UNKNOWN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.play.ledger import Ledger
    from engine.save.sections import Sections


def report_costs(ledger: "Ledger", save: "Sections") -> None:
    mine, costs = ledger.moves_of(0), ledger.costs
    by_habit = [
        _tenths(sum([costs[index] for index in mine if ledger.habits[index] == habit]))
        for habit in range(len(HABITS))
    ]
    costliest, loss = ledger.costliest(mine) // 2, _tenths(ledger.loss(0))
    deal = history.deal_priced(save, bytes(ledger.deal.moves), costliest, loss, bytes(by_habit))
    if deal and not deal.deal_helped:
        # The costliest last, so that it stays if the list is full.
        for cost, index in sorted([(costs[index], index) for index in mine]):
            if cost >= MISTAKE:
                mistakes.made(save, deal, index)


def _tenths(hundredths: int) -> int:
    """As the save has room for it."""
    return min((hundredths + 5) // 10, UNKNOWN - 1)

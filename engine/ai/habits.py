"""Which bad habit a costly play shows, and which habit has cost a player most.

A habit is a number: its index in HABITS, which is also that of the strategy page that cures it.
Saves keep a sum for each, so the order must stay.
"""

from engine.ai.coach import SLIGHT, cost_of
from engine.ai.opponent import gain
from engine.rules.cards import CLUBS, FIRST_TRUMP, NO_CARD, POINTS, SUIT, reply_wins

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from engine.ai.coach import Weighed
    from engine.rules.view import View

HABITS = ("bank", "unload", "duck", "clubs", "hunt", "empty")  # keys in [habits] and [strategy]
BANK, UNLOAD, DUCK, MIND_CLUBS, HUNT, EMPTY = range(6)
FEWEST_DEALS = 10  # that tell anything


def habit_of(view: "View", weighed: "Weighed", played: int) -> "int | None":
    """The habit that this play shows, or None if it cost nothing much or shows none."""
    if cost_of(weighed, played) <= SLIGHT:
        return None
    best, lead = weighed[0][1], view.lead
    if lead == NO_CARD:
        if POINTS[played] < 0:
            return UNLOAD
        if POINTS[played] == 5 or (POINTS[played] and played < FIRST_TRUMP):
            return BANK
    elif gain(lead, played) < gain(lead, best):
        return UNLOAD if min(POINTS[lead], POINTS[played], POINTS[best]) < 0 else BANK
    elif reply_wins(lead, played) and not reply_wins(lead, best):
        return DUCK
    if SUIT[played] == CLUBS:
        return MIND_CLUBS
    if played >= FIRST_TRUMP or best >= FIRST_TRUMP:
        return HUNT
    if SUIT[best] != CLUBS and _length(view, best) < _length(view, played):
        return EMPTY
    return None


def costliest(costs: "Sequence[int]", deals: int) -> "int | None":
    """The habit with the greatest of these summed costs, or None if it is too soon to tell."""
    most = max(costs)
    return list(costs).index(most) if most and deals >= FEWEST_DEALS else None


def _length(view: "View", card: int) -> int:
    return sum([SUIT[held] == SUIT[card] for held in view.hand])

"""The best medal against each level, and whether the ending has been seen.

Medals follow from the statistics that only fair wins without help can raise. They are kept in a
section of their own too, so that they outlive a reset.
"""

from engine.rules.cards import DEAL_POINTS
from engine.rules.terms import PEOPLE
from engine.save import stats
from engine.save.sections import AT_ONCE, IN_PASSING, MEDALS, Sections
from engine.save.stats import BEST_DEAL, BEST_STREAK, WON

NO_MEDAL, FOR_A_DEAL, FOR_A_MATCH, FOR_A_RUN = range(4)  # each includes those before it
_RUN = 3  # matches
_ENDING_SEEN = PEOPLE  # the byte after the levels'


def held(save: Sections) -> bytes:
    """By level."""
    kept = save.get(MEDALS)
    # A save from before the medals cannot have been played for them, so all of its wins count.
    wins = BEST_STREAK if kept else WON
    rows = stats.every_row(save)
    earned = [_earned(rows[level], rows[PEOPLE + level], wins) for level in range(PEOPLE)]
    return bytes([max(pair) for pair in zip(earned, kept or earned)])


def keep(save: Sections) -> bytes:
    """Call this before and after the statistics change. Returns what is `held`."""
    medals, kept = held(save), save.get(MEDALS)
    if medals != kept[:_ENDING_SEEN]:
        save.put(MEDALS, medals + (kept[_ENDING_SEEN:] or b"\0"), IN_PASSING)
    return medals


def beaten(medals: bytes) -> int:
    """How many of the levels have lost a match."""
    return len([medal for medal in medals if medal >= FOR_A_MATCH])


def ending_is_due(save: Sections) -> bool:
    return not any(save.get(MEDALS)[_ENDING_SEEN:]) and beaten(held(save)) == PEOPLE


def ending_seen(save: Sections) -> None:
    if ending_is_due(save):
        save.put(MEDALS, held(save) + b"\1", AT_ONCE)


def _earned(matches: "tuple[int, ...]", deals: "tuple[int, ...]", wins: int) -> int:
    if matches[BEST_STREAK] >= _RUN:
        return FOR_A_RUN
    if matches[wins]:
        return FOR_A_MATCH
    return FOR_A_DEAL if deals[wins] or 2 * matches[BEST_DEAL] > DEAL_POINTS else NO_MEDAL

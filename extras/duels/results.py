"""What the player has made of each duel and each day: their first finished try at its cards.

Whether a try had help was settled as it was played, by the list in engine/save/seen.py.
"""

from engine.save import days, duels, games, seen
from engine.save.history import last_deals
from extras.duels import daily
from extras.duels.attempt import Attempt, attempt_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.rules.terms import Terms
    from engine.save.sections import Sections


def settle(save: "Sections", today: int) -> None:
    """Give each finished deal, even a board's, to the duels and the day that wait for it."""
    number = days.number_of(today)
    if seen.has(save, number) and not seen.has(save, number, seen.ON_ITS_DAY):
        seen.add(save, [number | seen.ON_ITS_DAY])
    for deal in last_deals(save):
        terms, attempt = deal.terms, Attempt(deal.terms, deal.moves, deal.helped)
        for duel in waiting(save):
            if same_deal(duel.terms, terms) and attempt.is_legal():
                duels.answered(save, duel.terms, attempt.plays())
        day = _day_of(terms)
        if day is None or not seen.has(save, terms.seed, seen.ON_ITS_DAY):
            continue
        if days.plays_of(save, day) is None and attempt.is_legal():
            days.finished(save, day, attempt.plays())
    still_open = [duel.terms.seed for duel in waiting(save)]
    seen.keep(save, [number] + still_open + [game.terms.seed for game in games.unfinished(save)])


def waiting(save: "Sections") -> "list[duels.SavedDuel]":
    """The duels that the player has yet to finish."""
    return [duel for duel in duels.kept(save) if duel.mine is None]


def accept(save: "Sections", theirs: Attempt, mine: "Attempt | None") -> None:
    answer = mine.plays() if mine else None
    duels.accepted(save, duels.SavedDuel(theirs.terms, theirs.plays(), theirs.name, answer))


def result_of(save: "Sections", day: int) -> "Attempt | None":
    plays = days.plays_of(save, day)
    return None if plays is None else attempt_of(daily.terms_of(day), plays)


def kept_tries(save: "Sections", terms: "Terms") -> "list[Attempt]":
    """The finished tries at this deal whose plays are still kept. The first counts."""
    day = _day_of(terms)
    tries = [None if day is None else result_of(save, day)]
    for duel in duels.kept(save):
        if duel.mine is not None and same_deal(duel.terms, terms):
            tries.append(attempt_of(duel.terms, duel.mine))
    for deal in last_deals(save):
        if same_deal(deal.terms, terms):
            tries.append(Attempt(deal.terms, deal.moves, deal.helped))
    return [one for one in tries if one and one.is_legal()]


def same_deal(one: "Terms", other: "Terms") -> bool:
    """Whether both are games of one deal, with the same cards and the same opponent."""
    return one.single and other.single and (one.seed, one.opponent) == (other.seed, other.opponent)


def _day_of(terms: "Terms") -> "int | None":
    """The day whose deal this is, if there is one."""
    return daily.day_of(terms.seed) if terms.single and terms.opponent == daily.LEVEL else None

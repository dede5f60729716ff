"""What the player has made of each duel and each day: their first finished try at its cards.

Results are taken from the last ten deals, so one that was finished on a board counts too.
"""

from duels import daily
from duels.attempt import Attempt, attempt_of
from engine.rules.terms import DAILY, DUEL, Terms
from engine.save import days, duels
from engine.save.history import last_deals

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.save.sections import Sections


def settle(save: "Sections", today: int) -> None:
    """Count what has been finished. Today's deal counts however the player came to it."""
    waiting = [duel.terms for duel in duels.kept(save) if duel.mine is None]
    for deal in last_deals(save):
        terms = deal.terms
        as_duel = Terms(terms.seed, terms.opponent, terms.single, DUEL)
        if as_duel in waiting and (attempt := first_try(save, terms)):
            duels.answered(save, as_duel, attempt.plays())
        day = _day_of(terms)
        if day is None or days.plays_of(save, day) is not None:
            continue
        if (terms.origin == DAILY or day == today) and (attempt := first_try(save, terms)):
            days.finished(save, day, attempt.plays())


def accept(save: "Sections", theirs: Attempt) -> None:
    mine = first_try(save, theirs.terms)
    answer = mine.plays() if mine else None
    duels.accepted(save, duels.SavedDuel(theirs.terms, theirs.plays(), theirs.name, answer))


def result_of(save: "Sections", day: int) -> "Attempt | None":
    plays = days.plays_of(save, day)
    return None if plays is None else attempt_of(daily.terms_of(day), plays)


def first_try(save: "Sections", terms: Terms) -> "Attempt | None":
    """At these cards against this opponent, as far as the save remembers."""
    day = _day_of(terms)
    attempt = None if day is None else result_of(save, day)
    if attempt:
        return attempt
    for duel in duels.kept(save):
        if duel.mine is not None and same_deal(duel.terms, terms):
            return attempt_of(duel.terms, duel.mine)
    seen = False  # to have played the cards against another opponent, or in a match, is help
    for deal in last_deals(save):
        attempt = Attempt(deal.terms, deal.moves, deal.helped or seen)
        if (
            same_deal(deal.terms, terms) and attempt.is_legal()
        ):  # nothing has checked a save's moves
            return attempt
        seen = seen or (deal.terms.seed, deal.number) == (terms.seed, 1)
    return None


def same_deal(one: Terms, other: Terms) -> bool:
    """Whether both are games of one deal, with the same cards and the same opponent."""
    return one.single and other.single and (one.seed, one.opponent) == (other.seed, other.opponent)


def _day_of(terms: Terms) -> "int | None":
    """The day whose deal this is, if there is one."""
    return daily.day_of(terms.seed) if terms.single and terms.opponent == daily.LEVEL else None

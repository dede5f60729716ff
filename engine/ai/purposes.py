"""What master's card does about the card at stake, such as hunting it or ducking it.

A purpose is given only if it concerns that card, and with no stock only if the best line of play
bears it out.
"""

from engine.ai.coach import Reason
from engine.ai.features import suit_of
from engine.ai.opponent import can_be_beaten
from engine.ai.stake import unseen_of
from engine.rules.cards import (
    CLUBS,
    FIRST_TRUMP,
    HEARTS,
    NO_CARD,
    POINTS,
    SUIT,
    card_of,
    follows,
)
from engine.rules.view import MINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.ai.coach import Fate
    from engine.rules.view import View


def add_purpose(view: "View", found: Reason) -> None:
    if found.fates:
        fitting = _purposes(view, found, *found.fates)
        found.key = ([key for key, shown in fitting if shown or view.stock] + [found.key])[0]
        found.fates = None  # the words do not need them, and the board needs the room


def _purposes(
    view: "View", found: Reason, good: "Fate", bad: "Fate"
) -> "Iterator[tuple[str, bool]]":
    """Those that fit the cards, most telling first, each with whether the best lines show it."""
    stake, plus = found.stake, POINTS[found.stake] > 0
    if stake == view.lead:
        yield "takes" if plus else "ducks", True
    elif stake == found.best and (view.lead != NO_CARD or not view.stock):
        yield "banks" if plus else "unloads", True
    elif stake == found.best and plus:
        yield "dares" if can_be_beaten(view, stake) else "safe", True
    elif stake == found.best:
        yield "offers", True
    elif stake == found.rival:
        yield "risks" if plus else "eats", True
    elif view.places[stake] == MINE:
        yield from _for_my_card(view, found, good)
    elif plus:
        yield from _for_their_plus(view, found, good, bad)
    else:
        yield from _for_their_minus(view, found, good, bad)
    if good.wins != bad.wins:
        yield ("wins" if good.wins else "exits") + ("_plus" if plus else "_minus"), True


def _for_my_card(view: "View", found: Reason, good: "Fate") -> "Iterator[tuple[str, bool]]":
    best, rival, stake = card_of(found.best), card_of(found.rival), found.stake
    suit, leading = suit_of(stake), view.lead == NO_CARD
    plus, rest = POINTS[stake] > 0, [card for card in view.hand if card != best]
    met = good.meets.get(stake, NO_CARD)
    # Their cards of its suit that it must not meet: those that beat a plus, or duck a minus.
    dangers = [card for card in unseen_of(view, suit) if (card > stake) == plus]
    last_of_suit = best < FIRST_TRUMP and not any(follows(best, card) for card in rest)
    if last_of_suit and unseen_of(view, SUIT[best]):
        if suit == HEARTS:
            yield "void", follows(best, met)
        elif suit == CLUBS and rest[-1] < FIRST_TRUMP:
            yield "clears", follows(best, met)
    if suit == CLUBS and best >= FIRST_TRUMP > rest[-1]:
        yield "clears", SUIT[met] != CLUBS
    if dangers and suit_of(rival) == suit != suit_of(best):
        yield "guard" if plus else "shields", good.meets.get(rival) in dangers
    if dangers and leading and SUIT[found.best] == suit != SUIT[found.rival]:
        yield "draws" if plus else "drains", good.meets[best] in dangers if good.meets else False


def _for_their_plus(
    view: "View", found: Reason, good: "Fate", bad: "Fate"
) -> "Iterator[tuple[str, bool]]":
    best, rival, stake = card_of(found.best), card_of(found.rival), found.stake
    suit, leading = suit_of(stake), view.lead == NO_CARD
    hunts = leading and SUIT[found.best] == suit and best > stake
    if hunts and not (SUIT[found.rival] == suit and rival > best):
        yield "hunts", good.meets.get(stake) == best
    if suit_of(rival) == suit and rival > stake and not (suit_of(best) == suit and best >= rival):
        yield "catch", good.meets.get(stake) == rival
    if leading and SUIT[found.rival] == suit and rival < stake:
        yield "lets", bad.meets.get(stake) == rival
    if leading and suit == HEARTS:
        if _may_be_trumped(view, found.rival) and not _may_be_trumped(view, found.best):
            yield "ruffed", bad.meets.get(stake) == rival
        if view.hand[-1] > max(stake, best) and good.meets.get(best, 0) >= FIRST_TRUMP:
            yield "strips", good.meets[stake] > stake


def _for_their_minus(
    view: "View", found: Reason, good: "Fate", bad: "Fate"
) -> "Iterator[tuple[str, bool]]":
    best, rival, stake = card_of(found.best), card_of(found.rival), found.stake
    leading = view.lead == NO_CARD
    if (
        leading
        and SUIT[rival] == CLUBS
        and rival > stake
        and not (SUIT[best] == CLUBS and best > rival)
    ):
        yield "drop", bad.meets.get(stake) == rival
    if rival < min(stake, best):
        yield "duck", good.meets.get(stake) == rival
    if leading and best < min(stake, rival):
        yield "baits", good.meets.get(stake) == best
    if SUIT[best] == CLUBS and best > stake:
        yield "sheds", bad.meets.get(stake) == best
    if best >= FIRST_TRUMP > rival and SUIT[view.hand[0]] != CLUBS:
        yield "sheds", bad.meets.get(stake) == best


def _may_be_trumped(view: "View", lead: int) -> bool:
    """They have lately failed to follow its suit, or on average they hold less than one of it."""
    suit = SUIT[lead]
    if suit == HEARTS:
        return False
    expected_sixths = 6 * len(unseen_of(view, suit))
    return (
        view.their_most[suit] <= 2 or expected_sixths < view.stock + 6
        if view.stock
        else not expected_sixths
    )

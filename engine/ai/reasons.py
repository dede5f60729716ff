"""Why master's card is better than a rival. docs/dev/coach.md says how well this works.

The card at stake is the scoring card whose fate differs most between the two. A purpose is given
only if it concerns that card, and with no stock only if the best line of play bears it out.
"""

from engine.ai.coach import SLIGHT, Reason, cost_of
from engine.ai.fates import fates
from engine.ai.features import suit_of
from engine.ai.forecast import ONES
from engine.ai.opponent import can_be_beaten
from engine.rules.cards import (
    ACE,
    CLUBS,
    FIRST_TRUMP,
    HEARTS,
    NO_CARD,
    POINTS,
    SUIT,
    card_of,
    follows,
    reply_wins,
)
from engine.rules.view import MINE, UNSEEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from engine.ai.coach import Weighed
    from engine.ai.fates import Fate
    from engine.rules.view import View

_AT_STAKE = 10  # hundredths of a point: a card whose fate moves less is not named
_TELLING = 25  # a hint compares master's card with one that costs this much, if there is one


def reason(
    view: "View", weighed: "Weighed", played: int = NO_CARD
) -> "Generator[None, None, Reason]":
    """Why `weighed[0]`, and not `played`, or else not a typical one of the dearer moves."""
    best = weighed[0][1]
    if len(weighed) == 1:
        return Reason("only", best)
    if weighed[-1][0] <= SLIGHT:
        return Reason("any", best)
    if played in (best, NO_CARD):
        played = _typical_rival(view, weighed)
        if played == NO_CARD:
            return Reason("quiet", best)
    elif cost_of(weighed, played) <= SLIGHT:
        return Reason("either", best, played)
    found = Reason("spread", best, played)
    good, bad = yield from fates(view, best, played)
    # Of cards that matter equally, one that is led or chosen between is the plainest to name.
    gain, _, stake = max(
        [
            (points - bad.points[card], card in (view.lead, best, played), card)
            for card, points in good.points.items()
        ]
    )
    if gain < _AT_STAKE:
        return found
    if stake == ONES:
        stake = _one_at_stake(view, best, played)
    elif view.stock:
        found.chances = _in_ten(good, stake), _in_ten(bad, stake)
    if stake == NO_CARD:
        return Reason("ones", best, played)
    found.stake = stake
    purposes = [key for key, shown in _purposes(view, found, good, bad) if shown or view.stock]
    found.key = purposes[0] if purposes else "plain"
    return found


def _typical_rival(view: "View", weighed: "Weighed") -> int:
    """The middling one of the moves that are clearly worse, or NO_CARD if none is worth a word."""
    dearer = [pair for pair in weighed if pair[0] > SLIGHT]
    if view.lead == NO_CARD and not POINTS[weighed[0][1]]:
        # Every plain lead saves the scoring cards, so those say nothing about master's choice.
        dearer = [pair for pair in dearer if not POINTS[pair[1]] or pair[1] >= ACE]
    dearer = [pair for pair in dearer if pair[0] >= _TELLING] or dearer
    return dearer[(len(dearer) - 1) // 2][1] if dearer else NO_CARD


def _in_ten(fate: "Fate", five: int) -> int:
    return (abs(fate.points[five]) + 25) // 50


def _one_at_stake(view: "View", best: int, rival: int) -> int:
    """The +1 that this choice bears on, if that is plain. The ace's point is never in doubt."""
    lead = view.lead
    if lead == NO_CARD:
        cards = [rival, best] + [card for card in _unseen(view, SUIT[rival]) if card > rival]
        cards += [card for card in _unseen(view, SUIT[best]) if card < best]
    elif reply_wins(lead, rival):
        cards = [best] if reply_wins(lead, best) else []
    else:
        cards = [lead, best, rival] if reply_wins(lead, best) else [rival]
    return ([card for card in cards if card < ACE and POINTS[card] == 1] + [NO_CARD])[0]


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
    dangers = [card for card in _unseen(view, suit) if (card > stake) == plus]
    if best < FIRST_TRUMP and _unseen(view, SUIT[best]) and not any(follows(best, c) for c in rest):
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


def _unseen(view: "View", suit: int) -> list[int]:
    return [
        card for card in range(ACE + 1) if view.places[card] == UNSEEN and suit_of(card) == suit
    ]


def _may_be_trumped(view: "View", lead: int) -> bool:
    """They have lately failed to follow its suit, or on average they hold less than one of it."""
    suit = SUIT[lead]
    if suit == HEARTS:
        return False
    expected_sixths = 6 * len(_unseen(view, suit))
    return (
        view.their_most[suit] <= 2 or expected_sixths < view.stock + 6
        if view.stock
        else not expected_sixths
    )

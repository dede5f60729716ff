"""The card at stake in a choice: the scoring card whose fate differs most between two moves."""

from engine.ai.coach import SLIGHT, Reason, cost_of
from engine.ai.fates import fates
from engine.ai.features import suit_of
from engine.ai.forecast import ONES
from engine.rules.cards import ACE, NO_CARD, POINTS, SUIT, reply_wins
from engine.rules.view import UNSEEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.ai.coach import Fate, Weighed
    from engine.rules.view import View

_AT_STAKE = 10  # hundredths of a point: a card whose fate moves less is not named
_TELLING = 25  # a hint compares master's card with one that costs this much, if there is one


def find_stake(
    view: "View", weighed: "Weighed", played: int = NO_CARD
) -> "Generator[None, None, Reason]":
    """It compares `weighed[0]` with `played`, or else with a typical one of the dearer moves."""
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
    found.key, found.stake, found.fates = "plain", stake, (good, bad)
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
        cards = [rival, best] + [card for card in unseen_of(view, SUIT[rival]) if card > rival]
        cards += [card for card in unseen_of(view, SUIT[best]) if card < best]
    elif reply_wins(lead, rival):
        cards = [best] if reply_wins(lead, best) else []
    else:
        cards = [lead, best, rival] if reply_wins(lead, best) else [rival]
    return ([card for card in cards if card < ACE and POINTS[card] == 1] + [NO_CARD])[0]


def unseen_of(view: "View", suit: int) -> list[int]:
    return [
        card for card in range(ACE + 1) if view.places[card] == UNSEEN and suit_of(card) == suit
    ]

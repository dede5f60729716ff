"""Why master's card is better than a rival: the cards at stake, and a purpose for them."""

from engine.ai.coach import DOUBTFUL, SLIGHT, cost_of
from engine.ai.fates import Choice
from engine.ai.forecast import ONES
from engine.ai.purposes import OF_BEST, PURPOSES
from engine.rules.cards import ACE, NO_CARD, POINTS, SUIT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.ai.coach import Weighed
    from engine.rules.view import View

_WITH_NO_PURPOSE = 75  # hundredths of a point by which a forecast must move, to be told by itself


class Reason:
    def __init__(self, name: str, best: int, rival: int = NO_CARD) -> None:
        self.name = name  # a purpose's, or another key of [reason]
        self.best = best
        self.rival = rival
        self.speaks_of = OF_BEST
        self.cards: "list[int]" = []  # those at stake: of one suit, and of one worth
        # For one five, the times in 10 that I take it: after master's card, and after the rival.
        self.chances = (0, 0)


def reason(
    view: "View", weighed: "Weighed", played: int = NO_CARD
) -> "Generator[None, None, Reason]":
    """Compare master's card with `played`, or else with a typical one of the dearer moves."""
    best = weighed[0][1]
    if len(weighed) == 1:
        return Reason("only_play", best)
    if weighed[-1][0] <= SLIGHT:
        return Reason("any_will_do", best)
    if played in (best, NO_CARD):
        played = _typical_rival(view, weighed)
        if played == NO_CARD:
            return Reason("any_plain_lead", best)
    elif cost_of(weighed, played) <= SLIGHT:
        return Reason("just_as_good", best, played)
    choice = Choice(view, best, played)
    yield from choice.foresee()
    found = _with_purpose(choice)
    if view.stock and len(found.cards) == 1 and found.cards[0] in choice.good.points:
        five = found.cards[0]
        found.chances = choice.good.in_ten(five), choice.bad.in_ten(five)
    return found


def _typical_rival(view: "View", weighed: "Weighed") -> int:
    """The cheapest of the doubtful moves, or else the dearest. NO_CARD if none is worth a word."""
    # Every plain lead saves the scoring cards, so those say nothing about master's plain lead.
    plain_lead, rival = view.lead == NO_CARD and not POINTS[weighed[0][1]], NO_CARD
    for cost, move in weighed:
        if cost > SLIGHT and not (plain_lead and POINTS[move] and move < ACE):
            rival = move
            if cost >= DOUBTFUL:
                break
    return rival


def _with_purpose(choice: Choice) -> Reason:
    found = Reason("no_one_card", choice.best, choice.rival)
    gain, cards = _at_stake(choice)
    for name, sign, test, speaks_of, least in PURPOSES:
        found.cards = [
            card
            for card in cards
            if gain >= least and POINTS[card] * sign > 0 and test(choice, card)
        ]
        if found.cards:
            found.name, found.speaks_of = name, speaks_of
            return found
    if gain >= _WITH_NO_PURPOSE:
        found.cards = [card for card in cards if card != choice.best and choice.gain(card) > 0]
    if found.cards:
        found.name = "no_purpose"
    return found


def _at_stake(choice: Choice) -> "tuple[int, list[int]]":
    """The cards whose fate differs most, after what they gain together.

    Like cards in one place count together, since which of them it will be is mostly chance.
    """
    view, played = choice.view, (choice.view.lead, choice.best, choice.rival)
    kinds: "dict[tuple[int, ...], list[int]]" = {}
    for card in sorted(choice.good.points):
        kind = () if card == ONES else (POINTS[card], SUIT[card], view.places[card])
        kinds.setdefault(kind, []).append(card)
    # Of kinds that matter equally, one with a card that is led or chosen is the plainest to name.
    gain, _, cards = max(
        [
            (sum(map(choice.gain, cards)), len(set(cards) & set(played)), cards)
            for cards in kinds.values()
        ]
    )
    if cards == [ONES]:  # the forecast does not tell them apart, so only this trick's can be named
        cards = [card for card in played if 0 <= card < ACE and POINTS[card] == 1]
    elif not view.stock:
        cards = [card for card in cards if choice.gain(card) > 0 or card in played]
    return gain, cards

"""Gives a level one bad habit at a time, and sees whether the coach names it."""

import random
from collections import Counter
from collections.abc import Callable

from engine.ai import coach, habits, opponent
from engine.rules.cards import (
    CLUBS,
    DIAMONDS,
    FIRST_TRUMP,
    NO_CARD,
    POINTS,
    SPADES,
    SUIT,
    reply_wins,
)
from engine.rules.match import dealt
from engine.rules.view import View
from twotenjack.bot import finish


def _plain(view: View) -> list[int]:
    return [move for move in view.legal_moves() if not POINTS[move]]


def leads_its_plus_cards(view: View, _: int) -> list[int]:
    return [card for card in view.hand if POINTS[card] > 0 and view.lead == NO_CARD]


def takes_minus_fives(view: View, _: int) -> list[int]:
    """Win any trick that has a -5, be it theirs or our own."""
    lead = view.lead
    winners = [move for move in view.legal_moves() if lead != NO_CARD and reply_wins(lead, move)]
    return [move for move in winners if min(POINTS[lead], POINTS[move]) < 0]


def wins_empty_tricks(view: View, move: int) -> list[int]:
    if view.lead == NO_CARD or POINTS[view.lead] or POINTS[move] or reply_wins(view.lead, move):
        return []
    return [card for card in _plain(view) if reply_wins(view.lead, card)]


def leads_high_clubs(view: View, _: int) -> list[int]:
    return [card for card in _plain(view)[::-1] if SUIT[card] == CLUBS and view.lead == NO_CARD]


def leads_low_trumps(view: View, _: int) -> list[int]:
    return [card for card in _plain(view) if card >= FIRST_TRUMP and view.lead == NO_CARD]


def keeps_its_short_suit(view: View, move: int) -> list[int]:
    """Where it would play from the shorter of its diamonds and spades, it plays from the longer."""
    lengths = Counter(SUIT[card] for card in view.hand)
    if SUIT[move] not in (DIAMONDS, SPADES):
        return []
    other = DIAMONDS + SPADES - SUIT[move]
    return [card for card in _plain(view) if SUIT[card] == other][
        : lengths[other] > lengths[SUIT[move]]
    ]


# By the habit that the coach should name: the cards that it would play in place of a level's move.
BAD_HABITS: dict[str, Callable[[View, int], list[int]]] = {
    "bank": leads_its_plus_cards,
    "unload": takes_minus_fives,
    "duck": wins_empty_tricks,
    "clubs": leads_high_clubs,
    "hunt": leads_low_trumps,
    "empty": keeps_its_short_suit,
}


def named(level: int, habit: str, deals: int, shuffles: random.Random) -> str | None:
    """What the coach names, after a level with this habit has played master."""
    costs = [0] * len(habits.HABITS)
    for number in range(deals):
        deal, seat = dealt(shuffles.getrandbits(30), 1), number % 2
        while not deal.is_over():
            view = deal.view(deal.turn)
            move = finish(opponent.choose(view, level if deal.turn == seat else opponent.MASTER))
            if deal.turn == seat:
                move = [*BAD_HABITS[habit](view, move), move][0]
                weighed = finish(coach.judge(view, move))[0]
                shown = habits.habit_of(view, weighed, move)
                if shown is not None:
                    costs[shown] += coach.cost_of(weighed, move)
            deal.play(move)
    found = habits.costliest(costs, deals)
    return None if found is None else habits.HABITS[found]

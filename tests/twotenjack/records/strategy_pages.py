"""A player who has read the game's strategy pages, and knows nothing else.

Each preference names its page, and the earlier outranks the later. Where the pages are silent it
plays its lowest card.
"""

from engine.rules.cards import (
    ACE,
    CLUBS,
    FIRST_TRUMP,
    HEARTS,
    NO_CARD,
    POINTS,
    RANK,
    SUIT,
    card_of,
    reply_wins,
)
from engine.rules.view import UNSEEN, View

_TEN = 8  # as a rank


def choose(view: View) -> int:
    appeal = _lead if view.lead == NO_CARD else _reply
    return max(view.legal_moves(), key=lambda move: (*appeal(view, move), -RANK[move], -move))


def _reply(view: View, card: int) -> tuple[int, ...]:
    wins = reply_wins(view.lead, card)
    stake = POINTS[view.lead] + POINTS[card]
    return (
        stake if wins else -stake,  # bank, unload
        not wins,  # duck
        not (SUIT[card] == CLUBS and RANK[card] < _TEN),  # clubs
        *_emptying(view, card),
    )


def _lead(view: View, move: int) -> tuple[int, ...]:
    card = card_of(move)
    unseen = [other for other in range(ACE + 1) if view.places[other] == UNSEEN]
    unbeatable = SUIT[move] == HEARTS and card > max(unseen)
    return (
        unbeatable and POINTS[card] == 5,  # bank
        unbeatable and any(POINTS[other] == 5 for other in unseen),  # hunt
        -abs(POINTS[card]),  # bank, unload
        not (SUIT[card] == CLUBS and RANK[card] > _TEN),  # clubs
        card < FIRST_TRUMP,  # hunt
        *_emptying(view, card),
    )


def _emptying(view: View, card: int) -> tuple[int, ...]:
    """The last page: a card from the shorter of the diamonds and the spades."""
    if SUIT[card] == CLUBS or card >= FIRST_TRUMP:
        return False, 0
    return True, -sum(SUIT[other] == SUIT[card] for other in view.hand)

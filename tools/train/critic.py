"""The rows of the critic: a teacher that sees both hands, and is never shipped.

It values a position for the trick's leader, either after a lead, or after a trick and before the
draw. It knows what the stock holds, but not the order.
"""

import numpy as np

from engine.ai.features import add, suit_of
from engine.rules.cards import ACE
from tools.train.jit import Ints, count, inner
from tools.train.rules import (
    BEATERS,
    FIVES,
    FOLLOWERS,
    GAINS,
    LOSSES,
    MOST,
    STOCK,
    SUIT,
    SUITS,
    TRUMPS,
    gain,
    legal,
    lowest,
)

_SIZES = (2 * 21, 4 * 14, 4 * 5 * 5 * 4, 2 * 4 * 6, 11 * 4, 2 * 52, 2 * 4 * 6 * 9, 2 * 6 * 27)
_LEAD_SIZES = (53, 4 * 6 * 9, 4 * 3 * 3 * 3, 21 * 2, 52, 52, 52)
_STARTS = np.cumsum((0, *_SIZES, *_LEAD_SIZES)).tolist()
_STAGE, _IN_STOCK, _LENGTHS, _VOID, _SCORER, _HELD, _RANK, _FIVE = _STARTS[:8]
_LED, _LED_RANK, _REPLIES, _BEST_GAIN, _BEST_REPLY, _LOW_REPLY, _HIGH_REPLY, ROWS = _STARTS[8:]

MOST_ROWS = 72
_BUCKET: Ints = np.array([0, 1, 2, 3, 3, 4, 4, 5, 5, 5, 5, 5, 5, 5, 5])
_COARSE: Ints = np.array([0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3])


@inner
def around(cards: int, card: int) -> int:
    """How many of the cards are above and below this one, each up to two, as one number."""
    return min(count(cards >> card + 1), 2) * 3 + min(count(cards & (1 << card) - 1), 2)


@inner
def position_rows(rows: Ints, deal: Ints, leader: int, hand: int, other: int) -> None:
    """`hand` is the leader's. It holds six cards if it is about to lead, and five before a draw."""
    stock = deal[STOCK]
    tricks = count(stock) // 2
    rows[0] = 0
    add(rows, _STAGE + tricks * 2 + count(hand) - 5)
    for suit in range(4):
        cards = SUITS[suit]
        lengths = min(count(hand & cards), 4) * 5 + min(count(other & cards), 4)
        add(rows, _IN_STOCK + suit * 14 + min(count(stock & cards), 13))
        add(rows, _LENGTHS + (suit * 25 + lengths) * 4 + _COARSE[count(stock & cards)])
    scorers = stock & (GAINS | LOSSES)
    phase = int(tricks > 2) + int(tricks > 5) + int(tricks > 11)
    while scorers:
        add(rows, _SCORER + count((GAINS | LOSSES) >> lowest(scorers) + 1) * 4 + phase)
        scorers &= scorers - 1
    for side in range(2):
        for suit in range(4):
            most = deal[MOST + 4 * (leader ^ side) + suit]
            if most < 5:
                add(rows, _VOID + (side * 4 + suit) * 6 + most)
        held = hand
        while held:
            card = lowest(held)
            held &= held - 1
            suit = suit_of(card)
            rivals = around(other & SUITS[suit], card)
            above = _BUCKET[count((stock & SUITS[suit]) >> card)]
            add(rows, _HELD + side * 52 + card)
            add(rows, _RANK + ((side * 4 + suit) * 6 + above) * 9 + rivals)
            if FIVES >> card & 1:
                guards = min(count(hand & SUITS[suit]) - 1, 2)
                add(rows, _FIVE + ((side * 6 + count(FIVES >> card + 1)) * 3 + guards) * 9 + rivals)
        hand, other = other, hand


@inner
def lead_rows(rows: Ints, stock: int, hand: int, other: int, lead: int) -> None:
    card, suit = min(lead, ACE), SUIT[lead]
    above = _BUCKET[count((stock & SUITS[suit]) >> card)]
    replies = legal(other, lead)
    duty = 0 if other & FOLLOWERS[lead] else 1 if other & TRUMPS else 2
    winners = min(count(replies & BEATERS[lead]), 2)
    losers = min(count(replies & ~BEATERS[lead]), 2)
    rows[0] = 0
    add(rows, _LED + lead)
    add(rows, _LED_RANK + (suit * 6 + above) * 9 + around(hand & SUITS[suit], card))
    add(rows, _REPLIES + ((suit * 3 + duty) * 3 + winners) * 3 + losers)
    best = reply = lowest(replies)
    add(rows, _LOW_REPLY + reply)
    while replies:
        reply = lowest(replies)
        replies &= replies - 1
        if gain(lead, reply) > gain(lead, best):
            best = reply
    add(rows, _HIGH_REPLY + reply)
    add(rows, _BEST_REPLY + best)
    add(rows, _BEST_GAIN + (gain(lead, best) + 10) * 2 + (BEATERS[lead] >> best & 1))

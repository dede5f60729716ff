"""The rules again, for speed: a set of cards is a number with one bit for each move.

A deal in play is one array of whole numbers, laid out by the names below.
"""

import numpy as np

from engine.ai.features import suit_of
from engine.rules import cards
from engine.rules.cards import ACE, FIRST_TRUMP, HEARTS, NO_CARD, reply_wins
from tools.train.jit import Ints, count, entry, inner

POINTS: Ints = np.array(cards.POINTS)
SUIT: Ints = np.array(list(cards.SUIT))
# By suit, with the ace of spades among the hearts; and by lead, the cards that follow and beat it.
SUITS: Ints = np.array([sum(1 << c for c in range(52) if suit_of(c) == s) for s in range(4)])
FOLLOWERS: Ints = np.array(
    [sum(1 << c for c in range(52) if cards.follows(lead, c)) for lead in range(53)]
)
BEATERS: Ints = np.array(
    [sum(1 << c for c in range(52) if reply_wins(lead, c)) for lead in range(53)]
)
TRUMPS = (1 << 52) - (1 << FIRST_TRUMP)
GAINS = sum(1 << card for card in range(52) if cards.POINTS[card] > 0)
LOSSES = sum(1 << card for card in range(52) if cards.POINTS[card] < 0)
FIVES = sum(1 << card for card in range(52) if abs(cards.POINTS[card]) == 5)
WIDEST = 40  # more than any margin

# Items 0 and 1 are the hands.
STOCK = 2
TURN = 3
LEAD = 4
MARGIN = 5  # seat 0's points less seat 1's
PLAYED = 6
MOST = 7  # by seat and suit, the most cards that the other seat knows it can hold
DECK = 15
MOVES = DECK + 52
DEAL_SIZE = MOVES + 52


@inner
def lowest(moves: int) -> int:
    return count((moves & -moves) - 1)


@inner
def legal(hand: int, lead: int) -> int:
    if lead == NO_CARD:
        return hand | (hand >> ACE) << (ACE + 1)
    if hand & FOLLOWERS[lead]:
        return int(hand & FOLLOWERS[lead])
    return hand & TRUMPS if hand & TRUMPS else hand


@inner
def without(hand: int, move: int) -> int:
    return hand & ~(1 << min(move, ACE))


@inner
def gain(lead: int, reply: int) -> int:
    """What the trick adds to the follower's margin."""
    stake: int = POINTS[lead] + POINTS[reply]
    return stake if BEATERS[lead] >> reply & 1 else -stake


@inner
def start(deal: Ints) -> None:
    """Deal from the deck that is in place. Seat 0 leads."""
    for field in range(DECK):
        deal[field] = 6 if field >= MOST else 0
    deal[LEAD] = NO_CARD
    for index in range(52):
        deal[min(index // 6, STOCK)] |= 1 << deal[DECK + index]


@entry
def shuffle(deal: Ints) -> None:
    deal[DECK:MOVES] = np.arange(52)
    for size in range(52, 1, -1):
        pick, last = DECK + np.random.randint(size), DECK + size - 1
        deal[pick], deal[last] = deal[last], deal[pick]
    start(deal)


@inner
def play(deal: Ints, move: int) -> None:
    seat, lead = deal[TURN], deal[LEAD]
    deal[seat] = without(deal[seat], move)
    deal[MOVES + deal[PLAYED]] = move
    deal[PLAYED] += 1
    most = MOST + 4 * seat
    deal[most + suit_of(move)] -= 1
    if lead == NO_CARD:
        deal[LEAD], deal[TURN] = move, 1 - seat
        return
    if not FOLLOWERS[lead] >> move & 1:
        deal[most + SUIT[lead]] = 0
        if move < FIRST_TRUMP:
            deal[most + HEARTS] = 0
    deal[MARGIN] += gain(lead, move) * (1 - 2 * seat)
    winner = seat if BEATERS[lead] >> move & 1 else 1 - seat
    deal[LEAD], deal[TURN] = NO_CARD, winner
    if deal[STOCK]:
        for drawer in (winner, 1 - winner):
            card = 1 << deal[MOVES - count(deal[STOCK])]
            deal[drawer] |= card
            deal[STOCK] ^= card
        for field in range(MOST, DECK):
            deal[field] = min(deal[field] + 1, 6)


@entry
def solve(hand: int, other: int, lead: int, alpha: int, beta: int) -> int:
    """The margin still to come for the seat that is to move, with no stock and best play."""
    live = hand | other | (0 if lead == NO_CARD else 1 << min(lead, ACE))
    reach = count(live & (GAINS | LOSSES)) + 4 * count(live & FIVES)
    if reach <= alpha or -reach >= beta or not reach:
        return min(max(0, alpha), beta)
    moves = legal(hand, lead)
    previous = -1
    nobody = np.int64(NO_CARD).item()  # numba would compile the function again for a constant
    while moves and alpha < beta:
        move = lowest(moves)
        moves &= moves - 1
        alike = (
            previous >= 0
            and move < ACE
            and SUIT[move] == SUIT[previous]
            and POINTS[move] == POINTS[previous]
            and not live & ((1 << move) - (2 << previous))
        )
        previous = move
        if alike:
            continue
        rest = without(hand, move)
        if lead == NO_CARD:
            value = -solve(other, rest, move, -beta, -alpha)
        else:
            won = gain(lead, move)
            if BEATERS[lead] >> move & 1:
                value = won + solve(rest, other, nobody, alpha - won, beta - won)
            else:
                value = won - solve(other, rest, nobody, won - beta, won - alpha)
        alpha = max(alpha, value)
    return min(alpha, beta)


def move_margin(hand: int, other: int, lead: int, move: int) -> int:
    """As `solve`, if the seat plays this move."""
    rest = without(hand, move)
    if lead == NO_CARD:
        return -solve(other, rest, move, -WIDEST, WIDEST)
    if reply_wins(lead, move):
        return int(gain(lead, move)) + solve(rest, other, NO_CARD, -WIDEST, WIDEST)
    return int(gain(lead, move)) - solve(other, rest, NO_CARD, -WIDEST, WIDEST)

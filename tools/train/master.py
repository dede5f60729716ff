"""Master's play, compiled, and who gets which points by it.

The points of a deal fall into parts: each of the six fives, and then all the +1 cards together.
"""

import numpy as np

from engine.ai.features import FIVES
from engine.ai.network import PARTS
from engine.rules import cards
from engine.rules.cards import ACE, NO_CARD
from tools.train.jit import Floats, Ints, count, inner
from tools.train.passes import Pass, rate, side
from tools.train.rules import (
    BEATERS,
    GAINS,
    LEAD,
    LOSSES,
    PLAYED,
    POINTS,
    STOCK,
    TURN,
    WIDEST,
    gain,
    legal,
    lowest,
    play,
    solve,
    without,
)

# By move, its part; and by part, its cards.
PART: Ints = np.array([FIVES.index(move) if move in FIVES else len(FIVES) for move in range(53)])
CARDS: Ints = np.array(
    [sum(1 << c for c in range(52) if cards.POINTS[c] and PART[c] == part) for part in range(PARTS)]
)


@inner
def nth(moves: int, slot: int) -> int:
    for _ in range(slot):
        moves &= moves - 1
    return lowest(moves)


@inner
def most_liked(outputs: Floats, size: int) -> int:
    best = 0
    for slot in range(size):
        if outputs[slot, 0] >= outputs[best, 0]:
            best = slot
    return best


@inner
def add_trick(margins: Floats, lead: int, move: int, sign: int) -> None:
    """Add what a move takes at once, by part: for the mover if `sign` is 1, or else against."""
    if lead != NO_CARD:
        margins[PART[lead]] += sign * side(lead, move) * POINTS[lead]
        margins[PART[move]] += sign * side(lead, move) * POINTS[move]


@inner
def solved_move(deal: Ints) -> int:
    """With no stock, the lowest of the best moves."""
    hand, other, lead = deal[deal[TURN]], deal[1 - deal[TURN]], deal[LEAD]
    moves, nobody, widest = legal(hand, lead), np.int64(NO_CARD).item(), np.int64(WIDEST).item()
    best, most = lowest(moves), -widest
    if count(moves) == 1:
        return best
    while moves:
        move = lowest(moves)
        moves &= moves - 1
        rest = without(hand, move)
        won = 0 if lead == NO_CARD else gain(lead, move)
        if lead == NO_CARD:
            value = -solve(other, rest, move, -widest, -most)
        elif BEATERS[lead] >> move & 1:
            value = won + solve(rest, other, nobody, most - won, widest)
        else:
            value = won - solve(other, rest, nobody, -widest, won - most)
        if value > most:
            best, most = move, value
    return best


@inner
def play_out(master: Floats, mind: Pass, deal: Ints, seat: int, margins: Floats) -> None:
    """Master finishes both seats. Each part's points are added: a seat's, less the other's."""
    while True:
        lead = deal[LEAD]
        live = deal[0] | deal[1] | deal[STOCK] | (0 if lead == NO_CARD else 1 << min(lead, ACE))
        if not live & (GAINS | LOSSES):
            return
        moves = legal(deal[deal[TURN]], lead)
        if not deal[STOCK]:
            move = solved_move(deal)
        elif count(moves) == 1:
            move = lowest(moves)
        else:
            rate(master, mind, deal, moves)
            move = nth(moves, most_liked(mind.outputs[deal[PLAYED]], count(moves)))
        add_trick(margins, lead, move, 1 if deal[TURN] == seat else -1)
        play(deal, move)

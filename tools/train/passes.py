"""Running a network on every legal move of a turn, and teaching it afterwards."""

from typing import NamedTuple

import numpy as np

from engine.ai import features
from engine.ai.network import SECOND
from engine.rules.cards import NO_CARD
from engine.rules.view import GONE
from tools.train import critic
from tools.train.jit import Floats, Ints, count, inner
from tools.train.layers import add_rows, backward, forward, spread
from tools.train.rules import BEATERS, LEAD, MOST, MOVES, PLAYED, STOCK, TURN, lowest, without

TURNS = 40  # the solver plays the rest
SHARED = 7  # a turn has a slot for each of up to seven moves, then one for the position


class Pass(NamedTuple):
    """What a network worked out in one deal, by turn and slot, kept for learning."""

    rows: Ints
    first: Floats
    second: Floats
    outputs: Floats
    pulls: Floats  # on the outputs, for `teach`
    zeros: Floats
    back: Floats
    total: Floats
    scratch: Ints


def new_pass(width: int, outputs: int) -> Pass:
    shape = (TURNS, SHARED + 1)
    return Pass(
        np.zeros((*shape, critic.MOST_ROWS), np.int64),
        np.zeros((*shape, width), np.float32),
        np.zeros((*shape, SECOND), np.float32),
        np.zeros((*shape, outputs), np.float32),
        np.zeros(outputs, np.float32),
        np.zeros(width, np.float32),
        np.zeros(width, np.float32),
        np.zeros(width, np.float32),
        np.zeros(52 + features.TALLY_SIZE, np.int64),
    )


@inner
def evaluate(net: Floats, seen: Pass, turn: int, size: int) -> None:
    """From the rows of a turn's position and its `size` moves to the outputs."""
    shared = seen.first[turn, SHARED]
    add_rows(net, seen.rows[turn, SHARED], seen.zeros, shared)
    for slot in range(size):
        first = seen.first[turn, slot]
        add_rows(net, seen.rows[turn, slot], shared, first)
        forward(net, first, seen.second[turn, slot], seen.outputs[turn, slot])


@inner
def rate(net: Floats, seen: Pass, deal: Ints, moves: int) -> None:
    """Run a network on each move, from the view of the seat whose turn it is."""
    turn, seat, lead, stock = deal[PLAYED], deal[TURN], deal[LEAD], count(deal[STOCK])
    places, tally = seen.scratch[:52], seen.scratch[52:]
    unseen = deal[1 - seat] | deal[STOCK]
    for card in range(52):
        places[card] = GONE - (deal[seat] >> card & 1) - 2 * (unseen >> card & 1)
    most = deal[MOST + 4 * (1 - seat) :]
    rows, size = seen.rows[turn, SHARED], count(moves)
    rows[0] = 0
    features.count_cards(tally, places, most, stock)
    features.history_rows(rows, tally, deal[MOVES:], turn)
    features.position_rows(rows, tally, places, most, stock, lead)
    for slot in range(size):
        rows = seen.rows[turn, slot]
        rows[0] = 0
        features.move_rows(rows, tally, places, most, stock, lead, lowest(moves))
        moves &= moves - 1
    evaluate(net, seen, turn, size)


@inner
def side(lead: int, move: int) -> int:
    """1 if the critic's outputs after this move are the mover's, and -1 if the other seat's."""
    return 1 if lead == NO_CARD or BEATERS[lead] >> move & 1 else -1


@inner
def appraise(net: Floats, seen: Pass, deal: Ints, moves: int) -> None:
    """Run a critic on the position after each move."""
    turn, seat, lead = deal[PLAYED], deal[TURN], deal[LEAD]
    hand, other, size = deal[seat], deal[1 - seat], count(moves)
    seen.rows[turn, SHARED, 0] = 0
    if lead == NO_CARD:
        critic.position_rows(seen.rows[turn, SHARED], deal, seat, hand, other)
    for slot in range(size):
        move, rows = lowest(moves), seen.rows[turn, slot]
        moves &= moves - 1
        if lead == NO_CARD:
            critic.lead_rows(rows, deal[STOCK], hand, other, move)
        elif side(lead, move) > 0:
            critic.position_rows(rows, deal, seat, without(hand, move), other)
        else:
            critic.position_rows(rows, deal, 1 - seat, other, without(hand, move))
    evaluate(net, seen, turn, size)


@inner
def teach(state: Floats, seen: Pass, turn: int, slot: int) -> None:
    """Add to a network's slopes, for `seen.pulls` on the outputs of one move."""
    total, back = seen.total, seen.back
    backward(state[0], state[1], seen.first[turn, slot], seen.second[turn, slot], seen.pulls, back)
    spread(state[1], seen.rows[turn, slot], back)
    for unit in range(len(total)):
        total[unit] += back[unit]


@inner
def teach_position(state: Floats, seen: Pass, turn: int) -> None:
    """The position's rows took part in every move, so they get the sum of the moves' pulls."""
    total = seen.total
    spread(state[1], seen.rows[turn, SHARED], total)
    for unit in range(len(total)):
        total[unit] = 0

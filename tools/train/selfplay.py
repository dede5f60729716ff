"""The network plays itself, and learns from the critic's value of every legal move.

Values are margins: the points of the seat that moves, less the other's.
"""

from typing import NamedTuple

import numpy as np

from engine.ai import features
from engine.ai.network import SECOND
from engine.rules.cards import NO_CARD
from engine.rules.view import GONE
from tools.train import critic
from tools.train.jit import Floats, Ints, count, entry, inner
from tools.train.layers import add_rows, backward, forward, spread
from tools.train.rules import (
    BEATERS,
    DEAL_SIZE,
    LEAD,
    MOST,
    MOVES,
    PLAYED,
    STOCK,
    TURN,
    WIDEST,
    gain,
    legal,
    lowest,
    play,
    shuffle,
    solve,
    without,
)

TURNS = 40  # the solver plays the rest
SHARED = 7  # a turn has a slot for each of up to seven moves, then one for the position
RANDOM_MOVES = 0.03
TRACE = 0.5  # how much of what really followed a move goes into its target
OUTCOME_WEIGHT = 0.3  # of the played move's surprise, which makes up for the critic's blind spots
WORTH_WEIGHT = 0.1  # of the second output, which only the weaker levels and the review use
CRITIC_SCALE = 4.0  # margins are large numbers for a young network


class Pass(NamedTuple):
    """What a network worked out in one deal, by turn and slot, kept for learning."""

    rows: Ints
    first: Floats
    second: Floats
    outputs: Ints
    zeros: Floats
    back: Floats
    total: Floats


def new_pass(width: int) -> Pass:
    shape = (TURNS, SHARED + 1)
    return Pass(
        np.zeros((*shape, critic.MOST_ROWS), np.int64),
        np.zeros((*shape, width), np.float32),
        np.zeros((*shape, SECOND), np.float32),
        np.zeros((*shape, 2)),
        *np.zeros((3, width), np.float32),
    )


@inner
def rate(net: Floats, seen: Pass, deal: Ints, moves: int, scratch: Ints) -> None:
    """Run the player's network on each move, from the view of the seat whose turn it is."""
    turn, seat, lead, stock = deal[PLAYED], deal[TURN], deal[LEAD], count(deal[STOCK])
    places, tally = scratch[:52], scratch[52:]
    unseen = deal[1 - seat] | deal[STOCK]
    for card in range(52):
        places[card] = GONE - (deal[seat] >> card & 1) - 2 * (unseen >> card & 1)
    most = deal[MOST + 4 * (1 - seat) :]
    rows, shared = seen.rows[turn, SHARED], seen.first[turn, SHARED]
    rows[0] = 0
    features.count_cards(tally, places, most, stock)
    features.history_rows(rows, tally, deal[MOVES:], turn)
    features.position_rows(rows, tally, places, most, stock, lead)
    add_rows(net, rows, seen.zeros, shared)
    for slot in range(count(moves)):
        rows, first = seen.rows[turn, slot], seen.first[turn, slot]
        rows[0] = 0
        features.move_rows(rows, tally, places, most, stock, lead, lowest(moves))
        moves &= moves - 1
        add_rows(net, rows, shared, first)
        liking, worth = forward(net, first, seen.second[turn, slot])
        seen.outputs[turn, slot, 0], seen.outputs[turn, slot, 1] = liking, worth


@inner
def appraise(net: Floats, seen: Pass, deal: Ints, moves: int) -> None:
    """Run the critic. Each move gets its value, and the sign that the critic's output has in it."""
    turn, seat, lead = deal[PLAYED], deal[TURN], deal[LEAD]
    hand, other = deal[seat], deal[1 - seat]
    seen.rows[turn, SHARED, 0] = 0
    if lead == NO_CARD:
        critic.position_rows(seen.rows[turn, SHARED], deal, seat, hand, other)
    add_rows(net, seen.rows[turn, SHARED], seen.zeros, seen.first[turn, SHARED])
    for slot in range(count(moves)):
        move = lowest(moves)
        moves &= moves - 1
        rows, first = seen.rows[turn, slot], seen.first[turn, slot]
        sign, points = 1, 0
        if lead == NO_CARD:
            critic.lead_rows(rows, deal[STOCK], hand, other, move)
        else:
            points = gain(lead, move)
            leader, leaders, followers = seat, without(hand, move), other
            if not BEATERS[lead] >> move & 1:
                sign, leader, leaders, followers = -1, 1 - seat, followers, leaders
            critic.position_rows(rows, deal, leader, leaders, followers)
        add_rows(net, rows, seen.first[turn, SHARED], first)
        value = forward(net, first, seen.second[turn, slot])[0] * CRITIC_SCALE
        seen.outputs[turn, slot, 0], seen.outputs[turn, slot, 1] = points + sign * value, sign


@inner
def teach(state: Floats, seen: Pass, turn: int, slot: int, pulls: tuple[float, float]) -> None:
    backward(state[0], state[1], seen.first[turn, slot], seen.second[turn, slot], pulls, seen.back)
    spread(state[1], seen.rows[turn, slot], seen.back)
    total, back = seen.total, seen.back
    for unit in range(len(total)):
        total[unit] += back[unit]


@inner
def teach_position(state: Floats, seen: Pass, turn: int) -> None:
    """The position's rows took part in every move, so they get the sum of the moves' pulls."""
    total = seen.total
    spread(state[1], seen.rows[turn, SHARED], total)
    for unit in range(len(total)):
        total[unit] = 0


@entry
def seed(number: int) -> None:
    np.random.seed(number)


@entry
def learn(player: Floats, judge: Floats, mind: Pass, marks: Pass, deals: int, heat: float) -> float:
    """Play some deals and add to both networks' slopes. Returns the critic's mean square error.

    `heat` is the reward for keeping the choice of moves open.
    """
    deal = np.zeros(DEAL_SIZE, np.int64)
    scratch = np.zeros(52 + features.TALLY_SIZE, np.int64)
    chances = np.zeros((TURNS, SHARED))
    choices, slots = np.zeros(TURNS, np.int64), np.zeros(TURNS, np.int64)
    points, explored = np.zeros(TURNS), np.zeros(TURNS, np.bool_)
    error = 0.0
    for _ in range(deals):
        shuffle(deal)
        for turn in range(TURNS):
            moves = legal(deal[deal[TURN]], deal[LEAD])
            size = choices[turn] = count(moves)
            appraise(judge[0], marks, deal, moves)
            if size > 1:
                rate(player[0], mind, deal, moves, scratch)
            soften(mind.outputs[turn], size, chances[turn])
            explored[turn] = size > 1 and np.random.random() < RANDOM_MOVES
            luck, slot = np.random.random(), 0
            while slot < size - 1:
                luck -= 1 / size if explored[turn] else chances[turn, slot]
                if luck < 0:
                    break
                slot += 1
                moves &= moves - 1
            slots[turn] = slot
            points[turn] = 0 if deal[LEAD] == NO_CARD else gain(deal[LEAD], lowest(moves))
            play(deal, lowest(moves))
        seat, widest = deal[TURN], np.int64(WIDEST).item()
        ahead = float(solve(deal[seat], deal[1 - seat], deal[LEAD], -widest, widest))
        for turn in range(TURNS - 1, -1, -1):
            size, slot, values = choices[turn], slots[turn], marks.outputs[turn]
            sign = values[slot, 1]
            # After a lead the other seat moves; after a reply, the trick's winner.
            surprise = points[turn] + (sign if turn & 1 else -1) * ahead - values[slot, 0]
            error += surprise**2
            teach(judge, marks, turn, slot, (sign * surprise, 0.0))
            teach_position(judge, marks, turn)
            if explored[turn]:
                surprise = 0.0
            ahead = TRACE * surprise
            for other in range(size):
                ahead += chances[turn, other] * values[other, 0]
            if size > 1:
                values[slot, 1] = surprise
                teach_player(player, mind, turn, values, chances[turn, :size], slot, heat)
    return error / (deals * TURNS)


@inner
def soften(outputs: Ints, size: int, chances: Ints) -> None:
    """The softmax of the likings."""
    top, total = outputs[0, 0], 0.0
    for slot in range(size):
        top = max(top, outputs[slot, 0])
    for slot in range(size):
        chances[slot] = np.exp(max(outputs[slot, 0] - top, -30.0))
        total += chances[slot]
    for slot in range(size):
        chances[slot] /= total


@inner
def teach_player(
    player: Floats, mind: Pass, turn: int, values: Ints, chances: Ints, played: int, heat: float
) -> None:
    outputs, size = mind.outputs[turn], len(chances)
    surprise = values[played, 1]
    mean = offset = 0.0
    for slot in range(size):
        mean += chances[slot] * (values[slot, 0] - heat * outputs[slot, 0])
        # A point taken is a point that the other seat lacks, so worth is half of the margin.
        offset += (values[slot, 0] / 2 - outputs[slot, 1]) / size
    for slot in range(size):
        liking = chances[slot] * (values[slot, 0] - heat * outputs[slot, 0] - mean)
        liking += OUTCOME_WEIGHT * surprise * (int(slot == played) - chances[slot])
        worth = WORTH_WEIGHT * (values[slot, 0] / 2 - outputs[slot, 1] - offset)
        teach(player, mind, turn, slot, (liking, worth))
    teach_position(player, mind, turn)

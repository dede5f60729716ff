"""The network plays itself, and learns from the critic's value of every legal move.

Values are margins: the points of the seat that moves, less the other's.
"""

import numpy as np

from engine.rules.cards import NO_CARD
from tools.train.jit import Floats, Ints, count, entry, inner
from tools.train.passes import SHARED, TURNS, Pass, appraise, rate, side, teach, teach_position
from tools.train.rules import (
    DEAL_SIZE,
    LEAD,
    TURN,
    WIDEST,
    gain,
    legal,
    lowest,
    play,
    shuffle,
    solve,
)

RANDOM_MOVES = 0.03
TRACE = 0.5  # how much of what really followed a move goes into its target
OUTCOME_WEIGHT = 0.3  # of the played move's surprise, which makes up for the critic's blind spots
WORTH_WEIGHT = 0.1  # of the second output, which sizes the differences between moves
CRITIC_SCALE = 4.0  # margins are large numbers for a young network


@entry
def seed(number: int) -> None:
    np.random.seed(number)


@entry
def learn(player: Floats, judge: Floats, mind: Pass, marks: Pass, deals: int, heat: float) -> float:
    """Play some deals and add to both networks' slopes. Returns the critic's mean square error.

    `heat` is the reward for keeping the choice of moves open.
    """
    deal = np.zeros(DEAL_SIZE, np.int64)
    chances, values = np.zeros((TURNS, SHARED)), np.zeros((TURNS, SHARED))
    choices, slots = np.zeros(TURNS, np.int64), np.zeros(TURNS, np.int64)
    points, signs, explored = np.zeros(TURNS), np.zeros(TURNS), np.zeros(TURNS, np.bool_)
    error = 0.0
    for _ in range(deals):
        shuffle(deal)
        for turn in range(TURNS):
            lead = deal[LEAD]
            moves = legal(deal[deal[TURN]], lead)
            size = choices[turn] = count(moves)
            appraise(judge[0], marks, deal, moves)
            value_moves(values[turn], marks.outputs[turn], lead, moves)
            if size > 1:
                rate(player[0], mind, deal, moves)
            soften(mind.outputs[turn], size, chances[turn])
            explored[turn] = size > 1 and np.random.random() < RANDOM_MOVES
            luck, slot = np.random.random(), 0
            while slot < size - 1:
                luck -= 1 / size if explored[turn] else chances[turn, slot]
                if luck < 0:
                    break
                slot += 1
                moves &= moves - 1
            slots[turn], signs[turn] = slot, side(lead, lowest(moves))
            points[turn] = 0 if lead == NO_CARD else gain(lead, lowest(moves))
            play(deal, lowest(moves))
        seat, widest = deal[TURN], np.int64(WIDEST).item()
        ahead = float(solve(deal[seat], deal[1 - seat], deal[LEAD], -widest, widest))
        for turn in range(TURNS - 1, -1, -1):
            size, slot, sign = choices[turn], slots[turn], signs[turn]
            # After a lead the other seat moves; after a reply, the trick's winner.
            surprise = points[turn] + (sign if turn & 1 else -1) * ahead - values[turn, slot]
            error += surprise**2
            marks.pulls[0] = sign * surprise
            teach(judge, marks, turn, slot)
            teach_position(judge, marks, turn)
            if explored[turn]:
                surprise = 0.0
            ahead = TRACE * surprise
            for other in range(size):
                ahead += chances[turn, other] * values[turn, other]
            if size > 1:
                odds = chances[turn, :size]
                teach_player(player, mind, turn, values[turn], odds, slot, surprise, heat)
    return error / (deals * TURNS)


@inner
def value_moves(values: Ints, outputs: Floats, lead: int, moves: int) -> None:
    """What each move takes at once, and what the critic expects after it."""
    for slot in range(count(moves)):
        move = lowest(moves)
        moves &= moves - 1
        taken = 0 if lead == NO_CARD else gain(lead, move)
        values[slot] = taken + side(lead, move) * outputs[slot, 0] * CRITIC_SCALE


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
    player: Floats,
    mind: Pass,
    turn: int,
    values: Ints,
    chances: Ints,
    played: int,
    surprise: float,
    heat: float,
) -> None:
    outputs, size = mind.outputs[turn], len(chances)
    mean = offset = 0.0
    for slot in range(size):
        mean += chances[slot] * (values[slot] - heat * outputs[slot, 0])
        # A point taken is a point that the other seat lacks, so worth is half of the margin.
        offset += (values[slot] / 2 - outputs[slot, 1]) / size
    for slot in range(size):
        liking = chances[slot] * (values[slot] - heat * outputs[slot, 0] - mean)
        liking += OUTCOME_WEIGHT * surprise * (int(slot == played) - chances[slot])
        worth = WORTH_WEIGHT * (values[slot] / 2 - outputs[slot, 1] - offset)
        mind.pulls[0], mind.pulls[1] = liking, worth
        teach(player, mind, turn, slot)
    teach_position(player, mind, turn)

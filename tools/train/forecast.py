"""Master plays itself, and the coach's network learns who ends up with each part of the points.

As in self-play, a critic that sees both hands learns first, and teaches every legal move. Values
are margins by part. A forecast is half of one: what the mover gets beyond an even share.
"""

import numpy as np

from engine.ai.network import PARTS
from engine.rules.cards import ACE, NO_CARD
from tools.train.jit import Floats, Ints, count, entry, inner
from tools.train.master import CARDS, add_trick, most_liked, nth, play_out
from tools.train.passes import (
    SHARED,
    TURNS,
    Pass,
    appraise,
    evaluate,
    rate,
    side,
    teach,
    teach_position,
)
from tools.train.rules import DEAL_SIZE, LEAD, STOCK, TURN, legal, play, shuffle

RANDOM_MOVES = 0.1  # the coach must know the positions that weaker play leads to
TRACE = 0.6  # how much of what really followed a move goes into its target
CRITIC_SCALE = 2.0
# Chiefly the differences between moves count. These weigh what all moves share, and the parts' sum.
LEVEL_WEIGHT = 0.15
SUM_WEIGHT = 0.7


@entry
def learn(
    coach: Floats, judge: Floats, master: Floats, passes: tuple[Pass, Pass, Pass], deals: int
) -> float:
    """Play some deals and add to both networks' slopes. Returns the critic's mean square error.

    `passes` are the coach's, the critic's and master's. The first and last share their rows.
    """
    sight, marks, mind = passes
    deal = np.zeros(DEAL_SIZE, np.int64)
    # By turn, move and part: what the move takes at once, whether the part is open, and its value.
    taken = np.zeros((TURNS, SHARED, PARTS), np.float32)
    still_open, values = np.zeros_like(taken), np.zeros_like(taken)
    misses, ahead = np.zeros((SHARED + 1, PARTS), np.float32), np.zeros(PARTS, np.float32)
    slots, bests, signs = np.zeros((3, TURNS), np.int64)
    error = 0.0
    for _ in range(deals):
        shuffle(deal)
        for turn in range(TURNS):
            lead = deal[LEAD]
            moves = legal(deal[deal[TURN]], lead)
            size, best, slot = count(moves), 0, 0
            if size > 1:
                rate(master, mind, deal, moves)
                best = most_liked(mind.outputs[turn], size)
                slot = np.random.randint(size) if np.random.random() < RANDOM_MOVES else best
            appraise(judge[0], marks, deal, moves)
            value_moves(
                deal, moves, marks.outputs[turn], taken[turn], still_open[turn], values[turn]
            )
            if size > 1:
                evaluate(coach[0], sight, turn, size)
                for other in range(size):
                    for part in range(PARTS):
                        wanted = (values[turn, other, part] - taken[turn, other, part]) / 2
                        miss = wanted - sight.outputs[turn, other, part]
                        misses[other, part] = miss * still_open[turn, other, part]
                teach_coach(coach, sight, turn, size, misses, still_open[turn])
            slots[turn], bests[turn], signs[turn] = slot, best, side(lead, nth(moves, slot))
            play(deal, nth(moves, slot))
        ahead[:] = 0
        play_out(master, mind, deal, deal[TURN], ahead)
        for turn in range(TURNS - 1, -1, -1):
            slot, best, sign = slots[turn], bests[turn], signs[turn]
            for part in range(PARTS):
                # After a lead the other seat moves; after a reply, the trick's winner.
                target = taken[turn, slot, part] + (sign if turn & 1 else -1) * ahead[part]
                surprise = target - values[turn, slot, part]
                error += surprise**2
                marks.pulls[part] = sign * surprise * still_open[turn, slot, part]
                ahead[part] = values[turn, best, part] + TRACE * surprise * (slot == best)
            teach(judge, marks, turn, slot)
            teach_position(judge, marks, turn)
    return error / (deals * TURNS)


@inner
def value_moves(
    deal: Ints, moves: int, outputs: Floats, taken: Floats, still_open: Floats, values: Floats
) -> None:
    lead = deal[LEAD]
    for slot in range(count(moves)):
        move = nth(moves, slot)
        live = deal[0] | deal[1] | deal[STOCK]
        if lead != NO_CARD:
            live &= ~(1 << min(move, ACE))
        for part in range(PARTS):
            taken[slot, part] = 0
        add_trick(taken[slot], lead, move, np.int64(1).item())
        for part in range(PARTS):
            still_open[slot, part] = live & CARDS[part] != 0
            later = side(lead, move) * outputs[slot, part] * CRITIC_SCALE
            values[slot, part] = taken[slot, part] + still_open[slot, part] * later


@inner
def teach_coach(
    coach: Floats, sight: Pass, turn: int, size: int, misses: Floats, still_open: Floats
) -> None:
    """`misses` has, by move and part, how far the forecast is below the critic's value."""
    means = misses[SHARED]
    for part in range(PARTS):
        means[part] = 0
        for slot in range(size):
            means[part] += misses[slot, part] / size
    for slot in range(size):
        total = 0.0
        for part in range(PARTS):
            total += misses[slot, part] - means[part]
        for part in range(PARTS):
            pull = misses[slot, part] - (1 - LEVEL_WEIGHT) * means[part] + SUM_WEIGHT * total
            sight.pulls[part] = pull * still_open[slot, part]
        teach(coach, sight, turn, slot)
    teach_position(coach, sight, turn)

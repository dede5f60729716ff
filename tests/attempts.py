"""Lines through a deal, for the tests of links and duels."""

import functools
import random

from engine.ai import finish
from engine.ai.opponent import choose
from engine.rules.match import dealt
from engine.rules.terms import DUEL, Terms
from extras.duels.attempt import Attempt

SEED, NORMAL = 346847, 1


@functools.cache
def played(chance=0, seed=SEED, level=NORMAL, honest=True, number=1):
    """A deal's moves, with the player's at random. So are the opponent's, unless it is `honest`."""
    deal, pick = dealt(seed, number), random.Random(chance).choice
    while not deal.is_over():
        by_level = honest and deal.turn == 1
        deal.play(finish(choose(deal.view(1), level)) if by_level else pick(deal.legal_moves()))
    return bytes(deal.moves)


def attempt(chance=0, name="", helped=False, seed=SEED, honest=True):
    moves = played(chance, seed, NORMAL, honest)
    return Attempt(Terms(seed, NORMAL, True, DUEL), moves, helped).named(name)

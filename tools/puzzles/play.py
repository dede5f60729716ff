"""The real play that puzzles are mined from: master against itself, with a slip now and then."""

import random
from collections.abc import Iterator

from engine.ai import finish
from engine.ai.opponent import MASTER, choose
from engine.rules.cards import POINTS
from engine.rules.match import dealt
from engine.rules.terms import SEEDS
from tools.puzzles.position import Position, best_move

# The share of moves made at random. Master alone would reach too few kinds of ending.
EARLY_SLIPS, LATE_SLIPS = 0.25, 0.5


def _ends_rich(deck: bytearray) -> bool:
    """Most deals have little left to play for at the end. The foot of the stock tells which do."""
    points = [POINTS[card] for card in deck[-8:] if POINTS[card]]
    return len(points) >= 4 and 5 in points


def last_six_tricks(dice: random.Random) -> Position:
    """Play a deal until its stock is gone."""
    deal = dealt(dice.randrange(SEEDS), 1)
    while not _ends_rich(deal.deck):
        deal = dealt(dice.randrange(SEEDS), 1)
    while deal.stock:
        slips = dice.random() < EARLY_SLIPS
        view = deal.view(deal.turn)
        deal.play(dice.choice(deal.legal_moves()) if slips else finish(choose(view, MASTER)))
    return Position(tuple(deal.hands[deal.turn]), tuple(deal.hands[1 - deal.turn]))


def choices(position: Position, dice: random.Random) -> Iterator[Position]:
    """Play an ending out, and give each position as the seat that is to play sees it."""
    while len(position.mine) > 1:
        yield position
        slips = dice.random() < LATE_SLIPS
        _, position = position.after(
            dice.choice(position.moves()) if slips else best_move(position)
        )
        if not position.my_turn:
            position = Position(position.theirs, position.mine, position.lead)

"""What a play is really worth: redeal the unseen cards, and let master finish both seats."""

import functools
from pathlib import Path

import numpy as np

from engine.ai.network import FOLDER, MASTER_FILE, PARTS, WIDTH
from engine.rules.cards import NO_CARD
from engine.rules.deal import Deal
from tools.train.export import as_floats
from tools.train.jit import Floats, Ints, count, entry, inner
from tools.train.master import add_trick, nth, play_out
from tools.train.passes import Pass, new_pass
from tools.train.rules import (
    DEAL_SIZE,
    DECK,
    LEAD,
    MOST,
    MOVES,
    STOCK,
    SUITS,
    TURN,
    play,
    start,
)


def roll_out(deal: Deal, moves: list[int], redeals: int, seed: int) -> Floats:
    """By move and part, the mover's points from here on beyond an even share. It needs a stock.

    Every move is tried on the same redeals.
    """
    deck, played = np.array(list(deal.deck)), np.array(list(deal.moves), np.int64)
    return _roll_out(*_master(), deck, played, np.array(moves), redeals, seed)


@functools.cache
def _master() -> tuple[Floats, Pass]:
    return as_floats(Path(FOLDER, MASTER_FILE).read_bytes()), new_pass(WIDTH, 2)


@entry
def _roll_out(
    master: Floats, mind: Pass, deck: Ints, played: Ints, moves: Ints, redeals: int, seed: int
) -> Floats:
    np.random.seed(seed)
    deal = np.zeros(DEAL_SIZE, np.int64)
    for index in range(52):
        deal[DECK + index] = deck[index]
    start(deal)
    for move in played:
        play(deal, move)
    margins = np.zeros((len(moves), PARTS), np.float32)
    for _ in range(redeals):
        redeal(deal)
        for slot, move in enumerate(moves):
            trial = deal.copy()
            add_trick(margins[slot], deal[LEAD], move, np.int64(1).item())
            play(trial, move)
            play_out(master, mind, trial, deal[TURN], margins[slot])
    return margins / np.float32(2 * redeals)


@inner
def redeal(deal: Ints) -> None:
    """Shuffle the cards that the mover cannot see, in keeping with the suits that they lacked.

    Only the cards drawn since they lacked a suit can be of it, so their oldest are dealt first.
    """
    other = 1 - deal[TURN]
    unseen = deal[other] | deal[STOCK]
    deal[other] = 0
    for age in range(5 if deal[LEAD] == NO_CARD else 4, -1, -1):
        allowed = 0
        for suit in range(4):
            if age < deal[MOST + 4 * other + suit]:
                allowed |= unseen & SUITS[suit]
        card = 1 << nth(allowed, np.random.randint(count(allowed)))
        deal[other] |= card
        unseen ^= card
    deal[STOCK] = unseen
    for size in range(count(unseen), 0, -1):
        deal[MOVES - size] = nth(unseen, np.random.randint(size))
        unseen ^= 1 << deal[MOVES - size]

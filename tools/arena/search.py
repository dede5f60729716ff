"""A desktop opponent to measure against: information-set Monte Carlo tree search.

It follows Cowling, Powley and Whitehouse (2012): one tree, a fresh guess at the unseen cards for
each play-out, and random play beyond the tree.
"""

import numpy as np

from engine.ai.features import suit_of
from tools.train.jit import Ints, count, entry, inner
from tools.train.rules import (
    DEAL_SIZE,
    LEAD,
    MARGIN,
    MOVES,
    PLAYED,
    STOCK,
    SUITS,
    TURN,
    legal,
    lowest,
    play,
)

EXPLORATION = 14.0  # in points: about the spread of a deal's margin
# A node's fields. Node 0 is the root, so 0 also stands for no node.
_MOVE, _CHILD, _SIBLING, _VISITS, _CHANCES, _TOTAL, _SIGN = range(7)


@inner
def _below(dice: Ints, size: int) -> int:
    """A quick random number: the top bits of Knuth's 64-bit linear congruential generator."""
    dice[0] = dice[0] * 6364136223846793005 + 1442695040888963407
    return int((dice[0] >> 33 & 0x7FFFFFFF) * size >> 31)


@inner
def _any_of(dice: Ints, cards: int) -> int:
    for _ in range(_below(dice, count(cards))):
        cards &= cards - 1
    return lowest(cards)


@inner
def _guess(deal: Ints, dice: Ints, hand: int, unseen: int, most: Ints, lead: int) -> None:
    """Lay out a deal that fits what seat 0 knows, with seat 0 to move."""
    theirs, allowed = 0, unseen
    for suit in range(4):
        if not most[suit]:
            allowed &= ~SUITS[suit]
    for _ in range(6 if lead < 0 else 5):
        card = _any_of(dice, allowed)
        theirs |= 1 << card
        allowed ^= 1 << card
        if count(theirs & SUITS[suit_of(card)]) == most[suit_of(card)]:
            allowed &= ~SUITS[suit_of(card)]
    stock = unseen ^ theirs
    deal[0], deal[1], deal[STOCK], deal[LEAD] = hand, theirs, stock, lead
    deal[TURN] = deal[MARGIN] = deal[PLAYED] = 0
    for size in range(1, count(stock) + 1):
        place = MOVES - 1 - _below(dice, size)
        deal[MOVES - size] = deal[place]
        deal[place] = lowest(stock)
        stock &= stock - 1


@entry
def search(hand: int, unseen: int, most: Ints, lead: int, playouts: int, seed: int) -> int:
    """The most visited move. There must be a stock."""
    tree = np.zeros((playouts + 1, 7), np.int64)
    deal, path = np.zeros(DEAL_SIZE, np.int64), np.zeros(52, np.int64)
    dice = np.full(1, seed, np.int64)
    for fresh in range(1, playouts + 1):
        _guess(deal, dice, hand, unseen, most, lead)
        node = depth = 0
        while node != fresh and deal[deal[TURN]]:
            node = _descend(tree, node, fresh, deal, dice)
            path[depth] = node
            depth += 1
            play(deal, tree[node, _MOVE])
        while deal[deal[TURN]]:
            play(deal, _any_of(dice, legal(deal[deal[TURN]], deal[LEAD])))
        for step in range(depth):
            tree[path[step], _VISITS] += 1
            tree[path[step], _TOTAL] += tree[path[step], _SIGN] * deal[MARGIN]
    best = child = tree[0, _CHILD]
    while child:
        if tree[child, _VISITS] > tree[best, _VISITS]:
            best = child
        child = tree[child, _SIBLING]
    return int(tree[best, _MOVE])


@inner
def _descend(tree: Ints, node: int, fresh: int, deal: Ints, dice: Ints) -> int:
    """Grow the node `fresh` for an untried move, or else pick the child with the best bound."""
    untried = legal(deal[deal[TURN]], deal[LEAD])
    best, best_bound = 0, -1e9
    child = tree[node, _CHILD]
    while child:
        if untried >> tree[child, _MOVE] & 1:
            untried ^= 1 << tree[child, _MOVE]
            tree[child, _CHANCES] += 1
            visits = tree[child, _VISITS]
            doubt = np.sqrt(np.log(tree[child, _CHANCES]) / visits)
            bound = tree[child, _TOTAL] / visits + EXPLORATION * doubt
            if bound > best_bound:
                best, best_bound = child, bound
        child = tree[child, _SIBLING]
    if not untried:
        return best
    tree[fresh, _MOVE], tree[fresh, _SIGN] = _any_of(dice, untried), 1 - 2 * deal[TURN]
    tree[fresh, _CHANCES], tree[fresh, _SIBLING] = 1, tree[node, _CHILD]
    tree[node, _CHILD] = fresh
    return fresh

"""Tells when two puzzles are the same but for suits or idle cards."""

import itertools
from functools import cache

from engine.rules.cards import NO_CARD, POINTS, card_of
from tools.puzzles.position import Position, best_line, margin, margin_of, without


def shapes(position: Position, right: int, obvious: int) -> frozenset[int]:
    """Two puzzles are alike if they share one of these.

    A pair of cards, one from each hand, is idle if the same card and the same goal stand without
    it. There is a shape for the puzzle, and one for all that is left of it as such pairs go.
    The last is its story, since two puzzles that play out alike feel the same.
    """
    found, waiting = {position}, [position]
    while waiting:
        larger = waiting.pop()
        for mine, theirs in itertools.product(larger.mine, larger.theirs):
            if POINTS[mine] or POINTS[theirs] or mine == card_of(right):
                continue
            smaller = larger._replace(
                mine=without(larger.mine, mine), theirs=without(larger.theirs, theirs)
            )
            if smaller not in found and _has_same_answer(smaller, right, margin(position)):
                found.add(smaller)
                waiting.append(smaller)
    return frozenset((_story(position, right, obvious), *map(_shape, found)))


def _has_same_answer(position: Position, right: int, need: int) -> bool:
    reaching = [move for move in position.moves() if margin_of(position, move) >= need]
    return len(position.moves()) > 1 and reaching == [right] and margin(position) == need


def _story(position: Position, *moves: int) -> int:
    """A hash of who wins each trick in the best play after each of these moves."""
    winners = [
        before.after(move)[1].my_turn
        for first in moves
        for before, move in best_line(position, first)
        if before.lead != NO_CARD
    ]
    return hash((position.lead == NO_CARD, *winners))


@cache
def _shape(position: Position) -> int:
    """A hash of all the ways that play can go: who plays, and whether I gain or lose by it.

    It knows no card, nor a +1 from a +5: the same trick in spades and in hearts is one idea.
    """
    ways = set()
    for move in position.moves():
        swing, after = position.after(move)
        ways.add((after.my_turn and swing > 0, after.my_turn and swing < 0, _shape(after)))
    return hash((position.my_turn, frozenset(ways)))


def forget() -> None:
    _shape.cache_clear()

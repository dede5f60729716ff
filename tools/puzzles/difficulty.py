"""How hard a puzzle is: how often solvers who see only a few tricks ahead miss its goal."""

from functools import cache

from engine.rules.cards import NO_CARD
from tools.puzzles.position import Position, best_move, margin_of

SIGHTS = range(6)  # in tricks; one who sees none plays at random


def difficulty(position: Position, need: int) -> float:
    """From 0 to 1. `need` is the margin that reaching the goal comes to."""
    solved = sum(_chance(position, need, sight) for sight in SIGHTS) / len(SIGHTS)
    return round(1 - solved, 6)  # so that no machine's last digit decides the order


@cache
def _chance(position: Position, need: int, sight: int) -> float:
    """Exactly how often this solver succeeds, taking any card that looks best to it."""
    if position.lead == NO_CARD and not position.mine:
        return float(need <= 0)
    moves = position.moves() if position.my_turn else [best_move(position)]
    if sight:
        looks = {move: margin_of(position, move, sight) for move in moves}
        moves = [move for move in moves if looks[move] == max(looks.values())]
    total = 0.0
    for move in moves:
        if margin_of(position, move) >= need:
            swing, after = position.after(move)
            total += _chance(after, need - swing, sight)
    return total / len(moves)


def forget() -> None:
    _chance.cache_clear()

"""Finds puzzles in play, and picks a varied set of them."""

import random
from collections import Counter

from tools.puzzles import difficulty, likeness
from tools.puzzles.play import choices, last_six_tricks
from tools.puzzles.position import margin
from tools.puzzles.puzzle import Puzzle, puzzle_at

# By cards a hand: how many puzzles, and the least difficulty. They fill the grid of 12 by 10.
WANTED = {2: (6, 0.0), 3: (24, 0.2), 4: (34, 0.3), 5: (34, 0.4), 6: (22, 0.45)}
PLAYINGS = 6  # of each deal's ending


class TooFewError(Exception):
    """The deals did not give enough puzzles of some size."""


def find(seed: int, deal: int) -> list[Puzzle]:
    """The puzzles of one deal."""
    dice = random.Random(f"{seed} {deal}")
    ending = last_six_tricks(dice)
    met = {position for _ in range(PLAYINGS) for position in choices(ending, dice)}
    found = [puzzle for puzzle in map(puzzle_at, sorted(met)) if puzzle]
    # What was remembered of this deal is of no use in the next, and would fill the memory.
    margin.cache_clear()
    difficulty.forget()
    likeness.forget()
    return found


def pick(deals: list[list[Puzzle]], wanted: dict[int, tuple[int, float]]) -> list[Puzzle]:
    """One puzzle from a deal at most, no two alike, easiest first."""
    pool = [(puzzle, deal) for deal, found in enumerate(deals) for puzzle in found if puzzle.key()]
    chosen: list[Puzzle] = []
    for size, (count, least) in wanted.items():
        themes: Counter[str] = Counter()
        for _ in range(count):
            fitting = [
                (puzzle, deal)
                for puzzle, deal in pool
                if len(puzzle.position.mine) == size and puzzle.difficulty >= least
            ]
            if not fitting:
                raise TooFewError(f"only {themes.total()} of {count} puzzles of {size} cards")
            best, source = min(fitting, key=lambda pair: _dullness(pair[0], themes))
            chosen.append(best)
            themes[best.theme] += 1
            pool = [
                (puzzle, deal)
                for puzzle, deal in pool
                if deal != source and puzzle.key() != best.key() and not puzzle.shapes & best.shapes
            ]
    return sorted(chosen, key=lambda puzzle: puzzle.difficulty)


def _dullness(puzzle: Puzzle, themes: Counter[str]) -> tuple[int, ...]:
    """Themes take turns. Then come a five at stake, a goal worth having, and few idle cards."""
    return themes[puzzle.theme], -min(puzzle.cost, 4), puzzle.goal == 1, len(puzzle.shapes)

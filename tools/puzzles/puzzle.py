"""What makes a position a puzzle, and its line in the file."""

import binascii
from typing import NamedTuple

from engine.rules.cards import NO_CARD, move_name, parse_move
from tools.puzzles.difficulty import difficulty
from tools.puzzles.likeness import shapes
from tools.puzzles.position import Position, margin, plainest_first, sure_of
from tools.puzzles.themes import Choice, theme_of


class Puzzle(NamedTuple):
    position: Position
    goal: int
    theme: str
    difficulty: float
    cost: int  # the points that the obvious card falls short by
    shapes: frozenset[int]

    def line(self) -> str:
        return " | ".join((*self._cards(), str(self.goal), self.theme))

    def key(self) -> int:
        """What the save knows the puzzle by."""
        return binascii.crc32(" ".join(self._cards()).encode()) & 0xFFFF

    def _cards(self) -> tuple[str, str, str]:
        mine, theirs, lead, _ = self.position
        led = "-" if lead == NO_CARD else move_name(lead, leading=True)
        return " ".join(map(move_name, mine)), " ".join(map(move_name, theirs)), led


def position_of(line: str) -> Position:
    """The cards of a line of the file."""
    mine, theirs, led = line.split(" | ")[:3]
    hands = [tuple(sorted(map(parse_move, hand.split()))) for hand in (mine, theirs)]
    return Position(hands[0], hands[1], NO_CARD if led == "-" else parse_move(led))


def puzzle_at(position: Position) -> Puzzle | None:
    """One move alone must be best, not the obvious one, with points to take and a reason."""
    results = {move: sure_of(position, move) for move in plainest_first(position)}
    obvious, goal = next(iter(results)), max(results.values())
    right, *equals = (move for move, points in results.items() if points == goal)
    if equals or right == obvious or goal < 1:
        return None
    theme = theme_of(Choice(position, right, obvious))
    if theme is None:
        return None
    measured = difficulty(position, margin(position))
    cost = goal - results[obvious]
    return Puzzle(position, goal, theme, measured, cost, shapes(position, right, obvious))

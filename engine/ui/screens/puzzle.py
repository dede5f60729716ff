"""A puzzle is played on the real table."""

from engine.play.puzzle import Puzzle
from engine.play.puzzlefile import puzzle_line
from engine.ui import routes
from engine.ui.screen import Screen, to
from engine.ui.starting import open_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ui.parts import Parts


def open_puzzle(parts: "Parts", number: int, or_later: bool) -> Screen:
    """Counted from 0. If it is damaged, a later one may do, and otherwise the grid says so."""
    for index in range(number, len(parts.puzzle_index)):
        try:
            puzzle = Puzzle(index, puzzle_line(parts.puzzle_index[index]), parts.save)
            grid = to(routes.PUZZLES, index, False)
            return open_table(parts, puzzle, to(routes.OUTCOME, puzzle), grid)
        except ValueError:
            if not or_later:
                break
    passing = Screen(parts)
    passing.go(to(routes.PUZZLES, -1 if or_later else number, not or_later))
    return passing


SCREEN = open_puzzle

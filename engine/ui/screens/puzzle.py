"""A puzzle is played on the real table."""

from engine.play.puzzle import Puzzle
from engine.play.puzzlefile import puzzle_lines
from engine.ui import routes
from engine.ui.kit.canvas import signed
from engine.ui.screen import Screen, to
from engine.ui.table.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ui.parts import Parts


def open_puzzle(parts: "Parts", number: int, or_later: bool) -> Screen:
    """Counted from 0. If it is damaged, a later one may do, and otherwise the grid says so."""
    for place in range(number, len(parts.puzzle_index)):
        lines = puzzle_lines(parts.puzzle_index[place] >> 16)
        line = next(lines)[1]
        lines.close()
        try:
            return _table(parts, Puzzle(place, line, parts.store))
        except ValueError:
            if not or_later:
                break
    passing = Screen(parts)
    passing.go(to(routes.PUZZLES, -1 if or_later else number, not or_later))
    return passing


def _table(parts: "Parts", puzzle: Puzzle) -> Table:
    say = parts.texts("puzzles")
    puzzle.captions = say("goal", points=signed(puzzle.goal)), say("name", number=puzzle.number + 1)
    try:
        puzzle.clue = say("theme_" + puzzle.theme)
    except KeyError:  # a theme of a later list
        pass
    return Table(parts, puzzle, to(routes.OUTCOME, puzzle))


SCREEN = open_puzzle

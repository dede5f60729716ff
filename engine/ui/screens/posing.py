"""Sets a puzzle on the table, for the screens that do."""

from engine.play.puzzle import Puzzle, puzzle_lines
from engine.ui import routes
from engine.ui.kit.canvas import signed
from engine.ui.screen import to

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ui.parts import Parts
    from engine.ui.routes import Place


def pose(parts: "Parts", first: int, stop: int) -> "Place | None":
    """The table for the first undamaged puzzle from `first` up to `stop`, counted from 0."""
    table = None
    for number, line in enumerate(puzzle_lines()):
        if first <= number < stop:
            try:
                table = _table(parts, Puzzle(number, line, parts.store))
                break
            except ValueError:
                pass
    return table


def _table(parts: "Parts", puzzle: Puzzle) -> "Place":
    say = parts.texts("puzzles")
    puzzle.captions = say("goal", points=signed(puzzle.goal)), say("name", number=puzzle.number + 1)
    try:
        puzzle.clue = say("theme_" + puzzle.theme)
    except KeyError:  # a theme of a later list
        pass
    return to(routes.TABLE, puzzle, to(routes.OUTCOME, puzzle))

"""The grid of puzzles: which are solved, and which at the first try."""

from engine.art import FELT, GOLD, MINT, MUTED, PANEL, PAPER, PINK, SHADE
from engine.device import sound
from engine.device.controls import DOWN, LEFT, RIGHT, START, UP, A, B
from engine.play.puzzlefile import index_puzzles, puzzle_line, theme_words
from engine.save import puzzles
from engine.save.puzzles import FIRST_TRY, SOLVED, TRIED, UNTRIED
from engine.ui import routes
from engine.ui.kit.canvas import CENTRED
from engine.ui.screen import Screen, to

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ui.description import Description
    from engine.ui.parts import Parts

COLUMNS = 12
PAGE = 120
GRID_X, GRID_Y, CELL_WIDTH, CELL_HEIGHT = 2, 14, 13, 9
_INKS = (SHADE, PANEL, MINT, GOLD)  # by state
_KEY = ((3, FIRST_TRY, "first_try"), (63, SOLVED, "solved"), (112, TRIED, "tried"))


class Puzzles(Screen):
    TEXTS = "puzzles"

    def __init__(self, parts: "Parts", at: int, damaged: bool) -> None:
        """The cursor starts at `at`, or if that is -1 on the first that is unsolved."""
        super().__init__(parts)
        self._key_shown = False  # the key to the colours
        self._damaged = damaged  # the one under the cursor would not open
        for _ in index_puzzles(parts.puzzle_index):
            pass
        known = puzzles.states(parts.save)
        self.states = bytes([known.get(entry & 0xFFFF, UNTRIED) for entry in parts.puzzle_index])
        unsolved = [index for index, state in enumerate(self.states) if state < SOLVED]
        self.at = min(at, len(self.states) - 1) if at >= 0 else (unsolved + [0])[0]
        self._solved = len(self.states) - len(unsolved)

    def draw(self) -> None:
        canvas, say, count = self.canvas, self.say, len(self.states)
        canvas.clear(say("heading", number=self._solved, total=count))
        if not count:
            canvas.text(say("missing"), 80, 50, PINK, CENTRED)
            canvas.footer(self.parts.say("back"))
            return
        first = self.at - self.at % PAGE
        for index in range(first, min(first + PAGE, count)):
            self._draw_cell(index)
        self._key_shown = False
        self._show_cursor()
        if self._damaged:
            self.parts.sound.play(sound.REFUSAL)
            canvas.footer(say("damaged"), PINK)

    def describe(self, out: "Description") -> None:
        say = self.say
        if not self.states:
            out.words(say("missing"))
        states = out.say("untried"), out.say("tried"), say("solved"), out.say("first_try")
        for index, state in enumerate(self.states):
            rows = int((index - self.at) / COLUMNS)  # never past it: the last row may be short
            across = out.walk(index - self.at - rows * COLUMNS, LEFT, RIGHT)
            box = (
                _corner(index) + (CELL_WIDTH, CELL_HEIGHT)
                if index // PAGE == self.at // PAGE
                else None
            )
            cell = out.target(
                say("name", number=index + 1), box, *out.walk(rows, UP, DOWN) + across, A
            )
            cell.detail, cell.lit = states[state], index == self.at
        out.words(self._theme(self.at) if self.states else "")

    def press(self, button: int) -> None:
        count, before = len(self.states), self.at
        if button == B or not count:
            self.parts.store.came_to_rest()  # once for the whole run of puzzles
            self.go(to(routes.TITLE))
        elif button in (A, START):
            self.go(to(routes.PUZZLE, before, False))
        elif button in (LEFT, RIGHT, UP, DOWN):
            self._damaged = False
            step = COLUMNS if button in (UP, DOWN) else 1
            self.at = (before + (step if button in (RIGHT, DOWN) else -step)) % count
            self.parts.sound.play(sound.CURSOR)
            if self.at // PAGE != before // PAGE:
                self.draw()
            else:
                self._draw_cell(before, FELT)
                self._show_cursor()

    def _show_cursor(self) -> None:
        self._draw_cell(self.at, PAPER)
        self.canvas.footer(self.say("keys", number=self.at + 1))
        theme = self._theme(self.at)
        if theme or not self._key_shown:
            self._draw_foot(theme)

    def _theme(self, index: int) -> str:
        """It would give the answer away, so only a solved puzzle shows its theme."""
        if self.states[index] < SOLVED:
            return ""
        return theme_words(self.say, puzzle_line(self.parts.puzzle_index[index]))

    def _draw_foot(self, theme: str) -> None:
        canvas = self.canvas
        canvas.box(0, 106, 160, 10, FELT)
        self._key_shown = not theme
        if theme:
            canvas.text(theme, 80, 107, GOLD, CENTRED)
            return
        for x, state, key in _KEY:
            canvas.box(x, 108, 7, 5, _INKS[state])
            canvas.text(self.say(key), x + 10, 107, MUTED)

    def _draw_cell(self, index: int, edge: int = -1) -> None:
        box, state = self.canvas.box, self.states[index]
        x, y = _corner(index)
        if edge >= 0:
            box(x, y, CELL_WIDTH, CELL_HEIGHT, edge)
        # The sizes differ too, for eyes that cannot tell the two colours apart.
        if state == SOLVED:
            box(x + 1, y + 1, CELL_WIDTH - 2, CELL_HEIGHT - 2, SHADE)
            box(x + 3, y + 3, CELL_WIDTH - 6, CELL_HEIGHT - 6, MINT)
        else:
            box(x + 1, y + 1, CELL_WIDTH - 2, CELL_HEIGHT - 2, _INKS[state])


def _corner(index: int) -> "tuple[int, int]":
    return GRID_X + index % COLUMNS * CELL_WIDTH, GRID_Y + index % PAGE // COLUMNS * CELL_HEIGHT


SCREEN = Puzzles

"""The puzzles, a chapter at a time: which are solved, and which at the first try."""

from engine.art import FELT, GOLD, MINT, MUTED, NAVY, PANEL, PAPER, PINK, RED, SHADE, SKY
from engine.device import sound
from engine.device.controls import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B
from engine.play.puzzlefile import index_puzzles, puzzle_line, theme_words
from engine.save import puzzles
from engine.save.puzzles import FIRST_TRY, SOLVED
from engine.ui import routes
from engine.ui.kit.canvas import CENTRED
from engine.ui.screen import Screen, to

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ui.description import Description
    from engine.ui.parts import Parts

# The file runs from the easiest to the hardest, so a page is a chapter. The last takes any more.
_PAGE = 24
_CHAPTERS = 5
_COLUMNS = 6
_TOP = 15
_GRID_X, _CELL_WIDTH, _CELL_HEIGHT = 57, 17, 22
_TAB_HEIGHT = 18
_GROUNDS = (NAVY, SHADE, MINT, GOLD)  # by state
_INKS = (SKY, PINK, PANEL, PANEL)
_MARKS = ("", "✗", "✓", "★")


class Puzzles(Screen):
    TEXTS = "puzzles"

    def __init__(self, parts: "Parts", at: int, damaged: bool) -> None:
        """The cursor starts at `at`, or if that is -1 on the first that is unsolved."""
        super().__init__(parts)
        self._damaged = damaged  # the one under the cursor would not open
        for _ in index_puzzles(parts.puzzle_index):
            pass
        self.states = puzzles.states_of(parts.save, [each & 0xFFFF for each in parts.puzzle_index])
        self.at = min(at, len(self.states) - 1) if at >= 0 else _first_unsolved(self.states)
        self._chapters = _chapter_of(len(self.states) - 1) + 1

    def draw(self) -> None:
        canvas, say, count = self.canvas, self.say, len(self.states)
        canvas.clear(say("heading", number=_solved(self.states), total=count))
        if not count:
            canvas.text(say("missing"), 80, 50, PINK, CENTRED)
            canvas.footer(self.parts.say("back"))
            return
        canvas.box(_GRID_X - 1, _TOP - 1, 161 - _GRID_X, _CHAPTERS * _TAB_HEIGHT, PANEL)
        for chapter in range(self._chapters):
            self._draw_tab(chapter)
        self._draw_page()
        self._show_cursor()
        if self._damaged:
            self.parts.sound.play(sound.REFUSAL)
            canvas.footer(say("damaged"), PINK)

    def describe(self, out: "Description") -> None:
        say = self.say
        out.words(self._theme(self.at) if self.states else say("missing"))
        for chapter in range(self._chapters):
            box = 0, _TOP + _TAB_HEIGHT * chapter, _GRID_X, _TAB_HEIGHT
            steps = (chapter - _chapter_of(self.at)) % self._chapters
            tab = out.target(say("chapter_" + str(chapter)), box, *(SELECT,) * steps)
            solved, total = self._progress(chapter)
            tab.detail = say("heading", number=solved, total=total)
        states = out.say("untried"), out.say("tried"), say("solved"), out.say("first_try")
        for index, state in enumerate(self.states):
            rows = int((index - self.at) / _COLUMNS)  # never past it: the last row may be short
            across = out.walk(index - self.at - rows * _COLUMNS, LEFT, RIGHT)
            shown = index // _PAGE == self.at // _PAGE
            box = _corner(index) + (_CELL_WIDTH, _CELL_HEIGHT)
            presses = out.walk(rows, UP, DOWN) + across + (A,)
            cell = out.target(say("name", number=index + 1), box if shown else None, *presses)
            cell.detail, cell.lit = states[state], index == self.at

    def press(self, button: int) -> None:
        count = len(self.states)
        if button == B or not count:
            self.parts.store.came_to_rest()  # once for the whole run of puzzles
            self.go(to(routes.QUICK, "puzzles"))
        elif button in (A, START):
            self.go(to(routes.PUZZLE, self.at, False))
        elif button == SELECT:
            self._move_to((_chapter_of(self.at) + 1) % self._chapters * _PAGE)
        else:
            step = _COLUMNS if button in (UP, DOWN) else 1
            self._move_to((self.at + (step if button in (RIGHT, DOWN) else -step)) % count)

    def _move_to(self, index: int) -> None:
        before, self.at, self._damaged = self.at, index, False
        self.parts.sound.play(sound.CURSOR)
        if index // _PAGE != before // _PAGE:
            closed = _chapter_of(before)
            self.canvas.box(0, _TOP + _TAB_HEIGHT * closed - 1, _GRID_X - 1, _TAB_HEIGHT, FELT)
            self._draw_tab(closed)
            self._draw_tab(_chapter_of(index))
            self._draw_page()
        else:
            self._draw_cell(before)
            self._draw_cell(index)
        self._show_cursor()

    def _show_cursor(self) -> None:
        canvas, theme = self.canvas, self._theme(self.at)
        canvas.footer(self.say("keys", number=self.at + 1))
        canvas.box(0, 107, 160, 9, FELT)
        canvas.text(theme or self.say("turn"), 80, 107, GOLD if theme else MUTED, CENTRED)

    def _theme(self, index: int) -> str:
        """Only a solved puzzle shows its theme, which would give the answer away."""
        if self.states[index] < SOLVED:
            return ""
        return theme_words(self.say, puzzle_line(self.parts.puzzle_index[index]))

    def _progress(self, chapter: int) -> "tuple[int, int]":
        """How many of its puzzles are solved, and how many it has."""
        end = _PAGE * (chapter + 1) if chapter < _CHAPTERS - 1 else len(self.states)
        states = self.states[_PAGE * chapter : end]
        return _solved(states), len(states)

    def _draw_tab(self, chapter: int) -> None:
        canvas, y = self.canvas, _TOP + _TAB_HEIGHT * chapter
        solved, total = self._progress(chapter)
        is_open = chapter == _chapter_of(self.at)
        if is_open:
            canvas.box(0, y - 1, _GRID_X, _TAB_HEIGHT, PANEL)
        canvas.text(self.say("chapter_" + str(chapter)), 2, y + 2, GOLD if is_open else PAPER)
        canvas.box(2, y + 12, 51, 2, SHADE)
        canvas.box(2, y + 12, 51 * solved // total, 2, MINT)

    def _draw_page(self) -> None:
        # One change for the whole grid is quicker to note and to send than one for each cell.
        self.canvas.changed(_GRID_X, _TOP, 160, _TOP + _CHAPTERS * _TAB_HEIGHT)
        first = self.at - self.at % _PAGE
        for index in range(first, first + _PAGE):
            if index < len(self.states):
                self._draw_cell(index)
            else:
                self.canvas.box(*_corner(index), _CELL_WIDTH, _CELL_HEIGHT, PANEL)

    def _draw_cell(self, index: int) -> None:
        canvas, state = self.canvas, self.states[index]
        x, y = _corner(index)
        ground, ink = (PAPER, RED) if index == self.at else (_GROUNDS[state], _INKS[state])
        canvas.plate(x + 1, y + 1, _CELL_WIDTH - 2, _CELL_HEIGHT - 2, ground)
        canvas.text(str(index + 1), x + 8, y + (3 if state else 7), ink, CENTRED)
        if state:
            canvas.text(_MARKS[state], x + 8, y + 13, ink, CENTRED)


def _solved(states: bytes) -> int:
    return states.count(bytes((SOLVED,))) + states.count(bytes((FIRST_TRY,)))


def _first_unsolved(states: bytes) -> int:
    for index, state in enumerate(states):
        if state < SOLVED:
            return index
    return 0


def _chapter_of(index: int) -> int:
    return min(index // _PAGE, _CHAPTERS - 1)


def _corner(index: int) -> "tuple[int, int]":
    row, column = divmod(index % _PAGE, _COLUMNS)
    return _GRID_X + column * _CELL_WIDTH, _TOP + row * _CELL_HEIGHT


SCREEN = Puzzles

"""Turns a click or a tap on the screen into presses of the buttons, for the window and the page.

No board has a pointer. So the game holds nothing for it: it
reads the open screen, watches the canvas for words such as "Ⓑ Back", and stands in for the buttons.
"""

from engine.art import PAPER, TEXT
from engine.device import sound
from engine.device.controls import DOWN, LEFT, NO_PRESS, RIGHT, SELECT, START, UP, A, B
from engine.rules.cards import NO_CARD
from engine.ui import routes
from engine.ui.kit.canvas import FROM_LEFT
from engine.ui.kit.cardface import HEIGHT, WIDTH
from engine.ui.table.flow import WATCHING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from engine.art import Font
    from engine.game import Game
    from engine.ui.kit.canvas import Canvas
    from engine.ui.screen import Screen

    # What a click comes to: a press for each step of the game, or NO_PRESS to wait.
    Presses = Iterator[int]

_MARKS = {
    "Ⓐ": A,
    "Ⓑ": B,
    "◀": LEFT,
    "▶": RIGHT,
    "▲": UP,
    "▼": DOWN,
    "SELECT": SELECT,
    "START": START,
}
_FOOTER_Y = 107
_MESSAGE_Y = 68
_COLUMNS = 12  # of the puzzles' grid
_REACH = 8  # a finger is wider than an arrow
_DOUBLE_CLICK = 400  # its second half must not close what its first half opened
_LONG_AGO = -10000

# Screens that a click on no target moves on, and the button that does so.
_ANYWHERE = {
    routes.ABOUT: B,
    routes.DECLARE: B,
    routes.LAST_TRICK: B,
    routes.NOTE: A,
    routes.RULES: A,
    routes.TRACKER: B,
}


class _Labels:
    """Where the canvas shows a button's mark and the words after it."""

    def __init__(self, canvas: "Canvas") -> None:
        self._shown: "list[tuple[int, int, int, int]]" = []  # left, right, top and the button
        watched: "Any" = canvas
        self._text, self._box, self._clear = watched.text, watched.box, watched.clear
        watched.text, watched.box, watched.clear = self._on_text, self._on_box, self._on_clear

    def button_at(self, x: int, y: int) -> int:
        nearest, found = _REACH + 1, NO_PRESS
        for left, right, top, button in self._shown:
            away = max(left - x, x - right + 1, 0)
            if top - 2 <= y < top + 10 and away < nearest:
                nearest, found = away, button
        return found

    def _on_clear(self, *arguments: object, **options: object) -> None:
        self._shown = []
        self._clear(*arguments, **options)

    def _on_box(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        self._shown = [
            label
            for label in self._shown
            if not (x <= label[0] + 2 < x + width and y <= label[2] + 3 < y + height)
        ]
        self._box(x, y, width, height, colour)

    def _on_text(
        self,
        text: str,
        x: int,
        y: int,
        ink: int = PAPER,
        align: int = FROM_LEFT,
        font: "Font" = TEXT,
    ) -> int:
        # Elsewhere a mark is part of a sentence or of a picture, and does not offer an action.
        offers = y >= _FOOTER_Y or y == _MESSAGE_Y or (text[:1] in "ⒶⒷ◀" and "|" not in text)
        if offers and font is TEXT:
            for row, line in enumerate(text.split("|")):
                self._note(line, max(0, x - (_width(line) - 1) * align // 2), y + 10 * row)
        width: int = self._text(text, x, y, ink, align, font)
        return width

    def _note(self, line: str, x: int, y: int) -> None:
        marks = sorted((line.find(mark), button) for mark, button in _MARKS.items() if mark in line)
        for index, (start, button) in enumerate(marks):
            end = marks[index + 1][0] if index + 1 < len(marks) else len(line)
            if button == LEFT:  # in "◀ Normal ▶", the word is neither arrow's
                end = start + 1
            left, right = x + _width(line[:start]), x + _width(line[:end].rstrip())
            self._shown.append((left, right, y, button))


def _width(text: str) -> int:
    return sum(TEXT.advances[cell] for cell in TEXT.cells(text))


class Pointer:
    def __init__(self, game: "Game") -> None:
        self._game = game
        self._labels = _Labels(game.parts.canvas)
        self._missed_drawing = bool(game.navigator.screens)
        self._clicks: "list[tuple[Screen, int, int, bool]]" = []
        self._screen: "Screen | None" = None  # the one that the presses are for
        self._presses: "Presses" = iter(())
        self._tapped = NO_CARD
        controls: "Any" = game.controls
        self._poll_buttons: "Callable[[int], int]" = controls.poll
        controls.poll = self._poll

    def click(self, x: int, y: int, touch: bool = False) -> None:
        """A click on a pixel of the screen, or a tap. The game's next steps carry it out."""
        screens = self._game.navigator.screens
        if screens:
            self._clicks.append((screens[-1], x, y, touch))

    def is_target(self, x: int, y: int) -> bool:
        """Whether this pixel is part of a card, a row or a label that takes a click."""
        screens = self._game.navigator.screens
        return bool(screens) and self._aim(screens[-1], x, y, False) is not None

    def _poll(self, now: int) -> int:
        screen = self._game.navigator.screen
        if self._missed_drawing:
            self._missed_drawing = False
            screen.redraw()
            return NO_PRESS
        button = self._poll_buttons(now)
        if button != NO_PRESS or screen is not self._screen:  # what was under way is out of date
            self._screen, self._presses, self._tapped = screen, iter(()), NO_CARD
        if button == NO_PRESS:
            button = _next(self._presses)
        while button == NO_PRESS and self._clicks:
            clicked, x, y, touch = self._clicks.pop(0)
            if clicked is screen:
                self._presses = self._aim(screen, x, y, touch) or _move_on(screen)
                button = _next(self._presses)
        return button

    def _aim(self, screen: "Any", x: int, y: int, touch: bool) -> "Presses | None":
        """What a click on a target comes to. Nothing happens until the presses are asked for."""
        if hasattr(screen, "menu"):
            left, top, width, pitch = (
                screen.menu.x,
                screen.menu.y,
                screen.menu.width,
                screen.menu.pitch,
            )
            row = (y - top + max(0, pitch - 11) // 2) // pitch
            if left <= x < left + width and 0 <= row < len(screen.menu.labels):
                return _choose_row(screen, row)
        if hasattr(screen, "flow"):
            for sprite in screen.parts.scene.hand:
                grid = sprite.grid
                # The same box whether it is raised or sunk, or a second tap at its foot would miss.
                if not grid.hidden and -1 <= x - grid.x <= WIDTH and 77 <= y < 83 + HEIGHT:
                    return self._choose_card(screen, sprite.card, touch)
        if screen.route == routes.NUMBER and 15 <= x < 145 and 24 <= y < 76:
            return _turn_digit(screen, min(5, max(0, x - (22 if x >= 80 else 18)) // 20), y)
        if screen.route == routes.PUZZLES and 2 <= x < 158 and 14 <= y < 104:
            page = screen.at - screen.at % 120
            index = page + (y - 14) // 9 * _COLUMNS + (x - 2) // 13
            return _choose_puzzle(screen, index) if index < len(screen.states) else None
        if screen.route == routes.REVIEW and 100 <= x < 158 and 14 <= y < 81:
            return _turn_to_trick(screen, max(0, x - 103) // 2)
        button = self._labels.button_at(x, y)
        return None if button == NO_PRESS else _press(screen, button)

    def _choose_card(self, table: "Any", card: int, touch: bool) -> "Presses":
        """A card that is clicked before the player's turn is only raised, when the turn comes."""
        clicked_at = len(table.deal.moves) if table.flow.cursor != NO_CARD else -1
        if table.flow.state == WATCHING or table.flow.cursor == NO_CARD:
            yield from _press(table, A)  # which hurries the table, or ends a deal with no points
            while table.flow.state == WATCHING:
                yield NO_PRESS
        if table.flow.cursor == NO_CARD:
            return
        plays = clicked_at == len(table.deal.moves) and (not touch or card == self._tapped)
        legal = table.deal.legal_moves()
        if card not in legal:
            table.parts.sound.play(sound.REFUSAL)
            return
        steps = legal.index(card) - legal.index(table.flow.cursor)
        yield from _walk(table, steps, LEFT, RIGHT)
        self._tapped = NO_CARD if plays else card
        if plays:
            yield from _press(table, A)
        elif not steps:
            table.parts.sound.play(sound.CURSOR)


def _next(presses: "Presses") -> int:
    for button in presses:
        return button
    return NO_PRESS


def _walk(screen: "Screen", steps: int, back: int, forward: int) -> "Presses":
    """Move a cursor. Only the last press goes through the loop, so the way takes one frame."""
    button = forward if steps > 0 else back
    for _ in range(abs(steps) - 1):
        screen.press(button)
    if steps:
        yield button


def _press(screen: "Any", button: int) -> "Presses":
    """A press that was aimed is no stray one, so the screen's guards against those are lifted."""
    screen.shown_at = _LONG_AGO
    if hasattr(screen, "flow"):
        screen._ready_at = screen._stray_until = 0
    yield button


def _move_on(screen: "Any") -> "Presses":
    """A click on no target. It may be left over from the screen before, so the guards stay."""
    button = _ANYWHERE.get(screen.route, NO_PRESS)
    if hasattr(screen, "flow") and screen.flow.state == WATCHING:
        yield A  # which hurries the table
    elif button == A or not screen.just_shown(_DOUBLE_CLICK):
        yield button


def _choose_row(screen: "Any", row: int) -> "Presses":
    yield from _walk(screen, row - screen.menu.at, UP, DOWN)
    yield from _press(screen, A)


def _choose_puzzle(screen: "Any", index: int) -> "Presses":
    rows = int((index - screen.at) / _COLUMNS)  # never past it: the last row may be short
    yield from _walk(screen, rows, UP, DOWN)
    yield from _walk(screen, index - screen.at, LEFT, RIGHT)
    yield from _press(screen, A)


def _turn_to_trick(screen: "Any", trick: int) -> "Presses":
    """In one press, from the trick after it: a walk would draw and judge each on the way."""
    session = screen.session
    session.trick_in_view = min(trick + 1, len(session.deal.moves) // 2)
    yield LEFT


def _turn_digit(screen: "Any", index: int, y: int) -> "Presses":
    """A digit is first lit. Then its upper part turns it up, and the arrow below turns it down."""
    steps = index - screen.at
    yield from _walk(screen, steps, LEFT, RIGHT)
    if not steps:
        yield DOWN if y >= 58 else UP

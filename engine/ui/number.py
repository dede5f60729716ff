"""Takes a match's number, a digit at a time."""

from engine import sound
from engine.art import BLACK, CARDS, EDGE, FELT, GOLD, PAPER
from engine.controls import DOWN, LEFT, RIGHT, START, UP, A, B
from engine.ui.canvas import CENTRED
from engine.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.game import Game


class Number(Screen):
    TEXTS = "number"

    def __init__(self, game: "Game", seed: int, entered: "Callable[[int], None]") -> None:
        super().__init__(game)
        self._digits = [int(digit) for digit in f"{seed:06d}"]
        self._at = 0
        self._entered = entered

    def draw(self) -> None:
        self.page.clear(self.say("heading"))
        self.page.text(self.say("purpose"), 80, 86, PAPER, CENTRED)
        self.page.footer(self.say("keys"))
        for index in range(6):
            self._draw_digit(index)

    def press(self, button: int) -> None:
        before = self._at
        if button in (A, START):
            self._entered(int("".join([str(digit) for digit in self._digits])))
        if button in (A, START, B):
            self.game.back()
        elif button in (LEFT, RIGHT, UP, DOWN):
            if button in (LEFT, RIGHT):
                self._at = (before + (1 if button == RIGHT else -1)) % 6
                self._draw_digit(before)
            else:
                self._digits[before] = (self._digits[before] + (1 if button == UP else -1)) % 10
            self._draw_digit(self._at)
            self.game.sound(sound.CURSOR)

    def _draw_digit(self, index: int) -> None:
        page, lit = self.page, index == self._at
        x = 19 + 20 * index + (4 if index > 2 else 0)
        page.box(x, 26, 18, 48, FELT)
        page.framed(x, 38, 18, 24, EDGE, GOLD if lit else PAPER)
        page.text(str(self._digits[index]), x + 9, 46, BLACK, CENTRED, CARDS)
        if lit:
            page.text("▲", x + 9, 29, GOLD, CENTRED)
            page.text("▼", x + 9, 63, GOLD, CENTRED)

"""Takes a match's number, a digit at a time, and answers with it."""

from engine.art import BLACK, CARDS, EDGE, FELT, GOLD, PAPER
from engine.device import sound
from engine.device.controls import DOWN, LEFT, RIGHT, START, UP, A, B
from engine.ui.kit.canvas import CENTRED
from engine.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ui.description import Description
    from engine.ui.parts import Parts


class Number(Screen):
    TEXTS = "number"

    def __init__(self, parts: "Parts", seed: int) -> None:
        super().__init__(parts)
        self._digits = [int(digit) for digit in f"{seed:06d}"]
        self.at = 0

    def draw(self) -> None:
        self.canvas.clear(self.say("heading"))
        self.canvas.text(self.say("purpose"), 80, 86, PAPER, CENTRED)
        self.canvas.footer(self.say("keys"))
        for index in range(6):
            self._draw_digit(index)

    def describe(self, out: "Description") -> None:
        out.words(self.say("purpose"), out.say("number", digits=" ".join(map(str, self._digits))))
        for index, digit in enumerate(self._digits):
            label, x = out.say("digit", number=index + 1) + "\t" + str(digit), _left_of(index) - 1
            if index != self.at:
                out.target(label, (x, 24, 20, 52), *out.walk(index - self.at, LEFT, RIGHT))
                continue
            lit = out.target(label, (x, 24, 20, 38), UP)
            lit.detail, lit.lit = out.say("digit_up"), True
            out.target(out.say("digit_down"), (x, 62, 20, 14), DOWN)

    def press(self, button: int) -> None:
        before = self.at
        if button in (A, START):
            self.close(int("".join([str(digit) for digit in self._digits])))
        elif button == B:
            self.close()
        elif button in (LEFT, RIGHT, UP, DOWN):
            if button in (LEFT, RIGHT):
                self.at = (before + (1 if button == RIGHT else -1)) % 6
                self._draw_digit(before)
            else:
                self._digits[before] = (self._digits[before] + (1 if button == UP else -1)) % 10
            self._draw_digit(self.at)
            self.parts.sound.play(sound.CURSOR)

    def _draw_digit(self, index: int) -> None:
        canvas, lit = self.canvas, index == self.at
        x = _left_of(index)
        canvas.box(x, 26, 18, 48, FELT)
        canvas.framed(x, 38, 18, 24, EDGE, GOLD if lit else PAPER)
        canvas.text(str(self._digits[index]), x + 9, 46, BLACK, CENTRED, CARDS)
        if lit:
            canvas.text("▲", x + 9, 29, GOLD, CENTRED)
            canvas.text("▼", x + 9, 63, GOLD, CENTRED)


def _left_of(digit: int) -> int:
    return 19 + 20 * digit + (4 if digit > 2 else 0)


SCREEN = Number

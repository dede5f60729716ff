"""The games for two spare minutes."""

from engine.art import FELT, PAPER
from engine.device.controls import START, A, B
from engine.play.puzzlefile import index_puzzles
from engine.rules.cards import ACE, HEARTS, card_at
from engine.ui import routes
from engine.ui.kit.canvas import CENTRED
from engine.ui.kit.cardface import draw_card
from engine.ui.kit.menu import Menu
from engine.ui.screen import Screen, to

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ui.description import Description
    from engine.ui.parts import Parts

_KEYS = ("one_deal", "puzzles")


class Quick(Screen):
    TEXTS = "quick"

    def __init__(self, parts: "Parts") -> None:
        super().__init__(parts)
        self.menu = Menu(parts, 30, 60, 100, 14)
        self.start(index_puzzles(parts.puzzle_index))  # while the player reads

    def draw(self) -> None:
        canvas = self.canvas
        canvas.clear(self.say("heading"))
        draw_card(canvas, 55, 20, card_at(HEARTS, 8))
        draw_card(canvas, 81, 18, ACE)
        self.menu.draw([self.say(key) for key in _KEYS])
        canvas.footer(self.parts.say("choose"))
        self._explain()

    def describe(self, out: "Description") -> None:
        for row, key in zip(out.menu(self.menu), _KEYS):
            row.detail = self.say("about_" + key)

    def press(self, button: int) -> None:
        if self.menu.press(button):
            self._explain()
        elif button == B:
            self.close()
        elif button in (A, START) and self.menu.at:
            self.go(to(routes.PUZZLES, -1, False))
        elif button in (A, START):
            self.push(to(routes.SETUP, True))

    def _explain(self) -> None:
        self.canvas.box(0, 93, 160, 20, FELT)
        self.canvas.text(self.say("about_" + _KEYS[self.menu.at]), 80, 93, PAPER, CENTRED)


SCREEN = Quick

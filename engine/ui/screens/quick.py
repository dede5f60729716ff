"""The games for two spare minutes."""

from engine.art import FELT, PAPER
from engine.device.controls import START, A, B
from engine.play.puzzlefile import index_puzzles
from engine.rules.cards import ACE, HEARTS, card_at
from engine.save import mistakes
from engine.ui import routes
from engine.ui.kit.canvas import CENTRED
from engine.ui.kit.cardface import draw_card
from engine.ui.kit.menu import Menu
from engine.ui.screen import Screen, to

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ui.description import Description
    from engine.ui.parts import Parts

_KEYS = ("one_deal", "puzzles", "mistakes")


class Quick(Screen):
    TEXTS = "quick"

    def __init__(self, parts: "Parts") -> None:
        super().__init__(parts)
        self.menu = Menu(parts, 30, 56, 100, 12)
        self.start(index_puzzles(parts.puzzle_index))  # while the player reads

    def draw(self) -> None:
        canvas = self.canvas
        canvas.clear(self.say("heading"))
        draw_card(canvas, 55, 18, card_at(HEARTS, 8))
        draw_card(canvas, 81, 16, ACE)
        self.menu.draw([self.say(key) for key in _KEYS])
        canvas.footer(self.parts.say("choose"))
        self._explain()

    def describe(self, out: "Description") -> None:
        for row, key in zip(out.menu(self.menu), _KEYS):
            row.detail = self._about(key)

    def press(self, button: int) -> None:
        if self.menu.press(button):
            self._explain()
        elif button == B:
            self.close()
        elif button in (A, START):
            key = _KEYS[self.menu.at]
            if key == "one_deal":
                self.push(to(routes.SETUP, True))
            else:
                self.go(to(routes.PUZZLES, -1, False) if key == "puzzles" else to(routes.MISTAKES))

    def _about(self, key: str) -> str:
        return self.say("about_" + key, number=len(mistakes.due(self.parts.save)))

    def _explain(self) -> None:
        self.canvas.box(0, 95, 160, 20, FELT)
        self.canvas.text(self._about(_KEYS[self.menu.at]), 80, 95, PAPER, CENTRED)


SCREEN = Quick

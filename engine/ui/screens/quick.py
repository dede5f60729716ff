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

# Each row's key in [quick], and where it leads.
_ROWS = (
    ("one_deal", to(routes.SETUP, True)),
    ("puzzles", to(routes.PUZZLES, -1, False)),
    ("mistakes", to(routes.MISTAKES)),
)


class Quick(Screen):
    TEXTS = "quick"

    def __init__(self, parts: "Parts", back_from: str) -> None:
        """Open over the title, or alone if the player comes back from one of the rows."""
        super().__init__(parts)
        self._is_alone = bool(back_from)
        rows = min(len(_ROWS), 6)
        self.menu = Menu(parts, 30, 92 - 12 * rows, 100, 12, rows)
        self.menu.at = [key for key, _ in _ROWS].index(back_from) if back_from else 0
        self.start(index_puzzles(parts.puzzle_index))  # while the player reads

    def draw(self) -> None:
        canvas = self.canvas
        canvas.clear(self.say("heading"))
        if len(_ROWS) <= 3:  # more rows take the cards' room
            draw_card(canvas, 55, 18, card_at(HEARTS, 8))
            draw_card(canvas, 81, 16, ACE)
        self.menu.draw([self.say(key) for key, _ in _ROWS])
        canvas.footer(self.parts.say("choose"))
        self._explain()

    def describe(self, out: "Description") -> None:
        for row, (key, _) in zip(out.menu(self.menu), _ROWS):
            row.detail = self._about(key)

    def press(self, button: int) -> None:
        if self.menu.press(button):
            self._explain()
        elif button == B and self._is_alone:
            self.go(to(routes.TITLE))
        elif button == B:
            self.close()
        elif button in (A, START):
            key, destination = _ROWS[self.menu.at]
            if key == "one_deal":
                self.push(destination)
            else:
                self.go(destination)

    def _about(self, key: str) -> str:
        return self.say("about_" + key, number=len(mistakes.due(self.parts.save)))

    def _explain(self) -> None:
        self.canvas.box(0, 95, 160, 20, FELT)
        self.canvas.text(self._about(_ROWS[self.menu.at][0]), 80, 95, PAPER, CENTRED)


SCREEN = Quick

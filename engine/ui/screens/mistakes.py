"""My mistakes: the next one that is due is set on the real table. With none, this says why."""

from engine.art import PAPER
from engine.device.controls import START, A, B
from engine.play.mistake import Mistake
from engine.rules.deal import IllegalMoveError
from engine.save import mistakes
from engine.ui import routes
from engine.ui.kit.canvas import CENTRED
from engine.ui.screen import Screen, to
from engine.ui.starting import open_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ui.description import Description
    from engine.ui.parts import Parts


class NoneDue(Screen):
    TEXTS = "mistakes"

    def draw(self) -> None:
        self.canvas.clear(self.say("heading"))
        self.canvas.text(self._why(), 80, 44, PAPER, CENTRED)
        self.canvas.footer(self.parts.say("back"))

    def describe(self, out: "Description") -> None:
        out.words(self._why())

    def press(self, button: int) -> None:
        if button in (A, B, START):
            self.go(to(routes.QUICK, "mistakes"))

    def _why(self) -> str:
        waiting = len(mistakes.kept(self.parts.save))
        return self.say("waiting" if waiting else "none", number=waiting)


def open_mistake(parts: "Parts") -> Screen:
    for entry in mistakes.due(parts.save):
        try:
            mistake = Mistake(entry, parts.save)
            return open_table(parts, mistake, to(routes.VERDICT, mistake))
        except IllegalMoveError:
            mistakes.dropped(parts.save, entry)
    parts.store.came_to_rest()
    return NoneDue(parts)


SCREEN = open_mistake

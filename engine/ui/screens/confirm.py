"""Asks before something is lost. It opens on the answer that loses nothing.

It answers YES, NO, or NO_ANSWER for B.
"""

from engine.art import PAPER
from engine.device.controls import A, B
from engine.ui.kit.canvas import CENTRED
from engine.ui.kit.menu import Menu
from engine.ui.screen import NO_ANSWER, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ui.description import Description
    from engine.ui.parts import Parts


class Confirm(Screen):
    TEXTS = "confirm"

    def __init__(self, parts: "Parts", question: str) -> None:
        super().__init__(parts)
        self._question = question
        self.menu = Menu(parts, 10, 76, 140, 14)

    def draw(self) -> None:
        canvas, say, question = self.canvas, self.say, self._question
        canvas.clear(say("continue" if question == "which" else "heading"))
        canvas.text(say(question), 80, 30, PAPER, CENTRED)
        self.menu.draw([say(question + "_no"), say(question + "_yes")])
        canvas.footer(self.parts.say("choose"))

    def describe(self, out: "Description") -> None:
        out.words(self.say(self._question))
        yes = out.menu(self.menu)[-1]
        yes.once, yes.leads_out = True, self._question == "lesson"

    def press(self, button: int) -> None:
        if not self.menu.press(button) and button in (A, B):
            self.close(self.menu.at if button == A else NO_ANSWER)


SCREEN = Confirm

"""The deals of a record that a link has opened. B in the review comes here, to choose another."""

from engine.device.controls import START, A, B
from engine.ui.kit.canvas import signed
from engine.ui.kit.menu import Menu
from engine.ui.routes import REVIEW, TITLE
from engine.ui.screen import Screen, to
from extras.duels import routes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.play.session import Session
    from engine.ui.description import Description
    from engine.ui.parts import Parts
    from engine.ui.routes import Destination


def review(sessions: "list[Session]", at: int) -> "Destination":
    home = to(routes.DEALS, sessions, at) if len(sessions) > 1 else to(TITLE)
    return to(REVIEW, sessions[at], home)


class Deals(Screen):
    TEXTS = "history"

    def __init__(self, parts: "Parts", sessions: "list[Session]", at: int) -> None:
        super().__init__(parts)
        self.menu = Menu(parts, 3, 14, 154, 10)
        self._sessions = sessions
        self.menu.at = at

    def draw(self) -> None:
        say = self.parts.say
        labels = [
            say("deal", number=index + 1) + "\t" + " / ".join(map(signed, session.deal.points))
            for index, session in enumerate(self._sessions)
        ]
        seed = self._sessions[0].terms.seed
        self.canvas.clear(self.parts.texts("setup")("number") + f" {seed:06d}")
        self.menu.draw(labels)
        self.canvas.footer(self.say("keys"))

    def describe(self, out: "Description") -> None:
        out.menu(self.menu)
        out.about = self._sessions[self.menu.at]

    def press(self, button: int) -> None:
        if self.menu.press(button):
            return
        if button == A:
            self.go(review(self._sessions, self.menu.at))
        elif button in (B, START):
            self.go(to(TITLE))


SCREEN = Deals

"""The end of a deal that counts for nothing, compared with any earlier try at its cards."""

from engine.art import PAPER
from engine.device.controls import DOWN, START, A
from engine.ui import routes
from engine.ui.kit.canvas import CENTRED, points_ink, signed
from engine.ui.screen import Screen, to
from engine.ui.screens.takings import Takings, describe_takings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.play.session import Session
    from engine.ui.description import Description
    from engine.ui.parts import Parts
    from engine.ui.routes import Destination


class Comparison(Screen):
    TEXTS = "sheet"

    def __init__(self, parts: "Parts", session: "Session", home: "Destination") -> None:
        super().__init__(parts)
        self.session = session
        self._home = home
        if not session.is_over():  # it was left
            self.go(home)

    def draw(self) -> None:
        canvas, say, session = self.canvas, self.say, self.session
        canvas.clear(session.heading(self.parts.texts))
        if session.before is not None:
            gain = session.deal.points[0] - session.before
            canvas.text(say("before", points=signed(session.before)), 80, 97, PAPER, CENTRED)
            canvas.text(self._difference(gain), 80, 107, points_ink(gain), CENTRED)
        canvas.footer(say("return"))
        takings = Takings(self, session)
        takings.draw()
        self.start(takings.judge(3 if session.before is None else 1))
        self.tick()

    def describe(self, out: "Description") -> None:
        out.about = self.session
        describe_takings(out, self, self.session)
        before = self.session.before
        if before is not None:
            out.words(self.say("before", points=signed(before)))
            out.words(self._difference(self.session.deal.points[0] - before))
        out.way_out = A

    def press(self, button: int) -> None:
        session = self.session
        if button == DOWN:
            self.go(to(routes.REVIEW, session, self._home))
        elif button == START:
            self.push(to(routes.PAUSE, session, self._home))
        elif button == A and not self.just_shown(400):
            self.go(self._home)

    def _difference(self, gain: int) -> str:
        return self.say("better" if gain > 0 else "worse" if gain else "same", number=abs(gain))


SCREEN = Comparison

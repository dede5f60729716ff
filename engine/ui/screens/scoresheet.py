"""The score sheet after a deal: who took which scoring cards, and how the race stands."""

from engine.device.controls import DOWN, START, A
from engine.ui import routes
from engine.ui.kit.wording import player_names
from engine.ui.screen import Screen, to
from engine.ui.screens.takings import describe_takings, show_takings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.play.match import MatchSession
    from engine.ui.description import Description
    from engine.ui.parts import Parts


class ScoreSheet(Screen):
    TEXTS = "sheet"

    def __init__(self, parts: "Parts", session: "MatchSession") -> None:
        super().__init__(parts)
        self.session = session

    def draw(self) -> None:
        canvas, say, session = self.canvas, self.say, self.session
        self.parts.lights.race(*session.totals)
        canvas.clear(session.deal_heading(self.parts.texts))
        if session.races:
            for seat, name in enumerate(player_names(self.parts.say, session)):
                canvas.race(105 - 11 * seat, name, session.totals[seat], seat)
        canvas.footer(say("result" if session.match.is_over() else "next"))
        self.start(show_takings(self, session))
        self.tick()

    def describe(self, out: "Description") -> None:
        describe_takings(out, self, self.session)
        out.words(*out.totals(self.session))
        out.way_out = START

    def press(self, button: int) -> None:
        session = self.session
        here = to(routes.SCORE_SHEET, session)
        if button == DOWN:
            self.go(to(routes.REVIEW, session, here))
        elif button == START:
            self.push(to(routes.PAUSE, session, here))
        elif button == A and not self.just_shown(400):
            if session.match.is_over():
                self.go(to(routes.RESULT, session))
            else:
                session.next_deal()
                self.go(to(routes.TABLE, session, here))


SCREEN = ScoreSheet

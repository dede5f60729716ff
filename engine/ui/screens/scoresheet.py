"""The score sheet after a deal. It is counted up once, and any press finishes the count."""

from engine.art import GOLD, PANEL
from engine.device.controls import DOWN, START, A
from engine.ui import routes
from engine.ui.kit import tunes
from engine.ui.kit.canvas import CENTRED
from engine.ui.kit.prizes import draw_medal
from engine.ui.screen import Screen, to
from engine.ui.screens.takings import Takings, describe_takings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.play.match import MatchSession
    from engine.ui.description import Description
    from engine.ui.parts import Parts
    from engine.ui.screen import Job


class ScoreSheet(Screen):
    TEXTS = "sheet"

    def __init__(self, parts: "Parts", session: "MatchSession") -> None:
        super().__init__(parts)
        self.session = session

    def draw(self) -> None:
        canvas, common, session = self.canvas, self.parts.say, self.session
        heading = common(session.DEAL_HEADING, number=session.match.number)
        if session.terms.has_level():
            heading += " · " + common(session.seats[1].name)
        canvas.clear(heading)
        takings = Takings(self, session)  # only the job keeps it, as its font is large
        if session.counted:
            takings.draw()
            self.start(self._conclude(takings))
        else:
            canvas.footer(self.say("skip"))
            self.start(self._count(takings))
        self.tick()

    def describe(self, out: "Description") -> None:
        describe_takings(out, self, self.session)
        out.words(self._medal_news())
        out.way_out = START
        if not self.session.counted:
            out.elsewhere(A, harmless=True)

    def press(self, button: int) -> None:
        session = self.session
        here = to(routes.SCORE_SHEET, session)
        was_counting = not session.counted
        if was_counting:
            self._end_count()
        if button == START:
            self.push(to(routes.PAUSE, session, here))
        elif was_counting:
            self.draw()
        elif button == DOWN:
            self.go(to(routes.REVIEW, session, here))
        elif button == A and not self.just_shown(400):
            if session.match.is_over():
                self.go(to(routes.RESULT, session))
            else:
                session.next_deal()
                self.go(to(routes.TABLE, session, here))

    def _count(self, takings: Takings) -> "Job":
        yield from takings.count()
        self._end_count()
        yield from self._conclude(takings)

    def _end_count(self) -> None:
        parts, session = self.parts, self.session
        session.counted = True
        mine, theirs = session.deal.points
        won = mine > theirs or not session.terms.has_level()
        tune = tunes.DEAL_WON if won else tunes.DEAL_LOST
        parts.sound.play(tunes.MEDAL if self._medal_news() else tune)
        parts.lights.flash(won)

    def _conclude(self, takings: Takings) -> "Job":
        canvas, news = self.canvas, self._medal_news()
        if news:
            canvas.box(0, 0, 160, 12, PANEL)
            left = 86 - canvas.text(news, 86, 2, GOLD, CENTRED) // 2
            draw_medal(canvas, left - 11, 1, self.session.new_medal)
        canvas.footer(self.say("result" if self.session.match.is_over() else "next"))
        yield 0  # the points need not wait for the coach's words
        yield from takings.judge(3)

    def _medal_news(self) -> str:
        """At the end of a game, the result announces it."""
        session = self.session
        return self.say("medal") if session.new_medal and not session.match.is_over() else ""


SCREEN = ScoreSheet

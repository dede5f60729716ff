"""The end of a match or of one deal: who won, any new medal, and what the opponent says to it."""

from engine.ai.skill import earned
from engine.art import BLACK, GOLD, MUTED, PANEL, PAPER, SEAT_INKS
from engine.device.controls import START, A, B
from engine.play.seats import CHARACTERS
from engine.rules.deal import NOBODY
from engine.rules.terms import Terms
from engine.save import history, medals, stats
from engine.ui import routes
from engine.ui.kit import tunes
from engine.ui.kit.canvas import CENTRED, FROM_RIGHT, signed
from engine.ui.kit.faces import CALM, PAINED, PLEASED, draw_face
from engine.ui.kit.menu import Menu
from engine.ui.kit.prizes import CUP, chase, draw_headline, draw_prize
from engine.ui.kit.wording import player_names
from engine.ui.screen import Screen, to
from engine.ui.starting import draw_seed, start_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.play.match import MatchSession
    from engine.ui.description import Description
    from engine.ui.parts import Parts
    from engine.ui.screen import Job

# By the winner.
_HEADLINES = ("won", "lost", "level")
_MOODS = (PAINED, PLEASED, CALM)
_BANDS = (79, 68)  # by seat


class Result(Screen):
    TEXTS = "result"

    def __init__(self, parts: "Parts", session: "MatchSession") -> None:
        super().__init__(parts)
        self._session = session
        self._winner = session.match.winner()
        self.menu = Menu(parts, 25, 93, 110, 11, 3)
        self._rows: "list[tuple[str, Callable[[], None]]]" = []
        own_result = parts.extras and parts.extras.own_result(session)
        if own_result:
            self.go(own_result)
        elif self._winner != NOBODY and session.seats[self._winner].is_person:
            parts.sound.play(tunes.MEDAL if session.new_medal else tunes.MATCH_WON)
            self.start(self._celebrate())
        else:
            parts.sound.play(tunes.MATCH_LOST)

    def draw(self) -> None:
        canvas, session = self.canvas, self._session
        terms = session.terms
        canvas.clear()
        prize = session.new_medal if terms.has_level() else CUP
        if prize:
            draw_prize(canvas, 5, 1, prize)
        middle = 99 if prize else 80
        headline, remark = self._verdict()
        draw_headline(canvas, headline, middle, 4, PAPER if self._winner else GOLD)
        canvas.text(remark, middle, 24, PAPER if prize else MUTED, CENTRED)
        draw_face(canvas, 4, 36, terms.opponent, _MOODS[self._winner])
        canvas.plate(42, 39, 115, 25, PAPER)
        for column in range(4):  # the tail of the bubble
            canvas.box(38 + column, 55 - column, 1, 1 + column, PAPER)
        canvas.text(self._parting(), 99, 43, BLACK, CENTRED)
        for seat, name in enumerate(player_names(self.parts.say, session)):
            y, total = _BANDS[seat], session.totals[seat]
            if session.races:
                canvas.race(y, name, total, seat)
            else:
                canvas.box(0, y, 160, 11, PANEL)
                canvas.text(name, 7, y + 2)
                canvas.text(signed(total), 123, y + 2, SEAT_INKS[seat], FROM_RIGHT)
        self._rows = self._choices()
        self.menu.draw([label for label, _ in self._rows])

    def describe(self, out: "Description") -> None:
        session = self._session
        headline, remark = self._verdict()
        out.heading(headline)
        out.words(remark, *out.totals(session) or out.points(session))
        speaker = self.parts.say(session.seats[1].name) + ": " if session.terms.has_level() else ""
        out.words(speaker + self._parting())
        out.menu(self.menu)

    def press(self, button: int) -> None:
        if self.menu.press(button) or self.just_shown(400):
            return
        if button in (A, START):
            self._rows[self.menu.at][1]()
        elif button == B:
            self._rows[-1][1]()

    def _verdict(self) -> "tuple[str, str]":
        """Who won, and a remark on what the game counted for."""
        parts, say, session, winner = self.parts, self.say, self._session, self._winner
        terms, headline = session.terms, say(_HEADLINES[winner])
        if not terms.has_level():
            if winner == NOBODY:
                return headline, ""
            return parts.say(session.seats[winner].name), say("wins")
        if session.new_medal:
            return headline, say("medal_" + str(session.new_medal))
        streak = 0 if winner else stats.streak(parts.save, terms)
        if session.helped:
            key = "helped"
        elif not terms.is_fair():
            key = "typed"
        else:
            key = "streak" if streak > 1 else session.PLAIN_REMARK
        who = parts.say(session.seats[1].name)
        return headline, say(key, count=streak, number=session.match.number, who=who)

    def _parting(self) -> str:
        session = self._session
        if self._winner == NOBODY or not session.terms.has_level():
            return self.say("well_played")
        return self.say(session.seats[1].name + ("_beaten", "_wins")[self._winner])

    def _choices(self) -> "list[tuple[str, Callable[[], None]]]":
        """Each is a label, and what choosing it does. B chooses the last."""
        parts, say, session = self.parts, self.say, self._session
        level = session.terms.opponent
        rows = [(say(session.AGAIN), lambda: self._play(level))]
        if session.terms.has_level():
            if self._winner == 0 and medals.ending_is_due(parts.save):
                return [(say("ending"), lambda: self.go(to(routes.ENDING)))]
            if earned(history.losses(parts.save), level):
                who = parts.say(CHARACTERS[level + 1])
                rows.append((say("step_up", who=who), lambda: self._play(level + 1)))
        if parts.extras:
            rows += parts.extras.result_rows(session)
        return rows + [(say("title"), lambda: self.go(to(routes.TITLE)))]

    def _play(self, opponent: int) -> None:
        start_game(self, Terms(draw_seed(self.parts), opponent, self._session.terms.single))

    def _celebrate(self) -> "Job":
        for step in range(15):
            chase(self.parts.lights, step)
            yield 80


SCREEN = Result

"""The end of a match or of one deal. It offers the next level once that is earned."""

from engine.ai import LEVELS
from engine.ai.skill import earned
from engine.art import EDGE, GOLD, MUTED, PANEL, PAPER, SEAT_INKS, TEXT, Font
from engine.device import sound
from engine.device.controls import START, A, B
from engine.rules.terms import Terms
from engine.save import history, stats
from engine.ui import routes
from engine.ui.kit.canvas import CENTRED, FROM_RIGHT, Canvas, signed
from engine.ui.kit.faces import draw_face
from engine.ui.kit.menu import Menu
from engine.ui.kit.wording import player_names
from engine.ui.screen import Screen, to
from engine.ui.starting import draw_seed, start_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.play.match import MatchSession
    from engine.ui.description import Description
    from engine.ui.parts import Parts


class Result(Screen):
    TEXTS = "result"

    def __init__(self, parts: "Parts", session: "MatchSession") -> None:
        super().__init__(parts)
        self._session = session
        self.menu = Menu(parts, 25, 94, 110, 11, 3)
        self._cheer = session.seats[session.match.winner()].is_person
        terms = session.terms
        self._streak = stats.streak(parts.save, terms) if terms.has_level() else 0
        self._ready = terms.has_level() and earned(history.losses(parts.save), terms.opponent)
        self._extras = parts.extras.result_rows(session) if parts.extras else []
        own_result = parts.extras and parts.extras.own_result(session)
        if own_result:
            self.go(own_result)
        else:
            parts.sound.play(sound.MATCH_WON if self._cheer else sound.MATCH_LOST)

    def draw(self) -> None:
        canvas, say, common, session = self.canvas, self.say, self.parts.say, self._session
        names, terms = player_names(common, session), session.terms
        headline, remark = session.verdict(self.parts.texts, self._streak)
        canvas.clear()
        if self._cheer:
            self._enlarge("y", 4, GOLD, Font("logo"))
        else:
            draw_face(canvas, 64, 1, terms.opponent)
        ink = PAPER if terms.has_level() else SEAT_INKS[session.match.winner()]
        self._enlarge(headline, 35, ink)
        canvas.text(remark, 80, 56, MUTED, CENTRED)
        for seat in (0, 1):
            y, total = 79 - 11 * seat, session.totals[seat]
            if session.races:
                canvas.race(y, names[seat], total, seat)
            else:
                canvas.box(0, y, 160, 11, PANEL)
                canvas.text(names[seat], 40, y + 2)
                canvas.text(signed(total), 120, y + 2, SEAT_INKS[seat], FROM_RIGHT)
        labels = [say(session.AGAIN)] + [label for label, _ in self._extras] + [say("title")]
        if self._ready:
            labels.insert(1, say("step_up", level=common(LEVELS[terms.opponent + 1])))
        self.menu.draw(labels)

    def describe(self, out: "Description") -> None:
        headline, remark = self._session.verdict(self.parts.texts, self._streak)
        out.heading(headline)
        out.words(remark, *out.totals(self._session) or out.points(self._session))
        out.menu(self.menu)

    def press(self, button: int) -> None:
        menu, terms = self.menu, self._session.terms
        if menu.press(button) or self.just_shown(400):
            return
        extra = menu.at - (2 if self._ready else 1)
        if button in (A, START) and extra < 0:
            start_game(self, Terms(draw_seed(self.parts), terms.opponent + menu.at, terms.single))
        elif button in (A, START) and extra < len(self._extras):
            self._extras[extra][1]()
        elif button in (A, START, B):
            self.go(to(routes.TITLE))

    def _enlarge(self, text: str, y: int, ink: int, font: Font = TEXT) -> None:
        """Draw a centred line at twice its size, with a shadow."""
        small = Canvas(80, font.height)
        width = min(small.text(text, 0, 0, ink, font=font), 78)
        pixels, box = small.bitmap, self.canvas.box
        for row in range(font.height):
            run = 0  # of lit pixels: one box draws it
            for column in range(width + 1):
                if column < width and pixels[column, row]:
                    run += 1
                elif run:
                    x = 81 - width + 2 * (column - run)
                    box(x + 1, y + 2 * row + 1, 2 * run, 2, EDGE)
                    box(x, y + 2 * row, 2 * run, 2, ink)
                    run = 0


SCREEN = Result

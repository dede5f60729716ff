"""The end of a match or of one deal. It offers the next level once that is earned."""

from engine.ai import LEVELS
from engine.ai.skill import earned
from engine.art import EDGE, GOLD, MUTED, PANEL, PAPER, SEAT_INKS, TEXT, Font
from engine.device import sound
from engine.device.controls import START, A, B
from engine.save import STREAK
from engine.ui import routes
from engine.ui.kit.canvas import CENTRED, FROM_RIGHT, Canvas, signed
from engine.ui.kit.faces import draw_face
from engine.ui.kit.menu import Menu
from engine.ui.kit.wording import player_names
from engine.ui.screen import Screen, to
from engine.ui.starting import start_match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.play.match import MatchSession
    from engine.ui.parts import Parts


class Result(Screen):
    TEXTS = "result"

    def __init__(self, parts: "Parts", session: "MatchSession") -> None:
        super().__init__(parts)
        self._session = session
        self.menu = Menu(parts, 25, 94, 110, 11)
        self._cheer = session.match.winner() == 0 or session.shared
        self._ready = not session.shared and earned(parts.record.losses, session.opponent)
        parts.sound.play(sound.MATCH_WON if self._cheer else sound.MATCH_LOST)

    def draw(self) -> None:
        canvas, say, common, session = self.canvas, self.say, self.parts.say, self._session
        names, winner = player_names(common, session), session.match.winner()
        canvas.clear()
        if self._cheer:
            self._enlarge("y", 4, GOLD, Font("logo"))
        else:
            draw_face(canvas, 64, 1, session.opponent)
        if session.shared:
            self._enlarge(names[winner], 35, SEAT_INKS[winner])
        else:
            self._enlarge(say("lost" if winner else "won"), 35, PAPER)
        canvas.text(self._remark(), 80, 56, MUTED, CENTRED)
        for seat in (0, 1):
            y, total = 79 - 11 * seat, session.totals[seat]
            if session.match.single:
                canvas.box(0, y, 160, 11, PANEL)
                canvas.text(names[seat], 40, y + 2)
                canvas.text(signed(total), 120, y + 2, SEAT_INKS[seat], FROM_RIGHT)
            else:
                canvas.race(y, names[seat], total, seat)
        labels = [say("another" if session.match.single else "rematch"), say("title")]
        if self._ready:
            labels.insert(1, say("step_up", level=common(LEVELS[session.opponent + 1])))
        self.menu.draw(labels)

    def press(self, button: int) -> None:
        menu, session = self.menu, self._session
        if menu.press(button) or self.just_shown(400):
            return
        if button in (A, START) and menu.at < len(menu.labels) - 1:
            self.go(start_match(self.parts, session.opponent + menu.at, session.match.single))
        elif button in (A, START, B):
            self.go(to(routes.TITLE))

    def _remark(self) -> str:
        session = self._session
        if session.shared:
            return self.say("wins")
        streak = session.stats()[STREAK]
        key = "streak" if streak > 1 else "against" if session.match.single else "deals"
        key = "helped" if session.helped else "typed" if session.typed else key
        level = self.parts.say(LEVELS[session.opponent])
        return self.say(key, count=streak, number=session.match.number, level=level)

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

"""The end of a match."""

from engine.art import EDGE, GOLD, MUTED, PAPER, SEAT_INKS, TEXT, Font
from engine.device import sound
from engine.device.controls import START, A, B
from engine.save import STREAK
from engine.ui import routes
from engine.ui.kit.canvas import CENTRED, Canvas
from engine.ui.kit.menu import Menu
from engine.ui.kit.wording import player_names
from engine.ui.screen import Screen, to
from engine.ui.screens.starting import start_match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.play.match import MatchSession
    from engine.ui.parts import Parts


class Result(Screen):
    TEXTS = "result"

    def __init__(self, parts: "Parts", session: "MatchSession") -> None:
        super().__init__(parts)
        self._session = session
        self.menu = Menu(parts, 25, 100, 110)
        self._cheer = session.match.winner() == 0 or session.shared
        parts.sound.play(sound.MATCH_WON if self._cheer else sound.MATCH_LOST)

    def draw(self) -> None:
        canvas, say, session = self.canvas, self.say, self._session
        names, winner = player_names(self.parts.say, session), session.match.winner()
        people = session.shared
        canvas.clear()
        if self._cheer:
            self._enlarge("y", 5, GOLD, Font("logo"))
        headline = names[winner] if people else say("lost" if winner else "won")
        self._enlarge(headline, 35 if self._cheer else 20, SEAT_INKS[winner] if people else PAPER)
        streak = 0 if people else self.parts.record.stats[session.opponent][STREAK]
        key = "helped" if session.helped and not people else "streak" if streak > 1 else "deals"
        remark = say(key, count=streak, number=session.match.number)
        canvas.text(say("wins") if people else remark, 80, 57, MUTED, CENTRED)
        for seat in (0, 1):
            canvas.race(81 - 11 * seat, names[seat], session.totals[seat], seat)
        self.menu.draw([say("rematch"), say("title")])

    def press(self, button: int) -> None:
        if self.menu.press(button) or self.just_shown(400):
            return
        if button in (A, START) and not self.menu.at:
            self.go(start_match(self.parts, self._session.opponent))
        elif button in (A, START, B):
            self.go(to(routes.TITLE))

    def _enlarge(self, text: str, y: int, ink: int, font: Font = TEXT) -> None:
        """Draw a centred line at twice its size, with a shadow."""
        small = Canvas(80, font.height)
        width = small.text(text, 0, 0, ink, font=font)
        for row in range(font.height):
            for column in range(width):
                if small.bitmap[column, row]:
                    self.canvas.box(82 - width + 2 * column, y + 2 * row + 1, 2, 2, EDGE)
                    self.canvas.box(81 - width + 2 * column, y + 2 * row, 2, 2, ink)


SCREEN = Result

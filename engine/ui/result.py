"""The end of a match."""

from engine import sound
from engine.art import EDGE, GOLD, MUTED, PAPER, SEAT_INKS, TEXT, Font
from engine.controls import START, A, B
from engine.save import PEOPLE, STREAK
from engine.session import start_match
from engine.ui.canvas import CENTRED, Canvas
from engine.ui.menu import Menu
from engine.ui.screen import Screen
from engine.ui.wording import player_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Game


class Result(Screen):
    TEXTS = "result"

    def __init__(self, game: "Game") -> None:
        super().__init__(game)
        assert game.session
        self._session = game.session
        self._menu = Menu(game, 25, 100, 110)
        self._cheer = game.session.match.winner() == 0 or game.session.opponent == PEOPLE
        game.sound(sound.MATCH_WON if self._cheer else sound.MATCH_LOST)

    def draw(self) -> None:
        page, say, session = self.page, self.say, self._session
        names, winner = player_names(self.game, session.opponent), session.match.winner()
        people = session.opponent == PEOPLE
        page.clear()
        if self._cheer:
            self._enlarge("y", 5, GOLD, Font("logo"))
        headline = names[winner] if people else say("lost" if winner else "won")
        self._enlarge(headline, 35 if self._cheer else 20, SEAT_INKS[winner] if people else PAPER)
        streak = 0 if people else self.game.record.stats[session.opponent][STREAK]
        key = "helped" if session.helped and not people else "streak" if streak > 1 else "deals"
        remark = say(key, count=streak, number=session.match.number)
        page.text(say("wins") if people else remark, 80, 57, MUTED, CENTRED)
        for seat in (0, 1):
            page.race(81 - 11 * seat, names[seat], session.totals[seat], seat)
        self._menu.draw([say("rematch"), say("title")])

    def press(self, button: int) -> None:
        if self._menu.press(button) or self.just_shown(400):
            return
        if button in (A, START) and not self._menu.at:
            start_match(self.game, self._session.opponent)
        elif button in (A, START, B):
            self.game.go("Title")

    def _enlarge(self, text: str, y: int, ink: int, font: Font = TEXT) -> None:
        """Draw a centred line at twice its size, with a shadow."""
        small = Canvas(80, font.height)
        width = small.text(text, 0, 0, ink, font=font)
        for row in range(font.height):
            for column in range(width):
                if small.bitmap[column, row]:
                    self.page.box(82 - width + 2 * column, y + 2 * row + 1, 2, 2, EDGE)
                    self.page.box(81 - width + 2 * column, y + 2 * row, 2, 2, ink)

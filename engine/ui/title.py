"""The first screen, and the way to everything else."""

from engine.art import EDGE, GOLD, PANEL, PINK, Font
from engine.controls import START, A
from engine.rules.cards import HEARTS, card_at
from engine.save import PEOPLE
from engine.texts import Section, next_language
from engine.ui.canvas import CENTRED
from engine.ui.cardface import draw_card
from engine.ui.menu import Menu
from engine.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Game
    from engine.ui.screen import Job

_OTHERS = ("people", "rules", "stats", "settings", "language")


class Title(Screen):
    TEXTS = "title"

    def __init__(self, game: "Game") -> None:
        super().__init__(game)
        if game.session:
            game.session.store()  # Continue needs the moves, which Game.save leaves out
        game.session = None
        game.lights.clear()
        self._menu = Menu(game, 68, 25, 89, 11)
        self._keys: "tuple[str, ...]" = ()
        self._notice = "damaged" if game.keeper.damaged else ""
        game.keeper.damaged = False

    def draw(self) -> None:
        game, page = self.game, self.page
        if game.keeper.locked and not game.start_up_time and not self._notice:
            self._notice = "locked"
            game.push("Confirm", "newer", game.keeper.unlock)
            return
        page.clear()
        page.box(0, 0, 160, 21, PANEL)
        logo = Font("logo")
        page.text("TWO·TEN·JACK", 81, 5, EDGE, CENTRED, logo)
        page.text("TWO·TEN·JACK", 80, 4, GOLD, CENTRED, logo)
        for index, rank in enumerate((0, 8, 9)):
            draw_card(page, 2 + 19 * index, 29 + 23 * index, card_at(HEARTS, rank))
        first = ("continue", "learn", "new") if game.record.deals else ("play", "learn")
        self._keys = first + _OTHERS
        self._menu.draw([self._label(key) for key in self._keys])
        self._show_notice()

    def show_battery(self) -> None:
        self.page.battery(145, 119, self.game.power.bars)

    def press(self, button: int) -> None:
        game = self.game
        if self.job or self._menu.press(button) or button not in (A, START):
            return
        key = self._keys[self._menu.at]
        self._notice = "locked" if game.keeper.locked else ""
        if key == "continue":
            self.start(self._continue())
        elif key == "language":
            game.set_language(next_language(game.record.language))
            game.save()
            game.redraw()
        elif key == "learn":
            game.go("Lesson")
        elif key in ("play", "new", "people"):
            game.push("Setup", (PEOPLE,) if key == "people" else (0, 1, 2, 3))
        else:
            game.push(key[0].upper() + key[1:])

    def _label(self, key: str) -> str:
        record = self.game.record
        if key == "language":
            # It names the language that it changes to, for someone who cannot read this one.
            return "◍ " + Section(next_language(record.language), "common")("language")
        if key == "learn" and not record.learned:
            return "★ " + self.say(key) + " ★"
        return self.say(key)

    def _show_notice(self) -> None:
        if self._notice == "locked" and not self.game.keeper.locked:
            self._notice = ""
        key = self._notice or ("keys" if self.game.record.learned else "newcomer")
        self.page.footer("")
        self.page.text(self.say(key), 72, 119, PINK if self._notice else GOLD, CENTRED)
        self.show_battery()

    def _continue(self) -> "Job":
        from engine.rules.deal import IllegalMoveError
        from engine.session import MatchSession

        game, record = self.game, self.game.record
        self.page.footer(self.say("resuming"))
        yield None
        session = MatchSession(record.seed, record.opponent, record)
        try:
            yield from session.restore()
        except IllegalMoveError:
            record.clear_match()
            self._notice = "bad_match"
            self.draw()
            return
        game.session = session
        game.go("Table", session)

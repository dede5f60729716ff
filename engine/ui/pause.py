"""The pause screen. Opening it saves the game."""

from engine.art import MINT, MUTED, PINK
from engine.controls import START, A, B
from engine.save import PEOPLE
from engine.ui.canvas import CENTRED
from engine.ui.menu import Menu
from engine.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Game
    from engine.session import Session


class Pause(Screen):
    TEXTS = "pause"

    def __init__(self, game: "Game", session: "Session") -> None:
        super().__init__(game)
        self._session = session
        self._keys = ("resume", "rules", "settings", "quit" if session is game.session else "leave")
        self._menu = Menu(game, 25, 28, 110, 12)
        game.save()
        if game.session:
            game.session.print_record()

    def draw(self) -> None:
        game, page, say = self.game, self.page, self.say
        assert game.session
        match = game.session.match
        page.clear(say("heading"))
        self.show_battery()
        where = say("match", seed=f"{match.seed:06d}", number=match.number)
        page.text(
            where if self._session is game.session else say("practice"), 80, 16, MUTED, CENTRED
        )
        self._menu.draw([say(key) for key in self._keys])
        page.text(say("keys_left"), 4, 83, MUTED)
        right = say("keys_right") + ("" if self._session.opponent == PEOPLE else "|" + say("undo"))
        page.text(right, 84, 83, MUTED)
        locked = game.keeper.locked
        page.footer(say("not_saved" if locked else "saved"), PINK if locked else MINT)

    def show_battery(self) -> None:
        self.page.battery(145, 2, self.game.power.bars)

    def press(self, button: int) -> None:
        game = self.game
        if self._menu.press(button):
            return
        key = self._keys[self._menu.at] if button == A else ""
        if key == "resume" or button in (B, START):
            game.back()
        elif key == "quit":
            game.go("Title")
        elif key == "leave":
            game.go("Sheet", game.session)
        elif key:
            game.push(key[0].upper() + key[1:])

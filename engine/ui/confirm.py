"""Asks before something is lost. It opens on the answer that loses nothing."""

from engine.art import PAPER
from engine.controls import A, B
from engine.ui.canvas import CENTRED
from engine.ui.menu import Menu
from engine.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.game import Game


class Confirm(Screen):
    TEXTS = "confirm"

    def __init__(self, game: "Game", question: str, agreed: "Callable[[], None]") -> None:
        super().__init__(game)
        self._question = question
        self._agreed = agreed
        self._menu = Menu(game, 10, 76, 140, 14)

    def draw(self) -> None:
        page, say, question = self.page, self.say, self._question
        page.clear(say("heading"))
        page.text(say(question), 80, 30, PAPER, CENTRED)
        self._menu.draw([say(question + "_no"), say(question + "_yes")])
        page.footer(self.game.say("choose"))

    def press(self, button: int) -> None:
        if not self._menu.press(button) and button in (A, B):
            self.game.back()
            if button == A and self._menu.at:
                self._agreed()

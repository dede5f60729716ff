"""Whoever leads the ace of spades declares it a trump or a spade."""

from engine.art import GOLD, PANEL, PAPER
from engine.controls import DOWN, LEFT, NO_PRESS, RIGHT, SELECT, START, A, B
from engine.rules.cards import ACE, ACE_AS_TRUMP, NO_CARD
from engine.ui.canvas import CENTRED
from engine.ui.menu import Menu
from engine.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Game
    from engine.ui.table import Table

_MOVES = (ACE_AS_TRUMP, ACE)


class Declare(Screen):
    TEXTS = "declare"

    def __init__(
        self, game: "Game", table: "Table", move: int = ACE_AS_TRUMP, why: str = ""
    ) -> None:
        super().__init__(game)
        self._table = table
        self._why = why
        self._menu = Menu(game, 38, 37, 64)
        self._menu.ground = PANEL
        self._menu.at = _MOVES.index(move)

    def draw(self) -> None:
        self.page.framed(34, 21, 72, 44, GOLD, PANEL)
        self.page.text(self.say("lead"), 70, 26, PAPER, CENTRED)
        self._menu.draw([self.say("trump"), self.say("spade")])
        self._explain(self._why)

    def press(self, button: int) -> None:
        table = self._table
        if self._menu.press(DOWN if button in (LEFT, RIGHT) else button):
            self._explain()
        elif button == A:
            if not self.just_shown(200):
                table.declared = _MOVES[self._menu.at]
                self.game.back()
        elif button in (B, START, SELECT):
            table.cursor = NO_CARD
            table.passed_on = NO_PRESS if button == B else button
            self.game.back()

    def _explain(self, why: str = "") -> None:
        effect = self.say(("trump_effect", "spade_effect")[self._menu.at])
        self.game.stage.tell(why or effect, GOLD if why else PAPER)

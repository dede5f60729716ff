"""The player's record against each level."""

from engine import sound
from engine.ai import LEVELS
from engine.art import FELT, GOLD, MUTED, PAPER
from engine.controls import LEFT, RIGHT, START, A, B
from engine.save import BEST_DEAL, NO_DEAL
from engine.ui.canvas import CENTRED, FROM_RIGHT
from engine.ui.page import signed
from engine.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Game

_ROWS = ("won", "lost", "streak", "best_streak", "best_deal", "helped_won", "helped_lost")


class Stats(Screen):
    TEXTS = "stats"

    def __init__(self, game: "Game") -> None:
        super().__init__(game)
        self._level = game.record.level

    def draw(self) -> None:
        page = self.page
        page.clear(self.say("heading"))
        for row, key in enumerate(_ROWS):
            page.text(self.say(key), 8, _top(row), MUTED if row > BEST_DEAL else PAPER)
        page.footer(self.say("keys"))
        self._draw_level()

    def press(self, button: int) -> None:
        if button in (LEFT, RIGHT):
            self._level = (self._level + (1 if button == RIGHT else -1)) % len(LEVELS)
            self._draw_level()
            self.game.sound(sound.CURSOR)
        elif button == A:
            self.game.push("Confirm", "reset", self._reset)
        elif button in (B, START):
            self.game.back()

    def _draw_level(self) -> None:
        page = self.page
        page.box(40, 17, 80, 9, FELT)
        page.text("◀ " + self.game.say(LEVELS[self._level]) + " ▶", 80, 17, GOLD, CENTRED)
        page.box(127, 30, 33, 85, FELT)
        for row, value in enumerate(self.game.record.stats[self._level]):
            shown = str(value) if row != BEST_DEAL else "-" if value == NO_DEAL else signed(value)
            page.text(shown, 152, _top(row), MUTED if row > BEST_DEAL else GOLD, FROM_RIGHT)

    def _reset(self) -> None:
        self.game.record.reset_stats()
        self.game.save()


def _top(row: int) -> int:
    return 32 + 11 * row + (5 if row > BEST_DEAL else 0)

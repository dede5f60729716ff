"""The player's record against each level."""

from engine.ai import LEVELS
from engine.art import FELT, GOLD, MUTED, PAPER
from engine.device import sound
from engine.device.controls import LEFT, RIGHT, START, A, B
from engine.save import BEST_DEAL, NO_DEAL
from engine.ui import routes
from engine.ui.kit.canvas import CENTRED, FROM_RIGHT, signed
from engine.ui.screen import YES, Screen, to

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ui.parts import Parts

_ROWS = ("won", "lost", "streak", "best_streak", "best_deal", "helped_won", "helped_lost")


class Stats(Screen):
    TEXTS = "stats"

    def __init__(self, parts: "Parts") -> None:
        super().__init__(parts)
        self._level = parts.record.level

    def draw(self) -> None:
        canvas = self.canvas
        canvas.clear(self.say("heading"))
        for row, key in enumerate(_ROWS):
            canvas.text(self.say(key), 8, _top(row), MUTED if row > BEST_DEAL else PAPER)
        canvas.footer(self.say("keys"))
        self._draw_level()

    def press(self, button: int) -> None:
        if button in (LEFT, RIGHT):
            self._level = (self._level + (1 if button == RIGHT else -1)) % len(LEVELS)
            self._draw_level()
            self.parts.sound.play(sound.CURSOR)
        elif button == A:
            self.push(to(routes.CONFIRM, "reset"), self._reset)
        elif button in (B, START):
            self.close()

    def _draw_level(self) -> None:
        canvas = self.canvas
        canvas.box(40, 17, 80, 9, FELT)
        canvas.text("◀ " + self.parts.say(LEVELS[self._level]) + " ▶", 80, 17, GOLD, CENTRED)
        canvas.box(127, 30, 33, 85, FELT)
        for row, value in enumerate(self.parts.record.stats[self._level]):
            shown = str(value) if row != BEST_DEAL else "-" if value == NO_DEAL else signed(value)
            canvas.text(shown, 152, _top(row), MUTED if row > BEST_DEAL else GOLD, FROM_RIGHT)

    def _reset(self, answer: int) -> None:
        if answer == YES:
            self.parts.record.reset_stats()
            self.parts.store.due = True


def _top(row: int) -> int:
    return 32 + 11 * row + (5 if row > BEST_DEAL else 0)


SCREEN = Stats

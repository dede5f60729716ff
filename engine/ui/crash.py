"""An unexpected error: what it is and where. The console has the rest."""

import traceback

from engine import VERSION
from engine.ai import WeightsError
from engine.art import GOLD, MUTED, PINK
from engine.controls import START, A
from engine.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Game


class Crash(Screen):
    TEXTS = "crash"

    def __init__(self, game: "Game", error: Exception) -> None:
        super().__init__(game)
        self._error = error
        self.place = _place(error)

    def draw(self) -> None:
        page, say, error = self.page, self.say, self._error
        page.clear(say("heading"))
        page.text(say("weights" if isinstance(error, WeightsError) else "kept"), 4, 18)
        page.text("Two-Ten-Jack " + VERSION, 4, 54, MUTED)
        page.text(self.place, 4, 65, GOLD)
        page.text(type(error).__name__, 4, 76, PINK)
        lines = [""]
        for word in str(error)[:90].replace("|", " ").split():
            if lines[-1] and len(lines[-1] + word) > 29:
                lines.append("")
            lines[-1] += word + " "
        page.text("|".join(lines[:3]), 4, 86, PINK)
        page.footer(say("restart"), GOLD)

    def press(self, button: int) -> None:
        if button in (A, START) and not self.just_shown(1000):
            self.game.handheld.restart()


def _place(error: Exception) -> str:
    """The innermost file and line of the traceback, such as table.py:120."""
    last = "".join(traceback.format_exception(error)).split('  File "')[-1]
    path, _, rest = last.partition('", line ')
    return path.replace("\\", "/").split("/")[-1] + ":" + (rest + " ?").split(",")[0].split()[0]

"""What an unexpected error looks like: what and where on the screen, and the rest on the console."""

import traceback

from engine import VERSION
from engine.ai import WeightsError
from engine.art import GOLD, MUTED, PINK
from engine.controls import START, A
from engine.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Game
    from engine.session import MatchSession


class Crash(Screen):
    TEXTS = "crash"

    def __init__(self, game: "Game", error: Exception, session: "MatchSession | None") -> None:
        traceback.print_exception(error)
        if session:
            session.print_record()
        super().__init__(game)
        self._error = error

    def draw(self) -> None:
        page, say, error = self.page, self.say, self._error
        page.clear(say("heading"))
        page.text(say("weights" if isinstance(error, WeightsError) else "kept"), 4, 18)
        page.text("Two-Ten-Jack " + VERSION, 4, 54, MUTED)
        page.text(_place(error), 4, 65, GOLD)
        page.text(type(error).__name__, 4, 76, PINK)
        detail = str(error).replace("|", " ").replace("\n", " ")
        page.text("|".join([detail[start : start + 28] for start in (0, 28, 56)]), 4, 86, PINK)
        page.footer(say("restart"), GOLD)

    def press(self, button: int) -> None:
        if button in (A, START) and not self.just_shown(1000):
            self.game.handheld.restart()


def _place(error: Exception) -> str:
    """The innermost file and line of the traceback, such as table.py:120."""
    last = "".join(traceback.format_exception(error)).split('  File "')[-1]
    path, _, rest = last.partition('", line ')
    return path.replace("\\", "/").split("/")[-1] + ":" + rest.split(",")[0].split("\n")[0]

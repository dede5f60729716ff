"""An unexpected error: what it is and where. The console has the rest."""

import traceback

from engine import VERSION
from engine.art import GOLD, MUTED, PINK
from engine.device.controls import NO_PRESS, START, A
from engine.ui.kit.libraryfont import LibraryFont
from engine.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ui.description import Description
    from engine.ui.parts import Parts


class Crash(Screen):
    TEXTS = "crash"

    def __init__(self, parts: "Parts", error: Exception) -> None:
        super().__init__(parts)
        self._error = error
        parts.lights.clear()
        if parts.sound.speaker:
            parts.sound.speaker.stop()
        report = "".join(traceback.format_exception(error)).replace("\r", "").strip()
        self.where = _where(report)
        parts.console.write(report[start : start + 48] for start in range(0, len(report), 48))
        if parts.session:
            parts.session.print_record()

    def draw(self) -> None:
        canvas, say, error = self.canvas, self.say, self._error
        kind = type(error).__name__  # not by its class, whose file may be what failed to load
        canvas.clear(say("heading"))
        canvas.text(say("weights" if kind == "WeightsError" else "kept"), 4, 18)
        canvas.text("Two-Ten-Jack " + VERSION, 4, 54, MUTED)
        canvas.text(self.where, 4, 65, GOLD)
        canvas.text(kind, 4, 76, PINK)
        canvas.footer(say("restart"), GOLD)
        try:
            canvas.text(_wrapped(" ".join(str(error)[:120].split())), 4, 87, PINK)
        except (ImportError, MemoryError):  # which may be the very error: the console has it
            pass

    def describe(self, out: "Description") -> None:
        kind = type(self._error).__name__
        out.words(self.say("weights" if kind == "WeightsError" else "kept"))
        out.words("Two-Ten-Jack " + VERSION, self.where, kind, str(self._error)[:120])
        out.way_out = NO_PRESS

    def press(self, button: int) -> None:
        if button in (A, START) and not self.just_shown(1000):
            self.parts.handheld.restart()


def _wrapped(message: str) -> str:
    from adafruit_display_text import wrap_text_to_pixels

    return "|".join(wrap_text_to_pixels(message.replace("|", "/"), 152, LibraryFont())[:3])


def _where(report: str) -> str:
    """The innermost file and line of the traceback, such as table.py:120.

    The words around them are in the firmware's language. In every one, a frame is an indented line
    with the file in quotes, and the next number is the line's.
    """
    for line in reversed(report.split("\n")):
        parts = line.split('"')
        if line.startswith("  ") and len(parts) == 3:
            spaced = "".join([letter if "0" <= letter <= "9" else " " for letter in parts[2]])
            return parts[1].replace("\\", "/").split("/")[-1] + ":" + (spaced + " ?").split()[0]
    return ""


SCREEN = Crash

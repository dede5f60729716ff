"""Says, as the game starts, that the save was not found as it was left."""

from adafruit_display_text import wrap_text_to_pixels

from engine.art import PAPER
from engine.device.controls import START, A, B
from engine.save.notices import in_words
from engine.ui.kit.canvas import CENTRED
from engine.ui.kit.libraryfont import LibraryFont
from engine.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ui.description import Description

_MOST_LINES = 10


class Found(Screen):
    TEXTS = "found"

    def draw(self) -> None:
        canvas = self.canvas
        canvas.clear(self.say("heading"))
        lines = wrap_text_to_pixels(self._words(), 150, LibraryFont())[:_MOST_LINES]
        canvas.text("|".join(lines), 80, 64 - 5 * len(lines), PAPER, CENTRED)
        canvas.footer(self.say("keys"))

    def describe(self, out: "Description") -> None:
        out.words(self._words())

    def press(self, button: int) -> None:
        if button in (A, B, START):
            self.parts.store.notices_seen()
            self.close()

    def _words(self) -> str:
        return in_words(self.say, self.parts.store.notices, self.parts.save)


SCREEN = Found

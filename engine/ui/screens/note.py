"""A few lines across the middle of the table. It answers WANTS_PAUSE if the player leaves."""

from engine.art import GOLD, PANEL, PAPER
from engine.device.controls import START, A, B
from engine.ui.kit.canvas import CENTRED
from engine.ui.screen import Screen
from engine.ui.table.answers import WANTS_PAUSE
from engine.ui.table.scene import MESSAGE_Y

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.play.session import Session
    from engine.ui.description import Description
    from engine.ui.parts import Parts


class Note(Screen):
    TEXTS = "table"

    def __init__(self, parts: "Parts", session: "Session", words: str) -> None:
        super().__init__(parts)
        self._session = session
        self.words = words

    def draw(self) -> None:
        scene = self.parts.scene
        scene.clear_middle()
        self._draw_words()
        scene.tell(self.say("lesson_keys"), GOLD)

    def describe(self, out: "Description") -> None:
        out.heading(out.say("lesson"))
        out.words(self.words)
        go_on = out.footer(self.say("lesson_keys"), MESSAGE_Y)[0]
        go_on.once = go_on.leads_on = True

    def press(self, button: int) -> None:
        if button in (B, START):
            self.close(WANTS_PAUSE)
        elif button == A and not self.just_shown(400):
            self.words = self._session.next_note(self.parts.texts)
            if self.words:
                self.shown_at = self.parts.clock.now
                self._draw_words()
            else:
                self.close()

    def _draw_words(self) -> None:
        self.canvas.framed(0, 19, 160, 46, GOLD, PANEL)
        self.canvas.text(self.words, 80, 23, PAPER, CENTRED)


SCREEN = Note

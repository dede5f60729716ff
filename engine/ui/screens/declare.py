"""Whoever leads the ace of spades declares it a trump or a spade."""

from engine.art import GOLD, PANEL, PAPER
from engine.device.controls import DOWN, LEFT, RIGHT, SELECT, START, A, B
from engine.rules.cards import ACE_AS_TRUMP
from engine.ui.kit.canvas import CENTRED
from engine.ui.kit.menu import Menu
from engine.ui.screen import Screen
from engine.ui.table.answers import AS_SPADE, AS_TRUMP, WANTS_HINT, WANTS_PAUSE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ui.description import Description
    from engine.ui.parts import Parts

_ROWS = (AS_TRUMP, AS_SPADE)


class Declare(Screen):
    TEXTS = "declare"

    def __init__(self, parts: "Parts", move: int, why: str) -> None:
        super().__init__(parts)
        self._why = why
        self.menu = Menu(parts, 97, 34, 60, 11)
        self.menu.ground = PANEL
        self.menu.at = _ROWS.index(AS_TRUMP if move == ACE_AS_TRUMP else AS_SPADE)

    def draw(self) -> None:
        self.canvas.framed(94, 22, 66, 36, GOLD, PANEL)  # clear of where a tap plays a card
        self.canvas.text(self.say("lead"), 127, 25, PAPER, CENTRED)
        self.menu.draw([self.say("trump"), self.say("spade")])
        self._explain(self._why)

    def describe(self, out: "Description") -> None:
        out.heading(self.say("lead"))
        out.words(self.parts.scene.message)
        for row, key in zip(out.menu(self.menu), ("trump_effect", "spade_effect")):
            row.label, row.detail = row.label[2:], self.say(key)
        out.target(out.say("hint"), None, SELECT).beside = True
        out.target(out.say("back"), None, B)
        out.elsewhere(B)

    def press(self, button: int) -> None:
        if self.menu.press(DOWN if button in (LEFT, RIGHT) else button):
            self._explain()
        elif button == A:
            if not self.just_shown(200):
                self.close(_ROWS[self.menu.at])
        elif button == B:
            self.close()
        elif button in (START, SELECT):
            self.close(WANTS_PAUSE if button == START else WANTS_HINT)

    def _explain(self, why: str = "") -> None:
        effect = self.say(("trump_effect", "spade_effect")[self.menu.at])
        self.parts.scene.tell(why or effect, GOLD if why else PAPER)


SCREEN = Declare

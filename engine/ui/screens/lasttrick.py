"""The last trick, shown again where it was played."""

from engine.art import EDGE, GOLD, MUTED
from engine.device.controls import SELECT, START, B
from engine.ui.kit.canvas import CENTRED
from engine.ui.kit.wording import taken
from engine.ui.screen import NO_ANSWER, Screen
from engine.ui.table.answers import WANTS_PAUSE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.play.session import Session
    from engine.ui.description import Description
    from engine.ui.parts import Parts


class LastTrick(Screen):
    TEXTS = "lasttrick"

    def __init__(self, parts: "Parts", session: "Session", seat: int) -> None:
        super().__init__(parts)
        self._session = session
        self._seat = seat

    def draw(self) -> None:
        session, scene, common = self._session, self.parts.scene, self.parts.say
        trick = session.deal.trick(-1)
        scene.clear_middle()
        scene.show_hand(scene.hand)
        for whose, move in ((trick.leader, trick.lead), (1 - trick.leader, trick.reply)):
            scene.show_slot(whose ^ self._seat, move, GOLD if whose == trick.winner else EDGE)
        self.canvas.text(self.say("heading"), 126, 30, GOLD, CENTRED)
        self.canvas.text(common("back"), 126, 43, MUTED, CENTRED)
        name = session.seats[trick.leader].name
        led = self.say("you_led" if name == "you" else "led", name=common(name))
        scene.advise(led + "|" + taken(common, session, trick))

    def describe(self, out: "Description") -> None:
        out.heading(self.say("heading"))
        out.words(out.trick(self._session, -1))
        out.target(out.say("back"), None, B)
        out.elsewhere(B)

    def press(self, button: int) -> None:
        if button != SELECT:
            self.close(WANTS_PAUSE if button == START else NO_ANSWER)


SCREEN = LastTrick

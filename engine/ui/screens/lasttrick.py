"""The last trick, shown again across the middle of the table."""

from engine.art import GOLD, MUTED, PANEL
from engine.device.controls import SELECT, START, B
from engine.ui.kit.cardface import draw_trick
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
        session, canvas, scene, common = (
            self._session,
            self.canvas,
            self.parts.scene,
            self.parts.say,
        )
        trick = session.deal.trick(-1)
        scene.clear_middle()
        scene.settle_hand()
        canvas.framed(2, 21, 156, 44, GOLD, PANEL)
        canvas.text(self.say("heading"), 8, 27, GOLD)
        name = session.seats[trick.leader].name
        canvas.text(self.say("you_led" if name == "you" else "led", name=common(name)), 8, 39)
        canvas.text(common("back"), 8, 52, MUTED)
        draw_trick(canvas, 103, 28, trick)
        scene.tell(taken(common, session, trick))

    def describe(self, out: "Description") -> None:
        out.heading(self.say("heading"))
        out.words(out.trick(self._session, -1))
        out.target(out.say("back"), None, B)
        out.elsewhere(B)

    def press(self, button: int) -> None:
        if button != SELECT:
            self.close(WANTS_PAUSE if button == START else NO_ANSWER)


SCREEN = LastTrick

"""The pause screen. The press that opens it saves the game, before anything is drawn."""

from engine.art import MINT, MUTED, PINK
from engine.device.controls import START, A, B
from engine.ui import routes
from engine.ui.kit.canvas import CENTRED
from engine.ui.kit.menu import Menu
from engine.ui.screen import Screen, to

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.play.session import Session
    from engine.ui.description import Description
    from engine.ui.parts import Parts
    from engine.ui.routes import Destination


class Pause(Screen):
    TEXTS = "pause"

    def __init__(self, parts: "Parts", session: "Session", leave: "Destination") -> None:
        """A session that is saved is left for the title, and any other for `leave`."""
        super().__init__(parts)
        self._session = session
        self._keys = ("resume", "rules", "settings", "quit" if session.saves else "leave")
        self._leave = to(routes.TITLE) if session.saves else leave
        self.menu = Menu(parts, 25, 28, 110, 12)
        parts.store.came_to_rest()
        if parts.session:
            parts.session.print_record()

    def draw(self) -> None:
        canvas, say = self.canvas, self.say
        canvas.clear(say("heading"))
        self.show_battery()
        canvas.text(self._session.heading(self.parts.texts), 80, 16, MUTED, CENTRED)
        self.menu.draw([say(key) for key in self._keys])
        canvas.text(say("keys_left"), 4, 83, MUTED)
        right = [say("key_hint")] if self._session.offers_hints else []
        right += [say("key_pause")] + ([say("undo")] if self._session.can_undo() else [])
        canvas.text("|".join(right), 84, 83, MUTED)
        self._report()

    def show_battery(self) -> None:
        self.canvas.battery(145, 2, self.parts.power.bars)

    def describe(self, out: "Description") -> None:
        out.words(self._session.heading(self.parts.texts))
        out.menu(self.menu)[-1].leads_out = True

    def press(self, button: int) -> None:
        if self.menu.press(button):
            return
        key = self._keys[self.menu.at] if button == A else ""
        if key == "resume" or button in (B, START):
            self.close()
        elif key in ("rules", "settings"):
            self.push(to(routes.RULES, "goal") if key == "rules" else to(routes.SETTINGS))
        elif key:
            self.go(self._leave)

    def _report(self) -> None:
        store = self.parts.store
        key = "not_saved" if store.locked else "failed" if store.failed else "saved"
        if key == "saved" and not self._session.saves:
            key = "unsaved"
        self.canvas.footer(
            self.say(key), MINT if key == "saved" else MUTED if key == "unsaved" else PINK
        )


SCREEN = Pause

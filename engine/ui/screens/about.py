"""The figures that let an owner check ours on a real board. Only what is measured is shown."""

from engine import VERSION
from engine.art import GOLD, MUTED
from engine.device.controls import START, A, B
from engine.ui.kit.canvas import FROM_RIGHT
from engine.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ui.description import Description


class About(Screen):
    TEXTS = "about"

    def draw(self) -> None:
        canvas, rows = self.canvas, self._rows()
        canvas.clear(self.say("heading"))
        for row, (key, figure) in enumerate(rows):
            canvas.text(self.say(key), 8, 20 + 13 * row)
            canvas.text(figure, 152, 20 + 13 * row, GOLD, FROM_RIGHT)
        if "memory" not in [key for key, _ in rows]:
            canvas.text(self.say("unmeasured"), 8, 84, MUTED)
        canvas.footer(self.parts.say("back"))

    def describe(self, out: "Description") -> None:
        out.words(*[self.say(key) + "\t" + figure for key, figure in self._rows()])
        out.elsewhere(B)

    def press(self, button: int) -> None:
        if button in (A, B, START):
            self.close()

    def _rows(self) -> "list[tuple[str, str]]":
        parts, handheld = self.parts, self.parts.handheld
        rows = [("version", VERSION), ("writes", str(parts.save.writes()))]
        free = handheld.free_memory()
        if free is not None:
            rows += [
                ("firmware", handheld.firmware()),
                ("memory", f"{free // 1024} KB"),
                ("start_up", f"{parts.clock.start_up_time} ms"),
                ("slowest", f"{parts.clock.slowest_move} ms"),
            ]
            if handheld.millivolts():
                rows.append(("battery", f"{handheld.millivolts()} mV"))
        return rows


SCREEN = About

"""The figures that let an owner check ours on a real board. Only what is measured is shown."""

from adafruit_display_text.label import Label

from engine import VERSION
from engine.art import COLOURS, GOLD, MUTED, TEXT
from engine.device.controls import START, A, B
from engine.ui.screen import Screen


class About(Screen):
    TEXTS = "about"

    def draw(self) -> None:
        parts, canvas, handheld = self.parts, self.canvas, self.parts.handheld
        rows = [("version", VERSION), ("writes", str(parts.record.writes))]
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
        group = canvas.new_group()
        canvas.clear(self.say("heading"), group)
        canvas.text("|".join([self.say(key) for key, _ in rows]), 8, 24)
        if free is None:
            canvas.text(self.say("unmeasured"), 8, 84, MUTED)
        figures = "\n".join([figure for _, figure in rows])
        group.append(Label(TEXT, text=figures, color=COLOURS[GOLD], line_spacing=1.12, x=112, y=28))
        canvas.footer(parts.say("back"))

    def press(self, button: int) -> None:
        if button in (A, B, START):
            self.close()


SCREEN = About

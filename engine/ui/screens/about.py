"""The figures that let an owner check ours on a real board."""

from engine import VERSION
from engine.art import GOLD
from engine.device.controls import START, A, B
from engine.ui.kit.canvas import FROM_RIGHT
from engine.ui.screen import Screen


class About(Screen):
    TEXTS = "about"

    def draw(self) -> None:
        parts, canvas, handheld = self.parts, self.canvas, self.parts.handheld
        canvas.clear(self.say("heading"))
        rows = (
            ("version", VERSION),
            ("firmware", handheld.firmware()),
            ("memory", f"{(handheld.free_memory() or 0) // 1024} KB"),
            ("start_up", f"{parts.clock.start_up_time} ms"),
            ("slowest", f"{parts.clock.slowest_move} ms"),
            ("battery", f"{handheld.millivolts()} mV"),
            ("writes", str(parts.record.writes)),
        )
        for row, (key, value) in enumerate(rows):
            canvas.text(self.say(key), 8, 20 + 13 * row)
            canvas.text(value, 152, 20 + 13 * row, GOLD, FROM_RIGHT)
        canvas.footer(parts.say("back"))

    def press(self, button: int) -> None:
        if button in (A, B, START):
            self.close()


SCREEN = About

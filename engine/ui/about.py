"""The figures that let an owner check ours on a real board."""

from engine import VERSION
from engine.art import GOLD
from engine.controls import START, A, B
from engine.ui.canvas import FROM_RIGHT
from engine.ui.screen import Screen


class About(Screen):
    TEXTS = "about"

    def draw(self) -> None:
        game, page, handheld = self.game, self.page, self.game.handheld
        page.clear(self.say("heading"))
        rows = (
            ("version", VERSION),
            ("firmware", handheld.firmware()),
            ("memory", f"{handheld.free_memory() // 1024} KB"),
            ("start_up", f"{game.start_up_time} ms"),
            ("slowest", f"{game.slowest_move} ms"),
            ("battery", f"{handheld.millivolts()} mV"),
            ("writes", str(game.record.writes)),
        )
        for row, (key, value) in enumerate(rows):
            page.text(self.say(key), 8, 20 + 13 * row)
            page.text(value, 152, 20 + 13 * row, GOLD, FROM_RIGHT)
        page.footer(game.say("back"))

    def press(self, button: int) -> None:
        if button in (A, B, START):
            self.game.back()

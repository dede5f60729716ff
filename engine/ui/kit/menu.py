"""A column of choices with one of them lit."""

from engine.art import FELT, GOLD, MUTED, PANEL, PAPER
from engine.device import sound
from engine.device.controls import DOWN, UP, A
from engine.ui.kit.canvas import CENTRED, FROM_RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ui.description import Description
    from engine.ui.parts import Parts


class Menu:
    def __init__(
        self, parts: "Parts", x: int, y: int, width: int, pitch: int = 13, rows: int = 10
    ) -> None:
        """With more choices than `rows`, it scrolls."""
        self._parts = parts
        self.x, self.y, self.width, self.pitch, self.rows = x, y, width, pitch, rows
        self.ground = FELT
        self.labels: "list[str]" = []
        self.at = 0
        self.first = 0  # the choice in the top row

    def shown(self) -> range:
        return range(self.first, min(self.first + self.rows, len(self.labels)))

    def draw(self, labels: "list[str]", on_bare_ground: bool = True) -> None:
        """A label with a tab in it is a name on the left and its value on the right."""
        self.labels = labels
        self.first = min(self.at, max(self.first, self.at - self.rows + 1))
        for row in self.shown():
            self.draw_row(row, on_bare_ground)
        if len(labels) > self.rows:
            self._draw_scroll_bar()

    def draw_row(self, row: int, on_bare_ground: bool = False) -> None:
        canvas, x, width, pitch = self._parts.canvas, self.x, self.width, self.pitch
        y = self.y + (row - self.first) * pitch
        lit = row == self.at
        top = y + (2 if pitch > 10 else 1)
        ink = PANEL if lit else PAPER
        if lit or not on_bare_ground:
            canvas.plate(x, y, width, min(pitch, 11), GOLD if lit else self.ground)
        label = self.labels[row]
        if "\t" in label:
            parts = label.split("\t")
            canvas.text(parts[0], x + 4, top, ink)
            canvas.text(parts[1], x + width - 4, top, ink, FROM_RIGHT)
        else:
            canvas.text(label, x + width // 2, top, ink, CENTRED)

    def describe(self, out: "Description") -> None:
        for row, label in enumerate(self.labels):
            top = self.y + (row - self.first) * self.pitch - max(0, self.pitch - 11) // 2
            box = (self.x, top, self.width, self.pitch) if row in self.shown() else None
            target = out.target(label, box, *out.walk(row - self.at, UP, DOWN), A)
            target.lit = row == self.at
        if len(self.labels) > self.rows:  # the scroll bar, and all to its right
            left, hidden = self.x + self.width, self.shown().stop % len(self.labels)
            box = left, self.y, 160 - left, self.rows * self.pitch
            out.target(out.say("scroll"), box, *out.walk(hidden - self.at, UP, DOWN))

    def press(self, button: int) -> bool:
        """Move the light for UP or DOWN, and say whether it moved."""
        if button != UP and button != DOWN:
            return False
        before = self.at
        self.at = (before + (1 if button == DOWN else -1)) % len(self.labels)
        if self.at in self.shown():
            self.draw_row(before)
            self.draw_row(self.at)
        else:
            self.draw(self.labels, on_bare_ground=False)
        self._parts.sound.play(sound.CURSOR)
        return True

    def _draw_scroll_bar(self) -> None:
        box, x, count = self._parts.canvas.box, self.x + self.width + 1, len(self.labels)
        height = (self.rows - 1) * self.pitch + min(self.pitch, 11)
        box(x, self.y, 2, height, PANEL)
        box(x, self.y + height * self.first // count, 2, height * self.rows // count, MUTED)

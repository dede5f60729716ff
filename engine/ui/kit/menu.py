"""A column of choices with one of them lit."""

from engine.art import FELT, GOLD, PANEL, PAPER
from engine.device import sound
from engine.device.controls import DOWN, UP
from engine.ui.kit.canvas import CENTRED, FROM_RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ui.parts import Parts


class Menu:
    def __init__(self, parts: "Parts", x: int, y: int, width: int, pitch: int = 13) -> None:
        self._parts = parts
        self.place = (x, y, width, pitch)
        self.ground = FELT
        self.labels: "list[str]" = []
        self.at = 0

    def draw(self, labels: "list[str]") -> None:
        """A label with a tab in it is a name on the left and its value on the right."""
        self.labels = labels
        for row in range(len(labels)):
            self.draw_row(row)

    def draw_row(self, row: int) -> None:
        canvas = self._parts.canvas
        x, y, width, pitch = self.place
        y += row * pitch
        lit = row == self.at
        top = y + (2 if pitch > 10 else 1)
        ink = PANEL if lit else PAPER
        canvas.plate(x, y, width, min(pitch, 11), GOLD if lit else self.ground)
        parts = self.labels[row].split("\t")
        if len(parts) == 1:
            canvas.text(parts[0], x + width // 2, top, ink, CENTRED)
        else:
            canvas.text(parts[0], x + 4, top, ink)
            canvas.text(parts[1], x + width - 4, top, ink, FROM_RIGHT)

    def press(self, button: int) -> bool:
        """Move the light for UP or DOWN, and say whether it moved."""
        if button != UP and button != DOWN:
            return False
        before = self.at
        self.at = (before + (1 if button == DOWN else -1)) % len(self.labels)
        self.draw_row(before)
        self.draw_row(self.at)
        self._parts.sound.play(sound.CURSOR)
        return True

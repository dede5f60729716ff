"""A column of choices with one of them lit."""

from engine import sound
from engine.art import FELT, GOLD, PANEL, PAPER
from engine.controls import DOWN, UP
from engine.ui.canvas import CENTRED, FROM_RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Game


class Menu:
    def __init__(self, game: "Game", x: int, y: int, width: int, pitch: int = 13) -> None:
        self._game = game
        self._place = (x, y, width, pitch)
        self.ground = FELT
        self.labels: "list[str]" = []
        self.at = 0

    def draw(self, labels: "list[str]") -> None:
        """A label with a tab in it is a name on the left and its value on the right."""
        self.labels = labels
        for row in range(len(labels)):
            self.draw_row(row)

    def draw_row(self, row: int) -> None:
        page = self._game.page
        x, y, width, pitch = self._place
        y += row * pitch
        lit = row == self.at
        ink = PANEL if lit else PAPER
        page.plate(x, y, width, 11, GOLD if lit else self.ground)
        parts = self.labels[row].split("\t")
        if len(parts) == 1:
            page.text(parts[0], x + width // 2, y + 2, ink, CENTRED)
        else:
            page.text(parts[0], x + 4, y + 2, ink)
            page.text(parts[1], x + width - 4, y + 2, ink, FROM_RIGHT)

    def press(self, button: int) -> bool:
        """Move the light for UP or DOWN, and say whether it moved."""
        if button != UP and button != DOWN:
            return False
        before = self.at
        self.at = (before + (1 if button == DOWN else -1)) % len(self.labels)
        self.draw_row(before)
        self.draw_row(self.at)
        self._game.sound(sound.CURSOR)
        return True

"""The whole screen as one canvas, the furniture that screens share, and the way to the display."""

from engine.art import COLOURS, FELT, GOLD, MUTED, PANEL, PAPER, PINK, SEAT_INKS, SHADE
from engine.device.power import UNMEASURED
from engine.rules.terms import TARGET
from engine.ui.kit.canvas import CENTRED, FROM_RIGHT, Canvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ports import Handheld
    from engine.ui.description import Description

FOOTER_Y = 119  # of its last line


class ScreenCanvas(Canvas):
    def __init__(self, handheld: "Handheld") -> None:
        super().__init__(160, 128)
        self._heading = self._footer = ""
        self._sender = handheld.open_sender(self.bitmap, COLOURS)

    def clear(self, heading: str = "") -> None:
        self.bitmap.fill(FELT)
        self.changes = None  # all of it has changed
        self._heading, self._footer = heading, ""
        if heading:
            self.box(0, 0, 160, 12, PANEL)
            self.text(heading, 80, 2, GOLD, CENTRED)

    def refresh(self) -> None:
        """Show what has changed."""
        for area in [[0, 0, 160, 128]] if self.changes is None else self.changes:
            self._sender.send(*area)
        self.changes = []

    def footer(self, text: str, ink: int = MUTED) -> None:
        self._footer = text
        top = FOOTER_Y - (12 if "|" in text else 2)
        self.box(0, top, 160, 128 - top, PANEL)
        self.text(text, 80, top + 2, ink, CENTRED)

    def describe(self, out: "Description") -> None:
        out.heading(self._heading)
        out.footer(self._footer)

    def race(self, y: int, name: str, total: int, seat: int) -> None:
        """A band with a player's name, and their total as a race to the target."""
        ink = SEAT_INKS[seat]
        self.box(0, y, 160, 11, PANEL)
        self.text(name, 7, y + 2)
        self.framed(66, y + 2, 41, 7, FELT, SHADE)
        if total > 0:
            self.box(67, y + 3, min(total, TARGET) * 39 // TARGET, 5, ink)
        self.text(str(total), 123, y + 2, ink, FROM_RIGHT)
        self.text("/" + str(TARGET), 124, y + 2, MUTED)

    def battery(self, x: int, y: int, bars: int) -> None:
        if bars == UNMEASURED:
            return
        ink = MUTED if bars else PINK
        self.framed(x, y, 12, 7, ink, PANEL)
        self.box(x + 12, y + 2, 1, 3, ink)
        for bar in range(bars):
            self.box(x + 2 + 3 * bar, y + 2, 2, 3, PAPER)
        if not bars:
            self.box(x + 2, y + 2, 1, 3, PINK)

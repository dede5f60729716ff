"""One card above the table. What lies under it is kept, so it moves with nothing drawn again."""

import displayio
from bitmaptools import blit

from engine.ui.kit.canvas import Canvas
from engine.ui.kit.cardface import HEIGHT, WIDTH

_UNDER = displayio.Bitmap(WIDTH, HEIGHT, 16)
_CARD = Canvas(WIDTH, HEIGHT)


class Floating:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self.card = _CARD  # draw the card on this
        self._covered: "tuple[int, int, int] | None" = None  # left, top and bottom

    def move_to(self, x: int, y: int) -> None:
        """Show the card here. It may hang over the top or the bottom of the screen."""
        self.remove()
        screen, top, bottom = self._canvas.bitmap, max(y, 0), min(y + HEIGHT, 128)
        blit(_UNDER, screen, 0, 0, x1=x, y1=top, x2=x + WIDTH, y2=bottom)
        card = _CARD.bitmap
        blit(screen, card, x, top, x1=0, y1=top - y, x2=WIDTH, y2=HEIGHT, skip_source_index=0)
        self._canvas.changed(x, top, x + WIDTH, bottom)
        self._covered = x, top, bottom

    def remove(self) -> None:
        """Put back what the card covers, if it shows."""
        if self._covered:
            x, top, bottom = self._covered
            blit(self._canvas.bitmap, _UNDER, x, top, x1=0, y1=0, x2=WIDTH, y2=bottom - top)
            self._canvas.changed(x, top, x + WIDTH, bottom)
        self._covered = None

    def land(self) -> None:
        """Leave the card where it is, as part of the picture."""
        self._covered = None

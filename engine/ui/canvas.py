"""Boxes and text, drawn straight into a bitmap. Once drawn they cost no memory."""

import displayio
from bitmaptools import blit, fill_region

from engine.art import PAPER, TEXT, Font

FROM_LEFT, CENTRED, FROM_RIGHT = range(3)

# A blit cannot recolour. So a line is cut out of a strip of its ink, and the strip is then laid on.
_STRIP = displayio.Bitmap(160, 13, 16)


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.bitmap = displayio.Bitmap(width, height, 16)

    def box(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        fill_region(self.bitmap, x, y, x + width, y + height, colour)

    def plate(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        """A box without its corners."""
        self.box(x, y + 1, width, height - 2, colour)
        self.box(x + 1, y, width - 2, 1, colour)
        self.box(x + 1, y + height - 1, width - 2, 1, colour)

    def framed(self, x: int, y: int, width: int, height: int, edge: int, colour: int) -> None:
        self.plate(x, y, width, height, edge)
        self.box(x + 1, y + 1, width - 2, height - 2, colour)

    def text(
        self, text: str, x: int, y: int, ink: int = PAPER, align: int = FROM_LEFT, font: Font = TEXT
    ) -> int:
        """Draw a line, and return its width. Each | starts another line."""
        width = 0
        sheet, cell, height, advances = font.sheet, font.cell, font.height, font.advances
        for line in text.split("|"):
            _STRIP.fill(ink)
            width = 0
            for index in font.cells(line):
                left = index * cell
                right = left + advances[index]
                if width + right - left > 160:
                    break
                blit(
                    _STRIP, sheet, width, 0, x1=left, y1=0, x2=right, y2=height, skip_source_index=1
                )
                width += right - left
            if width:
                left = max(0, x - (width - 1) * align // 2)
                blit(
                    self.bitmap,
                    _STRIP,
                    left,
                    y,
                    x1=0,
                    y1=0,
                    x2=width,
                    y2=height,
                    skip_source_index=0,
                )
            y += 10
        return width

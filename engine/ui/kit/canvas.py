"""Boxes and text, drawn straight into a bitmap. Once drawn they cost no memory."""

import displayio
from bitmaptools import blit, fill_region

from engine.art import MINT, MUTED, PAPER, PINK, TEXT, Font

FROM_LEFT, CENTRED, FROM_RIGHT = range(3)
_SEND_COST = 300  # to begin sending an area takes as long as this many pixels

# A blit cannot recolour. So a line is cut out of a strip of its ink, and the strip is then laid on.
_STRIP = displayio.Bitmap(160, 13, 16)


def signed(points: int) -> str:
    return f"{points:+d}" if points else "0"


def points_ink(points: int) -> int:
    """For points as they bear on whoever is looking: theirs count the other way."""
    return MINT if points > 0 else PINK if points < 0 else MUTED


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.bitmap = displayio.Bitmap(width, height, 16)
        # Where it has been drawn on, as [left, top, right, bottom]; None if nobody needs to know.
        self.changes: "list[list[int]] | None" = None

    def box(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        fill_region(self.bitmap, x, y, x + width, y + height, colour)
        if self.changes is not None:  # asked here too, since a call takes time
            self.changed(x, y, x + width, y + height)

    def plate(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        """A box without its corners."""
        self.box(x, y + 1, width, height - 2, colour)
        self.box(x + 1, y, width - 2, 1, colour)
        self.box(x + 1, y + height - 1, width - 2, 1, colour)

    def framed(self, x: int, y: int, width: int, height: int, edge: int, colour: int) -> None:
        """Each pixel is filled once: the board takes longer over pixels than over calls."""
        bitmap, right, bottom = self.bitmap, x + width - 1, y + height - 1
        fill_region(bitmap, x + 1, y, right, y + 1, edge)
        fill_region(bitmap, x, y + 1, x + 1, bottom, edge)
        fill_region(bitmap, x + 1, y + 1, right, bottom, colour)
        fill_region(bitmap, right, y + 1, right + 1, bottom, edge)
        fill_region(bitmap, x + 1, bottom, right, bottom + 1, edge)
        if self.changes is not None:
            self.changed(x, y, right + 1, bottom + 1)

    def lay(self, source: displayio.Bitmap, x: int, y: int, width: int, height: int) -> None:
        """Put the top left of another bitmap here, all but its see-through pixels."""
        bitmap = self.bitmap
        blit(bitmap, source, x, y, x1=0, y1=0, x2=width, y2=height, skip_source_index=0)
        if self.changes is not None:
            self.changed(x, y, min(x + width, bitmap.width), min(y + height, bitmap.height))

    def text(
        self, text: str, x: int, y: int, ink: int = PAPER, align: int = FROM_LEFT, font: Font = TEXT
    ) -> int:
        """Draw a line, and return its width. Each | starts another line."""
        width = 0
        strip, sheet, cell, height, advances = (
            _STRIP,
            font.sheet,
            font.cell,
            font.height,
            font.advances,
        )
        # Each new string costs the board a search of all its names, so make none in vain.
        for line in text.split("|") if "|" in text else (text,):
            strip.fill(ink)
            width = 0
            for index in font.cells(line):
                left, advance = index * cell, advances[index]
                if width + advance > 160:
                    break
                blit(
                    strip,
                    sheet,
                    width,
                    0,
                    x1=left,
                    y1=0,
                    x2=left + advance,
                    y2=height,
                    skip_source_index=1,
                )
                width += advance
            if width and y < self.bitmap.height:
                self.lay(strip, max(0, x - (width - 1) * align // 2), y, width, height)
            y += 10
        return width

    def changed(self, left: int, top: int, right: int, bottom: int) -> None:
        """Note a change. It joins an earlier one, unless the two are quicker to send apart."""
        if self.changes is None or left >= right or top >= bottom:
            return
        for area in self.changes:
            x1, y1, x2, y2 = area
            if top <= y2 and y1 <= bottom and left <= x2 and x1 <= right:
                if left >= x1 and top >= y1 and right <= x2 and bottom <= y2:
                    return
                apart = (x2 - x1) * (y2 - y1) + (right - left) * (bottom - top) + _SEND_COST
                x1, y1, x2, y2 = min(left, x1), min(top, y1), max(right, x2), max(bottom, y2)
                if (x2 - x1) * (y2 - y1) <= apart:
                    area[:] = [x1, y1, x2, y2]
                    return
        self.changes.append([left, top, right, bottom])

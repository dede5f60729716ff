"""The colours, and the fonts that `python3 dev.py art` builds. Card parts are a font too."""

import struct

import bitmaptools
import displayio

from engine.loader import FOLDER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# FELT is see-through wherever it is drawn on top of something. BLUE to RED are the suits' inks.
FELT, EDGE, PANEL, SHADE, PAPER, GOLD, BLUE, ORANGE, BLACK, RED = range(10)
NAVY, SKY, PINK, MINT, MUTED, AMBER = range(10, 16)
# fmt: off
COLOURS = (
    0x146842, 0x081C18, 0x0C2C26, 0x0C482E, 0xFCF8E8, 0xFFC83C, 0x1450B4, 0xD05C00,
    0x181824, 0xD0182C, 0x24307C, 0x94C0FF, 0xFF9C94, 0x98F0A8, 0x9CC0AC, 0xFFB050,
)
# fmt: on
LIGHT_INKS = (SKY, AMBER, PAPER, PINK)  # by suit, on a dark ground
SEAT_INKS = (GOLD, SKY)


def make_palette(see_through: bool = True) -> displayio.Palette:
    palette = displayio.Palette(len(COLOURS))
    for index, colour in enumerate(COLOURS):
        palette[index] = colour
    if see_through:
        palette.make_transparent(FELT)
    return palette


class Glyph:
    """A character, as adafruit_display_text wants it. The Japanese and Russian builds of
    CircuitPython have no `fontio`, whose Glyph would do."""

    dx = 0
    dy = -2

    def __init__(self, font: "Font", index: int, width: int) -> None:
        self.bitmap = font.sheet
        self.tile_index = index
        self.width = width
        self.height = font.height
        self.shift_x = font.advances[index]


class Font:
    """A row of one-colour stencils. It also serves as a font for adafruit_display_text."""

    ascent = 7
    descent = 2

    def __init__(self, name: str) -> None:
        with open(FOLDER + "art/" + name + ".bin", "rb") as file:
            self.cell, self.height, length = struct.unpack("<BBH", file.read(4))
            encoded = file.read(length)
            self._characters = encoded.decode()
            self.advances = file.read(len(self._characters))
            self.sheet = displayio.Bitmap(self.cell * len(self.advances), self.height, 2)
            bitmaptools.readinto(self.sheet, file, 1, 1, True)
        self._ascii = bytearray(128)
        for index, byte in enumerate(byte for byte in encoded if not 0x80 <= byte < 0xC0):
            if byte < 0x80:
                self._ascii[byte] = index

    def cells(self, text: str) -> bytearray:
        """Each character's place on the sheet. The board reads bytes far faster than characters."""
        found = bytearray()
        for byte in text.encode():
            if byte < 0x80:
                found.append(self._ascii[byte])
            elif byte >= 0xC0:  # the first of a longer character's bytes
                found.append(max(0, self._characters.find(text[len(found)])))
        return found

    def get_bounding_box(self) -> "tuple[int, int]":
        return self.cell, self.height

    def get_glyph(self, codepoint: int) -> "Any":  # the library's types allow only fontio's Glyph
        index = self._ascii[codepoint] if codepoint < 0x80 else self.cells(chr(codepoint))[0]
        width = 0 if codepoint == 32 else self.cell  # so that a Label makes no tile for a space
        return Glyph(self, index, width)


TEXT = Font("text")
CARDS = Font("cards")

"""The colours, and the fonts that `python3 dev.py art` builds. Card parts are a font too."""

import struct

import bitmaptools
import displayio

from engine.loader import FOLDER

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


class Font:
    """A row of one-colour stencils."""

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
        found, at = bytearray(len(text)), 0
        for byte in text.encode():
            if byte < 0x80:
                found[at] = self._ascii[byte]
                at += 1
            elif byte >= 0xC0:  # the first of a longer character's bytes
                found[at] = max(0, self._characters.find(text[at]))
                at += 1
        return found

    def width_of(self, line: str) -> int:
        return sum([self.advances[cell] for cell in self.cells(line)])


TEXT = Font("text")
CARDS = Font("cards")

"""The game's font, as adafruit_display_text wants it."""

from engine.art import TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class _Glyph:
    """The Japanese and Russian builds of CircuitPython have no `fontio`, whose Glyph would do."""

    dx = 0
    dy = -2

    def __init__(self, index: int, width: int) -> None:
        self.bitmap = TEXT.sheet
        self.tile_index = index
        self.width = width
        self.height = TEXT.height
        self.shift_x = TEXT.advances[index]


class LibraryFont:
    ascent = 7
    descent = 2

    def get_bounding_box(self) -> "tuple[int, int]":
        return TEXT.cell, TEXT.height

    def get_glyph(self, codepoint: int) -> "Any":  # the library's types allow only fontio's Glyph
        width = 0 if codepoint == 32 else TEXT.cell  # so that a Label makes no tile for a space
        return _Glyph(TEXT.cells(chr(codepoint))[0], width)

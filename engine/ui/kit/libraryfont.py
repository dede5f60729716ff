"""The game's font, as adafruit_display_text measures it to wrap a line.

Only for words that are put together after a fault. The library's names stay interned until the
game is switched off, which costs 3 KB, so every other text has its lines broken in its file.
"""

from engine.art import TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class _Glyph:
    """The Japanese and Russian builds of CircuitPython have no `fontio`, whose Glyph would do."""

    def __init__(self, advance: int) -> None:
        self.shift_x = advance


class LibraryFont:
    def get_bounding_box(self) -> "tuple[int, int]":
        return TEXT.cell, TEXT.height

    def get_glyph(self, codepoint: int) -> "Any":  # the library's types allow only fontio's Glyph
        return _Glyph(TEXT.advances[TEXT.cells(chr(codepoint))[0]])

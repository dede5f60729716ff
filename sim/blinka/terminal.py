"""`terminalio.FONT` in the board's shape, and the console that the screen shows at the start."""

import functools
import importlib
import re
from collections import namedtuple
from typing import Any, NoReturn

import sim.blinka.layers  # noqa: F401
from sim.blinka import Bitmap, Group, Palette, TileGrid, bitmaptools

CELL = WIDE, HIGH = 6, 12
COLUMNS, ROWS = 26, 9
LETTERS = range(0x20, 0x7F)

Glyph = namedtuple("Glyph", "bitmap tile_index width height dx dy shift_x shift_y")


class BuiltinFont:
    """One sheet of equal cells. Blinka's has a bitmap for each letter, and another baseline."""

    @functools.cached_property
    def bitmap(self) -> Any:
        blinkas = importlib.import_module("terminalio").FONT
        sheet = Bitmap(WIDE * len(LETTERS), HIGH, 2)
        for place, code in enumerate(LETTERS):
            bitmaptools.blit(sheet, blinkas.get_glyph(code).bitmap, place * WIDE, 0)
        return sheet

    def get_bounding_box(self) -> tuple[int, int]:
        return CELL

    def get_glyph(self, codepoint: int) -> Any:
        if codepoint not in LETTERS:
            return None
        return Glyph(self.bitmap, LETTERS.index(codepoint), WIDE, HIGH, 0, 0, WIDE, 0)


FONT = BuiltinFont()


class Terminal(Group):  # type: ignore[misc]
    """`displayio.CIRCUITPYTHON_TERMINAL`: the text, and blanks for the logo and the status bar."""

    def __init__(self, text: str = "") -> None:
        super().__init__()
        self._text = text
        self._stale = False
        palette = Palette(2)
        palette[1] = 0xFFFFFF
        blank = Bitmap(WIDE * len(LETTERS), HIGH, 2)  # the font is slow to load, and seldom needed
        for x, y, columns, rows in ((4, 20, COLUMNS, ROWS), (0, 0, 2, 1), (16, 0, 24, 1)):
            cells = {"width": columns, "height": rows, "tile_width": WIDE, "tile_height": HIGH}
            grid = TileGrid(blank, pixel_shader=palette, x=x, y=y, **cells)
            Group.insert(self, len(self), grid)

    def _refuse(self, *_args: object) -> NoReturn:
        raise RuntimeError("Read-only")

    append = insert = pop = remove = __setitem__ = __delitem__ = _refuse

    def _print(self, text: str) -> None:
        self._text = re.sub(".\b", "", self._text + text)[-4 * COLUMNS * ROWS :]  # \b rubs out
        self._stale = True

    def _lay_out(self) -> None:
        if not self._stale:
            return
        self._stale = False
        rows = [
            line[start : start + COLUMNS]
            for line in self._text.split("\n")
            for start in range(0, len(line) or 1, COLUMNS)
        ]
        page = "".join(row.ljust(COLUMNS) for row in rows[-ROWS:]).ljust(COLUMNS * ROWS)
        self[0].bitmap = FONT.bitmap
        for place, code in enumerate(map(ord, page)):
            self[0][place] = LETTERS.index(code) if code in LETTERS else 0

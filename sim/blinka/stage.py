"""The firmware's `_stage`, which draws layers of tiles and letters straight onto the panel."""

import functools
from abc import ABC, abstractmethod
from operator import index
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sim.blinka import Bitmap
from sim.blinka.display import Display
from sim.blinka.ulab import bytes_of

TILE, LETTER = 16, 8  # pixels each way
SHEET_BYTES, PALETTE_BYTES = 2048, 32
TRANSPARENT = 0xF81F  # magenta
HIGHLIGHT = 128  # added to a letter, it picks the second four colours
# For each rotation of a tile: whether it swaps the axes, then mirrors the columns and the rows.
TURNS = {
    1: (True, False, True),
    2: (False, True, True),
    3: (True, True, False),
    4: (False, True, False),
    5: (True, False, False),
    6: (False, False, True),
    7: (True, True, True),
}

Box = tuple[int, int, int, int]  # left, top, right, bottom


class _Plane(ABC):
    """Cells that show parts of a sheet. Like the board's, it sees later changes to its buffers."""

    _cell: int

    def __init__(self, width: int, height: int, sheet: Any, what: str, palette: Any) -> None:
        self._width, self._height = index(width) & 255, index(height) & 255
        self._x = self._y = 0
        self._sheet = sheet
        for name, buffer, size in ((what, sheet, SHEET_BYTES), ("palette", palette, PALETTE_BYTES)):
            if len(bytes_of(buffer)) != size:
                raise ValueError(f"{name} must be {size} bytes long")
        self._palette = palette

    def move(self, x: int, y: int, /) -> None:
        self._x, self._y = index(x), index(y)

    def _paint(self, picture: NDArray[Any], left: int, top: int) -> None:
        """Draw over a picture whose corner is at this place."""
        x, y = left - self._x, top - self._y
        height, width = picture.shape
        x1, x2 = max(x, 0), min(x + width, self._width * self._cell)
        y1, y2 = max(y, 0), min(y + height, self._height * self._cell)
        if x1 < x2 and y1 < y2:
            self._cover(picture[y1 - y : y2 - y, x1 - x : x2 - x], (x1, y1, x2, y2))

    @abstractmethod
    def _cover(self, picture: NDArray[Any], box: Box) -> None:
        """Draw this box of the plane over a picture of the same size."""


class Layer(_Plane):
    """Tiles, at four bits to a pixel. The grid gives each cell a tile, or else `frame` does."""

    _cell = TILE

    def __init__(
        self, width: int, height: int, graphic: Any, palette: Any, grid: Any = None, /
    ) -> None:
        super().__init__(width, height, graphic, "graphic", palette)
        if grid is not None and len(bytes_of(grid)) < self._width * self._height // 2:
            raise ValueError("map buffer too small")
        self._grid = grid
        self._frame = self._rotation = 0

    def frame(self, frame: int, rotation: int, /) -> None:
        self._frame, self._rotation = index(frame), index(rotation)

    def _cover(self, picture: NDArray[Any], box: Box) -> None:
        sheet = self._sheet
        if isinstance(sheet, Bitmap) and sheet._pixels.shape == (TILE * TILE, TILE):
            inks = sheet._pixels  # already a byte to a pixel
        else:
            inks = _unpack(bytes_of(sheet), (4, 0), 15)
        tiles = self._frame if self._grid is None else bytes(self._grid)
        places = _places_in_sheet(self._width, tiles, self._rotation, box)
        palette, opaque = _read_palette(bytes(self._palette))
        colours = palette.take(inks.take(places, mode="clip"))
        np.copyto(picture, colours, where=opaque or colours != TRANSPARENT)


class Text(_Plane):
    """Letters, at two bits to a pixel."""

    _cell = LETTER

    def __init__(self, width: int, height: int, font: Any, palette: Any, chars: Any, /) -> None:
        super().__init__(width, height, font, "font", palette)
        self._chars = np.frombuffer(chars, np.uint8)
        if len(self._chars) < self._width * self._height:
            raise ValueError("chars buffer too small")

    def _cover(self, picture: NDArray[Any], box: Box) -> None:
        y, x = _rows_and_columns(box)
        chars = self._chars[y // LETTER * self._width + x // LETTER]
        letters = chars % HIGHLIGHT
        font = _unpack(bytes_of(self._sheet), (0, 2, 4, 6), 3).reshape(-1, LETTER, LETTER)
        inks = font[letters, y % LETTER, x % LETTER] + chars // HIGHLIGHT * 4
        colours = _read_palette(bytes(self._palette))[0][inks]
        np.copyto(picture, colours, where=(letters != 0) & (colours != TRANSPARENT))


def render(
    left: int,
    top: int,
    right: int,
    bottom: int,
    layers: list[_Plane],
    buffer: bytearray,
    display: Display,
    scale: int,
    view_x: int,
    view_y: int,
    /,
) -> None:
    """The first layer is in front. The board sends the pixels by way of `buffer`."""
    if memoryview(buffer).readonly:
        raise TypeError("object with buffer protocol required")
    if not isinstance(display, Display):
        raise TypeError("argument num/types mismatch")
    picture = np.zeros((max(bottom - top, 0), max(right - left, 0)), np.uint16)
    for layer in reversed(layers):
        layer._paint(picture, left + index(view_x), top + index(view_y))
    if scale != 1:
        picture = picture.repeat(index(scale), 0).repeat(scale, 1)
    display._show(picture, left * scale, top * scale)


def _rows_and_columns(box: Box) -> tuple[NDArray[Any], NDArray[Any]]:
    left, top, right, bottom = box
    return np.arange(top, bottom)[:, None], np.arange(left, right)


@functools.lru_cache(maxsize=64)
def _read_palette(data: bytes) -> tuple[NDArray[np.uint16], bool]:
    """The colours, and whether all are opaque."""
    colours = np.frombuffer(data, ">u2").astype(np.uint16)
    return colours, TRANSPARENT not in colours


@functools.lru_cache(maxsize=64)
def _unpack(data: bytes, shifts: tuple[int, ...], mask: int) -> NDArray[Any]:
    return np.asarray(np.frombuffer(data, np.uint8)[:, None] >> np.array(shifts, np.uint8) & mask)


@functools.lru_cache(maxsize=256)  # a program draws the same few boxes again and again
def _places_in_sheet(width: int, tiles: bytes | int, rotation: int, box: Box) -> NDArray[Any]:
    """Which of the sheet's pixels each pixel of the box shows."""
    y, x = _rows_and_columns(box)
    tile: Any = tiles
    if isinstance(tiles, bytes):
        pairs = np.frombuffer(tiles, np.uint8).take(
            (y // TILE * width + x // TILE) // 2, mode="clip"
        )
        tile = np.where(x // TILE % 2, pairs & 15, pairs >> 4).astype(int)
    swap, mirror_x, mirror_y = TURNS.get(rotation, (False, False, False))
    x, y = (y % TILE, x % TILE) if swap else (x % TILE, y % TILE)
    x, y = TILE - 1 - x if mirror_x else x, TILE - 1 - y if mirror_y else y
    return np.asarray((tile * TILE + y) * TILE + x)

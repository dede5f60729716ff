"""Patches Blinka's Bitmap and bitmaptools to check what the board checks, and to be quick.

Blinka packs pixels into words and moves them one by one. Here each has a whole byte or two, which
Blinka's renderer reads as a deeper bitmap, and NumPy moves them.
"""

from array import array
from operator import index
from typing import Any

import numpy as np

from sim.blinka import Bitmap, bitmaptools, replaces

LONGEST_SIDE = 32767

_from_buffer = Bitmap._from_buffer


def within(value: int, low: int, high: int, name: str, error: type[Exception] = ValueError) -> int:
    """A whole number in a range, or the board's complaint."""
    if not low <= index(value) <= high:
        raise error(f"{name} must be {low}-{high}")
    return int(value)  # NumPy would take True for a mask


def position(key: Any, width: int, height: int) -> tuple[int, int]:
    """The column and row that `grid[key]` names."""
    if isinstance(key, int):
        y, x = divmod(within(key, 0, width * height - 1, "index", IndexError), width)
        return x, y
    x, y = key
    return within(x, 0, width - 1, "x", IndexError), within(y, 0, height - 1, "y", IndexError)


def _rectangle(
    bitmap: Any, x1: int, y1: int, x2: int | None, y2: int | None
) -> tuple[int, int, int, int]:
    width, height = bitmap._bmp_width, bitmap._bmp_height
    x2, y2 = width if x2 is None else x2, height if y2 is None else y2
    # `|` refuses a float, and costs less than asking each for its type.
    if (x1 | y1 | x2 | y2) < 0 or not (x1 <= x2 <= width and y1 <= y2 <= height):
        within(x1, 0, width, "x1")
        within(y1, 0, height, "y1")
        within(x2, x1, width, "x2")
        within(y2, y1, height, "y2")
    return x1, y1, x2, y2


def _check_ink(bitmap: Any, value: int) -> None:
    if not 0 <= index(value) <= bitmap._largest:
        raise ValueError("out of range of target")


def _mark(bitmap: Any, x1: int, y1: int, x2: int, y2: int) -> None:
    """Add a rectangle that lies inside the bitmap to its dirty area."""
    if x1 == x2 or y1 == y2:
        return
    dirty = bitmap._dirty_area
    if dirty.x1 == dirty.x2:
        dirty.x1, dirty.y1, dirty.x2, dirty.y2 = x1, y1, x2, y2
        return
    if x1 < dirty.x1:
        dirty.x1 = x1
    if y1 < dirty.y1:
        dirty.y1 = y1
    if x2 > dirty.x2:
        dirty.x2 = x2
    if y2 > dirty.y2:
        dirty.y2 = y2


@replaces(Bitmap, "_from_buffer")
def _allocate(self: Any, width: int, height: int, bits: int, _data: None, read_only: bool) -> None:
    within(width, 0, LONGEST_SIDE, "width")
    within(height, 0, LONGEST_SIDE, "height")
    size = 1 if bits <= 8 else 2
    words = (width * size + 3) // 4
    # One spare word, because Blinka throws an empty buffer away.
    data = array("I", bytes(4 * (words * height + 1)))
    _from_buffer(self, width, height, 8 * size, data, read_only)
    rows = np.frombuffer(data, f"<u{size}", words * 4 // size * height)
    self._pixels = rows.reshape(height, words * 4 // size)[:, :width]
    self._largest = (1 << bits) - 1


Bitmap.bits_per_value = property(lambda self: self._largest.bit_length())


@replaces(Bitmap, "__getitem__")
def _get_pixel(self: Any, key: Any) -> int:
    x, y = position(key, self._bmp_width, self._bmp_height)
    return int(self._pixels[y, x])


@replaces(Bitmap, "__setitem__")
def _set_pixel(self: Any, key: Any, value: int) -> None:
    x, y = position(key, self._bmp_width, self._bmp_height)
    self._pixels[y, x] = within(value, 0, self._largest, "value")
    _mark(self, x, y, x + 1, y + 1)


@replaces(Bitmap, "fill")
def _fill(self: Any, value: int) -> None:
    self._pixels.fill(within(value, 0, self._largest, "value"))
    _mark(self, 0, 0, self._bmp_width, self._bmp_height)


@replaces(bitmaptools, "fill_region")
def fill_region(dest_bitmap: Any, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    _check_ink(dest_bitmap, value)
    x1, y1, x2, y2 = _rectangle(dest_bitmap, x1, y1, x2, y2)
    dest_bitmap._pixels[y1:y2, x1:x2] = value
    _mark(dest_bitmap, x1, y1, x2, y2)


@replaces(bitmaptools, "blit")
def blit(
    dest_bitmap: Any,
    source_bitmap: Any,
    x: int,
    y: int,
    x1: int = 0,
    y1: int = 0,
    x2: int | None = None,
    y2: int | None = None,
    *,
    skip_source_index: int | None = None,
    skip_dest_index: int | None = None,
) -> None:
    width, height = dest_bitmap._bmp_width, dest_bitmap._bmp_height
    if (x | y) < 0 or x > width or y > height:
        within(x, 0, width, "x")
        within(y, 0, height, "y")
    x1, y1, x2, y2 = _rectangle(source_bitmap, x1, y1, x2, y2)
    if dest_bitmap._largest < source_bitmap._largest:
        raise ValueError("source palette too large")
    right, bottom = x + x2 - x1, y + y2 - y1
    if right > width:
        right, x2 = width, x1 + width - x
    if bottom > height:
        bottom, y2 = height, y1 + height - y
    source = source_bitmap._pixels[y1:y2, x1:x2]
    dest = dest_bitmap._pixels[y:bottom, x:right]
    if skip_dest_index is not None:
        wanted = dest != index(skip_dest_index)
        if skip_source_index is not None:
            wanted &= source != index(skip_source_index)
        np.copyto(dest, source, where=wanted)
    elif skip_source_index is not None:
        np.copyto(dest, source, where=source != index(skip_source_index))
    else:
        dest[...] = source
    _mark(dest_bitmap, x, y, right, bottom)


@replaces(bitmaptools, "arrayblit")
def arrayblit(
    bitmap: Any,
    data: Any,
    x1: int = 0,
    y1: int = 0,
    x2: int | None = None,
    y2: int | None = None,
    skip_index: int | None = None,
) -> None:
    x1, y1, x2, y2 = _rectangle(bitmap, x1, y1, x2, y2)
    dest = bitmap._pixels[y1:y2, x1:x2]
    values = np.frombuffer(data, f"<u{memoryview(data).itemsize}")
    if values.size < dest.size:
        raise IndexError("index out of range")
    source = values[: dest.size].reshape(dest.shape).astype(np.int64)
    wanted = True if skip_index is None else source != skip_index
    np.copyto(dest, source & bitmap._largest, casting="unsafe", where=wanted)
    _mark(bitmap, x1, y1, x2, y2)


@replaces(bitmaptools, "readinto")
def readinto(
    bitmap: Any,
    file: Any,
    bits_per_pixel: int,
    element_size: int = 1,
    reverse_pixels_in_element: bool = False,
    swap_bytes_in_element: bool = False,
    reverse_rows: bool = False,
) -> None:
    if element_size not in (1, 2, 4) or (bits_per_pixel == 24 and element_size != 1):
        raise ValueError(f"invalid element_size {element_size}")
    if bits_per_pixel not in (1, 2, 4, 8, 16, 24, 32):
        raise ValueError(f"invalid bits_per_pixel {bits_per_pixel}")
    height, width = bitmap._pixels.shape
    elements = -(-width * bits_per_pixel // (8 * element_size))
    data = file.read(height * elements * element_size)
    if len(data) < height * elements * element_size:
        raise EOFError
    rows: Any = np.frombuffer(data, np.uint8).reshape(height, elements, element_size)
    rows = rows[:, :, :: -1 if swap_bytes_in_element else 1].reshape(height, -1).astype(np.int64)
    if bits_per_pixel < 8:
        shifts = np.arange(0, 8, bits_per_pixel)[:: -1 if reverse_pixels_in_element else 1]
        values = (rows[:, :, None] >> shifts).reshape(height, -1) & (1 << bits_per_pixel) - 1
    else:
        size = bits_per_pixel // 8
        shifts = np.arange(0, bits_per_pixel, 8)[:: -1 if size == 3 else 1]
        values = (rows[:, : width * size].reshape(height, width, size) << shifts).sum(axis=2)
    bitmap._pixels[...] = values[:: -1 if reverse_rows else 1, :width] & bitmap._largest
    _mark(bitmap, 0, 0, width, height)


def _plot(bitmap: Any, points: list[tuple[int, int]], value: int) -> None:
    """Lines and circles may run over the edge."""
    _check_ink(bitmap, value)
    for x, y in points:
        if 0 <= x < bitmap._bmp_width and 0 <= y < bitmap._bmp_height:
            bitmap[x, y] = value


@replaces(bitmaptools, "draw_line")
def draw_line(dest_bitmap: Any, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    """The board walks up the longer axis, and rounds a half toward the line's start."""
    steep = abs(y2 - y1) > abs(x2 - x1)
    (u1, v1), (u2, v2) = sorted(((y1, x1), (y2, x2)) if steep else ((x1, y1), (x2, y2)))
    run, rise, sign = u2 - u1, abs(v2 - v1), 1 if v2 > v1 else -1
    points = [
        (u1 + step, v1 - sign * ((run // 2 - step * rise) // max(run, 1)))
        for step in range(run + 1)
    ]
    _plot(dest_bitmap, [(v, u) for u, v in points] if steep else points, value)


# Unless it is told which colour to replace, Blinka's paints over every one.
bitmaptools.boundary_fill.__defaults__ = (-1,)

_draw_circle = bitmaptools.draw_circle


class _Tracing:
    """Takes a bitmap's place, and lists the pixels that are written."""

    def __init__(self, bitmap: Any) -> None:
        # One more, because the board takes a centre on the far edge, and Blinka moves it in.
        self.width, self.height = bitmap.width + 1, bitmap.height + 1
        self.points: list[tuple[int, int]] = []

    def __setitem__(self, point: tuple[int, int], _value: int) -> None:
        self.points.append(point)


@replaces(bitmaptools, "draw_circle")
def draw_circle(dest_bitmap: Any, x: int, y: int, radius: int, value: int) -> None:
    within(x, 0, dest_bitmap.width, "x")
    within(y, 0, dest_bitmap.height, "y")
    tracing = _Tracing(dest_bitmap)
    _draw_circle(tracing, x, y, radius, value)
    _plot(dest_bitmap, tracing.points, value)

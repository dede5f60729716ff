"""As much of `ulab.numpy` as it takes to copy rectangles of a buffer, or of a Bitmap's memory."""

import functools
from typing import Any, NoReturn

import numpy as np
from numpy.typing import NDArray

from sim.blinka import Bitmap
from sim.errors import lacks

DTYPES = {"uint8": ord("B"), "uint16": ord("H")}  # ulab's are the letters that `array` uses
WORD_BITS = 32  # the board starts each row of a bitmap on a new word


class ndarray:
    """A view of someone else's memory.

    The board packs several pixels into an item, and Blinka keeps them apart. So `parts` has one
    axis more than the array, and `shifts` says where in its item each part belongs.
    """

    def __init__(self, parts: NDArray[Any], shifts: NDArray[Any], mask: int) -> None:
        self._parts, self._shifts, self._mask = parts, shifts, mask

    def __len__(self) -> int:
        return len(self._parts)

    def __getattr__(self, name: str) -> NoReturn:
        raise AttributeError(lacks("ulab array", repr(name)))

    def reshape(self, shape: tuple[int, ...]) -> "ndarray":
        if np.prod(shape) * len(self._shifts) != self._parts.size:
            raise ValueError("cannot reshape array")
        return ndarray(self._parts.reshape(*shape, -1), self._shifts, self._mask)

    def __getitem__(self, key: Any) -> "ndarray | int":
        view = ndarray(self._parts[key], self._shifts, self._mask)
        return view if view._parts.ndim > 1 else int(view._items())

    def __setitem__(self, key: Any, value: "ndarray | int") -> None:
        self._store(key, _numbers(value))

    def __iadd__(self, other: "ndarray | int") -> "ndarray":
        if isinstance(other, ndarray) and self._is_blank_like(other):
            self._parts[...] = other._parts  # the usual case, which needs no packing
        else:
            self._store(..., self._items() + _numbers(other))
        return self

    def _store(self, key: Any, items: NDArray[Any]) -> None:
        self._parts[key] = items[..., None] >> self._shifts & self._mask

    def _is_blank_like(self, other: "ndarray") -> bool:
        alike = self._mask == other._mask and self._parts.shape == other._parts.shape
        return alike and not np.count_nonzero(self._parts)

    def _items(self) -> NDArray[Any]:
        return np.asarray((self._parts << self._shifts).sum(-1))


def _numbers(value: ndarray | int) -> NDArray[Any]:
    return value._items() if isinstance(value, ndarray) else np.asarray(value)


def frombuffer(buffer: Any, *, dtype: int = 0) -> ndarray:
    if dtype not in DTYPES.values():
        raise NotImplementedError(lacks("ulab.numpy.frombuffer", "dtype but uint8 and uint16"))
    item_bits = 8 * np.dtype(chr(dtype)).itemsize
    if isinstance(buffer, Bitmap):
        parts, bits = buffer._pixels, buffer.bits_per_value
        if buffer.width * bits % WORD_BITS or bits > item_bits:
            raise NotImplementedError(lacks("ulab", "view of a bitmap of this width and depth"))
    else:
        parts, bits = np.frombuffer(buffer, np.uint8), 8
    if parts.size * bits % item_bits:
        raise ValueError("buffer size must be a multiple of element size")
    return ndarray(parts.reshape(-1, item_bits // bits), _shifts(bits, item_bits), (1 << bits) - 1)


def bytes_of(buffer: Any) -> bytes:
    """What the board would find in a buffer, which may be a Bitmap."""
    if isinstance(buffer, Bitmap):
        return frombuffer(buffer, dtype=DTYPES["uint8"])._items().astype(np.uint8).tobytes()
    return memoryview(buffer).tobytes()


@functools.cache
def _shifts(bits: int, item_bits: int) -> NDArray[Any]:
    """The low byte of an item comes first, and in each byte the high bits do."""
    starts = np.arange(0, item_bits, bits)
    return starts if bits >= 8 else starts // 8 * 8 + (8 - bits - starts % 8)

"""`adafruit_pixelbuf`: Adafruit's version in Python, mended where the firmware's own differs."""

import importlib
from typing import Any

STEPS = 256  # of brightness

_Base: Any = importlib.import_module("adafruit_pixelbuf").PixelBuf


class PixelBuf(_Base):  # type: ignore[misc]
    def __init__(self, size: int, *, header: Any = b"", trailer: Any = b"", **options: Any) -> None:
        ends = {"header": bytearray(header or b""), "trailer": bytearray(trailer or b"")}
        super().__init__(size, **ends, **options)

    @property
    def brightness(self) -> float:
        return self._asked_for

    @brightness.setter
    def brightness(self, value: float) -> None:
        self._asked_for = float(min(max(value, 0), 1))
        _Base.brightness.fset(self, int(self._asked_for * STEPS) / STEPS)

    def __getitem__(self, index: int | slice) -> tuple[Any, ...]:
        if isinstance(index, slice):
            return tuple(self[place] for place in range(len(self))[index])
        return tuple(self._getitem(self._place(index)))

    def _set_item(self, index: int, *colour: int) -> None:
        super()._set_item(self._place(index), *colour)

    def _place(self, index: int) -> int:
        if not -len(self) <= index < len(self):
            raise IndexError("index out of range")
        return index % len(self)

    def _parse_color(self, value: Any) -> Any:
        """The board takes floats, and keeps the low byte of a number that is too large."""
        if isinstance(value, (int, float)):
            return super()._parse_color(int(value) & 0xFFFFFF)
        if not isinstance(value, (tuple, list)):
            raise TypeError(f"object '{type(value).__name__}' isn't a tuple or list")
        if len(value) not in (3, 4):
            raise ValueError("color length must be 3-4")
        return super()._parse_color(
            [*(int(part) & 255 for part in value[:3]), *value[3 : self.bpp]]
        )

"""The display, taken over from whatever program had it last, and the way to fill it."""

import struct
import sys

import board
import busdisplay
import displayio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def open_display() -> busdisplay.BusDisplay:
    """A reload keeps the display as the last program left it: turned, replaced or released."""
    try:
        display = board.DISPLAY
        display.auto_refresh = False
        if display.rotation:
            display.rotation = 0
        display.brightness = display.brightness  # raises if it was made without its backlight
        if (display.width, display.height) == (160, 128):
            display.bus.send(0x36, b"\xa0")
            return display
    except (AttributeError, RuntimeError):
        pass
    from hw.panel import new_display  # seldom needed

    return new_display()


class PlainSender:
    """Shows a bitmap through displayio, which every firmware has."""

    def __init__(
        self, display: busdisplay.BusDisplay, bitmap: displayio.Bitmap, colours: "tuple[int, ...]"
    ) -> None:
        palette = displayio.Palette(len(colours))
        for index, colour in enumerate(colours):
            palette[index] = colour
        group = display.root_group = displayio.Group()
        group.append(displayio.TileGrid(bitmap, pixel_shader=palette))
        self._display = display

    def send(self, left: int, top: int, right: int, bottom: int) -> None:
        self._display.refresh()  # displayio knows for itself what has changed


class QuickSender:
    """Sends a 16-colour bitmap through the firmware's `_stage`, in half of displayio's time.

    `_stage` draws 16 x 16 tiles, and a bitmap 16 pixels wide is a pile of those as it stands.
    It raises ImportError on a firmware that cannot do this.
    """

    def __init__(
        self, display: busdisplay.BusDisplay, bitmap: displayio.Bitmap, colours: "tuple[int, ...]"
    ) -> None:
        if sys.implementation.version < (9, 2):  # a bitmap's bytes then lie in another order
            raise ImportError
        # Their stubs do not match the firmware.
        _stage: "Any" = __import__("_stage")
        numpy: "Any" = __import__("ulab").numpy

        self._render = _stage.render
        self._display = display
        display.root_group = displayio.Group()  # so that the console is drawn anew when it returns
        self._column = displayio.Bitmap(16, 256, 16)
        # ulab copies a column in a fifteenth of a blit's time. An item is four pixels.
        self._rows = numpy.frombuffer(bitmap, dtype=numpy.uint16).reshape((128, 40))
        self._pile = numpy.frombuffer(self._column, dtype=numpy.uint16).reshape((256, 4))
        self._buffer = bytearray(256)
        # The layer points into these without holding on to them.
        self._grid = bytes(range(0, 128, 16))
        self._palette = b"".join(
            [struct.pack(">H", c >> 8 & 0xF800 | c >> 5 & 0x7E0 | c >> 3 & 0x1F) for c in colours]
        )
        self._layers = [_stage.Layer(2, 8, self._column, self._palette, self._grid)]

    def send(self, left: int, top: int, right: int, bottom: int) -> None:
        pile, layers, buffer = self._pile[top:bottom, :], self._layers, self._buffer
        for x in range(left & ~15, right, 16):
            self._column.fill(0)
            pile += self._rows[top:bottom, x >> 2 : (x >> 2) + 4]  # `=` would make a copy first
            x1, x2 = max(x, left), min(x + 16, right)
            self._render(x1, top, x2, bottom, layers, buffer, self._display, 1, -x, 0)

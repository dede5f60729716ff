"""The ST7735 panel."""

import math
import struct
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from sim.chips.pins import Pin

WIDTH, HEIGHT = 160, 128
NOP, SWRESET, SLPOUT, DISPON = 0x00, 0x01, 0x11, 0x29
CASET, RASET, RAMWR, MADCTL, COLMOD = 0x2A, 0x2B, 0x2C, 0x36, 0x3A
MIRROR_ROWS, MIRROR_COLUMNS, EXCHANGE = 0x80, 0x40, 0x20
UPRIGHT = MIRROR_ROWS | EXCHANGE  # the glass is a portrait one, mounted on its side
WHITE = 0xFFFF
# After a reset, the data sheet asks for a short wait before any command, and a long one to wake.
DEAF_MS, DROWSY_MS = 5, 120


class Panel:
    """The display controller. It ignores a command that comes too soon after a reset."""

    def __init__(self, data_or_command: Pin, chip_select: Pin, now_ms: Callable[[], float]) -> None:
        self._is_data, self._deselected, self._now_ms = data_or_command, chip_select, now_ms
        self.powered = True
        self._glass = np.zeros((WIDTH, HEIGHT), np.uint16)
        self._spans = {CASET: slice(0, WIDTH), RASET: slice(0, HEIGHT)}
        self._command = NOP
        self._received = b""
        self._written = 0
        self.set_up()

    def set_up(self) -> None:
        """As the firmware leaves it at power-on: awake and upright."""
        self.memory = self._addressed(UPRIGHT)
        self._awaited: set[int] = set()
        self._reset_at = -math.inf

    def reset(self) -> None:
        """After a pulse on its reset pin, it shows nothing until it has been set up again."""
        self.memory = self._addressed(0)
        self._awaited = {SLPOUT, COLMOD, DISPON}
        self._reset_at = self._now_ms()

    @property
    def window(self) -> tuple[slice, slice]:
        """The rows and columns of `memory` that pixels go to."""
        return self._spans[RASET], self._spans[CASET]

    @window.setter
    def window(self, spans: tuple[slice, slice]) -> None:
        self._spans[RASET], self._spans[CASET] = spans

    def write(self, data: bytes) -> None:
        if self._deselected.level or not data or not self.powered:
            return
        if not self._is_data.level:
            self._obey(data[-1])
            return
        self._received += data
        if self._command == RAMWR:
            self._store_pixels()
        elif self._command == MADCTL:
            self.memory = self._addressed(self._received[0])
        elif self._command in self._spans and len(self._received) == 4:
            first, last = struct.unpack(">HH", self._received)
            self._spans[self._command] = slice(first, last + 1)

    def picture(self) -> Image.Image:
        rgb565 = self._addressed(UPRIGHT) | np.uint16(WHITE if self._awaited else 0)
        red, green, blue = rgb565 >> 11, rgb565 >> 5 & 63, rgb565 & 31
        channels = (red * 255 // 31, green * 255 // 63, blue * 255 // 31)
        return Image.fromarray(np.dstack(channels).astype(np.uint8))

    def _obey(self, command: int) -> None:
        if self._now_ms() - self._reset_at < (DROWSY_MS if command == SLPOUT else DEAF_MS):
            command = NOP
        self._command, self._received, self._written = command, b"", 0
        self._awaited.discard(command)
        if command == SWRESET:  # which keeps the orientation and the colour depth
            self._awaited |= {SLPOUT, DISPON}
            self._reset_at = self._now_ms()

    def _addressed(self, order: int) -> NDArray[np.uint16]:
        """A view of the glass, by the rows and columns that this MADCTL gives it."""
        down, across = (-1 if order & bit else 1 for bit in (MIRROR_ROWS, MIRROR_COLUMNS))
        view = self._glass[::down, ::across]
        return view.T if order & EXCHANGE else view

    def _store_pixels(self) -> None:
        window = self.memory[self.window]
        count = min(len(self._received) // 2, window.size - self._written)
        pixels = np.frombuffer(self._received, ">u2", count)
        if count == window.size:
            window[:] = pixels.reshape(window.shape)
        else:
            window.flat[self._written : self._written + count] = pixels
        self._written += count
        self._received = self._received[len(self._received) & ~1 :]

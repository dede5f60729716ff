"""The ST7735 panel."""

import struct

import numpy as np
from PIL import Image

from sim.chips.pins import Pin

WIDTH, HEIGHT = 160, 128
CASET, RASET, RAMWR = 0x2A, 0x2B, 0x2C


class Panel:
    """The display controller, seen as the SPI bus that leads to it."""

    def __init__(self, data_or_command: Pin, chip_select: Pin) -> None:
        self._is_data, self._deselected = data_or_command, chip_select
        self._memory = np.zeros((HEIGHT, WIDTH), np.uint16)
        self._spans = {CASET: slice(0, WIDTH), RASET: slice(0, HEIGHT)}
        self._command = 0
        self._received = b""

    def try_lock(self) -> bool:
        return True

    def unlock(self) -> None:
        """Nothing shares this bus."""

    def configure(self, **_settings: int) -> None:
        """Any speed will do."""

    def write(self, data: bytes) -> None:
        if self._deselected.level:
            return
        if not self._is_data.level:
            self._command, self._received = data[-1], b""
            return
        self._received += data
        if self._command == RAMWR:
            window = self._memory[self._spans[RASET], self._spans[CASET]]
            count = min(len(self._received) // 2, window.size)
            window.flat[:count] = np.frombuffer(self._received, ">u2", count)
        elif self._command in self._spans and len(self._received) == 4:
            first, last = struct.unpack(">HH", self._received)
            self._spans[self._command] = slice(first, last + 1)

    def picture(self) -> Image.Image:
        rgb565 = self._memory
        red, green, blue = rgb565 >> 11, rgb565 >> 5 & 63, rgb565 & 31
        channels = (red * 255 // 31, green * 255 // 63, blue * 255 // 31)
        return Image.fromarray(np.dstack(channels).astype(np.uint8))

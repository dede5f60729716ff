"""The PyBadge, its LC and EdgeBadge kin, and the PyGamer, as the game sees them."""

import gc
import os
import time

import analogio
import board
import digitalio
import displayio
import microcontroller
import neopixel_write
import supervisor
import usb_cdc

from hw.buttons import Buttons
from hw.display import PlainSender, QuickSender, open_display
from hw.speaker import Speaker

_CONSOLE_BYTES = 256
_CACHE_BYTES = 4096
_SLICE = 128  # of nvm that is read at a time


class Handheld:
    def __init__(self) -> None:
        self.display = open_display()
        self.buttons = Buttons()
        self._battery = analogio.AnalogIn(board.A6)
        self._lights = digitalio.DigitalInOut(board.NEOPIXEL)
        self._lights.switch_to_output()
        self._speaker: "Speaker | None" = None

    def open_sender(
        self, bitmap: displayio.Bitmap, colours: "tuple[int, ...]"
    ) -> "QuickSender | PlainSender":
        try:
            return QuickSender(self.display, bitmap, colours)
        except ImportError:
            return PlainSender(self.display, bitmap, colours)

    def open_speaker(self) -> Speaker:
        """Slow, so the game asks for it once its title shows."""
        self._speaker = Speaker()
        return self._speaker

    def close(self) -> None:
        """A reload resets neither the display nor the lights, and a launcher resets nothing."""
        self.display.brightness = 1.0
        self.display.root_group = displayio.CIRCUITPYTHON_TERMINAL
        self.display.auto_refresh = True
        self.show_lights(bytes(15))
        for part in (self.buttons, self._battery, self._lights, self._speaker):
            if part:
                part.deinit()

    def show_lights(self, pixels: bytes) -> None:
        neopixel_write.neopixel_write(self._lights, pixels)

    def millivolts(self) -> int:
        return self._battery.value * 6600 >> 16  # the pin sees half the battery, out of 3.3 V

    def on_battery(self) -> bool:
        return not supervisor.runtime.usb_connected

    def console_room(self) -> int:
        console = usb_cdc.console
        return _CONSOLE_BYTES - (console.out_waiting if console and console.connected else 0)

    def read_save(self) -> bytes:
        assert microcontroller.nvm is not None
        return microcontroller.nvm  # type: ignore[return-value]  # a copy would make the heap grow

    def write_save(self, data: memoryview) -> None:
        # In one assignment, because each one erases the whole of nvm.
        nvm = microcontroller.nvm
        assert nvm is not None
        start = len(nvm) - len(data)
        nvm[start:] = data
        # The chip's cache still holds the old end of nvm. Reading as much else pushes that out.
        for offset in range(0, _CACHE_BYTES, _SLICE):
            nvm[offset : offset + _SLICE]
        for offset in range(0, len(data), _SLICE):  # a worn chip fails silently
            if nvm[start + offset : start + offset + _SLICE] != data[offset : offset + _SLICE]:
                raise OSError

    def ticks(self) -> int:
        return supervisor.ticks_ms()

    def sleep(self, milliseconds: int) -> None:
        time.sleep(milliseconds / 1000)

    def random_bytes(self, count: int) -> bytes:
        return os.urandom(count)

    def firmware(self) -> str:
        return os.uname().release

    def free_memory(self) -> "int | None":
        gc.collect()
        return gc.mem_free() if gc.mem_alloc() else None  # type: ignore[attr-defined]

    def restart(self) -> None:
        supervisor.reload()

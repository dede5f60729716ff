"""The PyBadge, its LC and EdgeBadge kin, and the PyGamer, as the game sees them."""

import gc
import os
import time

import analogio
import board
import digitalio
import microcontroller
import neopixel_write
import supervisor

from hw.buttons import Buttons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hw.speaker import Speaker


class Handheld:
    def __init__(self) -> None:
        self.display = board.DISPLAY
        self.buttons = Buttons()
        self._battery = analogio.AnalogIn(board.A6)
        self._lights = digitalio.DigitalInOut(board.NEOPIXEL)
        self._lights.switch_to_output()

    def open_speaker(self) -> "Speaker":
        """Slow, so the game asks for it once its title shows."""
        from hw.speaker import Speaker

        return Speaker()

    def show_lights(self, pixels: bytes) -> None:
        neopixel_write.neopixel_write(self._lights, pixels)

    def millivolts(self) -> int:
        return self._battery.value * 6600 >> 16  # the pin sees half the battery, out of 3.3 V

    def read_save(self) -> bytes:
        assert microcontroller.nvm is not None
        return bytes(microcontroller.nvm[:])

    def write_save(self, data: bytes) -> None:
        # In one assignment, because each one erases the whole of nvm.
        assert microcontroller.nvm is not None
        microcontroller.nvm[: len(data)] = data

    def ticks(self) -> int:
        return supervisor.ticks_ms()

    def sleep(self, milliseconds: int) -> None:
        time.sleep(milliseconds / 1000)

    def random_bytes(self, count: int) -> bytes:
        return os.urandom(count)

    def firmware(self) -> str:
        return os.uname().release

    def free_memory(self) -> int:
        gc.collect()
        free: int = gc.mem_free()  # type: ignore[attr-defined]
        return free

    def restart(self) -> None:
        supervisor.reload()

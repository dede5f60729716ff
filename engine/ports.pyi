"""What the game needs of a handheld. Only mypy reads this: it checks hw/ against it in code.py."""

from typing import Protocol

from busdisplay import BusDisplay
from displayio import Bitmap

class Buttons(Protocol):
    def poll(self) -> int:
        """A button of engine.device.controls that went down, that plus 8 if it went up, or -1."""

class Speaker(Protocol):
    def play(self, tune: bytes, loudness: int) -> None:
        """Start pairs of a MIDI note and its length in 1/100 s. Loudness runs to 32767."""

    def tick(self) -> bool:
        """Switch the amplifier off if the tune has ended. True while it needs more ticks."""

    def stop(self) -> None: ...

class Sender(Protocol):
    def send(self, left: int, top: int, right: int, bottom: int) -> None:
        """Copy this part of its bitmap to the same part of the display."""

class Handheld(Protocol):
    @property
    def display(self) -> BusDisplay:
        """160 x 128 pixels, refreshed only on request."""

    @property
    def buttons(self) -> Buttons: ...
    def open_sender(self, bitmap: Bitmap, colours: tuple[int, ...]) -> Sender:
        """The way to show a bitmap of the display's size."""

    def open_speaker(self) -> Speaker: ...
    def close(self) -> None:
        """The game is over: leave the hardware fit for the next program."""

    def show_lights(self, pixels: bytes) -> None:
        """Green, red and blue for five lights. A board with fewer shows the first."""

    def millivolts(self) -> int | None:
        """None if it has no way to measure a battery."""

    def on_battery(self) -> bool:
        """Whether there is a battery to save."""

    def console_room(self) -> int:
        """How many bytes `print` can take without waiting. An idle console takes 256 or more."""

    def read_save(self) -> bytes:
        """The whole of nvm. It is only ever sliced, so it may be no buffer."""

    def write_save(self, data: memoryview) -> None:
        """Replace only the end of nvm. Raises OSError or RuntimeError if nothing was stored."""

    def ticks(self) -> int:
        """Milliseconds, wrapping at 2**29."""

    def sleep(self, milliseconds: int) -> None: ...
    def random_bytes(self, count: int) -> bytes: ...
    def firmware(self) -> str: ...
    def free_memory(self) -> int | None:
        """None where nothing is measured: there, the clock and the battery are models too."""

    def restart(self) -> None: ...

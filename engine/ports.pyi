"""What the game needs of a handheld. Only mypy reads this: it checks hw/ against it in code.py."""

from typing import Protocol

from busdisplay import BusDisplay

class Buttons(Protocol):
    def poll(self) -> int:
        """The next change: a button of engine.controls going down, that plus 8 going up, or -1."""

class Speaker(Protocol):
    def play(self, tune: bytes, loudness: int) -> None:
        """Start pairs of a MIDI note and its length in 1/100 s. Loudness runs to 32767."""

    def tick(self) -> None:
        """Switch the amplifier off if the tune has ended."""

    def stop(self) -> None: ...

class Handheld(Protocol):
    @property
    def display(self) -> BusDisplay:
        """160 x 128 pixels, refreshed only on request."""

    @property
    def buttons(self) -> Buttons: ...
    def open_speaker(self) -> Speaker: ...
    def show_lights(self, pixels: bytes) -> None:
        """Green, red and blue for five lights. A board with fewer shows the first."""

    def millivolts(self) -> int: ...
    def read_save(self) -> bytes: ...
    def write_save(self, data: bytes) -> None: ...
    def ticks(self) -> int:
        """Milliseconds, wrapping at 2**29."""

    def sleep(self, milliseconds: int) -> None: ...
    def random_bytes(self, count: int) -> bytes: ...
    def firmware(self) -> str: ...
    def free_memory(self) -> int: ...
    def restart(self) -> None: ...

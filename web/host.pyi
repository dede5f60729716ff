"""What the page's JavaScript gives to its Python. Bytes cross as hex. Only mypy reads this."""

from typing import Protocol

class Host(Protocol):
    languages: str  # the browser's, the best first, with spaces between
    frame_file: str

    def ticks(self) -> int: ...
    def random(self, count: int) -> str: ...
    def read_save(self) -> str: ...
    def write_save(self, data: str) -> bool:
        """False if nothing was stored."""

    def today(self) -> int:
        """The visitor's own date, such as 261226 for 26 December 2026."""

    def share(self, words: str) -> None:
        """Ask for a name, and send the bridge's `named_link` along with these words."""

    def play(self, tune: str, loudness: int) -> None: ...
    def stop(self) -> None: ...
    def show_lights(self, pixels: str) -> None: ...
    def paint(self) -> None:
        """Show the RGB565 pixels that are in `frame_file`."""

    def show_status(self, backlight: float, language: str) -> None: ...
    def show_description(self, json: str) -> None:
        """What extras/access/reader.py has read on the screen."""

"""The page, as the game sees it: a handheld like engine/ports.pyi."""

import sys

from engine.save.reading import placed
from web.layer.displayio import paint

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from web.host import Host
    from web.layer.displayio import Bitmap

_RELEASED = 8
_CONSOLE_BYTES = 4096  # a browser's console is never full


class Display:
    def __init__(self, host: "Host") -> None:
        self._host = host
        self._frame = bytearray(2 * 160 * 128)
        self._changed = False
        self.brightness = 1.0

    def show(self, bitmap: "Bitmap", colours: "tuple[int, ...]") -> None:
        self._bitmap, self._colours = bitmap, colours

    def send(self, left: int, top: int, right: int, bottom: int) -> None:
        """The game may send many times before the browser can show any, so `flush` draws."""
        self._changed = True

    def flush(self) -> None:
        if not self._changed:
            return
        self._changed = False
        paint(self._bitmap, self._colours, self._frame)
        with open(self._host.frame_file, "wb") as file:
            file.write(self._frame)
        self._host.paint()


class Buttons:
    def __init__(self) -> None:
        self._changes: "list[int]" = []

    def change(self, button: int, down: bool) -> None:
        self._changes.append(button if down else button + _RELEASED)

    def poll(self) -> int:
        return self._changes.pop(0) if self._changes else -1


class Speaker:
    def __init__(self, host: "Host") -> None:
        self._host = host

    def play(self, tune: bytes, loudness: int) -> None:
        self._host.play(tune.hex(), loudness)

    def tick(self) -> bool:
        return False  # the page switches its own sound off

    def stop(self) -> None:
        self._host.stop()


class Handheld:
    def __init__(self, host: "Host") -> None:
        self._host = host
        self.screen = Display(host)
        self.display: "Any" = self.screen  # the game uses only this much of a BusDisplay
        self.buttons = Buttons()
        self.restarting = False

    def open_sender(self, bitmap: "Any", colours: "tuple[int, ...]") -> Display:
        self.screen.show(bitmap, colours)
        return self.screen

    def open_speaker(self) -> Speaker:
        return Speaker(self._host)

    def close(self) -> None:
        self._host.stop()

    def show_lights(self, pixels: bytes) -> None:
        self._host.show_lights(pixels.hex())

    def millivolts(self) -> None:
        return None

    def on_battery(self) -> bool:
        return False

    def console_room(self) -> int:
        return _CONSOLE_BYTES

    def read_save(self) -> bytes:
        return bytes.fromhex(self._host.read_save())

    def write_save(self, data: memoryview) -> None:
        if not self._host.write_save(placed(bytes(data), self.read_save()).hex()):
            raise OSError("the browser stored nothing")

    def ticks(self) -> int:
        return self._host.ticks()

    def sleep(self, milliseconds: int) -> None:
        raise RuntimeError("a page cannot sleep: call Game.step from a timer")

    def random_bytes(self, count: int) -> bytes:
        return bytes.fromhex(self._host.random(count))

    def firmware(self) -> str:
        major, minor = sys.implementation.version[:2]
        return f"web {major}.{minor}"

    def free_memory(self) -> None:
        return None

    def restart(self) -> None:
        self.restarting = True

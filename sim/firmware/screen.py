"""The SPI bus to the panel, and the frames that pass along it."""

from collections.abc import Callable
from dataclasses import dataclass

from PIL import Image

from sim.chips.panel import RAMWR, Panel
from sim.chips.pins import Pin
from sim.firmware.cpu import NEVER, Cpu
from sim.firmware.cycles import CYCLES_PER_MS
from sim.firmware.image import RAM

CYCLES_PER_BYTE = 40  # 24 MHz
QUIET = 8 * CYCLES_PER_MS
LONGEST_FRAME = 500 * CYCLES_PER_MS  # so that a program that never pauses is still seen


@dataclass
class Frame:
    start: int  # the cycle of its first pixel
    end: int = 0  # and of its last
    pixels: int = 0
    own: bool = False  # drawn by the program, and not by the firmware's console


class Screen:
    """A frame is one call of `refresh()`, or else a burst of pixels.

    The panel is given each frame once it is whole, so that no picture is half drawn.
    """

    def __init__(self, cpu: Cpu, data_or_command: Pin, reset: Pin) -> None:
        self.on_frame: Callable[[Frame], None] = lambda frame: None
        self._cpu, self._is_data = cpu, data_or_command
        self._panel_is_data = Pin("TFT_DC")
        self._panel = Panel(self._panel_is_data, Pin("TFT_CS"), lambda: self._sent_at)
        self._held: list[tuple[int, int, bytearray]] = []  # each command, between cycle and data
        self._sent_at = 0.0  # in ms, for the command that the panel is being given
        reset.on_change = lambda: self._on_reset() if reset.level else None
        self._frame: Frame | None = None
        self._own_group = self._by_hand = self._in_refresh = self._whole = False

    def watch_program(self) -> None:
        """Learn from the firmware's functions whose the pixels are. It may raise NotFound."""
        cpu, image = self._cpu, self._cpu.image
        self._terminal = image.lookup("CIRCUITPYTHON_TERMINAL", "release_displays")
        cpu.watch(image.setter(image.lookup("root_group", "bus", "fill_row")), self._on_root_group)
        cpu.watch(image.code(image.lookup("refresh", "bus", "fill_row")), self._on_refresh)
        for function in image.lookup_all("send", "reset") | image.lookup_all("render", "Layer"):
            cpu.watch(image.code(function), self._on_drawing_by_hand)

    def forget_program(self) -> None:
        self._own_group = self._by_hand = self._in_refresh = False

    def picture(self) -> Image.Image:
        return self._panel.picture()

    def send(self, data: bytes) -> None:
        started = self._cpu.now
        self._cpu.spend(len(data) * CYCLES_PER_BYTE)
        if not self._is_data.level:
            self._held.append((started, data[-1], bytearray()))
        elif self._held:
            _, command, arguments = self._held[-1]
            arguments += data
            if command == RAMWR:
                frame = self._frame = self._frame or Frame(started)
                frame.end = self._cpu.now
                frame.pixels += len(arguments) // 2 - (len(arguments) - len(data)) // 2
                frame.own |= self._own_group or self._by_hand

    @property
    def next_poll(self) -> int:
        """The cycle by which `poll` should be called, even if the CPU sleeps."""
        return self._cpu.now + QUIET if self._frame else NEVER

    def poll(self) -> None:
        """Show the frame that is under way, if it has ended."""
        frame, now = self._frame, self._cpu.now
        if frame is None:
            return
        quiet = now - frame.end > QUIET and not self._in_refresh
        if self._whole or quiet or now - frame.start > LONGEST_FRAME:
            self._pass_on()
            del self._held[:-1]  # the last command may yet get more data
            self._frame, self._whole, self._in_refresh = None, False, False
            self.on_frame(frame)

    def _pass_on(self) -> None:
        for cycle, command, data in self._held:
            self._sent_at = cycle / CYCLES_PER_MS
            self._panel_is_data.drive(False)
            self._panel.write(bytes([command]))
            self._panel_is_data.drive(True)
            self._panel.write(bytes(data))

    def _on_reset(self) -> None:
        self._pass_on()
        self._held.clear()
        self._sent_at = self._cpu.now / CYCLES_PER_MS
        self._panel.reset()

    def _on_root_group(self) -> None:
        group = self._cpu.argument(1)
        self._own_group = group in RAM and group != self._terminal

    def _on_drawing_by_hand(self) -> None:
        self._by_hand = True

    def _on_refresh(self) -> None:
        self._in_refresh = True
        self._cpu.watch_return(self._on_refreshed)

    def _on_refreshed(self) -> None:
        self._in_refresh = False
        if self._frame:
            self._whole = True
            self._cpu.pause()

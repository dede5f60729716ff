"""The Blinka board: a whole handheld, switched on, for a script, a test or a window to drive."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from types import ModuleType
from typing import Any

from PIL import Image

from sim.blinka.drive import Drive
from sim.blinka.hardware import Hardware
from sim.blinka.modules import Modules
from sim.blinka.runtime import Runtime
from sim.board import LONGEST_BOOT_MS, SHOT_SCALE, Board
from sim.chips.clock import MS, Clock
from sim.chips.cpu import Cpu
from sim.chips.speaker import Sound
from sim.console import Console
from sim.errors import SimulatorError

__all__ = ["SHOT_SCALE", "Badge"]


class Badge(Board):
    """Runs the drive's sources in the laptop's Python. Board describes the hooks."""

    def __init__(
        self,
        drive: Path | str,
        *,
        seed: int = 0,
        nvm: bytes | None = None,
        board: str = "pybadge",
        render_all: bool = False,
        usb: bool = False,
        held: Iterable[str] = (),
        battery_volts: float = 3.9,
        on_frame: Callable[["Badge"], object] | None = None,
        on_print: Callable[[str], object] | None = None,
        on_save: Callable[[bytes], None] | None = None,
    ) -> None:
        super().__init__(board, usb, on_frame)
        self._on_print = on_print
        self._clock = Clock()
        self._cpu = Cpu(lambda: self._runtime.run(), self._clock)
        self._console = Console(self._printed)
        self._waits: Iterator[int] | None = None
        self._booting = False
        self._leaving: object = None
        try:
            self._hardware = Hardware(
                self.model, self._clock, self._cpu, seed, nvm, render_all, usb
            )
            self._hardware.screen.on_frame = self._drawn
            self._hardware.battery_volts = battery_volts
            if on_save:
                self._hardware.flash.on_write = on_save
            files = Drive(Path(drive))
            self._runtime = Runtime(
                self._hardware, files, self._console, self._give_up, lambda run: Modules(run).find
            )
            self._console.send = self._runtime.send
            for button in held:
                self.press(button)
            self._boot()
        except BaseException:
            self.power_off()
            raise

    # What a person can do

    def power_off(self) -> None:
        self._cpu.power_off()

    def reload(self) -> None:
        """Be a laptop that has written to the drive. Return at the next program's first frame."""
        self._runtime.drive_written()
        if self._runtime.autoreload and self._cpu.powered:
            if not self._cpu.running:
                self._cpu.start()
            self._leaving = self._runtime.importer
            self._boot()

    def cut_next_write(self, stage: str, written: int | None = None) -> None:
        """Lose power at a stage of the next nvm write: before, erased, partial or complete.

        A partial write leaves the first `written` bytes of the nvm, by default half of the value.
        """
        self._hardware.flash.cut_next_write(stage, written)

    # What a person can see

    @property
    def console(self) -> str:
        return self._console.text

    @property
    def failed(self) -> bool:
        return self._console.failed

    @property
    def running(self) -> bool:
        return self._cpu.running

    @property
    def now(self) -> int:
        return self._clock.now // MS

    @property
    def nvm(self) -> bytes:
        return self._hardware.flash.data

    @property
    def nvm_writes(self) -> int:
        return self._hardware.flash.writes

    @property
    def brightness(self) -> float:
        return self._hardware.outputs.brightness

    @property
    def lights(self) -> list[tuple[int, int, int]]:
        return self._hardware.outputs.lights

    @property
    def amplifier_on(self) -> bool:
        return self._hardware.outputs.amplifier_on

    @property
    def sounds(self) -> list[Sound]:
        return self._hardware.speaker.sounds

    @property
    def playing(self) -> bool:
        return self._hardware.speaker.playing

    @property
    def battery_volts(self) -> float:
        return self._hardware.battery_volts

    @battery_volts.setter
    def battery_volts(self, volts: float) -> None:
        self._hardware.battery_volts = volts

    @property
    def refreshes(self) -> int:
        return self._hardware.screen.refreshes

    @property
    def pixels_sent(self) -> int:
        return self._hardware.screen.pixels_sent

    @property
    def globals(self) -> dict[str, Any]:
        """The variables of code.py."""
        return vars(self._runtime.importer.main)

    @property
    def modules(self) -> dict[str, ModuleType]:
        """The board's own sys.modules."""
        return self._runtime.importer.modules

    def report(self) -> list[str]:
        drive = self._runtime.drive
        lines = [
            f"Blinka does not read {name}. The real firmware does: try --firmware."
            for name in ("boot.py", "settings.toml")
            if drive.find("/" + name).is_file()
        ]
        lines += [
            f"The drive lacks {name}, so Blinka used the laptop's copy. A board needs it in lib/."
            for name in sorted(self._runtime.importer.borrowed)
        ]
        if self._runtime.asked_for_heap:
            lines.append(
                "Blinka does not measure memory: gc.mem_free() gave a fixed number. "
                "For the real one, try --firmware."
            )
        return lines

    def _set_button(self, button: str, down: bool) -> None:
        self._hardware.buttons.set(button, down)

    def _use_laptop(self, action: str) -> None:
        laptop = self._hardware.laptop
        {"stall": laptop.stall, "read": laptop.read, "ctrl-c": self._runtime.interrupt}[action]()

    def _picture(self) -> Image.Image:
        self._hardware.displays.show_console()
        return self._hardware.screen.picture()

    def _watch(self, watched: bool) -> None:
        self._hardware.screen.watch(watched)

    def _save_shot(self, file: Path) -> None:
        with self._cpu.as_host():
            super()._save_shot(file)

    def _boot(self) -> None:
        self._booting = True
        try:
            self.wait(LONGEST_BOOT_MS)
        finally:
            self._booting = False

    # A script is played by timers on the board's thread, so it costs one hand-over in all.

    def _play(self, waits: Iterator[int]) -> None:
        self._waits = waits
        self._clock.at(self._clock.now, self._next_wait)
        try:
            self._cpu.resume()
            # With no program left to spend the time, the rest of the script still plays.
            while self._waits is not None and not self._booting:
                self._clock.spend(max(self._clock.due - self._clock.now, 0))
        finally:
            self._waits = None
            self._clock.cancel(self._next_wait)

    def _next_wait(self) -> None:
        ms = next(self._waits, None) if self._waits else None
        if ms is None:
            self._waits = None
            self._cpu.pause()
        else:
            self._clock.at(self._clock.now + round(ms * MS), self._next_wait)

    def _drawn(self, ends: int) -> None:
        if self.on_frame:
            with self._cpu.as_host():
                self.on_frame(self)
        started = self._runtime.importer is not self._leaving
        if self._booting and started and self._hardware.displays.shows_program:
            self._clock.cancel(self._next_wait)
            self._waits = iter(())
            self._clock.at(ends, self._next_wait)

    def _printed(self, text: str) -> None:
        if not self._cpu.powered:
            self._cpu.cut_power()
        self._clock.poll()  # so that time passes for a loop that only prints
        self._hardware.displays.print(text)
        if self._on_print:
            with self._cpu.as_host():
                self._on_print(text)

    def _give_up(self, error: SimulatorError) -> None:
        with self._cpu.as_host():
            raise error

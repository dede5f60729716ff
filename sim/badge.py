"""The Blinka board: a whole handheld, switched on, for a script, a test or a window to drive."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from types import ModuleType
from typing import Any

from PIL import Image

from sim import libraries
from sim.blinka.drive import Drive
from sim.blinka.hardware import Hardware
from sim.blinka.modules import Modules
from sim.blinka.runtime import Notes, Runtime
from sim.board import CTRL_C, Board
from sim.chips.clock import MS, Clock
from sim.chips.cpu import Cpu
from sim.chips.files import Changes
from sim.chips.speaker import Played
from sim.console import Console
from sim.errors import SimulatorError

REQUIREMENTS = "/lib/requirements.txt"
CTRL_D = b"\x04"
NO_REPL = "Ctrl-D starts the program again. Blinka has no REPL: for that, try --firmware.\n"


class Badge(Board):
    """Runs the drive's sources in the laptop's Python. Board describes the other options.

    `allows_marks` is for sources that reach a board only through a build, which drops any byte
    order mark.
    """

    _runtime: Runtime
    _leaving: object  # the importer of the program that a reload is ending

    def __init__(
        self,
        drive: Path | str,
        *,
        nvm: bytes | None = None,
        held: Iterable[str] = (),
        render_all: bool = False,
        allows_marks: bool = False,
        **options: Any,
    ) -> None:
        super().__init__(**options)
        self._folder, self._render_all = Path(drive).absolute(), render_all
        self._console = Console(self._printed)
        self._notes, self._allows_marks = Notes(), allows_marks
        self._switch_on(nvm, held, None)

    # What a person can do

    def power_off(self) -> None:
        self._cpu.power_off()

    def power_on(self) -> None:
        if not self._cpu.powered:
            self._seed += 1  # or the program would meet the same random numbers again
            self.sensors.power_on()
            self._switch_on(self.nvm, self._hardware.buttons.down, self._hardware)

    def reload(self) -> None:
        """Be a laptop that has written to the drive. Return at the next program's first frame."""
        if self._runtime.autoreload:
            self._start_again("AUTO_RELOAD")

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
    def sounds(self) -> list[Played]:
        return self._hardware.speaker.sounds

    @property
    def playing(self) -> bool:
        return self._hardware.speaker.playing

    @property
    def battery_volts(self) -> float:
        return self.sensors.battery_volts

    @battery_volts.setter
    def battery_volts(self, volts: float) -> None:
        self.sensors.battery_volts = volts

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

    @property
    def refused_write(self) -> bool:
        return self._runtime.drive.refused_write

    def report(self) -> list[str]:
        drive, lines = self._runtime.drive, []
        if drive.is_file("/settings.toml"):
            lines.append("Blinka does not read settings.toml. The firmware does: try --firmware.")
        # A drive with a list of libraries is a project's folder, which is filled on its way.
        listed = drive.read_whole(REQUIREMENTS).split() if drive.is_file(REQUIREMENTS) else []
        if supplied := sorted(name for name in self._notes.supplied if name.encode() not in listed):
            lines.append(libraries.SUPPLIED.format(names=", ".join(supplied)))
        if self._notes.asked_for_heap:
            lines.append(
                "Blinka does not measure memory: gc.mem_free() gave a fixed number. "
                "For the real one, try --firmware."
            )
        return lines + libraries.missing(self.console)

    def _switch_on(self, nvm: bytes | None, held: Iterable[str], last: Hardware | None) -> None:
        drive = Drive(self._folder, self.written, self.model.drive_bytes, self._allows_marks)
        self._clock = Clock()
        self._cpu = Cpu(lambda: self._runtime.run(), self._clock)
        self._waits: Iterator[int] | None = None
        self._booting = False
        self._leaving = None
        try:
            hardware = Hardware(self, self._clock, self._cpu, self._seed, nvm, self._render_all)
            self._hardware = hardware
            hardware.screen.on_frame = self._drawn
            if self._on_save:
                hardware.flash.on_write = self._on_save
            if last:
                hardware.flash.writes, hardware.speaker.sounds = (
                    last.flash.writes,
                    last.speaker.sounds,
                )
                hardware.screen.pixels_sent = last.screen.pixels_sent
            self._runtime = Runtime(
                hardware,
                drive,
                self._console,
                self._notes,
                self._give_up,
                lambda runtime: Modules(runtime).find,
            )
            self._console.send, self._cpu.on_cut = self._runtime.send, self._runtime.cut
            for button in held:
                self.press(button)
            self._boot()
        except BaseException:
            self.power_off()
            raise

    def _set_button(self, button: str, down: bool) -> None:
        self._hardware.buttons.set(button, down)

    def _receive(self, data: bytes) -> None:
        if self.running:
            _, ctrl_c, after = data.rpartition(CTRL_C)
            if ctrl_c:
                self._runtime.interrupt()
            self._hardware.laptop.typed += after
        elif CTRL_D in data:
            self._start_again("REPL_RELOAD")
        elif b"\r" in data and self._cpu.powered:
            self._console.keep(NO_REPL)

    def _set_reading(self, reading: bool) -> None:
        self._hardware.laptop.set_reading(reading)

    def _start_again(self, reason: str) -> None:
        if self._cpu.powered:
            self._runtime.stop_for_reload(reason)
            if not self._cpu.running:
                self._cpu.start()
            self._leaving = self._runtime.importer
            self._boot()

    def _picture(self) -> Image.Image:
        self._hardware.displays.show_console()
        return self._hardware.screen.picture()

    def _watch(self, watched: bool) -> None:
        self._hardware.screen.watch(watched)

    def _boot(self) -> None:
        self._booting = True
        try:
            self.wait(self.boot_ms)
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
        with self._cpu.as_host():  # a mistake in a script is not the program's
            ms = next(self._waits, None) if self._waits else None
            if ms is not None:
                self._clock.at(self._clock.now + round(ms * MS), self._next_wait)
                return
        self._waits = None
        self._cpu.pause()

    def _drawn(self, ends: int) -> None:
        if self.on_frame:
            with self._cpu.as_host():
                self.on_frame(self)
        started = self._runtime.importer is not self._leaving
        own = self._hardware.displays.shows_program
        self.drew |= own
        if self._booting and started and own:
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

    def _files_written(self, changes: Changes) -> None:
        with self._cpu.as_host():
            super()._files_written(changes)

    def _give_up(self, error: SimulatorError) -> None:
        with self._cpu.as_host():
            raise error

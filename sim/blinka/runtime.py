"""The supervisor: it runs boot.py and code.py, stops them, and starts the next program."""

from collections.abc import Callable
from dataclasses import dataclass, field
from types import ModuleType
from typing import NoReturn

from sim.blinka import sleep
from sim.blinka.drive import BOOT_FILES, Drive
from sim.blinka.hardware import Hardware
from sim.blinka.importer import Importer
from sim.chips.clock import MS
from sim.console import Console
from sim.errors import TRY_FIRMWARE, PowerCut, ReloadException, SimulatorError, Stalled

RELOAD_US = 100 * MS
LACKS = AttributeError, ImportError
STALL = (
    "this loop never sleeps, draws, or reads the time or the keys, so Blinka's time stands still. "
    "Try --firmware"
)


@dataclass
class Notes:
    """What the closing lines must tell of, from all the programs that have run."""

    supplied: set[str] = field(default_factory=set)  # libraries from pip
    asked_for_heap: bool = False


@dataclass
class NextCode:
    """The arguments of `supervisor.set_next_code_file`."""

    filename: str | None = None
    working_directory: str | None = None
    reload_on_success: bool = False
    reload_on_error: bool = False
    sticky_on_success: bool = False
    sticky_on_error: bool = False
    sticky_on_reload: bool = False


class Runtime:
    """`built_ins` is asked before each run for the way to find that run's built-in modules."""

    def __init__(
        self,
        hardware: Hardware,
        drive: Drive,
        console: Console,
        notes: Notes,
        give_up: Callable[[SimulatorError], None],
        built_ins: Callable[["Runtime"], Callable[[str], ModuleType | None]],
    ) -> None:
        self.hardware, self.drive, self.console = hardware, drive, console
        self.run_reason = "STARTUP"
        self.wake_alarm: sleep.TimeAlarm | None = None
        self.notes = notes
        self._clock, self._give_up, self._built_ins = hardware.clock, give_up, built_ins
        self._next = NextCode()
        self._pending: BaseException | None = None
        self._in_program = self._reloading = self._resetting = False
        self._booted, self._drive_shown = False, True
        self._sleeping: sleep.DeepSleep | None = None
        self._prepare()

    def run(self) -> None:
        """Run the program to its end, through any reloads."""
        while True:
            if self._reloading:
                self._prepare()
                self._clock.spend(RELOAD_US)
            if not self._booted:
                self._boot()
            chosen = self._next
            outcome = self._run_once(lambda: self._choose_program(self._next))
            self.wake_alarm = None
            if self._sleeping:
                self._sleep_deeply(self._sleeping.alarm)
            if self._reloading:
                outcome = "reload"
            else:
                self._reloading = getattr(chosen, f"reload_on_{outcome}")
            if self._next is chosen and not getattr(chosen, f"sticky_on_{outcome}"):
                self._next = NextCode()
            if not self._reloading:
                self.hardware.displays.return_to_console()
                return

    # What the program asks for

    def set_next_code_file(self, filename: str | None, **options: bool) -> None:
        self._next = NextCode(filename, **options)  # type: ignore[arg-type]

    def reload(self) -> NoReturn:
        self._reloading, self.run_reason = True, "SUPERVISOR_RELOAD"
        raise ReloadException

    def reset(self) -> NoReturn:
        self._reloading = self._resetting = True
        self._next, self.run_reason = NextCode(), "STARTUP"
        raise ReloadException

    def show_drive(self, shown: bool) -> None:
        """Say whether a laptop is to see the drive."""
        if self._booted:
            raise RuntimeError("Cannot change USB devices now")
        self._drive_shown = shown

    def cut(self) -> None:
        """The power has gone. The program's `finally` blocks still run, but to no effect."""
        self.drive.powered = False
        self.hardware.cut()

    # What the laptop does

    def interrupt(self) -> None:
        self.console.interrupted = True
        self.hardware.laptop.typed.clear()
        self._stop_with(KeyboardInterrupt())

    def stop_for_reload(self, reason: str) -> None:
        self._reloading, self.run_reason = True, reason
        self._stop_with(ReloadException())

    def _stop_with(self, error: BaseException) -> None:
        if self._in_program:
            self._pending = error
            self._clock.at(self._clock.now, self.raise_pending)

    def raise_pending(self) -> None:
        """As on the board, not even Ctrl-C ends a `print` that waits for the laptop."""
        if self._pending and self._in_program and not self.hardware.laptop.blocking:
            error, self._pending = self._pending, None
            raise error

    def send(self, size: int, timeout: float | None = None) -> int:
        """Put so many of the program's bytes on the cable."""
        if not self._in_program:
            return size
        taken = self.hardware.laptop.send(size, timeout)
        self.raise_pending()
        return taken

    def _prepare(self) -> None:
        self.hardware.reset(self._resetting)
        if self._resetting:
            self._booted, self.drive.readonly = False, True
        self._reloading = self._resetting = False
        self.autoreload = True
        self.drive.cwd = "/"
        self.importer = Importer(self.drive, self.hardware, self.notes.supplied, self._give_up)
        self.importer.built_in = self._built_ins(self)

    def _boot(self) -> None:
        """boot.py has modules and pins of its own, and code.py runs however it ends."""
        self.drive.on_laptop, self._drive_shown = False, True
        if name := self.drive.first_of(BOOT_FILES):
            self._run_once(lambda: name)
            self._prepare()
        self._booted = True
        self.drive.on_laptop = self.hardware.laptop.plugged_in and self._drive_shown

    def _sleep_deeply(self, alarm: sleep.TimeAlarm | None) -> None:
        self._sleeping = None
        if alarm:
            sleep.wait_for(self.hardware, alarm)
            self._reloading = self._resetting = True
            self.run_reason, self.wake_alarm = "STARTUP", alarm

    def _run_once(self, choose: Callable[[], str]) -> str:
        """`success` or `error`."""
        try:
            self._run_program(choose())
        except (SystemExit, ReloadException):
            pass
        except sleep.DeepSleep as request:
            self._sleeping = request
        except PowerCut:
            raise
        except BaseException as error:
            if not self._booted and isinstance(error, LACKS) and str(error).endswith(TRY_FIRMWARE):
                # Most such lines set up USB, which the program can do without.
                self.hardware.not_modelled.add(f"the rest of boot.py, as {error}")
                return "success"
            if isinstance(error, Stalled):
                error.args = (STALL,)
            self.console.print_exception(error)
            return "error"
        finally:
            self.hardware.displays.stop()
            self.drive.close_all()
        return "success"

    def _choose_program(self, chosen: NextCode) -> str:
        if chosen.filename and chosen.working_directory:
            self.drive.chdir(chosen.working_directory)
        program = chosen.filename
        if program and not self.drive.is_file(program):
            self.console.write(f"{program} not found.\n")
            program, self.drive.cwd = None, "/"
        return program or self.drive.program()

    def _run_program(self, program: str) -> None:
        self._pending, self._in_program = None, True
        try:
            self.importer.run_main(program)
        finally:
            self._in_program = False
        if self.hardware.displays.current:
            self.hardware.displays.current._background()

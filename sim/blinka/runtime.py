"""The supervisor: it runs code.py, stops it for Ctrl-C or a reload, and starts the next one."""

from collections.abc import Callable
from dataclasses import dataclass
from types import ModuleType
from typing import NoReturn

from sim.blinka.drive import Drive
from sim.blinka.hardware import Hardware
from sim.blinka.importer import Importer
from sim.chips.clock import MS
from sim.console import Console
from sim.errors import PowerCut, ReloadException, SimulatorError, Stalled

RELOAD_US = 100 * MS
STALL = (
    "this loop never sleeps, draws, or reads the time or the keys, so Blinka's time stands still. "
    "Try --firmware"
)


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
        give_up: Callable[[SimulatorError], None],
        built_ins: Callable[["Runtime"], Callable[[str], ModuleType | None]],
    ) -> None:
        self.hardware, self.drive, self.console = hardware, drive, console
        self.run_reason = "STARTUP"
        self.asked_for_heap = False
        self._clock, self._give_up, self._built_ins = hardware.clock, give_up, built_ins
        self._next = NextCode()
        self._pending: BaseException | None = None
        self._in_program = self._reloading = self._resetting = False
        self._prepare()

    def run(self) -> None:
        """Run the program to its end, through any reloads."""
        while True:
            if self._reloading:
                self._prepare()
                self._clock.spend(RELOAD_US)
            chosen = self._next
            outcome = self._run_once(chosen)
            if self._reloading:
                outcome = "reload"
            else:
                self._reloading = getattr(chosen, f"reload_on_{outcome}")
            if self._next is chosen and not getattr(chosen, f"sticky_on_{outcome}"):
                self._next = NextCode()
            if not self._reloading:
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

    # What the laptop does

    def interrupt(self) -> None:
        self.console.interrupted = True
        self._stop_with(KeyboardInterrupt())

    def drive_written(self) -> None:
        if self.autoreload:
            self._reloading, self.run_reason = True, "AUTO_RELOAD"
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
        self._reloading = self._resetting = False
        self.autoreload = True
        self.drive.cwd = "/"
        self.importer = Importer(self.drive, self._give_up, self._clock)
        self.importer.built_in = self._built_ins(self)

    def _run_once(self, chosen: NextCode) -> str:
        """`success` or `error`."""
        try:
            self._run_program(chosen)
        except (SystemExit, ReloadException):
            pass
        except PowerCut:
            raise
        except BaseException as error:
            if isinstance(error, Stalled):
                error.args = (STALL,)
            self.console.print_exception(error)
            return "error"
        finally:
            self.hardware.displays.stop()
        return "success"

    def _run_program(self, chosen: NextCode) -> None:
        if chosen.filename and chosen.working_directory:
            self.drive.chdir(chosen.working_directory)
        program = chosen.filename
        if program and not self.drive.find(program).is_file():
            self.console.write(f"{program} not found.\n")
            program, self.drive.cwd = None, "/"
        self._pending, self._in_program = None, True
        try:
            self.importer.run_main(program or self.drive.program())
        finally:
            self._in_program = False
        if self.hardware.displays.current:
            self.hardware.displays.current._background()

"""One run of the firmware, from power-on to power-off. It passes the time."""

import errno
import functools
from collections.abc import Callable, Iterator
from typing import NamedTuple

from sim.board import LONGEST_BOOT_MS
from sim.firmware.cpu import NEVER
from sim.firmware.cycles import CYCLES_PER_MS
from sim.firmware.heap import Heap
from sim.firmware.image import NotFound
from sim.firmware.machine import Machine
from sim.firmware.probe import console_writer
from sim.firmware.program import Program
from sim.firmware.screen import Frame
from sim.firmware.signals import signals_held
from sim.firmware.unmodelled import PATIENCE

LONGEST_RELOAD = 300 * CYCLES_PER_MS  # from the end of a program to the start of the next
LONGEST_TRACEBACK = 2000 * CYCLES_PER_MS  # each line scrolls the screen
LONGEST_FILE_WRITE = 50 * CYCLES_PER_MS
HURRIED = CYCLES_PER_MS  # through the firmware's pauses while no file runs
READ_ONLY = errno.EROFS << 1 | 1  # as an object: a small int's lowest bit is its tag

_console_writer = functools.lru_cache(2)(console_writer)


class Hooks(NamedTuple):
    printed: Callable[[str], None]
    status: Callable[[], None]  # a file has started or ended
    drew: Callable[[Frame], None]
    wrote_drive: Callable[[bytes], None]  # with all that the drive now holds


class Run:
    """`missing` names what could not be found in this build: console, display, heap or errors."""

    def __init__(self, machine: Machine, hooks: Hooks) -> None:
        self.machine, self._cpu, self._hooks = machine, machine.cpu, hooks
        self.powered, self.refused_write = True, False
        self.heap: Heap | None = None
        self._program = Program(lambda: self._cpu.now / CYCLES_PER_MS, self._on_status)
        # In cycles. The start is that of the first code.py.
        self.started_at: int | None = None
        self._first_frame_at: int | None = None
        self._ended_at: int | None = None
        machine.on_reset, machine.screen.on_frame = self._on_reset, self._on_frame
        self.missing = self._find_internals()

    @property
    def failed(self) -> bool:
        """A program that is stuck on a part that is not modelled has failed too."""
        machine = self.machine
        return self._program.failed or machine.faulted or machine.unmodelled.stuck

    @property
    def running(self) -> bool:
        return not self.machine.stopped and (self._ended_at is None or self.machine.will_wake)

    @property
    def first_frame_ms(self) -> int | None:
        if self._first_frame_at is None or self.started_at is None:
            return None
        return (self._first_frame_at - self.started_at) // CYCLES_PER_MS

    @property
    def lowest_free_heap(self) -> int | None:
        """At every garbage collection, at a program's end, and now."""
        self._look_at_heap()
        return self.heap.lowest if self.heap else None

    def _look_at_heap(self) -> None:
        if self.heap and self._program.file and not self.machine.stopped:
            self.heap.look()

    def power_off(self) -> None:
        """A program that may be stuck is first given the time to show whether it is."""
        machine, give_up = self.machine, self._cpu.now + PATIENCE
        while machine.unmodelled.in_doubt and not machine.stopped and self._cpu.now <= give_up:
            self.play(iter([1]))
        self._look_at_heap()
        machine.stopped, self.powered = machine.stopped or "it was switched off", False

    # Time

    def boot(self, longest_ms: int) -> None:
        def waits() -> Iterator[int]:
            while self.running and self._first_frame_at is None:
                ms = longest_ms if self.started_at else LONGEST_BOOT_MS  # boot.py may never end
                if self._cpu.now > (self.started_at or 0) + ms * CYCLES_PER_MS:
                    return
                yield 1

        self.play(waits())

    def play(self, waits: Iterator[int]) -> None:
        with signals_held() as deliver:
            for ms in waits:
                end = self._cpu.now + round(ms * CYCLES_PER_MS)
                while self._cpu.now < end:
                    self._step(end)
                    deliver()
                self._finish(end)
                self._finish_file_write()

    def _finish(self, end: int) -> None:
        """Never stop halfway through an nvm write, a traceback or a reload."""
        machine, give_up = self.machine, end + LONGEST_TRACEBACK
        while (machine.nvmctrl.busy or self._program.in_traceback) and self._cpu.now < give_up:
            if machine.stopped:
                return
            self._step(min(give_up, self._cpu.now + CYCLES_PER_MS))
        ended_at = self._ended_at or -LONGEST_RELOAD
        while self._ended_at == ended_at and self._cpu.now < ended_at + LONGEST_RELOAD:
            self._step(ended_at + LONGEST_RELOAD)

    def _finish_file_write(self) -> None:
        """Let a write to the drive end, and then tell of it."""
        qspi, give_up = self.machine.qspi, self._cpu.now + LONGEST_FILE_WRITE
        while qspi.writing and self._cpu.now < give_up:
            self._step(min(give_up, self._cpu.now + CYCLES_PER_MS))
        if qspi.written_at != NEVER:
            self._hooks.wrote_drive(qspi.take())

    def _step(self, end: int) -> None:
        machine, program = self.machine, self._program
        was_stopped = machine.stopped
        if program.ended:  # the firmware waits for an alarm by watching the clock
            self._cpu.hurry(HURRIED if machine.will_wake else 0)
        machine.step(min(end, machine.screen.next_poll))
        machine.screen.poll()
        if machine.stopped != was_stopped:
            program.unread += f"\nThe board stopped: {machine.stopped}.\n"
        if program.unread:
            machine.unmodelled.moved_on()
        elif not machine.stopped:
            program.unread = machine.unmodelled.news()
        if program.unread:
            text, program.unread = program.unread, ""
            self._hooks.printed(text)

    # What the firmware does

    def _find_internals(self) -> set[str]:
        """Watch what can be found, and return the names of what cannot."""
        missing = set()
        for name, watch in (
            ("console", self._watch_console),
            ("display", self.machine.screen.watch_program),
            ("heap", self._watch_heap),
            ("errors", self._watch_errors),
        ):
            try:
                watch()
            except NotFound:
                missing.add(name)
        return missing

    def _watch_console(self) -> None:
        cpu, write = self._cpu, self._program.write
        cpu.watch(_console_writer(cpu.image), lambda: write(cpu.read(*map(cpu.argument, (0, 1)))))
        cpu.hurry(HURRIED)

    def _watch_heap(self) -> None:
        self.heap = Heap(self._cpu)

    def _watch_errors(self) -> None:
        """Notice the error of a read-only drive, which many programs catch in silence."""
        cpu = self._cpu

        def made() -> None:
            count, arguments = cpu.argument(1), cpu.argument(3)
            self.refused_write |= bool(count) and cpu.unpack("<I", arguments) == (READ_ONLY,)

        cpu.watch(cpu.image.constructor(cpu.image.lookup("OSError", "isinstance")), made)

    def _on_status(self) -> None:
        if self.heap and self._program.ended and not self._program.safe_mode:
            self.heap.look()
        self._cpu.hurry(0)
        self.machine.screen.forget_program()
        self._ended_at = self._cpu.now if self._program.ended else None
        if self._program.file and not self._program.booting:
            self.started_at = self.started_at or self._cpu.now
        self._hooks.status()

    def _on_reset(self, safe_mode: bool) -> None:
        self._program.restart(safe_mode)
        self.machine.screen.forget_program()
        self._cpu.hurry(0 if "console" in self.missing else HURRIED)
        self._ended_at = None

    def _on_frame(self, frame: Frame) -> None:
        self.machine.unmodelled.drew()
        if frame.own and self._first_frame_at is None and not self._booting_file():
            self._first_frame_at = frame.end
        self._hooks.drew(frame)

    def _booting_file(self) -> bool:
        return self._program.booting and "console" not in self.missing

"""A handheld that runs real firmware, for a script, a test or a window to drive."""

import functools
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

from PIL import Image as Picture

from sim.board import LONGEST_BOOT_MS, Board
from sim.chips.files import Changes
from sim.chips.nvm import SIZE
from sim.chips.speaker import Recording
from sim.errors import SimulatorError, WriteFailed
from sim.firmware.cpu import NEVER
from sim.firmware.cycles import CYCLES_PER_MS
from sim.firmware.drive import Drive
from sim.firmware.heap import Heap
from sim.firmware.image import ERASED, Image, NotFound
from sim.firmware.machine import Machine
from sim.firmware.probe import console_writer
from sim.firmware.program import Program
from sim.firmware.report import report
from sim.firmware.samd51.usb import Laptop
from sim.firmware.screen import Frame
from sim.firmware.signals import signals_held
from sim.hardware import MODELS
from sim.libraries import Supplier

LONGEST_RELOAD = 300 * CYCLES_PER_MS  # from the end of a program to the start of the next
LONGEST_TRACEBACK = 2000 * CYCLES_PER_MS  # each line scrolls the screen
LONGEST_FILE_WRITE = 50 * CYCLES_PER_MS
SWITCHED_OFF = "it was switched off"
HURRIED = CYCLES_PER_MS  # through the firmware's pauses before any file runs

_image = functools.lru_cache(2)(Image)
_console_writer = functools.lru_cache(2)(console_writer)


class FirmwareBadge(Board):
    """`firmware` is the chip's flash, as `twotenjack.flash.uf2.read_image` gives it.

    The drive is read once, and never changed. With no `board`, it is the one that the firmware is
    for. `machine` is for tools that measure.
    """

    def __init__(
        self,
        drive: Path | str,
        firmware: bytes,
        *,
        seed: int = 0,
        nvm: bytes | None = None,
        files: Changes | None = None,
        board: str | None = None,
        usb: bool = False,
        held: Iterable[str] = (),
        battery_volts: float = 3.9,
        on_frame: Callable[[Any], object] | None = None,
        on_print: Callable[[str], object] | None = None,
        on_save: Callable[[bytes], None] | None = None,
        on_files: Callable[[Changes], None] | None = None,
        supplier: Supplier | None = None,
    ) -> None:
        self._image = image = _image(firmware)
        super().__init__(board or image.board_id, usb, on_frame, files, on_files)
        if self.model.board_id != image.board_id:
            raise SimulatorError(
                f"this firmware is a {MODELS[image.board_id].title}'s, not a {self.model.title}'s"
            )
        if nvm is not None and len(nvm) > SIZE:
            raise SimulatorError(f"the nvm holds {SIZE} bytes, not {len(nvm)}")
        self.sensors.battery_volts = battery_volts
        self._seed, self._on_print, self._on_save = seed, on_print, on_save
        self._laptop = Laptop() if usb else None
        self._drive = Drive(Path(drive), self.model.drive_bytes, image.boot_out, supplier)
        self._supplier = supplier
        self._nvm = bytes(nvm or b"").ljust(SIZE, ERASED)
        self._console: list[str] = []
        self._nvm_writes = self._pixels_sent = 0
        self._failed_earlier = False  # before it was last switched off
        self._lowest_earlier: int | None = None
        self._switch_on(held, [])

    def _switch_on(self, held: Iterable[str], sounds: list[Recording]) -> None:
        disk = self._drive.image(self.written.changes)
        self.machine = machine = Machine(
            self._image, disk, self._seed, self.sensors, self.not_modelled, self._laptop
        )
        self._cpu = machine.cpu
        self._program = Program(lambda: self._cpu.now / CYCLES_PER_MS, self._on_status)
        self.heap: Heap | None = None
        # In cycles. The start is that of the first code.py.
        self.started_at: int | None = None
        self._first_frame_at: int | None = None
        self._ended_at: int | None = None

        machine.nvm = self._nvm
        machine.sounds += sounds
        machine.on_nvm_written, machine.on_reset = self._on_nvm_written, self._on_reset
        machine.screen.on_frame = self._on_frame
        self._missing = self._find_internals()
        for button in held:
            self.press(button)
        self._boot()

    def type(self, data: bytes) -> None:
        """Send bytes from the laptop to the USB console. No time passes."""
        self._plugged().typed += data

    def read_usb(self) -> bytes:
        """What the laptop has received from the USB console since it was last asked."""
        data = bytes(self._plugged().received)
        self._plugged().received.clear()
        return data

    def power_off(self) -> None:
        while self.machine.unmodelled.in_doubt and not self.machine.stopped:
            self.wait(1)
        self._failed_earlier, self._lowest_earlier = self._has_failed(), self.lowest_free_heap
        self.machine.stopped = SWITCHED_OFF

    def power_on(self) -> None:
        if self.machine.stopped == SWITCHED_OFF:
            self._seed += 1  # or the program would meet the same random numbers again
            self.sensors.power_on()
            self._switch_on(self.machine.buttons.down, self.machine.sounds)

    @property
    def console(self) -> str:
        """The firmware's own lines are in it too."""
        self._console = ["".join(self._console)]
        return self._console[0]

    @property
    def failed(self) -> bool:
        return self._has_failed()

    def _has_failed(self) -> bool:
        """A program that is stuck on a part that is not modelled has failed too."""
        machine = self.machine
        stuck = machine.unmodelled.stuck_on and not machine.stopped
        return bool(self._failed_earlier or self._program.failed or machine.faulted or stuck)

    @property
    def running(self) -> bool:
        return not self.machine.stopped and (self._ended_at is None or self.machine.will_wake)

    @property
    def now(self) -> int:
        return self._cpu.now // CYCLES_PER_MS

    @property
    def nvm(self) -> bytes:
        return self._nvm

    @property
    def nvm_writes(self) -> int:
        return self._nvm_writes

    @property
    def brightness(self) -> float:
        return round(self.machine.backlight, 2)

    @property
    def lights(self) -> list[tuple[int, int, int]]:
        return list(self.machine.lights.colours)

    @property
    def pixels_sent(self) -> int:
        return self._pixels_sent

    @property
    def sounds(self) -> list[Recording]:
        return self.machine.sounds

    @property
    def playing(self) -> bool:
        return self.machine.dmac.playing

    @property
    def amplifier_on(self) -> bool:
        return self.machine.pins["SPEAKER_ENABLE"].level

    @property
    def lowest_free_heap(self) -> int | None:
        """At every garbage collection, at a program's end, and now."""
        if self.heap and self._program.file and not self.machine.stopped:
            self.heap.look()
        figures = self._lowest_earlier, self.heap.lowest if self.heap else None
        return min((free for free in figures if free is not None), default=None)

    def report(self) -> list[str]:
        ms = None
        if self._first_frame_at is not None and self.started_at is not None:
            ms = (self._first_frame_at - self.started_at) // CYCLES_PER_MS
        heap = self.lowest_free_heap
        figures = report(self._image.version, ms, heap, self._nvm_writes, self._missing)
        return [*figures, *(self._supplier.report(self.console) if self._supplier else ())]

    def _set_button(self, button: str, down: bool) -> None:
        self.machine.buttons.set(button, down)

    def _use_laptop(self, action: str) -> None:
        if action == "ctrl-c":
            self.type(b"\x03")
        else:
            self._plugged().reading = action == "read"

    def _plugged(self) -> Laptop:
        if not self._laptop:
            raise SimulatorError("no laptop is plugged in: switch the badge on with usb=True")
        return self._laptop

    def _picture(self) -> Picture.Image:
        return self.machine.screen.picture()

    # Time

    def _boot(self) -> None:
        def waits() -> Iterator[int]:
            while self.running and self._first_frame_at is None:
                if self._cpu.now > (self.started_at or 0) + LONGEST_BOOT_MS * CYCLES_PER_MS:
                    return
                yield 1

        self._play(waits())

    def _play(self, waits: Iterator[int]) -> None:
        with signals_held() as deliver:
            for ms in waits:
                end = self._cpu.now + round(ms * CYCLES_PER_MS)
                while self._cpu.now < end:
                    self._step(end)
                    deliver()
                self._finish(end)
                self._keep_files()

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

    def _keep_files(self) -> None:
        """Let a write to the drive end, and then read back what the program has changed."""
        qspi, give_up = self.machine.qspi, self._cpu.now + LONGEST_FILE_WRITE
        while qspi.writing and self._cpu.now < give_up:
            self._step(min(give_up, self._cpu.now + CYCLES_PER_MS))
        if qspi.written_at != NEVER:
            self.written.replace(self._drive.changes(qspi.take()))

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
            self._console.append(text)
            if self._on_print:
                self._on_print(text)

    # What the firmware does

    def _find_internals(self) -> set[str]:
        """Watch what can be found, and return the names of what cannot."""
        missing = set()
        for name, watch in (
            ("console", self._watch_console),
            ("display", self.machine.screen.watch_program),
            ("heap", self._watch_heap),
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

    def _on_status(self) -> None:
        if self.heap and self._program.ended and not self._program.safe_mode:
            self.heap.look()
        self._cpu.hurry(0)
        self.machine.screen.forget_program()
        self._ended_at = self._cpu.now if self._program.ended else None
        if self._program.file and not self._program.booting:
            self.started_at = self.started_at or self._cpu.now

    def _on_reset(self, safe_mode: bool) -> None:
        self._program.restart(safe_mode)
        self.machine.screen.forget_program()
        self._cpu.hurry(0 if "console" in self._missing else HURRIED)
        self._ended_at = None

    def _on_frame(self, frame: Frame) -> None:
        self._pixels_sent += frame.pixels
        self.machine.unmodelled.drew()
        if frame.own and self._first_frame_at is None and not self._booting_file():
            self._first_frame_at = frame.end
        if self.on_frame:
            self.on_frame(self)

    def _booting_file(self) -> bool:
        return self._program.booting and "console" not in self._missing

    def _on_nvm_written(self) -> None:
        try:
            if self._on_save:
                self._on_save(self.machine.nvm)
        except WriteFailed:
            self.machine.nvm = self._nvm
        else:
            self._nvm = self.machine.nvm
            self._nvm_writes += 1

"""A handheld that runs real firmware, for a script, a test or a window to drive."""

import functools
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from PIL import Image as Picture

from sim.board import Board
from sim.chips.nvm import SIZE
from sim.chips.speaker import Recording
from sim.errors import SimulatorError, WriteFailed
from sim.firmware.cycles import CYCLES_PER_MS
from sim.firmware.drive import Drive
from sim.firmware.heap import Heap
from sim.firmware.image import ERASED, RAM, Image
from sim.firmware.machine import Machine
from sim.firmware.report import report
from sim.firmware.run import Hooks, Run
from sim.firmware.samd51.usb import Laptop
from sim.firmware.screen import Frame
from sim.hardware import MODELS
from sim.libraries import Supplier

_image = functools.lru_cache(2)(Image)


class FirmwareBadge(Board):
    """`firmware` is the chip's flash, as `twotenjack.flash.uf2.read_image` gives it.

    The drive is read once, and never changed. With no `board`, it is the one that the firmware is
    for. `machine`, `heap` and `started_at` are for tools that measure.
    """

    def __init__(
        self,
        drive: Path | str,
        firmware: bytes,
        *,
        nvm: bytes | None = None,
        held: Iterable[str] = (),
        board: str | None = None,
        supplier: Supplier | None = None,
        **options: Any,
    ) -> None:
        self._image = image = _image(firmware)
        super().__init__(board=board or image.board_id, **options)
        if self.model.board_id != image.board_id:
            raise SimulatorError(
                f"this firmware is a {MODELS[image.board_id].title}'s, not a {self.model.title}'s"
            )
        if nvm is not None and len(nvm) > SIZE:
            raise SimulatorError(f"the nvm holds {SIZE} bytes, not {len(nvm)}")
        self._laptop = Laptop()
        self._drive = Drive(Path(drive), self.model.drive_bytes, image.boot_out, supplier)
        self._supplier = supplier
        self._nvm = bytes(nvm or b"").ljust(SIZE, ERASED)
        self._console: list[str] = []
        self._nvm_writes = self._pixels_sent = 0
        self._failed_earlier = False  # before it was last switched on
        self._lowest_earlier: int | None = None
        self._switch_on(held, [])

    def _switch_on(self, held: Iterable[str], sounds: list[Recording]) -> None:
        disk = self._drive.image(self.written.changes)
        laptop = self._laptop if self.usb else None
        self.machine = machine = Machine(
            self._image, disk, self._seed, self.sensors, self.not_modelled, laptop
        )
        machine.nvm, machine.on_nvm_written = self._nvm, self._on_nvm_written
        machine.sounds += sounds
        hooks = Hooks(self._on_text, self._on_status, self._on_frame, self._on_drive_written)
        self._run = Run(machine, hooks)
        for button in held:
            self.press(button)
        self._run.boot(self.boot_ms)

    def read_usb(self) -> bytes:
        """What the laptop has received from the USB console since it was last asked."""
        self._need_laptop()
        data = bytes(self._laptop.received)
        self._laptop.received.clear()
        return data

    def power_off(self) -> None:
        self._run.power_off()

    def power_on(self) -> None:
        if not self._run.powered:
            self._failed_earlier |= self._run.failed
            self._lowest_earlier = self.lowest_free_heap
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
        return self._failed_earlier or self._run.failed

    @property
    def running(self) -> bool:
        return self._run.running

    @property
    def now(self) -> int:
        return self.machine.cpu.now // CYCLES_PER_MS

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
        figures = self._lowest_earlier, self._run.lowest_free_heap
        return min((free for free in figures if free is not None), default=None)

    @property
    def heap(self) -> Heap | None:
        return self._run.heap

    @property
    def started_at(self) -> int | None:
        """The cycle at which the first code.py started."""
        return self._run.started_at

    @property
    def refused_write(self) -> bool:
        return self._run.refused_write

    def report(self) -> list[str]:
        self._look_for_libraries()
        run, heap = self._run, self.lowest_free_heap
        lines = report(self._image.version, run.first_frame_ms, heap, self._nvm_writes, run.missing)
        return [*lines, *(self._supplier.report(self.console) if self._supplier else ())]

    def _set_button(self, button: str, down: bool) -> None:
        self.machine.buttons.set(button, down)

    def _receive(self, data: bytes) -> None:
        self._laptop.typed += data

    def _set_reading(self, reading: bool) -> None:
        self._laptop.reading = reading

    def _picture(self) -> Picture.Image:
        return self.machine.screen.picture()

    def _play(self, waits: Iterator[int]) -> None:
        self._run.play(waits)

    # What the firmware does

    def _on_text(self, text: str) -> None:
        self._console.append(text)
        if self._on_print:
            self._on_print(text)

    def _on_status(self) -> None:
        """A file has started or ended. A tool that measures may want to know."""
        self._look_for_libraries()

    def _look_for_libraries(self) -> None:
        if self._supplier:
            self._supplier.look(self.machine.cpu.read(RAM.start, len(RAM)))

    def _on_frame(self, frame: Frame) -> None:
        self._pixels_sent += frame.pixels
        self.drew |= frame.own
        if self.on_frame:
            self.on_frame(self)

    def _on_drive_written(self, disk: bytes) -> None:
        self.written.replace(self._drive.changes(disk))

    def _on_nvm_written(self) -> None:
        try:
            if self._on_save:
                self._on_save(self.machine.nvm)
        except WriteFailed:
            self.machine.nvm = self._nvm
        else:
            self._nvm = self.machine.nvm
            self._nvm_writes += 1

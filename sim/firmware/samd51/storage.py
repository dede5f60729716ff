"""The two flash memories: the chip's own, and the one that holds the drive."""

from collections.abc import Callable
from typing import ClassVar

from sim.firmware.cpu import Cpu
from sim.firmware.cycles import CYCLES_PER_MS
from sim.firmware.image import ERASED
from sim.firmware.samd51.registers import CTRLA, Registers


class Nvmctrl(Registers):
    """The internal flash's controller, which is behind microcontroller.nvm."""

    CTRLB, PARAM, INTFLAG, STATUS, ADDR, RUNLOCK = 0x04, 0x08, 0x10, 0x12, 0x14, 0x18
    CMD, ERASE_BLOCK, WRITE_PAGE = 0x7F, 1, 3
    DONE_AND_READY = 0x10001
    PAGES_1024_OF_512_BYTES = 0x60400
    ERASE_BYTES, PAGE_BYTES = 8192, 512
    ERASE_CYCLES = 50 * CYCLES_PER_MS  # assumed
    WRITE_CYCLES = 3 * CYCLES_PER_MS // 2  # assumed

    def __init__(self, cpu: Cpu, on_written: Callable[[], None]) -> None:
        super().__init__(
            {
                self.PARAM: self.PAGES_1024_OF_512_BYTES,
                self.INTFLAG: self.DONE_AND_READY,
                self.STATUS: 1,
                self.RUNLOCK: 0xFFFFFFFF,
            }
        )
        self.busy = False  # between the erase of a block and the write of its last page
        self._cpu, self._on_written = cpu, on_written

    def write(self, offset: int, size: int, value: int) -> None:
        self.store(offset, size, value)
        if offset == self.CTRLB and value & self.CMD == self.ERASE_BLOCK:
            start = self.stored(self.ADDR, 4) & -self.ERASE_BYTES
            self._cpu.write(start, ERASED * self.ERASE_BYTES)
            self._cpu.spend(self.ERASE_CYCLES)
            self.busy = True
        elif offset == self.CTRLB and value & self.CMD == self.WRITE_PAGE:
            self._cpu.spend(self.WRITE_CYCLES)
            if self.stored(self.ADDR, 4) % self.ERASE_BYTES >= self.ERASE_BYTES - self.PAGE_BYTES:
                self.busy = False
                self._on_written()


class Qspi(Registers):
    """The flash chip that holds CIRCUITPY. The firmware reads and writes it through a window."""

    WINDOW = 0x04000000
    INTFLAG, INSTRADDR, INSTRCTRL, INSTRFRAME = 0x1C, 0x30, 0x34, 0x38
    READY = 0x407
    ERASE_SECTOR = 0x20
    SECTOR_BYTES = 4096
    # Commands whose few bytes pass through the start of the window, and their replies.
    REPLIES: ClassVar[dict[int, bytes]] = {
        0x9F: b"\xc8\x40\x15",  # read the chip's id: a GD25Q16
        0x05: b"\x00",  # read status 1: not busy
        0x35: b"\x02",  # read status 2: quad mode is on
        0x01: b"",  # write status 1
        0x31: b"",  # write status 2
    }

    def __init__(self, cpu: Cpu) -> None:
        super().__init__({self.INTFLAG: self.READY})
        self._cpu = cpu
        self._hidden = b""  # the drive's first bytes, while a reply covers them

    def write(self, offset: int, size: int, value: int) -> None:
        super().write(offset, size, value)
        command = self.memory[self.INSTRCTRL]
        if offset == self.INSTRFRAME and command in self.REPLIES:
            self._hidden = self._cpu.read(self.WINDOW, 4)
            self._cpu.write(self.WINDOW, self.REPLIES[command])
        elif offset == self.INSTRFRAME and command == self.ERASE_SECTOR:
            start = self.stored(self.INSTRADDR, 4) & -self.SECTOR_BYTES
            self._cpu.write(self.WINDOW + start, ERASED * self.SECTOR_BYTES)
        elif offset == CTRLA and self._hidden:  # the end of the command
            self._cpu.write(self.WINDOW, self._hidden)
            self._hidden = b""

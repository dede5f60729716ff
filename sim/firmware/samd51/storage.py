"""The two flash memories: the chip's own, and the one that holds the drive."""

from collections.abc import Callable

from sim.firmware.cpu import NEVER, Cpu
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
    ERASE_SECTOR, WRITE_PAGE = 0x20, (0x02, 0x32)
    SECTOR_BYTES = 4096
    QUIET = 20 * CYCLES_PER_MS  # after so long with no write, the firmware has finished writing

    def __init__(self, cpu: Cpu, drive: bytes, size: int) -> None:
        super().__init__({self.INTFLAG: self.READY})
        self.written_at = NEVER  # the cycle of the last write that `take` has not given
        self._cpu, self._size = cpu, size
        self._hidden = b""  # the drive's first bytes, while a reply covers them
        self._erased = 0, b""  # the place of the last sector that was, and what it held
        # Commands whose few bytes pass through the start of the window, and their replies.
        self._replies = {
            0x9F: bytes([0xC8, 0x40, size.bit_length() - 1]),  # its id: a GD25Q16 or a GD25Q64
            0x05: b"\x00",  # read status 1: not busy
            0x35: b"\x02",  # read status 2: quad mode is on
            0x01: b"",  # write status 1
            0x31: b"",  # write status 2
        }
        cpu.map_ram(self.WINDOW, size)
        cpu.write(self.WINDOW, drive)

    @property
    def writing(self) -> bool:
        return 0 <= self._cpu.now - self.written_at < self.QUIET

    def take(self) -> bytes:
        """The whole drive. A sector that may be half written is given as it was before."""
        drive = bytearray(self._cpu.read(self.WINDOW, self._size))
        drive[: len(self._hidden)] = self._hidden
        if self.writing:
            start, before = self._erased
            drive[start : start + len(before)] = before
        else:
            self.written_at, self._erased = NEVER, (0, b"")
        return bytes(drive)

    def write(self, offset: int, size: int, value: int) -> None:
        super().write(offset, size, value)
        cpu, command = self._cpu, self.memory[self.INSTRCTRL]
        if offset == self.INSTRFRAME and command in self._replies:
            self._hidden = cpu.read(self.WINDOW, 4)
            cpu.write(self.WINDOW, self._replies[command])
        elif offset == self.INSTRFRAME and command == self.ERASE_SECTOR:
            start = self.stored(self.INSTRADDR, 4) % self._size & -self.SECTOR_BYTES
            self._erased = start, cpu.read(self.WINDOW + start, self.SECTOR_BYTES)
            cpu.write(self.WINDOW + start, ERASED * self.SECTOR_BYTES)
            self.written_at = cpu.now
        elif offset == self.INSTRFRAME and command in self.WRITE_PAGE:
            self.written_at = cpu.now
        elif offset == CTRLA and self._hidden:  # the end of the command
            cpu.write(self.WINDOW, self._hidden)
            self._hidden = b""

"""The USB port, empty or with a laptop on it."""

import struct
from collections.abc import Callable
from dataclasses import dataclass, field

from sim.firmware.cpu import Cpu
from sim.firmware.samd51.registers import SWRST, Registers

SET_CONFIGURATION = struct.pack("<BBHHH", 0x00, 0x09, 1, 0, 0)
TERMINAL_READY = struct.pack("<BBHHH", 0x21, 0x22, 3, 0, 0)
PACKET_BYTES = 64


@dataclass
class Laptop:
    """A terminal that has the serial console open. It stays open when the board resets."""

    typed: bytearray = field(default_factory=bytearray)  # and not yet taken by the board
    received: bytearray = field(default_factory=bytearray)
    reading: bool = True


class Usb(Registers):
    """A port with no cable in it. The firmware waits to see its reset start and end."""

    SYNCBUSY = 0x02

    def read(self, offset: int, size: int) -> int:
        if offset == self.SYNCBUSY:
            self.memory[offset] ^= SWRST
        return self.stored(offset, size)

    def wants_interrupt(self) -> bool:
        return False


class PluggedUsb(Usb):
    """A host that asks only enough to open the console, and knows nothing of the firmware."""

    INTENSET, INTFLAG, EPINTSMRY, DESCADD, EORST = 0x18, 0x1C, 0x20, 0x24, 8
    ENDPOINTS = range(0x100, 0x200, 0x20)
    EPSTATUSCLR, EPSTATUSSET, EPINTFLAG = 4, 5, 7
    BK0RDY, BK1RDY, TRCPT0, TRCPT1, RXSTP = 0x40, 0x80, 1, 2, 0x10
    BULK = 3
    BYTE_COUNT = 0x3FFF

    def __init__(self, cpu: Cpu, laptop: Laptop, not_modelled: Callable[[str], None]) -> None:
        super().__init__()
        self._cpu, self._laptop, self._not_modelled = cpu, laptop, not_modelled
        self._flags = self.memory[self.ENDPOINTS.start + self.EPINTFLAG : self.ENDPOINTS.stop : 32]
        self._requests = [SET_CONFIGURATION, TERMINAL_READY]
        self._may_ask = False
        # By their numbers, the endpoints that have data for the laptop, and room for its data.
        self._full: set[int] = set()
        self._empty: set[int] = set()

    def read(self, offset: int, size: int) -> int:
        if offset == self.EPINTSMRY:
            return sum(bool(flag) << number for number, flag in enumerate(self._flags))
        return super().read(offset, size)

    def write(self, offset: int, size: int, value: int) -> None:
        number, register = divmod(offset - self.ENDPOINTS.start, self.ENDPOINTS.step)
        if offset == self.INTENSET:
            if value & self.EORST:
                self.memory[self.INTFLAG] |= self.EORST
                self._may_ask = True
            self.memory[offset] |= value & 0xFF
        elif offset == self.INTFLAG or (number >= 0 and register == self.EPINTFLAG):
            self.memory[offset] &= ~value
        elif number >= 0 and register == self.EPSTATUSCLR:
            if value & self.BK0RDY:
                self._empty.add(number)
        elif number >= 0 and register == self.EPSTATUSSET:
            if value & self.BK1RDY:
                self._full.add(number)
                self._cpu.pause()  # a laptop takes it within microseconds
        else:
            super().write(offset, size, value)

    def wants_interrupt(self) -> bool:
        if self.memory[self.INTFLAG] or any(self._flags):
            return True
        for number in [n for n in self._full if n == 0 or self._laptop.reading]:
            self._take(number)
        if self._may_ask and self._requests and not self._flags[0]:
            self._ask()
        elif self._laptop.typed and not self._requests:
            self._type()
        return any(self._flags)

    def _descriptor(self, number: int, bank: int) -> int:
        return self.stored(self.DESCADD, 4) + 32 * number + 16 * bank

    def _console(self, bank: int) -> int | None:
        """The console has the first bulk endpoint each way. Bank 0 leads to the board."""
        kinds = [self.memory[at] >> 4 * bank & 7 for at in self.ENDPOINTS]
        return kinds.index(self.BULK) if self.BULK in kinds else None

    def _ask(self) -> None:
        (buffer,) = self._cpu.unpack("<I", self._descriptor(0, 0))
        self._cpu.write(buffer, self._requests.pop(0))
        self._flags[0] |= self.RXSTP
        self._may_ask = False

    def _take(self, number: int) -> None:
        buffer, sizes = self._cpu.unpack("<II", self._descriptor(number, 1))
        if number == self._console(1) and sizes & self.BYTE_COUNT:
            self._laptop.received += self._cpu.read(buffer, sizes & self.BYTE_COUNT)
        elif number and sizes & self.BYTE_COUNT:
            self._not_modelled("what USB sends beside the console (usb_hid, usb_midi)")
        self._may_ask |= number == 0
        self._full.remove(number)
        self._flags[number] |= self.TRCPT1

    def _type(self) -> None:
        number = self._console(0)
        if number is None or number not in self._empty:
            return
        packet = bytes(self._laptop.typed[:PACKET_BYTES])
        del self._laptop.typed[:PACKET_BYTES]
        descriptor = self._descriptor(number, 0)
        buffer, sizes = self._cpu.unpack("<II", descriptor)
        self._cpu.write(buffer, packet)
        self._cpu.write(descriptor + 4, struct.pack("<I", sizes & ~self.BYTE_COUNT | len(packet)))
        self._empty.remove(number)
        self._flags[number] |= self.TRCPT0

"""Resets, sleep, the watchdog and the interrupt controller."""

from collections.abc import Callable

from sim.firmware.cpu import NEVER, Cpu
from sim.firmware.cycles import CYCLES_PER_SECOND
from sim.firmware.samd51.registers import CTRLA, Registers


class SystemControl(Registers):
    """The core's own registers, of which only the reset request matters."""

    AIRCR = 0x10C
    SYSRESETREQ = 4

    def __init__(self, on_reset: Callable[[], None]) -> None:
        super().__init__()
        self._on_reset = on_reset

    def write(self, offset: int, size: int, value: int) -> None:
        self.store(offset, size, value)
        if offset == self.AIRCR and value & self.SYSRESETREQ:
            self._on_reset()


class PowerManager(Registers):
    """Says how deeply the core sleeps when it waits for an interrupt."""

    SLEEPCFG, STANDBY, BACKUP = 0x01, 4, 6

    @property
    def light_sleep(self) -> bool:
        return self.memory[self.SLEEPCFG] == self.STANDBY

    @property
    def deep_sleep(self) -> bool:
        return self.memory[self.SLEEPCFG] == self.BACKUP


class Watchdog(Registers):
    CONFIG, CLEAR = 0x01, 0x0C
    ENABLE, PER = 2, 0x0F
    COUNTS_PER_SECOND = 1024

    def __init__(self, cpu: Cpu) -> None:
        super().__init__()
        self.bites_at = NEVER
        self._cpu = cpu

    def write(self, offset: int, size: int, value: int) -> None:
        self.store(offset, size, value)
        if offset in (CTRLA, self.CLEAR):
            counts = 8 << (self.memory[self.CONFIG] & self.PER)
            ends = self._cpu.now + counts * CYCLES_PER_SECOND // self.COUNTS_PER_SECOND
            self.bites_at = ends if self.memory[CTRLA] & self.ENABLE else NEVER


class Nvic(Registers):
    """The interrupt controller. The USB stack masks its own interrupt to guard its queue."""

    ISER2, ICER2, USB = 0x108, 0x188, 1 << 80 - 64
    usb_enabled = False

    def write(self, offset: int, size: int, value: int) -> None:
        self.store(offset, size, value)
        if offset in (self.ISER2, self.ICER2) and value & self.USB:
            self.usb_enabled = offset == self.ISER2

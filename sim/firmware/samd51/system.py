"""Resets, sleep and the interrupt controller."""

from collections.abc import Callable

from sim.firmware.samd51.registers import Registers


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
    SLEEPCFG, BACKUP = 0x01, 6

    def __init__(self, on_deep_sleep: Callable[[], None]) -> None:
        super().__init__()
        self._on_deep_sleep = on_deep_sleep

    def write(self, offset: int, size: int, value: int) -> None:
        self.store(offset, size, value)
        if offset == self.SLEEPCFG and value == self.BACKUP:
            self._on_deep_sleep()


class Nvic(Registers):
    """The interrupt controller. The USB stack masks its own interrupt to guard its queue."""

    ISER2, ICER2, USB = 0x108, 0x188, 1 << 80 - 64
    usb_enabled = False

    def write(self, offset: int, size: int, value: int) -> None:
        self.store(offset, size, value)
        if offset in (self.ISER2, self.ICER2) and value & self.USB:
            self.usb_enabled = offset == self.ISER2

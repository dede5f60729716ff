"""The LIS3DH accelerometer, as an I2C bus sees it."""

import struct
from collections.abc import Callable

WHO_AM_I, CTRL_REG1, CTRL_REG4, CTRL_REG5, STATUS_REG, OUT_X_L = 0x0F, 0x20, 0x23, 0x24, 0x27, 0x28
IDENTITY = 0x33
AUTO_INCREMENT = 0x80  # in a register's address
ALL_AXES, LOW_POWER, DATA_RATE = 0x07, 0x08, 0xF0  # in CTRL_REG1
HIGH_RESOLUTION = 0x08  # in CTRL_REG4
BOOT = 0x80  # in CTRL_REG5
NEW_DATA = 0x0F  # in STATUS_REG
# For the ranges of 2, 4, 8 and 16 g, as Adafruit's driver divides them.
COUNTS_PER_G = (16380, 8190, 4096, 1365)
WRITABLE = {*range(0x1E, 0x27), 0x2E, 0x30, 0x32, 0x33, 0x34, 0x36, 0x37, 0x38, *range(0x3A, 0x40)}
# The registers that switch on what is left out here.
NOT_MODELLED = {
    0x2E: "the accelerometer's queue of readings",
    0x30: "the accelerometer's interrupts",
    0x34: "the accelerometer's interrupts",
    0x38: "the accelerometer's tap detection",
}


class Accelerometer:
    """A board calls `write` once for each I2C write, and `read` for the bytes of an I2C read.

    `force` gives what pushes on the chip along its three axes, in g. The interrupt pin stays low.
    """

    def __init__(
        self, force: Callable[[], tuple[float, float, float]], not_modelled: Callable[[str], None]
    ) -> None:
        self._force, self._not_modelled = force, not_modelled
        self._registers = bytearray(AUTO_INCREMENT)
        self._registers[WHO_AM_I] = IDENTITY
        self._registers[CTRL_REG1] = ALL_AXES
        self._address = 0

    @property
    def measuring(self) -> bool:
        """Whether a program has given the chip a rate. Until then it is powered down."""
        return bool(self._registers[CTRL_REG1] & DATA_RATE)

    def write(self, data: bytes) -> None:
        """The first byte chooses a register, and any others are its new values."""
        if data:
            self._address = data[0]
        for value in data[1:]:
            register = self._next_register()
            if register in WRITABLE:
                self._registers[register] = value & ~BOOT if register == CTRL_REG5 else value
            if register in NOT_MODELLED and value:
                self._not_modelled(NOT_MODELLED[register])

    def read(self, count: int) -> bytes:
        if self.measuring:
            self._measure()
        return bytes(self._registers[self._next_register()] for _ in range(count))

    def _next_register(self) -> int:
        register = self._address & ~AUTO_INCREMENT
        if self._address & AUTO_INCREMENT:
            self._address = (self._address + 1) & 0xFF | AUTO_INCREMENT
        return register

    def _measure(self) -> None:
        mode, scale = self._registers[CTRL_REG1], self._registers[CTRL_REG4]
        bits = 8 if mode & LOW_POWER else 12 if scale & HIGH_RESOLUTION else 10
        step = 1 << 16 - bits  # a reading fills the top of its 16 bits
        counts = (round(g * COUNTS_PER_G[scale >> 4 & 3] / step) * step for g in self._force())
        struct.pack_into("<3h", self._registers, OUT_X_L, *counts)
        self._registers[STATUS_REG] = NEW_DATA

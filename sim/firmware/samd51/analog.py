"""The analog converters, and the random number source."""

import random

from sim.firmware.samd51.registers import Registers


class Adc(Registers):
    """An analog converter whose inputs sit at half scale unless given in volts."""

    INPUTCTRL, INTFLAG, RESULT = 0x04, 0x2E, 0x40
    MUXPOS, RESRDY = 0x1F, 1
    REFERENCE_VOLTS = 3.3
    FULL_SCALE = 4095

    def __init__(self, volts: dict[int, float]) -> None:
        super().__init__({self.INTFLAG: self.RESRDY})
        self._volts = volts

    def read(self, offset: int, size: int) -> int:
        if offset != self.RESULT:
            return super().read(offset, size)
        channel = self.memory[self.INPUTCTRL] & self.MUXPOS
        volts = self._volts.get(channel, self.REFERENCE_VOLTS / 2)
        return round(min(volts / self.REFERENCE_VOLTS, 1) * self.FULL_SCALE)


class Trng(Registers):
    """The random number source, seeded so that runs repeat."""

    INTFLAG, DATA = 0x0A, 0x20
    DATARDY = 1

    def __init__(self, source: random.Random) -> None:
        super().__init__({self.INTFLAG: self.DATARDY})
        self._random = source

    def read(self, offset: int, size: int) -> int:
        return self._random.getrandbits(32) if offset == self.DATA else super().read(offset, size)

"""The serial ports."""

from collections.abc import Callable

from sim.firmware.samd51.registers import CTRLA, Registers


class Sercom(Registers):
    """It is always ready, SPI receives zeros, and nothing answers on I2C."""

    INTFLAG, STATUS, DATA = 0x18, 0x1A, 0x28
    DRE, TXC, RXC = 1, 2, 4
    MODE, SPI_MODE, I2C_MODE = 7 << 2, 3 << 2, 5 << 2
    MB, RXNACK, BUS_IDLE = 1, 1 << 2, 1 << 4

    def __init__(self, send: Callable[[bytes], None] = lambda data: None) -> None:
        super().__init__()
        self.send = send
        self._received = False

    def read(self, offset: int, size: int) -> int:
        if self.memory[CTRLA] & self.MODE == self.I2C_MODE:
            replies = {self.INTFLAG: self.MB, self.STATUS: self.RXNACK | self.BUS_IDLE}
            return replies.get(offset, self.stored(offset, size))
        if offset == self.INTFLAG:
            return self.DRE | self.TXC | (self.RXC if self._received else 0)
        if offset == self.DATA:
            self._received = False
        return self.stored(offset, size)

    def write(self, offset: int, size: int, value: int) -> None:
        if offset == self.DATA:
            self._received = self.memory[CTRLA] & self.MODE == self.SPI_MODE
            self.send(bytes([value & 0xFF]))
        else:
            super().write(offset, size, value)

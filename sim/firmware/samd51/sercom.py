"""The serial ports. Each can be an SPI bus, an I2C bus or a UART."""

from collections.abc import Callable, Mapping

from sim.chips.accelerometer import Accelerometer
from sim.firmware.cpu import NEVER, Cpu
from sim.firmware.cycles import CYCLES_PER_SECOND
from sim.firmware.samd51.registers import CTRLA, Registers

CYCLES_PER_TICK = CYCLES_PER_SECOND / 48_000_000  # of a serial port's own clock


class I2cBus:
    """Takes the bytes of a transfer one at a time, for the chip at its address."""

    def __init__(self, chips: Mapping[int, Accelerometer]) -> None:
        self.chip: Accelerometer | None = None
        self.reading = False
        self.written = bytearray()
        self._chips = chips

    def start(self, address_and_direction: int) -> None:
        self.stop()
        self.chip = self._chips.get(address_and_direction >> 1)
        self.reading = bool(self.chip and address_and_direction & 1)

    def stop(self) -> None:
        if self.chip:
            self.chip.write(bytes(self.written))
        self.written.clear()


class Sercom(Registers):
    """Nothing is plugged in, so nothing answers on SPI or a UART.

    `send` takes what SPI sends, and `chips` are those on the I2C bus, by address.
    """

    CTRLB, BAUD, INTENCLR, INTENSET, INTFLAG, STATUS = 0x04, 0x0C, 0x14, 0x16, 0x18, 0x1A
    ADDR, DATA = 0x24, 0x28
    MODE, UART_MODE, SPI_MODE, I2C_MODE, I2C_TARGET_MODE = (n << 2 for n in (7, 1, 3, 5, 4))
    DRE, TXC, RXC = 1, 2, 4
    MB, SB, RXNACK, BUS_IDLE, STOP = 1, 2, 1 << 2, 1 << 4, 3 << 16
    I2C_BITS, UART_BITS = 9, 10  # for each byte

    def __init__(
        self, cpu: Cpu, chips: Mapping[int, Accelerometer], not_modelled: Callable[[str], None]
    ) -> None:
        super().__init__()
        self.send: Callable[[bytes], None] = lambda data: None
        self.next_event = NEVER  # when the UART asks for its next byte
        self._cpu, self._not_modelled = cpu, not_modelled
        self._i2c = I2cBus(chips)
        self._received = False
        self._sent_at = 0  # when the UART's last byte will have left

    def read(self, offset: int, size: int) -> int:
        if self._mode == self.I2C_MODE:
            return self._read_i2c(offset, size)
        if offset == self.INTFLAG:
            if self._mode == self.I2C_TARGET_MODE:
                self._not_modelled("the board as a target on I2C (i2ctarget)")
                return 0
            ready = self.DRE | self.TXC if self._cpu.now >= self._sent_at else 0
            return ready | (self.RXC if self._received else 0)
        if offset == self.DATA:
            self._received = False
        return self.stored(offset, size)

    def write(self, offset: int, size: int, value: int) -> None:
        if self._mode == self.I2C_MODE:
            self._write_i2c(offset, size, value)
        elif offset == self.DATA and self._mode == self.UART_MODE:
            bit_ticks = 16 / (1 - self.stored(self.BAUD, 2) / 65536)
            self._sent_at = self._cpu.now + round(self.UART_BITS * bit_ticks * CYCLES_PER_TICK)
        elif offset == self.DATA:
            self._received = self._mode == self.SPI_MODE
            self.send(bytes([value & 0xFF]))
        elif offset == self.INTENSET:
            self.memory[offset] |= value & 0xFF
            self._cpu.pause()
        elif offset == self.INTENCLR:
            self.memory[self.INTENSET] &= ~value
        else:
            super().write(offset, size, value)
        sending = self.memory[self.INTENSET] & (self.DRE | self.TXC)
        self.next_event = self._sent_at if sending else NEVER

    @property
    def _mode(self) -> int:
        return self.memory[CTRLA] & self.MODE

    def _read_i2c(self, offset: int, size: int) -> int:
        bus = self._i2c
        if offset == self.INTFLAG:
            return self.SB if bus.reading else self.MB
        if offset == self.STATUS:
            return self.BUS_IDLE | (0 if bus.chip else self.RXNACK)
        if offset == self.DATA and bus.chip and bus.reading:
            self._clock_i2c_byte()
            return bus.chip.read(1)[0]
        return self.stored(offset, size)

    def _write_i2c(self, offset: int, size: int, value: int) -> None:
        if offset == self.ADDR:
            self._clock_i2c_byte()
            self._i2c.start(value & 0xFF)
        elif offset == self.DATA:
            self._clock_i2c_byte()
            self._i2c.written.append(value & 0xFF)
        elif offset == self.CTRLB and value & self.STOP == self.STOP:
            self._i2c.stop()
        else:
            super().write(offset, size, value)

    def _clock_i2c_byte(self) -> None:
        high, low = self.memory[self.BAUD : self.BAUD + 2]
        bit_ticks = 10 + high + (low or high)
        self._cpu.spend(round(self.I2C_BITS * bit_ticks * CYCLES_PER_TICK))

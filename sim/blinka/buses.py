"""`busio`. The panel and the accelerometer answer, and nothing is plugged into the board."""

import errno
from typing import Any

from sim.blinka.files import os_error
from sim.blinka.ports import OnPins
from sim.chips.accelerometer import Accelerometer
from sim.chips.clock import MS, Clock
from sim.chips.panel import Panel
from sim.chips.pins import Pin
from sim.chips.sensors import Sensors

SECOND = 1000 * MS
I2C_BITS, UART_BITS = 9, 10  # on the wire, for each byte


class _Shared(OnPins):
    """A bus that must be locked before it is used."""

    _locked = False

    def try_lock(self) -> bool:
        self._check_open()
        was_free, self._locked = not self._locked, True
        return was_free

    def unlock(self) -> None:
        self._locked = False

    def _check_locked(self) -> None:
        self._check_open()
        if not self._locked:
            raise RuntimeError("Function requires lock")


class SPI(_Shared):
    _wiring: tuple[Pin, Pin, Panel]

    frequency = 250_000

    def __init__(
        self,
        clock: Pin,
        MOSI: Pin | None = None,
        MISO: Pin | None = None,
        half_duplex: bool = False,
    ) -> None:
        super().__init__(clock, MOSI, MISO)
        self._panel = self._wiring[2] if (clock, MOSI) == self._wiring[:2] else None

    def configure(self, *, baudrate: int = 100_000, **_settings: int) -> None:
        self.frequency = baudrate

    def write(self, buffer: Any, *, start: int = 0, end: int | None = None) -> None:
        self._check_locked()
        if self._panel:
            self._panel.write(bytes(buffer[start:end]))

    def readinto(self, buffer: Any, *, start: int = 0, end: int | None = None, **_: int) -> None:
        self._check_locked()
        room = _span(buffer, start, end)
        room[:] = bytes(len(room))


class I2C(_Shared):
    _sensors: Sensors
    _clock: Clock

    def __init__(self, scl: Pin, sda: Pin, *, frequency: int = 100_000, timeout: int = 255) -> None:
        if (scl.name, sda.name) != ("SCL", "SDA"):
            # A board says this of the few other pairs that its chip allows.
            raise RuntimeError("No pull up found on SDA or SCL; check your wiring")
        super().__init__(scl, sda)
        self._byte_us = I2C_BITS * SECOND // frequency

    def scan(self) -> list[int]:
        self._check_locked()
        self._clock.poll()
        return sorted(self._sensors.i2c)

    def probe(self, address: int) -> bool:
        return address in self.scan()

    def writeto(self, address: int, buffer: Any, *, start: int = 0, end: int | None = None) -> None:
        data = bytes(_span(buffer, start, end))
        self._address(address, len(data)).write(data)

    def readfrom_into(
        self, address: int, buffer: Any, *, start: int = 0, end: int | None = None
    ) -> None:
        room = _span(buffer, start, end)
        room[:] = self._address(address, len(room)).read(len(room))

    def writeto_then_readfrom(
        self,
        address: int,
        out_buffer: Any,
        in_buffer: Any,
        *,
        out_start: int = 0,
        out_end: int | None = None,
        in_start: int = 0,
        in_end: int | None = None,
    ) -> None:
        self.writeto(address, out_buffer, start=out_start, end=out_end)
        self.readfrom_into(address, in_buffer, start=in_start, end=in_end)

    def _address(self, address: int, count: int) -> Accelerometer:
        """Spend the time that so many bytes take, and give the chip that answers."""
        self._check_locked()
        self._clock.spend((1 + count) * self._byte_us)
        if address not in self._sensors.i2c:
            raise os_error(errno.EIO)
        return self._sensors.i2c[address]


class UART(OnPins):
    """What is written takes its time and goes nowhere, and a read waits for its timeout."""

    _clock: Clock

    Parity = type("Parity", (), {"EVEN": "EVEN", "ODD": "ODD"})

    def __init__(
        self,
        tx: Pin | None = None,
        rx: Pin | None = None,
        *,
        baudrate: int = 9600,
        timeout: float = 1.0,
        **_framing: Any,
    ) -> None:
        super().__init__(tx, rx)
        self.baudrate, self.timeout = baudrate, timeout

    @property
    def in_waiting(self) -> int:
        self._clock.poll()
        return 0

    def write(self, buf: Any) -> int:
        self._check_open()
        size = len(buf.encode()) if isinstance(buf, str) else memoryview(buf).nbytes
        self._clock.spend(size * UART_BITS * SECOND // self.baudrate)
        return size

    def read(self, nbytes: Any = None) -> None:
        self._check_open()
        self._clock.spend(max(round(self.timeout * SECOND), MS))

    readinto = readline = read

    def reset_input_buffer(self) -> None:
        """Do nothing, as the buffer is always empty."""


def _span(buffer: Any, start: int, end: int | None) -> memoryview:
    return memoryview(buffer)[start:end].cast("B")

"""Puts Blinka's digitalio, and an SPI bus, on the simulated pins."""

from sim.blinka import digitalio
from sim.chips.panel import Panel
from sim.chips.pins import Pin


class Port:
    """What a DigitalInOut holds, in the shape that Blinka expects of a chip's GPIO driver."""

    IN, OUT, OPEN_DRAIN, PULL_UP, PULL_DOWN = range(5)

    def __init__(self, pin: Pin) -> None:
        self.pin = pin.claim()
        self._driving = False

    def init(self, mode: int, pull: int | None = None) -> None:
        if self._driving and mode == self.IN:
            self.pin.drive(False)
        self._driving = mode != self.IN
        if pull is not None:
            self.pin.drive(pull == self.PULL_UP)

    def value(self, level: int | None = None) -> bool:
        if level is not None:
            self.pin.drive(bool(level))
        else:
            self.pin.on_read()
        return self.pin.level

    def deinit(self) -> None:
        self.init(self.IN)
        self.pin.in_use = False


digitalio.Pin = Port


class SPI:
    """`busio.SPI`. Only the panel is on a bus: on other pins, nothing listens."""

    _wiring: tuple[Pin, Pin, Panel]

    def __init__(
        self,
        clock: Pin,
        MOSI: Pin | None = None,
        MISO: Pin | None = None,
        half_duplex: bool = False,
    ) -> None:
        self._pins = [pin.claim() for pin in (clock, MOSI, MISO) if pin]
        self._panel = self._wiring[2] if (clock, MOSI) == self._wiring[:2] else None

    def try_lock(self) -> bool:
        return True

    def unlock(self) -> None:
        """Nothing shares this bus."""

    def configure(self, **_settings: int) -> None:
        """Any speed will do."""

    def write(self, buffer: bytes) -> None:
        if self._panel:
            self._panel.write(bytes(buffer))

    def deinit(self) -> None:
        for pin in self._pins:
            pin.in_use = False
        self._pins, self._panel = [], None

"""Puts Blinka's digitalio on the simulated pins."""

from sim.blinka import digitalio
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
        return self.pin.level

    def deinit(self) -> None:
        self.init(self.IN)
        self.pin.in_use = False


digitalio.Pin = Port

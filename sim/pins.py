"""The microcontroller's pins, and the patch that puts Blinka's digitalio on them."""

from collections.abc import Callable

from sim.blinka import digitalio


class Pin:
    """One wire. A chip may listen to its level, or set it."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.id = self  # what Blinka passes on to its port
        self.level = False
        self.in_use = False
        self.on_change: Callable[[], None] = lambda: None

    def __repr__(self) -> str:
        return f"board.{self.name}"

    def claim(self) -> "Pin":
        if self.in_use:
            raise ValueError(f"{self.name} in use")
        self.in_use = True
        return self

    def drive(self, level: bool) -> None:
        if level != self.level:
            self.level = level
            self.on_change()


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

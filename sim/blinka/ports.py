"""Puts Blinka's digitalio on the simulated pins, beside `analogio` and `pwmio`."""

from collections.abc import Callable
from operator import index
from typing import TypeVar

from sim.blinka import digitalio
from sim.blinka.bitmaps import within
from sim.chips.pins import Pin

FULL_SCALE = 65535
MOST_HERTZ = 6_000_000
NO_TIMER = ("A0", "A6", "A7", "A8", "MISO", "MOSI", "BUTTON_LATCH", "SPEAKER_ENABLE")
DEINITIALIZED = "Object has been deinitialized and can no longer be used. Create a new object."

Self = TypeVar("Self", bound="Closable")


class Closable:
    """One of the board's objects that `deinit`, or the end of a `with`, puts out of use."""

    _closed = False

    def __enter__(self: Self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.deinit()

    def deinit(self) -> None:
        self._closed = True

    def _check_open(self) -> None:
        if self._closed:
            raise ValueError(DEINITIALIZED)


class OnPins(Closable):
    """One that has some pins to itself until then."""

    def __init__(self, *pins: Pin | None) -> None:
        self._pins = [pin for pin in pins if pin is not None]
        for pin in self._pins:
            if not isinstance(pin, Pin):
                raise TypeError(f"pin must be of type Pin, not {type(pin).__name__}")
            if pin.in_use:
                raise ValueError(f"{pin.name} in use")
        for pin in self._pins:
            pin.claim()

    def deinit(self) -> None:
        super().deinit()
        while self._pins:
            self._pins.pop().in_use = False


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
        if pull is not None and self.pin.name != "BUTTON_OUT":  # the register outweighs a pull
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


class AnalogIn(OnPins):
    """`_level` gives a pin's voltage as a share of the supply."""

    _level: Callable[[Pin], float]

    reference_voltage = 3.3

    def __init__(self, pin: Pin) -> None:
        if not pin.name.startswith(("A", "JOYSTICK")):
            raise ValueError("Invalid pin")
        super().__init__(pin)

    @property
    def value(self) -> int:
        self._check_open()
        return min(round(self._level(self._pins[0]) * (FULL_SCALE + 1)), FULL_SCALE)


class PWMOut(OnPins):
    """The pin is high for any duty cycle but 0. It never runs out of timers, as a board can."""

    def __init__(
        self,
        pin: Pin,
        *,
        duty_cycle: int = 0,
        frequency: int = 500,
        variable_frequency: bool = False,
    ) -> None:
        if not pin.in_use and pin.name in NO_TIMER:
            raise ValueError("Invalid pin")
        self._frequency, self._variable = _checked_frequency(frequency), variable_frequency
        super().__init__(pin)
        self.duty_cycle = duty_cycle

    @property
    def duty_cycle(self) -> int:
        self._check_open()
        return self._duty_cycle

    @duty_cycle.setter
    def duty_cycle(self, value: int) -> None:
        self._check_open()
        self._duty_cycle = within(value, 0, FULL_SCALE, "duty_cycle")
        self._pins[0].drive(value > 0)

    @property
    def frequency(self) -> int:
        self._check_open()
        return self._frequency

    @frequency.setter
    def frequency(self, value: int) -> None:
        self._check_open()
        if not self._variable:
            raise AttributeError("Invalid variable_frequency")
        self._frequency = _checked_frequency(value)


def _checked_frequency(hertz: int) -> int:
    if not 0 < index(hertz) <= MOST_HERTZ:
        raise ValueError("Invalid frequency")
    return hertz

"""The PyGamer's joystick, as four buttons."""

import analogio
import board
from micropython import const

_NOTHING = const(-1)
_RELEASED = const(8)
_RIGHT = const(4)
_DOWN = const(5)
_UP = const(6)
_LEFT = const(7)


class Axis:
    """A pair of opposite directions."""

    def __init__(self, pin: analogio.AnalogIn, low: int, high: int) -> None:
        self.pin = pin
        self._low = low
        self._high = high
        self._held = _NOTHING

    def poll(self) -> int:
        value, held = self.pin.value, self._held
        if held == _NOTHING:
            if not 15000 <= value <= 50000:
                self._held = self._low if value < 15000 else self._high
            return self._held
        # It lets go nearer the middle than it takes hold, so that a trembling thumb is one press.
        if value < 22000 if held == self._low else value > 43000:
            return _NOTHING
        self._held = _NOTHING
        return held + _RELEASED


def axes() -> "tuple[Axis, ...]":
    return (
        Axis(analogio.AnalogIn(board.JOYSTICK_X), _LEFT, _RIGHT),
        Axis(analogio.AnalogIn(board.JOYSTICK_Y), _UP, _DOWN),
    )

"""Eight buttons, numbered as on the PyBadge: B, A, START, SELECT, RIGHT, DOWN, UP, LEFT."""

import analogio
import board
import keypad
from micropython import const

_NOTHING = const(-1)
_RELEASED = const(8)
_RIGHT = const(4)
_DOWN = const(5)
_UP = const(6)
_LEFT = const(7)


class Axis:
    """One direction of the PyGamer's joystick, as a pair of buttons."""

    def __init__(self, pin: analogio.AnalogIn, low: int, high: int) -> None:
        self._pin = pin
        self._low = low
        self._high = high
        self._held = _NOTHING

    def poll(self) -> int:
        value, held = self._pin.value, self._held
        if held == _NOTHING:
            if not 15000 <= value <= 50000:
                self._held = self._low if value < 15000 else self._high
            return self._held
        # It lets go nearer the middle than it takes hold, so that a trembling thumb is one press.
        if value < 22000 if held == self._low else value > 43000:
            return _NOTHING
        self._held = _NOTHING
        return held + _RELEASED


class Buttons:
    def __init__(self) -> None:
        self._axes: "tuple[Axis, ...]" = ()
        if hasattr(board, "JOYSTICK_X"):
            self._axes = (
                Axis(analogio.AnalogIn(board.JOYSTICK_X), _LEFT, _RIGHT),
                Axis(analogio.AnalogIn(board.JOYSTICK_Y), _UP, _DOWN),
            )
        self._event = keypad.Event()
        self._keys = keypad.ShiftRegisterKeys(
            clock=board.BUTTON_CLOCK,
            data=board.BUTTON_OUT,
            latch=board.BUTTON_LATCH,
            key_count=4 if self._axes else 8,
            value_when_pressed=True,
            interval=0.01,
        )

    def poll(self) -> int:
        event = self._event
        if self._keys.events.get_into(event):
            return event.key_number if event.pressed else event.key_number + _RELEASED
        for axis in self._axes:
            change = axis.poll()
            if change != _NOTHING:
                return change
        return _NOTHING

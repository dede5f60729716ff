"""Eight buttons, numbered as on the PyBadge: B, A, START, SELECT, RIGHT, DOWN, UP, LEFT."""

import board
import keypad
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hw.joystick import Axis

_NOTHING = const(-1)
_RELEASED = const(8)


class Buttons:
    def __init__(self) -> None:
        self._axes: "tuple[Axis, ...]" = ()
        if hasattr(board, "JOYSTICK_X"):
            from hw.joystick import axes

            self._axes = axes()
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

    def deinit(self) -> None:
        self._keys.deinit()
        for axis in self._axes:
            axis.pin.deinit()

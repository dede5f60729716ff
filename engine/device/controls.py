"""Button changes become presses, and a held direction repeats."""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ports import Buttons

NO_PRESS = -1
B, A, START, SELECT, RIGHT, DOWN, UP, LEFT = range(8)

_RELEASED = const(8)
_FIRST_REPEAT = const(350)
_NEXT_REPEAT = const(130)


class Controls:
    def __init__(self, buttons: "Buttons") -> None:
        self._buttons = buttons
        self.held = NO_PRESS
        self._repeat_at = 0
        self._shown_at = 0

    def forget(self, now: int) -> None:
        """A new screen shows. What is held, or went down while it was drawn, must not repeat."""
        self.held = NO_PRESS
        self._shown_at = now

    def poll(self, now: int) -> int:
        change = self._buttons.poll()
        while change >= _RELEASED:
            if change - _RELEASED == self.held:
                self.held = NO_PRESS
            change = self._buttons.poll()
        if change != NO_PRESS:
            self.held = change if change >= RIGHT and now - self._shown_at > 30 else NO_PRESS
            self._repeat_at = now + _FIRST_REPEAT
            return change
        if self.held != NO_PRESS and now >= self._repeat_at:
            self._repeat_at = now + _NEXT_REPEAT
            return self.held
        return NO_PRESS

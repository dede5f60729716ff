"""The game's time. The loop reads it once a turn, so every part sees the same moment."""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ports import Handheld

_TICKS_MASK = const((1 << 29) - 1)


class Clock:
    def __init__(self, handheld: "Handheld", started: int) -> None:
        self._handheld = handheld
        self._ticks = started
        self.now = 0  # milliseconds since `started`; unlike the ticks, it never wraps
        # For About, in milliseconds.
        self.start_up_time = 0
        self.slowest_move = 0

    def read(self) -> None:
        ticks = self._handheld.ticks()
        self.now += (ticks - self._ticks) & _TICKS_MASK
        self._ticks = ticks

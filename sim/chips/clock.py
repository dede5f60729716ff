"""The board's time. It passes only when the board waits for something, so every run repeats."""

import heapq
import itertools
from collections.abc import Callable

MS = 1000
NEVER = 1 << 62

# Computing takes no time here, so a loop that waits by polling would wait for ever.
FREE_POLLS = 64
POLL_US = 250


class Clock:
    """All times are microseconds since power-on."""

    def __init__(self) -> None:
        self.now = 0
        self.due = NEVER
        self._timers: list[tuple[int, int, Callable[[], None]]] = []
        self._order = itertools.count()
        self._polls = 0

    def at(self, time: int, action: Callable[[], None]) -> None:
        heapq.heappush(self._timers, (time, next(self._order), action))
        self.due = self._timers[0][0]

    def cancel(self, action: Callable[[], None]) -> None:
        self._timers = sorted(timer for timer in self._timers if timer[2] != action)
        self.due = self._timers[0][0] if self._timers else NEVER

    def spend(self, duration: int) -> None:
        """Let time pass, and run the timers that fall in it."""
        self._polls = 0
        end = self.now + duration
        while self.due <= end:
            time, _, action = heapq.heappop(self._timers)
            self.due = self._timers[0][0] if self._timers else NEVER
            self.now = max(self.now, time)
            action()
        if end > self.now:  # a timer's action may have spent time too
            self.now = end

    def poll(self) -> int:
        """Read the time on behalf of the board's program."""
        self._polls += 1
        if self._polls > FREE_POLLS:
            self.spend(POLL_US)
            self._polls = FREE_POLLS
        return self.now

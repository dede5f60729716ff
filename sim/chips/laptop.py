"""The laptop at the other end of the USB cable, and the board's buffers to and from it."""

import math
from collections.abc import Callable

from sim.chips.clock import MS, Clock

BUFFER = 256


class Laptop:
    """Reads the console at once, until it stalls. With no cable, what is sent goes nowhere."""

    def __init__(self, plugged_in: bool, clock: Clock) -> None:
        self.plugged_in = plugged_in
        self.backlog = 0
        self.typed = bytearray()  # and not yet taken by the program
        self.blocking = False
        self._stalled = False
        self._clock = clock

    def set_reading(self, reading: bool) -> None:
        self._stalled = not reading
        if reading:
            self.backlog = 0

    def take(self, size: int, timeout: float | None = None) -> bytes:
        """Up to so many typed bytes. With no timeout, it waits until all have come."""
        self._wait_while(lambda: len(self.typed) < size, timeout)
        data = bytes(self.typed[:size])
        del self.typed[:size]
        return data

    def send(self, size: int, timeout: float | None = None) -> int:
        """How many of so many bytes were taken. With no timeout, it waits until all are."""
        if not self._stalled:
            return size
        taken = min(size, BUFFER - self.backlog)
        self.backlog += taken
        self.blocking = True
        try:
            self._wait_while(lambda: taken < size and self._stalled, timeout)
        finally:
            self.blocking = False
        return taken if self._stalled else size

    def _wait_while(self, waiting: Callable[[], bool], timeout: float | None) -> None:
        """Only a timer can change anything, so go from each to the next."""
        clock = self._clock
        ends = math.inf if timeout is None else clock.poll() + timeout * 1000 * MS
        while waiting() and clock.now < ends:
            clock.spend(max(int(min(clock.due, ends)) - clock.now, 1))

"""The laptop at the other end of the USB cable, and the board's buffer on the way to it."""

from sim.chips.clock import MS, Clock

BUFFER = 256


class Laptop:
    """It reads at once, until it stalls. With no cable, what is sent goes nowhere."""

    def __init__(self, plugged_in: bool, clock: Clock) -> None:
        self.plugged_in = plugged_in
        self.backlog = 0
        self.blocking = False
        self._stalled = False
        self._clock = clock

    def stall(self) -> None:
        self._stalled = True

    def read(self) -> None:
        self._stalled, self.backlog = False, 0

    def send(self, size: int, timeout: float | None = None) -> int:
        """How many of so many bytes were taken. With no timeout, it waits until all are."""
        if not self._stalled:
            return size
        taken = min(size, BUFFER - self.backlog)
        self.backlog += taken
        ends = float("inf") if timeout is None else self._clock.now + timeout * 1000 * MS
        self.blocking = True
        try:
            while taken < size and self._stalled and self._clock.now < ends:
                self._clock.spend(max(int(min(self._clock.due, ends)) - self._clock.now, 1))
        finally:
            self.blocking = False
        return taken if self._stalled else size

"""Blinka's keypad, scanning the shift register by the board's clock."""

from collections.abc import Callable
from typing import Any

from sim.blinka import keypad, replaces
from sim.chips.clock import MS, Clock
from sim.chips.register import ShiftRegister


def ticks_ms(microseconds: int) -> int:
    """The firmware's tick counter, which first wraps 65.536 s after power-on."""
    return (microseconds // MS - 65536) % (1 << 29)


@replaces(keypad._KeysBase, "__init__")
def _start_no_thread(self: Any, interval: float, max_events: int, scan: Callable[[], None]) -> None:
    """Blinka's thread scans by the laptop's clock, and `deinit()` waits for ever for its end."""
    self._interval = max(round(interval * 1000), 1) * MS
    self._events = EventQueue(max_events, self._board_clock)
    self._scanning_function = scan


@replaces(keypad._KeysBase, "deinit")
def _stop_scanning(self: Any) -> None:
    self._scanning_function = lambda: None


class Event(keypad.Event):  # type: ignore[misc]
    """Blinka's has no timestamp."""

    def __init__(self, key_number: int = 0, pressed: bool = True, timestamp: int = 0) -> None:
        super().__init__(key_number, pressed)
        self.timestamp = timestamp


class EventQueue(keypad.EventQueue):  # type: ignore[misc]
    """Finding it empty is a poll, so that time passes for a loop that only waits for a key."""

    def __init__(self, max_events: int, clock: Clock) -> None:
        super().__init__(max_events)
        self._clock = clock

    def __bool__(self) -> bool:
        return len(self) > 0

    def __len__(self) -> int:
        if not self._events:
            self._clock.poll()
        return len(self._events)

    def get(self) -> Any:
        return self._events.popleft() if self else None

    def get_into(self, event: Event) -> bool:
        if not self._events:
            self._clock.poll()
            return False
        event.__dict__.update(self._events.popleft().__dict__)
        return True

    def keypad_eventqueue_record(self, key_number: int, pressed: bool) -> None:
        if len(self._events) == self._events.maxlen:
            self._overflowed = True
        else:
            self._events.append(Event(key_number, pressed, ticks_ms(self._clock.now)))


class ShiftRegisterKeys(keypad.ShiftRegisterKeys):  # type: ignore[misc]
    _register: ShiftRegister
    _board_clock: Clock

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._started = self._board_clock.now
        # Blinka leaves the latch high, so its first scan would read old bits.
        self._latch.value = not self._value_to_latch
        self._register.listeners.append(self._schedule_scan)
        self._scan()
        self._events.clear()  # on the board, a key that is already down makes no event

    def reset(self) -> None:
        """Blinka's makes its two lists one, and so never sees a change again."""
        self._currently_pressed = [False] * self.key_count
        self._scan()

    def _schedule_scan(self) -> None:
        # A scan that follows no change finds nothing, so only the first after one is run.
        clock = self._board_clock
        late = (clock.now - self._started) % self._interval
        clock.at(clock.now - late + self._interval, self._scan)

    def _scan(self) -> None:
        if self._schedule_scan in self._register.listeners:
            self._scanning_function()

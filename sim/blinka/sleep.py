"""`alarm`: light and deep sleep."""

from typing import Any

from sim.blinka.drive import EPOCH
from sim.blinka.hardware import Hardware
from sim.chips.clock import MS
from sim.chips.pins import Pin
from sim.errors import Halt

SECOND = 1000 * MS


class TimeAlarm:
    _hardware: Hardware

    def __init__(
        self, *, monotonic_time: float | None = None, epoch_time: int | None = None
    ) -> None:
        if (monotonic_time is None) == (epoch_time is None):
            raise ValueError("Supply one of monotonic_time or epoch_time")
        self.monotonic_time = (monotonic_time or 0) if epoch_time is None else epoch_time - EPOCH
        self._due = round(self.monotonic_time * SECOND)
        if self._due < self._hardware.clock.now // MS * MS:
            raise ValueError("Time is in the past.")


class PinAlarm:
    """An alarm that never rings: nothing is plugged in, and the buttons have no pins."""

    def __init__(self, pin: Pin, value: bool, edge: bool = False, pull: bool = False) -> None:
        self.pin, self.value = pin, value


class DeepSleep(Halt):
    """Ends the program. The board starts again when the alarm rings, or with none, never."""

    def __init__(self, alarm: TimeAlarm | None) -> None:
        self.alarm = alarm


class Stuck(Halt):
    """The program waits for something that is not modelled."""


def earliest(hardware: Hardware, alarms: tuple[Any, ...]) -> TimeAlarm | None:
    """The alarm that will ring first, if there is any."""
    if not all(isinstance(alarm, (TimeAlarm, PinAlarm)) for alarm in alarms):
        raise TypeError("Expected a kind of Alarm")
    timed = [alarm for alarm in alarms if isinstance(alarm, TimeAlarm)]
    if len(timed) < len(alarms):
        hardware.not_modelled.add("an alarm on a pin")
        if not timed:
            raise Stuck("only an alarm on a pin could end this sleep, and that is not modelled")
    return min(timed, key=lambda alarm: alarm._due, default=None)


def wait_for(hardware: Hardware, alarm: TimeAlarm) -> None:
    hardware.clock.spend(max(alarm._due - hardware.clock.now, MS))

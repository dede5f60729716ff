"""The real-time counter: the firmware's clock, its 1024 Hz tick and its two alarms."""

from collections.abc import Callable

from sim.firmware.cpu import NEVER, Cpu
from sim.firmware.cycles import CYCLES_PER_SECOND, EPOCH, RTC_COUNTS_PER_SECOND
from sim.firmware.samd51.registers import BLOCK_SIZE, CTRLA, SWRST, Registers

PIN_ALARM = "waking by a pin (PinAlarm)"


class Rtc(Registers):
    """A counter that starts when it is made. The clock answers the reads, from `memory`."""

    INTENCLR, INTENSET, INTFLAG, COMP0, COMP1 = 0x08, 0x0A, 0x0C, 0x20, 0x24
    PER2, CMP0, CMP1, TAMPER = 1 << 2, 1 << 8, 1 << 9, 1 << 14
    COUNTS_PER_TICK = 16
    DEEP_SLEEP_COUNTS_PER_SECOND = 32

    def __init__(self, cpu: Cpu, not_modelled: Callable[[str], None]) -> None:
        super().__init__()
        self.memory = cpu.clock.rtc
        self.memory[:] = bytes(BLOCK_SIZE)
        self.next_event = NEVER  # in cycles, like the others
        self._cpu, self._not_modelled = cpu, not_modelled
        self._epoch = cpu.clock.words[EPOCH] = cpu.now
        self._enabled = 0
        self._due = {self.PER2: 0, self.CMP0: NEVER, self.CMP1: NEVER}

    @property
    def time_alarm_set(self) -> bool:
        return bool(self._enabled & self.CMP1)

    @property
    def pin_alarm_set(self) -> bool:
        return bool(self._enabled & self.TAMPER)

    @property
    def deep_sleep_cycles(self) -> int:
        """For a deep sleep, the firmware starts the counter again from zero, and slowly."""
        return self.stored(self.COMP1, 4) * CYCLES_PER_SECOND // self.DEEP_SLEEP_COUNTS_PER_SECOND

    def write(self, offset: int, size: int, value: int) -> None:
        if offset == self.INTFLAG:
            self.store(offset, 2, self.stored(offset, 2) & ~value)
            return
        if offset == self.INTENSET:
            self._enabled |= value
            if value & self.TAMPER:
                self._not_modelled(PIN_ALARM)
        elif offset == self.INTENCLR:
            self._enabled &= ~value
        elif offset in (self.COMP0, self.COMP1):
            self._due[self.CMP0 if offset == self.COMP0 else self.CMP1] = self._time_of(value)
            self.store(offset, size, value)
        else:
            if offset == CTRLA and value & SWRST:
                self._enabled = 0
            super().write(offset, size, value)
        self._plan()

    def wants_interrupt(self) -> bool:
        now, flags = self._cpu.now, self.stored(self.INTFLAG, 2)
        for flag, due in self._due.items():
            if due <= now:
                flags |= flag
                self._due[flag] = self._next_tick() if flag == self.PER2 else NEVER
                self.store(self.INTFLAG, 2, flags)
                self._plan()
        return bool(flags & self._enabled)

    def _plan(self) -> None:
        times = [due for flag, due in self._due.items() if flag & self._enabled]
        self.next_event = min(times, default=NEVER)

    def _time_of(self, count: int) -> int:
        return self._epoch + count * CYCLES_PER_SECOND // RTC_COUNTS_PER_SECOND + 1

    def _next_tick(self) -> int:
        count = (self._cpu.now - self._epoch) * RTC_COUNTS_PER_SECOND // CYCLES_PER_SECOND
        return self._time_of(count - count % self.COUNTS_PER_TICK + self.COUNTS_PER_TICK)

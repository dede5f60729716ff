"""The DMA controller, with the timers and events that pace sound."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from sim.firmware.cpu import NEVER, Cpu
from sim.firmware.cycles import CYCLES_PER_SECOND
from sim.firmware.samd51.analog import Dac
from sim.firmware.samd51.registers import CTRLA, SWRST, Registers

DESCRIPTOR = "<HHIII"  # control, beats, end of the source, destination, next descriptor
DESCRIPTOR_BYTES = 16
BEATSIZE_SHIFT, STEPSIZE_SHIFT = 8, 13  # in its control word
BOTH_EARS_BYTES = 4  # a beat of this size fills both of the converter's channels


def _beat_bytes(control: int) -> int:
    return 1 << (control >> BEATSIZE_SHIFT & 3)


class Evsys(Registers):
    """The event system, which turns the end of a block of sound into an interrupt."""

    CHANNELS = range(0x20, 0x80, 8)  # the twelve that can interrupt
    CHINTFLAG = 6
    EVGEN, EVD = 0x7F, 2
    FIRST_DMA_GENERATOR = 34

    def __init__(self) -> None:
        super().__init__()
        self.pending = False

    def write(self, offset: int, size: int, value: int) -> None:
        if offset - self.CHINTFLAG in self.CHANNELS:
            self.memory[offset] &= ~value
        else:
            super().write(offset, size, value)

    def listeners(self, dma_channel: int) -> list[int]:
        generator = self.FIRST_DMA_GENERATOR + dma_channel
        return [at for at in self.CHANNELS if self.memory[at] & self.EVGEN == generator]

    def block_done(self, dma_channel: int) -> None:
        for at in self.listeners(dma_channel):
            self.memory[at + self.CHINTFLAG] |= self.EVD
            self.pending = True


@dataclass
class Stream:
    """A DMA channel that is feeding the speaker."""

    cycles_per_sample: float
    next_descriptor: int
    block_end: int
    recorded: bool  # of two channels that carry one ear each, only the first is
    paused_at: int | None = None
    paused_cycles: int = 0


class Dmac(Registers):
    """Sends to a serial port at once, and plays sound in modelled time."""

    BASEADDR, WRBADDR = 0x34, 0x38
    CHANNELS = range(0x40, 0x240, 16)
    CHCTRLA, TRIGSRC, CHCTRLB, CHINTFLAG = 0, 1, 4, 14
    ENABLE = 2
    SUSPEND, RESUME = 1, 2
    TCMPL, SUSP = 2, 4
    FIRST_TIMER_TRIGGER, TRIGGERS_PER_TIMER = 44, 3

    def __init__(
        self, cpu: Cpu, events: Evsys, dac: Dac, sinks: Mapping[int, Callable[[bytes], None]]
    ) -> None:
        super().__init__()
        self._cpu, self._events, self._dac = cpu, events, dac
        self._sinks = sinks  # by the address of their data register
        self._sounds: dict[int, Stream] = {}

    @property
    def playing(self) -> bool:
        return any(not sound.paused_at for sound in self._sounds.values())

    def _locate(self, offset: int) -> tuple[int, int]:
        """The channel number, which is negative for shared registers, and the register."""
        return divmod(offset - self.CHANNELS.start, self.CHANNELS.step)

    def read(self, offset: int, size: int) -> int:
        channel, register = self._locate(offset)
        if channel < 0 or register != self.CHINTFLAG:
            return self.stored(offset, size)
        sound = self._sounds.get(channel)
        return self.SUSP if sound and sound.paused_at else self.TCMPL

    def write(self, offset: int, size: int, value: int) -> None:
        channel, register = self._locate(offset)
        if channel < 0:
            super().write(offset, size, value)
        elif register == self.CHCTRLA:
            self.store(offset, size, value & ~SWRST)
            if (stopped := self._sounds.pop(channel, None)) and stopped.recorded:
                self._dac.cut(stopped.paused_cycles)
            if value & self.ENABLE:
                self._send(channel)
        elif register == self.CHCTRLB and channel in self._sounds:
            self._pause_or_resume(self._sounds[channel], value)

    def _descriptor_address(self, table: int, channel: int) -> int:
        return self.stored(table, 4) + channel * DESCRIPTOR_BYTES

    def _send(self, channel: int) -> None:
        address = self._descriptor_address(self.BASEADDR, channel)
        _, beats, source_end, destination, _ = self._cpu.unpack(DESCRIPTOR, address)
        if destination in self._sinks:
            self._sinks[destination](self._cpu.read(source_end - beats, beats))

    def _pause_or_resume(self, sound: Stream, command: int) -> None:
        if command == self.SUSPEND and not sound.paused_at:
            sound.paused_at = self._cpu.now
        elif command == self.RESUME and sound.paused_at:
            sound.block_end += self._cpu.now - sound.paused_at
            sound.paused_cycles += self._cpu.now - sound.paused_at
            sound.paused_at = None

    def start_sound(self, timer: int, cycles_per_sample: float) -> None:
        trigger = self.FIRST_TIMER_TRIGGER + timer * self.TRIGGERS_PER_TIMER
        channels = [
            channel
            for channel, at in enumerate(self.CHANNELS)
            if self.memory[at] & self.ENABLE and self.memory[at + self.TRIGSRC] == trigger
        ]
        for channel in channels:
            first, recorded = (
                self._descriptor_address(self.BASEADDR, channel),
                channel == channels[0],
            )
            if recorded:
                control, *_, following = self._cpu.unpack(DESCRIPTOR, first)
                ears = 2 if _beat_bytes(control) == BOTH_EARS_BYTES else len(channels)
                self._dac.begin(cycles_per_sample, ears, loop=following == first)
            self._sounds[channel] = Stream(cycles_per_sample, first, self._cpu.now, recorded)
            self._start_block(channel)

    def _start_block(self, channel: int) -> None:
        sound = self._sounds[channel]
        # The firmware looks in the write-back table to see which block is playing.
        address = sound.next_descriptor
        descriptor = self._cpu.read(address, DESCRIPTOR_BYTES)
        self._cpu.write(self._descriptor_address(self.WRBADDR, channel), descriptor)
        control, beats, source_end, _, sound.next_descriptor = self._cpu.unpack(DESCRIPTOR, address)
        if sound.recorded and beats:
            stride = _beat_bytes(control) << (control >> STEPSIZE_SHIFT)
            block = self._cpu.read(source_end - beats * stride, beats * stride)
            self._dac.add(block, min(_beat_bytes(control), 2), stride)
        sound.block_end += round(max(beats, 1) * sound.cycles_per_sample)
        if sound.next_descriptor == address:
            sound.block_end = NEVER  # it goes round until it is stopped

    def next_event(self) -> int:
        return min([s.block_end for s in self._sounds.values() if not s.paused_at] + [NEVER])

    def advance(self) -> None:
        for channel, sound in list(self._sounds.items()):
            if not sound.paused_at and sound.block_end <= self._cpu.now:
                self._events.block_done(channel)
                if sound.next_descriptor:
                    self._start_block(channel)
                else:
                    del self._sounds[channel]


class Timer(Registers):
    """A timer. It does not count, but it sets the pace of a sound or the width of a pulse."""

    CTRLBSET, INTENSET, CC0, CCBUF0, CCBUF1 = 0x05, 0x09, 0x1C, 0x30, 0x32
    CMD, RETRIGGER = 7 << 5, 1 << 5
    PRESCALERS = (1, 2, 4, 8, 16, 64, 256, 1024)
    CLOCK_HZ = 48_000_000

    def __init__(self, number: int, dmac: Dmac, not_modelled: Callable[[str], None]) -> None:
        super().__init__()
        self._number, self._dmac, self._not_modelled = number, dmac, not_modelled

    @property
    def duty(self) -> float:
        """The share of each period for which its output is high."""
        return min(self.stored(self.CCBUF1, 2) / max(self.stored(self.CCBUF0, 2), 1), 1.0)

    def write(self, offset: int, size: int, value: int) -> None:
        if offset == self.INTENSET and value:
            self._not_modelled("interrupts from timers (pulseio, frequencyio)")
        elif offset != self.CTRLBSET:
            super().write(offset, size, value)
        elif value & self.CMD == self.RETRIGGER:
            prescaler = self.PRESCALERS[self.stored(CTRLA, 2) >> 8 & 7]
            period = prescaler * (self.stored(self.CC0, 2) + 1)
            self._dmac.start_sound(self._number, period * CYCLES_PER_SECOND / self.CLOCK_HZ)

"""The analog converters, and the random number source."""

import random
from collections.abc import Callable, Mapping

import numpy as np

from sim.chips.pins import Pin
from sim.chips.speaker import Recording
from sim.firmware.cpu import Cpu
from sim.firmware.cycles import CYCLES_PER_MS, CYCLES_PER_SECOND
from sim.firmware.samd51.registers import CTRLA, Registers


class Adc(Registers):
    """`pins` names the pin on each channel, and `level` gives a pin's share of the supply."""

    INPUTCTRL, INTFLAG, RESULT = 0x04, 0x2E, 0x40
    MUXPOS, RESRDY = 0x1F, 1
    FIRST_INTERNAL_CHANNEL = 0x18
    FULL_SCALE = 4095

    def __init__(
        self,
        pins: Mapping[int, str],
        level: Callable[[str], float],
        not_modelled: Callable[[str], None],
    ) -> None:
        super().__init__({self.INTFLAG: self.RESRDY})
        self._pins, self._level, self._not_modelled = pins, level, not_modelled

    def read(self, offset: int, size: int) -> int:
        if offset != self.RESULT:
            return super().read(offset, size)
        channel = self.memory[self.INPUTCTRL] & self.MUXPOS
        if channel >= self.FIRST_INTERNAL_CHANNEL:
            self._not_modelled("the chip's own temperature and voltage")
            return self.FULL_SCALE // 2
        return round(self._level(self._pins.get(channel, "")) * self.FULL_SCALE)


class Dac(Registers):
    """The converter that drives the speaker. It records the samples that DMA brings it."""

    EVCTRL, STATUS, DATA = 0x02, 0x07, (0x10, 0x12)
    ENABLE, READY = 2, 3

    def __init__(
        self,
        cpu: Cpu,
        amplifier: Pin,
        sounds: list[Recording],
        not_modelled: Callable[[str], None],
    ) -> None:
        super().__init__({self.STATUS: self.READY})
        self._cpu, self._amplifier, self._sounds = cpu, amplifier, sounds
        self._not_modelled = not_modelled
        self._began = 0

    def write(self, offset: int, size: int, value: int) -> None:
        by_hand = self.memory[CTRLA] & self.ENABLE and not self.memory[self.EVCTRL]  # by no timer
        if offset in self.DATA and value and by_hand:
            self._not_modelled("the sound of an AnalogOut")
        super().write(offset, size, value)

    def begin(self, cycles_per_sample: float, channels: int, loop: bool) -> None:
        self._began = self._cpu.now
        rate, amplified = CYCLES_PER_SECOND / cycles_per_sample, self._amplifier.level
        at = self._began // CYCLES_PER_MS
        self._sounds.append(Recording(at, rate, amplified, channels, loop=loop))

    def add(self, block: bytes, sample_bytes: int, stride: int) -> None:
        """The first of every `stride` bytes start an unsigned sample."""
        samples = np.frombuffer(block, f"<u{sample_bytes}")[:: stride // sample_bytes]
        wide = samples.astype(np.uint16) << 8 * (2 - sample_bytes)
        self._sounds[-1].data += (wide ^ 0x8000).astype(np.uint16).tobytes()

    def cut(self, paused_cycles: int) -> None:
        """Drop the rest of a block that was stopped before its end."""
        sound = self._sounds[-1]
        seconds = (self._cpu.now - self._began - paused_cycles) / CYCLES_PER_SECOND
        del sound.data[2 * round(seconds * sound.rate) :]


class Trng(Registers):
    """The random number source, seeded so that runs repeat."""

    INTFLAG, DATA = 0x0A, 0x20
    DATARDY = 1

    def __init__(self, source: random.Random) -> None:
        super().__init__({self.INTFLAG: self.DATARDY})
        self._random = source

    def read(self, offset: int, size: int) -> int:
        return self._random.getrandbits(32) if offset == self.DATA else super().read(offset, size)

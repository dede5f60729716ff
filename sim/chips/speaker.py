"""The speaker, and the sounds that it has played."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sim.chips.clock import Clock
from sim.chips.pins import Pin


class Note(NamedTuple):
    pitch: int  # a MIDI number: 69 is 440 Hz
    start: float  # seconds
    end: float


@dataclass(frozen=True, kw_only=True)
class Envelope:
    attack_time: float = 0.1
    decay_time: float = 0.05
    release_time: float = 0.2
    attack_level: float = 1.0
    sustain_level: float = 0.8

    def levels(self, times: NDArray[Any], held: float) -> NDArray[Any]:
        """The loudness at each time after the start of a note that is held so long."""
        corners = (0, self.attack_time, self.attack_time + self.decay_time)
        heights = (0, self.attack_level, self.attack_level * self.sustain_level)
        fade = np.clip(1 - (times - held) / max(self.release_time, 1e-6), 0, 1)
        return np.asarray(np.interp(np.minimum(times, held), corners, heights) * fade)


FLAT = Envelope(attack_time=0, decay_time=0, release_time=0, sustain_level=1)


@dataclass(slots=True)
class Sound:
    """Something that the program started to play."""

    at: int  # ms since power-on
    ms: int
    notes: tuple[Note, ...]
    waveform: tuple[int, ...]
    envelope: Envelope
    amplified: bool  # whether the amplifier was on as it started
    channels: int = 1  # 2 is both ears of a PyGamer's headphones

    def samples(self, rate: int) -> NDArray[np.int16]:
        times = np.arange(self.ms * rate // 1000) / rate
        mixed = np.zeros(len(times))
        wave = np.array(self.waveform)
        for pitch, start, end in self.notes:
            first = round(start * rate)
            since = times[: max(len(times) - first, 0)]
            phase = since * 440 * 2 ** ((pitch - 69) / 12) % 1
            levels = self.envelope.levels(since, end - start)
            mixed[first:] += wave[(phase * len(wave)).astype(int)] * levels / 2
        return np.asarray(np.clip(mixed, -32768, 32767), np.int16)


class Speaker:
    """Keeps what was played, for a test to read or a window to play."""

    def __init__(self, amplifier: Pin, clock: Clock) -> None:
        self.sounds: list[Sound] = []
        self.amplifier, self.clock = amplifier, clock
        self.ends = 0.0  # on the clock

    @property
    def playing(self) -> bool:
        return self.clock.now < self.ends

"""The speaker, and the sounds that it has played."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sim.chips.clock import MS, Clock
from sim.chips.pins import Pin
from sim.chips.pitch import pitches

SHORTEST_LOOP_SECONDS = 0.1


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
    """Something that the program started to play, which Blinka knows by its notes."""

    at: int  # ms since power-on
    ms: int
    notes: tuple[Note, ...]
    waveform: tuple[int, ...]
    envelope: Envelope
    amplified: bool  # whether the amplifier was on as it started
    channels: int = 1  # 2 is both ears of a PyGamer's headphones
    loop: bool = False  # whether it repeats until it is stopped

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


@dataclass(slots=True)
class Recording:
    """Something that the program started to play, known by its samples. It reads as a Sound."""

    at: int
    rate: float  # samples a second
    amplified: bool
    channels: int = 1
    data: bytearray = field(default_factory=bytearray, repr=False)  # one ear, in signed 16 bits
    loop: bool = False

    @property
    def ms(self) -> int:
        return int(len(self.data) // 2 * 1000 / self.rate)

    @property
    def notes(self) -> tuple[Note, ...]:
        """What a listener would write down, if it plays one note at a time."""
        wave = self._wave()
        if self.loop:  # a single wave is too short to hear
            wave = np.resize(wave, max(len(wave), int(self.rate * SHORTEST_LOOP_SECONDS)))
        return tuple(Note(*heard) for heard in pitches(wave, self.rate))

    def samples(self, rate: int, start_ms: int = 0, end_ms: int | None = None) -> NDArray[np.int16]:
        """Past its end, it goes round again."""
        first, last = (
            ms * rate // 1000 for ms in (start_ms, self.ms if end_ms is None else end_ms)
        )
        places = (np.arange(first, last) * self.rate / rate).astype(int)
        return np.asarray(self._wave()[places % max(len(self.data) // 2, 1)], np.int16)

    def _wave(self) -> NDArray[np.int16]:
        return np.frombuffer(self.data, np.int16)


Played = Sound | Recording


class Speaker:
    """Keeps what was played on Blinka, for a test to read or a window to play."""

    def __init__(self, amplifier: Pin, clock: Clock) -> None:
        self.sounds: list[Played] = []
        self.amplifier, self.clock = amplifier, clock
        self.ends = 0.0  # on the clock

    def play(self, sound: Played, outputs: int, loop: bool) -> None:
        """`outputs` counts AudioOut's pins. The firmware sends a mono sound to the first only."""
        sound.channels, sound.loop = min(sound.channels, outputs), loop
        self.sounds.append(sound)
        self.ends = float("inf") if loop else self.clock.now + sound.ms * MS

    @property
    def playing(self) -> bool:
        return self.clock.now < self.ends

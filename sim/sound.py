"""`audioio.AudioOut` and `synthio.MidiTrack`, which Blinka lacks."""

import functools
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sim.clock import MS, Clock
from sim.pins import Pin

RAMP_US = 68 * MS  # opening or closing the output blocks while the DAC moves to its resting level
SQUARE_WAVE = (-32768, 32767)
NOTE_OFF, NOTE_ON = 8, 9
DATA_BYTES = {NOTE_OFF: 2, NOTE_ON: 2, 10: 2, 11: 2, 12: 1, 13: 1, 14: 2}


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


class MidiTrack:
    """`tempo` is in ticks a second. As on the board, a fault in the bytes only ends the track."""

    def __init__(
        self,
        buffer: Any,
        tempo: int,
        *,
        sample_rate: int = 11025,
        waveform: Any = None,
        envelope: Envelope | None = None,
    ) -> None:
        if waveform is not None and memoryview(waveform).format != "h":
            raise ValueError("waveform must be array of type 'h'")
        self.tempo, self.sample_rate = tempo, sample_rate
        self.error_location: int | None = None
        self._buffer: memoryview | None = memoryview(buffer)
        self._waveform = SQUARE_WAVE if waveform is None else waveform
        self._envelope = envelope or FLAT

    def deinit(self) -> None:
        self._buffer = None

    def _sound(self, at: int, amplified: bool) -> Sound:
        if self._buffer is None:
            raise ValueError("Object has been deinitialized and can no longer be used.")
        notes, ms, self.error_location = _read_track(bytes(self._buffer), self.tempo)
        return Sound(at, ms, notes, tuple(self._waveform), self._envelope, amplified)


@functools.lru_cache(maxsize=64)  # a long run plays the same few tunes, and keeps every Sound
def _read_track(data: bytes, tempo: int) -> tuple[tuple[Note, ...], int, int | None]:
    """The notes, the length in ms, and the place of a fault."""
    place, ticks, fault = 0, 0, None
    notes: list[Note] = []
    sounding: dict[int, float] = {}
    while place < len(data):
        delay, more = 0, True
        while more and place < len(data):
            delay, more = delay << 7 | data[place] & 127, data[place] > 127
            place += 1
        ticks += delay
        kind = data[place] >> 4 if place < len(data) else 15
        if kind == 15:
            break
        values = data[place + 1 : place + 1 + DATA_BYTES.get(kind, 0)]
        if len(values) != DATA_BYTES.get(kind) or max(values) > 127:
            fault = place + 1
            break
        place += 1 + len(values)
        if kind == NOTE_ON:
            sounding.setdefault(values[0], ticks / tempo)
        elif kind == NOTE_OFF and values[0] in sounding:
            notes.append(Note(values[0], sounding.pop(values[0]), ticks / tempo))
    notes += [Note(pitch, start, ticks / tempo) for pitch, start in sounding.items()]
    return tuple(notes), ticks * 1000 // tempo, fault


class Speaker:
    """Keeps what was played, for a test to read or a window to play."""

    def __init__(self, amplifier: Pin, clock: Clock) -> None:
        self.sounds: list[Sound] = []
        self.amplifier, self.clock = amplifier, clock
        self.ends = 0.0  # on the clock

    @property
    def playing(self) -> bool:
        return self.clock.now < self.ends


class AudioOut:
    def __init__(self, speaker: Speaker, left_channel: Pin, *, quiescent_value: int = 0) -> None:
        if left_channel.name not in ("A0", "A1"):
            raise ValueError("Invalid left_channel pin")
        self._speaker = speaker
        self._pin: Pin | None = left_channel.claim()
        speaker.clock.spend(RAMP_US)

    def __enter__(self) -> "AudioOut":
        return self

    def __exit__(self, *_error: object) -> None:
        self.deinit()

    def deinit(self) -> None:
        if self._pin:
            self.stop()
            self._pin.in_use, self._pin = False, None
            self._speaker.clock.spend(RAMP_US)

    def play(self, sample: MidiTrack, *, loop: bool = False) -> None:
        speaker = self._open_speaker()
        sound = sample._sound(speaker.clock.now // MS, speaker.amplifier.level)
        speaker.sounds.append(sound)
        speaker.ends = float("inf") if loop else speaker.clock.now + sound.ms * MS

    def stop(self) -> None:
        self._open_speaker().ends = 0

    @property
    def playing(self) -> bool:
        speaker = self._open_speaker()
        return speaker.clock.poll() < speaker.ends

    def _open_speaker(self) -> Speaker:
        if not self._pin:
            raise ValueError("Object has been deinitialized and can no longer be used.")
        return self._speaker

"""`audioio.AudioOut` and `synthio.MidiTrack`, which Blinka lacks."""

import functools
from typing import Any

from sim.chips.clock import MS
from sim.chips.pins import Pin
from sim.chips.speaker import FLAT, Envelope, Note, Sound, Speaker

RAMP_US = 68 * MS  # opening or closing the output blocks while the DAC moves to its resting level
DMA_BLOCK = 256  # samples. The firmware drops a sound that is shorter
SQUARE_WAVE = (-32768, 32767)
NOTE_OFF, NOTE_ON = 8, 9
DATA_BYTES = {NOTE_OFF: 2, NOTE_ON: 2, 10: 2, 11: 2, 12: 1, 13: 1, 14: 2}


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


class AudioOut:
    def __init__(
        self,
        speaker: Speaker,
        left_channel: Pin,
        *,
        right_channel: Pin | None = None,
        quiescent_value: int = 0,
    ) -> None:
        for side, pin in (("left", left_channel), ("right", right_channel)):
            if pin and pin.name not in ("A0", "A1"):
                raise ValueError(f"Invalid {side}_channel pin")
        self._speaker = speaker
        self._pins = [pin.claim() for pin in (left_channel, right_channel) if pin]
        speaker.clock.spend(RAMP_US)

    def __enter__(self) -> "AudioOut":
        return self

    def __exit__(self, *_error: object) -> None:
        self.deinit()

    def deinit(self) -> None:
        if self._pins:
            self.stop()
            while self._pins:
                self._pins.pop().in_use = False
            self._speaker.clock.spend(RAMP_US)

    def play(self, sample: MidiTrack, *, loop: bool = False) -> None:
        speaker = self._open_speaker()
        sound = sample._sound(speaker.clock.now // MS, speaker.amplifier.level)
        if sound.ms * sample.sample_rate < DMA_BLOCK * 1000 and not loop:
            speaker.ends = 0
            return
        sound.channels = len(self._pins)
        speaker.sounds.append(sound)
        speaker.ends = float("inf") if loop else speaker.clock.now + sound.ms * MS

    def stop(self) -> None:
        self._open_speaker().ends = 0

    @property
    def playing(self) -> bool:
        speaker = self._open_speaker()
        return speaker.clock.poll() < speaker.ends

    def _open_speaker(self) -> Speaker:
        if not self._pins:
            raise ValueError("Object has been deinitialized and can no longer be used.")
        return self._speaker

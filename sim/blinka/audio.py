"""`audioio.AudioOut` and `synthio.MidiTrack`, which Blinka lacks."""

import functools
from typing import Any

from sim.blinka.mixer import Mixer, check_sample
from sim.blinka.ports import OnPins
from sim.blinka.samples import Clip
from sim.chips.clock import MS
from sim.chips.pins import Pin
from sim.chips.speaker import FLAT, Envelope, Note, Sound, Speaker

RAMP_US = 68 * MS  # opening or closing the output blocks while the DAC moves to its resting level
DMA_BLOCK = 256  # samples. The firmware drops a track that is shorter
SQUARE_WAVE = (-32768, 32767)
NOTE_OFF, NOTE_ON = 8, 9
DATA_BYTES = {NOTE_OFF: 2, NOTE_ON: 2, 10: 2, 11: 2, 12: 1, 13: 1, 14: 2}


class MidiTrack(Clip):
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
        self._buffer = memoryview(buffer)
        self._waveform = SQUARE_WAVE if waveform is None else waveform
        self._envelope = envelope or FLAT

    def _sound(self, at: int, amplified: bool, loop: bool, level: float) -> Sound:
        self._check_open()
        notes, ms, self.error_location = _read_track(bytes(self._buffer), self.tempo)
        waveform = tuple(round(height * level) for height in self._waveform)
        return Sound(at, ms, notes, waveform, self._envelope, amplified)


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


class AudioOut(OnPins):
    _speaker: Speaker

    def __init__(
        self,
        left_channel: Pin,
        *,
        right_channel: Pin | None = None,
        quiescent_value: int = 0,
    ) -> None:
        for side, pin in (("left", left_channel), ("right", right_channel)):
            if pin and pin.name not in ("A0", "A1"):
                raise ValueError(f"Invalid {side}_channel pin")
        super().__init__(left_channel, right_channel)
        self._mixer: Mixer | None = None
        self._speaker.clock.spend(RAMP_US)

    def deinit(self) -> None:
        if not self._closed:
            self.stop()
            super().deinit()
            self._speaker.clock.spend(RAMP_US)

    def play(self, sample: Clip | Mixer, *, loop: bool = False) -> None:
        check_sample(sample)
        self.stop()
        speaker = self._speaker
        if isinstance(sample, Mixer):
            self._mixer = sample
            sample._connect(len(self._pins))
            return
        sound = sample._sound(speaker.clock.now // MS, speaker.amplifier.level, loop, 1)
        dropped = isinstance(sample, MidiTrack) and sound.ms * sample.sample_rate < DMA_BLOCK * 1000
        if loop or not dropped:
            speaker.play(sound, len(self._pins), loop)

    def stop(self) -> None:
        self._check_open()
        if self._mixer:
            self._mixer._connect(0)
        self._speaker.ends, self._mixer = 0, None

    @property
    def playing(self) -> bool:
        """A mixer plays on, even while its voices are silent."""
        self._check_open()
        return self._speaker.clock.poll() < self._speaker.ends or self._mixer is not None

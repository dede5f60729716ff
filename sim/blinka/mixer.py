"""`audiomixer`. Nothing is mixed: each clip that a voice plays is a sound of its own."""

import math
from typing import Any

from sim.blinka.bitmaps import within
from sim.blinka.samples import Clip, Sample
from sim.chips.clock import MS
from sim.chips.speaker import Played, Speaker

MUST_MATCH = {
    "sample_rate": "sample_rate",
    "channel_count": "channel_count",
    "bits_per_sample": "bits_per_sample",
    "_signed": "signedness",
}


def check_sample(sample: Any, kind: type[Sample] = Sample) -> None:
    if not isinstance(sample, kind):
        raise TypeError(f"'{type(sample).__name__}' object does not support 'protocol_audiosample'")


class Mixer(Sample):
    _speaker: Speaker

    def __init__(
        self,
        *,
        voice_count: int = 2,
        buffer_size: int = 1024,
        channel_count: int = 2,
        bits_per_sample: int = 16,
        samples_signed: bool = True,
        sample_rate: int = 8000,
    ) -> None:
        self.voice = tuple(Voice(self) for _ in range(within(voice_count, 1, 255, "voice_count")))
        self.channel_count = within(channel_count, 1, 2, "channel_count")
        if bits_per_sample not in (8, 16):
            raise ValueError("bits_per_sample must be 8 or 16")
        self.bits_per_sample, self._signed = bits_per_sample, bool(samples_signed)
        self.sample_rate = sample_rate
        self._outputs = 0  # the pins of the AudioOut that plays it, if one does

    @property
    def playing(self) -> bool:
        return any(voice.playing for voice in self.voice)

    def play(self, sample: Clip, *, voice: int = 0, loop: bool = False) -> None:
        self._voice(voice).play(sample, loop=loop)

    def stop_voice(self, voice: int = 0) -> None:
        self._voice(voice).stop()

    def _voice(self, number: int) -> "Voice":
        self._check_open()
        if not 0 <= number < len(self.voice):
            raise ValueError("Invalid voice")
        return self.voice[number]

    def _connect(self, outputs: int) -> None:
        """As on the board, an output that starts or stops silences every voice."""
        for voice in self.voice:
            voice.stop()
        self._outputs = outputs

    def _tell_speaker(self) -> None:
        if self._outputs:
            self._speaker.ends = max(voice._ends for voice in self.voice)


class Voice:
    """A clip keeps the level that it started with."""

    def __init__(self, mixer: Mixer) -> None:
        self.level = 1.0
        self._mixer, self._clock = mixer, mixer._speaker.clock
        self._sound: Played | None = None
        self._ends = 0.0  # on the clock

    @property
    def playing(self) -> bool:
        return self._clock.poll() < self._ends

    @property
    def loop(self) -> bool:
        return self._ends == math.inf

    @loop.setter
    def loop(self, loop: bool) -> None:
        if self._sound and self.playing:
            turn = max(self._sound.ms, 1) * MS
            left = turn - (self._clock.now - self._sound.at * MS) % turn
            self._end_at(math.inf if loop else self._clock.now + left)

    def play(self, sample: Clip, *, loop: bool = False) -> None:
        mixer, speaker = self._mixer, self._mixer._speaker
        check_sample(sample, Clip)
        for field, name in MUST_MATCH.items():
            if getattr(sample, field) != getattr(mixer, field):
                raise ValueError(f"The sample's {name} does not match")
        level = min(max(self.level, 0), 1)
        self._sound = sample._sound(self._clock.now // MS, speaker.amplifier.level, loop, level)
        if mixer._outputs:
            speaker.play(self._sound, mixer._outputs, loop)
        self._end_at(math.inf if loop else self._clock.now + self._sound.ms * MS)

    def end(self) -> None:
        self.loop = False

    def stop(self) -> None:
        self._end_at(0)

    def _end_at(self, time: float) -> None:
        self._ends = time
        self._mixer._tell_speaker()

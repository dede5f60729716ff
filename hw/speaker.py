"""The speaker. A tune plays in the background, and the amplifier is on only meanwhile."""

import array

import audioio
import board
import digitalio
import synthio
from micropython import const

# The firmware makes sound in blocks of 256 samples. At this rate, a block is exactly two ticks.
_RATE = const(12800)


class Speaker:
    def __init__(self) -> None:
        self._amplifier = digitalio.DigitalInOut(board.SPEAKER_ENABLE)
        self._amplifier.switch_to_output(value=False)
        # It is kept, as opening it blocks for 68 ms.
        self._output = audioio.AudioOut(board.SPEAKER)
        self._track: "synthio.MidiTrack | None" = None

    def play(self, tune: bytes, loudness: int) -> None:
        midi = bytearray()
        for index in range(0, len(tune), 2):
            note, length = tune[index], tune[index + 1]
            # A note rings on to the end of its block, so let it go one tick before the next starts.
            midi.extend(bytes((1 if index else 0, 0x90, note, 127, length - 1, 0x80, note, 0)))
        # The last note rings on too, and the firmware drops the last block of every sound.
        midi.extend(bytes((4, 0x80, 0, 0)))
        # A square wave with its corners taken off: bright, but not harsh on a tiny speaker.
        wave = array.array("h", [loudness * step // 2 for step in (1, 2, 2, 1, -1, -2, -2, -1)])
        self._output.stop()
        self._amplifier.value = True
        self._track = synthio.MidiTrack(midi, tempo=100, sample_rate=_RATE, waveform=wave)
        self._output.play(self._track)

    def tick(self) -> bool:
        if self._track and not self._output.playing:
            self.stop()
        return bool(self._track)

    def stop(self) -> None:
        self._output.stop()
        self._amplifier.value = False
        if self._track:
            self._track.deinit()  # the output holds on to it, and its buffers are a kilobyte
        self._track = None

    def deinit(self) -> None:
        self._output.deinit()
        self._amplifier.deinit()

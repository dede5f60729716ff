"""The speaker. A tune plays in the background, and the amplifier is on only meanwhile."""

import array

import audioio
import board
import digitalio
import synthio


class Speaker:
    def __init__(self) -> None:
        self._amplifier = digitalio.DigitalInOut(board.SPEAKER_ENABLE)
        self._amplifier.switch_to_output(value=False)
        # It is kept, as opening it blocks for 68 ms. A1 is the other ear of a PyGamer's headphones.
        if hasattr(board, "JOYSTICK_X"):
            self._output = audioio.AudioOut(board.SPEAKER, right_channel=board.A1)
        else:
            self._output = audioio.AudioOut(board.SPEAKER)
        self._playing = False

    def play(self, tune: bytes, loudness: int) -> None:
        midi = bytearray()
        for index in range(0, len(tune), 2):
            note, length = tune[index], tune[index + 1]
            midi.extend(bytes((0, 0x90, note, 127, length, 0x80, note, 0)))
        # The firmware drops the last 256 samples of every sound, so let those be a rest.
        midi.extend(bytes((3, 0x80, 0, 0)))
        # A square wave with its corners taken off: bright, but not harsh on a tiny speaker.
        wave = array.array("h", [loudness * step // 2 for step in (1, 2, 2, 1, -1, -2, -2, -1)])
        self._output.stop()
        self._amplifier.value = self._playing = True
        self._output.play(synthio.MidiTrack(midi, tempo=100, waveform=wave))

    def tick(self) -> bool:
        if self._playing and not self._output.playing:
            self.stop()
        return self._playing

    def stop(self) -> None:
        self._output.stop()
        self._amplifier.value = self._playing = False

    def deinit(self) -> None:
        self._output.deinit()
        self._amplifier.deinit()

"""`ugame`, which the firmware has beside `stage`: the display, the buttons and the speaker."""

import time

import analogio
import audiocore
import audioio
import board
import busdisplay
import busio
import digitalio
import displayio
import fourwire
import keypad
import supervisor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_HAS_JOYSTICK = hasattr(board, "JOYSTICK_X")
_DEAD_ZONE, _CENTRE = 15_000, 32_767
_SECONDS_TO_QUIT = 2  # with START held
# Reset, wake, turn to landscape, use 16-bit colour, and switch on.
_START_PANEL = b"\x01\x80\x96" + b"\x11\x80\xff" + b"\x36\x01\xa0\x3a\x01\x05" + b"\x29\x80\x64"

K_START, K_SELECT = 4, 8
K_O, K_X = (2, 1) if _HAS_JOYSTICK else (1, 2)
K_RIGHT, K_DOWN, K_UP, K_LEFT = (64, 16, 128, 32) if _HAS_JOYSTICK else (16, 32, 64, 128)


class _Buttons:
    def __init__(self) -> None:
        self.keys = keypad.ShiftRegisterKeys(
            clock=board.BUTTON_CLOCK,
            data=board.BUTTON_OUT,
            latch=board.BUTTON_LATCH,
            key_count=4 if _HAS_JOYSTICK else 8,
            value_when_pressed=True,
            interval=0.05,
        )
        self._axes = []
        if _HAS_JOYSTICK:
            self._axes.append((analogio.AnalogIn(board.JOYSTICK_X), K_LEFT, K_RIGHT))
            self._axes.append((analogio.AnalogIn(board.JOYSTICK_Y), K_UP, K_DOWN))
        self._down = 0
        self._start_since: float | None = None

    def get_pressed(self) -> int:
        """The buttons that are down, or have been since it was last asked."""
        pressed = self._down
        while event := self.keys.events.get():
            bit = 1 << event.key_number
            self._down = self._down | bit if event.pressed else self._down & ~bit
            pressed |= self._down
        for axis, low, high in self._axes:
            lean = axis.value - _CENTRE
            pressed |= low if lean < -_DEAD_ZONE else high if lean > _DEAD_ZONE else 0
        self._quit_if_held(bool(pressed & K_START))
        return pressed

    def _quit_if_held(self, held: bool) -> None:
        self._start_since = (self._start_since or time.monotonic()) if held else None
        if self._start_since and time.monotonic() - self._start_since > _SECONDS_TO_QUIT:
            supervisor.set_next_code_file(None)
            supervisor.reload()


class _Audio:
    def __init__(self) -> None:
        self.mute_pin = digitalio.DigitalInOut(board.SPEAKER_ENABLE)
        self.mute_pin.switch_to_output()
        self.audio = audioio.AudioOut(board.SPEAKER)
        self.muted = True

    def mute(self, value: bool = True) -> None:
        self.muted, self.mute_pin.value = value, not value

    def play(self, audio_file: "Any", loop: bool = False) -> None:
        if not self.muted:
            self.audio.play(audiocore.WaveFile(audio_file, bytearray(128)), loop=loop)

    def stop(self) -> None:
        self.audio.stop()


displayio.release_displays()
_bus = fourwire.FourWire(
    busio.SPI(board.TFT_SCK, board.TFT_MOSI),
    command=board.TFT_DC,
    chip_select=board.TFT_CS,
    reset=board.TFT_RST,
)
display = busdisplay.BusDisplay(_bus, _START_PANEL, width=160, height=128, auto_refresh=False)
digitalio.DigitalInOut(board.TFT_LITE).switch_to_output(True)
buttons = _Buttons()
audio = _Audio()

"""What the game may use of `board`. The general stub has no pins."""

from busdisplay import BusDisplay
from microcontroller import Pin

board_id: str
DISPLAY: BusDisplay

A1: Pin
A6: Pin
BUTTON_CLOCK: Pin
BUTTON_LATCH: Pin
BUTTON_OUT: Pin
NEOPIXEL: Pin
SPEAKER: Pin
SPEAKER_ENABLE: Pin
TFT_CS: Pin
TFT_DC: Pin
TFT_LITE: Pin
TFT_MOSI: Pin
TFT_RST: Pin
TFT_SCK: Pin

# Only the PyGamer has these.
JOYSTICK_X: Pin
JOYSTICK_Y: Pin

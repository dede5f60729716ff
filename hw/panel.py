"""Makes the display anew, after a program that released or replaced it."""

import board
import busdisplay
import busio
import displayio
import fourwire

# For the ST7735, each a command, a count and its bytes; 0x80 in the count adds a pause in ms.
# Wake, turn to landscape, use 16-bit colour, show normally, switch on.
_START = b"\x11\x80\x78" + b"\x36\x01\xa0" + b"\x3a\x01\x05" + b"\x13\x80\x0a" + b"\x29\x80\x14"


def new_display() -> busdisplay.BusDisplay:
    displayio.release_displays()
    bus = fourwire.FourWire(
        busio.SPI(board.TFT_SCK, board.TFT_MOSI),
        command=board.TFT_DC,
        chip_select=board.TFT_CS,
        reset=board.TFT_RST,
        baudrate=60_000_000,
    )
    return busdisplay.BusDisplay(
        bus, _START, width=160, height=128, backlight_pin=board.TFT_LITE, auto_refresh=False
    )

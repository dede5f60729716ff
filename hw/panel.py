"""Makes the display anew, after a program that released or replaced it."""

import board
import busdisplay
import busio
import displayio
import fourwire

# The ST7735's settings and pauses, as the firmware has them at power-on. Each is a command, a count
# and that many bytes. 0x80 in the count adds a pause in ms, where 255 stands for 500.
_START = (
    b"\x01\x80\x96"  # reset, and wait: for 120 ms the panel would not wake
    b"\x11\x80\xff"  # wake
    b"\xb1\x03\x01\x2c\x2d"  # the frame rates
    b"\xb2\x03\x01\x2c\x2d"
    b"\xb3\x06\x01\x2c\x2d\x01\x2c\x2d"
    b"\xb4\x01\x07"  # line inversion
    b"\xc0\x03\xa2\x02\x84"  # the voltages
    b"\xc1\x01\xc5"
    b"\xc2\x02\x0a\x00"
    b"\xc3\x02\x8a\x2a"
    b"\xc4\x02\x8a\xee"
    b"\xc5\x01\x0e"
    b"\x36\x01\xa0"  # landscape
    b"\x3a\x01\x05"  # 16-bit colour
    b"\xe0\x10\x02\x1c\x07\x12\x37\x32\x29\x2d\x29\x25\x2b\x39\x00\x01\x03\x10"  # the gamma curves
    b"\xe1\x10\x03\x1d\x07\x06\x2e\x2c\x29\x2d\x2e\x2e\x37\x3f\x00\x00\x02\x10"
    b"\x13\x80\x0a"  # show normally
    b"\x29\x80\x64"  # switch on
)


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

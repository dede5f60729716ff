"""The "Updating" program, after whatever the last program did to the display."""

import os
from pathlib import Path

import pytest

from twotenjack.flash.updating import UPDATING
from twotenjack.simulate.badges import switch_on

FIRMWARE = os.environ.get("TWOTENJACK_FIRMWARE")
ANOTHER_DISPLAY = """
displayio.release_displays()
spi = busio.SPI(board.TFT_SCK, board.TFT_MOSI)
bus = fourwire.FourWire(spi, command=board.TFT_DC, chip_select=board.TFT_CS)
busdisplay.BusDisplay(bus, b"\\x36\\x01\\xc0", width=128, height=160)
"""


def shown(drive, firmware=None):
    with switch_on(drive, firmware=firmware) as badge:
        badge.wait(2000)
        assert "is updating" in badge.console and not badge.failed
        return badge.brightness, badge.screenshot().tobytes()


def test_it_lights_a_dark_screen(make_drive):
    dark = b"import board\nboard.DISPLAY.brightness = 0\n"
    brightness, picture = shown(make_drive(dark + UPDATING))
    assert brightness == 1 and any(picture)


@pytest.mark.skipif(not FIRMWARE, reason="TWOTENJACK_FIRMWARE names no file")
@pytest.mark.parametrize(
    "mischief",
    [
        "board.DISPLAY.brightness = 0",
        "board.DISPLAY.rotation = 90",
        "displayio.release_displays()",
        pytest.param(ANOTHER_DISPLAY, id="another display"),
    ],
)
def test_it_shows_the_same_after_any_program(make_drive, mischief):
    first = f"import board, busdisplay, busio, displayio, fourwire, supervisor\n{mischief}\n"
    first += "supervisor.set_next_code_file('next.py')\nsupervisor.reload()\n"
    expected = shown(make_drive(UPDATING), Path(FIRMWARE))
    assert shown(make_drive(first, {"next.py": UPDATING}), Path(FIRMWARE)) == expected
    assert expected[0] == 1 and any(expected[1])

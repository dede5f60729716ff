"""What a first program meets."""

import io

import pytest
from PIL import Image

BLACK, RED, WHITE = (0, 0, 0), (255, 0, 0), (255, 255, 255)
LABEL = """
import board, displayio, terminalio
from adafruit_display_text import label
text = label.Label(terminalio.FONT, text="Hello", color=0xFF0000, x=10, y=20)
board.DISPLAY.root_group = text
"""


def bmp():
    file = io.BytesIO()
    Image.new("RGB", (4, 4), RED).save(file, "BMP")
    return file.getvalue()


@pytest.mark.parametrize(
    "end",
    [
        "while True: pass",
        "while 1:\n    continue",
        "while(True):\n    for n in range(3): break",
        "input('name?')",
        "import supervisor\nwhile not supervisor.runtime.serial_connected: pass",
        "import digitalio\npin = digitalio.DigitalInOut(board.D5)\nwhile not pin.value: pass",
    ],
)
def test_a_label_stays_while_the_program_waits_for_ever(switch_on, end):
    badge = switch_on(LABEL + end)
    badge.wait(1000)
    assert badge.running and not badge.failed
    assert badge.screenshot().getbbox() == (10, 16, 39, 24)  # as on CircuitPython 9.2.7


def test_a_loop_that_can_end_still_computes_for_free(switch_on):
    code = "import time\nn = 0\nwhile 1:\n  n += 1\n  if n > 999: break\nprint(time.monotonic())"
    assert switch_on(code).console == "0.0\n"


def test_the_screen_starts_with_the_console_on_it(switch_on):
    code = """
    import board, displayio
    group = board.DISPLAY.root_group
    print(group is displayio.CIRCUITPYTHON_TERMINAL, len(group))
    group.append(displayio.Group())
    """
    badge = switch_on(code)
    assert badge.console.startswith("True 3\n") and badge.console.endswith("Read-only\n")
    assert WHITE in {colour for _, colour in badge.screenshot().getcolors()}


@pytest.mark.parametrize("end", ["print('bye')", "1 / 0"])
def test_the_console_comes_back_when_the_program_ends(switch_on, end):
    badge = switch_on(LABEL + "import time\ntime.sleep(1)\n" + end)
    shown, sent = badge.screenshot(), badge.pixels_sent
    badge.wait(1000)
    colours = [{colour for _, colour in one.getcolors()} for one in (shown, badge.screenshot())]
    assert colours == [{BLACK, RED}, {BLACK, WHITE}]
    assert badge.pixels_sent > sent  # which is how a window knows to draw


@pytest.mark.parametrize(
    "line",
    [
        "picture = displayio.OnDiskBitmap('/pic.bmp')",
        "picture = displayio.OnDiskBitmap('PIC.BMP')",
        "with open('pic.bmp', 'rb') as file: picture = displayio.OnDiskBitmap(file)",
    ],
)
def test_a_picture_comes_from_the_drive(boot, line):
    show = "\nroot.append(TileGrid(picture, pixel_shader=picture.pixel_shader))"
    badge = boot(
        line + show + "\nassert isinstance(picture, displayio.OnDiskBitmap)",
        files={"pic.bmp": bmp()},
    )
    assert badge.screenshot().getpixel((3, 3)) == RED and not badge.failed


def test_a_picture_on_the_laptop_is_not_found(boot, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "pic.bmp").write_bytes(bmp())
    assert "No such file/directory: pic.bmp" in boot("displayio.OnDiskBitmap('pic.bmp')").console


def test_const_needs_no_import(switch_on):
    assert switch_on("SIZE = const(3)\nprint(SIZE)").console == "3\n"

"""What one program leaves to the next. The expected values are CircuitPython 9.2.7's."""

from textwrap import dedent

import pytest

RED, GREEN, WHITE, BLACK = (255, 0, 0), (0, 255, 0), (255, 255, 255), (0, 0, 0)
WAKE = rb"b'\x01\x80\x96\x11\x80\x78\x3a\x01\x05\x29\x00'"
UPRIGHT = rb"b'\x36\x01\xa0'"
REBUILD = """
import busdisplay, busio, fourwire
displayio.release_displays()
spi = busio.SPI(board.TFT_SCK, board.TFT_MOSI)
bus = fourwire.FourWire(spi, command=board.TFT_DC, chip_select=board.TFT_CS, reset=board.TFT_RST)
class Driver(busdisplay.BusDisplay): pass
display = Driver(bus, {}, width=160, height=128, backlight_pin=board.TFT_LITE, brightness=0.5)
display.root_group = root
canvas[0, 0] = 1
"""
PAGE = r"""
display.bus.send(0x2A, b"\0\0\0\x9f")
for top in range(0, {rows}, 16):
    display.bus.send(0x2B, bytes((0, top, 0, top + 15)))
    display.bus.send(0x2C, b"\x07\xe0" * 160 * 16)
"""


def rebuild(*commands):
    return REBUILD.format(" ".join(command.decode() for command in commands))


def test_brightness_and_rotation_outlive_a_reload_and_not_a_reset(boot):
    on_press = """
    display.brightness, display.rotation = 0.25, 90
    (supervisor.reload if event.key_number else microcontroller.reset)()
    """
    badge = boot("print(display.brightness, display.rotation, display.width)", on_press)
    badge.run("A wait:500 B wait:500")
    assert badge.console.splitlines() == ["1.0 0 160", "0.25 90 128", "1.0 0 160"]
    assert (badge.brightness, badge.failed) == (1, False)


def test_a_released_display_stays_released_and_is_not_none(switch_on):
    code = """
    import board, displayio, supervisor
    print(board.DISPLAY is None, hasattr(board.DISPLAY, "width"), not supervisor.runtime.display)
    displayio.release_displays()
    """
    badge = switch_on(code)
    badge.reload()
    assert badge.console.splitlines() == ["False True False", "False False True"]
    assert (badge.brightness, badge.failed) == (0, False)


def test_a_rebuilt_display_draws_is_the_boards_and_can_be_rebuilt_after_a_reload(boot):
    badge = boot(rebuild(WAKE, UPRIGHT) + "print(display is board.DISPLAY)")
    badge.reload()
    assert (badge.console, badge.brightness) == ("True\nTrue\n", 0.5)
    assert badge.screenshot().getpixel((0, 0)) == RED


@pytest.mark.parametrize(("commands", "corner"), [(UPRIGHT, WHITE), (WAKE, BLACK)])
def test_a_panel_that_is_reset_needs_waking_and_turning(boot, commands, corner):
    assert boot(rebuild(commands)).screenshot().getpixel((0, 0)) == corner


def test_a_display_with_offsets_draws_there(boot):
    badge = boot(rebuild(WAKE, UPRIGHT).replace("width=160", "colstart=2, width=158"))
    assert badge.screenshot().getbbox() == (2, 0, 3, 1)


@pytest.mark.parametrize(("right", "wrong"), [("width=160, ", ""), ("bus, b", "b")])
def test_a_display_that_cannot_be_made_is_the_programs_error(boot, right, wrong):
    badge = boot(rebuild(UPRIGHT).replace(right, wrong))
    assert "TypeError" in badge.console and badge.screenshot().size == (160, 128)


def test_the_displays_pins_are_in_use_until_it_is_released(boot):
    badge = boot("import busio; busio.SPI(board.TFT_SCK, board.TFT_MOSI)")
    assert badge.console.endswith("ValueError: TFT_SCK in use\n")


def test_a_page_sent_by_hand_is_one_frame_and_takes_the_boards_time(switch_on):
    frames = []
    code = "import board\ndisplay = board.DISPLAY\ndisplay.auto_refresh = False"
    badge = switch_on(code + PAGE.format(rows=128) + "while True: pass", on_frame=frames.append)
    assert badge.screenshot().getcolors() == [(160 * 128, GREEN)]
    assert (len(frames), badge.pixels_sent) == (1, 160 * 128)
    assert badge.now == pytest.approx(15, abs=2)


@pytest.mark.parametrize("render_all", [False, True])
def test_refreshes_and_pages_by_hand_cover_each_other_in_order(boot, render_all):
    on_press = "canvas.fill(1); display.refresh()" + PAGE.format(rows=32)
    badge = boot(on_press=on_press + "canvas[5, 5] = 0; display.refresh()", render_all=render_all)
    badge.tap("A")
    picture = badge.screenshot()
    assert [picture.getpixel(p) for p in ((5, 5), (6, 5), (6, 32))] == [BLACK, GREEN, RED]


GAME = {
    "games/g/code.py": "import os\nprint(__file__, __name__, os.getcwd())\nimport part",
    "games/g/part.py": "print(__file__)",
}


def test_the_next_code_file_runs_from_the_root_and_only_once(switch_on):
    launcher = """
    import microcontroller, supervisor
    print("launcher")
    if microcontroller.nvm[0]:
        microcontroller.nvm[0] = 0
        supervisor.set_next_code_file("games/g/code.py", reload_on_error=True)
        supervisor.reload()
    """
    lines = switch_on(dedent(launcher), GAME).console.splitlines()
    assert lines[:2] == ["launcher", "games/g/code.py __main__ /"]
    assert lines[-2:] == ["ImportError: no module named 'part'", "launcher"]


def test_imports_and_files_follow_chdir_and_sys_path(switch_on):
    code = """
    import os, sys
    os.chdir("games"); os.chdir("g/")
    print(os.getcwd(), os.listdir(), open("part.py").read(5))
    import part
    os.chdir("../../.."); del sys.modules["part"]
    sys.path.append("games/g")
    import part
    os.chdir("nowhere")
    """
    lines = switch_on(code, GAME).console.splitlines()
    assert lines[:3] == ["/games/g ['code.py', 'part.py'] print", "part.py", "games/g/part.py"]
    assert lines[-1].endswith("No such file/directory: nowhere")

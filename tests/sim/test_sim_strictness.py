"""What the board refuses, the simulator refuses. Each case was tried on the emulated firmware."""

import pytest

SETUP = """
import analogio, digitalio
from bitmaptools import arrayblit, blit, draw_circle, draw_line, fill_region, readinto
from microcontroller import nvm
from vectorio import Circle, Polygon, Rectangle
small, deep, large = Bitmap(4, 4, 4), Bitmap(2, 2, 16), Bitmap(8, 8, 4)
sheet = dict(pixel_shader=palette, tile_width=2, tile_height=2, width=2, height=2)
grid = TileGrid(small, **sheet)
"""

REFUSED = {
    IndexError: (
        "small[4, 0] = 1",
        "small[0, -1] = 1",
        "small[16] = 1",
        "small[-1] = 1",
        "small[4, 0]",
        "grid[-1] = 0",
        "grid[-1, 1] = 0",
        "grid[2, 0] = 0",
        "grid[-1]",
        "palette[4]",
        "arrayblit(small, b'a')",
        "nvm[8192]",
    ),
    ValueError: (
        "small[0] = 4",
        "small[0] = -1",
        "small.fill(4)",
        "Bitmap(-1, 4, 4)",
        "grid[0] = 4",
        "blit(large, small, -1, 0)",
        "blit(large, small, 0, -1)",
        "blit(large, small, 9, 0)",
        "blit(large, small, 0, 0, x2=5)",
        "blit(large, small, 0, 0, y2=5)",
        "blit(large, small, 0, 0, x1=2, x2=1)",
        "blit(large, deep, 0, 0)",
        "fill_region(small, 0, 0, 5, 4, 1)",
        "fill_region(small, -1, 0, 4, 4, 1)",
        "fill_region(small, 3, 0, 1, 4, 1)",
        "fill_region(small, 0, 3, 4, 1, 1)",
        "fill_region(small, 0, 0, 4, 4, 4)",
        "draw_circle(small, 9, 1, 2, 1)",
        "palette[0] = (256, 0, 0)",
        "palette[0] = (1, 2)",
        "palette.make_transparent(-1)",
        "nvm[0:2] = b'abc'",
        "nvm[0] = 256",
        "time.sleep(-1)",
        "display.brightness = 1.5",
        "digitalio.DigitalInOut(board.TFT_LITE)",
        "first = digitalio.DigitalInOut(board.D8); digitalio.DigitalInOut(board.NEOPIXEL)",
    ),
    TypeError: (
        "TileGrid(small, x=1.0, **sheet)",
        "TileGrid(small, pixel_shader=None)",
        "Group(x=1.0)",
        "root.x = 1.5",
        "Circle(pixel_shader=palette, radius=2, x=1.5)",
        "Rectangle(pixel_shader=palette, width=2.0, height=2)",
        "Polygon(pixel_shader=palette, points=[(0, 0), (1, 4), (4, 4)], y=1.5)",
        "Circle(pixel_shader=palette, radius=2).x = 1.5",
        "Bitmap(4.0, 4, 4)",
        "small[0.0, 1] = 1",
        "small[0] = 1.0",
        "blit(large, small, 0.0, 0)",
        "fill_region(small, 0, 0, 2.0, 4, 1)",
        "palette[0] = 1 << 24",
        "bytes(nvm)",
    ),
    AttributeError: ("root.mine = 1", "grid.mine = 1", "small.mine = 1", "palette.mine = 1"),
    NotImplementedError: ("root[0:1]", "del root[0:1]", "nvm[0:2] = [1, 2]"),
    ImportError: ("import typing", "from math import nothing"),
}

# Blinka refuses some of these, and the rest lie just inside a limit.
ACCEPTED = (
    "small[3, 3] = 3",
    "small[True, False] = True; assert small[1, 0] == 1",
    "Bitmap(4, 4, 3)[0] = 3",
    "Bitmap(0, 0, 4)",
    "b = Bitmap(1, 1, 300); b[0] = 65535; assert (b[0], b.bits_per_value) == (65535, 16)",
    "grid[1, 1] = 3",
    "t = TileGrid(Bitmap(300, 1, 2), pixel_shader=palette, tile_width=1); t[0] = 299",
    "TileGrid(small, x=-5, **sheet)",
    "grid.hidden = None; grid.flip_x = 1; assert grid.flip_x is True",
    "root.sort(key=id)",
    "c = Circle(pixel_shader=palette, radius=2, x=-1); c.radius = 3; root.append(c)",
    "assert palette[-1] == 0x0000FF",
    "blit(small, large, 1, 1)",
    "blit(large, small, 8, 8)",
    "blit(large, small, 0, 0, 0, 0, 1, 1)",
    "blit(large, small, 0, 0, skip_source_index=300)",
    "fill_region(small, 4, 4, 4, 4, 1)",
    "draw_line(small, -3, 0, 9, 4, 1)",
    "draw_circle(small, 1, 1, 9, 1)",
    "class Mine(Group): pass\nMine().mine = 1",
)


@pytest.mark.parametrize(
    ("error", "line"), [(error, line) for error, lines in REFUSED.items() for line in lines]
)
def test_what_the_board_refuses_raises(boot, error, line):
    badge = boot(SETUP + line)
    assert badge.failed
    assert badge.console.splitlines()[-1].startswith(error.__name__ + ":")


@pytest.mark.parametrize("line", ACCEPTED)
def test_what_the_board_accepts_does_not(boot, line):
    badge = boot(SETUP + line)
    assert (badge.console, badge.running) == ("", True)


@pytest.mark.parametrize("render_all", [False, True])
@pytest.mark.parametrize(("pixel", "fails"), [(1, False), (2, True), (3, False)])
def test_a_pixel_just_past_its_palette_fails_the_refresh(boot, render_all, pixel, fails):
    badge = boot(
        "dots = Bitmap(9, 9, 4); root.append(TileGrid(dots, pixel_shader=Palette(2)))",
        f"dots[5, 5] = {pixel}; display.refresh()",
        render_all=render_all,
    )
    badge.tap("A")
    assert badge.failed == fails
    assert ("past the end of its palette" in badge.console) == fails

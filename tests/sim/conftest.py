"""Small programs for the simulated board, so that these tests do not depend on the game."""

from contextlib import ExitStack, suppress
from textwrap import dedent, indent

import pytest

from sim.badge import Badge
from sim.errors import NotPrinted
from twotenjack.simulate import badges

# A black canvas is on the screen. Colours 1, 2 and 3 are red, green and blue.
START = """\
import bitmaptools, board, displayio, keypad, microcontroller, os, supervisor, sys, time
from displayio import Bitmap, Group, Palette, TileGrid
display = board.DISPLAY
display.auto_refresh = False
palette = Palette(4)
palette[1], palette[2], palette[3] = 0xFF0000, 0x00FF00, 0x0000FF
canvas = Bitmap(160, 128, 4)
root = Group()
root.append(TileGrid(canvas, pixel_shader=palette))
display.root_group = root
keys = keypad.ShiftRegisterKeys(
    clock=board.BUTTON_CLOCK, data=board.BUTTON_OUT, latch=board.BUTTON_LATCH,
    key_count=8, value_when_pressed=True)
presses = []
"""
LOOP = """
display.refresh()
while True:
    event = keys.events.get()
    if event and event.pressed:
        presses.append(event.key_number)
{on_press}
    time.sleep(0.005)
"""


@pytest.fixture
def switch_on(make_drive):
    """Boot exactly this code.py."""
    with ExitStack() as boards:
        yield lambda code, files=None, **options: boards.enter_context(
            Badge(make_drive(code, files), **options)
        )


@pytest.fixture
def boot(switch_on):
    """Boot a program that runs `setup`, shows the canvas, and runs `on_press` at each press."""

    def start(setup="", on_press="", files=None, **options):
        loop = LOOP.format(on_press=indent(dedent(on_press), " " * 8))
        return switch_on(START + dedent(setup) + loop, files, **options)

    return start


@pytest.fixture
def either_board(firmware, make_drive):
    """As `switch_on`, but on each board in turn."""
    with ExitStack() as boards:
        yield lambda code, files=None, **options: boards.enter_context(
            badges.switch_on(make_drive(code, files), firmware, **options)
        )


ANSWERING = """
for question in {questions!r}:
    try:
        answer = repr(eval(question))
    except OSError as error:
        answer = "errno %d" % error.errno
    except Exception as error:
        answer = "%s: %s" % (type(error).__name__, error)
    print("=", answer)
print("answered")
"""


@pytest.fixture
def check_answers(either_board):
    """Runs `setup`, and holds each expression to the start of its value, or of its error."""

    def check(setup, answers, files=None, **options):
        code = dedent(setup) + ANSWERING.format(questions=[question for question, _ in answers])
        badge = either_board(code, files, **options)
        with suppress(NotPrinted):
            badge.wait_for("answered", 6000)
        assert "answered" in badge.console, badge.console
        given = [line[2:] for line in badge.console.splitlines() if line.startswith("= ")]
        pairs = zip(answers, given, strict=True)
        assert [(asked, said) for (asked, want), said in pairs if not said.startswith(want)] == []
        return badge

    return check

"""The play and heap checks, fed a toy game whose compiled form may differ from its source."""

import pytest

from sim.badge import Badge
from tools.board import budgets
from tools.board.results import CannotRunError, FaultError
from tools.board.whole import WholeGame
from twotenjack.build.compiler import compile_squeezed
from twotenjack.build.drive import Build
from twotenjack.build.sources import write_files
from twotenjack.build.squeeze import squeeze
from twotenjack.paths import game_folder

GAME = """
import board, displayio, keypad, os, supervisor, time
from engine.loader import borrow
board.DISPLAY.auto_refresh = False
keys = keypad.ShiftRegisterKeys(
    clock=board.BUTTON_CLOCK, data=board.BUTTON_OUT, latch=board.BUTTON_LATCH,
    key_count=8, value_when_pressed=True,
)
bitmap, palette, event = displayio.Bitmap(160, 128, 2), displayio.Palette(2), keypad.Event()
palette[0], palette[1] = 0x146842, 0xFFC83C
board.DISPLAY.root_group = displayio.Group()
board.DISPLAY.root_group.append(displayio.TileGrid(bitmap, pixel_shader=palette))
def run():
    while True:
        board.DISPLAY.refresh()
        if keys.events.get_into(event) and event.pressed:
            print(supervisor.ticks_ms(), os.urandom(1)[0], event.key_number)
            borrow("engine.screen").draw(bitmap)
        time.sleep(0.02)
"""


def game(extra):
    return {
        "code.py": b"from engine.game import run\nrun()",
        "engine/__init__.py": b"",
        "engine/game.py": GAME.encode(),
        "engine/loader.py": (game_folder() / "engine/loader.py").read_bytes(),
        "engine/screen.py": f"def draw(bitmap):\n    bitmap[3, 4] = 1\n{extra}".encode(),
    }


@pytest.fixture
def check(tmp_path):
    def run(name, compiled="", script="A B"):
        source = write_files(game(""), tmp_path / "source")

        def walk():
            for seed in (1, 2):
                with Badge(source, seed=seed) as badge:
                    badge.run(script)
                    badge.screenshot()

        squeezed = squeeze(game(compiled))
        built = Build(game(compiled), compile_squeezed(squeezed), set())
        whole = WholeGame(built, walk, tmp_path)
        try:
            return list(getattr(whole, "check_" + name)())
        except CannotRunError as reason:
            pytest.skip(str(reason))

    return run


def over(figures):
    return [figure.unit for figure in figures if figure.measured > figure.budget]


def test_a_faithful_build_passes(check):
    assert check("play")[0].startswith("2 pictures and 4 console lines are the same")
    assert over(check("heap")) == []


@pytest.mark.parametrize(
    ("fault", "said"),
    [
        ("    bitmap[159, 127] = 1", "built: +picture"),
        ("    print('more')", "built: +more"),
        ("    import time; time.sleep(0)", "asks for sleep"),
        ("    bitmap.gone", "AttributeError"),
        (f"    bytearray({budgets.HEAP_CAP})", "MemoryError"),
    ],
)
def test_any_difference_is_a_fault(check, fault, said):
    with pytest.raises(FaultError, match=said):
        check("play", fault)


def test_a_file_that_the_tour_never_loads_is_a_fault(check):
    with pytest.raises(FaultError, match=r"never loads screen"):
        check("play", script="wait:100")


def test_what_a_screen_holds_is_counted_once(check, monkeypatch):
    bare = check("heap")[0].measured
    monkeypatch.setattr(budgets, "HEAP_IN_USE", bare + 1000)
    figures = check("heap", "held = [bytearray(4000) for _ in range(5)]\nheld[0][0] = 1")
    assert over(figures) == ["bytes"]
    assert figures[0].measured - bare == pytest.approx(20_000, abs=1000)


def test_the_names_of_a_screen_that_has_closed_still_count(check):
    words = ", ".join(f"bitmap.w{number}" for number in range(budgets.INTERNED_NAMES))
    assert over(check("heap", f"    bitmap.width or [{words}]")) == ["names"]

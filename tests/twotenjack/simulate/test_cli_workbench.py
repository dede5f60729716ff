"""Edit, save and see it run: a window on SDL's dummy screen, stepped by hand, on both boards."""

import argparse
import os
import shutil
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import pytest

from sim.window.window import pygame
from twotenjack.paths import game_folder
from twotenjack.simulate import badges, play, workbench
from twotenjack.simulate.watching import is_passing, watched

PATIENCE_SECONDS = 20  # for the system to report a change or a key. No test waits that out
REMEMBERS = """
import board, microcontroller, time
board.DISPLAY.auto_refresh = False
with open("/starts.txt", "a") as file:
    file.write("x")
print("{}", microcontroller.nvm[0], open("/starts.txt").read())
try:
    while True:
        time.sleep(0.05)
finally:
    microcontroller.nvm[0] = 7
"""
WRITABLE = {"boot.py": "import storage\nstorage.remount('/')"}


class Maker:
    def __init__(self, bench, keyboard, capsys):
        self.bench, self.keyboard, self._capsys = bench, keyboard, capsys
        bench.window.window.size = bench.window.window.minimum_size  # the quickest to paint

    def step(self):
        self.bench.look_around()
        self.bench.window.step(100)

    def sees(self, text):
        """All that the terminal shows from now until that text."""
        shown, give_up = "", time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < give_up:
            self.step()
            shown += "".join(self._capsys.readouterr())
            if text in shown:
                return shown
        raise AssertionError(f"{text!r} is not in {shown!r}")

    def saves(self, file, text):
        """As a careful editor does: a draft, which then takes the file's place."""
        draft = file.with_name(file.name + ".tmp")
        draft.write_text(text, encoding="utf-8")
        draft.replace(file)
        assert self.bench.saved.wait(PATIENCE_SECONDS)

    def presses(self, key):
        pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=key, mod=0))


@pytest.fixture
def open_bench(monkeypatch, capsys):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    with ExitStack() as stack:

        def start(drive=None, firmware=None):
            parser = argparse.ArgumentParser()
            play.add_arguments(parser)
            args = parser.parse_args([])
            args.drive, args.firmware = drive, firmware
            reading, writing = os.pipe()
            monkeypatch.setattr(sys, "stdin", stack.enter_context(open(reading)))
            keyboard = stack.enter_context(open(writing, "wb", buffering=0))
            return Maker(stack.enter_context(workbench.Workbench(args)), keyboard, capsys)

        yield start


def test_a_saved_file_restarts_the_program_with_its_save_and_its_files(
    open_bench, make_drive, firmware
):
    drive = make_drive(REMEMBERS.format("first"), WRITABLE)
    maker = open_bench(drive, firmware)
    maker.sees("first 255 x\n")
    maker.saves(drive / "code.py", "print('half")
    assert "KeyboardInterrupt" not in maker.sees("SyntaxError")
    maker.saves(drive / "code.py", REMEMBERS.format("second"))
    maker.sees("second 7 xx\n")
    maker.saves(drive / "starts.txt", "mine")
    maker.sees("second 7 minex\n")
    assert not maker.bench.badge.failed


def test_the_reset_key_gives_no_warning_and_a_held_button_stays_down(
    open_bench, make_drive, counter, firmware
):
    code = (counter / "code.py").read_text().replace("time.sleep(0.01)", "")
    code = code.replace("while True:", "keys.reset()  # or a held key makes no event\nwhile True:")
    code = code.replace("keys.events.get()", "next_event()")
    saves_on_leaving = """
def next_event():
    try:
        time.sleep(0.05)
        return keys.events.get()
    except BaseException:
        nvm[:4] = b"TTJ9"
"""
    maker = open_bench(make_drive(saves_on_leaving + code), firmware)
    maker.presses(pygame.K_x)
    maker.sees("key 1")
    maker.presses(pygame.K_r)
    assert "start 1 " in maker.sees("key 1")


def test_a_drive_that_cannot_start_waits_for_the_next_save(open_bench, make_drive):
    drive = make_drive("print('one')")
    maker = open_bench(drive)
    (drive / "code.py").unlink()
    assert maker.bench.saved.wait(PATIENCE_SECONDS)
    maker.sees("has no code.py")
    maker.saves(drive / "code.py", "import adafruit_nothing")
    maker.sees("pip install adafruit-circuitpython-nothing")  # at once, and not on closing


def test_a_typed_line_comes_back_and_the_terminal_stops_starts_and_leaves(
    open_bench, make_drive, firmware
):
    code = "while True: print('hello', input('name? '))"
    maker = open_bench(make_drive(code), firmware)
    maker.sees("name? ")
    maker.keyboard.write("Zox\x7fë\n".encode())
    maker.sees("hello Zoë\nname? ")
    maker.keyboard.write(b"\x03")
    maker.sees("Press any key" if firmware else "KeyboardInterrupt")
    maker.keyboard.write(b"\n6 * 7\n")
    maker.sees("\n42\n" if firmware else "no REPL")
    maker.keyboard.write(b"\x04")
    maker.sees("name? ")
    maker.keyboard.write(b"\x18")
    maker.bench.run()
    assert not maker.bench.badge.failed


def test_the_game_in_a_clone_continues_where_it_was(open_bench, tmp_path, monkeypatch, firmware):
    clone = tmp_path / "clone"
    for folder in ("engine", "hw", "lib", "extras"):
        shutil.copytree(game_folder() / folder, clone / folder)
    code = (game_folder() / "code.py").read_text(encoding="utf-8")
    (clone / "code.py").write_text(code, encoding="utf-8")
    for module in (badges, workbench):
        monkeypatch.setattr(module, "game_folder", lambda: clone)
    maker = open_bench(firmware=firmware)
    maker.bench.badge.run("A A wait:3000 A A wait:500 START wait:500")
    record = maker.sees("record ").partition("record ")[2].splitlines()[0]
    # Some editors put a byte order mark first.
    maker.saves(clone / "code.py", "\N{BYTE ORDER MARK}print('changed')\n" + code)
    maker.sees("changed")
    maker.bench.badge.run("wait:1000 START")
    maker.sees(f"record {record}")


@pytest.mark.parametrize(
    "name",
    [
        *(".code.py.swp", "code.py~", "4913", "#code.py#", ".#code.py", "code.py.vsctmp"),
        *("code.py___jb_tmp___", ".goutputstream-X1", "._code.py", "code.py.sb-1f-Ab", "run.log"),
        *(".git/index", ".vscode/settings.json", "lib/__pycache__/a.pyc"),
    ],
)
def test_what_an_editor_leaves_is_passing(name):
    assert is_passing(Path(name))


def test_only_a_file_of_the_program_is_noticed_even_under_a_hidden_folder(tmp_path):
    drive, asked = tmp_path / ".projects" / "drive", set()
    (drive / "lib").mkdir(parents=True)
    with watched(drive, lambda path: asked.add(path.as_posix()) or True) as saved:
        for name in (".code.py.swp", "lib/4913", "lib/level 1.map"):
            (drive / name).write_text("x")
        assert saved.wait(PATIENCE_SECONDS)
    assert asked == {"lib/level 1.map"}

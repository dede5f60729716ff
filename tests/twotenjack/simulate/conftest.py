"""The command, run in this process."""

import io
import sys

import pytest

from twotenjack.cli import main

# It prints each key's number. START saves the number of starts, and SELECT is a bug.
COUNTER = """
import board, displayio, keypad, os, time
from microcontroller import nvm
board.DISPLAY.root_group = displayio.Group()
keys = keypad.ShiftRegisterKeys(
    clock=board.BUTTON_CLOCK, data=board.BUTTON_OUT, latch=board.BUTTON_LATCH,
    key_count=8, value_when_pressed=True)
starts = nvm[3] + 1 if nvm[:3] == b"TTJ" else 1
print("start", starts, board.board_id, os.urandom(1)[0])
while True:
    event = keys.events.get()
    if event and event.pressed:
        print("key", event.key_number)
        if event.key_number == 2:
            try:
                nvm[:4] = b"TTJ" + bytes([starts])
            except OSError:
                print("not saved")
        assert event.key_number != 3
    time.sleep(0.01)
"""


@pytest.fixture
def counter(make_drive):
    return make_drive(COUNTER)


@pytest.fixture
def command(capsys, monkeypatch, tmp_path):
    """command(*words, stdin="") gives the exit code, the output and the errors."""
    monkeypatch.chdir(tmp_path)

    def run(*words, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        try:
            status = main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def run(command, counter):
    """run(script, *options) plays a script on the counter."""
    return lambda script, *options: command("run", "-", "--drive", counter, *options, stdin=script)

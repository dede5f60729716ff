"""`--firmware` shares the commands with Blinka. Most of these need TWOTENJACK_FIRMWARE."""

import os

import pytest

from twotenjack.flash import uf2
from twotenjack.simulate import badges

FILE = os.environ.get("TWOTENJACK_FIRMWARE")
FIRMWARE = ("--firmware", os.path.abspath(FILE or ""))
needs_firmware = pytest.mark.skipif(not FILE, reason="TWOTENJACK_FIRMWARE names no firmware")


@pytest.mark.parametrize("name", ["run", "play"])
def test_a_file_that_is_no_firmware_is_refused(command, tmp_path, monkeypatch, name):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    (tmp_path / "a.uf2").write_text("A")
    status, out, err = command(name, *["a.uf2"] * (name == "run"), "--firmware", "a.uf2")
    assert (status, out) == (2, "") and "a.uf2 is not a UF2 file" in err


def test_an_install_without_the_extra_is_told_the_command(run, monkeypatch):
    monkeypatch.setattr(uf2, "read_image", lambda path: b"")
    monkeypatch.setattr(badges, "FIRMWARE_NEEDS", ("a_missing_package",))
    status, _, err = run("A", "--firmware", "a.uf2")
    assert status == 2 and 'pip install "twotenjack[firmware]"' in err


@needs_firmware
def test_running_out_of_memory_exits_1_and_the_figures_follow(command, make_drive):
    drive = make_drive("[bytearray(1000) for _ in range(170)]")
    status, out, err = command("run", "-", "--drive", drive, *FIRMWARE)
    assert status == 1 and "MemoryError" in out
    assert err.startswith("Emulated") and "lowest free heap" in err


@needs_firmware
def test_ctrl_c_ends_the_program_and_is_no_failure(run):
    status, out, _ = run("A usb:ctrl-c A", *FIRMWARE)
    assert status == 0 and "KeyboardInterrupt" in out and out.count("key 1") == 1


@needs_firmware
def test_the_games_save_moves_between_the_boards(command):
    def record(script, *board):
        status, out, _ = command("run", "-", "--save", "s", *board, stdin=script + "START wait:999")
        assert status == 0
        return [line for line in out.splitlines() if line.startswith("record ")][-1]

    first = record("A wait:3000 " * 6)
    second = record("A wait:3000 " * 3, *FIRMWARE)
    third = record("A wait:3000 " * 3)
    assert third.startswith(second) and second.startswith(first) and first != second != third

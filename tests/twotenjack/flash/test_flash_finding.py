"""Finding the board, and reading what its drive says."""

import ctypes
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from flash_bench import (
    COMPILED,
    boot_out,
    fill,
    installed,
    tree,
)
from hypothesis import given
from hypothesis import strategies as st

from twotenjack.flash import boards, finder
from twotenjack.flash.boards import Board, identify


def test_the_one_board_is_found_whatever_it_is_called(flash, plugged_in, tmp_path):
    stick = fill(tmp_path / "CIRCUITPY", {"holiday.jpg": b"sea"})
    badge = fill(tmp_path / "MY BADGÉ 1", {"boot_out.txt": boot_out()})
    copy = fill(badge / "old", {"boot_out.txt": boot_out()})
    plugged_in += [stick, badge, copy, badge, tmp_path / "unplugged"]
    flash(None)
    assert installed(badge) == COMPILED | {"old/boot_out.txt"}
    assert tree(stick) == {"holiday.jpg": b"sea"}


def test_with_no_board_it_says_what_to_check(flash):
    said = flash(None, status=2)
    assert all(words in said for words in ("cable", "power switch", "double-press reset"))
    assert ("WSL" in said and "Chromebook" in said) == (sys.platform == "linux")


def test_windows_shows_no_dialog_while_drives_are_looked_at(monkeypatch, tmp_path):
    modes, looked_in = [0x8000], []

    def set_mode(mode):
        modes.append(mode)
        return modes[-2]

    windll = SimpleNamespace(kernel32=SimpleNamespace(SetErrorMode=set_mode))
    monkeypatch.setattr(ctypes, "windll", windll, raising=False)
    monkeypatch.setattr(boards, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(finder, "identify", lambda _: looked_in.append(modes[-1]))
    assert finder.boards_at([tmp_path]) == []
    assert looked_in == [1] and modes[-1] == 0x8000


def test_two_boards_are_listed_and_left_alone(flash, plugged_in, drive, tmp_path):
    plugged_in += [drive, fill(tmp_path / "CIRCUITPY1", {"boot_out.txt": boot_out()})]
    before = tree(tmp_path)
    said = flash(None, status=2)
    assert all(f"{place} (PyBadge" in said for place in plugged_in) and "--drive" in said
    assert tree(tmp_path) == before


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has drive letters")
def test_drives_come_from_the_usual_folders_and_the_mount_table(tmp_path, monkeypatch):
    table = b"/dev/sda1 / ext4 rw 0 0\n/dev/sdb1 /odd/MY\\040BADGE vfat rw 0 0\n"
    fill(tmp_path, {"mounts": table, "media/ada/CIRCUITPY1": None, "Volumes/NO NAME": None})
    monkeypatch.setattr(finder, "MOUNT_TABLE", tmp_path / "mounts")
    patterns = [f"{tmp_path}{pattern}" for pattern in finder.MOUNT_PATTERNS]
    monkeypatch.setattr(finder, "MOUNT_PATTERNS", patterns)
    inside = ("Volumes/NO NAME", "media/ada", "media/ada/CIRCUITPY1")
    assert finder.mount_points() == [*(tmp_path / name for name in inside), Path("/odd/MY BADGE")]


def test_windows_tries_every_letter(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        places = finder.mount_points()
    assert len(places) == 26 and Path("E:/") in places


@pytest.mark.parametrize("typed", ["{}/", " {} ", '"{}"', '{}"', "~/CIRCUITPY", "CIRCUITPY/."])
def test_a_drive_as_people_type_it(flash, drive, monkeypatch, typed):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(drive.parent))
    monkeypatch.chdir(drive.parent)
    flash(typed.format(drive))
    assert installed(drive) == COMPILED


@pytest.mark.parametrize(
    ("path", "cause"),
    [("nowhere", "does not exist"), ("boot_out.txt", "not a folder"), ("lib", "no boot_out.txt")],
)
def test_a_path_that_is_no_drive_is_refused(flash, drive, path, cause):
    before = tree(fill(drive, {"lib": None}))
    assert cause in flash(drive / path, status=2)
    assert tree(drive) == before


@pytest.mark.parametrize("name", ["boot_out.txt", "BOOT_OUT.TXT"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_boot_out_as_editors_save_it(tmp_path, name, encoding, newline):
    text = boot_out().decode() + "boot.py output:\r\nBoard ID:printed by the owner\r\n"
    fill(tmp_path, {name: text.replace("\r\n", newline).encode(encoding)})
    assert identify(tmp_path) == Board(tmp_path, False, "pybadge", "10.2.1")


@given(st.binary())
def test_no_bytes_in_boot_out_pass_for_a_board(tmp_path_factory, data):
    root = fill(tmp_path_factory.getbasetemp() / "noise", {"boot_out.txt": data})
    assert identify(root) == Board(root, False, "", "")

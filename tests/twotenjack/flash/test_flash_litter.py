"""What macOS leaves on a drive."""

import os
import sys

import pytest
from flash_bench import IN_THE_WAY, files, fill, tree

from twotenjack.flash import disk, litter

COMPANION = b"\x00\x05\x16\x07".ljust(4096, b"\0")


def add_companions(root, but=()):
    for path in list(root.rglob("*")):
        if not path.name.startswith("._") and path.relative_to(root).as_posix() not in but:
            litter.companion(path).write_bytes(COMPANION)


@pytest.mark.parametrize("theirs", [{}, IN_THE_WAY])
def test_a_drive_flashed_on_a_mac_is_cleared_anywhere(flash, drive, theirs):
    before = tree(fill(drive, theirs))
    flash(drive)
    add_companions(drive)
    fill(drive, {"engine/art/.DS_Store": b"view", "engine/art/._gone.bin": COMPANION})
    assert "._" not in flash(drive, "--remove")
    after = tree(drive)
    assert {path: data for path, data in after.items() if "._" not in path} == before
    assert {path.replace("._", "") for path in after} == set(before)


def test_an_update_takes_the_companions_of_what_it_deletes(flash, drive, stand_ins):
    flash(drive, game=stand_ins.older)
    add_companions(drive)
    flash(drive)
    assert not [path for path in tree(drive) if "gone" in path or path.endswith("game")]


def test_the_owners_companions_come_back_with_their_files(flash, drive):
    theirs = {"code.py": b"1", "code.txt": b"2", "._code.py": b"tags", "._code.txt": b"more tags"}
    before = tree(fill(drive, theirs))
    assert "._" not in flash(drive)
    flash(drive, "--remove")
    assert tree(drive) == before


def test_a_file_that_is_only_named_like_one_stays(flash, drive):
    flash(drive)
    flash(fill(drive, {"engine/._notes": b"mine"}), "--remove")
    assert files(drive)["engine/._notes"] == b"mine"


def test_on_a_mac_the_room_asked_for_holds_the_companions(flash, drive, monkeypatch):
    def used():
        return sum(-(-len(data or b".") // 1024) * 1024 for data in tree(drive).values())

    def replace_as_a_mac(path, to):
        add_companions(drive, but=["boot_out.txt"])
        peaks.append(used())
        replace(path, to)
        replace(litter.companion(path), litter.companion(to))

    start, peaks, replace = used(), [], os.replace
    monkeypatch.setattr(litter, "sys", type(sys)("sys"))
    litter.sys.platform = "darwin"
    monkeypatch.setattr(disk, "space", lambda *_: (0, 1024))
    needed = int(flash(drive, status=2).split("this needs ")[1].split()[0]) * 1024
    monkeypatch.setattr(disk, "space", lambda *_: (needed, 1024))
    monkeypatch.setattr(os, "replace", replace_as_a_mac)
    flash(drive)
    assert 0.9 * needed <= max(peaks) - start <= needed

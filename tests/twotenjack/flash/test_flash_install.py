"""Installing, updating, and the checks that come first."""

import errno
import os
import shutil
import sys
import zipfile
from pathlib import Path

import pytest
from flash_bench import (
    COMPILED,
    GAME,
    HARMLESS,
    IN_THE_WAY,
    LIBRARY,
    OLDER_GAME,
    as_source,
    boot_out,
    files,
    fill,
    installed,
    stamps,
    tree,
)
from saves import FIXTURES

from twotenjack.flash import disk, progress
from twotenjack.paths import data_folder

FIRST_UPDATING = FIXTURES / "first-release-updating.txt"
OLD_LINE = b"Adafruit CircuitPython 6.3.0 on 2021-06-01; %s with samd51j19\r\n"


def test_an_empty_drive_gets_the_compiled_game_and_only_the_modules_it_imports(flash, drive):
    said = flash(drive)
    found = files(drive)
    assert installed(drive) == COMPILED
    assert found["code.py"] == GAME["code.py"]
    assert all(data.startswith(b"C\x06") for path, data in found.items() if path.endswith(".mpy"))
    assert len(said.splitlines()) == 4 and "engine" not in said
    assert not tree(data_folder())


def test_source_is_refused_with_the_way_on(flash, drive):
    assert "Leave it out" in flash(drive, "--source", status=2)
    assert set(tree(drive)) == {"boot_out.txt"}


def test_a_second_run_changes_nothing(flash, drive):
    flash(fill(drive, IN_THE_WAY | HARMLESS))
    before = stamps(drive), tree(data_folder())
    assert "up to date" in flash(drive)
    assert (stamps(drive), tree(data_folder())) == before


@pytest.mark.parametrize("was", ["compiled", "source", "stopped"])
@pytest.mark.parametrize("flags", [(), ("--remove",)])
def test_an_older_install_leaves_nothing_behind(flash, drive, tmp_path, stand_ins, was, flags):
    fresh = shutil.copytree(drive, tmp_path / "fresh")
    flash(fresh, *flags)
    if was == "compiled":
        flash(drive, game=stand_ins.older)
    else:
        fill(drive, as_source(OLDER_GAME))
    if was == "stopped":
        shutil.copy(FIRST_UPDATING, drive / "code.py")
    flash(drive, *flags)
    assert tree(drive) == tree(fresh)
    assert not tree(data_folder())


def test_a_code_py_with_a_byte_order_mark_goes_on_without_it(flash, drive, tmp_path):
    marked = {"code.py": b"\xef\xbb\xbf" + GAME["code.py"]}
    flash(drive, game=fill(tmp_path / "game", GAME | marked))
    assert files(drive)["code.py"] == GAME["code.py"]


def test_damaged_files_are_replaced_and_no_others_are_written(flash, drive):
    flash(drive)
    whole = tree(drive)
    label = f"{LIBRARY}/label.mpy"
    damage = {"engine/game.mpy": b"junk", "engine/art/cards.bin": b"", label: whole[label][:900]}
    fill(drive, damage)
    (drive / "hw/__init__.mpy").unlink()
    before = stamps(drive)
    flash(drive)
    assert tree(drive) == whole
    written = {path for path, stamp in stamps(drive).items() if before.get(path) != stamp}
    assert written - {"code.py"} == {*damage, "hw/__init__.mpy"}
    assert set(files(data_folder()).values()) == set(damage.values()) - {b""}


@pytest.mark.parametrize("board", ["pybadge", "pygamer"])
@pytest.mark.parametrize("version", ["9.2.0", "9.10.1", "10.0.0-beta.2", "10.11.3-4-gabc-dirty"])
def test_supported_boards_get_compiled_files(flash, drive, version, board):
    fill(drive, {"boot_out.txt": boot_out(version, board)})
    assert "Warning" not in flash(drive)
    assert installed(drive) == COMPILED


def test_a_newer_major_version_gets_the_same_files_and_a_warning(flash, drive):
    flash(drive)
    fill(drive, {"boot_out.txt": boot_out("11.0.0-alpha.1")})
    assert "Warning: CircuitPython 11.0.0-alpha.1 is newer" in flash(drive)
    assert installed(drive) == COMPILED


@pytest.mark.parametrize(
    ("contents", "cause", "cure"),
    [
        ({"boot_out.txt": boot_out(board="feather_m4_express")}, "feather_m4", "PyGamer"),
        ({"boot_out.txt": boot_out(board="pybadge_airlift")}, "another kind", "PyBadge"),
        ({"boot_out.txt": boot_out("9.1.4")}, "9.1.4", "--firmware"),
        ({"boot_out.txt": boot_out("8.2.10", "pygamer")}, "too old", "board/pygamer"),
        ({"boot_out.txt": boot_out("5.3.1").splitlines()[0]}, "too old", "--firmware"),
        ({"boot_out.txt": OLD_LINE % b"Adafruit PyGamer"}, "too old", "board/pygamer"),
        ({"boot_out.txt": OLD_LINE % b"Adafruit Trinket M0"}, "Trinket M0", "another kind"),
        ({"boot_out.txt": OLD_LINE % b"Adafruit Pybadge AirLift"}, "AirLift", "another kind"),
        ({"boot_out.txt": b""}, "boot_out.txt", "reset"),
        ({"boot_out.txt": bytes(range(256))}, "boot_out.txt", "reset"),
        ({"song.wav": bytes(2040 * 1024)}, "not enough room", "Move some files"),
        ({"twotenjack-backup": b"mine"}, "twotenjack-backup", "Rename"),
    ],
)
@pytest.mark.parametrize("flags", [(), ("--dry-run",)])
def test_a_refusal_names_cause_and_cure_and_changes_nothing(
    flash, drive, contents, cause, cure, flags
):
    fill(drive, IN_THE_WAY | contents)
    before = tree(drive)
    said = flash(drive, *flags, status=2)
    assert cause in said and cure in said
    assert tree(drive) == before
    assert not tree(data_folder())


def test_room_is_counted_in_clusters_and_the_count_is_enough(flash, drive, monkeypatch):
    cluster = 4096

    def used():
        return sum(-(-len(b"." if d is None else d) // cluster) for d in tree(drive).values())

    fill(drive, IN_THE_WAY)
    start, peaks, replace = used(), [], os.replace
    monkeypatch.setattr(os, "replace", lambda *paths: (peaks.append(used()), replace(*paths)))
    monkeypatch.setattr(disk, "space", lambda *_: (12 * cluster, cluster))
    said = flash(drive, status=2)
    needed = int(said.split("this needs ")[1].split()[0]) * 1024
    monkeypatch.setattr(disk, "space", lambda *_: (needed, cluster))
    flash(drive)
    assert needed - 2 * cluster <= (max(peaks) - start) * cluster <= needed


@pytest.mark.skipif(os.name == "nt", reason="Windows has no read-only folders")
@pytest.mark.parametrize("folder", ["", "lib"])
def test_a_read_only_drive_is_refused(flash, drive, folder):
    fill(drive, {"code.py": b"mine", "lib": None})
    before = tree(drive)
    (drive / folder).chmod(0o555)
    said = flash(drive, status=2)
    (drive / folder).chmod(0o755)
    assert "read-only" in said and "safe mode" in said
    assert tree(drive) == before


def test_write_protection_that_shows_only_on_a_write_is_named(flash, drive, monkeypatch):
    def refuse(*_):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr(disk, "open", refuse, raising=False)
    assert "is read-only" in flash(drive, status=2)
    assert set(tree(drive)) == {"boot_out.txt"}


def test_a_write_that_reads_back_wrong_stops_the_install(flash, drive, monkeypatch):
    def spoil(handle):
        if os.fstat(handle).st_size == len(GAME["engine/art/cards.bin"]):
            os.ftruncate(handle, 100)

    monkeypatch.setattr(os, "fsync", spoil)
    said = flash(drive, status=2)
    assert "engine/art/cards.bin" in said and "did not read back" in said
    assert b"updating" in files(drive)["code.py"]
    assert not {"engine/art/cards.bin", "twotenjack.part"} & set(files(drive))


@pytest.mark.parametrize("flags", [(), ("--remove",)])
def test_a_dry_run_lists_the_steps_of_the_real_one(flash, drive, monkeypatch, flags):
    fill(drive, IN_THE_WAY)
    if flags:
        flash(drive)
    before = tree(drive), tree(data_folder())
    listed = flash(drive, "--dry-run", *flags).splitlines()[2:]
    assert (tree(drive), tree(data_folder())) == before
    taken = []
    monkeypatch.setattr(disk, "perform", lambda _, step: taken.append(progress.describe(step)))
    flash(drive, *flags)
    assert taken == [line.strip() for line in listed if "copy your" not in line]
    assert len(taken) > len(COMPILED)


def test_a_drive_filled_from_the_bundle_is_an_install_like_any_other(flash, drive, tmp_path):
    before = tree(fill(drive, {"lib": None}))
    flash(None, "--zip", tmp_path / "new" / "game.zip")
    with zipfile.ZipFile(tmp_path / "new" / "game.zip") as bundle:
        assert b"The MIT License" in bundle.comment
        bundle.extractall(drive)
    assert installed(drive) == COMPILED and "up to date" in flash(drive)
    flash(drive, "--remove")
    assert tree(drive) == before


def test_a_bundle_replaces_only_a_bundle_and_is_the_same_each_time(flash, tmp_path):
    target = tmp_path / "game.zip"
    assert "code.py" in flash(None, "--zip", target, "--dry-run")
    assert not target.exists()
    flash(None, "--zip", target)
    first = target.read_bytes()
    flash(None, "--zip", target)
    assert target.read_bytes() == first
    target.write_bytes(b"my thesis")
    assert "Choose another name" in flash(None, "--zip", target, status=2)
    assert target.read_bytes() == b"my thesis"
    assert "is a folder" in flash(None, "--zip", tmp_path, status=2)
    assert "cannot write" in flash(None, "--zip", target / "game.zip", status=2)


@pytest.mark.parametrize("earlier", [False, True])
def test_a_failed_bundle_leaves_what_was_there(flash, tmp_path, monkeypatch, earlier):
    def half(path, data):
        write(path, data[: len(data) // 2])
        raise OSError(errno.ENOSPC, "No space left on device")

    target, write = tmp_path / "game.zip", Path.write_bytes
    flash(None, "--zip", target)
    whole = target.read_bytes()
    if not earlier:
        target.unlink()
    before = tree(tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", half)
        assert "No space" in flash(None, "--zip", target, status=2)
    assert tree(tmp_path) == before
    target.write_bytes(whole[:999])  # as an earlier release left it
    flash(None, "--zip", target)
    assert target.read_bytes() == whole


def test_a_terminal_sees_progress_on_one_line(flash, drive, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    (line,) = (line for line in flash(drive).split("\n") if "%" in line)
    assert line.count("\r") > len(COMPILED) and line.endswith(": 100%")


@pytest.mark.parametrize("flags", [("--zip", "x.zip"), ("--remove", "--firmware", "x.uf2")])
def test_flags_that_contradict_each_other_are_refused(flash, drive, flags):
    assert "do not go together" in flash(drive, *flags, status=2)


def test_the_install_is_finished_even_if_nobody_reads_its_progress(flash, drive, monkeypatch):
    def leave(*_, **__):
        raise BrokenPipeError

    monkeypatch.setattr(progress, "print", leave, raising=False)
    flash(drive)
    assert installed(drive) == COMPILED

"""Files that a program writes are kept beside the save, and never in the maker's folder."""

import os
import zipfile
from pathlib import Path

import pytest

from sim.chips.files import Mark
from twotenjack.simulate.savedfiles import SavedFiles

FIRMWARE = os.environ.get("TWOTENJACK_FIRMWARE")
ON_FIRMWARE = pytest.param(
    ["--firmware", os.path.abspath(FIRMWARE or "")],
    marks=pytest.mark.skipif(not FIRMWARE, reason="TWOTENJACK_FIRMWARE names no firmware"),
    id="firmware",
)
COUNTS_ITS_RUNS = """
runs = int(open("runs.txt").read()) + 1
with open("runs.txt", "w") as file:
    file.write(str(runs))
print("run", runs)
"""


@pytest.fixture
def drive(make_drive):
    writable = "import storage\nstorage.remount('/', readonly=False)"
    return make_drive(COUNTS_ITS_RUNS, {"boot.py": writable, "runs.txt": "0"})


@pytest.mark.parametrize("board", [pytest.param([], id="blinka"), ON_FIRMWARE])
def test_a_file_is_there_at_the_next_run_on_either_board(command, drive, board):
    assert "run 1" in command("run", "-", "--drive", drive, "--save", "s")[1]
    status, out, err = command("run", "-", "--drive", drive, "--save", "s", *board)
    assert status == 0 and "run 2" in out and "s.files.zip" in err
    assert "run 3" in command("run", "-", "--drive", drive, "--save", "s")[1]
    assert zipfile.ZipFile("s.files.zip").read("runs.txt") == b"3"
    assert (drive / "runs.txt").read_text() == "0"


def test_with_no_save_the_run_says_that_the_files_are_not_kept(command, drive):
    status, _, err = command("run", "-", "--drive", drive)
    assert status == 0 and "not kept" in err and "--save" in err


def test_a_file_that_the_maker_has_changed_since_is_used(command, drive):
    command("run", "-", "--drive", drive, "--save", "s")
    (drive / "runs.txt").write_text("40")
    assert "run 41" in command("run", "-", "--drive", drive, "--save", "s")[1]


def test_every_kind_of_change_is_read_back(drive, tmp_path):
    changes = {"é": Mark.FOLDER, "é/empty": b"", "runs.txt": Mark.REMOVED, "code.py": b"pass"}
    SavedFiles(tmp_path / "s", drive).write(changes)
    assert SavedFiles(tmp_path / "s", drive).changes == changes


def test_another_simulators_files_are_not_lost(drive, tmp_path):
    first, second = SavedFiles(tmp_path / "s", drive), SavedFiles(tmp_path / "s", drive)
    first.write({"a": b"first"})
    second.write({"a": b"second"})
    assert zipfile.ZipFile(tmp_path / "s.files.zip.bak").read("a") == b"first"


@pytest.mark.parametrize(
    ("name", "size", "cause"),
    [(None, 0, "not a zip"), ("../a", 1, "not a path"), ("a", 9 << 20, "more than a drive")],
)
def test_a_spoiled_zip_is_refused_and_left_alone(command, drive, name, size, cause):
    file = Path("s.files.zip")
    file.write_text("mine")
    if name:
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr(name, bytes(size))
    before = file.read_bytes()
    status, _, err = command("run", "-", "--drive", drive, "--save", "s")
    assert status == 2 and cause in err and file.read_bytes() == before


def test_files_that_cannot_be_kept_exit_2(command, drive):
    os.mkdir("s.files.zip")
    status, _, err = command("run", "-", "--drive", drive, "--save", "s")
    assert status == 2 and "cannot write the save" in err

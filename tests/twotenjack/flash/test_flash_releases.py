"""The real game on drives that the real releases made, which are built from git's history."""

import functools
import io
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from flash_bench import boot_out, files, fill, tree

from twotenjack.flash.bundle import for_dragging
from twotenjack.flash.survey import rivals
from twotenjack.paths import data_folder, game_folder
from twotenjack.simulate.badges import switch_on

FIRMWARE = os.environ.get("TWOTENJACK_FIRMWARE")
needs_firmware = pytest.mark.skipif(not FIRMWARE, reason="TWOTENJACK_FIRMWARE names no file")
# Each takes seconds to build, so the rest are tried only along with the firmware.
RELEASES = [
    pytest.param(
        f"{commit}-{form}", marks=[] if form == "source" and commit == "86346ba" else needs_firmware
    )
    for commit in ("86346ba", "18d9bf5", "6d7c12c")
    for form in ("compiled", "source", "zip")
]


@pytest.fixture(scope="session")
def old_flash(tmp_path_factory):
    """old_flash("86346ba-source") gives the files that this release's own command wrote."""

    @functools.cache
    def run(release):
        pytest.importorskip("mpy_cross")
        commit, form = release.split("-")
        clone = tmp_path_factory.mktemp(commit)
        if not shutil.which("git"):
            pytest.skip("git is not installed")
        archive = ["git", "-C", game_folder(), "archive", "--format=zip", commit]
        packed = subprocess.run(archive, capture_output=True).stdout
        if not packed:
            pytest.skip(f"this clone's history does not reach {commit}")
        zipfile.ZipFile(io.BytesIO(packed)).extractall(clone)
        drive = fill(clone / "drive", {"boot_out.txt": boot_out(), "lib": None})
        flags = ["--zip", "game.zip"] if form == "zip" else ["--drive", drive]
        flags += ["--source"] if form == "source" else []
        command = [sys.executable, "-m", "twotenjack", "flash", *flags]
        subprocess.run(command, cwd=clone, check=True, capture_output=True)
        if form == "zip":
            zipfile.ZipFile(clone / "game.zip").extractall(drive)
        return tree(drive)

    return run


@pytest.fixture
def drag(flash, tmp_path):
    def run(drive):
        flash(None, "--zip", tmp_path / "game.zip", game=game_folder())
        with zipfile.ZipFile(tmp_path / "game.zip") as bundle:
            bundle.extractall(drive)
        return drive

    return run


def plays(drive):
    """Whether a match can be begun and saved on the firmware, with no error."""
    with switch_on(drive, firmware=Path(FIRMWARE), seed=1) as badge:
        badge.run("wait:2500")
        title = badge.screenshot()
        badge.run("A wait:1000 A wait:4000 A wait:2000 START wait:1500")
        assert not badge.failed, badge.console
        return badge.nvm_writes > 0 and badge.screenshot() != title


@pytest.mark.parametrize("release", RELEASES)
def test_a_release_is_updated_or_removed_whole(old_flash, flash, drag, drive, tmp_path, release):
    empty = tree(fill(drive, {"lib": None}))
    fresh = shutil.copytree(drive, tmp_path / "fresh")
    flash(fresh, game=game_folder())
    flash(drag(fill(drive, old_flash(release))), "--remove")
    assert tree(drive) == empty
    flash(fill(drive, old_flash(release)), game=game_folder())
    assert tree(drive) == tree(fresh)
    assert not tree(data_folder())


def test_no_module_of_the_first_release_outranks_one_of_the_zips(old_flash, stand_ins):
    dragged = for_dragging(stand_ins.build(game_folder()).compiled)
    clashes = set(rivals([*dragged], set())) & set(old_flash("86346ba-source"))
    # The library is the same in either form.
    assert {path for path in clashes if not path.startswith("lib/")} == set()


@needs_firmware
@pytest.mark.parametrize(
    "release", ["86346ba-source", "18d9bf5-source", "6d7c12c-source", "6d7c12c-zip"]
)
def test_the_zip_plays_over_an_earlier_release(old_flash, drag, drive, release):
    assert plays(drag(fill(drive, old_flash(release))))


@needs_firmware
def test_it_plays_among_the_files_that_an_earlier_zip_left_unlisted(old_flash, flash, drive):
    fill(drive, old_flash("86346ba-source") | old_flash("6d7c12c-zip"))
    flash(drive, game=game_folder())
    assert plays(drive)


def test_a_zip_names_its_versions_and_says_so_on_an_older_one(drag, drive, tmp_path):
    drag(drive)
    assert b"9.2 or later" in zipfile.ZipFile(tmp_path / "game.zip").comment
    pretend = b"import sys\nsys.implementation.version = (9, 1, 4, '')\n"
    with switch_on(fill(drive, {"code.py": pretend + files(drive)["code.py"]})) as badge:
        badge.wait(1000)
        assert "needs\nCircuitPython 9.2 or later\n" in badge.console and not badge.failed
        assert badge.screenshot().getbbox()


@needs_firmware
@pytest.mark.parametrize("dragged", [False, True])
def test_a_board_that_cannot_load_the_format_says_so(flash, drag, drive, dragged):
    drag(drive) if dragged else flash(drive, game=game_folder())
    for path in drive.rglob("*.mpy"):
        path.write_bytes(b"C\x05" + path.read_bytes()[2:])  # one format older than the board's
    with switch_on(drive, firmware=Path(FIRMWARE)) as badge:
        badge.wait(2000)
        assert "cannot\nload Two-Ten-Jack" in badge.console and not badge.failed
        assert badge.running and badge.screenshot().getbbox()


@needs_firmware
def test_the_printed_launcher_starts_it(flash, drive):
    folder = "Giochi più belli/".ljust(49, "x")  # as long as it may be
    fill(drive, {"code.py": b"", "lib/adafruit_display_text/__init__.py": b"raise OSError"})
    said = flash(drive, "--into", folder, game=game_folder())
    launcher = "\n".join(line[4:] for line in said.splitlines() if line.startswith("    "))
    fill(drive, {"code.py": launcher.encode()})
    owners = {path: data for path, data in tree(drive).items() if not path.startswith("Giochi")}
    assert plays(drive)
    flash(drive, "--remove", game=game_folder())
    assert tree(drive) == owners

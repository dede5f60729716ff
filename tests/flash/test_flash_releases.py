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

from twotenjack.badges import switch_on
from twotenjack.flash import manifest
from twotenjack.flash.bundle import for_dragging
from twotenjack.flash.squeeze.pieces import COPY
from twotenjack.flash.survey import rivals
from twotenjack.paths import data_folder, game_folder

FIRMWARE = os.environ.get("TWOTENJACK_FIRMWARE")
needs_firmware = pytest.mark.skipif(not FIRMWARE, reason="TWOTENJACK_FIRMWARE names no file")
RELEASES = sorted(path.stem for path in manifest.RELEASED.glob("*.json"))
FORMS = {"compiled": (), "source": ("--source",)}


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
        command = [sys.executable, "-m", "twotenjack", "flash", "--drive", drive, *FORMS[form]]
        subprocess.run(command, cwd=clone, check=True, capture_output=True)
        return tree(drive)

    return run


@pytest.fixture
def drag(flash, tmp_path):
    def run(drive, form):
        flash(None, "--zip", tmp_path / "game.zip", *FORMS[form], game=game_folder())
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
def test_the_flasher_knows_every_released_file(old_flash, flash, drag, drive, tmp_path, release):
    empty = tree(fill(drive, {"lib": None}))
    fresh = shutil.copytree(drive, tmp_path / "fresh")
    flash(fresh, game=game_folder())
    for form, flags, after in (("compiled", ["--remove"], empty), ("source", [], tree(fresh))):
        drag(fill(drive, old_flash(release)), form)
        flash(drive, *flags, game=game_folder())
        assert tree(drive) == after
    assert not tree(data_folder())


def test_without_any_manifest_too(old_flash, flash, drive):
    (fill(drive, old_flash("86346ba-source")) / "twotenjack.json").unlink()
    flash(drive, "--remove", game=game_folder())
    assert set(tree(drive)) == {"boot_out.txt", "lib"}


def test_an_edit_among_the_leftovers_is_kept(old_flash, flash, drag, drive):
    edit = {"engine/ui/table.py": b"# my edit"}
    drag(fill(drive, old_flash("86346ba-source") | edit), "compiled")
    flash(drive, "--remove", game=game_folder())
    assert files(drive) == edit | {"boot_out.txt": boot_out()}


def test_one_zip_over_the_other_leaves_nothing_either(flash, drag, drive):
    before = tree(fill(drive, {"lib": None}))
    flash(drag(drag(drive, "source"), "compiled"), "--remove", game=game_folder())
    assert tree(drive) == before


@pytest.mark.parametrize("source", [False, True])
def test_no_released_module_outranks_one_of_the_zips(stand_ins, source):
    game = stand_ins.build(game_folder(), False)
    earlier = {name for listed in [*manifest.released(), game.source] for name in listed}
    earlier |= set(manifest.folders_of([*earlier]))
    outranking = set(rivals([*for_dragging(game.files(source))], set()))
    # The library is the same in either form.
    clashes = {path.lower() for path in outranking} & {path.lower() for path in earlier}
    assert {path for path in clashes if not path.startswith("lib/")} == set()


@needs_firmware
@pytest.mark.parametrize("release", ["86346ba-source", "18d9bf5-source"])
def test_the_zip_plays_over_a_source_drive(old_flash, drag, drive, release):
    assert plays(drag(fill(drive, old_flash(release)), "compiled"))


@pytest.mark.parametrize(
    ("form", "version", "named"),
    [
        ("compiled", (9, 1, 4, ""), "9.2 to 10.x"),
        ("compiled", (11, 0, 0, "alpha"), "9.2 to 10.x"),
        ("source", (8, 2, 10, ""), "9.2 or later"),
    ],
)
def test_a_zip_names_its_versions_and_says_so_on_any_other(
    drag, drive, tmp_path, form, version, named
):
    drag(drive, form)
    assert named.encode() in zipfile.ZipFile(tmp_path / "game.zip").comment
    pretend = f"import sys\nsys.implementation.version = {version}\n".encode()
    with switch_on(fill(drive, {"code.py": pretend + files(drive)["code.py"]})) as badge:
        badge.wait(1000)
        assert f"needs\nCircuitPython {named}\n" in badge.console and not badge.failed
        assert badge.screenshot().getbbox()


def test_the_readable_copies_say_what_they_are_and_keep_their_lines(flash, drive):
    assert "The game never runs them" in flash(drive, "--source", game=game_folder())
    copies = [
        path for name in ("rules", "ai", "save") for path in drive.glob(f"engine/{name}/*.py")
    ]
    assert len(copies) > 15
    for path in copies:
        copy, written = path.read_bytes(), (game_folder() / path.relative_to(drive)).read_bytes()
        assert copy.startswith(COPY)
        if written.partition(b'"""\n')[2]:  # more than a docstring
            assert copy.count(b"\n") == written.count(b"\n"), path
    program = [sys.executable, "-BSc", "import engine.loader, engine.rules"]
    subprocess.run(program, cwd=drive, check=True)


@needs_firmware
def test_the_printed_launcher_starts_it_before_and_after_an_update(flash, drive):
    folder = "Giochi più belli/".ljust(49, "x")  # as long as it may be
    fill(drive, {"code.py": b"", "lib/adafruit_display_text/__init__.py": b"raise OSError"})
    said = flash(drive, "--into", folder, "--source", game=game_folder())
    launcher = "\n".join(line[4:] for line in said.splitlines() if line.startswith("    "))
    fill(drive, {"code.py": launcher.encode()})
    owners = {path: data for path, data in tree(drive).items() if not path.startswith("Giochi")}
    assert plays(drive)
    flash(drive, game=game_folder())
    assert (drive / folder / "engine/resident.mpy").exists() and plays(drive)
    flash(drive, "--remove", game=game_folder())
    assert tree(drive) == owners

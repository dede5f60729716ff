"""A drive as the first release left it, under today's real game."""

import hashlib
import json
import shutil
from pathlib import Path

import pytest
from flash_bench import files, fill, outside_backup, tree

from twotenjack.paths import data_folder, game_folder

FIXTURES = Path(__file__).parents[1] / "fixtures"
UPDATING = (FIXTURES / "first-release-updating.txt").read_bytes()


def first_release(source):
    """Its files by name, with stand-in contents, and its manifest in the format that it wrote."""

    def digest(data):
        return hashlib.sha256(data).hexdigest()[:16]

    paths = (FIXTURES / "first-release-files.txt").read_text().split()
    if not source:
        paths = [path if path == "code.py" else path.replace(".py", ".mpy") for path in paths]
    old = {path: f"the first release's {path}".encode() for path in paths}
    folders = {folder.as_posix() for path in paths for folder in Path(path).parents[:-1]}
    body = {"files": {path: [digest(old[path])] for path in old}, "folders": sorted(folders)}
    check = digest(json.dumps(body, sort_keys=True).encode())
    about = "Written by twotenjack flash. Do not edit."
    return old | {"twotenjack.json": json.dumps({"about": about, "check": check, **body}).encode()}


@pytest.mark.parametrize("was_source", [False, True])
@pytest.mark.parametrize("flags", [(), ("--source",), ("--remove",)])
@pytest.mark.parametrize("stopped", [{}, {"code.py": UPDATING}], ids=["whole", "stopped"])
def test_nothing_is_left_behind(flash, drive, tmp_path, was_source, flags, stopped):
    fresh = shutil.copytree(drive, tmp_path / "fresh")
    flash(fresh, *flags, game=game_folder())
    flash(fill(drive, first_release(was_source) | stopped), *flags, game=game_folder())
    assert tree(drive) == tree(fresh)
    assert not tree(data_folder())


def test_a_folder_that_held_only_an_edit_goes_too(flash, drive, tmp_path):
    fresh = shutil.copytree(drive, tmp_path / "fresh")
    flash(fresh)
    flash(fill(drive, first_release(True) | {"engine/ui/table.py": b"# my edit"}))
    assert outside_backup(drive) == tree(fresh)
    assert files(drive)["twotenjack-backup/kept-1/engine/ui/table.py"] == b"# my edit"

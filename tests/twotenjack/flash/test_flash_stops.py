"""A pulled cable, at each single write."""

import errno
import itertools
import shutil

import pytest
from flash_bench import (
    GAME,
    HARMLESS,
    IN_THE_WAY,
    LIBRARY,
    as_source,
    boot_out,
    files,
    fill,
    is_updating,
    outside_backup,
    program,
    tree,
)
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from twotenjack.flash import disk
from twotenjack.paths import data_folder

EDITS = {"code.py": b"# edited program"}


def runnable(root):
    """What decides how the board behaves: its program, and all that the program might load."""
    if program(root) is None:
        return None
    loaded = {
        path: data
        for path, data in files(root).items()
        if not path.startswith("twotenjack") and path.lower() not in ("code.py", "code.txt")
    }
    return program(root), loaded


@pytest.mark.parametrize(
    ("theirs", "history", "edits", "flags"),
    [
        pytest.param({}, None, {}, (), id="install"),
        pytest.param(IN_THE_WAY | HARMLESS, None, {}, (), id="install over a project"),
        pytest.param({"CODE.PY": b"mine", "main.py": b"too"}, None, {}, (), id="capitals"),
        pytest.param({"code.py": b"mine"}, "older", EDITS, (), id="update"),
        pytest.param({}, "source", {"hw/__init__.py": b"# edited"}, (), id="source to compiled"),
        pytest.param({}, "game", {}, ("--remove",), id="remove"),
        pytest.param(IN_THE_WAY | HARMLESS, "game", EDITS, ("--remove",), id="give back a project"),
    ],
)
def test_a_stop_at_each_write(
    flash, pull, drive, tmp_path, stand_ins, theirs, history, edits, flags
):
    at_first = tree(fill(drive, theirs))
    if history == "source":
        fill(drive, as_source(GAME))
    elif history:
        flash(drive, game=getattr(stand_ins, history))
    fill(drive, edits)
    finished = shutil.copytree(drive, tmp_path / "finished")
    flash(finished, *flags)
    whole = [runnable(drive), runnable(finished)]
    precious = {data for data in (*theirs.values(), *edits.values()) if data}

    for steps in itertools.count():
        stopped = shutil.copytree(drive, tmp_path / f"stopped-{steps}")
        if not pull(stopped, steps, *flags):
            break
        assert is_updating(stopped) or runnable(stopped) in whole, steps
        assert precious <= set(files(stopped).values()), steps

        given_up = shutil.copytree(stopped, tmp_path / f"given-up-{steps}")
        flash(given_up, "--remove")
        assert outside_backup(given_up) == at_first, steps
        assert precious <= set(files(given_up).values()), steps

        flash(stopped, *flags)
        assert tree(stopped) == tree(finished), steps
    assert steps > 10


@pytest.mark.parametrize(
    ("error", "status"), [(OSError(errno.EIO, "Input/output error"), 2), (KeyboardInterrupt(), 130)]
)
def test_a_stop_says_what_to_do(flash, drive, monkeypatch, error, status):
    def fail(*_):
        raise error

    monkeypatch.setattr(disk, "perform", fail)
    assert "Run the same command again" in flash(drive, status=status)


NAMES = st.sampled_from(
    [
        *("code.py", "CODE.PY", "code.txt", "code.py/x", "main.py", "lib", "Lib/mine.py"),
        *("hw", "HW/__init__.py", "engine", "engine/game.py", "engine/game/x.py", "engine/gone.py"),
        *("adafruit_display_text/x.py", LIBRARY, f"{LIBRARY}/label.py"),
    ]
)
RUNS = st.tuples(
    st.sampled_from([(), ("--remove",)]),
    st.sampled_from(["game", "older"]),
    st.integers(0, 45),
)


def owners(drive):
    whole = (data for path, data in files(drive).items() if path != "twotenjack.part")
    return {data for data in whole if data.startswith(b"mine")}


def owner_writes(drive, path, data):
    """Write as FAT would: whatever the case, and only if no file or folder is in the way."""
    target = drive
    for part in path.split("/"):
        if target.is_file():
            return False
        spellings = (child for child in target.glob("*") if child.name.lower() == part.lower())
        target = next(spellings, target / part)
    if target.is_dir():
        return False
    fill(target.parent, {target.name: data})
    return True


@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(NAMES, max_size=5), st.lists(RUNS | NAMES | st.none(), max_size=8))
def test_no_history_loses_a_file(flash, pull, stand_ins, tmp_path_factory, first, events):
    """Stopped runs of every kind, between which the owner writes files or loses the manifest."""
    drive = fill(tmp_path_factory.mktemp("drive"), {"boot_out.txt": boot_out()})
    for path in first:
        owner_writes(drive, path, f"mine from the start: {path}".encode())
    at_first = tree(drive)
    for number, event in enumerate(events):
        if event is None:
            for path in drive.glob("twotenjack-*.json"):
                path.unlink()
        elif isinstance(event, str):
            owner_writes(drive, event, f"mine {number}".encode())
        else:
            mine = owners(drive)
            flags, game, steps = event
            pull(drive, steps, *flags, game=getattr(stand_ins, game))
            assert mine <= set(files(drive).values())

    mine = owners(drive)
    flash(drive)
    game = stand_ins.build(stand_ins.game).compiled
    assert game.items() <= {path.lower(): data for path, data in files(drive).items()}.items()
    assert program(drive) == game["code.py"]
    assert mine - set(outside_backup(drive).values()) <= set(files(data_folder()).values())
    assert "up to date" in flash(drive)
    flash(drive, "--remove")
    assert mine <= set(files(drive).values())
    if None not in events:  # with no manifest, another release's files may pass for the owner's
        assert "not on this drive" in flash(drive, "--remove")
    if all(isinstance(event, tuple) for event in events):
        assert tree(drive) == at_first

"""The command, run in this process on a stand-in game."""

import functools
import itertools
import os
from types import SimpleNamespace

import pytest
from flash_bench import GAME, OLDER_GAME, boot_out, fill

from twotenjack import cli
from twotenjack.build.drive import build
from twotenjack.flash import command, disk, finder


@pytest.fixture(scope="session")
def stand_ins(tmp_path_factory):
    """The real circup and mpy-cross build each game once."""
    pytest.importorskip("mpy_cross")
    root = tmp_path_factory.mktemp("games")
    return SimpleNamespace(
        game=fill(root / "game", GAME),
        older=fill(root / "older", OLDER_GAME),
        build=functools.cache(build),
    )


@pytest.fixture
def plugged_in(monkeypatch):
    """The places where drives are looked for. No test may find a board that is really there."""
    places = []
    monkeypatch.setattr(finder, "mount_points", lambda: list(places))
    return places


@pytest.fixture
def flash(stand_ins, plugged_in, monkeypatch, capsys):
    """Run the command on a drive (None: let it look), check its exit code, and return its words."""
    monkeypatch.setattr(command, "build", stand_ins.build)
    monkeypatch.setattr(os, "fsync", lambda _: None)  # thousands of them take minutes on a disk

    def run(drive, *flags, status=0, game=stand_ins.game):
        monkeypatch.setattr(command, "game_folder", lambda: game)
        words = [*(["--drive", drive] if drive else []), *flags]
        code = cli.main(["flash", *map(str, words)])
        said = "".join(capsys.readouterr())
        assert code == status, said
        return said

    return run


@pytest.fixture
def drive(tmp_path):
    return fill(tmp_path / "CIRCUITPY", {"boot_out.txt": boot_out()})


class Pulled(BaseException):
    """Nothing catches this, so nothing gets to tidy up."""


@pytest.fixture
def pull(flash, monkeypatch, capsys):
    """Run the command for so many steps, and half of the next. Return whether that stopped it."""
    perform = disk.perform

    def run(drive, steps, *flags, **options):
        left = itertools.count(steps, -1)

        def perform_or_stop(root, step):
            if next(left) == 0:
                if step.action == "write":
                    (root / step.folder / "twotenjack.part").write_bytes(
                        step.data[: len(step.data) // 2]
                    )
                raise Pulled
            perform(root, step)

        with monkeypatch.context() as patch:
            patch.setattr(disk, "perform", perform_or_stop)
            try:
                flash(drive, *flags, **options)
            except Pulled:
                capsys.readouterr()
                return True
        return False

    return run

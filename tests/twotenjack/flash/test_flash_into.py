"""The game in a folder, behind the owner's launcher."""

import itertools
import os
import shutil

import pytest
from flash_bench import COMPILED, GAME, HARMLESS, IN_THE_WAY, files, fill, manifest_on, stamps, tree

from twotenjack.flash.updating import UPDATING
from twotenjack.paths import data_folder

HOME = "games/cards"
OWNERS = IN_THE_WAY | HARMLESS


def installed(drive, home=HOME):
    return set(files(drive / home)) - {path.name for path in (drive / home).glob("*.json")}


def test_nothing_outside_the_folder_is_touched_even_for_a_moment(
    flash, drive, stand_ins, monkeypatch
):
    before, untouched = tree(fill(drive, OWNERS)), stamps(drive)
    renamed, replace = [], os.replace
    monkeypatch.setattr(os, "replace", lambda *paths: (renamed.extend(paths), replace(*paths)))
    said = flash(drive, "--into", HOME)
    assert installed(drive) == COMPILED
    assert 'supervisor.set_next_code_file("/games/cards/code.py")' in said
    assert "your binascii.py hides a module" in said
    assert "up to date" in flash(drive)
    flash(drive, game=stand_ins.older)
    assert "engine/gone.mpy" in installed(drive)
    assert "The game is in games/cards/" in flash(drive, "--remove")
    assert (tree(drive), stamps(drive)) == (before, untouched)
    assert all(path.is_relative_to(drive / HOME) for path in renamed)
    assert not tree(data_folder())


@pytest.mark.parametrize("theirs", [{"games": None}, {HOME: None}, {f"{HOME}/code.py": b"mine"}])
def test_a_folder_that_was_there_comes_back_as_it_was(flash, drive, theirs):
    before = tree(fill(drive, theirs))
    flash(drive, "--into", HOME)
    flash(drive, "--remove")
    assert tree(drive) == before


@pytest.mark.parametrize("path", ["games/snake.py", f"{HOME}/notes.txt"])
def test_a_new_folder_stays_if_the_owner_has_come_to_use_it(flash, drive, path):
    before = files(drive)
    flash(drive, "--into", HOME)
    flash(fill(drive, {path: b"mine"}), "--remove")
    assert files(drive) == before | {path: b"mine"}
    assert (drive / HOME).exists() == path.startswith(HOME)


def test_files_in_the_way_are_named_by_their_place_on_the_drive(flash, drive):
    fill(drive, {f"{HOME}/code.py": b"mine"})
    assert f"write {HOME}/engine/game.mpy" in flash(drive, "--into", HOME, "--dry-run")
    assert f"{HOME}/code.py -> {HOME}/twotenjack-backup/" in flash(drive, "--into", HOME)
    assert [*data_folder().glob(f"backups/*/{HOME}/code.py")]


@pytest.mark.parametrize(
    "typed",
    ["games/cards/", "/games/cards", "games\\cards", "./GAMES//cards", ' "games/cards" ', "{}"],
)
def test_the_folder_may_be_typed_in_any_way(flash, drive, typed):
    flash(fill(drive, {"games": None}), "--into", typed.format(drive / HOME))
    assert installed(drive) == COMPILED
    assert sorted(os.listdir(drive)) == ["boot_out.txt", "games"]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("../cards", "outside the drive"),
        ("games/../../cards", "outside the drive"),
        ("..\\cards", "outside the drive"),
        ("{}/cards", "outside the drive"),
        ("{}/CIRCUITPY/../cards", "outside the drive"),
        ("Q:\\cards", "outside the drive"),
        (".", "names no folder"),
        ("main.py/cards", "not a folder"),
        ("what?", "not a name"),
        ("cards./x", "not a name"),
        (".cards", "hidden"),
        ("twotenjack-backup/cards", "a backup"),
        ("x" * 51, "over 50 bytes"),
    ],
)
def test_a_folder_that_will_not_do_is_refused(flash, drive, tmp_path, typed, cause):
    fill(drive, HARMLESS)
    before = tree(tmp_path)
    assert cause in flash(drive, "--into", typed.format(tmp_path), status=2)
    assert tree(tmp_path) == before


@pytest.mark.skipif(os.name == "nt", reason="links need an administrator")
def test_a_link_off_the_drive_is_not_followed(flash, drive, tmp_path):
    (drive / "games").symlink_to(fill(tmp_path / "outside", {}))
    assert "a link" in flash(drive, "--into", HOME, status=2)
    assert not tree(tmp_path / "outside")


@pytest.mark.parametrize("moved", [("manifest", "lib"), ("lib",), ()])
def test_a_game_that_was_moved_by_hand_is_found(flash, drive, moved):
    flash(drive)
    for name in ("code.py", "engine", "hw", *moved):
        shutil.move(
            manifest_on(drive) if name == "manifest" else drive / name, fill(drive / HOME, {})
        )
    flash(fill(drive, {"code.py": b"launcher"}))
    assert files(drive)["code.py"] == b"launcher" and installed(drive) == COMPILED


@pytest.mark.parametrize("place", [".Trashes/501", "$RECYCLE.BIN/x", "copy of the drive"])
def test_a_game_in_the_trash_or_in_a_copy_of_the_drive_is_not_found(flash, drive, place):
    flash(drive, "--into", HOME)
    shutil.move(drive / "games", fill(drive / place, {}))
    if "copy" in place:
        shutil.copy(drive / "boot_out.txt", drive / place)
    assert "not on this drive" in flash(drive, "--remove")


def test_a_program_that_has_copied_one_of_our_modules_is_not_the_game(flash, drive):
    theirs = {"bot/code.py": b"mine", "bot/engine/game.py": GAME["engine/game.py"]}
    flash(fill(drive, theirs))
    assert theirs.items() <= files(drive).items() and set(files(drive)) >= COMPILED


def test_of_two_games_the_one_that_starts_by_itself_is_meant_and_otherwise_it_asks(flash, drive):
    flash(drive)
    assert "also at the top of the drive" in flash(drive, "--into", HOME)
    assert "also in games/cards/" in flash(drive)
    assert installed(drive) == COMPILED
    before = tree(fill(drive, {"code.py": b"launcher"}))
    for flags in ((), ("--remove",)):
        assert "--into /\n  --into games/cards" in flash(drive, *flags, status=2)
    assert tree(drive) == before
    flash(drive, "--remove", "--into", "/")
    assert installed(drive) == COMPILED and not (drive / "engine").exists()


@pytest.mark.parametrize("flags", [("--into", HOME), ("--remove",)])
def test_a_stop_at_each_write(flash, pull, drive, tmp_path, flags):
    at_first = files(fill(drive, {"code.py": b"launcher"}))
    whole = shutil.copytree(drive, tmp_path / "whole")
    flash(whole, "--into", HOME)
    start, end = (whole, drive) if "--remove" in flags else (drive, whole)
    for steps in itertools.count():
        stopped = shutil.copytree(start, tmp_path / f"stopped-{steps}")
        if not pull(stopped, steps, *flags):
            break
        found = files(stopped)
        assert at_first.items() <= found.items()
        assert found.get(f"{HOME}/code.py") in (None, UPDATING) or installed(stopped) >= COMPILED
        flash(stopped, *flags)
        assert files(stopped).keys() == files(end).keys(), steps
    assert steps > 10

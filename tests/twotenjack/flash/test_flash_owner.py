"""The owner's files: set aside, kept and put back."""

import json
import os
import shutil

import pytest
from flash_bench import (
    COMPILED,
    GAME,
    HARMLESS,
    IN_THE_WAY,
    LIBRARY,
    OLDER_GAME,
    as_source,
    files,
    fill,
    installed,
    manifest_on,
    outside_backup,
    stamps,
    tree,
)
from hypothesis import given
from hypothesis import strategies as st

from twotenjack.flash import disk, manifest
from twotenjack.paths import data_folder

ORIGINAL = "twotenjack-backup/original"


def kept_twice(drive, data):
    return all(
        data in files(root).values() for root in (drive / "twotenjack-backup", data_folder())
    )


def test_what_is_in_the_way_is_kept_twice_and_named_and_the_rest_stays(flash, drive):
    before = tree(fill(drive, IN_THE_WAY | HARMLESS))
    untouched = {path: stamp for path, stamp in stamps(drive).items() if path in HARMLESS}
    said = flash(drive)
    (laptop,) = (data_folder() / "backups").iterdir()
    assert files(laptop) == files(drive / ORIGINAL) == IN_THE_WAY
    assert str(laptop) in said
    assert all(f"{path} -> {ORIGINAL}/{path}" in said for path in IN_THE_WAY)
    assert untouched.items() <= stamps(drive).items()
    assert not (drive / "adafruit_display_text").exists()
    assert "Put back your code.txt" in flash(drive, "--remove")
    assert tree(drive) == before


@pytest.mark.parametrize(
    "path",
    [
        "CODE.PY",
        "Code.TXT",
        "code.py/notes.txt",
        "lib",
        "Engine/Game.PY",
        "engine/game/__init__.py",
        "engine/art",
        "engine/art/CARDS.BIN",
        "Adafruit_Display_Text.mpy",
        "adafruit_display_text.py",
        "LIB/adafruit_display_text/label.py",
        "lib/binascii.mpy",
    ],
)
def test_each_kind_of_collision_is_set_aside_and_put_back(flash, drive, path):
    before = tree(fill(drive, {path: b"mine"}))
    flash(drive)
    assert files(drive / ORIGINAL) == {path: b"mine"}
    assert kept_twice(drive, b"mine")
    assert b"mine" not in outside_backup(drive).values()
    names = [name.lower() for name in tree(drive)]
    assert len(names) == len(set(names)), "FAT cannot hold two spellings of one name"
    assert "up to date" in flash(drive)
    flash(drive, "--remove")
    assert tree(drive) == before


def test_empty_folders_come_back_too(flash, drive):
    before = tree(fill(drive, {"adafruit_display_text/empty": None, "lib": None, "hw": None}))
    flash(drive)
    assert not (drive / "adafruit_display_text").exists()
    flash(drive, "--remove")
    assert tree(drive) == before


@pytest.mark.parametrize("lose_manifest", [False, True])
def test_an_owners_identical_library_outlives_the_game(flash, drive, stand_ins, lose_manifest):
    label = f"{LIBRARY}/label.mpy"
    before = tree(fill(drive, {label: stand_ins.build(stand_ins.game).compiled[label]}))
    stamp = stamps(drive)[label]
    flash(drive)
    assert stamps(drive)[label] == stamp
    if lose_manifest:
        manifest_on(drive).unlink()
        flash(drive)
    flash(drive, "--remove")
    assert tree(drive) == before


def test_a_library_that_the_owner_has_updated_is_not_taken_for_damage(flash, drive):
    flash(drive)
    newer = {f"{LIBRARY}/label.mpy": b"C\x06__version__\x0099.1.0\x00"}
    fill(drive, newer)
    flash(drive)
    flash(drive, "--remove")
    assert newer.items() <= files(drive).items()


@pytest.mark.parametrize("update", [False, True])
@pytest.mark.parametrize("name", ["label.mpy", "bitmap_label.mpy"])
def test_the_owners_module_outlives_the_game_with_its_package(flash, drive, name, update):
    flash(drive)
    ours = files(drive)
    theirs = {f"{LIBRARY}/{name}": ours[f"{LIBRARY}/label.mpy"].replace(b"label.py", b"mylab.py")}
    fill(drive, theirs)
    if update:
        flash(drive)
    assert f"Left {LIBRARY}/__init__.mpy" in flash(drive, "--remove")
    needed = ("boot_out.txt", f"{LIBRARY}/__init__.mpy")
    assert files(drive) == theirs | {path: ours[path] for path in needed}
    assert "not on this drive" in flash(drive, "--remove")


@pytest.mark.parametrize("flags", [(), ("--remove",)])
def test_a_library_file_that_cannot_run_is_still_copied_first(flash, drive, flags):
    flash(drive)
    flash(fill(drive, {f"{LIBRARY}/label.mpy": b"M\x06from the wrong compiler"}), *flags)
    assert list(files(data_folder()).values()) == [b"M\x06from the wrong compiler"]


@pytest.mark.parametrize("then", [(), ("--remove",)])
def test_an_edit_is_kept_and_the_drive_still_goes_back(flash, drive, then):
    before = tree(fill(drive, IN_THE_WAY))
    flash(drive)
    said = flash(fill(drive, {"code.py": b"# my edit"}), *then)
    assert "code.py -> twotenjack-backup/kept-1/code.py" in said
    flash(drive, "--remove")
    assert kept_twice(drive, b"# my edit")
    assert outside_backup(drive) == before


@pytest.mark.parametrize("then", [(), ("--remove",)])
def test_an_edit_to_a_source_install_is_kept_and_its_folder_goes(flash, drive, tmp_path, then):
    fresh = shutil.copytree(drive, tmp_path / "fresh")
    flash(fresh, *then)
    flash(fill(drive, as_source(OLDER_GAME) | {"engine/game/__init__.py": b"# my edit"}), *then)
    assert outside_backup(drive) == tree(fresh)
    assert kept_twice(drive, b"# my edit")


def test_backups_of_the_same_name_never_replace_each_other(flash, drive):
    versions = [f"version {number}".encode() for number in range(4)]
    for data in versions:
        fill(drive, {"code.py": data, "code.txt": data + b" as text"})
        flash(drive)
    assert all(kept_twice(drive, data) for data in versions)
    flash(drive, "--remove")
    assert files(drive)["code.py"] == b"version 0"
    on_drive = set(files(drive).values())
    assert all({data, data + b" as text"} <= on_drive for data in versions)


def test_a_file_added_to_the_games_folders_stays(flash, drive):
    flash(drive)
    added = {"engine/mine.py": b"1", "engine/art/mine.bin": b"2", "hw/mine.mpy": b"3"}
    fill(drive, added)
    for flags in ((), ("--remove",)):
        flash(drive, *flags)
        assert added.items() <= files(drive).items()
    assert set(files(drive)) == {*added, "boot_out.txt"}


@pytest.mark.parametrize("install_again", [False, True])
def test_a_program_written_after_deleting_the_game_by_hand_keeps_its_place(
    flash, drive, install_again
):
    flash(fill(drive, {"code.py": b"old"}))
    for path in COMPILED | {manifest_on(drive).name}:
        (drive / path).unlink()
    fill(drive, {"code.py": b"new"})
    if install_again:
        flash(drive)
    flash(drive, "--remove")
    assert files(drive)["code.py"] == b"new"
    assert kept_twice(drive, b"old")
    assert not (drive / "engine/game.mpy").exists()


@pytest.mark.parametrize("damage", [None, b"", b"\xff" * 700, b'{"files": {"co', b"[]"])
def test_without_a_manifest_nothing_is_removed_until_a_flash_has_mended_it(flash, drive, damage):
    before = tree(fill(drive, IN_THE_WAY | HARMLESS))
    flash(drive)
    path = manifest_on(drive)
    path.unlink() if damage is None else path.write_bytes(damage)
    unlisted = tree(drive)
    assert "flash it again" in flash(drive, "--remove")
    assert tree(drive) == unlisted
    flash(drive)
    flash(drive, "--remove")
    assert tree(drive) == before


def test_without_a_manifest_a_file_in_doubt_is_kept(flash, drive):
    flash(drive)
    manifest_on(drive).unlink()
    flash(fill(drive, {"engine/art/cards.bin": b"whose?"}))
    assert kept_twice(drive, b"whose?")


@pytest.mark.parametrize("install_first", [False, True])
def test_the_owners_copy_of_our_files_is_never_removed(flash, drive, install_first):
    copied = {path: data for path, data in GAME.items() if path.startswith(("engine", "hw"))}
    before = tree(fill(drive, copied | {"code.py": b"import engine.game"}))
    if install_first:
        flash(drive)
    flash(drive, "--remove")
    assert tree(drive) == before


@pytest.mark.parametrize("name", ["../outside.bin", "engine/../../outside.bin", "/", "mine.bin"])
@pytest.mark.parametrize("checksum_mended", [False, True])
@pytest.mark.parametrize("flags", [(), ("--remove",)])
def test_an_edited_manifest_reaches_no_other_file(
    flash, drive, tmp_path, name, checksum_mended, flags
):
    victims = [tmp_path / "outside.bin", drive / "mine.bin"]
    for victim in victims:
        victim.write_bytes(b"precious")
    flash(drive)
    whole = json.loads(manifest_on(drive).read_bytes())
    whole["files"][str(victims[0]) if name == "/" else name] = [manifest.digest(b"precious")]
    edited = manifest.Manifest(whole["files"], whole["folders"]).encode()
    manifest_on(drive).write_bytes(edited if checksum_mended else json.dumps(whole).encode())
    flash(drive, *flags)
    assert [victim.read_bytes() for victim in victims] == [b"precious"] * 2
    assert flags or installed(drive) == COMPILED | {"mine.bin"}


JSON = st.recursive(
    st.none() | st.integers() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=5), inner, max_size=2)
    ),
    max_leaves=5,
)


@given(st.binary() | st.fixed_dictionaries(dict.fromkeys(["files", "folders", "check"], JSON)))
def test_nothing_passes_for_a_manifest_or_crashes_its_decoder(value):
    assert (
        manifest.decode(value if isinstance(value, bytes) else json.dumps(value).encode()) is None
    )


@given(st.dictionaries(st.text().map("engine/{}".format), st.binary()))
def test_a_manifest_survives_a_round_trip_and_an_editors_line_ends(contents):
    listed = manifest.assumed(manifest.listing(contents))
    assert manifest.decode(b"\xef\xbb\xbf" + listed.encode().replace(b"\n", b"\r\n")) == listed


@pytest.mark.skipif(os.name == "nt", reason="links need an administrator")
@pytest.mark.parametrize("name", ["lib", "code.py", "twotenjack-backup", "twotenjack.json"])
def test_a_link_is_never_followed(flash, drive, tmp_path, name):
    outside = fill(tmp_path / "outside", {"file": b"precious"})
    (drive / name).symlink_to(outside / "file" if "." in name else outside)
    assert name in flash(drive, status=2)
    assert tree(outside) == {"file": b"precious"}
    assert sorted(os.listdir(drive)) == sorted(["boot_out.txt", name])


def test_nothing_is_written_if_the_laptop_cannot_take_the_copy(flash, drive):
    before = tree(fill(drive, IN_THE_WAY))
    fill(data_folder(), {"backups": b"a file"})
    assert "cannot copy your files" in flash(drive, status=2)
    assert tree(drive) == before


def test_remove_leaves_a_drive_without_the_game_alone(flash, drive):
    before = tree(fill(drive, IN_THE_WAY | HARMLESS | {"twotenjack.json": b"{}"}))
    assert "not on this drive" in flash(drive, "--remove")
    assert tree(drive) == before


@pytest.mark.parametrize("edit", [{}, {"code.py": b"# my edit"}])
def test_remove_needs_no_free_room(flash, drive, monkeypatch, edit):
    before = tree(fill(drive, IN_THE_WAY))
    flash(drive)
    fill(drive, edit)
    monkeypatch.setattr(disk, "space", lambda *_: (0, 1024))
    flash(drive, "--remove")
    assert outside_backup(drive) == before
    assert all(kept_twice(drive, data) for data in edit.values())


@pytest.mark.parametrize("then", [(), ("--remove",)])
@pytest.mark.parametrize("path", ["engine/art/cards.bin", "engine/game.mpy"])
def test_a_changed_file_is_replaced_but_the_laptop_keeps_it(flash, drive, then, path):
    flash(drive)
    fill(drive, {path: b"my work"})
    assert f"copy your {path}" in flash(drive, *then, "--dry-run")
    said = flash(drive, *then)
    [copy] = data_folder().glob(f"backups/*/{path}")
    assert copy.read_bytes() == b"my work" and str(copy) in said
    assert b"my work" not in files(drive).values()

"""The simulator's save file loses nothing: not to another program, simulator or failure."""

import os
import subprocess
import sys

import filelock
import pytest
from saves import sealed, section

from sim.chips.nvm import BLANK
from twotenjack.errors import UserError
from twotenjack.simulate import savefile
from twotenjack.simulate.savefile import SaveFile


def saved(writes):
    return sealed(section("W", writes.to_bytes(4, "little")))


@pytest.mark.parametrize(
    "data",
    [b"my essay", b"TTJ\0", b"x" * 8192, b"TTJ\0" + b"x" * 9000],
    ids=["text", "cut short", "the right size", "too long"],
)
def test_a_file_that_is_not_ours_is_copied_aside_once_it_is_replaced(run, tmp_path, data):
    (tmp_path / "s").write_bytes(data)
    (tmp_path / "s.bak").write_bytes(b"older")
    assert run("A", "--save", "s")[::2] == (0, "")
    assert (tmp_path / "s").read_bytes() == data
    status, _, err = run("START", "--save", "s")
    assert status == 0 and "s.bak1" in err
    assert [(tmp_path / n).read_bytes() for n in ("s.bak", "s.bak1")] == [b"older", data]


@pytest.mark.parametrize("data", [b"", BLANK, b"TTJ" + bytes(8189)], ids=["empty", "blank", "ours"])
def test_our_own_file_is_just_replaced(run, tmp_path, data):
    (tmp_path / "s").write_bytes(data)
    assert run("START", "--save", "s")[::2] == (0, "")
    assert os.listdir(tmp_path) == ["s"]


def test_a_write_that_fails_leaves_the_old_save_whole(run, tmp_path, monkeypatch):
    def full(_handle):
        raise OSError(28, "No space left on device")

    run("START", "--save", "s")
    before = (tmp_path / "s").read_bytes()
    monkeypatch.setattr(os, "fsync", full)
    status, _, err = run("START", "--save", "s")
    assert status == 2 and "No space left" in err
    assert (os.listdir(tmp_path), (tmp_path / "s").read_bytes()) == (["s"], before)


@pytest.mark.skipif(os.name == "nt", reason="making a link needs a privilege there")
def test_a_linked_save_stays_linked(run, tmp_path):
    (tmp_path / "link").symlink_to("real")
    run("START", "--save", "link")
    assert (tmp_path / "link").is_symlink() and (tmp_path / "real").read_bytes()[:3] == b"TTJ"


@pytest.mark.parametrize("place", [-1, -8, -14])
def test_a_good_save_is_copied_once_before_another_program_spoils_it(
    command, make_drive, tmp_path, place
):
    drive = make_drive(f"from microcontroller import nvm\nnvm[{place}] = (nvm[{place}] + 77) % 256")
    (tmp_path / "s").write_bytes(saved(5))
    said = [command("run", "-", "--drive", drive, "--save", "s")[2] for _ in range(3)]
    assert ["s.bak" in err for err in said] == [True, False, False]
    assert sorted(os.listdir(tmp_path)) == ["s", "s.bak"]
    assert (tmp_path / "s.bak").read_bytes() == saved(5)


def test_of_two_simulators_the_later_keeps_its_match_in_another_file(tmp_path):
    first, second = SaveFile(tmp_path / "s"), SaveFile(tmp_path / "s")
    first.write(saved(1))
    for writes in (2, 3):
        with pytest.raises(UserError, match=r"another simulator.*--save .*s\.other$"):
            second.write(saved(writes))
    first.write(saved(4))
    files = {file.name: file.read_bytes() for file in tmp_path.iterdir()}
    assert files == {"s": saved(4), "s.other": saved(3)}


def test_a_write_waits_for_no_lock_for_ever_and_the_next_one_works(tmp_path, monkeypatch):
    monkeypatch.setattr(savefile, "LOCK_SECONDS", 0)
    save = SaveFile(tmp_path / "s")
    with filelock.SoftFileLock(tmp_path / ".s.lock"), pytest.raises(UserError, match="holds it"):
        save.write(saved(1))
    save.write(saved(2))
    assert (tmp_path / "s").read_bytes() == saved(2)


def test_the_lock_of_a_simulator_that_was_killed_is_no_obstacle(tmp_path):
    die = (
        "import filelock, os; lock = filelock.SoftFileLock('.s.lock'); lock.acquire(); os._exit(0)"
    )
    subprocess.run([sys.executable, "-c", die], cwd=tmp_path, check=True)
    assert os.listdir(tmp_path) == [".s.lock"]
    SaveFile(tmp_path / "s").write(saved(1))
    assert os.listdir(tmp_path) == ["s"]


def test_the_program_learns_of_a_failed_write_and_can_try_again(run, tmp_path, monkeypatch):
    faults, fsync = [OSError(28, "No space left on device")], os.fsync

    def full_once(handle):
        if faults:
            raise faults.pop()
        fsync(handle)

    monkeypatch.setattr(os, "fsync", full_once)
    status, out, _ = run("START START", "--save", "s")
    assert status == 0 and out.endswith("key 2\nnot saved\nkey 2\n")
    assert (tmp_path / "s").read_bytes()[:4] == b"TTJ\1"

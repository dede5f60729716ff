"""`twotenjack compile`, on a maker's own program."""

import os
from pathlib import Path

import pytest
from flash_bench import files, fill, tree

from twotenjack import cli
from twotenjack.simulate.badges import switch_on

FIRMWARE = os.environ.get("TWOTENJACK_FIRMWARE")
PROGRAM = {
    "code.py": b"\xef\xbb\xbfimport shop\nprint(shop.total(), shop.__file__)\n",
    "shop.py": b"from parts import prices\ndef total(): return sum(prices.ALL)\n",
    "parts/prices.py": b"\xef\xbb\xbfALL = 3, 4\r\n",
    "waiting.py": b"async def wait(): pass\n",
    "logo.bmp": b"BM",
    ".git/config": b"",
}
COPY = {"code.py", "shop.mpy", "parts/prices.mpy", "waiting.py", "logo.bmp"}


@pytest.fixture
def folder(tmp_path):
    return fill(tmp_path / "program", PROGRAM)


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def run(folder, out, capsys):
    def run(status=0, to=out):
        before = tree(folder)
        assert cli.main(["compile", str(folder), str(to)]) == status
        assert tree(folder) == before
        return "".join(capsys.readouterr())

    return run


def copied(out):
    return set(files(out)) - {"twotenjack-compiled.json"}


def test_modules_are_compiled_and_the_rest_is_copied(run, out):
    assert "waiting.py stays as source" in run()
    assert copied(out) == COPY


@pytest.mark.skipif(not FIRMWARE, reason="TWOTENJACK_FIRMWARE names no file")
def test_the_firmware_runs_the_copy(run, out):
    run()
    with switch_on(out, firmware=Path(FIRMWARE)) as badge:
        badge.wait(1000)
        assert "7 shop.mpy" in badge.console


def test_a_second_run_follows_the_source_and_leaves_other_files(run, folder, out):
    run()
    (folder / "shop.py").rename(folder / "store.py")
    fill(folder, {"code.py": b"import store"})
    fill(out, {"scores.txt": b"12"})
    run()
    assert copied(out) == COPY - {"shop.mpy"} | {"store.mpy", "scores.txt"}
    assert files(out)["code.py"] == b"import store"


def test_a_copy_of_the_source_that_would_outrank_its_mpy_goes(run, out):
    fill(out, {"shop.py": PROGRAM["shop.py"], "boot_out.txt": b"a board"})
    run()
    assert copied(out) == COPY | {"boot_out.txt"}


@pytest.mark.parametrize("path", ["code.py", "shop.py", "Shop.py", "shop.mpy", "logo.bmp"])
def test_work_that_is_only_in_the_copy_is_never_lost(run, out, path):
    run()
    before = tree(fill(out, {path: b"# my edit"}))
    assert f"{path} is in the way" in run(status=2)
    assert tree(out) == before


@pytest.mark.parametrize("place", [".", "build", ".."])
def test_the_copy_never_overlaps_the_source(run, folder, place):
    assert "overlaps" in run(status=2, to=folder / place)


@pytest.mark.skipif(os.name == "nt", reason="links need an administrator")
def test_source_that_is_linked_from_the_copy_stays(run, folder, out):
    (folder / "shared").symlink_to(fill(out / "shared", {"only.py": b"x = 1"}))
    assert "overlaps" in run(status=2)
    assert files(out) == {"shared/only.py": b"x = 1"}


def test_a_module_that_does_not_compile_is_named_and_nothing_is_written(run, folder, out):
    fill(folder, {"shop.py": b"x = 1\nasync def (:\n"})
    assert '"shop.py", line 2' in run(status=2)
    assert not out.exists()

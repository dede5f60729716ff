"""`dev.py board` itself: what it prints and how it exits, on a toy game."""

import shutil

import pytest

from tools.board import __main__ as command
from tools.board import debian, wasm
from tools.board.results import CannotRunError
from twotenjack.paths import game_folder


@pytest.fixture
def game(tmp_path, monkeypatch):
    shutil.copytree(game_folder() / "lib", tmp_path / "lib")
    (tmp_path / "engine").mkdir()
    (tmp_path / "engine/toy.py").write_text("import displayio\n")
    (tmp_path / "code.py").write_text("import board\n")
    monkeypatch.setattr(command, "game_folder", lambda: tmp_path)
    return tmp_path


def test_a_game_with_no_fault_passes(game, capsys):
    assert command.main(["Imports", "--strict"]) == 0
    printed = capsys.readouterr().out
    assert printed.endswith("passed: imports\n")


@pytest.mark.parametrize(
    ("path", "text", "said"),
    [
        ("engine/toy.py", "match 1:\n    case 1:\n        pass", "engine/toy.py does not compile"),
        ("code.py", "x = [*range(3)]", "code.py does not compile"),
        ("engine/toy.py", "import enum", "engine/toy.py:1: the board has no module enum"),
    ],
    ids=["module", "code.py", "import"],
)
def test_a_fault_in_a_file_fails(game, capsys, path, text, said):
    (game / path).write_text(text)
    assert command.main(["imports"]) == 1
    assert said in capsys.readouterr().out


@pytest.mark.parametrize(("flags", "status"), [([], 0), (["--strict"], 1)])
def test_a_check_that_cannot_run_is_named_with_the_reason(game, capsys, monkeypatch, flags, status):
    monkeypatch.setattr(debian, "CACHE", game / "cache")
    monkeypatch.setenv("PATH", str(game))
    monkeypatch.setattr(wasm, "UNAVAILABLE", "wasmtime does not load here")
    assert command.main(["play", "heap", "work", "imports", *flags]) == status
    printed = capsys.readouterr().out
    assert (
        "heap\n  SKIPPED 32-bit MicroPython comes from Debian, and there is no apt-get" in printed
    )
    assert "work\n  SKIPPED wasmtime does not load here" in printed
    assert printed.endswith("passed: imports\nskipped: play, heap, work\n")


def test_an_unknown_check_is_refused(capsys):
    with pytest.raises(SystemExit) as stop:
        command.main(["sizes"])
    assert stop.value.code == 2
    assert "there is no check 'sizes'" in capsys.readouterr().err


def test_the_mirror_is_the_machines_own_debian_source(monkeypatch):
    listing = (
        "http://vendor.test/debian/ bookworm main\n"
        "http://mirror.test/security/ bookworm-security main\n"
        "http://mirror.test/apt/ bookworm main\n"
        "http://mirror.test/apt/ bookworm-updates main\n"
        "file:/flat/ ./ $(COMPONENT)"
    )
    monkeypatch.setattr(debian, "_output", lambda *_: listing)
    assert debian.find_mirror() == "http://mirror.test/apt/"
    listing = "http://mirror.test/ubuntu/ noble main\nhttp://vendor.test/deb/ stable main"
    with pytest.raises(CannotRunError, match="no Debian source"):
        debian.find_mirror()

"""The files themselves: the real circup, the real compiler and the real game."""

import pytest
from flash_bench import GAME, LIBRARY, files, fill

from twotenjack.build import compiler, libraries
from twotenjack.build.compiler import compile_mpy
from twotenjack.build.drive import build
from twotenjack.build.libraries import imported_modules, library_files
from twotenjack.build.sources import board_files
from twotenjack.errors import UserError
from twotenjack.flash import command
from twotenjack.paths import game_folder


def test_only_modules_and_data_go_to_the_board(tmp_path):
    junk = ["engine/ports.pyi", "engine/__pycache__/x.py", "hw/.#x.py", "hw/a.png", "sim/x.py"]
    fill(tmp_path, GAME | dict.fromkeys(junk, b"") | {"engine/en.txt": b"Play"})
    assert set(board_files(tmp_path)) == {*GAME, "engine/en.txt"} - {"lib/requirements.txt"}


def test_compiled_bytes_hold_the_name_and_the_lines_and_nothing_of_the_laptop():
    assert compile_mpy(b"x=1\n", "a.py").hex() == (
        "4306001f030008612e7079000f027800400002018116025163"
    )
    assert compile_mpy(b"x=1\r\n", "a.py") == compile_mpy(b"x=1\n", "a.py")
    assert compile_mpy(b"\n\nx=1\n", "a.py") != compile_mpy(b"x=1\n", "a.py")


def test_code_that_the_board_cannot_compile_is_named_with_its_line():
    with pytest.raises(UserError, match=r'"engine/x.py", line 2.*SyntaxError'):
        compile_mpy(b"a = []\nb = [*a]\n", "engine/x.py")


def test_with_no_compiler_the_zip_is_the_way_and_a_removal_works(
    flash, drive, monkeypatch, tmp_path
):
    flash(drive)
    monkeypatch.setattr(command, "build", build)
    monkeypatch.setattr(compiler, "_compiler", lambda: str(tmp_path / "missing"))
    assert "drag its zip" in flash(drive, status=2)
    flash(drive, "--remove")
    assert set(files(drive)) == {"boot_out.txt"}


def test_imports_are_followed_into_functions_but_not_into_type_checks():
    source = b"if TYPE_CHECKING:\n import a\ndef f():\n import b.c\nfrom . import d\n"
    assert imported_modules({"lib/p/m.py": source}) == {"b", "b.c", "p", "p.d"}


def test_the_list_may_come_from_notepad_and_circup_leaves_no_trace(tmp_path, monkeypatch):
    listed = b"\xef\xbb\xbf# libraries\r\n\r\n Adafruit_Display_Text==5.0.6  # text\r\n"
    home = fill(tmp_path / "home", {})
    for name in ("HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(home))
    game = fill(tmp_path / "game", {"lib/requirements.txt": listed})
    staged = library_files(game, {"code.py": b"import adafruit_display_text"})
    assert list(staged) == [f"{LIBRARY}/__init__.py"]
    assert not files(home)


@pytest.mark.parametrize("listed", [b"adafruit_no_such_thing\n", b"# nothing\n"])
def test_the_command_fails_if_circup_installs_nothing(flash, drive, tmp_path, listed):
    game = fill(tmp_path / "game", GAME | {"lib/requirements.txt": listed})
    assert "circup" in flash(drive, game=game, status=2)
    assert set(files(drive)) == {"boot_out.txt"}


def test_circup_needs_no_network(stand_ins, monkeypatch):
    offline = (
        "import os, sys\n"
        "sys.addaudithook(lambda event, _: event in ('socket.connect', 'socket.getaddrinfo') "
        "and os._exit(9))\n"
    )
    monkeypatch.setattr(libraries, "RUN_CIRCUP", offline + libraries.RUN_CIRCUP)
    assert f"{LIBRARY}/label.py" in library_files(stand_ins.game, GAME)


def test_the_real_game_compiles_onto_a_drive(flash, drive):
    flash(drive, game=game_folder())
    found = files(drive)
    assert [path for path in found if path.endswith(".py")] == ["code.py"]
    assert b"IllegalMoveError\0" in found["engine/resident.mpy"]
    assert [path for path in found if path.startswith("lib/")] == [f"{LIBRARY}/__init__.mpy"]

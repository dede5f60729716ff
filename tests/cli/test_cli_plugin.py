"""The `badge` fixture, in projects that are not this one."""

import os
import re
import shutil
import subprocess
import sys
from importlib.util import find_spec
from textwrap import dedent

import pytest

from twotenjack.paths import game_folder


@pytest.fixture
def project(tmp_path):
    """project(files, *options) runs pytest there, and gives what it printed."""

    def run(files, *options):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(dedent(text))
        alone = {"PYTHONPATH": str(game_folder()), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
        command = [sys.executable, "-m", "pytest", "-p", "pytest_twotenjack", "--strict-markers"]
        return subprocess.run(
            [*command, *options],
            cwd=tmp_path,
            env=os.environ | alone,
            capture_output=True,
            text=True,
        ).stdout

    return run


def test_a_project_that_does_not_use_it_pays_nothing_and_keeps_its_own_names(project):
    test = """
    import sys, pytest
    @pytest.fixture
    def badge(): return "mine"
    def test_it(badge):
        assert badge == "mine"
        assert not {"twotenjack", "sim", "engine", "numpy", "PIL", "displayio"} & set(sys.modules)
    """
    assert "1 passed" in project({"test_it.py": test})


def test_a_marker_outranks_an_option_and_that_the_configuration(project):
    test = """
    import pytest
    pytestmark = pytest.mark.badge(nvm=b"7")
    def test_option(badge): assert badge.console == "typed pygamer\\n" and badge.nvm[:1] == b"7"
    @pytest.mark.badge(drive="near", board="PyBadge LC")
    def test_marker(badge): assert badge.console == "near\\n" and len(badge.lights) == 1
    """
    files = {
        "pytest.ini": "[pytest]\nbadge_drive = missing\nbadge_board = pygamer",
        "typed/code.py": "import board\nprint('typed', board.board_id)",
        "tests/near/code.py": "print('near')",
        "tests/test_it.py": test,
    }
    assert "2 passed" in project(files, "--badge-drive=typed")


def test_it_boots_the_game_and_names_a_mistake_without_a_traceback(project):
    test = """
    import pytest
    def test_game(badge):
        badge.run("A")
        assert len(badge.screenshot().getcolors()) > 2 and not badge.failed
    @pytest.mark.badge(drive="nowhere")
    def test_drive(badge): pass
    @pytest.mark.badge("nowhere")
    def test_marker(badge): pass
    @pytest.mark.badge(firmware="test_it.py")
    def test_firmware(badge): pass
    """
    said = project({"test_it.py": test})
    assert "1 passed, 3 errors" in said and "pytest_twotenjack.py" not in said
    assert all(cause in said for cause in ("nowhere is not a folder", "only drive=", "UF2"))


@pytest.mark.parametrize("on_firmware", [False, True])
def test_the_makers_page_works_as_written(project, tmp_path, on_firmware):
    options = []
    if on_firmware:
        if not os.environ.get("TWOTENJACK_FIRMWARE"):
            pytest.skip("TWOTENJACK_FIRMWARE names no firmware")
        options = [f"--badge-firmware={os.path.abspath(os.environ['TWOTENJACK_FIRMWARE'])}"]
        library = find_spec("adafruit_display_text").submodule_search_locations[0]
        shutil.copytree(library, tmp_path / "drive/lib/adafruit_display_text")
    page = (game_folder() / "docs/makers.md").read_text(encoding="utf-8")
    program, test = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    assert "1 passed" in project({"drive/code.py": program, "test_presses.py": test}, *options)

"""The `badge` fixture, in projects that are not this one."""

import os
import re
import runpy
import subprocess
import sys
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
    assert "no drive was named" in said
    assert all(cause in said for cause in ("nowhere is not a folder", "only drive=", "UF2"))


def test_a_crash_fails_a_test_unless_that_has_seen_it(project):
    test = """
    import pytest
    pytestmark = pytest.mark.badge(drive="drive")
    def test_forgets(badge): badge.run("wait:2000 power:off power:on")
    def test_looks_too_soon(badge):
        assert not badge.failed
        badge.wait(2000)
    def test_expects(badge):
        badge.wait(2000)
        assert badge.failed
    def test_ends_first(badge): pass
    """
    code = "import time\ntime.sleep(11)\nimport adafruit_nothing"
    said = project({"drive/code.py": code, "test_it.py": test}, "--show-capture=no", "-rN")
    assert "2 failed, 2 passed" in said and said.count('File "code.py", line 3') == 2
    assert said.count("pip install adafruit-circuitpython-nothing") == 2


def test_it_loads_in_a_pytest_that_lacks_the_newer_names(monkeypatch):
    for name in ("Parser", "Config", "FixtureRequest"):  # as pytest 6 does
        monkeypatch.delattr(pytest, name)
    assert "badge" in runpy.run_path(str(game_folder() / "pytest_twotenjack.py"))


@pytest.mark.parametrize("on_firmware", [False, True])
def test_the_makers_page_works_as_written(project, on_firmware):
    options = []
    if on_firmware:
        if not os.environ.get("TWOTENJACK_FIRMWARE"):
            pytest.skip("TWOTENJACK_FIRMWARE names no firmware")
        options = [f"--badge-firmware={os.path.abspath(os.environ['TWOTENJACK_FIRMWARE'])}"]
    page = (game_folder() / "docs/makers.md").read_text(encoding="utf-8")
    program, test = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    assert "1 passed" in project({"drive/code.py": program, "test_presses.py": test}, *options)

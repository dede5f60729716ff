"""The wheel, and dev.py. None of these tests needs a network."""

import os
import subprocess
import sys
import sysconfig
import venv
import zipfile
from importlib.util import find_spec
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

import dev
from engine import VERSION

ROOT = Path(dev.__file__).parent
KINDS = (".py", ".bin", ".txt", ".ll")


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = str(tmp_path_factory.mktemp("dist"))
    return next(WheelBuilder(str(ROOT)).build(directory=folder, versions=["standard"]))


def test_the_wheel_is_one_package_with_the_whole_game_and_a_plugin(wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert {name.split("/")[0] for name in names} == {"twotenjack", "pytest_twotenjack.py"}
    folders = ("engine", "extras", "hw", "lib", "sim")
    game = [file for folder in folders for file in ROOT.glob(f"{folder}/**/*")]
    wanted = [file for file in (ROOT / "code.py", *game) if file.suffix in KINDS]
    assert {f"twotenjack/game/{file.relative_to(ROOT).as_posix()}" for file in wanted} <= names


@pytest.mark.skipif(not find_spec("pip"), reason="this Python made .venv without pip")
def test_installed_from_the_wheel_it_runs_from_any_folder(wheel, tmp_path):
    home = tmp_path / "venv"
    venv.create(home, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("nt" if os.name == "nt" else "posix_prefix", {"base": home})
    python = Path(paths["scripts"], "python.exe" if os.name == "nt" else "python")
    pip = [sys.executable, "-m", "pip", "--python", python, "install", "--no-index", "--no-deps"]
    subprocess.run([*pip, "--no-compile", wheel], check=True, capture_output=True)
    # It borrows the dependencies. A folder named so brings no .pth file, and so not the clone.
    Path(paths["purelib"], "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    for name in ("code.py", "engine.py", "displayio.py"):
        (tmp_path / name).write_text(f"raise SystemExit('the wrong {name}')")

    def twotenjack(*words, script=""):
        program = [Path(paths["scripts"], "twotenjack"), *words]
        return subprocess.run(program, input=script, cwd=tmp_path, capture_output=True, text=True)

    assert twotenjack("--version").stdout == f"twotenjack {VERSION}\n"
    played = twotenjack("run", "-", script="A " * 400 + "shot:a.png")
    assert (played.returncode, played.stderr) == (0, "")
    assert "deal 1 " in played.stdout and (tmp_path / "a.png").exists()
    as_module = [python, "-m", "twotenjack", "run", "-"]
    assert subprocess.run(as_module, input=b"A", cwd=tmp_path).returncode == 0

    project = tmp_path / "project"
    project.mkdir()
    (project / "test_it.py").write_text("def test_it(badge): assert badge.running")
    for words in (["-c", "from twotenjack.bot import serve"], ["-m", "pytest"]):
        done = subprocess.run([python, *words], cwd=project, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr


def test_dev_names_a_wrong_command_before_it_installs_anything(capsys, monkeypatch):
    monkeypatch.delattr(dev, "make_venv")
    assert dev.main(["dance"]) == 2
    assert "no command 'dance'" in capsys.readouterr().err

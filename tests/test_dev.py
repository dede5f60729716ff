"""dev.py's choice of packages, and its care of .venv."""

import re
import subprocess
import venv

import pytest
from packaging.requirements import Requirement

import dev


@pytest.mark.parametrize(
    ("words", "extras"),
    [
        ("run - --firmware a.uf2", ("firmware",)),
        ("play --firmware=a.uf2", ("firmware",)),
        ("play --seed 1", ()),
        ("flash --firmware a.uf2", ()),
        ("test", ("dev", "train", "firmware")),
        ("test tests/web --chromium", ("dev", "train", "firmware", "browser")),
    ],
)
def test_an_extra_is_installed_only_when_it_will_be_used(monkeypatch, words, extras):
    installed = []
    monkeypatch.setattr(dev, "make_venv", lambda: None)
    monkeypatch.setattr(dev, "install", installed.append)
    monkeypatch.setattr(dev, "run_module", lambda *_, **__: 0)
    assert dev.main(words.split()) == 0
    assert installed == [extras]


def test_a_venv_is_made_again_only_when_its_python_has_changed(tmp_path, monkeypatch):
    home, run = tmp_path / ".venv", subprocess.run
    monkeypatch.setattr(dev, "PYTHON", dev.PYTHON.replace(str(dev.VENV), str(home)))
    monkeypatch.setattr(dev, "VENV", home)
    # Putting pip in takes seconds.
    monkeypatch.setattr(
        subprocess,
        "run",
        lambda words, **how: run([*words, *["--without-pip"] * ("venv" in words)], **how),
    )
    venv.create(home)
    version, settings, stamp = dev.made_for(), home / "pyvenv.cfg", home / "installed.txt"
    stamp.touch()
    dev.make_venv()
    assert stamp.exists()
    settings.write_text(settings.read_text().replace(f"version = {version}", "version = 3.9"))
    dev.make_venv()
    assert not stamp.exists() and dev.made_for() == version


NO_WHEEL = "ERROR: No matching distribution found for {}==2.1.4"
OFFLINE = "WARNING: Retrying (Retry(total=0)) after connection broken by 'NewConnectionError'\n"


@pytest.fixture
def pip(tmp_path, monkeypatch):
    """pip(refusals) makes pip fail with these words for these extras, and gives its commands."""
    monkeypatch.setattr(dev, "VENV", tmp_path)
    monkeypatch.setattr(dev, "find_pip", lambda: ["pip"])

    def stand_in(refusals):
        def run(words, **_):
            commands.append(words)
            said = next((said for extra, said in refusals.items() if extra in words[-1]), "")
            return subprocess.CompletedProcess(words, bool(said), "", said)

        commands = []
        monkeypatch.setattr(subprocess, "run", run)
        return commands

    return stand_in


def test_each_set_of_extras_is_installed_once(pip):
    commands = pip({})
    for extras in ((), (), ("dev", "train"), ("dev",), ()):
        dev.install(extras)
    assert [words[-1] for words in commands] == [".", ".[dev,train]"]


def test_the_tests_go_on_without_what_has_no_wheel_and_say_why_each_time(pip, capsys):
    commands = pip({"firmware": NO_WHEEL.format("unicorn"), "train": NO_WHEEL.format("numba")})
    for _ in range(2):
        dev.install(dev.EXTRAS["test"])
        said = capsys.readouterr().err
        assert "[firmware]: unicorn has no wheel" in said and "[train]: numba has no wheel" in said
    assert [words[-1] for words in commands] == [".[dev,train,firmware]", ".[dev,train]", ".[dev]"]
    assert {"--prefer-binary", "--only-binary"} <= set(commands[0])


@pytest.mark.parametrize(
    ("command", "said", "cause"),
    [
        ("figures", NO_WHEEL.format("unicorn"), "unicorn has no wheel"),
        ("test", NO_WHEEL.format("numpy"), "numpy has no wheel"),
        ("test", OFFLINE + NO_WHEEL.format("unicorn"), "Check the network"),
        ("test", "ERROR: [Errno 28] No space left on device", "No space left"),
    ],
)
def test_a_failed_install_names_its_real_cause_and_is_tried_again(pip, command, said, cause):
    commands = pip({"firmware": said})
    for _ in range(2):
        with pytest.raises(SystemExit, match=cause) as stop:
            dev.install(dev.EXTRAS[command])
    assert ("network" in str(stop.value)) == said.startswith(OFFLINE)
    assert len(commands) == 2


def test_an_intel_mac_gets_the_last_releases_that_have_wheels_there():
    mac = {"sys_platform": "darwin", "platform_machine": "x86_64"}
    lines = re.findall(r'"((?:llvmlite|numba)\b.*)"', (dev.ROOT / "pyproject.toml").read_text())
    allowed = {
        need.name: need.specifier for need in map(Requirement, lines) if need.marker.evaluate(mac)
    }
    assert [*allowed["llvmlite"].filter(["0.45.1", "0.46.0b1", "0.46.0"], True)] == ["0.45.1"]
    assert [*allowed["numba"].filter(["0.62.1", "0.63.0b1", "0.63.0"], True)] == ["0.62.1"]

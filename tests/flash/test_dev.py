"""dev.py's choice of packages, and its care of .venv."""

import subprocess
import venv

import pytest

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

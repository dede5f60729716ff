"""The libraries that lib/requirements.txt lists, installed by circup with no network.

circup is never aimed at a real drive: on a full one it deletes the old library, installs nothing
and reports success.
"""

import ast
import importlib.util
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from twotenjack.build.sources import files_under, write_files
from twotenjack.build.squeeze.modules import Import, imported, read_module
from twotenjack.errors import UserError
from twotenjack.text import decode

# circup has no `python -m`. Its own settings and bundles are swapped for a folder that has none.
RUN_CIRCUP = """
import os, appdirs
appdirs.user_data_dir = appdirs.user_log_dir = lambda *_, **__: os.path.abspath("settings")
import circup
circup.main()
"""
STAGED_BOOT_OUT = "Adafruit CircuitPython 10.0.0 on 2025-10-01; Staging\nBoard ID:pybadge\n"


def library_files(game: Path, game_files: dict[str, bytes]) -> dict[str, bytes]:
    """The library modules that the game's files import, directly or not, by path on the drive."""
    staged = _stage(listed_libraries(game))
    needed: dict[str, bytes] = {}
    waiting = imported_modules(game_files)
    while waiting:
        stem = "lib/" + waiting.pop().replace(".", "/")
        for path in (f"{stem}.py", f"{stem}/__init__.py"):
            if path in staged and path not in needed:
                needed[path] = staged[path]
                waiting |= imported_modules({path: staged[path]})
    return dict(sorted(needed.items()))


def listed_libraries(game: Path) -> list[str]:
    lines = decode((game / "lib" / "requirements.txt").read_bytes()).lower().splitlines()
    # Versions are pinned in pyproject.toml, as circup ignores them.
    return [found[1] for line in lines if (found := re.match(r"\s*(\w[\w-]*)", line))]


def imported_modules(files: dict[str, bytes]) -> set[str]:
    """Every dotted name that these files may import when they run, with its parents."""
    trees = (read_module(path, data).tree for path, data in files.items() if path.endswith(".py"))
    statements = (node for tree in trees for node in ast.walk(tree) if isinstance(node, Import))
    return {name for statement in statements for name in imported(statement)}


def _stage(names: list[str]) -> dict[str, bytes]:
    """Have circup fill an empty stand-in for a drive, and return what it put there."""
    if not names:
        raise UserError("lib/requirements.txt lists no library, so circup installed nothing.")
    with tempfile.TemporaryDirectory() as scratch:
        stage = Path(scratch)
        for folder in ("drive", "settings"):
            (stage / folder).mkdir()
        (stage / "drive" / "boot_out.txt").write_text(STAGED_BOOT_OUT)
        (stage / "settings" / "bundle_config.json").write_text("{}")
        # Without this, circup reads the pyproject.toml of a parent folder, and can crash on it.
        (stage / "pyproject.toml").write_text("")
        offered = [_offer(name, stage) for name in names]
        arguments = ["--offline", "--path", "drive", "install", *offered]
        done = subprocess.run(
            [sys.executable, "-B", "-c", RUN_CIRCUP, *arguments],
            cwd=stage,
            stdin=subprocess.DEVNULL,
            capture_output=True,
        )
        staged = files_under(stage / "drive", "lib")
    for name in names:
        # Its exit code proves nothing: it is 0 for a name that it has never heard of.
        if done.returncode or not {f"lib/{name}.py", f"lib/{name}/__init__.py"} & set(staged):
            said = (done.stdout + done.stderr).decode(errors="replace").strip().splitlines()
            raise UserError(
                f"circup did not install {name}. Check its name in lib/requirements.txt, or "
                f"install twotenjack again.\ncircup said: {said[-1] if said else 'nothing'}"
            )
    return staged


def _offer(name: str, stage: Path) -> str:
    """Put pip's copy of a library where circup looks, and return the name to ask it for."""
    spec = importlib.util.find_spec(name)
    if spec is None or spec.origin is None:
        return name
    origin = Path(spec.origin)
    if origin.name != "__init__.py":
        return Path(shutil.copyfile(origin, stage / origin.name)).name
    write_files(files_under(origin.parent.parent, name), stage)
    return name

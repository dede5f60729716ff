#!/usr/bin/env python3
"""Play, test or flash from a clone. It makes .venv by itself, and needs only Python 3.10+.

usage: python3 dev.py COMMAND [ARGUMENTS]     (on Windows: py -3 dev.py ...)

  play      play in a window, on a simulated PyBadge
  flash     put the game on a plugged-in board
  run       press the simulator's buttons from a script
  compile   copy your own program, with its modules compiled
  bot       be an opponent on standard input and output
  replay    print the tricks of a match from its record
  review    print the coach's review of a match from its record
  save      show a save, or copy it from or to a board
  trace     find the files and lines of a traceback from the board
  web       build the browser page, and open it

  test      run the tests; arguments go to pytest
            `test tests/web --chromium` drives the page in a browser
  lint      run ruff and mypy
  board     check that the game fits the board
  figures   measure speed and memory on the real firmware
  puzzles   mine the puzzles
  coach     measure the coach
  train     train the opponent's network
  arena     measure opponents against each other
  art       build the art from its sources
  pictures  remake the pictures in the docs
  monkey    press buttons at random, and watch for faults
"""

# An old Python must get as far as the message that says it is too old.
from __future__ import annotations

import hashlib
import os
import platform
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
OLDEST_PYTHON = (3, 10)
LAPTOPS = "docs/flashing.md#which-laptops-work"

PLAYER_COMMANDS = ("play", "flash", "run", "compile", "bot", "replay", "review", "save", "trace")
# The extras of pyproject.toml that each of the other commands needs.
EXTRAS = {
    "test": ("dev", "train", "firmware"),
    "lint": ("dev", "train", "firmware", "browser"),
    "figures": ("firmware",),
    "puzzles": (),
    "coach": ("train",),
    "web": (),
    "board": ("dev",),
    "train": ("train",),
    "arena": ("train",),
    "art": (),
    "pictures": (),
    "monkey": (),
}
# Building one of these from source takes a toolchain that few laptops have, so pip must not try.
WHEELS_ONLY = "llvmlite,numba,numpy,pillow,pygame-ce,unicorn"
# `test` and `lint` go on without these extras. Each is listed by a package that may have no wheel.
DISPENSABLE = {"llvmlite": "firmware", "unicorn": "firmware", "numba": "train"}


def succeeds(*command: str) -> bool:
    try:
        return subprocess.run(command, capture_output=True).returncode == 0
    except OSError:
        return False


def made_for() -> str:
    """The version of Python that .venv was made for, such as 3.11."""
    try:
        settings = (VENV / "pyvenv.cfg").read_text(errors="replace")
    except OSError:
        return ""
    found = re.search(r"^version\w* *= *(\d+\.\d+)", settings, re.MULTILINE)
    return found[1] if found else ""


def make_venv() -> None:
    """Make .venv, unless its Python still starts and is the one that its packages are for."""
    same = "import sys; sys.exit('%d.%d' % sys.version_info[:2] != sys.argv[1])"
    if succeeds(PYTHON, "-I", "-S", "-c", same, made_for()):
        return
    # This may be .venv's own Python, which is a link that is about to go.
    venv = (os.path.realpath(sys.executable), "-I", "-m", "venv", str(VENV))
    if VENV.exists():
        print("The Python under .venv has changed, so .venv is made again.", file=sys.stderr)
    shutil.rmtree(VENV, ignore_errors=True)
    # Debian and Ubuntu ship Python without the part that puts pip in a venv.
    if not succeeds(*venv) and not succeeds(*venv, "--without-pip"):
        sys.exit(f"dev.py: cannot make {VENV}. Is the folder writable?")


def find_pip() -> list[str]:
    if succeeds(PYTHON, "-I", "-m", "pip", "--version"):
        return [PYTHON, "-I", "-m", "pip"]
    outer = [sys.executable, "-m", "pip", "--python", PYTHON]
    if succeeds(*outer, "--version"):
        return outer
    shutil.rmtree(VENV, ignore_errors=True)
    sys.exit("dev.py: this Python has no pip. On Debian or Ubuntu: sudo apt install python3-venv")


def no_wheel(package: str) -> str:
    laptop = f"{platform.system()} on {platform.machine()}"
    return f"{package} has no wheel for Python {made_for()} and {laptop}"


def pip_install(extras: list[str]) -> str:
    """Return the package that has no wheel for this laptop, or "" if all went in."""
    target = f".[{','.join(extras)}]" if extras else "."
    wheels = ("--prefer-binary", "--only-binary", WHEELS_ONLY)
    pip = [*find_pip(), "install", "--quiet", "--disable-pip-version-check", *wheels, "-e", target]
    # Standard input and output belong to the command: they may carry a script or a bot's lines.
    done = subprocess.run(
        pip, cwd=ROOT, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace"
    )
    if not done.returncode:
        return ""
    said = (done.stdout + done.stderr).strip()
    # pip finds "no matching distribution" with no network too, but warns of that first.
    if re.search("connection broken|ConnectionError|Could not fetch|ReadTimeout", said):
        sys.exit(
            f"{said}\ndev.py: pip could not reach its index. Check the network, and try again."
        )
    missing = re.search(r"No matching distribution found for ([\w-]+)", said)
    if missing and missing[1] in WHEELS_ONLY.split(","):
        return missing[1]
    sys.exit(f"{said}\ndev.py: pip could not install the packages, for the reason above.")


def install(extras: tuple[str, ...]) -> None:
    """Install the project, unless that was done for this pyproject.toml, folder and Python."""
    inputs = (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT) + made_for().encode()
    digest = hashlib.sha256(inputs).hexdigest()
    stamp = VENV / "installed.txt"
    # The digest, the extras that went in, and the packages that were found to have no wheel.
    known = set(stamp.read_text().split()) if stamp.exists() else set()
    if digest not in known:
        known = set()
    dispensable = DISPENSABLE if "dev" in extras else {}
    while True:
        skipped = {extra: package for package, extra in dispensable.items() if package in known}
        wanted = [extra for extra in extras if extra not in skipped]
        if {digest, *wanted} <= known:
            break
        print("Installing packages into .venv. This happens once.", file=sys.stderr)
        missing = pip_install(wanted)
        if missing and dispensable.get(missing) not in wanted:
            sys.exit(f"dev.py: {no_wheel(missing)}, and this command needs it. See {LAPTOPS}.")
        known |= {missing} if missing else {digest, *wanted}
        stamp.write_text("\n".join(sorted(known)))
    for extra in extras:
        if extra in skipped:
            print(f"Skipping what needs [{extra}]: {no_wheel(skipped[extra])}.", file=sys.stderr)


def extras_for(command: str, arguments: list[str]) -> tuple[str, ...]:
    # `flash --firmware` only copies the file. These two run it.
    if command in ("run", "play") and any(word.split("=")[0] == "--firmware" for word in arguments):
        return ("firmware",)
    if command == "test" and "--chromium" in arguments:
        return (*EXTRAS[command], "browser")
    return EXTRAS.get(command, ())


def run_module(module: str, *arguments: str, cwd: Path | None = None) -> int:
    # The clone comes first, whatever the caller's folder holds, even another code.py.
    start = (
        "import runpy, sys; sys.path[0] = sys.argv.pop(1); "
        "runpy.run_module(sys.argv.pop(1), run_name='__main__', alter_sys=True)"
    )
    child = subprocess.Popen([PYTHON, "-c", start, str(ROOT), module, *arguments], cwd=cwd)
    # Ctrl-C reaches the child too, which may have a game to save before it ends.
    interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: child.terminate())
    status = child.wait()
    signal.signal(signal.SIGINT, interrupt)
    return status if status >= 0 else 128 - status


def main(words: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"dev.py: this is Python {sys.version.split()[0]}, and 3.10 or later is needed.")
    command, arguments = (words[0].lower(), words[1:]) if words else ("help", [])
    if command in ("help", "-h", "--help"):
        print(__doc__)
        return 0
    if command not in (*PLAYER_COMMANDS, *EXTRAS, "--version"):
        print(f"dev.py: there is no command {words[0]!r}.\n\n{__doc__}", file=sys.stderr)
        return 2
    make_venv()
    install(extras_for(command, arguments))
    if command not in EXTRAS:
        return run_module("twotenjack", command, *arguments)
    if command == "lint":
        checks = (("ruff", "check"), ("ruff", "format", "--check"), ("mypy",))
        return max(run_module(*check, cwd=ROOT) for check in checks)
    if command == "test":
        # Outside the clone, pytest would collect whatever the caller's folder holds.
        inside = ROOT in Path.cwd().resolve().parents
        folder = None if inside and arguments else ROOT
        return run_module(
            "pytest", "--numprocesses=auto", "--dist=worksteal", *arguments, cwd=folder
        )
    return run_module(f"tools.{command}", *arguments)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)

"""Runs every check on a game, and prints each figure beside its budget."""

import textwrap
from collections.abc import Callable, Iterator
from pathlib import Path

from tools.board import files, pixels
from tools.board.matches import Matches
from tools.board.results import CannotRunError, FaultError, Figure
from twotenjack.flash.build import Build

Check = Callable[[], Iterator[Figure | str]]  # a string is something that it found to be true
NAMES = ("imports", "size", "heap", "work", "pixels")
PASSED, FAILED, SKIPPED = "passed", "failed", "skipped"


def prepare(game: Build, scratch: Path) -> dict[str, Check]:
    """Write the game's two kinds of drive under `scratch`, and return the checks by name."""
    source = write_drive(game.source, scratch / "source")
    matches = Matches(source, write_drive(game.compiled, scratch / "compiled"))
    return {
        "imports": lambda: files.check_imports(game),
        "size": lambda: files.check_size(game),
        "heap": matches.check_heap,
        "work": matches.check_work,
        "pixels": lambda: pixels.check_pixels(source),
    }


def write_drive(contents: dict[str, bytes], folder: Path) -> Path:
    for path, data in contents.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)
    return folder


def run(name: str, check: Check) -> str:
    print(name, flush=True)
    outcome = PASSED
    try:
        for finding in check():
            over = isinstance(finding, Figure) and finding.measured > finding.budget
            print(f"  {'OVER' if over else 'ok':<8}{finding}", flush=True)
            if over:
                outcome = FAILED
    except FaultError as fault:
        print("  FAULT   " + textwrap.indent(str(fault), " " * 10).lstrip())
        return FAILED
    except CannotRunError as reason:
        print(f"  SKIPPED {reason}")
        return SKIPPED
    return outcome

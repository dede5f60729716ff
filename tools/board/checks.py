"""Runs every check on a game, and prints each figure beside its budget."""

import textwrap
from collections.abc import Callable, Iterator
from pathlib import Path

from tools.board import pixels, subset
from tools.board.longwalk import long_walk
from tools.board.matches import Matches
from tools.board.results import CannotRunError, FaultError, Figure
from tools.board.whole import WholeGame
from tools.player import Player
from tools.tour import tour
from twotenjack.build.drive import Build
from twotenjack.build.sources import write_files

Check = Callable[[], Iterator[Figure | str]]  # a string is something that it found to be true
NAMES = ("imports", "play", "heap", "work", "pixels")
LANGUAGE = "it"  # its texts are the longest
OLD_SAVE = Path(__file__).parents[2] / "tests" / "fixtures" / "format-2.nvm"
PASSED, FAILED, SKIPPED = "passed", "failed", "skipped"


def prepare(game: Build, scratch: Path) -> dict[str, Check]:
    """The checks by name. They write under `scratch`."""
    written = game.written
    whole = WholeGame(game, _walk, scratch / "whole")
    return {
        "imports": lambda: _check_imports(written),
        "play": whole.check_play,
        "heap": whole.check_heap,
        "work": Matches(written, scratch / "matches").check_work,
        "pixels": lambda: pixels.check_pixels(write_files(written, scratch / "source")),
    }


def _check_imports(written: dict[str, bytes]) -> Iterator[str]:
    sources = {path: data for path, data in written.items() if path.endswith(".py")}
    modules = {subset.module_name(path) for path in sources}
    faults = [fault for path in sources for fault in subset.faults(path, sources[path], modules)]
    if faults:
        raise FaultError("\n".join(faults))
    yield f"{len(sources)} files use only what the board has"


def _walk() -> None:
    tour(LANGUAGE, render_all=False)
    with Player(nvm=OLD_SAVE.read_bytes()) as player:  # only such a save loads its reader
        player.settle()
        player.screenshot()
    long_walk(LANGUAGE)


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

"""The whole built game on 32-bit MicroPython: it plays as the source does, in little heap."""

import functools
import itertools
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from sim.errors import SimulatorError
from tools.board import budgets, debian, tape
from tools.board.drives import run_program
from tools.board.results import FaultError, Figure
from twotenjack.build.compiler import compile_files, for_micropython
from twotenjack.build.drive import Build
from twotenjack.build.sources import files_under, write_files
from twotenjack.build.squeeze.names import firmware_names

ROOT = Path(__file__).resolve().parents[2]
# For a PyGamer, and for a display that the last program released.
NEVER_LOADED = {"joystick", "panel"}
_LABEL = re.compile(rb"(\w+)(?:\.py|-[0-9a-f]{4})\0")  # an .mpy's first name is its source's
HEAP = 400_000  # the deck takes all of it but for the cap
START = "import sys; sys.path[:] = ['', 'lib', {tools!r}]; import deck; deck.main(*{given})"
SWITCHED_OFF = "switched off"


@dataclass
class _Run:
    played: list[str]
    most: int
    names: int
    loaded: set[str]


class WholeGame:
    """`walk` plays the game as it is written, on Blinka. The build is then told the same."""

    def __init__(self, game: Build, walk: Callable[[], object], scratch: Path) -> None:
        self._game, self._walk, self._scratch = game, walk, scratch

    def check_play(self) -> Iterator[str]:
        yield self._compare(self._compiled)
        labels = {
            path[:-4].replace("/", "."): _LABEL.findall(data)[0].decode()
            for path, data in self._game.compiled.items()
            if re.fullmatch(r"engine/(?!__)\w+\.mpy", path)
        }
        unloaded = {label for name, label in labels.items() if name not in self._compiled.loaded}
        if missed := sorted(unloaded - NEVER_LOADED):
            raise FaultError(f"the tour never loads {', '.join(missed)}")
        yield f"it loads {len(labels) - len(unloaded)} files: all but those for other hardware"

    def check_heap(self) -> Iterator[Figure]:
        run = self._compiled
        yield Figure(
            "most in use, with every screen's names", run.most, budgets.HEAP_IN_USE, "bytes"
        )
        yield Figure("interned names", run.names, budgets.INTERNED_NAMES, "names")

    def _compare(self, run: _Run) -> str:
        expected = [line for made in self._tapes for line in _comparable("".join(made.seen))]
        pictures = [line.startswith("picture ") for line in expected]
        pairs = itertools.zip_longest(2 * expected, run.played, fillvalue="nothing more")
        for index, (wanted, got) in enumerate(pairs):
            if wanted != got:
                taken = sum(pictures[: index % len(expected)])
                raise FaultError(f"after {taken} pictures\nwritten: {wanted}\nbuilt:   {got}")
        lines = pictures.count(False) - len(self._tapes)
        return f"{sum(pictures)} pictures and {lines} console lines are the same as on Blinka"

    @functools.cached_property
    def _tapes(self) -> list[tape.Tape]:
        data = [path for path in self._game.compiled if not path.endswith((".py", ".mpy"))]
        try:
            return tape.tapes_of(self._walk, data)
        except (AssertionError, SimulatorError) as error:
            raise FaultError(f"the tour fails on Blinka: {error}") from error

    @functools.cached_property
    def _compiled(self) -> _Run:
        drive = self._game.compiled
        command = [*debian.micropython_command(), "-X", f"heapsize={HEAP}"]
        tools = files_under(ROOT, "web/layer") | {"web/__init__.py": b""}
        tools["deck.py"] = Path(__file__).with_name("deck.py").read_bytes()
        tools = for_micropython(compile_files(tools))
        tools["names"] = "\n".join(sorted(firmware_names())).encode()
        folder = write_files(tools, self._scratch / "deck")
        drives = []
        for number, made in enumerate(self._tapes):
            files = {path: data for path, data in drive.items() if path not in made.missing}
            files["nvm"], files["tape"] = made.nvm, "\n".join(made.lines).encode()
            drives.append(
                str(write_files(for_micropython(files), self._scratch / f"drive{number}"))
            )
        program = START.format(tools=str(folder), given=(drives, "names", budgets.HEAP_CAP))
        before, *played, most, loaded, after = run_program("MicroPython", command, program, folder)
        runs = "\n".join(played).split(SWITCHED_OFF)[:-1]
        first, last = (int(re.split("[=,]", line)[3]) for line in (before, after))
        return _Run(
            [line for text in runs for line in _comparable(text)],
            int(most.split()[1]),
            last - first,
            set(loaded.split()),
        )


def _comparable(text: str) -> list[str]:
    """A run's lines as far as an error. Each form names the places in it in its own way."""
    lines = [line for line in text.splitlines() if line and not line.startswith('  File "')]
    errors = (at + 2 for at, line in enumerate(lines) if line.startswith("Traceback"))
    return [*lines[: next(errors, None)], SWITCHED_OFF]

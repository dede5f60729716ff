"""The engine on 32-bit MicroPython: the same moves as on CPython, for little work."""

import itertools
import math
import statistics
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from engine.ai import LEVELS
from tools.board import budgets, wasm
from tools.board.drives import run_program
from tools.board.results import FaultError, Figure
from twotenjack.build.compiler import compile_squeezed, for_micropython
from twotenjack.build.sources import PROGRAM, write_files
from twotenjack.build.squeeze import squeeze

SEEDS = (1, 424242, 999999)
MOST_DEALS = 13

# The probe is built as a part of the game, so that its names are swapped along with the rest.
START = "from engine.probe import play\n"
ALL_MATCHES = """
for seed in {seeds}:
    for level in {levels}:
        play(level, seed, {deals}, lambda *_: None)
"""
ON_FUEL = "import host; play({level!r}, {seed}, {deals}, host.call)"


class Matches:
    """Each level against itself, once for each seed. `game` is a drive in source."""

    def __init__(
        self,
        game: dict[str, bytes],
        scratch: Path,
        seeds: tuple[int, ...] = SEEDS,
        deals: int = MOST_DEALS,
    ) -> None:
        probe = Path(__file__).with_name("probe.py").read_bytes()
        self._game = game | {"engine/probe.py": probe, PROGRAM: START.encode()}
        self._scratch, self._seeds, self._deals = scratch, seeds, deals

    def check_work(self) -> Iterator[Figure | str]:
        files = for_micropython(compile_squeezed(squeeze(self._game)))
        compiled = write_files(files, self._scratch / "compiled")
        played: list[str] = []
        thoughts: dict[str, list[int]] = defaultdict(list)
        longest_step = 0
        # One match a run, since nothing is ever freed there.
        for seed, level in itertools.product(self._seeds, LEVELS):
            program = ON_FUEL.format(level=level, seed=seed, deals=self._deals)
            printed, marks = wasm.run(compiled, START + program)
            played += printed.splitlines()
            for (name, fuel), (_, next_fuel) in itertools.pairwise(marks):
                if name == "end":
                    continue
                if name != "yield":
                    costs = thoughts[name]
                    costs.append(0)
                costs[-1] += next_fuel - fuel
                longest_step = max(longest_step, next_fuel - fuel)
        yield self._compare(played)
        for level, budget in budgets.MOVE.items():
            costs = thoughts[level]
            yield Figure(f"{level}, worst of {len(costs):,}", _units(max(costs)), budget, "units")
        hint = _units(statistics.median_high(thoughts["hint"]))
        yield Figure("hint, median", hint, budgets.HINT, "units")
        yield Figure("longest step between yields", _units(longest_step), budgets.STEP, "units")

    def _compare(self, played: list[str]) -> str:
        source = write_files(self._game, self._scratch / "source")
        program = START + ALL_MATCHES.format(seeds=self._seeds, levels=LEVELS, deals=self._deals)
        on_cpython = run_program("CPython", [sys.executable, "-B"], program, source)
        pairs = itertools.zip_longest(on_cpython, played, fillvalue="nothing more")
        for expected, got in pairs:
            if expected != got:
                raise FaultError(f"CPython:     {expected}\nMicroPython: {got}")
        moves = sum(" move " in line for line in played)
        return f"{moves:,} moves, with their hints and saves, are the same as on CPython"


def _units(fuel: int) -> int:
    return math.ceil(fuel / budgets.FUEL_PER_UNIT)

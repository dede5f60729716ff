"""The engine on two 32-bit MicroPythons: the same moves as on CPython, in little heap and work."""

import functools
import itertools
import math
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from engine.ai import LEVELS
from tools.board import budgets, debian, wasm
from tools.board.results import FaultError, Figure
from twotenjack.flash.compiler import compile_mpy

SEEDS = (1, 424242, 999999)
MOST_DEALS = 13
STUCK_SECONDS = 900  # only so that an endless loop ends: no budget rests on the clock

ON_CPYTHON = """
import probe
for seed in {seeds}:
    for level in {levels}:
        probe.play(level, seed, {deals}, lambda *_: None)
"""
UNDER_CAP = """
import probe
heap = probe.Heap()
after = []
for seed in {seeds}:
    for level in {levels}:
        probe.play(level, seed, {deals}, heap.mark)
    after.append(heap.in_use())
print(heap.most, after[-1] - after[0])
"""
ON_FUEL = "import host, probe; probe.play({level!r}, {seed}, {deals}, host.call)"


class Matches:
    """Each level against itself, once for each seed. It adds the probe to both drives."""

    def __init__(
        self, source: Path, compiled: Path, seeds: tuple[int, ...] = SEEDS, deals: int = MOST_DEALS
    ) -> None:
        self._source, self._compiled, self._seeds, self._deals = source, compiled, seeds, deals
        probe = Path(__file__).with_name("probe.py").read_bytes()
        (source / "probe.py").write_bytes(probe)
        (compiled / "probe.mpy").write_bytes(compile_mpy(probe, "probe.py"))
        for module in compiled.rglob("*.mpy"):  # MicroPython wants its own first byte back
            module.write_bytes(b"M" + module.read_bytes()[1:])

    def check_heap(self) -> Iterator[Figure | str]:
        command = [*debian.micropython_command(), "-X", f"heapsize={budgets.HEAP_CAP}"]
        name = f"MicroPython, in a heap of {budgets.HEAP_CAP:,} bytes,"
        *played, figures = self._run(name, command, UNDER_CAP, self._compiled)
        most, growth = map(int, figures.split())
        yield self._compare(played)
        yield Figure(
            f"most in use, in a heap of {budgets.HEAP_CAP:,}", most, budgets.HEAP_IN_USE, "bytes"
        )
        yield Figure(
            "growth from the first matches to the last", growth, budgets.HEAP_GROWTH, "bytes"
        )

    def check_work(self) -> Iterator[Figure | str]:
        played: list[str] = []
        thoughts: dict[str, list[int]] = {name: [] for name in budgets.THOUGHT}
        longest_step = 0
        # One match a run, since nothing is ever freed there.
        for seed, level in itertools.product(self._seeds, LEVELS):
            program = ON_FUEL.format(level=level, seed=seed, deals=self._deals)
            printed, marks = wasm.run(self._compiled, program)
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
        for name, (usual, worst) in budgets.THOUGHT.items():
            costs = sorted(thoughts[name])
            percentile = costs[math.ceil(0.99 * len(costs)) - 1]
            yield Figure(f"{name}, 99 thoughts in 100", _units(percentile), usual, "units")
            yield Figure(f"{name}, worst of {len(costs):,}", _units(costs[-1]), worst, "units")
        yield Figure("longest step between yields", _units(longest_step), budgets.STEP, "units")

    @functools.cached_property
    def _expected(self) -> list[str]:
        return self._run("CPython", [sys.executable, "-B"], ON_CPYTHON, self._source)

    def _compare(self, played: list[str]) -> str:
        pairs = itertools.zip_longest(self._expected, played, fillvalue="nothing more")
        for expected, got in pairs:
            if expected != got:
                raise FaultError(f"CPython:     {expected}\nMicroPython: {got}")
        moves = sum(" move " in line for line in played)
        return f"{moves:,} moves, with their hints and saves, are the same as on CPython"

    def _run(self, name: str, command: list[str], program: str, drive: Path) -> list[str]:
        start = "import sys; sys.path.insert(0, '')"
        program = start + program.format(seeds=self._seeds, levels=LEVELS, deals=self._deals)
        try:
            done = subprocess.run(
                [*command, "-c", program],
                cwd=drive,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                text=True,
                timeout=STUCK_SECONDS,
            )
        except subprocess.TimeoutExpired:
            raise FaultError(f"{name} never finished") from None
        if done.returncode:
            raise FaultError(f"{name} stopped with status {done.returncode}\n{done.stderr}".strip())
        return done.stdout.splitlines()


def _units(fuel: int) -> int:
    return math.ceil(fuel / budgets.FUEL_PER_UNIT)

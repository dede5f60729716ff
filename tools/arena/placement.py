"""The figures in engine/ai/skill.py: what each level's choices cost, and where it is placed."""

import functools
import random
import re
import statistics
from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement
from pathlib import Path

import numpy as np
from tqdm import trange

from engine.ai import LEVELS, coach, opponent, skill
from tools.arena.habits import choices
from twotenjack.bot import finish

Losses = dict[tuple[int, int], list[int]]  # by level and opponent, each deal's loss in tenths
_SAMPLES = 4000


def measure(deals: int, seed: int) -> Losses:
    """At least so many deals for each level against each. Both seats of a deal count."""
    shuffles = random.Random(seed)
    losses: Losses = {}
    for _ in trange(deals, unit="round", leave=False, disable=None):
        for first, second in combinations_with_replacement(range(len(LEVELS)), 2):
            costs = [0, 0]
            for seat, view, move in choices((first, second), shuffles):
                costs[seat] += coach.cost_of(finish(coach.weigh(view, move)), move)
            for pairing, cost in zip(((first, second), (second, first)), costs, strict=True):
                losses.setdefault(pairing, []).append(min((cost + 5) // 10, 255))
    return losses


def own_losses(losses: Losses) -> tuple[int, ...]:
    """Each level's mean loss, with the four opponents counting alike."""
    levels = range(len(LEVELS))
    return tuple(
        round(statistics.fmean(statistics.fmean(losses[level, other]) for other in levels))
        for level in levels
    )


def runs(losses: Sequence[int], size: int = skill.MOST) -> list[list[int]]:
    """Many runs of deals drawn from these, as a player's recent deals might be."""
    dice = random.Random(size)
    return [dice.choices(losses, k=size) for _ in range(_SAMPLES)]


def share_placed(losses: Sequence[int], level: int, size: int = skill.MOST) -> float:
    return statistics.fmean(skill.level_like(run) == level for run in runs(losses, size))


def best_borders(losses: Losses) -> tuple[int, ...]:
    """Between two levels, the border that the unluckiest of their pairings crosses least."""
    means = {pairing: np.array([*map(skill.mean, runs(run))]) for pairing, run in losses.items()}
    own, others = own_losses(losses), range(len(LEVELS))

    def crossings(level: int, border: int) -> float:
        up = max((means[level, other] < border).mean() for other in others)
        down = max((means[level + 1, other] >= border).mean() for other in others)
        return float(max(up, down))

    borders = [
        min(range(own[0] + 1), key=functools.partial(crossings, level))
        for level in range(opponent.MASTER - 1)
    ]
    # Master loses nothing by its own lights, so any border would do: halfway is fair to people.
    return (*borders, own[opponent.MASTER - 1] // 2)


def report(deals: int, seed: int, write: bool) -> Iterator[str]:
    losses = measure(deals, seed)
    figures = {"LOSSES": own_losses(losses), "BORDERS": best_borders(losses)}
    if write:
        path = Path(skill.__file__)
        source = path.read_text(encoding="utf-8")
        for name, values in figures.items():
            source = re.sub(rf"(?m)^{name} = \(.*?\)", f"{name} = {values}", source)
        path.write_text(source, encoding="utf-8", newline="\n")
        vars(skill).update(figures)
    yield f"Points lost a deal, and runs of {skill.MOST} deals placed at their own level"
    yield "against " + "".join(f"{name:>13}" for name in LEVELS)
    for level, name in enumerate(LEVELS):
        row = [losses[level, other] for other in range(len(LEVELS))]
        cells = (f"{statistics.fmean(run) / 10:8.1f}{share_placed(run, level):5.0%}" for run in row)
        yield f"{name:8}{''.join(cells)}"
    shares = (share_placed(run, level, skill.FEWEST) for (level, _), run in losses.items())
    yield f"Runs of {skill.FEWEST} deals are placed so at least {min(shares):.0%} of the time"
    for name, values in figures.items():
        yield f"{name} = {values}; the game has {vars(skill)[name]}"

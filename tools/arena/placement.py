"""The figures in engine/ai/skill.py: what each level's choices cost, and where it is placed."""

import functools
import random
import statistics
from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement

import numpy as np
from tqdm import trange

from engine.ai import LEVELS, coach, finish, opponent, skill
from engine.rules.match import dealt
from engine.rules.view import View

Losses = dict[tuple[int, int], list[int]]  # by level and opponent, each deal's loss in tenths
_SAMPLES = 4000


def choices(levels: tuple[int, int], shuffles: random.Random) -> Iterator[tuple[int, View, int]]:
    """One deal's real choices: the seat, its view and its move."""
    deal = dealt(shuffles.getrandbits(30), 1)
    while not deal.is_over():
        moves = deal.legal_moves()
        move = moves[0]
        if len(moves) > 1:
            view = deal.view(deal.turn)
            move = finish(opponent.choose(view, levels[deal.turn]))
            yield deal.turn, view, move
        deal.play(move)


def measure(deals: int, seed: int) -> Losses:
    """At least so many deals for each level against each. Both seats of a deal count."""
    shuffles = random.Random(seed)
    losses: Losses = {}
    for _ in trange(deals, unit="round", leave=False, disable=None):
        for first, second in combinations_with_replacement(range(len(LEVELS)), 2):
            costs = [0, 0]
            for seat, view, move in choices((first, second), shuffles):
                costs[seat] += coach.cost_of(finish(coach.judge(view, move))[0], move)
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


def runs(losses: Sequence[int]) -> list[list[int]]:
    """Many runs of deals drawn from these, as a player's recent deals might be."""
    dice = random.Random(skill.MOST)
    return [dice.choices(losses, k=skill.MOST) for _ in range(_SAMPLES)]


def share_placed(losses: Sequence[int], level: int) -> float:
    return statistics.fmean(skill.level_like(run) == level for run in runs(losses))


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


def report(deals: int, seed: int) -> Iterator[str]:
    losses = measure(deals, seed)
    figures = {"LOSSES": own_losses(losses), "BORDERS": best_borders(losses)}
    shares = (share_placed(run, level) for (level, _), run in losses.items())
    yield f"{statistics.fmean(shares):.0%} of runs of {skill.MOST} deals are placed at their level"
    for name, values in figures.items():
        yield f"{name} = {values}; the game has {vars(skill)[name]}"

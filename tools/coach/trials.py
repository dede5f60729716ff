"""The coach's verdicts, tried by roll-outs."""

import statistics
import zlib
from collections.abc import Iterator
from typing import NamedTuple

from engine.ai.coach import DOUBTFUL, MISTAKE, SLIGHT, Reason
from engine.ai.features import FIVES
from engine.rules.cards import POINTS
from engine.rules.deal import Deal
from tools.coach.rollouts import roll_out


class Trial(NamedTuple):
    """One faulted play. Costs are in hundredths of a point."""

    stated: int
    cost: float
    most: float  # the greatest part of the cost that any one five makes
    named: float  # the part that the reason's five makes, or 0 if it names none
    chance_errors: list[float]  # of the two chances that it gives, in times in 10


def try_out(deal: Deal, found: Reason, stated: int, redeals: int) -> Trial:
    good, bad = 100 * roll_out(deal, [found.best, found.rival], redeals, zlib.crc32(deal.moves))
    parts = (good - bad).tolist()
    named, errors = 0.0, []
    if found.stake in list(FIVES):
        part = FIVES.index(found.stake)
        named = parts[part]
        for chance, points in zip(found.chances, (good[part], bad[part]), strict=True):
            errors.append(abs(chance - 5 - float(points) / POINTS[found.stake] / 10))
    return Trial(stated, sum(parts), max(parts[: len(FIVES)]), named, errors)


def report(trials: list[Trial]) -> Iterator[str]:
    yield f"{'By roll-outs':16}{'plays':>8}{'no worse':>16}{'cost off by':>13}"
    for name, least, limit in (
        ("doubtful", DOUBTFUL, MISTAKE),
        ("mistakes", MISTAKE, 9999),
        ("both", DOUBTFUL, 9999),
    ):
        if band := [trial for trial in trials if least <= trial.stated < limit]:
            unjust = sum(trial.cost <= SLIGHT for trial in band)
            error = statistics.fmean(abs(trial.cost - trial.stated) for trial in band) / 100
            yield f"{name:16}{len(band):8}{unjust:8}{unjust / len(band):8.1%}{error:13.2f}"
    if fives := [trial for trial in trials if trial.most >= DOUBTFUL]:
        first = statistics.fmean(trial.named == trial.most for trial in fives)
        near = statistics.fmean(2 * trial.named >= trial.most for trial in fives)
        yield f"In {len(fives)}, one five makes half a point or more of the cost."
        yield f"The reason names it in {first:.1%}; it, or one worth half as much, in {near:.1%}."
    if errors := [error for trial in trials for error in trial.chance_errors]:
        yield f"A chance is off by {statistics.fmean(errors):.1f} in 10."

"""Check every reason against the cards, and measure the coach's costs. Exits with 1 on a fault."""

import argparse
import statistics
import sys
from collections import Counter
from collections.abc import Iterator, Sequence

from tqdm import trange

from engine.ai import LEVELS, WeightsError
from tools.arena.contest import interval
from tools.arena.quick import quick_thinking
from tools.coach.survey import EQUAL, Survey

MOST_DEALS = 1_000_000


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="dev.py coach", description=__doc__, allow_abbrev=False)
    parser.add_argument(
        "--deals", type=int, default=100, help="for each level, an even number (default: 100)"
    )
    parser.add_argument("--seed", type=int, default=1, help="picks the shuffles (default: 1)")
    args = parser.parse_args(argv)
    if args.deals % 2 or not 4 <= args.deals <= MOST_DEALS:
        parser.error(f"--deals must be even, from 4 to {MOST_DEALS}, not {args.deals}")
    survey = Survey(args.seed)
    try:
        with quick_thinking():
            for _ in trange(args.deals // 2, unit="round", leave=False, disable=None):
                for level in range(len(LEVELS)):
                    survey.play_pair(level)
    except WeightsError as error:
        print(f"coach: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    print("\n".join(_report(survey)))
    return 1 if survey.faults else 0


def _report(survey: Survey) -> Iterator[str]:
    yield f"{'':16}{'choices':>8}{'purpose':>9}{'equal':>8}{'none':>8}"
    for (place, turn), given in sorted(survey.given.items()):
        total, equal = given.total(), sum(given[key] for key in EQUAL)
        purpose, none = total - equal - given[None], given[None]
        yield (
            f"{place + ', ' + turn:16}{total:8}"
            f"{purpose / total:9.1%}{equal / total:8.1%}{none / total:8.1%}"
        )
    keys = sum(survey.given.values(), Counter[str | None]())
    yield "\n" + ", ".join(f"{key} {count}" for key, count in keys.most_common() if key)
    yield "\nA deal against master, with 95% intervals:"
    yield f"{'':8}{'loss':>14}{'luck':>15}{'well found':>12}"
    for level, name in enumerate(LEVELS):
        losses = survey.losses[level]
        pairs = [statistics.fmean(losses[at : at + 2]) for at in range(0, len(losses), 2)]
        loss = "{:.2f} +- {:.2f}".format(*interval(pairs))
        luck = "{:+.2f} +- {:.2f}".format(*interval(survey.lucks[level]))
        yield f"{name:8}{loss:>14}{luck:>15}{survey.finds[level] / len(losses):12.2f}"
    yield f"\n{survey.redeals} positions redealt. Faults: {len(survey.faults)}"
    yield from survey.faults[:20]


if __name__ == "__main__":
    sys.exit(main())

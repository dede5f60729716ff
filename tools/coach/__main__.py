"""Check every reason against the cards, and measure the coach by roll-outs.

It exits with 1 on a fault.
"""

import argparse
import statistics
import sys
from collections.abc import Iterator, Sequence

from tqdm import trange

from engine.ai import LEVELS, WeightsError
from tools.arena.contest import interval
from tools.arena.quick import quick_thinking
from tools.coach import badhabits, trials
from tools.coach.survey import Survey

MOST_DEALS = 1_000_000
MOST_REDEALS = 100_000


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="dev.py coach", description=__doc__, allow_abbrev=False)
    parser.add_argument(
        "--deals", type=int, default=100, help="for each level, an even number (default: 100)"
    )
    parser.add_argument("--seed", type=int, default=1, help="picks the shuffles (default: 1)")
    parser.add_argument(
        "--redeals", type=int, default=1500, help="in a roll-out, or 0 for none (default: 1500)"
    )
    parser.add_argument(
        "--habits",
        type=int,
        metavar="RUNS",
        help="instead, see how often it names each bad habit, in so many runs of --deals",
    )
    args = parser.parse_args(argv)
    if args.deals % 2 or not 4 <= args.deals <= MOST_DEALS:
        parser.error(f"--deals must be even, from 4 to {MOST_DEALS}, not {args.deals}")
    if not 0 <= args.redeals <= MOST_REDEALS:
        parser.error(f"--redeals must be from 0 to {MOST_REDEALS}, not {args.redeals}")
    if args.habits is not None and not 1 <= args.habits <= MOST_DEALS // args.deals:
        parser.error(f"--habits must be from 1 to {MOST_DEALS // args.deals}, not {args.habits}")
    survey = Survey(args.seed, args.redeals)
    try:
        with quick_thinking():
            if args.habits:
                print("\n".join(badhabits.report(args.habits, args.deals, args.seed)))
                return 0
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
    for asked, given in sorted(survey.given.items()):
        total = given.total()
        shares = ", ".join(f"{key} {count / total:.1%}" for key, count in given.most_common())
        yield f"{asked}, {total} times: {shares}\n"
    if survey.trials:
        yield from trials.report(survey.trials)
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

"""Try the coach's verdicts and hints by roll-outs, in deals of easy and normal against master."""

import argparse
import sys
from collections.abc import Sequence

from engine.ai import WeightsError
from tools.arena.quick import quick_thinking
from tools.coach.trials import Survey, report

MOST = 1_000_000


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="dev.py coach", description=__doc__, allow_abbrev=False)
    parser.add_argument("--deals", type=int, default=100, help="to play (default: 100)")
    parser.add_argument("--redeals", type=int, default=1000, help="in a roll-out (default: 1000)")
    parser.add_argument("--seed", type=int, default=1, help="picks the shuffles (default: 1)")
    args = parser.parse_args(argv)
    if not (2 <= args.deals <= MOST and 1 <= args.redeals <= MOST):
        parser.error(f"--deals must be from 2 to {MOST}, and --redeals from 1 to {MOST}")
    try:
        with quick_thinking():
            survey = Survey(args.deals, args.redeals, args.seed)
    except WeightsError as error:
        print(f"coach: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    print("\n".join(report(survey)))
    return 0


if __name__ == "__main__":
    sys.exit(main())

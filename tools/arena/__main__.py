"""Measure one player against another. Each shuffle is played twice, with the seats swapped."""

import argparse
import contextlib
import random
import sys
from collections.abc import Sequence

from tqdm import trange

from engine.ai import WeightsError
from tools.arena.contest import Contest, interval
from tools.arena.players import NAMES, make_player
from twotenjack.errors import UserError

MOST_GAMES = 10_000_000


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="dev.py arena", description=__doc__, allow_abbrev=False)
    parser.add_argument("unit", type=str.lower, choices=("deals", "matches"))
    parser.add_argument("count", type=int, help="how many to play, an even number")
    parser.add_argument("first", help=f"the player whose result is given: {NAMES}")
    parser.add_argument("second", help="its opponent")
    parser.add_argument("--seed", type=int, default=1, help="picks the shuffles (default: 1)")
    args = parser.parse_args(argv)
    if args.count % 2 or not 4 <= args.count <= MOST_GAMES:
        parser.error(f"the count must be even, from 4 to {MOST_GAMES}, not {args.count}")
    try:
        contest = _play(args)
    except (UserError, WeightsError) as error:
        print(f"arena: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    mean, spread = interval(contest.results)
    if args.unit == "deals":
        result = f"{mean:+.2f} +- {spread:.2f} points a deal"
    else:
        result = f"wins {mean:.1f}% +- {spread:.1f}"
    print(f"{args.first} against {args.second}, {args.count} {args.unit}: {result} (95% interval)")
    print(f"errors in the last six tricks: {contest.endgame_errors} of {contest.endgame_choices}")
    return 0


def _play(args: argparse.Namespace) -> Contest:
    # The players have dice of their own, so that one seed deals the same cards whoever plays.
    shuffles, dice = random.Random(args.seed), random.Random(f"players {args.seed}")
    with contextlib.ExitStack() as leaving:
        players = []
        for name in (args.first, args.first, args.second, args.second):
            players.append(make_player(name, dice))
            leaving.callback(players[-1].leave)
        contest = Contest(players[:2], players[2:])
        for _ in trange(args.count // 2, unit="pair", leave=False, disable=None):
            contest.play_pair(shuffles.getrandbits(30), args.unit == "matches")
    return contest


if __name__ == "__main__":
    sys.exit(main())

"""Measure the opponents. Between two players, each shuffle is played twice, seats swapped."""

import argparse
import contextlib
import random
import sys
from collections.abc import Iterator, Sequence

from tqdm import trange

from engine.ai import WeightsError
from tools.arena import placement
from tools.arena.contest import Contest, interval
from tools.arena.players import NAMES, make_player
from tools.arena.quick import quick_thinking
from twotenjack.errors import UserError

MOST_GAMES = 10_000_000
UNITS = {
    "deals": "the first player's margin",
    "matches": "its share of wins",
    "skill": "what each level's choices cost",
}


def main(argv: Sequence[str] | None = None) -> int:
    args = _parse(argv)
    try:
        with quick_thinking():
            if args.unit == "skill":
                lines = placement.report(args.count, args.seed)
            else:
                lines = _result(args)
            for line in lines:
                print(line)
    except (UserError, WeightsError) as error:
        print(f"arena: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


def _parse(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="dev.py arena", description=__doc__, allow_abbrev=False)
    units = "; ".join(f"{unit}: {meaning}" for unit, meaning in UNITS.items())
    parser.add_argument("unit", type=str.lower, choices=UNITS, help=units)
    parser.add_argument("count", type=int, help="how many to play, an even number")
    parser.add_argument("first", nargs="?", help=f"the player whose result is given: {NAMES}")
    parser.add_argument("second", nargs="?", help="its opponent")
    parser.add_argument("--seed", type=int, default=1, help="picks the shuffles (default: 1)")
    args = parser.parse_intermixed_args(argv)
    if args.count % 2 or not 4 <= args.count <= MOST_GAMES:
        parser.error(f"the count must be even, from 4 to {MOST_GAMES}, not {args.count}")
    if args.unit in ("deals", "matches"):
        if args.second is None:
            parser.error(f"{args.unit} needs two players, each one of {NAMES}")
    elif args.first is not None:
        parser.error(f"{args.unit} measures every level, and takes no players")
    return args


def _result(args: argparse.Namespace) -> Iterator[str]:
    contest = _play(args)
    mean, spread = interval(contest.results)
    if args.unit == "deals":
        result = f"{mean:+.2f} +- {spread:.2f} points a deal"
    else:
        result = f"wins {mean:.1f}% +- {spread:.1f}"
    yield f"{args.first} against {args.second}, {args.count} {args.unit}: {result} (95% interval)"
    yield f"errors in the last six tricks: {contest.endgame_errors} of {contest.endgame_choices}"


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

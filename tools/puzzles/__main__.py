"""Mine the puzzles from played deals, and write them to engine/puzzles.txt."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from engine.ai import WeightsError
from tools.puzzles.mine import WANTED, TooFewError, find, pick
from tools.puzzles.puzzle import Puzzle

FILE = Path(__file__).resolve().parents[2] / "engine" / "puzzles.txt"
DEALS, MOST_DEALS = 1500, 100_000


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="dev.py puzzles", description=__doc__, allow_abbrev=False)
    parser.add_argument("--seed", type=int, default=1, help="picks the deals (default: 1)")
    parser.add_argument("--deals", type=int, default=DEALS, help=f"to play (default: {DEALS})")
    parser.add_argument("--out", type=Path, default=FILE, help="write this file instead")
    args = parser.parse_args(argv)
    if not 1 <= args.deals <= MOST_DEALS:
        parser.error(f"--deals must be from 1 to {MOST_DEALS}, not {args.deals}")
    if args.out.is_dir() or not args.out.parent.is_dir():
        parser.error(f"--out must name a file in a folder that exists, not {args.out}")
    try:
        puzzles = pick(_play(args.seed, args.deals), WANTED)
        args.out.write_bytes(file_text(puzzles, args.seed, args.deals).encode("ascii"))
    except TooFewError as error:
        print(f"puzzles: {args.deals} deals gave {error}. Raise --deals.", file=sys.stderr)
        return 1
    except (OSError, WeightsError) as error:
        print(f"puzzles: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    print(f"Wrote {len(puzzles)} puzzles to {args.out}")
    return 0


def file_text(puzzles: list[Puzzle], seed: int, deals: int) -> str:
    heading = (
        f"# Made by: python3 dev.py puzzles --seed {seed} --deals {deals}",
        "# your hand | their hand | the card led to you, or - | goal | theme",
    )
    return "".join(f"{line}\n" for line in (*heading, *map(Puzzle.line, puzzles)))


def _play(seed: int, count: int) -> list[list[Puzzle]]:
    deals = []
    for deal in range(1, count + 1):
        deals.append(find(seed, deal - 1))
        if deal % 250 == 0:
            print(f"{deal} of {count} deals: {sum(map(len, deals))} to pick from", file=sys.stderr)
    return deals


if __name__ == "__main__":
    sys.exit(main())

"""Measure the game on real firmware, and print the table for docs/figures.md."""

import argparse
import multiprocessing
import sys
import tempfile
from pathlib import Path

from sim.firmware.image import Image, NotFound
from tools import tour
from tools.figures import parts, rows
from twotenjack.build.drive import build
from twotenjack.errors import UserError
from twotenjack.flash.uf2 import read_image
from twotenjack.paths import game_folder

STRAYS = game_folder() / "build" / "figures"
# Those with the longest single runs come first, so that no core is left with one at the end.
PARTS = {
    "sitting": parts.sitting_part,
    "launcher": parts.launcher_part,
    "match": parts.match_part,
    "random": parts.random_part,
    "hints": parts.hints_part,
    "tour": parts.tour_part,
    "continue": parts.continue_part,
}
# By kind of press, the wait above which --only lists it.
SLOW_MS = {
    "screen": 130,
    "write": 0,
    "continue": 0,
    "hint": 0,
    "cursor": 30,
    "menu": 100,
    "table": 130,
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="dev.py figures", description=__doc__)
    parser.add_argument("firmware", type=Path, metavar="FILE.uf2")
    parser.add_argument(
        "--only",
        nargs="+",
        choices=PARTS,
        help="run only these parts, and list each slow press",
    )
    parser.add_argument("--jobs", type=int, help="runs at a time (default: one for each core)")
    args = parser.parse_args()
    if args.jobs is not None and args.jobs < 1:
        parser.error("--jobs must be 1 or more")
    try:
        firmware = read_image(args.firmware)
        trips = measure(firmware, args.only or [*PARTS], args.jobs)
    except UserError as error:
        parser.exit(2, f"{error}\n")
    except NotFound as error:
        parser.exit(2, f"{args.firmware} cannot be measured: {error}\n")

    if args.only:
        list_slow_presses(trips)
    print(f"| Figure | Target | CircuitPython {Image(firmware).version} |\n|---|---|---|")
    print(*rows.figures(trips), sep="\n")
    if lows := [trip.lowest for trip in rows.ordinary(trips)]:
        print(f"\nThe heap was at its lowest {min(lows)[1]}.")
    return 0 if went_well(trips) else 1


def measure(firmware: bytes, chosen: list[str], jobs: int | None) -> rows.Trips:
    """Make the runs side by side. Their clocks are emulated, so that changes no figure."""
    fresh = multiprocessing.get_context("spawn")  # a fork would copy Blinka's threads and patches
    with tempfile.TemporaryDirectory() as folder, fresh.Pool(jobs) as pool:
        rig = parts.Rig(firmware, build(game_folder()), Path(folder))
        begun = {name: [pool.apply_async(run) for run in PARTS[name](rig)] for name in chosen}
        trips = {}
        for name, runs in begun.items():
            trips[name] = [run.get() for run in runs]
            print(f"{name}: done", file=sys.stderr)
    return trips


def list_slow_presses(trips: rows.Trips) -> None:
    answers = [answer for trip in rows.ordinary(trips) for answer in trip.answers]
    print("   ms  kind      press, and its first frames as ms:pixels")
    for answer in sorted(answers, key=rows.waited):
        move, kind, ms = answer.move, rows.kind(answer), rows.waited(answer)
        if ms > SLOW_MS[kind]:
            frames = " ".join(f"{frame.end:.0f}:{frame.pixels}" for frame in answer.frames[:5])
            print(
                f"{ms:5.0f}  {kind:9} {move.before} {move.press.button} -> {move.after}  {frames}"
            )


def went_well(trips: rows.Trips) -> bool:
    """Say what failed, and keep each picture that differs beside Blinka's."""
    well = True
    for part, some in trips.items():
        for number, trip in enumerate(some, 1):
            well = well and not (trip.failure or trip.strays)
            if trip.failure:
                print(f"Walk {number} of {part} failed:\n{trip.failure}", file=sys.stderr)
                continue
            for count, (stop, picture) in enumerate(trip.strays, 1):
                file = STRAYS / f"{part}-{number}-{count}-{stop.screen}.png"
                STRAYS.mkdir(parents=True, exist_ok=True)
                tour.gallery([stop.picture, picture], 2).save(file)
                print(f"Blinka, on the left, differs from the firmware: {file}", file=sys.stderr)
    return well


if __name__ == "__main__":
    sys.exit(main())

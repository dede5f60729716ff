"""Measure the game on real firmware, and rewrite that firmware's figures in docs/figures.md."""

import argparse
import sys
import tempfile
import time
from pathlib import Path

from sim.firmware.image import Image, NotFound
from tools import tour
from tools.board.drives import write_drive
from tools.figures import page, parts, rows
from twotenjack.errors import UserError
from twotenjack.flash.build import build
from twotenjack.flash.compiler import compile_files
from twotenjack.flash.uf2 import read_image
from twotenjack.paths import game_folder

PAGE = game_folder() / "docs" / "figures.md"
STRAYS = game_folder() / "build" / "figures"
PARTS = {
    "tour": parts.tour_part,
    "sitting": parts.sitting_part,
    "continue": parts.continue_part,
    "match": parts.match_part,
    "random": parts.random_part,
}
SLOW_MS = {"screen": 140, "pause": 0, "continue": 0, "cursor": 30, "menu": 100, "table": 130}


def main() -> int:
    parser = argparse.ArgumentParser(prog="dev.py figures", description=__doc__)
    parser.add_argument("firmware", type=Path, metavar="FILE.uf2")
    parser.add_argument(
        "--only",
        nargs="+",
        choices=[*PARTS, "master"],
        help="run only these parts, list each slow press, and leave the page as it is",
    )
    args = parser.parse_args()
    try:
        firmware = read_image(args.firmware)
        trips, master = measure(firmware, args.only or [*PARTS, "master"])
    except UserError as error:
        parser.exit(2, f"{error}\n")
    except NotFound as error:
        parser.exit(2, f"{args.firmware} cannot be measured: {error}\n")

    if args.only:
        list_slow_presses(trips)
    figures, screens = rows.figures(trips, master), rows.screens(trips)
    for row in [*screens, *figures]:
        print(f"{row.label:50}{row.written(row.value):>14}{'  MISSED' if row.missed else ''}")
    if lows := [trip.lowest for trip in rows.every(trips)]:
        print(f"The heap was at its lowest {min(lows)[1]}.")
    if not went_well(trips):
        return 1
    if not args.only:
        version, text = Image(firmware).version, PAGE.read_text("utf-8")
        text = page.with_column(text, "Figure", version, figures)
        PAGE.write_text(page.with_column(text, "Screen", version, screens), "utf-8", newline="\n")
        print(f"Wrote {PAGE}")
    return 0


def measure(firmware: bytes, chosen: list[str]) -> tuple[rows.Trips, tuple[float, int] | None]:
    game = build(game_folder())
    trips: rows.Trips = {}
    master = None
    with tempfile.TemporaryDirectory() as folder:
        rig = parts.Rig(firmware, Path(folder, "compiled"), Path(folder, "plain"))
        write_drive(game.compiled, rig.compiled)
        for name in chosen:
            began = time.process_time()
            if name == "master":
                write_drive(compile_files(game.written), rig.plain)
                master = parts.master_times(rig)
            else:
                trips[name] = PARTS[name](rig)
            print(f"{name}: {time.process_time() - began:.0f} CPU seconds", file=sys.stderr)
    return trips, master


def list_slow_presses(trips: rows.Trips) -> None:
    answers = [answer for trip in rows.every(trips) for answer in trip.answers]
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

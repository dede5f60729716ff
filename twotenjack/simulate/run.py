"""`twotenjack run`: play a script on the simulator, with no window."""

import argparse
import os
import sys
from pathlib import Path

from sim import script
from sim.errors import NotPrinted, SimulatorError
from twotenjack.errors import UserError
from twotenjack.paths import user_path
from twotenjack.simulate.options import Saving, add_board_arguments, switched_on
from twotenjack.text import decode, standard_input


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "script", type=_script, metavar="SCRIPT", help="a file of words; - is standard input"
    )
    parser.add_argument(
        "--out",
        type=user_path,
        default=Path(),
        metavar="DIR",
        help="the folder for screenshots (default: here)",
    )
    add_board_arguments(parser, seed="0", save="blank, and not kept")
    parser.epilog = (
        f"Script words: {script.WORDS}. "
        f"# starts a comment. A script may have {script.MOST_BYTES:,} bytes, "
        f"{script.MOST_PRESSES:,} presses and {script.MOST_HOURS} hours of board time. "
        "The exit code is 1 if the program failed or a text did not come, and 2 for bad input."
    )


def main(args: argparse.Namespace) -> int:
    steps = _read(args.script)
    if os.path.exists(args.out) and not os.path.isdir(args.out):
        raise UserError(f"--out needs a folder, and {args.out} is a file")
    saving = Saving(args.save, args.drive) if args.save else None
    with switched_on(args, 0, saving, usb=script.needs_usb(steps)) as badge:
        try:
            badge.run(steps, args.out)
        except NotPrinted as error:
            print(f"twotenjack: {error}", file=sys.stderr)
            return 1
    return 1 if badge.failed else 0


def _script(text: str) -> Path | None:
    return None if text == "-" else user_path(text)


def _read(path: Path | None) -> list[script.Step]:
    source = path or "standard input"
    try:
        if path:
            with path.open("rb") as file:
                data = file.read(script.MOST_BYTES + 1)
        elif sys.stdin is None:
            raise UserError("standard input is closed")
        else:
            data = standard_input("Type the script", script.MOST_BYTES + 1)
        if len(data) > script.MOST_BYTES:
            raise SimulatorError(f"the script is over the limit of {script.MOST_BYTES:,} bytes")
        return script.parse(decode(data))
    except OSError as error:
        raise UserError(f"cannot read the script {source}: {error.strerror}") from None
    except SimulatorError as error:
        raise UserError(f"{source}: {error}") from None

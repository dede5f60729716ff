"""What `play` and `run` share: their options, and a badge switched on with them."""

import argparse
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sim.board import Board
from sim.errors import SimulatorError, WriteFailed
from sim.hardware import MODELS, model_name
from twotenjack.badges import switch_on
from twotenjack.errors import UserError
from twotenjack.paths import user_path
from twotenjack.savefile import SaveFile


def add_board_arguments(parser: argparse.ArgumentParser, seed: str, save: str) -> None:
    """`seed` and `save` describe the command's defaults."""
    add = parser.add_argument
    add("--seed", type=_seed, metavar="N", help=f"seed the chip's random source (default: {seed})")
    add("--save", type=user_path, metavar="FILE", help=f"the board's nvm (default: {save})")
    add("--drive", type=user_path, metavar="DIR", help="boot this folder, not the packaged game")
    add("--board", type=model_name, choices=MODELS, default="pybadge", help="default: pybadge")
    add(
        "--firmware",
        type=user_path,
        metavar="FILE.uf2",
        help="run this CircuitPython in a CPU emulator, with the board's memory and speed",
    )


def _seed(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text[:40]!r} is not a whole number") from None


class Saving:
    """The board's `on_save`. A full disk must not end the match: the next write may work."""

    def __init__(self, path: Path) -> None:
        self.file = SaveFile(path)
        self.unsaved: UserError | None = None
        self.on_failure: Callable[[str], None] = lambda cause: None

    def __call__(self, data: bytes) -> None:
        try:
            self.file.write(data)
            self.unsaved = None
        except UserError as error:
            self.unsaved = error
            self.on_failure(str(error).partition(f"{self.file.path}: ")[2].partition(". ")[0])
            raise WriteFailed(str(error)) from None


def echo(text: str) -> None:
    sys.stdout.write(text)
    sys.stdout.flush()


@contextmanager
def switched_on(
    args: argparse.Namespace,
    seed: int,
    saving: Saving | None = None,
    usb: bool = False,
    render_all: bool = False,
    on_print: Callable[[str], None] = echo,
) -> Iterator[Board]:
    """A badge whose console is standard output. `seed` is used if the person gave none."""
    try:
        with switch_on(
            args.drive,
            args.firmware,
            seed=seed if args.seed is None else args.seed,
            nvm=saving.file.data if saving else None,
            board=args.board,
            usb=usb,
            render_all=render_all,
            on_print=on_print,
            on_save=saving,
        ) as badge:
            yield badge
    except SimulatorError as error:
        raise UserError(str(error)) from None
    with suppress(OSError):
        for line in badge.report():
            print(line, file=sys.stderr)
    if saving and saving.unsaved:
        raise saving.unsaved

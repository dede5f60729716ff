"""What `play` and `run` share: their options, and a badge switched on with them."""

import argparse
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from sim.badge import Badge
from sim.errors import SimulatorError
from sim.hardware import MODELS
from twotenjack.errors import UserError
from twotenjack.paths import game_folder, user_path


def add_board_arguments(parser: argparse.ArgumentParser, seed: str, save: str) -> None:
    """`seed` and `save` describe the command's defaults."""
    add = parser.add_argument
    add("--seed", type=_seed, metavar="N", help=f"seed the chip's random source (default: {seed})")
    add("--save", type=user_path, metavar="FILE", help=f"the board's nvm (default: {save})")
    add("--drive", type=user_path, metavar="DIR", help="boot this folder, not the packaged game")
    add("--board", type=_board, choices=MODELS, default="pybadge", help="default: pybadge")


def _seed(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text[:40]!r} is not a whole number") from None


def _board(text: str) -> str:
    """`PyBadge LC` and `pybadge_lc` are `pybadge-lc`."""
    letters = re.sub(r"[\s_-]", "", text.lower())
    return next((name for name in MODELS if name.replace("-", "") == letters), text)


@contextmanager
def switched_on(
    args: argparse.Namespace,
    seed: int,
    nvm: bytes | None = None,
    on_save: Callable[[bytes], None] | None = None,
    window: bool = False,
) -> Iterator[Badge]:
    """A badge whose console is standard output. `seed` is used if the person gave none."""
    try:
        with Badge(
            args.drive or game_folder(),
            seed=seed if args.seed is None else args.seed,
            nvm=nvm,
            board=args.board,
            render_all=window,
            on_print=_echo_if_heard if window else _echo,
            on_save=on_save,
        ) as badge:
            yield badge
    except SimulatorError as error:
        raise UserError(str(error)) from None


def _echo(text: str) -> None:
    sys.stdout.write(text)
    sys.stdout.flush()


def _echo_if_heard(text: str) -> None:
    """A window outlives its terminal for long enough to save the match."""
    with suppress(OSError):
        _echo(text)

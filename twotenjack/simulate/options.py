"""What `play` and `run` share: their options, and a badge switched on with them."""

import argparse
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from sim.board import Board
from sim.chips.files import Changes
from sim.errors import SimulatorError, WriteFailed
from sim.hardware import MODELS, model_name
from twotenjack.errors import UserError
from twotenjack.paths import game_folder, user_path
from twotenjack.simulate.badges import closing_lines, switch_on
from twotenjack.simulate.savedfiles import SavedFiles
from twotenjack.simulate.savefile import SaveFile


def add_board_arguments(parser: argparse.ArgumentParser, seed: str, save: str) -> None:
    """`seed` and `save` describe the command's defaults."""
    add = parser.add_argument
    add("--seed", type=_seed, metavar="N", help=f"seed the chip's random source (default: {seed})")
    add("--save", type=user_path, metavar="FILE", help=f"the board's nvm (default: {save})")
    add("--drive", type=user_path, metavar="DIR", help="boot this folder, not the packaged game")
    add("--board", type=model_name, choices=MODELS, help="default: pybadge, or the firmware's")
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
    """Keeps nvm and files. A full disk must not end the match, as the next write may work."""

    def __init__(self, path: Path, drive: Path | None) -> None:
        self.nvm = SaveFile(path)
        self.files = SavedFiles(self.nvm.path, drive or game_folder())
        self.unsaved: dict[Path, UserError] = {}
        self.on_failure: Callable[[str], None] = lambda cause: None

    def on_save(self, data: bytes) -> None:
        if not self._kept(self.nvm.path, lambda: self.nvm.write(data)):
            raise WriteFailed(str(self.unsaved[self.nvm.path]))

    def on_files(self, changes: Changes) -> None:
        self._kept(self.files.path, lambda: self.files.write(changes))

    def _kept(self, path: Path, write: Callable[[], None]) -> bool:
        try:
            write()
            self.unsaved.pop(path, None)
        except UserError as error:
            self.unsaved[path] = error
            self.on_failure(str(error).partition(f"{path}: ")[2].partition(". ")[0])
        return path not in self.unsaved


def echo(text: str) -> None:
    sys.stdout.write(text)
    sys.stdout.flush()


def _tell(lines: list[str]) -> None:
    with suppress(OSError):
        for line in lines:
            print(line, file=sys.stderr)


@contextmanager
def switched_on(
    args: argparse.Namespace,
    seed: int,
    saving: Saving | None = None,
    tell: Callable[[list[str]], None] = _tell,
    **options: Any,
) -> Iterator[Board]:
    """A badge whose console is standard output. `tell` gets the closing lines.

    `seed` is used if the person gave none. The other options are the board's.
    """
    options = {"on_print": echo, "seed": seed if args.seed is None else args.seed, **options}
    if args.board:
        options["board"] = args.board
    if saving:
        options |= {"nvm": saving.nvm.data, "on_save": saving.on_save}
        options |= {"files": saving.files.changes, "on_files": saving.on_files}
    try:
        with switch_on(args.drive, args.firmware, **options) as badge:
            yield badge
    except SimulatorError as error:
        raise UserError(str(error)) from None
    tell([*closing_lines(badge), *_about_files(badge, saving)])
    if saving and saving.unsaved:
        raise next(iter(saving.unsaved.values()))


def _about_files(badge: Board, saving: Saving | None) -> Iterator[str]:
    if badge.written.changes and not saving:
        yield "What the program wrote to its drive is not kept. To keep it, give --save FILE."
    elif badge.written.changes and saving and not saving.unsaved:
        yield f"What the program wrote to its drive is in {saving.files.path}"

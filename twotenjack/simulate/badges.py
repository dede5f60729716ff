"""Switches on either board, for a command or for a test."""

import functools
import importlib.util
import sys
import tempfile
from pathlib import Path
from typing import Any

from sim.board import Board
from sim.errors import SimulatorError
from twotenjack.errors import UserError
from twotenjack.paths import game_folder

FIRMWARE_NEEDS = ("llvmlite", "unicorn")
NEVER_DREW = (
    "The program drew nothing of its own. To show something, set board.DISPLAY.root_group, and "
    "call refresh() if auto_refresh is off."
)
READ_ONLY = (
    "The program tried to write a file, but its drive is read-only, as on a board. "
    'To allow it, put this in boot.py: import storage; storage.remount("/")'
)


def switch_on(
    drive: Path | None = None,
    firmware: Path | None = None,
    render_all: bool = False,
    **options: Any,
) -> Board:
    """Blinka's board, or with `firmware` the emulated one. With no drive, it boots the game."""
    try:
        if firmware:
            return _emulate(drive, firmware, options)
        from sim.badge import Badge  # each board is slow to import

        return Badge(
            drive or game_folder(), render_all=render_all, allows_marks=not drive, **options
        )
    except SimulatorError as error:
        raise UserError(str(error)) from None


def closing_lines(badge: Board) -> list[str]:
    """What a run has measured, and what it could not do."""
    lacking = "The program used something that is not modelled: {}.".format
    lines = [*badge.report(), *map(lacking, sorted(badge.not_modelled))]
    if badge.refused_write:
        lines.append(READ_ONLY)
    if not (badge.drew or badge.failed):
        lines.append(NEVER_DREW)
    return lines


def _emulate(drive: Path | None, firmware: Path, options: dict[str, Any]) -> Board:
    from twotenjack.flash.uf2 import read_image

    image = read_image(firmware)
    if not all(map(importlib.util.find_spec, FIRMWARE_NEEDS)):
        raise UserError(
            "running a firmware needs the `firmware` extra. Install it with\n"
            f'    "{sys.executable}" -m pip install "twotenjack[firmware]"\n'
            "With pipx or uv, install twotenjack again, with [firmware] after its name."
        )
    from sim.firmware.badge import FirmwareBadge
    from twotenjack.build.sources import board_files, write_files
    from twotenjack.simulate.supply import Supply

    if drive:
        return FirmwareBadge(drive, image, supplier=Supply(drive), **options)
    with tempfile.TemporaryDirectory() as folder:  # the board reads it once, as it starts
        game = game_folder()
        files = _built(game, tuple(board_files(game).items()))
        return FirmwareBadge(write_files(files, Path(folder)), image, **options)


@functools.lru_cache(1)
def _built(game: Path, _sources: object) -> dict[str, bytes]:
    """A build takes seconds, so it is kept until the sources change."""
    from twotenjack.build.drive import build

    return build(game).compiled

"""Everything that goes on a drive, made in memory."""

from dataclasses import dataclass
from pathlib import Path

from twotenjack.build.compiler import compile_squeezed
from twotenjack.build.libraries import imported_modules, library_files
from twotenjack.build.sources import board_files
from twotenjack.build.squeeze import squeeze


@dataclass(frozen=True)
class Build:
    """The game before and after the build. Each maps a path on the drive to its bytes."""

    written: dict[str, bytes]
    compiled: dict[str, bytes]
    imports: set[str]


def source_drive(game: Path) -> dict[str, bytes]:
    """The game and its libraries as they are written, by path on a drive."""
    files = board_files(game)
    return files | library_files(game, files)


def build(game: Path) -> Build:
    """Build the game that is in this folder."""
    files = source_drive(game)
    return Build(files, compile_squeezed(squeeze(files)), imported_modules(files))

"""Everything that goes on a drive, made in memory."""

from dataclasses import dataclass
from pathlib import Path

from twotenjack.errors import UserError
from twotenjack.flash.compiler import compile_squeezed
from twotenjack.flash.libraries import imported_modules, library_files
from twotenjack.flash.sources import board_files
from twotenjack.flash.squeeze import squeeze
from twotenjack.flash.squeeze.pieces import as_text


@dataclass(frozen=True)
class Build:
    """The game in both forms. Each maps a path on the drive to its bytes."""

    source: dict[str, bytes]
    compiled: dict[str, bytes]
    imports: set[str]

    def files(self, source: bool) -> dict[str, bytes]:
        return self.source if source else self.compiled


def source_drive(game: Path) -> dict[str, bytes]:
    """The game and its libraries as they are written, by path on a drive."""
    files = board_files(game)
    return files | library_files(game, files)


def build(game: Path, source: bool = False) -> Build:
    """Build the game in this folder. If `source` will do, a compiler that fails is no error."""
    files = source_drive(game)
    squeezed = squeeze(files)
    try:
        # Even an install of source wants these, to know an earlier install's files by sight.
        compiled = compile_squeezed(squeezed)
    except UserError:
        if not source:
            raise
        compiled = {}
    return Build(as_text(squeezed, files), compiled, imported_modules(files))

"""The hidden files that macOS leaves on a drive: `.DS_Store`, and `._NAME` beside each NAME.

macOS moves and deletes them along with what they describe. So does the flasher, on any system.
"""

import contextlib
import os
import sys
from pathlib import Path

_APPLE_DOUBLE = b"\x00\x05\x16\x07"


def companion(path: Path) -> Path:
    return path.with_name("._" + path.name)


def companion_bytes() -> int:
    """The size of the companion that this laptop may give each new file and folder."""
    return 4096 if sys.platform == "darwin" else 0


def is_litter(path: Path) -> bool:
    if not path.name.startswith((".DS_Store", "._")) or path.is_symlink() or not path.is_file():
        return False
    if not path.name.startswith("._"):
        return path.name == ".DS_Store"
    if path.name[2:] and os.path.lexists(path.parent / path.name[2:]):
        return True
    with open(path, "rb") as file:
        return file.read(4) == _APPLE_DOUBLE


def sweep(path: Path) -> None:
    """Before a file or a folder is deleted, delete what describes it."""
    for found in [companion(path), *(path.iterdir() if path.is_dir() else [])]:
        if is_litter(found):
            found.unlink(missing_ok=True)


def follow(path: Path, to: Path) -> None:
    """After a file has moved, move its companion, unless macOS has."""
    if companion(path).is_file():
        with contextlib.suppress(FileNotFoundError):
            os.replace(companion(path), companion(to))

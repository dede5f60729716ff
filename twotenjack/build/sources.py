"""Which of the game's files belong on the board."""

import codecs
from pathlib import Path

PROGRAM = "code.py"
PACKAGES = ("engine", "hw")
SUFFIXES = (".py", ".bin", ".txt")


def board_files(game: Path) -> dict[str, bytes]:
    """code.py and what engine/ and hw/ hold for the board, by path on the drive."""
    files = {PROGRAM: read_for_board(game / PROGRAM)}
    for package in PACKAGES:
        files |= files_under(game, package)
    return files


def files_under(root: Path, folder: str) -> dict[str, bytes]:
    """The modules and data in root/folder, without caches and editors' hidden files."""
    names = sorted(
        path.relative_to(root).as_posix()
        for path in (root / folder).rglob("*")
        if path.suffix in SUFFIXES and path.is_file()
    )
    return {
        name: read_for_board(root / name)
        for name in names
        if "/." not in name and "/__pycache__/" not in name
    }


def write_files(files: dict[str, bytes], folder: Path) -> Path:
    """Write files by their paths in a folder, in order, and return the folder."""
    for path, data in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)
    return folder


def read_for_board(path: Path) -> bytes:
    """Read a file, without the byte order mark that the board refuses in a module."""
    data = path.read_bytes()
    return data.removeprefix(codecs.BOM_UTF8) if path.suffix == ".py" else data

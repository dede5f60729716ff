"""A zip of the game, to unpack and drag onto CIRCUITPY."""

import importlib.metadata
import io
import os
import re
import tempfile
import zipfile
from pathlib import Path

from twotenjack.build.sources import PROGRAM
from twotenjack.errors import UserError
from twotenjack.flash.boards import OLDEST, VERSIONS
from twotenjack.flash.manifest import assumed, is_manifest, listing, name_for

# Nobody looks at the board before a zip is dragged there, so the game has to do that itself.
# It then waits, as the firmware's own last words would push the message off the screen.
_START = f"""\
import sys

if sys.implementation.name == "circuitpython" and sys.implementation.version < {OLDEST}:
    print("Two-Ten-Jack needs\\n{VERSIONS}\\nfrom circuitpython.org")
    import board, time
    board.DISPLAY.auto_refresh = True
    while True:
        time.sleep(1)

# The game is in compiled/, where no file that an earlier release left can take its place.
__import__("engine.compiled")
sys.modules["engine"] = sys.modules.pop("engine.compiled")
"""


def for_dragging(files: dict[str, bytes]) -> dict[str, bytes]:
    """A squeezed game, arranged to run over whatever release lies on the drive.

    Dragging deletes nothing, and an earlier release's .py would outrank a .mpy of the same name.
    """
    if "engine/resident.mpy" not in files:
        return files
    moved = {
        re.sub(r"^engine/(?=.*\.mpy$)", "engine/compiled/", path): data
        for path, data in files.items()
        if path != "hw/__init__.mpy"
    }
    return moved | {"engine/__init__.py": _START.encode(), "hw/__init__.py": b"import engine\n"}


def bundle_files(files: dict[str, bytes]) -> dict[str, bytes]:
    """With its manifest, a drive filled by hand can be updated and cleared like any other."""
    files = for_dragging(files)
    program_last = {path: files[path] for path in sorted(files, key=PROGRAM.__eq__)}
    return {name_for(files): assumed(listing(files)).encode()} | program_last


def check_target(path: Path) -> None:
    if path.is_dir():
        raise UserError(f"{path} is a folder. Give --zip a file, such as {path / 'game.zip'}")
    if path.is_file() and path.stat().st_size and not _is_bundle(path):
        raise UserError(f"{path} exists, and is not a bundle of the game. Choose another name.")


def zipped(files: dict[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as bundle:
        bundle.comment = f"Two-Ten-Jack, for {VERSIONS}.\n\n{_licences(files)}".encode()
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)  # with a fixed date, so that each run gives the same file
            entry.create_system = 3
            entry.external_attr = 0o100644 << 16
            bundle.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def write_bundle(path: Path, files: dict[str, bytes]) -> None:
    try:
        os.makedirs(path.parent, exist_ok=True)
        _replace(path, zipped(files))
    except OSError as error:
        raise UserError(f"cannot write {path}: {error.strerror}.") from error


def _replace(path: Path, data: bytes) -> None:
    """A write that fails leaves what was there before."""
    if path.exists() and not path.is_file():  # a pipe or a device
        path.write_bytes(data)
        return
    target = Path(os.path.realpath(path))
    with tempfile.TemporaryDirectory(prefix=".twotenjack-", dir=target.parent) as scratch:
        Path(scratch, target.name).write_bytes(data)
        os.replace(Path(scratch, target.name), target)


def _licences(files: dict[str, bytes]) -> str:
    """The libraries' licences go with a bundle, but in its comment, to stay off the drive."""
    libraries = {Path(path.split("/")[1]).stem for path in files if path.startswith("lib/")}
    packages = importlib.metadata.packages_distributions()
    return "".join(
        f"lib/{library}:\n{file.read_text(encoding='utf-8')}\n"
        for library in sorted(libraries)
        for package in packages.get(library, [])[:1]
        for file in importlib.metadata.files(package) or []
        if file.name == "LICENSE"
    )


def _is_bundle(path: Path) -> bool:
    """Judged by its first entry's header, so that a bundle cut short is one too.

    A zip of a whole drive holds a manifest somewhere, and may be somebody's only backup.
    """
    with open(path, "rb") as file:
        start = file.read(100)
    name = start[30 : 30 + int.from_bytes(start[26:28], "little")]
    return start.startswith(b"PK\3\4") and is_manifest(name.decode("latin-1"))

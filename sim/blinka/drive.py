"""A folder as the board sees CIRCUITPY: the root of all paths, and read-only."""

import errno
import os
import posixpath
import stat
from pathlib import Path
from typing import IO, Any, NoReturn

from sim.errors import SimulatorError

PROGRAMS = ("code.txt", "code.py", "main.txt", "main.py")  # the board runs the first that it finds


class Drive:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.absolute()
        if not os.path.isdir(folder):
            raise SimulatorError(f"the drive {folder} is not a folder")
        if not os.access(folder, os.R_OK | os.X_OK):
            raise SimulatorError(f"the drive {folder} cannot be read")
        self.cwd = "/"
        self.program()

    def program(self) -> str:
        """The name of the file to run. A laptop may have changed the drive since the last."""
        for name in PROGRAMS:
            if os.path.isfile(self.find("/" + name)):
                return name
        raise SimulatorError(f"the drive {self.folder} has no code.py")

    def chdir(self, path: str) -> None:
        if not self.find(path).is_dir():
            raise _missing(path)
        self.cwd = self._absolute(path)

    def _absolute(self, path: str) -> str:
        return posixpath.normpath("/" + posixpath.join(self.cwd, path).lstrip("/"))

    def find(self, path: str) -> Path:
        """Where one of the board's paths is on the laptop. `..` stops at the drive's root."""
        place = self.folder
        for name in self._absolute(path).split("/"):
            if not os.path.exists(place / name) and os.path.isdir(place):
                # The board's file system ignores case.
                name = next((n for n in os.listdir(place) if n.lower() == name.lower()), name)
            place /= name
        return place

    def open(self, file: str, mode: str = "r", *_more: Any, **_options: Any) -> IO[Any]:
        if set(mode) & set("wax+"):
            self.refuse()
        try:
            if "b" in mode:
                return open(self.find(file), "rb")
            return open(self.find(file), encoding="utf-8", newline="\n")
        except OSError:
            raise _missing(file) from None

    def listdir(self, path: str = "") -> list[str]:
        try:
            return sorted(os.listdir(self.find(path)))
        except OSError:
            raise _missing(path) from None

    def stat(self, path: str) -> tuple[int, ...]:
        try:
            found = self.find(path).stat()
        except OSError:
            raise _missing(path) from None
        size = 0 if stat.S_ISDIR(found.st_mode) else found.st_size
        return (stat.S_IFMT(found.st_mode), 0, 0, 0, 0, 0, size, *[int(found.st_mtime)] * 3)

    def refuse(self, *_paths: str) -> NoReturn:
        raise OSError(errno.EROFS, "Read-only filesystem")


def _missing(path: str) -> OSError:
    return OSError(errno.ENOENT, f"No such file/directory: {path}")

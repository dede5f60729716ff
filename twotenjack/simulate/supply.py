"""Fills a drive's lib/ from pip for the firmware, which must have every file before it starts."""

import codecs
import functools
import re
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from sim import libraries
from twotenjack.build.compile import PROGRAMS
from twotenjack.build.compiler import compile_mpy, is_async
from twotenjack.errors import UserError

BUILT_IN = ("adafruit_bus_device", "adafruit_pixelbuf")  # pip has these, and so does the firmware
CODE = (".py", ".mpy", "code.txt", "main.txt")


class Supply:
    """A `libraries.Supplier` that adds, compiled, each library that the drive's code mentions."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._own: Mapping[str, bytes] = {}
        self._supplied: list[str] = []
        self._imported: set[str] = set()

    def lacking(self, drive: Mapping[str, bytes]) -> dict[str, bytes]:
        self._own = drive
        present = {*map(_library_of, drive), *BUILT_IN}
        installed = libraries.installed()
        offered = {name for name in installed if name.lower() not in present}
        added: dict[str, bytes] = {}
        unread = list(drive.items())
        while unread:
            for name in _mentioned(*unread.pop(), offered):
                offered.remove(name)
                files = _files_of(installed[name])
                self._supplied.append(name)
                unread += files.items()
                added |= dict(_for_the_board(*file) for file in files.items())
        return added

    def look(self, ram: bytes) -> None:
        """The firmware keeps the name of each file that it has imported, for its tracebacks."""
        for name in self._supplied:
            if f"{name}.py\0".encode() in ram or f"{name}/__init__.py\0".encode() in ram:
                self._imported.add(name)

    def report(self, console: str) -> list[str]:
        lines = libraries.missing(console)
        if self._imported:
            lines.insert(0, libraries.SUPPLIED.format(names=", ".join(sorted(self._imported))))
        for path, data in self._own.items():
            if data.startswith(codecs.BOM_UTF8) and f'{path}", ' in console:
                lines.append(libraries.MARKED.format(file=path))
        command = f'twotenjack compile "{self._folder}" "{self._folder.resolve()}-compiled"'
        cure = f"Compile your modules with: {command}\nThen run that folder in place of this one."
        if re.search("^MemoryError", console, re.MULTILINE) and self._has_modules_in_source():
            lines.append(f"Source takes far more memory to import than an .mpy file. {cure}")
        elif re.search("^ValueError: .*mpy", console, re.MULTILINE):
            lines.append(f"The firmware refused an .mpy file. Put its source in its place. {cure}")
        return lines

    def _has_modules_in_source(self) -> bool:
        names = (PurePosixPath(path).name.lower() for path in self._own)
        return any(name.endswith(".py") and name not in PROGRAMS for name in names)


def _library_of(path: str) -> str:
    """The name that a file is imported by, if it is in lib/ or at the top of the drive."""
    top = path.lower().removeprefix("lib/").partition("/")[0]
    return top.removesuffix(".py").removesuffix(".mpy")


def _files_of(library: Path) -> dict[str, bytes]:
    """All of it, as circup would install it: a library may import its parts by computed names."""
    files = sorted(library.rglob("*")) if library.is_dir() else [library]
    return {
        "lib/" + file.relative_to(library.parent).as_posix(): file.read_bytes()
        for file in files
        if file.is_file() and file.suffix != ".pyc"
    }


def _mentioned(path: str, data: bytes, names: set[str]) -> list[str]:
    """Which of these libraries a file may import. One too many costs only room on the drive."""
    is_code = path.lower().endswith(CODE)
    return [name for name in names if is_code and re.search(rb"%b\b" % name.encode(), data)]


@functools.cache
def _for_the_board(path: str, source: bytes) -> tuple[str, bytes]:
    """Compile a library's file, if that can be done."""
    try:
        if path.endswith(".py") and not is_async(source):
            return path.removesuffix(".py") + ".mpy", compile_mpy(source, path.removeprefix("lib/"))
    except (UserError, SyntaxError):
        pass  # there is no compiler here, or the firmware will say what is wrong
    return path, source

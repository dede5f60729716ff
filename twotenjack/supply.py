"""Fills a drive's lib/ from pip for the firmware, which must have every file before it starts."""

import ast
import functools
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from sim import libraries
from twotenjack.errors import UserError
from twotenjack.flash.compiler import compile_mpy, is_async

BUILT_IN = ("adafruit_bus_device", "adafruit_pixelbuf")  # pip has these, and so does the firmware
# A board has none of these, so it never reaches an import that follows one.
FOR_EDITORS = {"typing", "types", "typing_extensions", "circuitpython_typing"}


class Supply:
    """A `libraries.Supplier` that follows the imports in the drive's files, and compiles."""

    def __init__(self) -> None:
        self._supplied: list[str] = []
        self._own_source: list[str] = []

    def lacking(self, drive: Mapping[str, bytes]) -> dict[str, bytes]:
        present = {_library_of(path) for path in drive}
        offered = {
            name: place
            for name, place in libraries.installed().items()
            if name.lower() not in present and name not in BUILT_IN
        }
        in_lib = [path for path in drive if path.lower().startswith("lib/")]
        self._own_source = sorted({_library_of(path) for path in in_lib if path.endswith(".py")})
        added: dict[str, bytes] = {}
        unread = list(drive.items())
        while unread:
            for name in _wanted(*unread.pop(), frozenset(offered)):
                files = _files_of(offered.pop(name))
                self._supplied.append(name)
                unread += files.items()
                added |= dict(_for_the_board(*file) for file in files.items())
        return added

    def report(self, console: str) -> list[str]:
        lines = libraries.missing(console)
        if self._supplied:
            lines.insert(0, libraries.SUPPLIED.format(names=", ".join(sorted(self._supplied))))
        if self._own_source and re.search("^MemoryError", console, re.MULTILINE):
            lines.append(
                f"These are in lib/ as source: {', '.join(self._own_source)}. Source takes far "
                "more memory to import than an .mpy file. Use the .mpy, or take a library out of "
                "lib/ and install it with pip: it is then compiled for you."
            )
        return lines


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


def _wanted(path: str, data: bytes, names: frozenset[str]) -> set[str]:
    """Which of these libraries a file may import."""
    named = {name for name in names if re.search(rb"%b\b" % name.encode(), data)}
    if named and path.lower().endswith(".mpy"):  # its names are there as text
        return named
    if named and path.lower().endswith((".py", "code.txt", "main.txt")):
        try:
            return named & set(_imports(ast.parse(data)))
        except (SyntaxError, ValueError):
            pass  # the firmware will say so, if it is ever imported
    return set()


def _imports(node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.Import):
        yield from (alias.name.partition(".")[0] for alias in node.names)
    elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
        yield node.module.partition(".")[0]
    elif isinstance(node, ast.Call) and ast.unparse(node.func) == "__import__":
        texts = (first.value for first in node.args[:1] if isinstance(first, ast.Constant))
        yield from (str(text).partition(".")[0] for text in texts)
    for child in _reached(node):
        yield from _imports(child)


def _reached(node: ast.AST) -> Iterator[ast.AST]:
    """A node's children, without those that are only there for an editor."""
    if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
        yield from node.orelse
        return
    for child in ast.iter_child_nodes(node):
        yield child
        is_import = isinstance(child, (ast.Import, ast.ImportFrom))
        if isinstance(node, ast.Try) and is_import and FOR_EDITORS & set(_imports(child)):
            yield from (*node.handlers, *node.finalbody)
            return


@functools.cache
def _for_the_board(path: str, source: bytes) -> tuple[str, bytes]:
    """Compile a library's file, if that can be done."""
    try:
        if path.endswith(".py") and not is_async(source):
            return path.removesuffix(".py") + ".mpy", compile_mpy(source, path.removeprefix("lib/"))
    except (UserError, SyntaxError):
        pass  # there is no compiler here, or the firmware will say what is wrong
    return path, source

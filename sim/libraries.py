"""The CircuitPython libraries that pip has installed on the laptop, for a drive that lacks them."""

import functools
import re
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Protocol

# On a board, these are not there to be imported: a library that finds them loads far more.
ONLY_FOR_EDITORS = ("adafruit_circuitpython_typing-", "circuitpython_stubs-")
# Adafruit's name on PyPI is its import's, but for these.
PYPI_NAMES = {
    "adafruit_bus_device": "busdevice",
    "adafruit_button": "display-button",
    "adafruit_connection_manager": "connectionmanager",
    "adafruit_io": "adafruitio",
    "adafruit_sdcard": "sd",
    **{name: name for name in ("asyncio", "neopixel", "simpleio")},
}
# Python's own, and those of other boards' firmware: no library can stand in for one.
NO_LIBRARY = {*sys.stdlib_module_names} - {"asyncio"} | {
    *("audiopwmio", "gamepad", "gamepadshift", "gifio", "jpegio", "socketpool", "wifi"),
}
SUPPLIED = "Libraries supplied from pip: {names}. A real board needs them in lib/."
MARKED = (
    "{file} begins with a byte order mark, which CircuitPython cannot read. "
    'Save it as "UTF-8", and not as "UTF-8 with BOM".'
)
CIRCUP = "circup --path DRIVE --board-id pybadge --cpy-version 10.2.1"
# Only the words in between change with the firmware's language.
NOT_FOUND = re.compile(r"^ImportError: [^'\n]*'(\w+)'$", re.MULTILINE)


class Supplier(Protocol):
    """For a board that must have every file before it starts."""

    def lacking(self, drive: Mapping[str, bytes]) -> dict[str, bytes]:
        """The files to add to a drive that has these. Both are by path."""

    def look(self, ram: bytes) -> None:
        """Learn from the board's memory which of them the program has imported."""

    def report(self, console: str) -> list[str]:
        """The closing lines."""


def installed() -> dict[str, Path]:
    """Each library's file or folder, by the name that a program imports."""
    return _installed(tuple(sys.path))


@functools.cache
def _installed(path: tuple[str, ...]) -> dict[str, Path]:
    """A library is a package with "circuitpython" in its name.

    Python's own search would find its own asyncio first, and modules that no board could have.
    """
    from importlib.metadata import Distribution  # slow to import, and most runs need no library

    found: dict[str, Path] = {}
    for folder in map(Path, path):
        for info in sorted(folder.glob("*.dist-info")):
            package = info.name.lower()
            if "circuitpython" in package and not package.startswith(ONLY_FOR_EDITORS):
                for file in Distribution.at(info).files or ():
                    name = file.parts[0].removesuffix(".py")
                    if file.suffix == ".py" and name.isidentifier():
                        found.setdefault(name, folder / file.parts[0])
    return found


def how_to_get(name: str) -> str:
    """A sentence with the command. Only Adafruit's names are guessed: others could be anyone's."""
    pip = f'"{sys.executable}" -m pip install'
    if name in PYPI_NAMES or name.startswith("adafruit_"):
        short = PYPI_NAMES.get(name) or name.removeprefix("adafruit_").replace("_", "-").lower()
        return f"Install it with: {pip} adafruit-circuitpython-{short}"
    return (
        f"If it is a library, install its package with: {pip} PACKAGE, "
        f"or copy its source to the drive with: {CIRCUP} install --py {name}"
    )


def missing(console: str) -> list[str]:
    """A closing line for each import that failed, and that a library could mend."""
    names = set(NOT_FOUND.findall(console)) - NO_LIBRARY
    return [f"Neither the drive nor pip has {name}. {how_to_get(name)}" for name in sorted(names)]

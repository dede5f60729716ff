"""What a drive says about its board, and which boards the game runs on."""

import contextlib
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from twotenjack.errors import UserError
from twotenjack.text import decode

BOOT_OUT = "boot_out.txt"
BOOTLOADER_INFO = "INFO_UF2.TXT"
NAMES = {"pybadge": "PyBadge", "pygamer": "PyGamer"}
DRIVE_BYTES = {"pybadge": 2 << 20, "pygamer": 8 << 20}
OLDEST = (9, 2)
NEWEST_MAJOR = 10
OLDEST_SAFE_BOOTLOADER = (3, 9)
VERSIONS = "CircuitPython {}.{} or later".format(*OLDEST)
SUPPORTED = "The game runs on a PyBadge, a PyBadge LC, an EdgeBadge or a PyGamer."


@dataclass(frozen=True)
class Board:
    """A CIRCUITPY drive, or a bootloader's. What its files do not tell is empty."""

    root: Path
    bootloader: bool
    id: str
    version: str  # of CircuitPython, or of the bootloader

    def __str__(self) -> str:
        name = NAMES.get(self.id, self.id or "unknown board")
        runs = "in its bootloader" if self.bootloader else f"CircuitPython {self.version or '?'}"
        return f"{self.root} ({name}, {runs})"


def identify(root: Path) -> Board | None:
    """The board whose drive this is, if it is a board's."""
    if (text := _read(root, BOOT_OUT)) is not None:
        board_id = _find(r"^\s*Board ID\s*:[ \t]*(\S+)", text).lower()
        version = _find(r"CircuitPython\s+(\d{1,4}\.\d{1,4}\S*)", text)
        if not board_id and release(version) < OLDEST:
            # Before version 7 there is one line, which gives the board's name.
            name = _find(r"; ([ -~]+?) with ", text)
            short = name.lower().removeprefix("adafruit ").replace("edgebadge", "pybadge")
            board_id = short if short in NAMES else name
        return Board(root, False, board_id, version)
    if (text := _read(root, BOOTLOADER_INFO)) is not None:
        board_id = _find(r"^\s*Board-ID\s*:[ \t]*(\S+)", text)
        # The first PyBadges called themselves Arcade-D51.
        if re.search(r"pybadge|edgebadge|^samd51\w+-arcade", board_id.lower()):
            board_id = "pybadge"
        elif "pygamer" in board_id.lower():
            board_id = "pygamer"
        return Board(root, True, board_id, _find(r"Bootloader\s+v?(\d{1,4}\.\d{1,4}\S*)", text))
    return None


def release(version: str) -> tuple[int, ...]:
    """(10, 2) for "10.2.1-beta.0", and () for no version."""
    return tuple(int(number) for number in re.findall(r"\d+", version)[:2])


def check(board: Board) -> None:
    """Refuse a board that cannot run the game as it is."""
    if board.id and board.id not in NAMES:
        raise UserError(f"{board} is another kind of board. {SUPPORTED}")
    if board.bootloader:
        raise UserError(
            f"{board} has no CircuitPython running. If it has CircuitPython already, press reset "
            f"once and run this again. If not:\n{firmware_steps(board.id)}"
        )
    if board.version and release(board.version) < OLDEST:
        raise UserError(
            f"{board} is too old: the game needs {VERSIONS}. "
            f"To update it:\n{firmware_steps(board.id)}"
        )
    if not board.version or not board.id:
        raise UserError(
            f"{board.root / BOOT_OUT} does not give the board's id and CircuitPython version. "
            "Press reset once, so that the board writes it again."
        )


def firmware_steps(board_id: str) -> str:
    unsure = "" if board_id else " (or /pygamer/)"
    board_id = board_id or "pybadge"
    return (
        f"  1. Download adafruit-circuitpython-{board_id}-en_US-{NEWEST_MAJOR}.x.x.uf2 from "
        f"https://circuitpython.org/board/{board_id}/{unsure}\n"
        f"  2. Double-press reset, unless a drive such as {board_id.upper()}BOOT shows already.\n"
        "  3. Run this command again with --firmware FILE.uf2"
    )


def _find(pattern: str, text: str) -> str:
    found = re.search(pattern, text, re.IGNORECASE | re.MULTILINE)
    return found[1] if found else ""


def _read(root: Path, name: str) -> str | None:
    for path in (root / name.lower(), root / name.upper()):
        # A drive that cannot be read, such as an empty card reader, is no board.
        with contextlib.suppress(OSError):
            if path.is_file():
                with open(path, "rb") as file:
                    return decode(file.read(4096)).replace("\r", "\n")
    return None


@contextlib.contextmanager
def no_dialogs() -> Iterator[None]:
    """Windows would answer a look at an empty card reader with a dialog that asks for a disk."""
    if sys.platform == "win32":
        import ctypes

        set_mode = ctypes.windll.kernel32.SetErrorMode
        before = set_mode(1)  # SEM_FAILCRITICALERRORS
        try:
            yield
        finally:
            set_mode(before)
    else:
        yield

"""Find a plugged-in board by the files on its drive, whatever the drive is called."""

import contextlib
import glob
import os
import re
import string
import sys
from pathlib import Path

from twotenjack.errors import UserError
from twotenjack.flash.boards import BOOT_OUT, BOOTLOADER_INFO, Board, identify, no_dialogs

# Where macOS, the Linux desktops, WSL and ChromeOS put a drive.
MOUNT_PATTERNS = (
    "/Volumes/*",
    "/media/*",
    "/media/*/*",
    "/run/media/*",
    "/run/media/*/*",
    "/mnt/*",
    "/mnt/chromeos/removable/*",
)
MOUNT_TABLE = Path("/proc/mounts")
FAT = (b"vfat", b"msdos", b"fuseblk", b"fuse.fusefat")

NO_BOARD = """no board found. Check that:
  - the USB cable carries data (many only charge);
  - the board's power switch is on;
  - a drive such as CIRCUITPY shows in your file manager (open it, to mount it).
A new board has no CIRCUITPY yet: double-press reset, and run this again.
If the drive is somewhere unusual, name it with --drive DIR."""
# These two run Linux beside another system, which has the USB ports.
GUESTS = """
In WSL, mount the drive by its letter: sudo mkdir -p /mnt/e && sudo mount -t drvfs E: /mnt/e
On a Chromebook, right-click CIRCUITPY in Files, and choose "Share with Linux"."""


def mount_points() -> list[Path]:
    if sys.platform == "win32":
        return [Path(f"{letter}:/") for letter in string.ascii_uppercase]
    else:
        found = [path for pattern in MOUNT_PATTERNS for path in sorted(glob.glob(pattern))]
        with contextlib.suppress(OSError):
            for line in MOUNT_TABLE.read_bytes().splitlines():
                _, path, kind, *_ = line.split(b" ")
                if kind in FAT:
                    # The table writes a space as \040.
                    path = re.sub(rb"\\([0-7]{3})", lambda code: bytes([int(code[1], 8)]), path)
                    found.append(os.fsdecode(path))
        return [Path(path) for path in found]


@no_dialogs()
def boards_at(places: list[Path]) -> list[Board]:
    """The boards at these places, each once. A copy of a drive kept on a board is not one."""
    boards = {os.path.realpath(place): board for place in places if (board := identify(place))}
    roots = [board.root for board in boards.values()]
    return [
        board for board in boards.values() if not any(root in board.root.parents for root in roots)
    ]


@no_dialogs()
def choose_board(drive: Path | None) -> Board:
    """The board at `drive`, or the only one that is plugged in."""
    if drive is None:
        return only_board(boards_at(mount_points()))
    if not drive.is_dir():
        problem = "is not a folder" if drive.exists() else "does not exist"
        raise UserError(f"{drive} {problem}. Give --drive the board's drive, or leave it out.")
    board = identify(drive)
    if board is None:
        raise UserError(
            f"{drive} is not a board's drive: it has no {BOOT_OUT} or {BOOTLOADER_INFO} that can "
            "be read. Name the top of the drive. If that is it, press reset once to get the file."
        )
    return board


def only_board(boards: list[Board]) -> Board:
    if not boards:
        raise UserError(NO_BOARD + GUESTS * (sys.platform == "linux"))
    if len(boards) > 1:
        lines = "".join(f"\n  {board}" for board in boards)
        raise UserError(
            f"{len(boards)} boards are plugged in. Choose one with --drive DIR, "
            f"or unplug the others:{lines}"
        )
    return boards[0]

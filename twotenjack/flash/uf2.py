"""Reads a UF2 file for the board's chip, a SAMD51J19, and says what it is."""

import re
import struct
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from twotenjack.errors import UserError

BLOCK = struct.Struct("<8I476sI")
MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
NOT_FOR_FLASH = 0x0001
HAS_FAMILY = 0x2000
SAMD51 = 0x55114460
ROW = 256  # the bootloader silently skips a block of any other size
PROGRAM_START = 0x4000  # the bootloader lies below
SAVE_START = 0x7E000  # nvm is the last 8 KB
FLASH_SIZE = 0x80000
LARGEST_FILE = 4 << 20
OLDEST_EMULATED = 9
BANNER = re.compile(rb"CircuitPython (\d{1,4}\.\d{1,4}[!-~]*) on [\d-]+; ([ -~]+?) with ")
# A program that holds a bootloader, to write over the one below it.
UPDATER = re.compile(rb"UF2 Bootloader v?\d")
DOWNLOAD = (
    "Download the .uf2 for your board from "
    "https://circuitpython.org/board/pybadge/ or https://circuitpython.org/board/pygamer/"
)
CUT_SHORT = "is cut short, and not a whole UF2 file"
BY_HAND = "double-press reset, and drag the file onto the drive whose name ends in BOOT"

Result = TypeVar("Result")


@dataclass(frozen=True)
class Firmware:
    data: bytes
    # From the line that CircuitPython prints as it starts. Empty if the file has no such line.
    version: str
    model: str


class BadFirmware(ValueError):
    """A file that must not be flashed. The message completes the sentence "This file ..."."""

    def __init__(self, problem: str, advice: str = DOWNLOAD) -> None:
        super().__init__(problem)
        self.advice = advice


def read_firmware(path: Path) -> Firmware:
    """A program that the flasher may copy to a board."""
    return _read(path, parse)


def read_image(path: Path) -> bytes:
    """The flash of a handheld that has this CircuitPython, for the simulator."""
    return _read(path, _image)


def parse(data: bytes) -> Firmware:
    flash, whole_chip = _flash(data)
    version, model = _banner(flash)
    if whole_chip:
        holds = f"with CircuitPython {version} on it" if version else "with no CircuitPython on it"
        raise BadFirmware(
            f"is an image of a whole chip, like the backup CURRENT.UF2, {holds}",
            f"It would replace the saved game too. To put it back, {BY_HAND}.",
        )
    return Firmware(data, version, model)


def _image(data: bytes) -> bytes:
    flash, whole_chip = _flash(data)
    version, model = _banner(flash)
    if b"CircuitPython" not in flash:
        kind = "an image of a whole chip, with a program" if whole_chip else "a program"
        raise BadFirmware(f"is {kind} that is not CircuitPython")
    if model and not re.search("pybadge|pygamer", model.lower()):
        raise BadFirmware(f"is CircuitPython {version} for another board, the {model}")
    if version and int(version.partition(".")[0]) < OLDEST_EMULATED:
        kind = "an image of a whole chip, with " if whole_chip else ""
        raise BadFirmware(
            f"is {kind}CircuitPython {version}, and the simulator needs {OLDEST_EMULATED} or later"
        )
    return flash


def _read(path: Path, understand: Callable[[bytes], Result]) -> Result:
    try:
        with open(path, "rb") as file:
            return understand(file.read(LARGEST_FILE + 1))
    except OSError as error:
        raise UserError(f"cannot read the firmware {path}: {error.strerror}.") from error
    except BadFirmware as error:
        raise UserError(f"{path} {error}. {error.advice}") from error


def _banner(flash: bytes) -> tuple[str, str]:
    banner = BANNER.search(flash)
    return (banner[1].decode(), banner[2].decode()) if banner else ("", "")


def _flash(data: bytes) -> tuple[bytes, bool]:
    """What the file would leave above the bootloader, and whether it is of the whole chip."""
    rows = _rows(data)
    whole_chip = rows.keys() == set(range(0, FLASH_SIZE, ROW))
    # CircuitPython's files for SAMD chips name no family, so the addresses have to tell.
    if not whole_chip and min(rows, default=0) != PROGRAM_START:
        raise BadFirmware(
            f"is for another board: it is not for this chip, whose programs start at "
            f"{PROGRAM_START:#x}"
        )
    if not whole_chip and max(rows) >= SAVE_START:
        raise BadFirmware("is too large for this board's chip, and would overwrite the save")
    erased = b"\xff" * ROW
    program = b"".join(rows.get(at, erased) for at in range(PROGRAM_START, FLASH_SIZE, ROW))
    if not whole_chip and UPDATER.search(program) and not BANNER.search(program):
        raise BadFirmware(
            "is the updater of a board's bootloader, not CircuitPython",
            f"To run it on a board, {BY_HAND}. CircuitPython is another file. {DOWNLOAD}",
        )
    return program.rjust(FLASH_SIZE, b"\xff"), whole_chip


def _rows(data: bytes) -> dict[int, bytes]:
    """What the file's blocks hold, by address."""
    if not data.startswith(struct.pack("<2I", *MAGIC[:2])):
        raise BadFirmware("is not a UF2 file")
    if len(data) > LARGEST_FILE:
        raise BadFirmware("is too large for this board's chip")
    if len(data) % BLOCK.size:
        raise BadFirmware(f"{CUT_SHORT}: it ends in the middle of a block")
    count = len(data) // BLOCK.size
    numbers, rows = set(), {}
    for index, block in enumerate(BLOCK.iter_unpack(data)):
        first, second, flags, address, size, number, total, family, payload, last = block
        if (first, second, last) != MAGIC:
            raise BadFirmware(f"is a damaged UF2 file: block {index} is not a block")
        if flags & HAS_FAMILY and family != SAMD51:
            raise BadFirmware(
                f"is for another board, with another chip (family {family:#010x}) than the SAMD51"
            )
        if total != count:
            problem = CUT_SHORT if count < total else "is not a whole UF2 file"
            raise BadFirmware(f"{problem}: it has {count} blocks of {total}")
        numbers.add(number)
        if not flags & NOT_FOR_FLASH:
            if size != ROW or address % ROW or address in rows:
                raise BadFirmware(f"is a damaged UF2 file: block {index} cannot be written")
            rows[address] = payload[:ROW]
    if numbers != set(range(count)):
        raise BadFirmware("is not a whole UF2 file: a block is missing")
    return rows

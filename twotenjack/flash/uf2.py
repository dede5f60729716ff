"""Check that a file is whole firmware for the board's chip, a SAMD51J19."""

import re
import struct
from dataclasses import dataclass
from pathlib import Path

from twotenjack.errors import UserError

BLOCK = struct.Struct("<8I476sI")
MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
NOT_FOR_FLASH = 0x0001
HAS_FAMILY = 0x2000
SAMD51 = 0x55114460
ROW = 256  # the bootloader silently skips a block of any other size
PROGRAM_START = 0x4000  # the bootloader lies below
SAVE_START = 0x7E000  # nvm is the last 8 KB
LARGEST_FILE = 4 << 20
BANNER = re.compile(rb"CircuitPython (\d{1,4}\.\d{1,4}[!-~]*) on [\d-]+; ([ -~]+?) with ")


@dataclass(frozen=True)
class Firmware:
    data: bytes
    # From the line that CircuitPython prints as it starts. Empty if the file has no such line.
    version: str
    model: str


class BadFirmware(ValueError):
    """Its message completes the sentence "This file ..."."""


def read_firmware(path: Path) -> Firmware:
    try:
        with open(path, "rb") as file:
            return parse(file.read(LARGEST_FILE + 1))
    except OSError as error:
        raise UserError(f"cannot read the firmware {path}: {error.strerror}.") from error
    except BadFirmware as error:
        raise UserError(
            f"{path} {error}. Download the .uf2 for your board again, from "
            "https://circuitpython.org/board/pybadge/ or https://circuitpython.org/board/pygamer/"
        ) from error


def parse(data: bytes) -> Firmware:
    if not data.startswith(struct.pack("<2I", *MAGIC[:2])):
        raise BadFirmware("is not a UF2 file")
    if len(data) > LARGEST_FILE:
        raise BadFirmware("is too large for this board's chip")
    if len(data) % BLOCK.size:
        raise BadFirmware("is not a whole UF2 file: it ends in the middle of a block")
    count = len(data) // BLOCK.size
    numbers, rows = set(), {}
    for index, block in enumerate(BLOCK.iter_unpack(data)):
        first, second, flags, address, size, number, total, family, payload, last = block
        if (first, second, last) != MAGIC:
            raise BadFirmware(f"is a damaged UF2 file: block {index} is not a block")
        if flags & HAS_FAMILY and family != SAMD51:
            raise BadFirmware(f"is for another chip (family {family:#010x}), not the SAMD51")
        if total != count:
            raise BadFirmware(f"is not a whole UF2 file: it has {count} blocks of {total}")
        numbers.add(number)
        if not flags & NOT_FOR_FLASH:
            if size != ROW or address % ROW or address in rows:
                raise BadFirmware(f"is a damaged UF2 file: block {index} cannot be written")
            rows[address] = payload[:ROW]
    if numbers != set(range(count)):
        raise BadFirmware("is not a whole UF2 file: a block is missing")
    # CircuitPython's files for SAMD chips name no family, so the addresses have to tell.
    if not rows or min(rows) != PROGRAM_START:
        raise BadFirmware(f"is not for this chip, whose programs start at {PROGRAM_START:#x}")
    if max(rows) >= SAVE_START:
        raise BadFirmware("is too large for this board's chip, and would overwrite the save")
    banner = BANNER.search(b"".join(rows[address] for address in sorted(rows)))
    if banner is None:
        return Firmware(data, "", "")
    return Firmware(data, banner[1].decode(), banner[2].decode())

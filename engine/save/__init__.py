"""The saved record, and its bytes. docs/dev/save-format.md describes every field."""

import struct
from binascii import crc32

from engine.save.format1 import read_format_1
from engine.save.format2 import read_format_2, write_format_2
from engine.save.record import (
    BEST_DEAL,
    BEST_STREAK,
    BRIGHTNESS,
    CHOICES,
    HELPED_LOST,
    HELPED_WON,
    LIGHTS,
    LOST,
    NO_DEAL,
    PEOPLE,
    SPEED,
    STREAK,
    VOLUME,
    WON,
    DamagedError,
    NewerError,
    Record,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    __all__ = ["BEST_DEAL", "BEST_STREAK", "BRIGHTNESS", "CHOICES", "HELPED_LOST", "HELPED_WON"]
    __all__ += ["LIGHTS", "LOST", "NO_DEAL", "PEOPLE", "SPEED", "STREAK", "VOLUME", "WON"]
    __all__ += ["DamagedError", "NewerError", "Record"]

MAGIC = b"TTJ"
FORMAT = 2
_HEAD = 6  # the magic, the format and the length: the same in every format to come


def encode(record: Record) -> bytes:
    """Always in the newest format."""
    return b"".join(encode_in_parts(record))


def encode_in_parts(record: Record) -> "list[bytes]":
    """The last is the CRC, which tells whether a record has changed without a copy of it."""
    parts = write_format_2(record)
    parts.insert(0, MAGIC + struct.pack("<BH", FORMAT, sum(map(len, parts))))
    crc = 0
    for part in parts:
        crc = crc32(part, crc)
    return parts + [struct.pack("<I", crc)]


def decode(data: bytes) -> Record:
    """Blank memory, or another program's, gives a new record. Bytes past the end are ignored."""
    if data[:3] != MAGIC:
        return Record()
    if len(data) < _HEAD:
        raise DamagedError
    end = _HEAD + data[4] + 256 * data[5]
    if data[end : end + 4] != struct.pack("<I", crc32(data[:end])) or not data[3]:
        raise DamagedError
    if data[3] > FORMAT:
        raise NewerError
    return (read_format_1, read_format_2)[data[3] - 1](bytes(data[_HEAD:end]))

"""The saved record, and its bytes. docs/save-format.md describes every field."""

import binascii
import struct

from micropython import const

_MAGIC = b"TTJ"
_FORMAT = const(1)
_HEAD = const(6)  # the magic, the format and the length: the same in every format to come
_FIXED = "<I8s6B" + "4Hh2H" * 4 + "I3B"

PEOPLE = 4  # the opponent after the four levels: a second person
NO_DEAL = -99  # the best deal, until one has been played
WON, LOST, STREAK, BEST_STREAK, BEST_DEAL, HELPED_WON, HELPED_LOST = range(7)
VOLUME, LIGHTS, BRIGHTNESS, SPEED = range(4)
CHOICES = (5, 2, 5, 3)  # how many values each of those settings has


class DamagedError(ValueError):
    """The bytes begin as ours, but are not a whole record."""


class NewerError(ValueError):
    """A later version of the game wrote this record."""


class Record:
    def __init__(self) -> None:
        self.writes = 0
        self.language = "en"
        self.settings = [2, 1, 3, 1]
        self.level = 1  # the one last chosen
        self.learned = False
        self.reset_stats()
        self.clear_match()

    def reset_stats(self) -> None:
        self.stats = [[0, 0, 0, 0, NO_DEAL, 0, 0] for _ in range(4)]

    def clear_match(self) -> None:
        self.seed = 0
        self.opponent = 0
        self.helped = False
        self.deals = 0  # how many have been dealt: 0 when no match is under way
        self.moves = b""


def encode(record: Record) -> bytes:
    fields: "list[int | bytes]" = [record.writes, record.language.encode()]
    fields += record.settings
    fields += [record.level, int(record.learned)]
    for row in record.stats:
        fields += row
    fields += [record.seed, record.opponent, int(record.helped), record.deals]
    body = struct.pack(_FIXED, *fields) + record.moves
    data = _MAGIC + struct.pack("<BH", _FORMAT, len(body)) + body
    return data + struct.pack("<I", binascii.crc32(data))


def decode(data: bytes) -> Record:
    """Blank memory, or another program's, gives a new record. Bytes past the end are ignored."""
    record = Record()
    if data[:3] != _MAGIC:
        return record
    if len(data) < _HEAD:
        raise DamagedError
    end = _HEAD + data[4] + 256 * data[5]
    if data[end : end + 4] != struct.pack("<I", binascii.crc32(data[:end])):
        raise DamagedError
    if data[3] > _FORMAT:
        raise NewerError
    moves_at = _HEAD + struct.calcsize(_FIXED)
    if data[3] != _FORMAT or end < moves_at:
        raise DamagedError
    fields = list(struct.unpack_from(_FIXED, data, _HEAD))
    language = fields[1].rstrip(b"\0")
    record.moves = data[moves_at:end]
    ranges = zip(fields[2:8] + fields[36:], CHOICES + (4, 2, 1000000, PEOPLE + 1, 2, 14))
    if any(value >= limit for value, limit in ranges) or any(byte > 127 for byte in language):
        raise DamagedError
    record.writes = fields[0]
    record.language = language.decode()
    record.settings = fields[2:6]
    record.level, record.learned = fields[6], bool(fields[7])
    record.stats = [fields[start : start + 7] for start in range(8, 36, 7)]
    record.seed, record.opponent = fields[36:38]
    record.helped, record.deals = bool(fields[38]), fields[39]
    return record

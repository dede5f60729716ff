"""Format 1: the settings, the statistics and a match. Format 2 begins with the same fields."""

import struct

from engine.save.record import CHOICES, PEOPLE, DamagedError, Record

STATS = "4Hh2H" * 4
_FIELDS = "<I8s6B" + STATS + "I3B"
FIELDS_SIZE = 81


def pack_fields(record: Record) -> bytes:
    fields: "list[int | bytes]" = [record.writes, record.language.encode()]
    fields += record.settings
    fields += [record.level, int(record.learned)]
    for row in record.stats:
        fields += row
    fields += [record.seed, record.opponent, int(record.helped), record.deals]
    return struct.pack(_FIELDS, *fields)


def stats_from(fields: "list[int]") -> "list[list[int]]":
    return [fields[start : start + 7] for start in range(0, 28, 7)]


def read_format_1(body: bytes) -> Record:
    if len(body) < FIELDS_SIZE:
        raise DamagedError
    fields = list(struct.unpack_from(_FIELDS, body))
    language = fields[1].rstrip(b"\0")
    ranges = zip(fields[2:8] + fields[36:], CHOICES + (4, 2, 1000000, PEOPLE + 1, 2, 14))
    if any(value >= limit for value, limit in ranges) or any(byte > 127 for byte in language):
        raise DamagedError
    record = Record()
    record.writes = fields[0]
    record.language = language.decode()
    record.settings = fields[2:6]
    record.level, record.learned = fields[6], bool(fields[7])
    record.stats = stats_from(fields[8:])
    record.seed, record.opponent = fields[36:38]
    record.helped, record.deals = bool(fields[38]), fields[39]
    record.deal_helped = record.helped  # it does not say which deal had the help
    record.moves = body[FIELDS_SIZE:]
    return record

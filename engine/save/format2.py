"""Format 2 adds games of one deal, the last deals, the skill figure and the puzzles."""

import struct

from engine.save.format1 import FIELDS_SIZE, STATS, pack_fields, read_format_1, stats_from
from engine.save.record import (
    DEAL_SIZE,
    FIRST_TRY,
    HEAD_SIZE,
    MOST_DEALS,
    MOST_LOSSES,
    PEOPLE,
    DamagedError,
    Record,
    deal_head,
)

_MORE = "<3B" + STATS + "5H"  # the last five are the lengths of what follows
_MORE_SIZE = 69


def write_format_2(record: Record) -> "list[bytes]":
    parts = [record.moves, record.one_deal, record.history, record.losses, record.puzzles]
    fields = [int(record.autoplay), int(record.deal_helped), int(record.typed)]
    for row in record.deal_stats:
        fields += row
    fields += [len(part) for part in parts]
    return [pack_fields(record), struct.pack(_MORE, *fields)] + parts


def read_format_2(body: bytes) -> Record:
    start = FIELDS_SIZE + _MORE_SIZE
    if len(body) < start:
        raise DamagedError
    record = read_format_1(body[:FIELDS_SIZE])
    fields = list(struct.unpack_from(_MORE, body, FIELDS_SIZE))
    record.autoplay, record.deal_helped, record.typed = map(bool, fields[:3])
    record.deal_stats = stats_from(fields[3:])
    parts = []
    for length in fields[31:]:
        parts.append(body[start : start + length])
        start += length
    record.moves, record.one_deal, record.history, record.losses, record.puzzles = parts
    history, puzzles = record.history, record.puzzles
    if (
        start != len(body)
        or max(fields[:3]) > 1
        or (record.one_deal and not _is_deal(record.one_deal, 0))
        or len(history) % DEAL_SIZE
        or len(history) > MOST_DEALS * DEAL_SIZE
        or not all(_is_deal(history, at) for at in range(0, len(history), DEAL_SIZE))
        or len(record.losses) > MOST_LOSSES
        or len(puzzles) % 3
        or any(puzzles[at] > FIRST_TRY for at in range(2, len(puzzles), 3))
    ):
        raise DamagedError
    return record


def _is_deal(packed: bytes, start: int) -> bool:
    """Its moves are checked by the rules, when it is opened."""
    if len(packed) < start + HEAD_SIZE:
        return False
    seed, number, opponent, marks, _, _, _ = deal_head(packed, start)
    return seed < 1000000 and 0 < number < 14 and opponent <= PEOPLE and marks < 8

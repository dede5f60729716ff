"""Formats 1 and 2, which lie at the start of nvm. They are only ever read, and become sections."""

import struct
from binascii import crc32

from engine.rules.terms import DRAWN, TYPED, Terms
from engine.save.savedgame import SavedGame
from engine.save.sections import (
    HISTORY,
    LANGUAGE,
    LOSSES,
    MAGIC,
    MATCH,
    ONE_DEAL,
    PUZZLES,
    SETTINGS,
    STATS,
    WRITES,
)
from engine.save.stats import NO_DEAL, ROW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_HEAD_SIZE = 6  # the magic, the format and the body's length
_FIRST = "<4s8s6s56sI3B"  # how the body of either format begins
_SECOND = "<3B56s5H"  # what format 2 has next. The last five are the lengths of what follows.


def old_sections(nvm: bytes) -> "dict[int, bytes]":
    """By tag, and yet to be checked. There are none if the save fails its CRC."""
    version, length = struct.unpack_from("<BH", nvm[:_HEAD_SIZE] + bytes(3), len(MAGIC))
    end = _HEAD_SIZE + length
    if nvm[end : end + 4] != struct.pack("<I", crc32(nvm[:end])) or version not in (1, 2):
        return {}
    body = nvm[_HEAD_SIZE:end]
    writes, language, settings, stats, seed, opponent, helped, deals = _fields(_FIRST, body)
    by_tag = {WRITES: writes, LANGUAGE: language.rstrip(b"\0")}
    rest = body[struct.calcsize(_FIRST) :]
    if version == 1:
        # It does not say which deal had the help.
        autoplay, deal_helped, typed, moves = 0, helped, 0, rest
        deal_stats = struct.pack(ROW, 0, 0, 0, 0, NO_DEAL, 0, 0) * 4
    else:
        autoplay, deal_helped, typed, deal_stats, *lengths = _fields(_SECOND, rest)
        lists, start = [], struct.calcsize(_SECOND)
        for length in lengths:
            lists.append(rest[start : start + length])
            start += length
        moves, by_tag[ONE_DEAL], by_tag[HISTORY], by_tag[LOSSES], by_tag[PUZZLES] = lists
    by_tag[SETTINGS], by_tag[STATS] = settings + bytes((autoplay,)), stats + deal_stats
    if deals:
        match = SavedGame(Terms(seed, opponent, False, TYPED if typed else DRAWN), deals, moves)
        match.helped, match.deal_helped = bool(helped), bool(deal_helped)
        by_tag[MATCH] = match.packed()
    return by_tag


def _fields(layout: str, data: bytes) -> "tuple[Any, ...]":
    """Those that the data is too short for are zero."""
    return struct.unpack_from(layout, data + bytes(struct.calcsize(layout)))

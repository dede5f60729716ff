"""Formats 1 and 2, which lie at the start of nvm. They are only ever read, and become sections."""

import struct
from binascii import crc32

from engine.rules.terms import DRAWN, TYPED, Terms
from engine.save.frame import MAGIC
from engine.save.puzzles import ENTRY_SIZE, MOST_PUZZLES
from engine.save.savedgame import SavedGame
from engine.save.sections import (
    HISTORY,
    LANGUAGE,
    LOSSES,
    MATCH,
    OLD_SAVE,
    ONE_DEAL,
    PUZZLES,
    SETTINGS,
    STATS,
    WRITES,
    DamagedError,
)
from engine.save.stats import NO_DEAL, ROW

_HEAD_SIZE = 6  # the magic, the format and the body's length
_FIRST = "<4s8s6s56sI3B"  # how the body of either format begins
_FIRST_SIZE = 81
_SECOND = "<3B56s5H"  # what format 2 has next. The last five are the lengths of what follows.
_SECOND_SIZE = 69


def read_old_format(nvm: bytes) -> "dict[int, bytes]":
    """The sections by tag, which have yet to be checked."""
    if nvm[: len(MAGIC)] != MAGIC or len(nvm) < _HEAD_SIZE:
        raise DamagedError
    version, length = struct.unpack_from("<BH", nvm, len(MAGIC))
    end = _HEAD_SIZE + length
    crc = struct.pack("<I", crc32(nvm[:end]))
    if nvm[end : end + len(crc)] != crc or version not in (1, 2) or length < _FIRST_SIZE:
        raise DamagedError
    writes, language, settings, stats, seed, opponent, helped, deals = struct.unpack_from(
        _FIRST, nvm, _HEAD_SIZE
    )
    by_tag = {OLD_SAVE: crc, WRITES: writes, LANGUAGE: language.rstrip(b"\0")}
    rest = nvm[_HEAD_SIZE + _FIRST_SIZE : end]
    if version == 1:
        # It does not say which deal had the help.
        autoplay, deal_helped, typed, moves = 0, helped, 0, rest
        deal_stats = struct.pack(ROW, 0, 0, 0, 0, NO_DEAL, 0, 0) * 4
    else:
        (autoplay, deal_helped, typed, deal_stats), lists = _second_part(rest)
        moves, by_tag[ONE_DEAL], by_tag[HISTORY], by_tag[LOSSES], puzzles = lists
        if len(puzzles) % ENTRY_SIZE:
            raise DamagedError
        by_tag[PUZZLES] = puzzles[-MOST_PUZZLES * ENTRY_SIZE :]  # format 2 set them no limit
    by_tag[SETTINGS], by_tag[STATS] = settings + bytes((autoplay,)), stats + deal_stats
    if deals:
        match = SavedGame(Terms(seed, opponent, False, TYPED if typed else DRAWN), deals, moves)
        match.helped, match.deal_helped = bool(helped), bool(deal_helped)
        by_tag[MATCH] = match.packed()
    return by_tag


def _second_part(data: bytes) -> "tuple[tuple[int, int, int, bytes], list[bytes]]":
    """Format 2's own fields, and its five lists."""
    if len(data) < _SECOND_SIZE:
        raise DamagedError
    autoplay, deal_helped, typed, deal_stats, *lengths = struct.unpack_from(_SECOND, data)
    lists, start = [], _SECOND_SIZE
    for length in lengths:
        lists.append(data[start : start + length])
        start += length
    if start != len(data):
        raise DamagedError
    return (autoplay, deal_helped, typed, deal_stats), lists

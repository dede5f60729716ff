"""Finds the save in nvm, in whichever format, and checks the whole of it before any is used."""

import struct
from binascii import crc32

from engine.save.checks import check
from engine.save.frame import (
    FOOT,
    FOOT_SIZE,
    FORMAT,
    MAGIC,
    MOST_BYTES,
    NVM_SIZE,
    SECTION_HEAD,
    SECTION_HEAD_SIZE,
    framed,
    placed,
)
from engine.save.oldformats import read_old_format
from engine.save.sections import OLD_SAVE, DamagedError, NewerError


def has_record(nvm: bytes) -> bool:
    """Whether nvm ends in a record of format 3 or later, whole or not."""
    return nvm[NVM_SIZE - len(MAGIC) : NVM_SIZE] == MAGIC


def has_save(nvm: bytes) -> bool:
    """The same, for any format."""
    return has_record(nvm) or nvm[: len(MAGIC)] == MAGIC


def read_save(nvm: bytes) -> "dict[int, bytes]":
    """The sections by tag: none for blank memory. Raises DamagedError or NewerError."""
    if not has_record(nvm):
        return read_old(nvm) if has_save(nvm) else {}
    start, version = _whole_record(nvm)
    if version > FORMAT:
        raise NewerError
    by_tag, end = {}, NVM_SIZE - FOOT_SIZE
    while start < end:
        tag, length = struct.unpack_from(SECTION_HEAD, nvm, start)
        start += SECTION_HEAD_SIZE + length
        if tag in by_tag or start > end:
            raise DamagedError
        by_tag[tag] = nvm[start - length : start]
    check(by_tag)
    return by_tag


def read_old(nvm: bytes) -> "dict[int, bytes]":
    """The record of format 1 or 2 at the start of nvm, as sections."""
    by_tag = read_old_format(nvm)
    check(by_tag)
    return by_tag


def is_rival(nvm: bytes, by_tag: "dict[int, bytes]") -> bool:
    """Whether the start of nvm holds a whole record that these sections have not heard of."""
    return _old_crc(nvm) not in (b"", by_tag.get(OLD_SAVE))


def restored(backup: bytes, nvm: bytes) -> bytes:
    """`nvm` with the save of `backup` in place of its own. Other programs' bytes stay."""
    try:
        by_tag = read_save(backup)
    except NewerError:
        return placed(backup[_whole_record(backup)[0] : NVM_SIZE], nvm)
    by_tag[OLD_SAVE] = _old_crc(nvm)  # the player has just said which save they want
    return placed(b"".join(framed(by_tag)), nvm)


def _old_crc(nvm: bytes) -> bytes:
    try:
        return read_old(nvm)[OLD_SAVE]
    except DamagedError:
        return b""


def _whole_record(nvm: bytes) -> "tuple[int, int]":
    """Where the record starts, and its format."""
    length, version, crc, _ = struct.unpack_from(FOOT, nvm, NVM_SIZE - FOOT_SIZE)
    start, crc_at = NVM_SIZE - FOOT_SIZE - length, NVM_SIZE - len(MAGIC) - len(crc)
    if version < FORMAT or length + FOOT_SIZE > MOST_BYTES:
        raise DamagedError
    if crc != struct.pack("<I", crc32(nvm[start:crc_at])):
        raise DamagedError
    return start, version

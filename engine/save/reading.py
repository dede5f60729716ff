"""Finds the save in nvm, in whichever format. The game borrows this, so that it does not stay."""

import struct
from binascii import crc32

from engine.loader import borrow
from engine.save.checks import sound_part
from engine.save.sections import (
    FOOT,
    FOOT_SIZE,
    FORMAT,
    LIMITS,
    MAGIC,
    SECTION_HEAD,
    SECTION_HEAD_SIZE,
    SEEN,
    Sections,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

NVM_SIZE = 8192
_UNNAMED = 0  # in place of a tag, for bytes that are no section


class DamagedError(ValueError):
    """The bytes are marked as ours, but fail their CRC."""


class NewerError(ValueError):
    """A later version of the game wrote this save."""


def _ends_in_save(nvm: bytes) -> bool:
    """Whether nvm ends in a save of format 3 or later, whole or not."""
    return nvm[NVM_SIZE - len(MAGIC) : NVM_SIZE] == MAGIC


def has_save(nvm: bytes) -> bool:
    """The same, for any format."""
    return _ends_in_save(nvm) or nvm[: len(MAGIC)] == MAGIC


def read_save(nvm: bytes) -> Sections:
    """The newest format's save, less what makes no sense. Raises DamagedError or NewerError."""
    by_tag: "Mapping[int, bytes | memoryview]" = {}
    if _ends_in_save(nvm):
        packed = _packed(nvm)
        if struct.unpack(FOOT, packed[-FOOT_SIZE:])[1] > FORMAT:
            raise NewerError
        by_tag = _sections_in(packed)
    elif has_save(nvm):
        by_tag = borrow("engine.save.oldformats").old_sections(bytes(nvm[:NVM_SIZE]))
        if not by_tag:
            raise DamagedError
    save = Sections()
    for tag in sorted(by_tag):
        data = bytes(by_tag[tag])
        if tag != _UNNAMED:
            save.put(tag, sound_part(tag, data) if tag in LIMITS else data)
    save.mended = [tag for tag in sorted(by_tag) if len(save.view(tag)) != len(by_tag[tag])]
    save.changed = False
    return save


def open_save(nvm: bytes) -> "tuple[Sections, list[str]]":
    """The save to play with, and what the player must be told, as keys of the texts in [found]."""
    try:
        save = read_save(nvm)
    except DamagedError:
        return Sections(), ["damaged"]
    except NewerError:
        return Sections(), ["newer"]
    if not save.get(SEEN) and has_save(nvm):
        borrow("engine.save.firstseen").fill_seen(save)
    notices = []
    if not _ends_in_save(nvm):
        # A write that was cut short leaves the end blank, since it is programmed last.
        if bytes(nvm[NVM_SIZE - FOOT_SIZE : NVM_SIZE]).strip(b"\xff"):
            notices.append("foreign")
        if has_save(nvm):
            notices.append("old")
    return save, notices + ["mended"] * bool(save.mended)


def _sections_in(packed: memoryview) -> "dict[int, memoryview]":
    """By tag. Bytes that are no section, or repeat one, come under a tag that none has."""
    by_tag: "dict[int, memoryview]" = {}
    start, end = 0, len(packed) - FOOT_SIZE
    while start < end:
        tag, length = struct.unpack_from(SECTION_HEAD, packed, start)
        data_at = start + SECTION_HEAD_SIZE
        if data_at + length > end:
            by_tag[_UNNAMED] = packed[start:end]
            break
        start = data_at + length
        by_tag[_UNNAMED if tag in by_tag else tag] = packed[data_at:start]
    return by_tag


def placed(packed: bytes, nvm: bytes = b"") -> bytes:
    """The whole of nvm, with this save at its end and every other byte as it was."""
    return (nvm + b"\xff" * NVM_SIZE)[: NVM_SIZE - len(packed)] + packed


def restored(backup: bytes, nvm: bytes) -> bytes:
    """`nvm` with the save of `backup` in place of its own. Other programs' bytes stay."""
    return placed(
        bytes(_packed(backup) if _ends_in_save(backup) else read_save(backup).packed()), nvm
    )


def _packed(nvm: bytes) -> memoryview:
    length, _, crc, _ = struct.unpack(FOOT, nvm[NVM_SIZE - FOOT_SIZE : NVM_SIZE])
    packed = memoryview(nvm[max(0, NVM_SIZE - FOOT_SIZE - length) : NVM_SIZE])
    if crc != struct.pack("<I", crc32(packed[: -len(crc) - len(MAGIC)])):
        raise DamagedError
    return packed

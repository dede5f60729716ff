"""Reads the save as the game starts. It is borrowed, so that the readers do not stay."""

from engine.save.reading import has_record, is_rival, read_old, read_save
from engine.save.sections import DAMAGED, MOVED, NEWER, RIVAL, USUAL, DamagedError, NewerError


def open_save(nvm: bytes) -> "tuple[dict[int, bytes], int]":
    """The sections by tag, and what was found."""
    try:
        by_tag = read_save(nvm)
    except DamagedError:
        return {}, DAMAGED
    except NewerError:
        return {}, NEWER
    if by_tag and not has_record(nvm):
        return by_tag, MOVED
    return by_tag, RIVAL if is_rival(nvm, by_tag) else USUAL


def open_rival(nvm: bytes) -> "dict[int, bytes]":
    """The sections of the older release's record."""
    return read_old(nvm)

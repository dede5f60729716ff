"""Reads the save as the game starts. It is borrowed, so that the readers do not stay."""

from engine.save.reading import has_record, is_rival, read_old, read_save
from engine.save.sections import (
    DAMAGED,
    MOVED,
    NEWER,
    OLD_SAVE,
    RIVAL,
    USUAL,
    WRITES,
    DamagedError,
    NewerError,
    Sections,
)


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


def settle_rival(save: Sections, nvm: bytes, take_older: bool) -> None:
    older = read_old(nvm)
    if take_older:
        older[WRITES] = save.get(WRITES)
        save.by_tag = older
    save.put(OLD_SAVE, older[OLD_SAVE])

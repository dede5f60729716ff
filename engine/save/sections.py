"""A save is a set of sections, each with a tag. docs/dev/save-format.md describes them all.

A section that this release does not know is carried along untouched. So a new list needs a new
tag here and a file that owns it, and never a new format.
"""

# A tag is a capital letter. It is never used again for anything else.
WRITES = 0x57  # W
LANGUAGE = 0x4C  # L
SETTINGS = 0x53  # S
STATS = 0x52  # R, for the player's record
MATCH = 0x4D  # M
ONE_DEAL = 0x44  # D
HISTORY = 0x48  # H
LOSSES = 0x43  # C, for what choices cost
HABITS = 0x42  # B, for bad ones
MISTAKES = 0x4B  # K, for the kept ones
PUZZLES = 0x50  # P
DUELS = 0x46  # F, for friends
DAYS = 0x59  # Y
OLD_SAVE = 0x4F  # O: the CRC of an older release's record that needs no more asking about

# What was found as the game started. MOVED is an older format, and RIVAL is our record along with
# one that an older release has written since.
USUAL, MOVED, DAMAGED, NEWER, RIVAL = range(5)

# When a change must reach the chip. Each write wears it, so most wait for the player to rest.
AT_REST, AT_ONCE = range(2)


class DamagedError(ValueError):
    """The bytes are marked as ours, but are not a whole record."""


class NewerError(ValueError):
    """A later version of the game wrote this record."""


class Sections:
    """Always up to date, so it may be written at any moment. Only engine/save changes it."""

    def __init__(self, by_tag: "dict[int, bytes]") -> None:
        self.by_tag = by_tag
        self.changed = False  # since the last write
        self.due = False  # the loop writes it after its next refresh
        self.exercises: "list[int]" = []  # the puzzles or mistakes that are waiting for a write

    def get(self, tag: int) -> bytes:
        return self.by_tag.get(tag, b"")

    def put(self, tag: int, data: bytes, when: int = AT_REST) -> None:
        self.by_tag[tag] = data
        self.changed = True
        self.due |= when == AT_ONCE

    def writes(self) -> int:
        return int.from_bytes(self.get(WRITES), "little")


def rows(save: Sections, tag: int, size: int) -> "list[bytes]":
    """A section that is a list of entries of one size."""
    data = save.get(tag)
    return [data[start : start + size] for start in range(0, len(data), size)]


def add_row(save: Sections, tag: int, row: bytes, most: int) -> None:
    """Add to such a list. Beyond `most` entries, the oldest goes."""
    save.put(tag, (save.get(tag) + row)[-most * len(row) :])

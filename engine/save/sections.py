"""A save is a set of sections, each with a tag. docs/dev/formats.md describes them all.

A section that this release does not know is carried along untouched. So a new list needs a new
tag here and a file that owns it, and never a new format.
"""

import struct
from binascii import crc32

# A tag is a capital letter. It is never used again for anything else, and O has been used.
WRITES = 0x57  # W
LANGUAGE = 0x4C  # L
SETTINGS = 0x53  # S
STATS = 0x52  # R, for results
MATCH = 0x4D  # M
ONE_DEAL = 0x44  # D
HISTORY = 0x48  # H
LOSSES = 0x43  # C, for what choices cost
HABITS = 0x42  # B, for bad ones
MISTAKES = 0x4B  # K, for the kept ones
PUZZLES = 0x50  # P
DUELS = 0x46  # F, for friends
DAYS = 0x59  # Y
SEEN = 0x4E  # N, for numbers
MEDALS = 0x41  # A, for awards

MAGIC = b"TTJ"
FORMAT = 3
MOST_BYTES = 4096  # the last half of nvm: other programs use its start
SECTION_HEAD = "<BH"  # its tag and its length
SECTION_HEAD_SIZE = 3
# After the sections, in every format to come: their length, the format, the CRC of everything
# before it, and the magic.
FOOT = "<HB4s3s"
FOOT_SIZE = 10

# By tag, the size of an entry and the most entries. Beyond those, the oldest entries go.
# Together they may pass MOST_BYTES: _GIVING_WAY says what goes then.
LIMITS = {
    WRITES: (4, 1),
    LANGUAGE: (1, 8),
    SETTINGS: (1, 16),
    STATS: (112, 1),
    MATCH: (1, MOST_BYTES),
    ONE_DEAL: (1, 62),
    HISTORY: (62, 10),
    LOSSES: (1, 20),
    HABITS: (6, 20),
    MISTAKES: (57, 20),
    PUZZLES: (3, 240),  # twice as many as the game comes with
    DUELS: (64, 5),
    DAYS: (21, 10),  # a week, and room for days that a wrong clock brought
    SEEN: (3, 100),
    MEDALS: (5, 1),
}

# In order, the lists that lose their oldest entries for lack of room, and how many each keeps.
_GIVING_WAY = ((SEEN, 16), (HISTORY, 1))

# When a change must reach the chip. Each write wears it, so most wait for the player to rest, and
# what can be worked out again only goes along with something else.
IN_PASSING, AT_REST, AT_ONCE = range(3)


class Sections:
    """Always up to date and within its limits, so that it may be written at any moment.

    They lie in one buffer, in the order of their tags, just as the chip holds them. A write must
    be a single assignment, and a worn heap has no block to gather them in.
    """

    def __init__(self) -> None:
        self._buffer = memoryview(bytearray(MOST_BYTES))
        self._used = 0
        self.mended: "list[int]" = []  # the tags of those that lost something as they were read
        self.changed = False  # since the last write, and not merely IN_PASSING
        self.due = False  # a press is to write it
        self.unpriced = True  # a finished deal may be waiting for the coach

    def get(self, tag: int) -> bytes:
        return bytes(self.view(tag))

    def view(self, tag: int) -> memoryview:
        """A section where it lies, until the next `put`. A long copy may cost a collection."""
        start, end = self._span(tag)
        return self._buffer[min(start + SECTION_HEAD_SIZE, end) : end]

    def put(self, tag: int, data: "bytes | bytearray", when: int = AT_REST) -> None:
        """Replace a section. Only engine/save calls this."""
        size, most = LIMITS.get(tag, (1, MOST_BYTES))
        if len(data) > size * most:
            data = data[-size * most :]
        if data and self._excess(tag, data) > 0:
            data = self._make_room(tag, data)
        head = struct.pack(SECTION_HEAD, tag, len(data)) if data else b""
        buffer, (start, end) = self._buffer, self._span(tag)
        data_at = start + len(head)
        new_end = data_at + len(data)
        used = self._used + new_end - end
        # No call and no jump parts these four, so a Ctrl-C cannot come between them.
        buffer[new_end:used] = buffer[end : self._used]
        buffer[start:data_at] = head
        buffer[data_at:new_end] = data
        self._used = used
        self.changed |= when != IN_PASSING
        self.due |= when == AT_ONCE

    def packed(self) -> memoryview:
        """The bytes for the end of nvm. They hold until the next `put`."""
        buffer, used = self._buffer, self._used
        struct.pack_into("<HB", buffer, used, used, FORMAT)
        crc = struct.pack("<I", crc32(buffer[: used + 3]))
        struct.pack_into(FOOT, buffer, used, used, FORMAT, crc, MAGIC)
        return buffer[: used + FOOT_SIZE]

    def writes(self) -> int:
        return int.from_bytes(self.get(WRITES), "little")

    def _make_room(self, tag: int, data: "bytes | bytearray") -> "bytes | bytearray":
        """Cut lists until this section fits. Returns it, since it may have to give way itself."""
        for other, least in _GIVING_WAY:
            size, held = LIMITS[other][0], data if other == tag else self.view(other)
            wanted = (self._excess(tag, data) + size - 1) // size
            cut = min(wanted, len(held) // size - least) * size
            if cut > 0 and other == tag:
                data = data[cut:]
            elif cut > 0:
                self.put(other, bytes(held[cut:]))
        for other in range(256):
            if self._excess(tag, data) <= 0:
                return data
            if other not in LIMITS:  # a later release's goes whole
                self.put(other, b"")
        return b""

    def _excess(self, tag: int, data: "bytes | bytearray") -> int:
        """By how many bytes the save would be too long, with this section in it."""
        start, end = self._span(tag)
        others = self._used - (end - start)
        return others + SECTION_HEAD_SIZE + len(data) + FOOT_SIZE - MOST_BYTES

    def _span(self, tag: int) -> "tuple[int, int]":
        """Where a section lies, with its head, or else the empty place where it belongs."""
        buffer, used, start = self._buffer, self._used, 0
        while start < used and buffer[start] <= tag:
            end = start + SECTION_HEAD_SIZE + buffer[start + 1] + (buffer[start + 2] << 8)
            if buffer[start] == tag:
                return start, end
            start = end
        return start, start


def rows(save: Sections, tag: int) -> "list[bytes]":
    """A section's entries, oldest first."""
    data, size = save.view(tag), LIMITS[tag][0]
    return [bytes(data[start : start + size]) for start in range(0, len(data), size)]


def add_row(save: Sections, tag: int, row: bytes, when: int = AT_REST) -> None:
    size, most = LIMITS[tag]
    staying = save.view(tag)[-size * (most - 1) :]
    save.put(tag, bytes(staying) + row, when)

"""How far the player has got with each puzzle that they have tried."""

import struct

from engine.save.sections import AT_ONCE, AT_REST, PUZZLES, Sections

UNTRIED, TRIED, SOLVED, FIRST_TRY = range(4)
ENTRY = "<HB"  # a puzzle's name, and its state
ENTRY_SIZE = 3


def states(save: Sections) -> "dict[int, int]":
    """By name."""
    data = save.get(PUZZLES)
    starts = range(0, len(data), ENTRY_SIZE)
    return {data[start] | data[start + 1] << 8: data[start + 2] for start in starts}


def states_of(save: Sections, names: "list[int]") -> bytes:
    data = save.get(PUZZLES)
    padded = data + struct.pack(ENTRY, 0, UNTRIED)
    return bytes([padded[_start(data, name) + 2] for name in names])


def state_of(save: Sections, name: int) -> int:
    return states_of(save, [name])[0]


def reached(save: Sections, name: int, state: int) -> None:
    """Raise a puzzle's state. Solving it costs a write, which can happen only once."""
    if state <= state_of(save, name):
        return
    data = save.get(PUZZLES)
    start = _start(data, name)
    data = data[:start] + struct.pack(ENTRY, name, state) + data[start + ENTRY_SIZE :]
    save.put(PUZZLES, data, AT_REST if state == TRIED else AT_ONCE)


def _start(data: bytes, name: int) -> int:
    """Where a puzzle's entry is, or would be added. The board searches faster than it loops."""
    wanted = struct.pack("<H", name)
    start = data.find(wanted)
    while start > 0 and start % ENTRY_SIZE:
        start = data.find(wanted, start + 1)
    return len(data) if start < 0 else start

"""How far the player has got with each puzzle that they have tried."""

import struct

from engine.save.sections import AT_ONCE, AT_REST, PUZZLES, Sections

UNTRIED, TRIED, SOLVED, FIRST_TRY = range(4)
ENTRY = "<HB"  # a puzzle's name, and its state
ENTRY_SIZE = 3
_MOST_UNWRITTEN = 10


def states(save: Sections) -> "dict[int, int]":
    """By name."""
    data = save.get(PUZZLES)
    starts = range(0, len(data), ENTRY_SIZE)
    return {data[start] | data[start + 1] << 8: data[start + 2] for start in starts}


def state_of(save: Sections, name: int) -> int:
    data, start = save.get(PUZZLES), _start(save, name)
    return data[start + 2] if start < len(data) else UNTRIED


def reached(save: Sections, name: int, state: int) -> None:
    """One puzzle is too small a gain for a write of its own."""
    if state <= state_of(save, name):
        return
    if name not in save.exercises:
        save.exercises.append(name)
    data, start = save.get(PUZZLES), _start(save, name)
    data = data[:start] + struct.pack(ENTRY, name, state) + data[start + ENTRY_SIZE :]
    when = AT_ONCE if len(save.exercises) > _MOST_UNWRITTEN else AT_REST
    save.put(PUZZLES, data, when)


def _start(save: Sections, name: int) -> int:
    """Where its entry is, or would be added."""
    data, start = save.get(PUZZLES), 0
    while start < len(data) and data[start] | data[start + 1] << 8 != name:
        start += ENTRY_SIZE
    return start

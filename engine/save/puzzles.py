"""How far the player has got with each puzzle that they have tried."""

import struct

from engine.save.sections import AT_ONCE, AT_REST, PUZZLES, Sections

UNTRIED, TRIED, SOLVED, FIRST_TRY = range(4)
ENTRY = "<HB"  # a puzzle's name, and its state
ENTRY_SIZE = 3
MOST_PUZZLES = 240  # twice as many as the game comes with
_MOST_UNWRITTEN = 10


class Puzzles:
    def __init__(self, sections: Sections) -> None:
        self._sections = sections
        self.unwritten: "list[int]" = []  # the names of those that a power cut would lose

    def states(self) -> "dict[int, int]":
        """By name."""
        data = self._sections.get(PUZZLES)
        starts = range(0, len(data), ENTRY_SIZE)
        return {data[start] | data[start + 1] << 8: data[start + 2] for start in starts}

    def state(self, name: int) -> int:
        data, start = self._sections.get(PUZZLES), self._start(name)
        return data[start + 2] if start < len(data) else UNTRIED

    def reached(self, name: int, state: int) -> None:
        """One puzzle is too small a gain for a write of its own."""
        if state <= self.state(name):
            return
        if name not in self.unwritten:
            self.unwritten.append(name)
        data, start = self._sections.get(PUZZLES), self._start(name)
        data = data[:start] + struct.pack(ENTRY, name, state) + data[start + ENTRY_SIZE :]
        when = AT_ONCE if len(self.unwritten) > _MOST_UNWRITTEN else AT_REST
        self._sections.put(PUZZLES, data[-MOST_PUZZLES * ENTRY_SIZE :], when)

    def _start(self, name: int) -> int:
        """Where its entry is, or would be added."""
        data, start = self._sections.get(PUZZLES), 0
        while start < len(data) and data[start] | data[start + 1] << 8 != name:
            start += ENTRY_SIZE
        return start

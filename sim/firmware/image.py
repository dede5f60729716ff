"""The chip's flash, and the names that the firmware's own Python tables give to addresses.

A downloaded build has no symbols. But every built-in function is in a module's or a class's
table, under a name in the pool of interned strings, and that is enough to find it.
"""

import functools
import re
import struct
from collections.abc import Iterator

FLASH_SIZE = 0x80000
PROGRAM_START = 0x4000  # the vector table; the bootloader lies below
NVM = slice(0x7E000, 0x80000)
RAM = range(0x20000000, 0x20030000)
ERASED = b"\xff"
THUMB = 1
NAME_TAG = 6  # the low four bits of an interned string, as an object
BANNER = re.compile(rb"Adafruit CircuitPython ([!-~]+) on [ -~]+")


class NotFound(LookupError):
    """This build is not laid out as expected. It can run, but a figure will be missing."""


class Image:
    def __init__(self, flash: bytes) -> None:
        self.flash = flash.ljust(FLASH_SIZE, ERASED)
        banner = BANNER.search(flash)
        self.banner = banner[0] if banner else b""
        self.version = banner[1].decode() if banner else ""
        self.board_id = "pygamer" if b"PyGamer" in self.banner else "pybadge"

    @property
    def boot_out(self) -> bytes:
        """A board writes this file at its first start, which takes a second longer than others."""
        return b"%s\r\nBoard ID:%s\r\nUID:%s\r\n" % (self.banner, self.board_id.encode(), b"0" * 32)

    def word(self, address: int) -> int:
        return int.from_bytes(self.flash[address : address + 4], "little")

    def handler(self, interrupt: int) -> int:
        return self.word(PROGRAM_START + 4 * (16 + interrupt)) & ~THUMB

    def occurrences(self, data: bytes) -> Iterator[int]:
        at = -1
        while (at := self.flash.find(data, at + 1)) >= 0:
            yield at

    def lookup(self, name: str, *beside: str) -> int:
        """What a name stands for, in the one module or class that has the other names too."""
        found = self.lookup_all(name, *beside)
        if len(found) != 1:
            raise NotFound(f"{len(found)} tables have {name} beside {beside}")
        return found.pop()

    def lookup_all(self, name: str, *beside: str) -> set[int]:
        others = {self._key(other) for other in beside}
        return {
            self.word(entry + 4)
            for entry in self._holders(self._key(name))
            for table in self._tables(entry)
            if others <= {self.word(at) for at in table}
        }

    def code(self, function: int) -> int:
        """The machine code of a built-in function object, with fixed or variable arguments."""
        has_signature = self.word(function) == self.word(self.lookup("print", "isinstance"))
        address = self.word(function + (8 if has_signature else 4))
        if not (address & THUMB and PROGRAM_START < address < FLASH_SIZE):
            raise NotFound(f"{function:#x} is no built-in function")
        return address & ~THUMB

    def constructor(self, a_class: int) -> int:
        """The machine code in a built-in class's first slot, which makes its objects."""
        address = self.word(a_class + 20)
        if not (address & THUMB and PROGRAM_START < address < FLASH_SIZE):
            raise NotFound(f"{a_class:#x} is no built-in class")
        return address & ~THUMB

    def setter(self, a_property: int) -> int:
        return self.code(self.word(a_property + 8))

    def first_call(self, function: int) -> int:
        """Where the function's first BL instruction goes."""
        at = function
        while at < function + 32:
            second, first = divmod(self.word(at), 1 << 16)
            at += 4 if first >= 0xE800 else 2
            if first >> 11 == 0x1E and second & 0xD000 == 0xD000:
                sign = first >> 10 & 1
                high = (second >> 13 & 1 == sign) << 23 | (second >> 11 & 1 == sign) << 22
                return at + (high | (first & 0x3FF) << 12 | (second & 0x7FF) << 1) - (sign << 24)
        raise NotFound(f"the function at {function:#x} makes no call")

    @functools.cached_property
    def _words(self) -> dict[int, list[int]]:
        places: dict[int, list[int]] = {}
        for number, (value,) in enumerate(struct.iter_unpack("<I", self.flash)):
            places.setdefault(value, []).append(4 * number)
        return places

    def _holders(self, value: int) -> list[int]:
        return self._words.get(value, [])

    def _key(self, name: str) -> int:
        """The name as a key of a table: its number in the pools of interned strings, tagged."""
        for text in self.occurrences(name.encode() + b"\0"):
            for slot in self._holders(text):
                first = slot  # walk back over the other names to the pool's header
                while PROGRAM_START <= self.word(first - 4) < FLASH_SIZE:
                    first -= 4
                count, before = self.word(first - 4), self.word(first - 12) & 0x7FFFFFFF
                for pointers in (2, 1):  # to the hashes, if the build has them, and the lengths
                    names = first + 4 * pointers
                    index, lengths = (slot - names) // 4, self.word(names - 4)
                    length = self.word(lengths + index) & 0xFF
                    if 0 <= index < count < 10_000 and length == len(name):
                        return (before + index) << 4 | NAME_TAG
        raise NotFound(f"there is no name {name}")

    def _tables(self, entry: int) -> Iterator[range]:
        """The tables that hold an entry. They lie back to back, so ask their dicts for bounds."""
        start = entry
        while self.word(start) & 0xFFF0000F == NAME_TAG:
            for holder in self._holders(start):  # a dict ends with: size, table
                table = range(start, start + 8 * self.word(holder - 4), 8)
                if entry in table and len(table) < 1000:
                    yield table
            start -= 8

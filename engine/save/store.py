"""The one owner of the save. The game tells it what happened, and it decides when to write.

What happened to one subject is told through that subject's file, as in `games.begun(save, game)`.
Those are functions and not methods so that the build loads each only with the screens that call it.
"""

import gc
import struct

from engine.loader import borrow
from engine.save.frame import MOST_BYTES, framed
from engine.save.sections import DAMAGED, MOVED, NEWER, USUAL, WRITES, Sections
from engine.save.settings import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ports import Handheld

_MOST_WRITES = 999999999


class Store:
    def __init__(self, handheld: "Handheld") -> None:
        self._handheld = handheld
        self.found: int
        by_tag, self.found = borrow("engine.save.opening").open_save(handheld.read_save())
        sections = self.sections = Sections(by_tag)
        self.settings = Settings(sections)
        self.locked = self.found == NEWER  # nothing may be written
        self.failed = False  # the last write stored nothing
        self._on_chip = b"" if self.found in (MOVED, DAMAGED) else framed(by_tag)[-1]

    def is_due(self) -> bool:
        return self.sections.due

    def came_to_rest(self) -> None:
        """The player may well switch off here: at a pause, a score sheet, or the end of a menu."""
        self.sections.due = True

    def left_alone(self, for_long: bool) -> None:
        """Half a minute over an exercise is thought, not absence, and not worth a write."""
        if for_long or not self.sections.exercises:
            self.came_to_rest()

    def crashed(self) -> None:
        """What went wrong may be in the record, so the last one that was written stays."""
        self.locked = True

    def notice_seen(self) -> None:
        self.found = USUAL

    def newer_given_up(self) -> None:
        self.locked, self._on_chip = False, b""
        self.came_to_rest()

    def rival_settled(self, take_older: bool) -> None:
        """Either way the older release's record stays where it is, and is not asked about again."""
        nvm = self._handheld.read_save()
        borrow("engine.save.opening").settle_rival(self.sections, nvm, take_older)
        self.came_to_rest()

    def write(self) -> None:
        """Save now, if anything differs from what the chip holds."""
        sections = self.sections
        if not self.locked and framed(sections.by_tag)[-1] != self._on_chip:
            gc.collect()  # what is made here stays: amid garbage, it would break up the heap
            before = sections.get(WRITES)
            sections.put(WRITES, struct.pack("<I", min(sections.writes() + 1, _MOST_WRITES)))
            pieces = framed(sections.by_tag)
            self.failed = not self._stored(pieces)
            self._on_chip = b"" if self.failed else pieces[-1]
            if self.failed:
                sections.put(WRITES, before)
        sections.due = sections.changed = False
        sections.exercises = []

    def _stored(self, pieces: "list[bytes]") -> bool:
        if sum(map(len, pieces)) > MOST_BYTES:  # only sections of a later release could make it so
            return False
        try:
            self._handheld.write_save(b"".join(pieces))
        except (OSError, RuntimeError, MemoryError):
            return False
        return True

"""The one owner of the save. The game tells it what happened, and it decides when to write.

A power cut inside a write erases all of nvm. But a hand that is pressing a button is not sliding
the switch, so a write that is due waits for a press.

What happened to one subject is told through that subject's file, as in `games.begun(save, game)`.
Those are functions and not methods so that the build loads each only with the screens that call it.
"""

import struct

from engine.loader import borrow

# The start needs this. From here it loads first, and not with all of the resident code.
from engine.save import games  # noqa: F401
from engine.save.sections import FOOT_SIZE, WRITES, Sections
from engine.save.settings import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ports import Handheld

_MOST_WRITES = 999999999


class Store:
    def __init__(self, handheld: "Handheld") -> None:
        self._handheld = handheld
        self.sections: Sections
        self.notices: "list[str]"  # what the player has yet to be told of what was found
        self.sections, self.notices = borrow("engine.save.reading").open_save(handheld.read_save())
        self.settings = Settings(self.sections)
        self.locked = "newer" in self.notices  # nothing may be written
        self.failed = False  # the last write stored nothing
        self.pressed = False  # the loop is answering a press, and has shown nothing yet
        # What was found stays on the chip, damaged or not, until there is something to save.
        self._on_chip = self._foot()

    def came_to_rest(self) -> None:
        """The player may well switch off here: at a pause, or at the end of a menu."""
        self.sections.due |= self.sections.changed

    def answer_press(self) -> None:
        if self.pressed and self.sections.due:
            self.write()

    def going_dark(self) -> None:
        """Whoever finds the handheld dark will switch it off without a press."""
        if self.sections.changed:
            self.write()

    def crashed(self) -> None:
        """What went wrong may be in the save, so the last one that was written stays."""
        self.locked = True

    def notices_seen(self) -> None:
        """A save that was taken up or mended is written as it now is, so that this is said once."""
        if "old" in self.notices or "mended" in self.notices:
            self._replace_what_was_found()
        self.notices = []

    def newer_given_up(self) -> None:
        self.locked = False
        self._replace_what_was_found()

    def write(self) -> None:
        """Save now, if anything differs from what the chip holds."""
        sections = self.sections
        if not self.locked and self._foot() != self._on_chip:
            before = sections.get(WRITES)
            sections.put(WRITES, struct.pack("<I", min(sections.writes() + 1, _MOST_WRITES)))
            try:
                self._handheld.write_save(sections.packed())
                self.failed, self._on_chip = False, self._foot()
            except (OSError, RuntimeError):
                self.failed, self._on_chip = True, b""
                sections.put(WRITES, before)
        sections.due, sections.changed = False, self.failed

    def _replace_what_was_found(self) -> None:
        self._on_chip = b""
        self.sections.changed = self.sections.due = True

    def _foot(self) -> bytes:
        """The CRC is in it, so it tells a change without a copy."""
        return bytes(self.sections.packed()[-FOOT_SIZE:])

"""The one owner of the save. It writes as seldom as will do, since each write wears the chip."""

from micropython import const

from engine.loader import borrow
from engine.save import Record, encode, encode_in_parts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ports import Handheld

_MOST_PUT_OFF = const(20)  # ten puzzles, each tried and then solved


class Store:
    """`record` is always up to date. Set `due`, and the loop writes it after its refresh."""

    def __init__(self, handheld: "Handheld") -> None:
        self._handheld = handheld
        self.record: "Record"
        # Locked, a newer game's record is there, and stays until its owner agrees.
        self.record, self.damaged, self.locked, older = borrow("engine.save.opening").open_save(
            handheld
        )
        self.due = False
        self.put_off = 0  # small gains since the last write
        self.failed = False  # the last write stored nothing
        self._written = b"" if self.damaged or older else encode_in_parts(self.record)[-1]

    def write(self) -> None:
        """Save the record now, if it has changed."""
        record = self.record
        if not self.locked and encode_in_parts(record)[-1] != self._written:
            before = record.writes
            record.writes = min(before + 1, 999999999)
            data = encode(record)
            try:
                self._handheld.write_save(data)
                self._written, self.failed = data[-4:], False
            except (OSError, RuntimeError):
                record.writes, self._written, self.failed = before, b"", True
        self.due, self.put_off = False, 0

    def write_in_time(self) -> None:
        """Note a gain that is too small for a write of its own."""
        self.put_off += 1
        self.due |= self.put_off >= _MOST_PUT_OFF

    def unlock(self) -> None:
        """Replace the newer game's record."""
        self.locked, self._written, self.due = False, b"", True

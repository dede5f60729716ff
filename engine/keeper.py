"""Keeps the record in the board's memory, with as few writes as will do: each one wears it."""

from engine.save import DamagedError, NewerError, Record, decode, encode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ports import Handheld


class Keeper:
    def __init__(self, handheld: "Handheld") -> None:
        self._handheld = handheld
        self.record = Record()
        self.damaged = False
        self.locked = False  # a newer game's record is there, and stays until its owner agrees
        try:
            self.record = decode(handheld.read_save())
        except DamagedError:
            self.damaged = True
        except NewerError:
            self.locked = True
        self._written = b"" if self.damaged else _checksum(self.record)

    def write(self) -> None:
        """Save the record, if it has changed."""
        record = self.record
        if not self.locked and _checksum(record) != self._written:
            record.writes = min(record.writes + 1, 999999999)
            self._handheld.write_save(encode(record))
            self._written = _checksum(record)

    def unlock(self) -> None:
        """Replace the newer game's record."""
        self.locked = False
        self._written = b""
        self.write()


def _checksum(record: Record) -> bytes:
    """The record's CRC tells whether it has changed, and spares keeping a copy."""
    return encode(record)[-4:]

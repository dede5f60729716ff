"""Reads the save as the game starts. It is borrowed, so that the decoders do not stay."""

from engine.save import FORMAT, MAGIC, DamagedError, NewerError, Record, decode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ports import Handheld


def open_save(handheld: "Handheld") -> "tuple[Record, bool, bool, bool]":
    """The record, and whether what was found is damaged, newer than this game, or older."""
    data = handheld.read_save()
    try:
        return decode(data), False, False, data[:3] == MAGIC and data[3] < FORMAT
    except DamagedError:
        return Record(), True, False, False
    except NewerError:
        return Record(), False, True, False

"""Saves put together from the formats' documentation alone, and short ways to look into one."""

import binascii
import struct
from pathlib import Path

from engine.save import games, stats
from engine.save.reading import read_save
from engine.save.sections import WRITES

FIXTURES = Path(__file__).with_name("fixtures")
NO_RESULTS = [0, 0, 0, 0, stats.NO_DEAL, 0, 0]


def part(nvm, tag):
    return read_save(nvm).get(tag)


def game_in(nvm):
    """The unfinished match, or else the unfinished deal, or None."""
    return next(iter(games.unfinished(read_save(nvm))), None)


def moves_in(nvm):
    return game_in(nvm).moves if game_in(nvm) else b""


def results_in(nvm):
    """Four rows for matches, and then four for games of one deal."""
    return [list(row) for row in stats.every_row(read_save(nvm))]


def changed(before, after):
    """The tags of the sections that differ, apart from the count of writes."""
    one, other = read_save(before), read_save(after)
    return {tag for tag in range(256) if one.get(tag) != other.get(tag)} - {WRITES}


def section(tag, data):
    return tag.encode() + struct.pack("<H", len(data)) + data


def sealed(sections, version=3):
    """An nvm that ends in these sections."""
    data = sections + struct.pack("<HB", len(sections), version)
    return (data + struct.pack("<I", binascii.crc32(data)) + b"TTJ").rjust(8192, b"\xff")


def sealed_old(body, version=2):
    data = b"TTJ" + struct.pack("<BH", version, len(body)) + body
    return data + struct.pack("<I", binascii.crc32(data))

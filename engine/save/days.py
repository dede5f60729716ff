"""The player's first finished try at the last deals of the day. Only the page uses them.

A day is counted from the start of 2000. Each result is kept under its own day and nothing depends
on the order in which days come, so a clock may go forward and back.
"""

import struct

from engine.save.duels import PLAYS_SIZE
from engine.save.sections import AT_ONCE, DAYS, Sections, add_row, rows

DAY_ENTRY = "<HH17s"  # the day, the run of days that it ended when it was played, and its plays
_LONGEST_RUN = 0xFFFF
_MONTHS = (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)
_FOUR_YEARS = 1461
_CENTURY = 36525


def number_of(day: int) -> int:
    """A day's deal is numbered by its date, so 26 December 2026 is 261226."""
    year = day % _CENTURY * 4 // _FOUR_YEARS
    day, month = day % _CENTURY - first_day_of(year), 0
    months = months_of(year)
    while day >= months[month]:
        day, month = day - months[month], month + 1
    return 10000 * year + 100 * (month + 1) + day + 1


def first_day_of(year: int) -> int:
    return 365 * year + (year + 3) // 4


def months_of(year: int) -> "list[int]":
    return [days + (month == 1 and year % 4 == 0) for month, days in enumerate(_MONTHS)]


def played(save: Sections) -> "list[int]":
    return sorted(_by_day(save))


def plays_of(save: Sections, day: int) -> "int | None":
    """None for a day that was not played, or is no longer kept."""
    found = _by_day(save).get(day)
    return int.from_bytes(found[1], "little") if found else None


def run_to(save: Sections, day: int) -> int:
    """How many days in a row were played, up to this one. A gap may have been filled since."""
    by_day, run, back = _by_day(save), 0, 0
    while day - back in by_day:
        run = max(run, back + by_day[day - back][0])
        back += 1
    return run


def finished(save: Sections, day: int, plays: int) -> None:
    if plays_of(save, day) is None:
        run = min(run_to(save, day - 1) + 1, _LONGEST_RUN)
        entry = struct.pack(DAY_ENTRY, day, run, plays.to_bytes(PLAYS_SIZE, "little"))
        add_row(save, DAYS, entry, AT_ONCE)


def _by_day(save: Sections) -> "dict[int, tuple[int, bytes]]":
    entries = [struct.unpack(DAY_ENTRY, row) for row in rows(save, DAYS)]
    return {day: (run, plays) for day, run, plays in entries}

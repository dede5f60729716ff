"""The deal of the day. Its number is the date, so 26 December 2026 is 261226.

A day is counted from the start of 2000. The number has no room for the century.
"""

from engine.rules.terms import DAILY, OPPONENTS, Terms

LEVEL = OPPONENTS.index("normal")
_MONTHS = (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)
_CENTURY = 36525
_FIRST_WEEKDAY = 5  # 2000 began on a Saturday


def terms_of(day: int) -> Terms:
    year, month, date = date_of(day)
    return Terms(10000 * year + 100 * month + date, LEVEL, True, DAILY)


def day_of(number: int) -> "int | None":
    """None if the number is no date."""
    year, month, date = number // 10000, number // 100 % 100, number % 100
    months = _months(year)
    if not (1 <= month <= len(months) and 1 <= date <= months[month - 1]):
        return None
    return 365 * year + (year + 3) // 4 + sum(months[: month - 1]) + date - 1


def date_of(day: int) -> "tuple[int, int, int]":
    """The year's last two digits, and the month and its day from 1."""
    day, year, month = day % _CENTURY, 0, 0
    while day >= sum(_months(year)):
        day, year = day - sum(_months(year)), year + 1
    while day >= _months(year)[month]:
        day, month = day - _months(year)[month], month + 1
    return year, month + 1, day + 1


def weekday_of(day: int) -> int:
    """Monday is 0."""
    return (day + _FIRST_WEEKDAY) % 7


def _months(year: int) -> "list[int]":
    return [days + (month == 1 and year % 4 == 0) for month, days in enumerate(_MONTHS)]

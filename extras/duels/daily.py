"""The deal of the day. Its number is the date, so 26 December 2026 is 261226.

A day is counted from the start of 2000. The number has no room for the century.
"""

from engine.rules.terms import DAILY, OPPONENTS, Terms
from engine.save.days import first_day_of, months_of, number_of

LEVEL = OPPONENTS.index("normal")
_FIRST_WEEKDAY = 5  # 2000 began on a Saturday


def terms_of(day: int) -> Terms:
    return Terms(number_of(day), LEVEL, True, DAILY)


def day_of(number: int) -> "int | None":
    """None if the number is no date."""
    year, month, date = number // 10000, number // 100 % 100, number % 100
    months = months_of(year)
    if not (1 <= month <= len(months) and 1 <= date <= months[month - 1]):
        return None
    return first_day_of(year) + sum(months[: month - 1]) + date - 1


def weekday_of(day: int) -> int:
    """Monday is 0."""
    return (day + _FIRST_WEEKDAY) % 7

"""Duels and days in the save."""

import datetime

from hypothesis import given
from hypothesis import strategies as st

from engine.rules.terms import DUEL, Terms
from engine.save import days, duels
from engine.save.duels import SavedDuel
from engine.save.sections import DAYS, DUELS, LIMITS, Sections
from extras.duels import daily

DUEL_SIZE, MOST_DUELS = LIMITS[DUELS]
MOST_DAYS = LIMITS[DAYS][1]


def test_the_newest_duels_are_kept_each_with_its_first_answer():
    save = Sections()
    for seed in [*range(MOST_DUELS + 2), 3]:
        duels.accepted(save, SavedDuel(Terms(seed, 1, True, DUEL), 2**130 + seed, "ë" * 12))
    for plays in (0, 7):
        duels.answered(save, Terms(4, 1, True, DUEL), plays)
    assert [(one.theirs - 2**130, one.mine, len(one.name)) for one in duels.kept(save)] == [
        (seed, 0 if seed == 4 else None, 12) for seed in (2, 4, 5, 6, 3)
    ]


@given(st.binary(min_size=DUEL_SIZE, max_size=DUEL_SIZE) | st.just(bytes(DUEL_SIZE)))
def test_no_entry_crashes_the_reader(row):
    save = Sections()
    save.put(DUELS, row)
    for duel in duels.kept(save):
        assert duel.terms.has_level() and len(duel.packed()) == DUEL_SIZE


@given(st.dates(datetime.date(2000, 1, 1), datetime.date(2099, 12, 31)))
def test_a_days_number_is_its_date(date):
    day = daily.day_of(int(f"{date:%y%m%d}"))
    assert day == (date - datetime.date(2000, 1, 1)).days
    assert f"{daily.terms_of(day).seed:06d}" == f"{date:%y%m%d}"
    assert daily.weekday_of(day) == date.weekday()


def test_most_numbers_are_no_date():
    assert {daily.day_of(number) for number in (0, 260229, 261301, 260431, 346847)} == {None}


def test_a_run_outlasts_the_days_that_are_kept_and_a_wrong_clock():
    save = Sections()
    for day in range(100, 130):
        days.finished(save, day, day)
    for wrong in (5000, 3, 5001):
        days.finished(save, wrong, 0)
    days.finished(save, 129, 0)
    assert [days.plays_of(save, day) for day in range(123, 130)] == list(range(123, 130))
    assert days.plays_of(save, 129 - MOST_DAYS) is None
    assert (days.run_to(save, 129), days.run_to(save, 130), days.run_to(save, 5001)) == (30, 0, 2)


def test_a_day_that_a_change_of_zone_brings_back_mends_the_run():
    save = Sections()
    for day in (1, 2, 4):
        days.finished(save, day, 0)
    assert days.run_to(save, 4) == 1
    days.finished(save, 3, 0)
    assert days.run_to(save, 4) == 4

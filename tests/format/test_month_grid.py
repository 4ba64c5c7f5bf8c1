import calendar
from datetime import date, datetime

import pytest

import momentpy as mp


def days_of(grid):
    assert {len(week) for week in grid} == {7}
    return [day for week in grid for day in week if day]


@pytest.mark.parametrize(("tag", "first"), [("de", 0), ("en", 6), ("ar", 5), ("en-u-fw-wed", 2)])
def test_gregorian_months_are_the_standard_librarys(tag, first):
    months = [(year, month) for year in (1, 2024, 2026, 9999) for month in range(1, 13)]
    for year, month in months:
        weeks = calendar.Calendar(first).monthdayscalendar(year, month)
        expected = [[date(year, month, day) if day else None for day in week] for week in weeks]
        assert mp.month_grid(date(year, month, 17), tag) == expected


@pytest.mark.parametrize(
    ("tag", "first", "last"),
    [
        ("fa-u-ca-persian", date(2026, 3, 21), date(2026, 4, 20)),
        ("ar-u-ca-islamic", date(2026, 2, 18), date(2026, 3, 19)),
        ("he-u-ca-hebrew", date(2024, 3, 11), date(2024, 4, 8)),
        ("am-u-ca-ethiopic", date(2023, 9, 6), date(2023, 9, 11)),
        ("ja-u-ca-japanese", date(1989, 1, 1), date(1989, 1, 31)),
    ],
)
def test_the_month_is_that_of_the_locales_calendar(tag, first, last):
    grid = mp.month_grid(first, tag)
    assert grid == mp.month_grid(last, tag)
    days = days_of(grid)
    assert [day.toordinal() for day in days] == [*range(first.toordinal(), last.toordinal() + 1)]
    assert grid[1][0] is None or grid[1][0].weekday() == mp.get_locale(tag).first_weekday


def test_a_moment_brings_its_locale_and_its_wall_clock():
    late = mp.moment(datetime(2026, 3, 31, 23, 30), tz="America/Los_Angeles").with_locale("de")
    assert mp.month_grid(late) == mp.month_grid(date(2026, 3, 1), "de")
    assert mp.month_grid(late) != mp.month_grid(late, "en")


def test_what_has_no_month_is_refused():
    with pytest.raises(TypeError, match="day is a datetime"):
        mp.month_grid("2026-03")
    with pytest.raises(mp.PatternError, match="1882-11-12"):
        mp.month_grid(date(1800, 1, 1), "ar-u-ca-islamic")

"""Arithmetic and weeks, against dateutil and the standard library."""

import calendar
import operator
import random
from datetime import UTC, date, datetime, timedelta

import pytest
from dateutil.relativedelta import relativedelta

import momentpy as mp

STEPS = {
    unit: relativedelta(**{f"{unit}s": 1})
    for unit in ("year", "month", "week", "day", "hour", "minute", "second")
} | {"quarter": relativedelta(months=3)}
every_unit = pytest.mark.parametrize("unit", STEPS)
_rng = random.Random(0)
VALUES = [
    datetime(year, month, 1, tzinfo=UTC) + timedelta(seconds=_rng.randrange(-300_000, 300_000))
    for year in (1900, 1969, 2000, 2021, 2024, 2027)
    for month in (1, 2, 3, 7, 12)
]


@every_unit
@pytest.mark.parametrize("count", [-13, -1, 0, 1, 5])
def test_steps_and_their_count(unit, count):
    for value in VALUES:
        start, end = mp.moment(value), value + STEPS[unit] * count
        assert start.add(count, unit).datetime == start.subtract(-count, unit).datetime == end
        if value.day <= 28:
            assert mp.moment(end).diff(start, unit, exact=True) == count
            short = mp.moment(end - timedelta(microseconds=1000 * count))
            assert short.diff(start, unit) == count - (count > 0) + (count < 0)


@every_unit
def test_units_tile_time(unit):
    for value in map(mp.moment, VALUES):
        start, end = value.start_of(unit), value.end_of(unit)
        following = mp.moment(start.datetime + STEPS[unit])
        assert start <= value <= end < following
        assert following.datetime - end.datetime <= timedelta(milliseconds=1)
        assert start.start_of(unit) == end.start_of(unit) == start
        assert end.is_same(start, unit) and not end.is_same(following, unit)
        assert end.is_before(following, unit) and not start.is_before(end, unit)
        assert following.is_after(end, unit) and not end.is_after(start, unit)


def test_fields():
    for value in VALUES:
        ours = mp.moment(value, locale="de")
        year, week, weekday = value.isocalendar()
        assert (ours.iso_week_year, ours.iso_week) == (ours.week_year, ours.week) == (year, week)
        weeks = date(value.year, 12, 28).isocalendar().week
        assert ours.iso_weeks_in_year == ours.weeks_in_year == weeks
        assert ours.day_of_year == value.timetuple().tm_yday
        assert ours.days_in_month == calendar.monthrange(value.year, value.month)[1]
        assert ours.is_leap_year == calendar.isleap(value.year)
        assert ours.quarter == (value.month + 2) // 3
        assert ours.replace(iso_week=20).date() == date.fromisocalendar(year, 20, weekday)
        assert ours.replace(iso_weekday=7).date() == date.fromisocalendar(year, week, 7)
        assert ours.replace(quarter=2).month == 4 + (value.month - 1) % 3
        assert ours.replace(day_of_year=32).date() == date(value.year, 2, 1)
        assert ours.replace(month=2).datetime == value + relativedelta(month=2)


@pytest.mark.parametrize("name", ["lt", "le", "eq", "ne", "ge", "gt"])
def test_comparisons(name):
    compare, value = getattr(operator, name), VALUES[0]
    for other in (value + timedelta(microseconds=n) for n in (-1, 0, 1)):
        elsewhere = mp.moment(other).with_zone("Australia/Sydney")
        assert compare(mp.moment(value), elsewhere) == compare(value, other)


@pytest.mark.parametrize("bounds", ["()", "[)", "(]", "[]"])
def test_both_ends_of_between(bounds):
    first, middle, last = map(mp.moment, sorted(VALUES[:3]))
    inside = [each.is_between(first, last, None, bounds) for each in (first, middle, last)]
    assert inside == [bounds[0] == "[", True, bounds[1] == "]"]

"""The calendars against dates that others worked out: Intl's, and those of Gauss's formula."""

import json
from datetime import date, timedelta
from fractions import Fraction

import pytest

import momentpy as mp
from momentpy._calendars import CALENDAR_NAMES, LUNAR_NAMES, get_calendar
from momentpy._calendars.base import CalendarDate, NoSuchDayError
from tools import calendar_snapshot

from .intl_days import intl_date, is_icus_slip

RECORDED = json.loads(calendar_snapshot.PATH.read_text(encoding="utf-8"))
HEBREW = get_calendar("hebrew")


@pytest.mark.parametrize("name", CALENDAR_NAMES[1:])
def test_intls_dates(name):
    calendar = get_calendar(name)
    for day, text in zip(calendar_snapshot.days(name), RECORDED[name], strict=True):
        if name not in LUNAR_NAMES:
            assert calendar.date_of(day) == intl_date(calendar, text)
            assert calendar.day_of(intl_date(calendar, text)) == day
        elif not is_icus_slip(name, day):
            assert mp.format(day, "M/D/YYYY", f"en-u-ca-{name}") == text


@pytest.mark.parametrize(
    ("year", "intls_day"),
    [
        pytest.param(5785, date(2024, 10, 3), id="on the day of the new moon"),
        pytest.param(5786, date(2025, 9, 23), id="a new moon after noon"),
        pytest.param(5784, date(2023, 9, 16), id="never on a Friday"),
        pytest.param(5745, date(1984, 9, 27), id="a Tuesday morning of a common year"),
        pytest.param(5766, date(2005, 10, 4), id="a Monday morning after a leap year"),
    ],
)
def test_what_puts_off_the_hebrew_new_year(year, intls_day):
    assert HEBREW.day_of(CalendarDate(0, year, 1, 1)) == intls_day


def passover_by_gauss(year):
    a, b = (12 * year + 17) % 19, year % 4
    moon = 32 + Fraction(4343, 98496) + Fraction(765433 * a - 1565 * year, 492480)
    day, rest = divmod(moon + Fraction(b, 4), 1)
    weekday = (day + 3 * year + 5 * b + 5) % 7
    if weekday == 1 and a > 6 and rest >= Fraction(1367, 2160):
        day += 2
    elif weekday in (2, 4, 6) or (weekday == 0 and a > 11 and rest >= Fraction(23269, 25920)):
        day += 1
    civil = year - 3760
    julian_lag = civil // 100 - civil // 400 - 2
    return date(civil, 3, 1) + timedelta(day - 1 + julian_lag)


def test_every_hebrew_new_year_is_163_days_after_gausss_passover():
    for year in range(3761, 9999):
        new_year = passover_by_gauss(year) + timedelta(163)
        assert HEBREW.date_of(new_year) == (0, year + 1, 1, 1)


@pytest.mark.parametrize(
    ("name", "first", "last"),
    [
        ("islamic-umalqura", date(1882, 11, 12), date(2174, 11, 25)),
        ("chinese", date(1900, 1, 31), date(2101, 1, 28)),
        ("dangi", date(1900, 1, 31), date(2051, 2, 10)),
        ("japanese", date(1868, 10, 23), None),
        ("persian", date(622, 3, 21), None),
        ("islamic-civil", date(622, 7, 19), None),
        ("coptic", date(284, 8, 29), None),
        ("ethiopic", date(8, 8, 27), None),
        ("indian", date(79, 3, 22), None),
    ],
)
def test_both_sides_of_a_calendars_ends(name, first, last):
    calendar = get_calendar(name)
    for end, outwards in [(first, -1), *([(last, 1)] if last else [])]:
        assert calendar.day_of(calendar.date_of(end)) == end
        with pytest.raises(NoSuchDayError, match=str(end)):
            calendar.date_of(end + timedelta(outwards))


@pytest.mark.parametrize(
    ("first", "era"),
    [(date(1912, 7, 30), 233), (date(1926, 12, 25), 234), (date(1989, 1, 8), 235)],
)
def test_both_sides_of_a_succession(first, era):
    japanese = get_calendar("japanese")
    assert japanese.date_of(first)[:2] == (era, 1)
    assert japanese.date_of(first - timedelta(1)).era == era - 1

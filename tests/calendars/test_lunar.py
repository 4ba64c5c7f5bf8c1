"""The lunar calendars against two libraries that hold the almanacs, and how they are written."""

from datetime import date, datetime, timedelta

import pytest
from korean_lunar_calendar import KoreanLunarCalendar
from lunardate import LunarDate

import momentpy as mp
from momentpy._calendars import get_calendar
from momentpy._calendars.base import LEAP_SHIFT

# lunardate starts these months a day off the new moon. Intl has them as we do.
LUNARDATES_SLIPS = {
    (1933, 6): date(1933, 7, 23),
    (1954, 11): date(1954, 11, 25),
    (1978, 8): date(1978, 9, 3),
}


def month_starts(name, last_year):
    """Each month's first day, with its year, its number and whether it is a leap month."""
    calendar = get_calendar(name)
    for n in range((date(last_year, 12, 31) - date(1900, 1, 31)).days + 1):
        day = date(1900, 1, 31) + timedelta(n)
        when = calendar.date_of(day)
        assert calendar.day_of(when) == day
        if when.day == 1:
            yield day, when.year, (when.month - 1) % LEAP_SHIFT + 1, when.month > LEAP_SHIFT


def test_chinese_months_are_lunardates():
    starts = list(month_starts("chinese", 2099))
    assert len(starts) == 2473
    for day, year, month, is_leap in starts:
        theirs = LunarDate(year, month, 1, is_leap).to_solar_date()
        assert day == LUNARDATES_SLIPS.get((year, month), theirs)


def test_korean_months_are_the_observatorys():
    starts, theirs = list(month_starts("dangi", 2050)), KoreanLunarCalendar()
    assert len(starts) == 1867
    for day, year, month, is_leap in starts:
        assert theirs.setLunarDate(year, month, 1, is_leap)
        assert theirs.SolarIsoFormat() == day.isoformat()


@pytest.mark.parametrize(
    ("tag", "pattern", "expected"),
    [
        # What browsers write.
        ("zh-u-ca-chinese", "LL", "2025乙巳年闰六月初八"),
        ("zh-TW-u-ca-chinese", "LL", "2025乙巳年閏六月初八"),
        ("zh-u-ca-chinese", mp.Style("medium"), "2025年闰六月初八"),
        ("en-u-ca-chinese", "LL", "Sixth Monthbis 8, 2025(yi-si)"),
        ("en-u-ca-chinese", mp.Skeleton("yMd"), "6bis/8/2025"),
        ("ko-u-ca-dangi", mp.Skeleton("yMMMMd"), "2025년(을사년) 윤6월 8일"),
        # They have only the year's name here.
        ("ko-u-ca-dangi", "LL", "2025년 윤6월 8일"),
        ("ko-u-ca-dangi", "YYYYMMDD", "2025윤0608"),
        ("ko-u-ca-dangi", "YYYY Mo Do", "2025 윤6월 8일"),
        ("vi-u-ca-chinese", "D/M/YYYY", "8/6 Nhuận/2025"),
        ("en-u-ca-chinese-nu-thai", "YYYYMMDD", "๒๐๒๕๐๖bis๐๘"),
        ("zh-u-ca-chinese", "YYYY-MM-DD", "2025-闰06-08"),
        ("zh-u-ca-chinese", "YYYY[年]MMMMDo", "2025年闰六月初八"),
    ],
)
def test_a_leap_month_is_marked(tag, pattern, expected):
    day = datetime(2025, 8, 1)
    assert mp.format(day, pattern, tag) == expected
    for mode in ("strict", "smart", "lenient"):
        assert mp.parse(expected, pattern, tag, mode=mode) == day


def test_a_grid_has_the_leap_month_alone():
    days = [
        day for week in mp.month_grid(date(2025, 8, 1), "zh-u-ca-chinese") for day in week if day
    ]
    assert (days[0], days[-1]) == (date(2025, 7, 25), date(2025, 8, 22))


@pytest.mark.parametrize(
    ("tag", "inside", "outside"),
    [
        ("zh-u-ca-chinese", date(1900, 1, 31), date(1900, 1, 30)),
        ("zh-u-ca-chinese", date(2101, 1, 28), date(2101, 1, 29)),
        ("ko-u-ca-dangi", date(2051, 2, 10), date(2051, 2, 11)),
    ],
)
def test_the_tables_end(tag, inside, outside):
    assert mp.parse(mp.format(inside, "LL", tag), "LL", tag).date() == inside
    with pytest.raises(mp.PatternError, match=f"covers the years 1900 to .*{inside}"):
        mp.format(outside, "LL", tag)


def test_a_header_keeps_its_languages_lunar_calendar():
    assert mp.negotiate("ko-u-ca-dangi").calendar == "dangi"
    assert mp.negotiate("vi-u-ca-chinese").calendar == "gregory"

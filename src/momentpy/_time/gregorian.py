"""Months, years and numbered weeks, on plain numbers."""

from datetime import date
from typing import NamedTuple

# As CLDR, tags and locale files spell them.
WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
JULIAN_DAY_BEFORE_YEAR_1 = 1_721_425
_MONTH_LENGTHS = (0, 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)


class WeekRule(NamedTuple):
    """Where weeks start (Monday is 0), and how many days of a year its first week needs."""

    first_day: int
    min_days: int


ISO_WEEKS = WeekRule(0, 4)


def days_before(year: int) -> int:
    """The ordinal of the last day before this year. Unlike `date`, it takes years 0 and 10000."""
    past = year - 1
    return past * 365 + past // 4 - past // 100 + past // 400


def days_in_year(year: int) -> int:
    return 366 if year % 4 == 0 and (year % 100 != 0 or year % 400 == 0) else 365


def days_in_month(year: int, month: int) -> int:
    return 29 if month == 2 and days_in_year(year) == 366 else _MONTH_LENGTHS[month]


def clamped_date(year: int, month: int, day: int) -> date:
    """A day past the month's end is its last."""
    return date(year, month, day if day <= 28 else min(day, days_in_month(year, month)))


def day_of_year(day: date) -> int:
    return day.toordinal() - days_before(day.year)


def first_week_start(year: int, rule: WeekRule) -> int:
    """The ordinal of the first day of week 1."""
    surely_inside = days_before(year) + rule.min_days
    return surely_inside - (surely_inside - 1 - rule.first_day) % 7


def weeks_in_year(year: int, rule: WeekRule) -> int:
    return (first_week_start(year + 1, rule) - first_week_start(year, rule)) // 7


def week_of(day: date, rule: WeekRule) -> tuple[int, int]:
    """The week-numbering year, and the week in it."""
    ordinal, year = day.toordinal(), day.year + 1
    while (start := first_week_start(year, rule)) > ordinal:
        year -= 1
    return year, (ordinal - start) // 7 + 1


def week_within(nth_day: int, weekday: int, rule: WeekRule) -> int:
    """The week of a month or year that holds its nth day. A first week that is too short is 0."""
    days_before_first = (weekday - rule.first_day - nth_day + 1) % 7
    return (nth_day - 1 + days_before_first) // 7 + (7 - days_before_first >= rule.min_days)

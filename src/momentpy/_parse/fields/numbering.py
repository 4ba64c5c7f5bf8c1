"""The numbers that a day has in each field, and the weekdays that a record allows."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import date

from ..._calendars.base import quarter_of
from ..._calendars.gregorian import BUDDHIST
from ..._notation.items import Field
from ..._time import gregorian
from ..._time.gregorian import ISO_WEEKS, JULIAN_DAY_BEFORE_YEAR_1, WeekRule
from .record import Record

MONDAY, SUNDAY = 0, 6
WEEKDAY_NUMBERS = (
    Field.ISO_WEEKDAY,
    Field.DAYS_FROM_SUNDAY,
    Field.DAYS_INTO_WEEK,
    Field.LOCALE_WEEKDAY,
)
# strftime's weeks, each with the day on which it starts.
FIRST_DAYS = {Field.SUNDAY_WEEK: SUNDAY, Field.MONDAY_WEEK: MONDAY}
WEEKS = (Field.WEEK, Field.ISO_WEEK, *FIRST_DAYS)
WEEK_YEARS = (Field.ISO_WEEK_YEAR, Field.WEEK_YEAR)
PLACES_IN_MONTH = (Field.WEEK_OF_MONTH, Field.WEEKDAY_IN_MONTH)


def weekdays_of(record: Record) -> dict[Field, tuple[int, ...]]:
    """The weekdays, from Monday as 0, that each field allows."""
    found: dict[Field, tuple[int, ...]] = {}
    for field in WEEKDAY_NUMBERS:
        if field in record.numbers:
            low = 1 if field in (Field.ISO_WEEKDAY, Field.LOCALE_WEEKDAY) else 0
            firsts = {Field.ISO_WEEKDAY: MONDAY, Field.DAYS_FROM_SUNDAY: SUNDAY}
            first = firsts.get(field, record.grammar.week.first_day)
            found[field] = ((record.in_range(field, low, low + 6) - low + first) % 7,)
    if record.weekdays:
        found[Field.WEEKDAY] = record.weekdays
    return found


def weekday_names(record: Record, weekdays: Iterable[int]) -> str:
    return " or ".join(record.grammar.names["dddd"].forms[-1][weekday] for weekday in weekdays)


def numbers_of(day: date, record: Record) -> dict[Field, int]:
    """What each numeric field is on a day, in the record's locale and calendar."""
    rule, calendar = record.grammar.week, record.grammar.calendar_system
    week_year, week = gregorian.week_of(day, rule)
    iso_year, iso_week = gregorian.week_of(day, ISO_WEEKS)
    when = calendar.date_of(day)
    numbers = {
        Field.YEAR: when.year,
        Field.CENTURY: when.year // 100,
        Field.QUARTER: quarter_of(calendar, when),
        Field.MONTH: calendar.number_of_month(when.year, when.month),
        Field.DAY: when.day,
        Field.WEEK: week,
        Field.WEEK_YEAR: week_year,
        Field.ISO_WEEK: iso_week,
        Field.ISO_WEEK_YEAR: iso_year,
        Field.BUDDHIST_YEAR: BUDDHIST.date_of(day).year,
        Field.JULIAN_DAY: day.toordinal() + JULIAN_DAY_BEFORE_YEAR_1,
        Field.WEEKDAY_IN_MONTH: (when.day + 6) // 7,
        Field.WEEK_OF_MONTH: _week_in(when.day, day.weekday(), rule),
    }
    if Field.DAY_OF_YEAR in record.numbers:  # It is slow in some calendars.
        new_year = calendar.day_of(when._replace(month=1, day=1))
        numbers[Field.DAY_OF_YEAR] = (day - new_year).days + 1
    for field, first_day in FIRST_DAYS.items():
        numbers[field] = _week_in(gregorian.day_of_year(day), day.weekday(), WeekRule(first_day, 7))
    return numbers


def _week_in(nth_day: int, weekday: int, rule: WeekRule) -> int:
    """The week of a month or year that holds its nth day. A first week that is too short is 0."""
    days_before_first = (weekday - rule.first_day - nth_day + 1) % 7
    return (nth_day - 1 + days_before_first) // 7 + (7 - days_before_first >= rule.min_days)

"""The numbers that a day has in each field, and the weekdays that a record allows."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from datetime import date

from ..._calendars.base import CalendarDate, quarter_of
from ..._calendars.gregorian import BUDDHIST
from ..._locale.dialect import Dialect
from ..._notation.items import Field
from ..._time import gregorian
from ..._time.gregorian import JULIAN_DAY_BEFORE_YEAR_1, WeekRule, week_within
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
            first = firsts.get(field, record.dialect.week.first_day)
            found[field] = ((record.in_range(field, low, low + 6) - low + first) % 7,)
    if record.weekdays:
        found[Field.WEEKDAY] = record.weekdays
    return found


def weekday_names(record: Record, weekdays: Iterable[int]) -> str:
    return " or ".join(record.dialect.names["dddd"].forms[-1][weekday] for weekday in weekdays)


def _counted(day: date, dialect: Dialect) -> CalendarDate:
    return dialect.calendar_system.date_of(day)


def _month(day: date, dialect: Dialect) -> int:
    when = _counted(day, dialect)
    return dialect.calendar_system.number_of_month(when.year, when.month)


def _quarter(day: date, dialect: Dialect) -> int:
    return quarter_of(dialect.calendar_system, _counted(day, dialect))


def _day_of_year(day: date, dialect: Dialect) -> int:
    new_year = dialect.calendar_system.day_of(_counted(day, dialect)._replace(month=1, day=1))
    return (day - new_year).days + 1


def _week_of_month(day: date, dialect: Dialect) -> int:
    return week_within(_counted(day, dialect).day, day.weekday(), dialect.week)


def _week_from(first_day: int, day: date) -> int:
    return week_within(gregorian.day_of_year(day), day.weekday(), WeekRule(first_day, 7))


# What each numeric field is on a day, in a locale and its calendar.
NUMBER_OF: dict[Field, Callable[[date, Dialect], int]] = {
    Field.YEAR: lambda day, dialect: _counted(day, dialect).year,
    Field.BUDDHIST_YEAR: lambda day, _: BUDDHIST.date_of(day).year,
    Field.QUARTER: _quarter,
    Field.MONTH: _month,
    Field.DAY: lambda day, dialect: _counted(day, dialect).day,
    Field.DAY_OF_YEAR: _day_of_year,
    Field.JULIAN_DAY: lambda day, _: day.toordinal() + JULIAN_DAY_BEFORE_YEAR_1,
    Field.WEEK: lambda day, dialect: gregorian.week_of(day, dialect.week)[1],
    Field.WEEK_YEAR: lambda day, dialect: gregorian.week_of(day, dialect.week)[0],
    Field.ISO_WEEK: lambda day, _: day.isocalendar().week,
    Field.ISO_WEEK_YEAR: lambda day, _: day.isocalendar().year,
    Field.SUNDAY_WEEK: lambda day, _: _week_from(SUNDAY, day),
    Field.MONDAY_WEEK: lambda day, _: _week_from(MONDAY, day),
    Field.WEEK_OF_MONTH: _week_of_month,
    Field.WEEKDAY_IN_MONTH: lambda day, dialect: (_counted(day, dialect).day + 6) // 7,
}

"""Items that count in a calendar other than the Gregorian."""

from __future__ import annotations

from collections.abc import Callable
from datetime import datetime
from functools import lru_cache, partial

from .._calendars.base import Calendar, CalendarDate, NoSuchDayError, quarter_of
from .._calendars.numerals import FIRST_YEAR, YEAR_UNIT
from .._errors import PatternError
from .._locale.dialect import Dialect
from .._locale.home import in_home
from .._notation.items import NAME_STYLES, Field, Item, Layout, Literal, NameForm
from .._time.gregorian import WeekRule, week_within
from .layouts import written_eras, written_names, written_number
from .parts import InCalendar


def _day_of_year(calendar: Calendar, when: CalendarDate) -> int:
    return (calendar.day_of(when) - calendar.day_of(when._replace(month=1, day=1))).days + 1


def _week_of_month(rule: WeekRule, calendar: Calendar, when: CalendarDate) -> int:
    return week_within(when.day, calendar.day_of(when).weekday(), rule)


_Count = Callable[[Calendar, CalendarDate], int]
_YEARS: dict[Field, _Count] = {
    Field.YEAR: lambda _, when: when.year,
    Field.ERA_YEAR: lambda _, when: when.year,
    Field.CENTURY: lambda _, when: when.year // 100,
}
_WITHIN_YEARS: dict[Field, _Count] = {
    Field.QUARTER: quarter_of,
    Field.MONTH: lambda calendar, when: calendar.number_of_month(when.year, when.month),
    Field.DAY: lambda _, when: when.day,
    Field.DAY_OF_YEAR: _day_of_year,
    Field.WEEKDAY_IN_MONTH: lambda _, when: (when.day + 6) // 7,
}


def calendar_part(item: Item, layout: Layout, dialect: Dialect) -> InCalendar | None:
    """The part for an item, or None if it is the same as in the Gregorian calendar."""
    calendar = dialect.calendar_system
    if item.field is Field.ERA:
        eras = {n: dialect.localize(w) for n, w in (written_eras(item, dialect) or {}).items()}
        return InCalendar(item, lambda when: eras[when.era])
    count = _YEARS.get(item.field)
    if count is None and not calendar.has_gregorian_months:
        count = _WITHIN_YEARS.get(item.field)
        if item.field is Field.WEEK_OF_MONTH:
            count = partial(_week_of_month, dialect.week)
    if count is None:
        return None
    if item.style in NAME_STYLES:
        names = ("", *map(dialect.localize, written_names(item, layout, dialect)))
        if item.field is Field.MONTH:
            return InCalendar(item, lambda when: names[when.month])
        return InCalendar(item, lambda when: names[count(calendar, when)])
    text_of = _number_texts(dialect, item)
    if _names_first_year(item, layout, dialect):
        return InCalendar(item, lambda when: FIRST_YEAR if when.year == 1 else text_of(when.year))
    return InCalendar(item, lambda when: text_of(count(calendar, when)))


def _names_first_year(item: Item, layout: Layout, dialect: Dialect) -> bool:
    """Whether an era's year 1 is a word here. Moment's notation asks for that with `yo`."""
    if item.field is not Field.YEAR or item.context is NameForm.LOCALE:
        return False
    if not any(isinstance(part, Literal) and YEAR_UNIT in part.text for part in layout.parts):
        return False
    return dialect.ordinal_text(1, "y") == FIRST_YEAR + YEAR_UNIT


@in_home(5)
def _number_texts(dialect: Dialect, item: Item) -> Callable[[int], str]:
    """A table that fills as numbers are met, since a calendar has thousands of years."""

    @lru_cache(maxsize=512)
    def text_of(number: int) -> str:
        text = written_number(item, abs(number), dialect)
        return dialect.localize(dialect.leap_number.format(text) if number < 0 else text)

    return text_of


@lru_cache(maxsize=16)
def converter(calendar: Calendar) -> Callable[[datetime], CalendarDate]:
    def convert(value: datetime) -> CalendarDate:
        day = value.date()
        try:
            return calendar.date_of(day)
        except NoSuchDayError as error:
            cure = "end the locale's tag in -u-ca-gregory for such a day"
            raise PatternError(f"{day} cannot be written: {error}; {cure}") from error

    return convert

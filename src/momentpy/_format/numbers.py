"""Items that are written as numbers, in the Gregorian calendar."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date, datetime
from functools import lru_cache

from .._calendars.gregorian import BUDDHIST
from .._locale.dialect import Dialect
from .._locale.home import in_home
from .._notation.items import Field, FieldStyle, Item
from .._time.gregorian import JULIAN_DAY_BEFORE_YEAR_1, day_of_year, week_of, week_within
from . import keys
from .keys import Key
from .layouts import padded, written_number
from .parts import Computed, Lookup, Segment

_PLAIN_DIGITS = "0123456789"
_MONDAY, _SUNDAY = 0, 6
_BUDDHIST_SHIFT = BUDDHIST.date_of(date.min).year - date.min.year

# The fields with few values: the key that decides each, and how its number follows from that.
_TABULATED: dict[Field, tuple[Key, Callable[[int], int]]] = {
    Field.CENTURY: (keys.CENTURY, int),
    Field.QUARTER: (keys.MONTH, lambda month: (month + 2) // 3),
    Field.MONTH: (keys.MONTH, int),
    Field.DAY: (keys.DAY, int),
    Field.DAY_OF_YEAR: (keys.DAY_OF_YEAR, int),
    Field.DAYS_FROM_SUNDAY: (keys.WEEKDAY, lambda weekday: (weekday + 1) % 7),
    Field.ISO_WEEKDAY: (keys.WEEKDAY, lambda weekday: weekday + 1),
    Field.WEEKDAY_IN_MONTH: (keys.DAY, lambda day: (day + 6) // 7),
    Field.WEEK: (keys.WEEK, int),
    Field.ISO_WEEK: (keys.ISO_WEEK, int),
    Field.HOUR: (keys.HOUR, int),
    Field.HOUR_TO_24: (keys.HOUR, lambda hour: hour or 24),
    Field.HOUR_TO_12: (keys.HOUR, lambda hour: hour % 12 or 12),
    Field.HOUR_TO_11: (keys.HOUR, lambda hour: hour % 12),
    Field.MINUTE: (keys.MINUTE, int),
    Field.SECOND: (keys.SECOND, int),
}


def _era_year(value: datetime, dialect: Dialect) -> int:
    era = dialect.era_of(value)
    return era.year_of(value) if era else value.year


def _weeks_begun(value: datetime, first_day: int) -> int:
    return (day_of_year(value) + 6 - (value.weekday() - first_day) % 7) // 7


def _week_of_month(value: datetime, dialect: Dialect) -> int:
    return week_within(value.day, value.weekday(), dialect.week)


def _millisecond_of_day(value: datetime, dialect: Dialect) -> int:
    return ((value.hour * 60 + value.minute) * 60 + value.second) * 1000 + value.microsecond // 1000


_COMPUTED: dict[Field, Callable[[datetime, Dialect], int]] = {
    Field.YEAR: lambda value, _: value.year,
    Field.ERA_YEAR: _era_year,
    Field.BUDDHIST_YEAR: lambda value, _: value.year + _BUDDHIST_SHIFT,
    Field.JULIAN_DAY: lambda value, _: value.toordinal() + JULIAN_DAY_BEFORE_YEAR_1,
    Field.WEEK_YEAR: lambda value, dialect: week_of(value, dialect.week)[0],
    Field.ISO_WEEK_YEAR: lambda value, _: value.isocalendar()[0],
    Field.SUNDAY_WEEK: lambda value, _: _weeks_begun(value, _SUNDAY),
    Field.MONDAY_WEEK: lambda value, _: _weeks_begun(value, _MONDAY),
    Field.WEEK_OF_MONTH: _week_of_month,
    Field.MILLISECOND_OF_DAY: _millisecond_of_day,
}
_WEEKDAYS_FROM = {Field.DAYS_INTO_WEEK: 0, Field.LOCALE_WEEKDAY: 1}

NUMBER_FIELDS = frozenset({*_TABULATED, *_COMPUTED, *_WEEKDAYS_FROM, Field.FRACTION})


def number_parts(item: Item, dialect: Dialect) -> list[Segment]:
    field, style, width = item.field, item.style, item.width
    # Tables depend only on these, so all the locales with the same digits share them.
    digits = dialect.localize(_PLAIN_DIGITS)
    if field in _TABULATED:
        if style is FieldStyle.ORDINAL:
            return [_ordinals(dialect, item)]
        key, number_of = _TABULATED[field]
        return [_table(key, number_of, style, width, digits)]
    if field in _WEEKDAYS_FROM:
        numbers = ((day - dialect.week.first_day) % 7 + _WEEKDAYS_FROM[field] for day in range(7))
        texts = (dialect.localize(written_number(item, n, dialect)) for n in numbers)
        return [Lookup(keys.WEEKDAY, tuple(texts))]
    if field is Field.FRACTION:
        return list(_fraction(width, digits))
    if field is Field.BUDDHIST_YEAR and style is FieldStyle.LAST_TWO:
        return [_table(keys.YEAR_OF_CENTURY, _buddhist_year, style, width, digits)]
    if field is Field.YEAR and (parts := _year(style, width, digits)):
        return parts
    return [Computed(item, _computation(item, dialect))]


def _buddhist_year(year: int) -> int:
    return year + _BUDDHIST_SHIFT


def _year(style: FieldStyle, width: int, digits: str) -> list[Segment]:
    """A year as one or two small tables, or nothing if no such tables give it."""
    if style is FieldStyle.LAST_TWO:
        return [_table(keys.YEAR_OF_CENTURY, int, style, width, digits)]
    if style is FieldStyle.SPACED:
        return []
    if width > 2:
        last_two = _table(keys.YEAR_OF_CENTURY, int, FieldStyle.NUMBER, 2, digits)
        return [_table(keys.CENTURY, int, style, width - 2, digits), last_two]
    last = _table(keys.YEAR_OF_DECADE, int, FieldStyle.NUMBER, 1, digits)
    return [_decades(width, digits), last]


@lru_cache(maxsize=32)
def _decades(width: int, digits: str) -> Lookup:
    """All of a year but its last digit."""
    texts = [str(10 * decade).zfill(width)[:-1] for decade in range(keys.DECADE.size)]
    return Lookup(keys.DECADE, _in_digits(texts, digits))


@lru_cache(maxsize=512)
def _table(
    key: Key, number_of: Callable[[int], int], style: FieldStyle, width: int, digits: str
) -> Lookup:
    texts = [padded(number_of(n), style, width) for n in range(key.size)]
    return Lookup(key, _in_digits(texts, digits))


@lru_cache(maxsize=64)
def _fraction(width: int, digits: str) -> tuple[Lookup, ...]:
    def table(key: Key, length: int) -> Lookup:
        texts = [f"{n:03}".ljust(length, "0")[:length] for n in range(key.size)]
        return Lookup(key, _in_digits(texts, digits))

    if width <= 3:
        return (table(keys.MILLISECOND, width),)
    return (*_fraction(3, digits), table(keys.MICROSECOND, width - 3))


def _in_digits(texts: list[str], digits: str) -> tuple[str, ...]:
    if digits == _PLAIN_DIGITS:
        return tuple(texts)
    glyphs = str.maketrans(_PLAIN_DIGITS, digits)
    return tuple(text.translate(glyphs) for text in texts)


@in_home(5)
def _ordinals(dialect: Dialect, item: Item) -> Lookup:
    key, number_of = _TABULATED[item.field]
    # Only weekdays count from 0, and a locale's callable need not expect it elsewhere.
    least = 0 if item.field is Field.DAYS_FROM_SUNDAY else 1
    numbers = (max(number_of(n), least) for n in range(key.size))
    return Lookup(key, tuple(dialect.localize(written_number(item, n, dialect)) for n in numbers))


def _computation(item: Item, dialect: Dialect) -> Callable[[datetime], str]:
    number_of, width = _COMPUTED[item.field], item.width
    if item.style is FieldStyle.NUMBER and not dialect.glyphs:
        return lambda value: str(number_of(value, dialect)).zfill(width)
    return lambda value: dialect.localize(written_number(item, number_of(value, dialect), dialect))

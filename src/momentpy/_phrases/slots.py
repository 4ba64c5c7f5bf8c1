"""The slots of templates: which edges of the chart each takes, and what it makes of them."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import timedelta
from enum import Enum, auto
from functools import lru_cache
from typing import Any, NamedTuple

from .clocks import marked
from .expressions import (
    GRAINS,
    Clock,
    Date,
    DayPart,
    Expression,
    Grain,
    Half,
    Several,
    Weekday,
    Weekend,
)
from .lengths import Number, Unit
from .nesting import is_time_of_day

_LATE_HOURS = range(25, 30)  # as in 25時, for one in the next morning
_FIRST_YEAR = 1000
_FIRST_YEAR_IN_WORDS = 1100  # "August two thousand" is not the 2nd, in the year 1000.
_remembered = lru_cache(maxsize=256)


class Category(Enum):
    """What an edge of the chart holds."""

    NUMBER = auto()  # a Number
    ORDINAL = auto()  # an int, which counts from the end if it is negative
    AMOUNT = auto()  # an int or a Fraction that only counts units: 1.5, "a couple of"
    UNIT = auto()
    LENGTH = auto()
    ZONE = auto()  # its folded name
    PLACE = auto()  # the folded name of a city that a zone is named after
    WHEN = auto()  # an Expression
    LOOSE_CLOCK = auto()  # a Clock such as "8.30", which is one only where a time is asked for
    RULE = auto()  # an Every
    VETO = auto()
    WORD = auto()  # one that starts no rule. It has no edges, and only a veto asks for it.
    LINK = auto()  # a word that ties its neighbours together

    __hash__ = object.__hash__  # Enum's own is slow.


class Slot(NamedTuple):
    """For each category that it takes, what it makes of a value: None, if that does not fit."""

    name: str
    takes: Mapping[Category, Callable[[Any], Any]]


def _same(value: object) -> object:
    return value


@_remembered
def _day(number: int) -> Date | None:
    return Date(day=number) if 1 <= number <= 31 else None


@_remembered
def _day_number(number: Number) -> Date | None:
    return _day(number.value) if number.digits <= 2 else None


@_remembered
def _month_number(number: Number) -> Date | None:
    return Date(month=number.value) if number.digits <= 2 and 1 <= number.value <= 13 else None


def _month_ordinal(place: int) -> Date | None:
    return Date(month=place) if 1 <= place <= 12 else None


@_remembered
def _year_number(number: Number) -> Date | None:
    first = _FIRST_YEAR if number.digits else _FIRST_YEAR_IN_WORDS
    is_year = number.digits in (0, 4) and first <= number.value <= 9999
    return Date(year=number.value) if is_year else None


def _year_ordinal(place: int) -> Date | None:
    return Date(year=place) if _FIRST_YEAR <= place <= 9999 else None


@_remembered
def _short_year(number: Number) -> Date | None:
    return Date(year=number.value, year_digits=2) if number.digits == 2 else None


@_remembered
def _hour(number: Number) -> Clock | None:
    if number.digits > 2 or number.value > 24:
        return None
    is_padded = number.digits == 2 and number.value < 10
    is_plain = is_padded or not 1 <= number.value <= 12
    return Clock(timedelta(hours=number.value), Grain.HOUR, Half.PLAIN if is_plain else Half.OPEN)


def _hour_ordinal(place: int) -> Clock | None:
    """The time at which that hour ends: half of the eighth hour is half an hour before 8."""
    return _hour(Number(place)) if 1 <= place <= 12 else None


def _late_hour(number: Number) -> Clock | None:
    is_late = number.value in _LATE_HOURS
    return Clock(timedelta(hours=number.value), Grain.HOUR, Half.PLAIN) if is_late else None


@_remembered
def _packed_time(number: Number) -> Clock | None:
    """As in "at 730" and "0930"."""
    hour, minute = divmod(number.value, 100)
    clock = _hour(Number(hour, number.digits - 2)) if number.digits in (3, 4) else None
    if clock is None or minute >= 60:
        return None
    return replace(marked(clock), time=clock.time + timedelta(minutes=minute), grain=Grain.MINUTE)


def _sixtieths(number: Number) -> Number | None:
    is_whole = number.digits == 2 or (not number.digits and number.value >= 10)
    return number if is_whole and number.value < 60 else None


def _in_digits(take: Callable[[Number], Any]) -> Callable[[Number], Any]:
    return lambda number: take(number) if number.digits else None


def _long_unit(unit: Unit) -> Unit | None:
    return unit if unit.name and GRAINS[unit.name] > Grain.DAY else None


def _where(test: Callable[[Any], object]) -> Callable[[Any], Any]:
    return lambda value: value if test(value) else None


def _when(test: Callable[[Expression], object]) -> dict[Category, Callable[[Any], Any]]:
    return {Category.WHEN: _where(test)}


def _is_date(grain: Grain, cycle: Grain) -> Callable[[Expression], bool]:
    return lambda when: isinstance(when, Date) and when.grain is grain and when.cycle is cycle


_TAKES: dict[str, dict[Category, Callable[[Any], Any]]] = {
    "when": {Category.WHEN: _same},
    "date": _when(lambda when: when.grain is Grain.DAY),
    "period": _when(lambda when: when.grain > Grain.DAY),
    "weekday": _when(lambda when: isinstance(when, Weekday)),
    "weekend": _when(lambda when: when == Weekend()),
    "month": _when(_is_date(Grain.MONTH, Grain.YEAR)),
    "month_number": {Category.NUMBER: _month_number},
    "month_ordinal": {Category.ORDINAL: _month_ordinal},
    "day": {
        Category.NUMBER: _day_number,
        Category.ORDINAL: _day,
        **_when(_is_date(Grain.DAY, Grain.MONTH)),
    },
    "day_ordinal": {Category.ORDINAL: _day},
    "day_number": {Category.NUMBER: _day_number},
    "year": {
        Category.NUMBER: _year_number,
        Category.ORDINAL: _year_ordinal,
        **_when(_is_date(Grain.YEAR, Grain.ONCE)),
    },
    "short_year": {Category.NUMBER: _short_year},
    "hour": {Category.NUMBER: _hour},
    "day_digits": {Category.NUMBER: _in_digits(_day_number)},
    "hour_digits": {Category.NUMBER: _in_digits(_hour)},
    "hour_ordinal": {Category.ORDINAL: _hour_ordinal},
    "late_hour": {Category.NUMBER: _late_hour},
    "packed_time": {Category.NUMBER: _packed_time},
    "clock": {**_when(lambda when: isinstance(when, Clock)), Category.LOOSE_CLOCK: _same},
    "time": {**_when(is_time_of_day), Category.LOOSE_CLOCK: _same},
    "part": _when(lambda when: isinstance(when, DayPart)),
    "dated_part": _when(lambda when: when.grain is Grain.PART and when.cycle > Grain.DAY),
    "meridiem": _when(lambda when: isinstance(when, DayPart) and not when.is_period),
    "list": _when(lambda when: isinstance(when, Several)),
    "number": {Category.NUMBER: _same},
    "minute": {Category.NUMBER: _sixtieths},
    "second": {Category.NUMBER: _sixtieths},
    "decimals": {Category.NUMBER: _where(lambda number: number.digits)},
    "digit": {Category.NUMBER: _where(lambda number: number.value < 10)},
    "tens": {Category.NUMBER: _where(lambda number: number.value in range(10, 100, 10))},
    "ordinal": {Category.ORDINAL: _same},
    "amount": {Category.AMOUNT: _same, Category.NUMBER: lambda number: number.value},
    "unit": {Category.UNIT: _same},
    "long_unit": {Category.UNIT: _long_unit},
    "length": {Category.LENGTH: _same},
    "zone": {Category.ZONE: _same},
    "place": {Category.PLACE: _same},
    "word": {Category.WORD: _same},
    "rule": {Category.RULE: _same},
}
SLOTS = {name: Slot(name, takes) for name, takes in _TAKES.items()}

"""The slots of templates: which edges of the chart each takes, and what it makes of them."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping
from dataclasses import replace
from datetime import timedelta
from enum import Enum, auto
from functools import cache, lru_cache
from sys import intern
from typing import Any

from .._locale.templates import GLUE
from .clocks import marked
from .expressions import (
    GRAINS,
    Between,
    Clock,
    Date,
    DayPart,
    Grain,
    Half,
    Several,
    Weekday,
    Weekend,
)
from .lengths import Number, Unit

_LATE_HOURS = range(25, 30)  # as in 25時, for one in the next morning
FIRST_YEAR = 1000
_FIRST_YEAR_IN_WORDS = 1100  # "August two thousand" is not the 2nd, in the year 1000.
# The slots that a value can fill, by their symbols in the trie, and what it fills each with.
Fillings = Mapping[str, Any]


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
    LINK = auto()  # a word that ties its neighbours together

    __hash__ = object.__hash__  # Enum's own is slow.


def _same(value: object) -> object:
    return value


def _day(number: int) -> Date | None:
    return Date(day=number) if 1 <= number <= 31 else None


def _day_number(number: Number) -> Date | None:
    return _day(number.value) if number.digits <= 2 else None


def _month_number(number: Number) -> Date | None:
    return Date(month=number.value) if number.digits <= 2 and 1 <= number.value <= 13 else None


def _month_ordinal(place: int) -> Date | None:
    return Date(month=place) if 1 <= place <= 12 else None


def _year_number(number: Number) -> Date | None:
    first = FIRST_YEAR if number.digits else _FIRST_YEAR_IN_WORDS
    is_year = number.digits in (0, 4) and first <= number.value <= 9999
    return Date(year=number.value) if is_year else None


def _year_ordinal(place: int) -> Date | None:
    return Date(year=place) if FIRST_YEAR <= place <= 9999 else None


def _short_year(number: Number) -> Date | None:
    return Date(year=number.value, year_digits=2) if number.digits == 2 else None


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


# What each slot makes of a value: None, if that does not fit.
_TAKES: dict[Category, dict[str, Callable[[Any], Any]]] = {
    Category.NUMBER: {
        "day": _day_number,
        "day_number": _day_number,
        "day_digits": _in_digits(_day_number),
        "month_number": _month_number,
        "year": _year_number,
        "short_year": _short_year,
        "hour": _hour,
        "hour_digits": _in_digits(_hour),
        "late_hour": _late_hour,
        "packed_time": _packed_time,
        "number": _same,
        "minute": _sixtieths,
        "second": _sixtieths,
        "decimals": _where(lambda number: number.digits),
        "digit": _where(lambda number: number.value < 10),
        "tens": _where(lambda number: number.value in range(10, 100, 10)),
        "amount": lambda number: number.value,
    },
    Category.ORDINAL: {
        "day": _day,
        "day_ordinal": _day,
        "month_ordinal": _month_ordinal,
        "year": _year_ordinal,
        "hour_ordinal": _hour_ordinal,
        "ordinal": _same,
    },
    Category.AMOUNT: {"amount": _same},
    Category.UNIT: {"unit": _same, "long_unit": _long_unit},
    Category.LENGTH: {"length": _same},
    Category.LOOSE_CLOCK: {"clock": _same, "time": _same},
    Category.ZONE: {"zone": _same},
    Category.PLACE: {"place": _same},
    Category.RULE: {"rule": _same},
}


def symbol_of(slot: str) -> str:
    """How the trie spells a slot. No token is spelled so."""
    return f"{{{slot}}}"


ANY_WORD = symbol_of("word")  # one that starts no rule. Only a veto asks for it.


def fillings_of(category: Category, value: Any, is_glued: bool) -> Fillings:
    if category is not Category.WHEN:
        return _fillings(category, value, is_glued)
    kind: type = type(value)
    is_variant = (kind is DayPart and not value.is_period) or (
        kind is Weekend and value.is_workweek
    )
    return dict.fromkeys(_slots_for(kind, value.grain, value.cycle, is_variant, is_glued), value)


@lru_cache(maxsize=1024, typed=True)
def _fillings(category: Category, value: Hashable, is_glued: bool) -> Fillings:
    return {
        symbol: taken
        for slot, take in _TAKES.get(category, {}).items()
        if (taken := take(value)) is not None
        for symbol in _symbols(slot, is_glued)
    }


@cache
def _slots_for(
    kind: type, grain: Grain, cycle: Grain, is_variant: bool, is_glued: bool
) -> list[str]:
    """Those that take an expression. AM is a variant of a day's part, and weekdays of a weekend."""
    fits = {
        "when": True,
        "date": grain is Grain.DAY,
        "period": grain > Grain.DAY,
        "weekday": kind is Weekday,
        "weekend": kind is Weekend and not is_variant,
        "day": kind is Date and grain is Grain.DAY and cycle is Grain.MONTH,
        "month": kind is Date and grain is Grain.MONTH and cycle is Grain.YEAR,
        "year": kind is Date and grain is Grain.YEAR and cycle is Grain.ONCE,
        "clock": kind is Clock,
        "time": cycle is Grain.DAY,
        "part": kind is DayPart,
        "dated_part": grain is Grain.PART and cycle > Grain.DAY,
        "meridiem": kind is DayPart and is_variant,
        "list": kind is Several,
        "range": kind is Between,
    }
    return [symbol for slot in fits if fits[slot] for symbol in _symbols(slot, is_glued)]


def _symbols(slot: str, is_glued: bool) -> tuple[str, ...]:
    symbol = intern(symbol_of(slot))
    return (symbol, intern(GLUE + symbol)) if is_glued else (symbol,)

"""Names, and the dates that are made of them."""

from __future__ import annotations

from dataclasses import replace

from ..._locale.phrase_keys import SEASONS, Count, DayRule
from ..._time.gregorian import WEEKDAYS
from .. import clocks
from ..expressions import (
    GRAINS,
    NOW,
    Date,
    DayPart,
    Easter,
    Expression,
    Grain,
    Months,
    NamedDay,
    Near,
    Nth,
    Seek,
    Week,
    Weekday,
    Weekend,
    Years,
    layers_of,
)
from ..lengths import Number
from ..nesting import joined
from .arguments import value_of
from .registry import when

_MOST_WEEKDAYS = 5
_CENTURIES = range(10, 22)


@when
def month(number: int) -> Date:
    return Date(month=number, has_month_name=True)


@when
def weekday(name: str) -> Weekday:
    return Weekday(WEEKDAYS.index(name))


@when
def part(name: str | range, beside: Expression | None) -> Expression | None:
    """With a slot, it is a part of the day only beside that: "Montagmorgen"."""
    named = clocks.part_of_hours(name) if isinstance(name, range) else clocks.PARTS[name]
    return joined(beside, named) if beside else named


@when
def season(name: str) -> Months:
    """As the north has it. Evaluation moves it for the south."""
    return Months(3 + 3 * SEASONS.index(name), 3, Grain.QUARTER, is_season=True)


@when
def named_day(rule: DayRule) -> NamedDay:
    if rule.origin in ("easter", "orthodox"):
        return NamedDay(Easter(rule.origin == "orthodox"), rule.days_after)
    its_month = Date(month=rule.month, has_month_name=True, calendar=rule.origin)
    if rule.weekday is not None and not rule.is_from_day:
        return NamedDay(Nth(Weekday(rule.weekday), rule.day, its_month), rule.days_after)
    return NamedDay(replace(its_month, day=rule.day), rule.days_after, rule.weekday, rule.not_on)


@when
def named(count: Count, inside: Expression | None) -> Expression | None:
    """Tomorrow; tonight. A slot lies inside it, as the weekday does in 下周五."""
    near = Near(GRAINS[count.unit], count.number)
    whole = joined(near, clocks.PARTS[count.part]) if count.part else near
    return joined(whole, inside) if whole and inside else whole


@when
def now() -> Expression:
    return NOW


@when
def weekend() -> Weekend:
    return Weekend()


@when
def workweek() -> Weekend:
    return Weekend(is_workweek=True)


@when
def join(*parts: Expression | None) -> Expression | None:
    match parts[:2]:  # "The second Thursday" counts Thursdays.
        case Date(None, None, int(day)), Weekday() | Nth() | Seek() if day <= _MOST_WEEKDAYS:
            return None
    whole = joined(*filter(None, parts))
    # AM and PM need an hour: "I am Friday's host".
    first = whole and layers_of(whole)[0]
    return None if isinstance(first, DayPart) and not first.is_period else whole


@when
def year_pair(hundreds: Number, rest: Number) -> Date | None:
    """Nineteen ninety-two."""
    is_year = hundreds.value in _CENTURIES and 0 < rest.value < 100
    is_in_words = not (hundreds.digits or rest.digits)
    return Date(year=hundreds.value * 100 + rest.value) if is_year and is_in_words else None


@when
def week(count: Number | int) -> Week | None:
    return Week(value_of(count)) if 1 <= value_of(count) <= 53 else None


@when
def quarter(count: Number | int) -> Months | None:
    return Months(3 * value_of(count) - 2, 3, Grain.QUARTER) if 1 <= value_of(count) <= 4 else None


@when
def half_year(count: Number | int) -> Months | None:
    return Months(6 * value_of(count) - 5, 6, Grain.QUARTER) if 1 <= value_of(count) <= 2 else None


@when
def named_half(place: int, year: Expression | None) -> Expression | None:
    half = half_year(place)
    return joined(year, half) if year and half else half


@when
def decade(first: Number | Expression) -> Years | None:
    year = first.value if isinstance(first, Number) else getattr(first, "year", None) or 1
    is_year = year < 100 or year // 100 in _CENTURIES
    return Years(year, 10) if is_year and year % 10 == 0 else None


@when
def century(count: Number | int) -> Years | None:
    return (
        Years(value_of(count) * 100 - 100, 100) if 2 <= value_of(count) <= _CENTURIES.stop else None
    )


@when
def round_years(first: Number) -> Years | None:
    """One word for both: Swedish "1980-talet" is a decade, and "1800-talet" a century."""
    is_century = first.value % 100 == 0 and first.value // 100 in _CENTURIES
    return Years(first.value, 100) if is_century else decade(first)

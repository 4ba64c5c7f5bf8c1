"""Lengths of time, in full: "2 hours, 30 minutes", "2:30:00" or "PT2H30M"."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import timedelta
from functools import lru_cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from .._cldr.units import Plurals, Width
from .._errors import did_you_mean, quote
from .._locale.grammar import Grammar
from .._locale.lookup import Tags, find
from .._time.deltas import as_number, split_delta
from .._time.units import unit_named
from .digits import digits_of
from .distance import CYCLE_DAYS, CYCLE_MONTHS
from .relative import stand_in
from .styled import Counter, check_style, counter_for
from .unit_order import readings

if TYPE_CHECKING:
    from dateutil.relativedelta import relativedelta

_WIDTHS = {width.value: width for width in Width}
_STYLES = (*_WIDTHS, "digital", "iso")
_MICROSECOND = timedelta(microseconds=1)
_DAY = 86_400_000_000
_LONGEST = timedelta.max // _MICROSECOND
_MEAN_MONTH = _DAY * CYCLE_DAYS // CYCLE_MONTHS


class _Unit(NamedTuple):
    """Months have no fixed length, so years and months count apart from the other units."""

    name: str
    months: int = 0
    microseconds: int = 0


_UNITS = (
    _Unit("year", months=12),
    _Unit("month", months=1),
    _Unit("week", microseconds=7 * _DAY),
    _Unit("day", microseconds=_DAY),
    _Unit("hour", microseconds=3_600_000_000),
    _Unit("minute", microseconds=60_000_000),
    _Unit("second", microseconds=1_000_000),
    _Unit("millisecond", microseconds=1_000),
)
_UNIT_NAMES = tuple(unit.name for unit in _UNITS)
_USUAL_UNITS = tuple(unit for unit in _UNITS if unit.name not in ("week", "millisecond"))
_CLOCK = ("hour", "minute", "second", "millisecond")
_ABSOLUTE_FIELDS = ("year", "month", "day", "weekday", "hour", "minute", "second", "microsecond")
_ISO_DATE = {"year": "Y", "month": "M", "week": "W", "day": "D"}
_ISO_TIME = {"hour": "H", "minute": "M"}

# Counts by unit, from the largest.
Parts = dict[str, int]


def format_duration(
    delta: timedelta | relativedelta,
    locale: Tags = None,
    *,
    style: Literal["long", "short", "narrow", "digital", "iso"] = "long",
    units: Iterable[str] | None = None,
    max_units: int | None = None,
) -> str:
    """Write a length of time: "2 hours, 30 minutes", "2 hr, 30 min", "2:30:00" or "PT2H30M".

    `units` are those that may be shown, and `max_units` keeps the largest parts. The last part is
    rounded half up. Only a relativedelta has years and months.
    """
    check_style(style, _STYLES)
    grammar = find(locale)._grammar
    allowed = _USUAL_UNITS if units is None else _units_named(units)
    limit = len(allowed) if max_units is None else _checked_limit(max_units)
    months, days, elapsed = split_delta(delta)
    if not isinstance(delta, timedelta):
        _refuse_absolute_fields(delta)
    microseconds = days * _DAY + elapsed // _MICROSECOND
    if abs(months) * _MEAN_MONTH + abs(microseconds) > _LONGEST:
        raise ValueError(
            f"the delta is over {timedelta.max.days:,} days, which is too long to hold"
        )
    if months * microseconds < 0:
        raise ValueError(f"{delta!r} has no one length: its months and the rest differ in sign")
    is_negative = months < 0 or microseconds < 0
    if style == "digital":
        allowed = _clock_units(allowed, months)
    parts = _split(abs(months), abs(microseconds), allowed, limit)
    if not parts:
        parts, is_negative = {allowed[-1].name: 0}, False
    if style == "iso":
        return "-" * is_negative + _iso(parts)
    if style == "digital":
        text = _digital(parts, has_fraction=allowed[-1].name == "millisecond")
        return "-" * is_negative + text.translate(digits_of(grammar))
    return _in_words(parts, is_negative, grammar, _WIDTHS[style])


def _refuse_absolute_fields(delta: relativedelta) -> None:
    for field in _ABSOLUTE_FIELDS:
        if getattr(delta, field) is not None:
            hint = "" if field == "weekday" else f"; did you mean {field}s=?"
            raise ValueError(f"relativedelta({field}=...) sets a field, and is not a length{hint}")


def _units_named(names: Iterable[str]) -> tuple[_Unit, ...]:
    listed = (names,) if isinstance(names, str) else tuple(names)
    if not all(isinstance(name, str) for name in listed):
        raise TypeError('units is a list of names, such as ["hour", "minute"]')
    return _units_of(listed)


@lru_cache(maxsize=64)
def _units_of(names: tuple[str, ...]) -> tuple[_Unit, ...]:
    if not names:
        raise ValueError(f"units is empty; the units are {', '.join(_UNIT_NAMES)}")
    wanted = {_duration_unit(name) for name in names}
    return tuple(unit for unit in _UNITS if unit.name in wanted)


def _duration_unit(name: str) -> str:
    try:
        unit = unit_named(name)
    except ValueError:
        unit = name
    if unit not in _UNIT_NAMES:
        hint = did_you_mean(name, _UNIT_NAMES)
        raise ValueError(f"{quote(name)} is not one of the units {', '.join(_UNIT_NAMES)}{hint}")
    return unit


def _checked_limit(max_units: int) -> int:
    limit = as_number(max_units, "max_units")
    if limit < 1 or limit != int(limit):
        raise ValueError(f"max_units is a whole number from 1 up, not {max_units}")
    return int(limit)


def _clock_units(allowed: tuple[_Unit, ...], months: int) -> tuple[_Unit, ...]:
    if months:
        raise ValueError('years and months have no fixed number of hours, so no "digital" form')
    on_the_clock = tuple(unit for unit in allowed if unit.name in _CLOCK)
    if not on_the_clock:
        raise ValueError('the "digital" style needs hour, minute or second among its units')
    return on_the_clock


def _split(months: int, microseconds: int, units: tuple[_Unit, ...], limit: int) -> Parts:
    """The parts that are not zero, with the last one rounded."""
    if months and not units[0].months:
        raise ValueError("months have no fixed length, so units must have year or month")
    if not months and units[-1].months:
        if microseconds:
            raise ValueError("a length with no years or months needs a unit of a week or less")
        return {}
    parts: Parts = {}
    months_left, left = months, microseconds
    for unit in units:
        if unit.months:
            count, months_left = divmod(months_left, unit.months)
        elif months_left:
            raise ValueError("months have no fixed length, so units must have month")
        else:
            count, left = divmod(left, unit.microseconds)
        if count:
            parts[unit.name] = count
            if len(parts) == limit:
                break
    # Rounding up may carry into larger units, so the rounded length is split afresh.
    if unit.months:
        size = unit.months * _MEAN_MONTH
        extra = (2 * (months_left * _MEAN_MONTH + left) + size) // (2 * size)
        if extra:
            return _split(months - months_left + extra * unit.months, 0, units, limit)
    elif 2 * left >= unit.microseconds:
        return _split(months, microseconds - left + unit.microseconds, units, limit)
    return parts


def _in_words(parts: Parts, is_negative: bool, grammar: Grammar, width: Width) -> str:
    counter = counter_for(grammar)
    if counter is None or not counter.words.named_units:
        return _in_words(parts, is_negative, stand_in(grammar, "duration"), width)
    patterns = _patterns_for(tuple(parts), counter, width)
    texts = list(map(counter.fill, patterns, parts.values()))
    if is_negative:
        texts[0] = _signed(texts[0], counter.symbols.minus)
    return counter.words.lists[width].join(texts)


@lru_cache(maxsize=4096)
def _patterns_for(units: tuple[str, ...], counter: Counter, width: Width) -> list[Plurals]:
    """Where its place in the row does not show that "m" is a month, another word must."""
    widths = [width] * len(units)
    if readings([_meanings(counter)[unit, width] for unit in units]) != [units]:
        for at, unit in enumerate(units):
            clear = (
                w for w in (width, Width.SHORT, *Width) if len(_meanings(counter)[unit, w]) == 1
            )
            widths[at] = next(clear, width)
    return [counter.words.amounts[each][unit] for unit, each in zip(units, widths, strict=True)]


@lru_cache(maxsize=32)
def _meanings(counter: Counter) -> dict[tuple[str, Width], set[str]]:
    """For each unit and width, all the units that its words may stand for."""
    words = {
        (unit, width): {"".join(text.split()) for text in plurals.values()}
        for width, by_unit in counter.words.amounts.items()
        for unit, plurals in by_unit.items()
    }
    return {
        key: {unit for (unit, _), others in words.items() if own & others}
        for key, own in words.items()
    }


def _signed(text: str, minus: str) -> str:
    """The sign goes before the number, which some languages put last and some spell out."""
    at = next((index for index, character in enumerate(text) if character.isdigit()), 0)
    return text[:at] + minus + text[at:]


def _digital(parts: Parts, has_fraction: bool) -> str:
    """Always three numbers, since two could be hours and minutes or minutes and seconds."""
    seconds = parts.get("hour", 0) * 3600 + parts.get("minute", 0) * 60 + parts.get("second", 0)
    carried, milliseconds = divmod(parts.get("millisecond", 0), 1000)
    minutes, seconds = divmod(seconds + carried, 60)
    text = f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return f"{text}.{milliseconds:03}" if has_fraction else text


def _iso(parts: Parts) -> str:
    days = "".join(f"{parts[unit]}{mark}" for unit, mark in _ISO_DATE.items() if unit in parts)
    clock = "".join(f"{parts[unit]}{mark}" for unit, mark in _ISO_TIME.items() if unit in parts)
    if "second" in parts or "millisecond" in parts:
        seconds, rest = divmod(parts.get("second", 0) * 1000 + parts.get("millisecond", 0), 1000)
        clock += f"{seconds}.{rest:03}".rstrip("0").rstrip(".") + "S"
    return f"P{days}T{clock}" if clock else f"P{days}"

"""Lengths of time, in full: "2 hours, 30 minutes", "2:30:00" or "PT2H30M"."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import timedelta
from functools import lru_cache
from typing import NamedTuple

from .. import _dateutil as dateutil
from .._choices import DurationStyle, Rounding, TimeUnit
from .._cldr.units import Plurals, Width
from .._locale.dialect import Dialect
from .._locale.lookup import Tags, find
from .._time.deltas import as_number
from .digits import digits_of
from .duration_parts import Parts, Units, months_and_microseconds, split, units_named
from .relative import stand_in
from .styled import Counter, counter_for, unknown_style
from .unit_order import readings

_STYLES = ("long", "short", "narrow", "digital", "iso")
_USUAL_UNITS = units_named(("year", "month", "day", "hour", "minute", "second"))
_EXACT_UNITS = Units(_USUAL_UNITS.in_months, {**_USUAL_UNITS.in_microseconds, "microsecond": 1})
_EVERY_PART = 8
_CLOCK = ("hour", "minute", "second", "millisecond")
_ISO_DATE = {"year": "Y", "month": "M", "week": "W", "day": "D"}
_ISO_TIME = {"hour": "H", "minute": "M"}
_ISO_SECONDS = {"second": 1_000_000, "millisecond": 1000, "microsecond": 1}


class _Row(NamedTuple):
    """How a locale writes amounts of some units. `frame` has a "{}" for each."""

    counter: Counter
    patterns: list[Plurals]
    frame: str


def format_duration(
    delta: timedelta | dateutil.relativedelta,
    locale: Tags = None,
    *,
    style: DurationStyle = "long",
    units: Iterable[TimeUnit] | None = None,
    max_units: int | None = None,
    rounding: Rounding = "nearest",
) -> str:
    """Write a length of time: "2 hours, 30 minutes", "2 hr, 30 min", "2:30:00" or "PT2H30M".

    `units` are those that may be shown, and `max_units` keeps the largest parts. The last part is
    rounded half up, or by `rounding` "down" (towards zero) or "up". Only a relativedelta has years
    and months. The "iso" style is exact, unless `units` or `max_units` is given.

    >>> from datetime import timedelta
    >>> import momentpy as mp
    >>> mp.format_duration(timedelta(minutes=150), "en")
    '2 hours, 30 minutes'
    """
    if style not in _STYLES:
        raise unknown_style(style, _STYLES)
    if rounding not in ("nearest", "down", "up"):
        raise ValueError(f'rounding is "nearest", "down" or "up", not {rounding!r}')
    dialect = find(locale)._dialect
    allowed = _USUAL_UNITS if units is None else units_named(units)
    limit = _EVERY_PART if max_units is None else checked_limit(max_units)
    months, microseconds = months_and_microseconds(delta)
    is_negative = months < 0 or microseconds < 0
    if is_negative:
        months, microseconds = -months, -microseconds
    if style == "iso" and units is None and max_units is None:
        allowed = _EXACT_UNITS
    elif style == "digital":
        allowed = _clock_units(allowed, months)
    parts = split(months, microseconds, allowed, limit, rounding)
    if not parts:
        parts, is_negative = {allowed.smallest: 0}, False
    if style == "iso":
        return "-" * is_negative + _iso(parts)
    if style == "digital":
        text = _digital(parts, has_fraction=allowed.smallest == "millisecond")
        return "-" * is_negative + text.translate(digits_of(dialect))
    return in_words(parts, is_negative, dialect, style)


def checked_limit(max_units: int) -> int:
    limit = as_number(max_units, "max_units")
    if limit < 1 or limit != int(limit):
        raise ValueError(f"max_units is a whole number from 1 up, not {max_units}")
    return int(limit)


def _clock_units(allowed: Units, months: int) -> Units:
    if months:
        raise ValueError('years and months have no fixed number of hours, so no "digital" form')
    on_the_clock = {unit: size for unit, size in allowed.in_microseconds.items() if unit in _CLOCK}
    if not on_the_clock:
        raise ValueError('the "digital" style needs hour, minute or second among its units')
    return Units({}, on_the_clock)


def in_words(parts: Parts, is_negative: bool, dialect: Dialect, style: str) -> str:
    row = _row_for(dialect, style, *parts)
    if row is None:
        return in_words(parts, is_negative, stand_in(dialect, "duration"), style)
    if len(parts) == 1:
        text = row.counter.fill(row.patterns[0], *parts.values())
        return _signed(text, row.counter.symbols.minus) if is_negative else text
    first, *others = map(row.counter.fill, row.patterns, parts.values())
    if is_negative:
        first = _signed(first, row.counter.symbols.minus)
    return row.frame.format(first, *others)


@lru_cache(maxsize=4096)
def _row_for(dialect: Dialect, style: str, *units: str) -> _Row | None:
    """None for a language that has no words for units."""
    counter, width = counter_for(dialect), Width(style)
    if counter is None or not counter.words.named_units:
        return None
    meanings = _meanings(counter)
    # Where its place in the row does not show that "m" is a month, another word must.
    is_clear = readings([meanings[unit, width] for unit in units]) == [units]
    patterns = []
    for unit in units:
        widths = (
            w for w in (width, Width.SHORT, *Width) if is_clear or len(meanings[unit, w]) == 1
        )
        patterns.append(counter.words.amounts[next(widths, width)][unit])
    return _Row(counter, patterns, counter.words.lists[width].join(["{}"] * len(units)))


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
    if in_microseconds := [parts[u] * size for u, size in _ISO_SECONDS.items() if u in parts]:
        seconds, rest = divmod(sum(in_microseconds), _ISO_SECONDS["second"])
        clock += f"{seconds}.{rest:06}".rstrip("0").rstrip(".") + "S"
    return f"P{days}T{clock}" if clock else f"P{days}"

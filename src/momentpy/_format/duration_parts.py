"""Splitting a length of time into counts of units."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import timedelta
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from .._choices import Rounding
from .._errors import did_you_mean, quote
from .._time.deltas import split_delta
from .._time.units import SIZES, unit_named
from .distance import CYCLE_DAYS, CYCLE_MONTHS

if TYPE_CHECKING:
    from dateutil.relativedelta import relativedelta

_NAMES = ("year", "month", "week", "day", "hour", "minute", "second", "millisecond")
_ABSOLUTE_FIELDS = ("year", "month", "day", "weekday", "hour", "minute", "second", "microsecond")
_DAY = 86_400_000_000
_MEAN_MONTH = _DAY * CYCLE_DAYS // CYCLE_MONTHS
_LONGEST = timedelta.max // timedelta.resolution

# Counts by unit, from the largest.
Parts = dict[str, int]


class Units(NamedTuple):
    """The units that may be shown, each with its size. Months convert to no fixed length."""

    in_months: dict[str, int]
    in_microseconds: dict[str, int]

    @property
    def smallest(self) -> str:
        return list(self.in_microseconds or self.in_months)[-1]


def units_named(names: Iterable[str]) -> Units:
    listed = (
        tuple(names) if isinstance(names, Iterable) and not isinstance(names, str) else (names,)
    )
    if not all(isinstance(name, str) for name in listed):
        raise TypeError('units is a list of names, such as ["hour", "minute"]')
    return _units(listed)


@lru_cache(maxsize=64)
def _units(names: tuple[str, ...]) -> Units:
    if not names:
        raise ValueError(f"units is empty; the units are {', '.join(_NAMES)}")
    wanted = {_unit(name) for name in names}
    sizes = {name: SIZES[name] for name in _NAMES if name in wanted}
    return Units(
        {name: size.months for name, size in sizes.items() if size.months},
        {name: s.days * _DAY + s.microseconds for name, s in sizes.items() if not s.months},
    )


def _unit(name: str) -> str:
    try:
        unit = unit_named(name)
    except ValueError:
        unit = name
    if unit not in _NAMES:
        hint = did_you_mean(name, _NAMES)
        raise ValueError(f"{quote(name)} is not one of the units {', '.join(_NAMES)}{hint}")
    return unit


def months_and_microseconds(delta: timedelta | relativedelta) -> tuple[int, int]:
    """Any kind of delta as two numbers that do not differ in sign."""
    if type(delta) is timedelta:
        return 0, delta.days * _DAY + delta.seconds * 1_000_000 + delta.microseconds
    months, days, elapsed = split_delta(delta)
    for field in () if isinstance(delta, timedelta) else _ABSOLUTE_FIELDS:
        if getattr(delta, field) is not None:
            hint = "" if field == "weekday" else f"; did you mean {field}s=?"
            raise ValueError(f"relativedelta({field}=...) sets a field, and is not a length{hint}")
    microseconds = days * _DAY + elapsed // timedelta.resolution
    if abs(months) * _MEAN_MONTH + abs(microseconds) > _LONGEST:
        raise ValueError(f"a delta of over {timedelta.max.days:,} days is too long to hold")
    if months * microseconds < 0:
        raise ValueError(f"{delta!r} has no one length: its months and the rest differ in sign")
    return months, microseconds


def split(
    months: int, microseconds: int, units: Units, limit: int, rounding: Rounding = "nearest"
) -> Parts:
    """At most `limit` parts, none of them zero, with the last one rounded."""
    if months:
        return _split_with_months(months, microseconds, units, limit, rounding)
    if microseconds and not units.in_microseconds:
        raise ValueError("a length with no years or months needs a unit of a week or less")
    parts: Parts = {}
    left = microseconds
    for name, size in units.in_microseconds.items():
        if left >= size:
            parts[name] = left // size
            left %= size
            if not left or len(parts) == limit:
                break
    if left and _rounds_up(left, size, rounding):
        # Rounding up may carry into larger units, so the rounded length is split afresh.
        return split(0, microseconds - left + size, units, limit, rounding)
    return parts


def _rounds_up(left: int, size: int, rounding: Rounding) -> bool:
    return 2 * left >= size if rounding == "nearest" else rounding == "up"


def _split_with_months(
    months: int, microseconds: int, units: Units, limit: int, rounding: Rounding
) -> Parts:
    if not units.in_months:
        raise ValueError("months have no fixed length, so units must have year or month")
    parts: Parts = {}
    left = months
    for name, size in units.in_months.items():
        if left >= size:
            parts[name], left = divmod(left, size)
            if len(parts) == limit:
                break
    if len(parts) < limit and units.in_microseconds:
        if left:
            raise ValueError("months have no fixed length, so units must have month")
        return parts | split(0, microseconds, units, limit - len(parts), rounding)
    # The last part is years or months, and takes what is left as mean months.
    length = size * _MEAN_MONTH
    extra, rest = divmod(left * _MEAN_MONTH + microseconds, length)
    if rest and _rounds_up(rest, length, rounding):
        extra += 1
    return split(months - left + extra * size, 0, units, limit, rounding) if extra else parts

"""The ways to say how far to move: amounts of units, a timedelta or a relativedelta."""

from __future__ import annotations

import copy
import math
import sys
from collections.abc import Mapping
from datetime import date, datetime, timedelta
from typing import Any, NamedTuple

from .. import _dateutil as dateutil
from .arithmetic import add_elapsed, add_to_calendar, round_half_away
from .units import SIZES, unit_named
from .zones import move_wall_clock, without_zone

_ELAPSED_PARTS = ("hours", "minutes", "seconds", "microseconds")


class SplitDelta(NamedTuple):
    """A length of time, in the three kinds that do not convert. Each has its own sign."""

    months: int
    days: int
    elapsed: timedelta


def is_delta(value: object) -> bool:
    # Only a program that has imported relativedelta can hold one.
    module = sys.modules.get("dateutil.relativedelta")
    return isinstance(value, (timedelta, module.relativedelta) if module else timedelta)


def split_delta(delta: Any) -> SplitDelta:
    """A timedelta, a pendulum Duration or a relativedelta, whose absolute fields are left out."""
    if type(delta) is timedelta:
        return SplitDelta(0, 0, delta)
    if isinstance(delta, timedelta):
        return _split_subclass(delta)
    if not is_delta(delta):
        kind = type(delta).__name__
        raise TypeError(f"delta is a timedelta or a relativedelta, not {kind}{_cure(delta)}")
    days = int(delta.days)
    elapsed = timedelta(delta.days - days, **{p: getattr(delta, p) for p in _ELAPSED_PARTS})
    return SplitDelta(delta.years * 12 + delta.months, days, elapsed)


def _cure(value: object) -> str:
    """What to do with a value that was mistaken for a length of time."""
    if isinstance(value, str):
        return ": read the text first, with parse_duration(text)"
    if isinstance(value, int | float):
        return ": name its unit, as in timedelta(seconds=90)"
    if hasattr(value, "year"):  # a date, a datetime or a Moment
        return ": to say how far off it is, call from_now(value)"
    if isinstance(getattr(value, "value", None), date):  # as in a Reading
        return ": to say how far off it is, pass its .value to from_now"
    return ""


def _split_subclass(delta: timedelta) -> SplitDelta:
    whole = timedelta.__add__(timedelta(), delta)  # A plain one, whatever the subclass overrides.
    # Only the arguments that pendulum keeps tell a day from 24 hours. An Interval's are seconds.
    given = getattr(delta, "_signature", None)
    if not isinstance(given, dict):
        return SplitDelta(0, 0, whole)
    days = int(given["weeks"] * 7 + given["days"])
    # As a timedelta, pendulum's year has 365 days and its month 30.
    counted = timedelta(given["years"] * 365 + given["months"] * 30 + days)
    return SplitDelta(given["years"] * 12 + given["months"], days, whole - counted)


def as_number(number: Any, what: str) -> float:
    """An int or a finite float for any kind of number, NumPy's and Decimal included."""
    # NumPy's truth values, durations and dates convert to floats too.
    kind = getattr(getattr(number, "dtype", None), "kind", "f")
    if not hasattr(number, "__float__") or isinstance(number, bool) or kind not in "iuf":
        raise TypeError(f"{what} is a number, not {type(number).__name__}")
    if isinstance(number, int) or kind != "f":
        return int(number)
    if not math.isfinite(number):
        raise ValueError(f"{what} is a finite number, not {number}")
    return float(number)


def shifted(
    value: datetime, sign: int, amount: Any, unit: str | None, amounts: Mapping[str, object]
) -> datetime:
    """Move by the arguments of `Moment.add`: first months, then days, then elapsed time."""
    pairs: Any = amounts.items()
    if unit is not None:
        pairs = [*pairs, (unit, amount)]
    elif amount is not None:
        if amounts or not is_delta(amount):
            raise TypeError('an amount needs a unit, as in add(1, "day") or add(days=1)')
        return _by_delta(value, sign, amount)
    months = days = microseconds = 0
    for name, number in pairs:
        if type(number) is not int:
            number = as_number(number, "an amount")
        size = SIZES.get(name) or SIZES[unit_named(name)]
        if size.microseconds:
            microseconds += number * size.microseconds
        elif size.days:
            days += number * size.days
        else:
            months += number * size.months
    if months or days:
        if type(months + days) is not int:
            months, days = round_half_away(months), round_half_away(days)
        value = add_to_calendar(value, sign * months, sign * days)
    return add_elapsed(value, timedelta(0, 0, sign * microseconds)) if microseconds else value


def _by_delta(value: datetime, sign: int, delta: Any) -> datetime:
    if type(delta) is timedelta:
        return add_elapsed(value, delta if sign > 0 else -delta)
    if isinstance(delta, timedelta):
        months, days, elapsed = split_delta(delta)
        return add_elapsed(add_to_calendar(value, sign * months, sign * days), sign * elapsed)
    return _by_relativedelta(value, delta if sign > 0 else -delta)


def _by_relativedelta(value: datetime, delta: dateutil.relativedelta) -> datetime:
    """It moves the wall clock itself, since it may also set fields and seek a weekday."""
    calendar_part = copy.copy(delta)
    for part in _ELAPSED_PARTS:
        setattr(calendar_part, part, 0)
    wall = without_zone(value)
    try:
        moved = wall + calendar_part
    except ValueError as error:  # relativedelta's word for a year out of range
        raise OverflowError(str(error)) from None
    value = value if moved == wall else move_wall_clock(value, moved)
    return add_elapsed(value, timedelta(**{part: getattr(delta, part) for part in _ELAPSED_PARTS}))

"""Moment's arithmetic on datetimes: days and up keep the wall clock, hours and down elapse."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from datetime import MAXYEAR, MINYEAR, UTC, date, datetime, timedelta, timezone
from typing import Any

from .gregorian import days_in_month
from .units import DAYS, MICROSECONDS, MONTHS
from .zones import localize, move_wall_clock, since_epoch

_TICK = timedelta(microseconds=1)


def round_half_away(number: float) -> int:
    return int(number + 0.5) if number >= 0 else -int(0.5 - number)


def elapsed(later: datetime, earlier: datetime) -> timedelta:
    if later.tzinfo is None:
        return later - earlier
    return since_epoch(later) - since_epoch(earlier)


def add_elapsed(value: datetime, delta: timedelta) -> datetime:
    if isinstance(value.tzinfo, timezone):
        return value + delta
    return (value.astimezone(UTC) + delta).astimezone(value.tzinfo)


def add_to_calendar(value: datetime, months: int, days: int = 0) -> datetime:
    if not months and not days:
        return value
    wall = value if value.tzinfo is None else value.replace(tzinfo=None)
    if months:
        year, month = divmod(wall.year * 12 + wall.month - 1 + months, 12)
        if not MINYEAR <= year <= MAXYEAR:
            raise OverflowError(f"year {year} is outside {MINYEAR} to {MAXYEAR}")
        wall = wall.replace(year, month + 1, min(wall.day, days_in_month(year, month + 1)))
    if days:
        wall += timedelta(days)
    return wall if value.tzinfo is None else move_wall_clock(value, wall)


def add(value: datetime, amounts: Iterable[tuple[str, float]]) -> datetime:
    """Add amounts of units: first months, then days, then elapsed time."""
    months: float = 0
    days: float = 0
    microseconds: float = 0
    for unit, amount in amounts:
        months += amount * MONTHS.get(unit, 0)
        days += amount * DAYS.get(unit, 0)
        microseconds += amount * MICROSECONDS.get(unit, 0)
    value = add_to_calendar(value, round_half_away(months), round_half_away(days))
    return add_elapsed(value, timedelta(microseconds=microseconds)) if microseconds else value


def replace(value: datetime, fields: Mapping[str, int]) -> datetime:
    """Set wall-clock fields. Unless a day is given, one past the month's end clamps."""
    changes: dict[str, Any] = dict(fields)
    wall = value.replace(tzinfo=None)
    if "day" not in changes:
        first = wall.replace(day=1, **changes)
        changes["day"] = min(wall.day, days_in_month(first.year, first.month))
    if "fold" in changes and value.tzinfo:
        return localize(wall.replace(**changes), value.tzinfo)
    return move_wall_clock(value, wall.replace(**changes))


def start_of(value: datetime, unit: str, first_weekday: int) -> datetime:
    first, _ = _span(value, unit, first_weekday)
    return move_wall_clock(value, datetime.min + first)


def end_of(value: datetime, unit: str, first_weekday: int) -> datetime:
    first, length = _span(value, unit, first_weekday)
    return move_wall_clock(value, datetime.min + (first + length - _TICK))


def _span(value: datetime, unit: str, first_weekday: int) -> tuple[timedelta, timedelta]:
    """The wall-clock start of the unit, counted from datetime.min, and its length."""
    if unit in MONTHS:
        first_month = value.month - (value.month - 1) % MONTHS[unit]
        months = range(first_month, first_month + MONTHS[unit])
        first = date(value.year, first_month, 1) - date.min
        return first, timedelta(sum(days_in_month(value.year, month) for month in months))
    if unit in DAYS:
        days_in = (value.weekday() - (first_weekday if unit == "week" else 0)) % DAYS[unit]
        return timedelta(value.toordinal() - 1 - days_in), timedelta(DAYS[unit])
    length = timedelta(microseconds=MICROSECONDS[unit])
    wall = value.replace(tzinfo=None) - datetime.min
    return wall - wall % length, length


def difference(value: datetime, other: datetime, unit: str, exact: bool) -> float:
    """`value` less `other`, which are in one zone."""
    if unit in MONTHS:
        months = _months_apart(value, other) / MONTHS[unit]
        return months if exact else int(months)
    if unit in DAYS:
        gap = value.replace(tzinfo=None) - other.replace(tzinfo=None)
        length = timedelta(DAYS[unit])
    else:
        gap, length = elapsed(value, other), timedelta(microseconds=MICROSECONDS[unit])
    if exact:
        return gap / length
    return gap // length if gap >= timedelta() else -(-gap // length)


def _months_apart(value: datetime, other: datetime) -> float:
    """Whole months, and a fraction of the month in which the rest falls."""
    # Counting from the later day of the month lets month ends clamp onto each other.
    sign, origin, target = (-1, value, other) if value.day >= other.day else (1, other, value)
    whole = (target.year - origin.year) * 12 + target.month - origin.month
    landing = add_to_calendar(origin, whole)
    rest = elapsed(target, landing)
    try:
        beyond = add_to_calendar(origin, whole + (-1 if rest < timedelta() else 1))
        month = abs(elapsed(beyond, landing))
    except OverflowError:
        month = timedelta(days=31)  # December, before year 1 or at the end of 9999
    return sign * (whole + rest / month) + 0.0


def months_and_rest(earlier: datetime, later: datetime) -> tuple[int, timedelta]:
    """The whole months from one value to a later one in its zone, and the time left over."""
    months = (later.year - earlier.year) * 12 + later.month - earlier.month
    rest = elapsed(later, add_to_calendar(earlier, months))
    if rest.days < 0:
        months -= 1
        rest = elapsed(later, add_to_calendar(earlier, months))
    return months, rest

"""Moment's arithmetic on datetimes: days and up keep the wall clock, hours and down elapse."""

from __future__ import annotations

from datetime import MAXYEAR, MINYEAR, date, datetime, timedelta, timezone

from .gregorian import clamped_date, days_in_month
from .units import DAYS, MICROSECONDS, MONTHS
from .zones import combine, move_wall_clock, since_epoch, without_zone

_TICK = timedelta(microseconds=1)


def round_half_away(number: float) -> int:
    return int(number + 0.5) if number >= 0 else -int(0.5 - number)


def elapsed(later: datetime, earlier: datetime) -> timedelta:
    if later.tzinfo is None:
        return later - earlier
    return since_epoch(later) - since_epoch(earlier)


def add_elapsed(value: datetime, delta: timedelta) -> datetime:
    zone, offset = value.tzinfo, value.utcoffset()
    if zone is None or offset is None or type(zone) is timezone:
        return value + delta
    return zone.fromutc(value + (delta - offset))


def add_to_calendar(value: datetime, months: int, days: int = 0) -> datetime:
    if not months and not days:
        return value
    day = value.date()
    if months:
        year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
        if not MINYEAR <= year <= MAXYEAR:
            raise OverflowError(f"year {year} is outside {MINYEAR} to {MAXYEAR}")
        day = clamped_date(year, month + 1, day.day)
    if days:
        day += timedelta(days)
    return move_wall_clock(value, combine(day, value.time()))


def start_of(value: datetime, unit: str, first_weekday: int) -> datetime:
    first, _ = _span(value, unit, first_weekday)
    return move_wall_clock(value, datetime.min + first)


def end_of(value: datetime, unit: str, first_weekday: int) -> datetime:
    first, length = _span(value, unit, first_weekday)
    return move_wall_clock(value, datetime.min + (first + length - _TICK))


def is_daylight_time(value: datetime) -> bool:
    """Moment's test. Unlike dst(), it holds in Dublin's summer and not in its winter."""
    offset = value.utcoffset() or timedelta()
    in_january_and_june = (add_to_calendar(value, month - value.month) for month in (1, 6))
    return any(offset > (other.utcoffset() or timedelta()) for other in in_january_and_june)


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
    wall = without_zone(value) - datetime.min
    return wall - wall % length, length


def difference(value: datetime, other: datetime, unit: str, exact: bool) -> float:
    """`value` less `other`, which are in one zone."""
    if unit in MONTHS:
        months = _months_apart(value, other) / MONTHS[unit]
        return months if exact else int(months)
    if unit in DAYS:
        gap = without_zone(value) - without_zone(other)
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

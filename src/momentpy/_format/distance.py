"""How far off a time is, as a count of one unit, by Moment's thresholds and rounding."""

from collections.abc import Callable, Mapping
from datetime import MAXYEAR, MINYEAR, datetime, timedelta, timezone, tzinfo
from math import ceil, floor, inf, isfinite
from typing import NamedTuple

from .._errors import did_you_mean, quote
from .._time.arithmetic import add_elapsed, months_and_rest
from .._time.gregorian import clamped_date

Thresholds = Mapping[str, float | None]
# Words for Moment's key of a unit, a count, `suffix` and `future`; None if the locale has none.
RelativeWriter = Callable[[str, int, bool, bool], str | None]

_DEFAULTS = {"ss": 44, "s": 45, "m": 45, "h": 22, "d": 26, "w": None, "M": 11}
MINUTE, HOUR, DAY, WEEK = 60, 3600, 86_400, 604_800
NO_TIME = timedelta()
# The Gregorian calendar repeats after 400 years.
CYCLE_DAYS, CYCLE_MONTHS = 146_097, 4_800
SHORTER_THAN_ANY_MONTH = 27 * DAY  # whatever the clocks do
_MEAN_MONTH = CYCLE_DAYS / CYCLE_MONTHS * DAY
# No run of months differs by this much from as many mean ones, even where a zone skipped a day.
_MONTH_DRIFT = 5.5 * DAY
_DRIFT_IN_A_YEAR = 4 * DAY
_MEAN_YEAR = 12 * _MEAN_MONTH


class Limits(NamedTuple):
    """The length in seconds at which each unit gives way to the next; `months` is in months."""

    few_seconds: float
    seconds: float
    minutes: float
    hours: float
    days: float
    weeks: float
    months: float
    below_months: float  # the greatest of the limits in seconds

    def from_days_up(self) -> "Limits":
        return self._replace(few_seconds=0, seconds=0, minutes=0, hours=0)

    def without_weeks(self) -> "Limits":
        """Days take over the range of weeks."""
        return self._replace(days=inf, weeks=0, below_months=inf)


def limits_for(thresholds: Thresholds) -> Limits:
    """Moment's thresholds are for rounded counts, so each limit lies half a unit lower."""
    given = _checked(thresholds)
    counts = {key: n for key, n in (_DEFAULTS | given).items() if n is not None}
    few = given.get("ss", counts["s"] - 1)
    limits = Limits(
        few_seconds=floor(few) + 0.5 if isfinite(few) else few,
        seconds=_rounding_point(counts["s"]),
        minutes=_limit(counts["m"]) * MINUTE,
        hours=_limit(counts["h"]) * HOUR,
        days=_limit(counts["d"]) * DAY,
        weeks=_limit(counts["w"]) * WEEK if "w" in counts else 0,
        months=_limit(counts["M"]),
        below_months=0,
    )
    in_seconds = (limits.few_seconds, limits.seconds, limits.minutes, limits.hours, limits.days)
    return limits._replace(below_months=max(limits.weeks, *in_seconds))


def _checked(thresholds: Thresholds) -> dict[str, float]:
    if not isinstance(thresholds, Mapping):
        raise TypeError(f"thresholds is a mapping, not {type(thresholds).__name__}")
    checked = {}
    for key, limit in thresholds.items():
        if key not in _DEFAULTS:
            hint = did_you_mean(str(key), _DEFAULTS)
            raise ValueError(f"{quote(str(key))} is not one of {', '.join(_DEFAULTS)}{hint}")
        if isinstance(limit, int | float):
            checked[key] = limit
        elif (key, limit) != ("w", None):
            from .._time.deltas import as_number

            checked[key] = as_number(limit, f'the threshold "{key}"')
    return checked


def _rounding_point(count: float) -> float:
    return ceil(count) - 0.5 if isfinite(count) else count


def _limit(count: float) -> float:
    """Whatever the threshold, a count that rounds to 1 keeps its unit."""
    return max(1.5, _rounding_point(count))


DEFAULT_LIMITS = limits_for({})
DATE_LIMITS = DEFAULT_LIMITS.from_days_up()


def choose_unit(months: float, seconds: float, limits: Limits) -> tuple[str, int]:
    """Moment's key for the unit, such as "mm", and the count."""
    # int(x + 0.5) rounds halves up as JavaScript does, where round() goes to even.
    total = seconds + (months * CYCLE_DAYS / CYCLE_MONTHS + 0.5) // 1 * DAY if months else seconds
    if total < limits.few_seconds:
        return "s", int(total + 0.5) or 1
    if total < limits.seconds:
        return "ss", int(total + 0.5) or 1
    if total < limits.minutes:
        n = int(total / MINUTE + 0.5)
        return ("mm", n) if n > 1 else ("m", 1)
    if total < limits.hours:
        n = int(total / HOUR + 0.5)
        return ("hh", n) if n > 1 else ("h", 1)
    if total < limits.days:
        n = int(total / DAY + 0.5)
        return ("dd", n) if n > 1 else ("d", 1)
    if total < limits.weeks:
        n = int(total / WEEK + 0.5)
        return ("ww", n) if n > 1 else ("w", 1)
    months += seconds / _MEAN_MONTH
    if months < limits.months:
        n = int(months + 0.5)
        return ("MM", n) if n > 1 else ("M", 1)
    n = int(months / 12 + 0.5)
    return ("yy", n) if n > 1 else ("y", 1)


def calendar_matters(seconds: float, limits: Limits) -> bool:
    """Whether real months might give another count than mean ones: only near a rounding point."""
    drift = _DRIFT_IN_A_YEAR if seconds < _MEAN_YEAR else _MONTH_DRIFT
    shortest = seconds - drift
    if shortest < limits.below_months:
        return True
    unit = _MEAN_MONTH if shortest < limits.months * _MEAN_MONTH else _MEAN_YEAR
    return (shortest + unit / 2) % unit + 2 * drift >= unit


def months_and_seconds(start: datetime, gap: timedelta) -> tuple[int, float]:
    """The whole months that fit in the time elapsed since `start`, and the seconds left over."""
    months = int((gap.total_seconds() + _MONTH_DRIFT) / _MEAN_MONTH)
    zone, first_day = start.tzinfo, start.date()
    while True:
        year, month = divmod(start.year * 12 + start.month - 1 + months, 12)
        if not MINYEAR < year < MAXYEAR:
            break
        on_the_clock = clamped_date(year, month + 1, start.day) - first_day
        rest = gap - on_the_clock
        if zone is not None and type(zone) is not timezone and rest.days >= -2:
            change = _clock_change(start, zone, on_the_clock)
            if change is None:
                break
            rest += change
        if rest.days >= 0:
            return months, rest.total_seconds()
        months -= 1
    # What is left is rare: the ends of datetime's range, and the hour in which clocks change.
    months, rest = months_and_rest(start, add_elapsed(start, gap))
    return months, rest.total_seconds()


def _clock_change(start: datetime, zone: tzinfo, on_the_clock: timedelta) -> timedelta | None:
    """How far clocks have gone forward by a later wall time; None if that time was skipped."""
    offset, wall = zone.utcoffset(start) or NO_TIME, start + on_the_clock
    later_offset = zone.fromutc(wall - offset).utcoffset() or NO_TIME
    if later_offset != offset and zone.fromutc(wall - later_offset).utcoffset() != later_offset:
        return None
    return later_offset - offset

"""The public functions that describe a date by how far off it is."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date, datetime, timedelta
from typing import TYPE_CHECKING

from .._locale.lookup import Tags, find
from .._time.zones import get_zone, in_zone
from . import relative
from .calendar import calendar_text, day_text
from .relative import DEFAULT_LIMITS, Thresholds, checked_limits
from .values import Instant, Zone, as_datetime, is_plain_date, locale_for

if TYPE_CHECKING:
    from dateutil.relativedelta import relativedelta


def from_now(
    value: date | Instant,
    locale: Tags = None,
    *,
    now: date | Instant | None = None,
    suffix: bool = True,
    thresholds: Thresholds | None = None,
) -> str:
    """Say how far off a value is: "in 3 hours", or "3 hours" with `suffix=False`.

    A date is compared by calendar day. `thresholds` takes Moment's keys: ss, s, m, h, d, w, M.
    """
    grammar = locale_for(value, locale)._grammar
    limits = DEFAULT_LIMITS if thresholds is None else checked_limits(thresholds)
    if type(value) is not datetime and is_plain_date(value):
        day, today = as_datetime(value), as_datetime(_today(now))
        if day == today:
            return day_text(day, 0, grammar)
        return relative.between(day, today, grammar, suffix, (0, 0, 0, 0, *limits[4:]))
    moment = as_datetime(value)
    return relative.between(moment, _now_beside(moment, now), grammar, suffix, limits)


def humanize(
    delta: timedelta | relativedelta,
    locale: Tags = None,
    *,
    suffix: bool = False,
    thresholds: Thresholds | None = None,
) -> str:
    """Say how long a timedelta or relativedelta is: "3 hours", or "in 3 hours" with `suffix`."""
    limits = DEFAULT_LIMITS if thresholds is None else checked_limits(thresholds)
    return relative.of_delta(delta, find(locale)._grammar, suffix, limits)


def calendar(
    value: date | Instant,
    locale: Tags = None,
    *,
    now: date | Instant | None = None,
    tz: Zone = None,
    formats: Mapping[str, str] | None = None,
) -> str:
    """Describe a value by its day: "Yesterday at 2:30 PM". A date shows no clock time.

    `formats` maps same_day, next_day, next_week, last_day, last_week or same_else to a pattern.
    """
    grammar = locale_for(value, locale)._grammar
    moment, has_time = as_datetime(value), not is_plain_date(value)
    if tz is not None:
        zone = get_zone(tz)
        moment = in_zone(moment, zone)
        today = datetime.now(zone) if now is None else in_zone(as_datetime(now, "now"), zone)
    elif has_time:
        today = _now_beside(moment, now)
        today = today.astimezone(moment.tzinfo) if moment.tzinfo else today
    else:
        today = as_datetime(_today(now))
    return calendar_text(moment, today, grammar, formats or {}, has_time)


def _today(now: object) -> date:
    return (datetime.now() if now is None else as_datetime(now, "now")).date()


def _now_beside(value: datetime, now: object) -> datetime:
    if now is None:
        return datetime.now(value.tzinfo)
    moment = as_datetime(now, "now")
    if (moment.tzinfo is None) != (value.tzinfo is None):
        kinds = ("naive", "aware") if value.tzinfo is None else ("aware", "naive")
        raise TypeError(
            f"the value is {kinds[0]} and now is {kinds[1]}: give both a time zone, or neither"
        )
    return moment

"""The public functions that describe a date by how far off it is."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date, datetime, timedelta, timezone

from .. import _dateutil as dateutil
from .._choices import Numeric as Numeric
from .._choices import RelativeStyle as RelativeStyle
from .._locale.dialect import Dialect
from .._locale.lookup import Tags, find
from .._time.deltas import split_delta
from .._time.zones import get_zone, in_zone
from .calendar import calendar_text, check_formats, day_text
from .distance import (
    CYCLE_DAYS,
    CYCLE_MONTHS,
    DATE_LIMITS,
    DAY,
    DEFAULT_LIMITS,
    NO_TIME,
    SHORTER_THAN_ANY_MONTH,
    Limits,
    Thresholds,
    calendar_matters,
    choose_unit,
    limits_for,
    months_and_seconds,
)
from .relative import stand_in, wording_for
from .values import Instant, Zone, as_datetime, is_plain_date, locale_for


def from_now(
    value: date | Instant,
    locale: Tags = None,
    *,
    now: date | Instant | None = None,
    suffix: bool = True,
    thresholds: Thresholds | None = None,
    style: RelativeStyle | None = None,
    numeric: Numeric = "always",
    max_units: int = 1,
    tz: Zone = None,
) -> str:
    """Say how far off a value is: "in 3 hours", or "3 hours" with `suffix=False`.

    A date is compared by calendar day. `thresholds` takes Moment's keys: ss, s, m, h, d, w, M.
    A `style` of "long", "short" or "narrow" gives a browser's words: "3 min. ago", "3m ago".
    `numeric="auto"` counts days and larger units by the calendar: "yesterday", "last month".
    `max_units=2` gives "in 2 hours, 5 minutes". Both imply a style. `tz` is as in `format`.

    >>> from datetime import datetime
    >>> import momentpy as mp
    >>> mp.from_now(datetime(2026, 3, 2), "de", now=datetime(2026, 3, 5))
    'vor 3 Tagen'
    """
    dialect = (locale_for(value, None) if locale is None else find(locale))._dialect
    limits = DEFAULT_LIMITS if thresholds is None else limits_for(thresholds)
    if tz is not None:
        value, now = _in_zone(value, now, tz)
    if numeric != "always" or max_units != 1:
        from .fine_distance import Distance, is_by_calendar

        style = style or "long"
        if is_plain_date(value):
            limits = limits.from_days_up()
        moment, today = on_one_clock(value, now, None)
        distance = Distance(moment, today, limits, dialect, style, suffix, is_by_calendar(numeric))
        if text := distance.text(max_units):
            return text
    if type(value) is not datetime:
        if is_plain_date(value):
            limits = DATE_LIMITS if thresholds is None else limits.from_days_up()
            value, now = as_datetime(value), as_datetime(_today(now))
            if value == now:
                wording_for(dialect, style)  # A wrong style is an error on this day too.
                return day_text(value, 0, dialect)
        value = as_datetime(value)
    zone = value.tzinfo
    if type(now) is not datetime or (zone is None) is not (now.tzinfo is None):
        now = _now_beside(value, now)
    gap = value - now
    if zone is not None and zone is now.tzinfo and type(zone) is not timezone:
        # Within one zone, Python subtracts wall clocks.
        gap += (zone.utcoffset(now) or NO_TIME) - (zone.utcoffset(value) or NO_TIME)
    seconds = gap.total_seconds()
    future, seconds = seconds > 0, abs(seconds)
    if seconds < SHORTER_THAN_ANY_MONTH or not calendar_matters(seconds, limits):
        months = 0
    elif future:
        months, seconds = months_and_seconds(now, gap)
    else:
        start = value if zone is now.tzinfo else value.astimezone(now.tzinfo)
        months, seconds = months_and_seconds(start, -gap)
    return _describe(months, seconds, future, suffix, limits, dialect, style)


def _in_zone(value: date | Instant, now: date | Instant | None, tz: Zone) -> tuple[date, datetime]:
    """A plain date stays one."""
    moment, today = on_one_clock(value, now, tz)
    return moment.date() if is_plain_date(value) else moment, today


def humanize(
    delta: timedelta | dateutil.relativedelta,
    locale: Tags = None,
    *,
    suffix: bool = False,
    thresholds: Thresholds | None = None,
    style: RelativeStyle | None = None,
) -> str:
    """Say how long a timedelta or relativedelta is: "3 hours", or "in 3 hours" with `suffix`.

    `thresholds` and `style` are as in `from_now`.

    >>> from datetime import timedelta
    >>> import momentpy as mp
    >>> mp.humanize(timedelta(hours=-3), "es", suffix=True)
    'hace 3 horas'
    """
    limits = DEFAULT_LIMITS if thresholds is None else limits_for(thresholds)
    months, days, elapsed = split_delta(delta)
    seconds = days * DAY + elapsed.total_seconds()
    total = months * CYCLE_DAYS / CYCLE_MONTHS * DAY + seconds
    signed_parts = (months, days, elapsed.total_seconds())
    if min(signed_parts) < 0 < max(signed_parts):
        # Moment would add up the sizes of the parts, making "a day less an hour" 25 hours.
        months, seconds = 0, total
    dialect = find(locale)._dialect
    return _describe(abs(months), abs(seconds), total > 0, suffix, limits, dialect, style)


def _describe(
    months: float,
    seconds: float,
    future: bool,
    suffix: bool,
    limits: Limits,
    dialect: Dialect,
    style: str | None,
) -> str:
    unit, n = choose_unit(months, seconds, limits)
    if style and seconds < 0.5 and not months:
        n = 0  # Moment's "a few seconds" counts as 1, where a style shows the count.
    text = wording_for(dialect, style)(unit, n, suffix, future)
    if text is not None:
        return text
    if unit in ("w", "ww"):
        limits = limits.without_weeks()
    else:
        dialect = stand_in(dialect, "relative time")
    return _describe(months, seconds, future, suffix, limits, dialect, style)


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

    >>> from datetime import datetime
    >>> import momentpy as mp
    >>> mp.calendar(datetime(2026, 3, 6, 14, 30), "en", now=datetime(2026, 3, 5))
    'Tomorrow at 2:30 PM'
    """
    dialect = locale_for(value, locale)._dialect
    moment, today = on_one_clock(value, now, tz)
    if formats:
        check_formats(formats)
    has_time = type(value) is datetime or not is_plain_date(value)
    return calendar_text(moment, today, dialect, formats or {}, has_time)


def on_one_clock(value: object, now: object, tz: Zone) -> tuple[datetime, datetime]:
    """A value and now, in `tz` or else in the value's zone."""
    moment = as_datetime(value)
    if tz is not None:
        zone = get_zone(tz)
        today = datetime.now(zone) if now is None else in_zone(as_datetime(now, "now"), zone)
        return in_zone(moment, zone), today
    if moment is not value and is_plain_date(value):
        return moment, as_datetime(_today(now))
    today = _now_beside(moment, now)
    return moment, today.astimezone(moment.tzinfo) if moment.tzinfo else today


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

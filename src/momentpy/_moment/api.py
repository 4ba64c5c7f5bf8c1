"""The public functions that make a Moment."""

from __future__ import annotations

from datetime import UTC, datetime, timedelta
from typing import Any, SupportsFloat

from .._choices import Mode
from .._format.values import Zone, locale_for
from .._locale.lookup import Tags, find
from .._parse.details import Patterns
from .._time.deltas import as_number
from .._time.zones import EPOCH, get_zone, system_zone
from .inputs import MomentLike, aware_datetime
from .value import Moment, assemble


class _Now:
    def __repr__(self) -> str:
        return "<now>"


_NOW: Any = _Now()


def moment(
    value: MomentLike = _NOW,
    pattern: Patterns = None,
    locale: Tags = None,
    *,
    tz: Zone = None,
    mode: Mode = "smart",
) -> Moment:
    """A Moment from text, a datetime, a date or a Moment; with no value, now. None is an error.

    Its zone is `tz`, or else the value's own, or else the system's.

    >>> import momentpy as mp
    >>> mp.moment("2026-01-31 09:00", tz="Europe/Paris").add(months=1).isoformat()
    '2026-02-28T09:00:00+01:00'
    """
    chosen = locale_for(value, locale)
    zone = None if tz is None else get_zone(tz)
    if value is _NOW:
        value = datetime.now(UTC)
        zone = zone or system_zone()
    return assemble(aware_datetime(value, chosen, zone, pattern, mode), chosen)


def utc(
    value: MomentLike = _NOW, pattern: Patterns = None, locale: Tags = None, *, mode: Mode = "smart"
) -> Moment:
    """Like `moment`, in UTC.

    >>> import momentpy as mp
    >>> mp.utc("2026-03-05T14:30+01:00").hour
    13
    """
    return moment(value, pattern, locale, tz=UTC, mode=mode)


def unix(seconds: SupportsFloat, locale: Tags = None, *, tz: Zone = None) -> Moment:
    """A Moment from seconds since 1970 began in UTC, in `tz` or the system's zone.

    >>> import momentpy as mp
    >>> mp.unix(86_400, tz="Asia/Tokyo").isoformat()
    '1970-01-02T09:00:00+09:00'
    """
    number = as_number(seconds, "a Unix time")
    try:
        instant = EPOCH + timedelta(0, number)
    except OverflowError:
        raise OverflowError(
            f"unix() takes seconds, and {number} of them is outside the years 1 to 9999; "
            "if these are milliseconds, divide by 1000"
        ) from None
    zone = system_zone() if tz is None else get_zone(tz)
    return assemble(instant.astimezone(zone), find(locale))

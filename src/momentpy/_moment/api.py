"""The public functions that make a Moment."""

from __future__ import annotations

from datetime import UTC, datetime, timedelta
from typing import Any, SupportsFloat

from .._format.values import Zone, locale_for
from .._locale.lookup import Tags, find
from .._parse.details import Patterns
from .._time.deltas import as_number
from .._time.zones import EPOCH, get_zone, system_zone
from .inputs import Other, aware_datetime
from .value import Moment, assemble


class _Now:
    def __repr__(self) -> str:
        return "<now>"


_NOW: Any = _Now()


def moment(
    value: Other = _NOW,
    pattern: Patterns = None,
    locale: Tags = None,
    *,
    tz: Zone = None,
    mode: str = "smart",
) -> Moment:
    """A Moment from text, a datetime, a date or a Moment; with no value, now. None is an error.

    Its zone is `tz`, or else the value's own, or else the system's.
    """
    chosen = locale_for(value, locale)
    zone = None if tz is None else get_zone(tz)
    if value is _NOW:
        value = datetime.now(UTC)
        zone = zone or system_zone()
    return assemble(aware_datetime(value, chosen, zone, pattern, mode), chosen)


def utc(
    value: Other = _NOW, pattern: Patterns = None, locale: Tags = None, *, mode: str = "smart"
) -> Moment:
    """Like `moment`, in UTC."""
    return moment(value, pattern, locale, tz=UTC, mode=mode)


def unix(seconds: SupportsFloat, locale: Tags = None, *, tz: Zone = None) -> Moment:
    """A Moment from seconds since 1970 began in UTC, in `tz` or the system's zone."""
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

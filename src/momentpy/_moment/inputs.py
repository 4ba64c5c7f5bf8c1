"""Whatever can stand for a Moment, as an aware datetime."""

from __future__ import annotations

from datetime import date, datetime, tzinfo
from typing import TypeAlias

from .._choices import Mode
from .._format.values import Instant, as_datetime
from .._locale.model import Locale
from .._parse.api import parse
from .._parse.details import Patterns
from .._time.zones import in_zone, system_zone

MomentLike: TypeAlias = date | Instant | str


def aware_datetime(
    value: object,
    locale: Locale,
    zone: tzinfo | None = None,
    pattern: Patterns = None,
    mode: Mode = "smart",
) -> datetime:
    """The value in `zone`, or else in its own, or else in the system's."""
    if isinstance(value, str):
        instant = parse(value, pattern, locale, mode=mode, tz=zone)
    elif not isinstance(value, (date, Instant)) and hasattr(value, "__float__"):
        raise TypeError(
            f"a Moment is made from text, a datetime or a date, not {type(value).__name__}: "
            "for a Unix time, call unix(seconds) or unix(milliseconds / 1000)"
        )
    elif pattern is not None:
        raise TypeError("a pattern goes with text; pass a locale by name: locale=...")
    else:
        instant = as_datetime(value)
    return in_zone(instant, zone or instant.tzinfo or system_zone())

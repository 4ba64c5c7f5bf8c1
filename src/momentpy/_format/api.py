"""The public function that writes a date by a pattern."""

from __future__ import annotations

from datetime import date, datetime, time

from .._locale.lookup import Tags, override, selection
from .._locale.registry import hits
from .._tokens import Standard
from .values import Instant, Zone, format_value, locale_for


def format(
    value: date | time | Instant,
    pattern: str | Standard | None = None,
    locale: Tags = None,
    *,
    tz: Zone = None,
) -> str:
    """Write a datetime, date, time or Moment with a Moment pattern, or else as ISO 8601.

    With `tz`, a naive value is taken to be in that zone, and an aware one is converted to it.
    """
    if type(value) is datetime and tz is None:
        try:
            key = (override.get() or selection.default) if locale is None else locale
            formatter = hits[key]._grammar.formatters[pattern]
        except (KeyError, TypeError):
            pass
        else:
            return formatter(value)
    return format_value(value, pattern, locale_for(value, locale)._grammar, tz)

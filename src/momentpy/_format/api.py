"""The public function that writes a date by a pattern."""

from __future__ import annotations

from datetime import date, datetime, time
from functools import lru_cache

from .._errors import PatternError
from .._locale.dialect import Dialect
from .._locale.lookup import Tags, find, overriding, selection
from .._locale.registry import hits
from .._notation.items import TIME_FIELDS, Item
from .._notation.mistakes import is_mistaken, warn_if_mistaken
from .._notation.patterns import AnyPattern, Standard
from .._time.zones import combine, get_zone, in_zone, zone_named
from .compiler import STANDARD_PATTERNS, Formatter, formatter_for, iso_text
from .layouts import layout_for
from .values import MIDNIGHT, Instant, Zone, as_datetime, is_plain_date, on_today

_ISO_PATTERNS = (None, "", Standard.ISO_8601)  # These write a date without a time.
_REMEMBERED_DIALECTS = 256
_REMEMBERED_PATTERNS = 64

# The formatters of sound patterns that were used lately. Two dicts are read faster than any call.
_recent: dict[Dialect, dict[AnyPattern | None, Formatter]] = {}


def format(
    value: date | time | Instant,
    pattern: AnyPattern | None = None,
    locale: Tags = None,
    *,
    tz: Zone = None,
) -> str:
    """Write a datetime, date, time or Moment by a pattern, or else as ISO 8601.

    A str is a Moment pattern. With `tz`, a naive value is taken to be in that zone, and an aware
    one is converted to it.

    >>> from datetime import datetime
    >>> import momentpy as mp
    >>> mp.format(datetime(2026, 3, 5, 14, 30), "dddd, LL", "fr")
    'jeudi, 5 mars 2026'
    """
    if type(value) is not datetime:
        if type(value) is date and pattern not in _ISO_PATTERNS:
            value = combine(value, MIDNIGHT)
        elif isinstance(value, Instant):
            locale = value._locale if locale is None else locale
            value = value._datetime
        else:
            warn_if_mistaken(pattern)
            return format_value(value, pattern, find(locale)._dialect, tz)
    tag = (overriding() or selection.default) if locale is None else locale
    try:
        formatter = _recent[hits[tag]._dialect][pattern] if type(tag) is str else None
    except (KeyError, TypeError):  # The tag or the pattern is new, or is a mistake.
        formatter = None
    if formatter is None:
        formatter = _remembered_formatter(pattern, find(locale)._dialect)
    if tz is None:
        return formatter(value)
    return formatter(in_zone(value, zone_named(tz) if type(tz) is str else get_zone(tz)))


def _remembered_formatter(pattern: AnyPattern | None, dialect: Dialect) -> Formatter:
    try:
        return _recent[dialect][pattern]
    except (KeyError, TypeError):
        pass
    formatter = formatter_for(pattern, dialect)
    if is_mistaken(pattern):
        warn_if_mistaken(pattern)  # It is not remembered, so that every call warns.
        return formatter
    if len(_recent) >= _REMEMBERED_DIALECTS:
        _recent.clear()
    formatters = _recent.setdefault(dialect, {})
    if len(formatters) >= _REMEMBERED_PATTERNS:
        formatters.clear()
    formatters[pattern] = formatter
    return formatter


def format_value(value: object, pattern: AnyPattern | None, dialect: Dialect, tz: Zone) -> str:
    """Write anything that `format` takes. It never warns of a mistaken pattern."""
    formatter = formatter_for(pattern, dialect)
    zone = None if tz is None else get_zone(tz)
    if isinstance(value, time):
        if pattern is Standard.EXCEL:
            raise PatternError("EXCEL needs a date, and the value is a time of day")
        if item := _first_date_item(pattern, dialect):
            raise PatternError(
                f'the token "{item.token}" needs a date, and the value is a time of day'
            )
        moment = on_today(value, zone)
    else:
        moment = as_datetime(value)
    if formatter is iso_text and is_plain_date(value):
        return moment.date().isoformat()
    text = formatter(moment if zone is None else in_zone(moment, zone))
    return text.partition("T")[2] if formatter is iso_text and isinstance(value, time) else text


@lru_cache(maxsize=256)
def _first_date_item(pattern: AnyPattern | None, dialect: Dialect) -> Item | None:
    notated = STANDARD_PATTERNS[pattern] if isinstance(pattern, Standard) else pattern or ""
    items = layout_for(notated, dialect).items()
    return next((item for item in items if item.field not in TIME_FIELDS), None)

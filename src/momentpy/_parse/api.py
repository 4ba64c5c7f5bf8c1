"""The public functions that read dates."""

from __future__ import annotations

from datetime import date, datetime

from .._format.values import Instant, Zone
from .._locale.lookup import Tags, find, override, selection
from .._locale.registry import hits
from .details import ParseDetails, Patterns


def parse(
    text: str,
    pattern: Patterns = None,
    locale: Tags = None,
    *,
    mode: str = "smart",
    tz: Zone = None,
    now: date | Instant | None = None,
) -> datetime:
    """Read a date by a pattern, by the best of a list, or with none; or raise ParseError.

    `mode` is "smart" (any spelling, no guesses), "strict" or "lenient" (which guesses). The
    result is naive unless the text has an offset or `tz` is given. `now` fills missing fields.
    """
    if tz is None:
        try:
            key = (override.get() or selection.default) if locale is None else locale
            value: datetime | None = hits[key]._grammar.shortcuts[mode][pattern](text)
        except (KeyError, TypeError):
            pass
        else:
            if value is not None:
                return value
    return _read(text, pattern, locale, mode, tz, now, False).value_or_raise()


def try_parse(
    text: str,
    pattern: Patterns = None,
    locale: Tags = None,
    *,
    mode: str = "smart",
    tz: Zone = None,
    now: date | Instant | None = None,
) -> datetime | None:
    """Like `parse`, but None where that raises ParseError."""
    return _read(text, pattern, locale, mode, tz, now, False).value


def parse_details(
    text: str,
    pattern: Patterns = None,
    locale: Tags = None,
    *,
    mode: str = "smart",
    tz: Zone = None,
    now: date | Instant | None = None,
) -> ParseDetails:
    """Like `parse`, but it reports the value or the error, the pattern chosen and what was left."""
    return _read(text, pattern, locale, mode, tz, now, True)


def _read(
    text: str, pattern: Patterns, locale: Tags, mode: str, tz: Zone, now: object, flags: bool
) -> ParseDetails:
    from . import outcome  # Programs that only format never pay for the readers.

    readers = outcome.readers_for(pattern, find(locale)._grammar, mode)
    return outcome.read(text, readers, outcome.context_for(mode, tz, now), flags)

"""The public functions that read dates."""

from __future__ import annotations

from datetime import date, datetime

from .._format.values import Instant, Zone
from .._locale.lookup import Tags, find
from .._notation.mistakes import warn_if_mistaken
from .details import ParseDetails, Patterns
from .failure import TEXT_LIMIT, not_text
from .parser import parser_for
from .policy import NO_CONTEXT, context_for


def parse(
    text: str,
    pattern: Patterns = None,
    locale: Tags = None,
    *,
    mode: str = "smart",
    tz: Zone = None,
    now: date | Instant | None = None,
    prefer: str | None = None,
) -> datetime:
    """Read a date by a pattern, by the best of a list, or with none; or raise ParseError.

    `mode` is "smart" (any spelling, no guesses), "strict" or "lenient" (which guesses). The
    result is naive unless the text has an offset or `tz` is given. `now` fills missing fields, and
    `prefer` ("past", "future" or "nearest") places them and a two-digit year relative to it.
    """
    listed = tuple(pattern) if isinstance(pattern, list) else pattern
    parser = parser_for(listed, find(locale)._grammar, mode)
    if parser.is_mistaken:
        warn_if_mistaken(pattern)
    is_plain = tz is None and now is None and prefer is None
    context = NO_CONTEXT if is_plain else context_for(tz, now, prefer)
    if isinstance(text, str) and len(text) <= TEXT_LIMIT and (value := parser.read(text, context)):
        return value
    return parser.details(text, context).value_or_raise()


def try_parse(
    text: str,
    pattern: Patterns = None,
    locale: Tags = None,
    *,
    mode: str = "smart",
    tz: Zone = None,
    now: date | Instant | None = None,
    prefer: str | None = None,
) -> datetime | None:
    """Like `parse`, but None where that raises ParseError."""
    listed = tuple(pattern) if isinstance(pattern, list) else pattern
    parser = parser_for(listed, find(locale)._grammar, mode)
    if parser.is_mistaken:
        warn_if_mistaken(pattern)
    if not isinstance(text, str):
        raise not_text(text)
    is_plain = tz is None and now is None and prefer is None
    context = NO_CONTEXT if is_plain else context_for(tz, now, prefer)
    return parser.read(text, context) if len(text) <= TEXT_LIMIT else None


def parse_details(
    text: str,
    pattern: Patterns = None,
    locale: Tags = None,
    *,
    mode: str = "smart",
    tz: Zone = None,
    now: date | Instant | None = None,
    prefer: str | None = None,
) -> ParseDetails:
    """Like `parse`, but it reports the value or the error, the pattern chosen and what was left."""
    listed = tuple(pattern) if isinstance(pattern, list) else pattern
    parser = parser_for(listed, find(locale)._grammar, mode)
    warn_if_mistaken(pattern)
    return parser.details(text, context_for(tz, now, prefer), flags=True)

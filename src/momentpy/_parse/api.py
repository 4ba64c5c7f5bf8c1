"""The public functions that read dates."""

from __future__ import annotations

from datetime import date, datetime

from .._cache import Budget
from .._choices import Mode, Preference
from .._format.values import Instant, Zone
from .._locale.lookup import Tags, find, overriding, selection
from .._locale.registry import hits, parsers
from .._notation.mistakes import warn_if_mistaken
from .details import ParseDetails, Patterns
from .failure import TEXT_LIMIT, not_text
from .parser import Parser, parser_for
from .policy import MODES, NO_CONTEXT, context_for

# The parsers that were used lately, by mode, tag and pattern. Dicts are read faster than any call.
_recent: dict[str, dict[Tags, dict[Patterns, Parser]]] = parsers
_BUDGET = Budget(1536)


def parse(
    text: str,
    pattern: Patterns = None,
    locale: Tags = None,
    *,
    mode: Mode = "smart",
    tz: Zone = None,
    now: date | Instant | None = None,
    prefer: Preference | None = None,
) -> datetime:
    """Read a date by a pattern, by the best of a list, or with none; or raise ParseError.

    `mode` is "smart" (any spelling, no guesses), "strict" or "lenient" (which guesses). The
    result is naive unless the text has an offset or `tz` is given. `now` fills missing fields, and
    `prefer` ("past", "future" or "nearest") places them and a two-digit year relative to it.

    >>> import momentpy as mp
    >>> print(mp.parse("5. März 2026", "LL", "de"))
    2026-03-05 00:00:00
    """
    tag = (overriding() or selection.default) if locale is None else locale
    listed = tuple(pattern) if type(pattern) is list else pattern
    try:
        parser = _recent[mode][tag][listed]
    except (KeyError, TypeError):  # The tag or the pattern is new, or is a mistake.
        parser = _remembered_parser(pattern, locale, mode)
    read, context = parser.read, NO_CONTEXT
    if tz is not None or now is not None or prefer is not None:
        context = context_for(tz, now, prefer)
    if isinstance(text, str) and len(text) <= TEXT_LIMIT and (value := read(text, context)):
        return value
    return parser.details(text, context).value_or_raise()


def try_parse(
    text: str,
    pattern: Patterns = None,
    locale: Tags = None,
    *,
    mode: Mode = "smart",
    tz: Zone = None,
    now: date | Instant | None = None,
    prefer: Preference | None = None,
) -> datetime | None:
    """Like `parse`, but None where that raises ParseError.

    >>> import momentpy as mp
    >>> print(mp.try_parse("30 February 2026", "D MMMM YYYY", "en"))
    None
    """
    tag = (overriding() or selection.default) if locale is None else locale
    listed = tuple(pattern) if type(pattern) is list else pattern
    try:
        parser = _recent[mode][tag][listed]
    except (KeyError, TypeError):  # The tag or the pattern is new, or is a mistake.
        parser = _remembered_parser(pattern, locale, mode)
    if not isinstance(text, str):
        raise not_text(text)
    read, context = parser.read, NO_CONTEXT
    if tz is not None or now is not None or prefer is not None:
        context = context_for(tz, now, prefer)
    return read(text, context) if len(text) <= TEXT_LIMIT else None


def parse_details(
    text: str,
    pattern: Patterns = None,
    locale: Tags = None,
    *,
    mode: Mode = "smart",
    tz: Zone = None,
    now: date | Instant | None = None,
    prefer: Preference | None = None,
) -> ParseDetails:
    """Like `parse`, but it reports the value or the error, the pattern chosen and what was left.

    >>> import momentpy as mp
    >>> mp.parse_details("5 March 2026", ["YYYY-MM-DD", "D MMMM YYYY"], "en").pattern
    'D MMMM YYYY'
    """
    parser = _remembered_parser(pattern, locale, mode)
    return parser.details(text, context_for(tz, now, prefer), flags=True)


def _remembered_parser(pattern: Patterns, locale: Tags, mode: str) -> Parser:
    """A tag or a pattern that warns is not remembered, so that every call warns."""
    # It is taken before the locale, so that an update in between leaves the entry out of reach.
    by_tag = _recent.setdefault(mode, {}) if mode in MODES else {}
    tag = (overriding() or selection.default) if locale is None else locale
    found = find(locale)
    listed = tuple(pattern) if isinstance(pattern, list) else pattern
    parser = parser_for(listed, found._dialect, mode)
    if parser.is_mistaken:
        warn_if_mistaken(pattern)
    elif tag is found or (not isinstance(tag, list) and hits.get(tag) is found):
        by_pattern = by_tag.get(tag) or _BUDGET.store(by_tag, tag, {})
        if listed not in by_pattern:
            _BUDGET.store(by_pattern, listed, parser)
    return parser

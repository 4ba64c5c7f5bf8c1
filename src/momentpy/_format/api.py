"""The public function that writes a date by a pattern."""

from __future__ import annotations

from datetime import date, datetime, time
from typing import Any

from .._locale.grammar import Grammar
from .._locale.lookup import Tags, find, override, selection
from .._locale.registry import hits
from .._notation.mistakes import is_mistaken, warn_if_mistaken
from .._notation.patterns import AnyPattern
from .._time.zones import get_zone, in_zone
from .compiler import Formatter, formatter_for
from .values import Instant, Zone, apply_formatter

_REMEMBERED_GRAMMARS = 256
_REMEMBERED_PATTERNS = 64

# The formatters of sound patterns that were used lately. Two dicts are read faster than any call.
_recent: dict[Grammar, dict[Any, Formatter]] = {}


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
    """
    if type(value) is not datetime and isinstance(value, Instant):
        locale = value._locale if locale is None else locale
        value = value._datetime
    key = (override.get() or selection.default) if locale is None else locale
    grammar = ((type(key) is str and hits.get(key)) or find(locale))._grammar
    try:
        formatter = _recent[grammar][pattern]
    except (KeyError, TypeError):  # It is new, a mistake, or no pattern at all.
        formatter = None
    if formatter is None:
        formatter = _checked_formatter(pattern, grammar)
    if type(value) is datetime:
        return formatter(value if tz is None else in_zone(value, get_zone(tz)))
    return apply_formatter(formatter, value, pattern, grammar, tz)


def _checked_formatter(pattern: AnyPattern | None, grammar: Grammar) -> Formatter:
    formatter = formatter_for(pattern, grammar)
    if is_mistaken(pattern):
        warn_if_mistaken(pattern)  # It is not remembered, so that every call warns.
        return formatter
    if len(_recent) >= _REMEMBERED_GRAMMARS:
        _recent.clear()
    formatters = _recent.setdefault(grammar, {})
    if len(formatters) >= _REMEMBERED_PATTERNS:
        formatters.clear()
    formatters[pattern] = formatter
    return formatter

"""CLDR's ways of writing a language's dates, for reading."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from .calendars import era_names
from .data import has_own_names, names, with_regions
from .patterns import join, to_moment
from .store import lookup, nearest_identifier, parent_of, stated

_CONTEXTS = ("format", "stand-alone")
_WIDTHS = ("wide", "abbreviated")
_STYLES = ("short", "medium", "long", "full")
_SKELETONS = ("H", "h", "Hm", "hm", "Hms", "hms", "Bh", "Bhm", "yMMMd", "yMMMEd", "GyMMMd")
_HALF_DAYS = {"am": (0, 12 * 60), "pm": (12 * 60, 24 * 60)}
_INSTANTS = {"midnight": (0, 60), "noon": (12 * 60, 13 * 60)}
# A region that states none of these spells as its parent does.
_SPELLING_KEYS = (
    "months",
    "days",
    "day_periods",
    "eras",
    "date_formats",
    "time_formats",
    "datetime_formats",
    "datetime_formats_relative",
    "datetime_skeletons",
)


class Spellings(NamedTuple):
    """Each word with what it means: months from 1, weekdays from 0, periods in minutes."""

    words: dict[str, set[tuple[str, Any]]]  # by kind: "month", "weekday" and "period"
    eras: set[str]
    patterns: set[str]


@lru_cache(maxsize=32)
def cldr_spellings(name: str | None, in_all_regions: bool) -> Spellings:
    """The result is shared, so do not change it."""
    identifier = nearest_identifier(name)
    if identifier is None:
        return _spellings(())
    return _spellings(with_regions(identifier) if in_all_regions else (identifier,))


# The regions of a language share one entry, which for English takes reading over a hundred.
@lru_cache(maxsize=16)
def _spellings(family: tuple[str, ...]) -> Spellings:
    found = Spellings({"month": set(), "weekday": set(), "period": set()}, set(), set())
    for identifier in family:
        adds_nothing = parent_of(identifier) in family and _states_no_spelling(identifier)
        if not adds_nothing and has_own_names(identifier):
            _add_spellings(found, identifier)
    return found


def _states_no_spelling(identifier: str) -> bool:
    own = stated(identifier)
    return not any(own.get(key) for key in _SPELLING_KEYS)


def _add_spellings(found: Spellings, identifier: str) -> None:
    for width in _WIDTHS:
        for context in _CONTEXTS:
            found.words["month"].update(_numbered(names(identifier, "months", context, width), 1))
            found.words["weekday"].update(_numbered(names(identifier, "days", context, width), 0))
        found.eras.add(lookup(identifier, "eras", width, 1))
    found.eras.update(era_names(identifier, "gregory").get(1, ()))
    if len(narrow := lookup(identifier, "eras", "narrow", 1)) > 1:
        found.eras.add(narrow)
    found.words["period"].update(_periods(identifier))
    patterns = [lookup(identifier, "datetime_skeletons", key) for key in _SKELETONS]
    templates = [*(lookup(identifier, "datetime_formats_relative") or {}).values()]
    for style in _STYLES:
        patterns += [lookup(identifier, key, style) for key in ("date_formats", "time_formats")]
        templates.append(lookup(identifier, "datetime_formats", style))
    found.patterns.update(to_moment(pattern) for pattern in patterns if pattern)
    found.patterns.update(join(template, "D", "H") for template in templates)


def _numbered(words: list[str], first: int) -> Iterator[tuple[str, int]]:
    return ((word, number) for number, word in enumerate(words, first))


def _periods(identifier: str) -> Iterator[tuple[str, tuple[int, int]]]:
    spans = {key: [span] for key, span in (_HALF_DAYS | _INSTANTS).items()}
    for key, rules in (lookup(identifier, "day_period_rules", None) or {}).items():
        for rule in rules:
            if "from" in rule:
                start, end = rule["from"] // 60, rule["before"] // 60
                spans[key] = [(start, end)] if start < end else [(start, 24 * 60), (0, end)]
    for context in _CONTEXTS:
        for width in _WIDTHS:
            for key, word in (lookup(identifier, "day_periods", context, width) or {}).items():
                yield from ((word, span) for span in spans.get(key, ()))

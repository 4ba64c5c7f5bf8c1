"""CLDR's ways of writing a language's dates, for reading."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from babel import Locale

from .data import field, has_own_names, names, nearest, with_regions
from .patterns import join, to_moment

_CONTEXTS = ("format", "stand-alone")
_STYLES = ("short", "medium", "long", "full")
_CLOCKS = ("H", "h", "Hm", "hm", "Hms")
_HALF_DAYS = {"am": (0, 12 * 60), "pm": (12 * 60, 24 * 60)}
_INSTANTS = {"midnight": (0, 60), "noon": (12 * 60, 13 * 60)}


class Spellings(NamedTuple):
    """Each word with what it means: months from 1, weekdays from 0, periods in minutes."""

    words: dict[str, set[tuple[str, Any]]]  # by kind: "month", "weekday" and "period"
    eras: set[str]
    patterns: set[str]


def cldr_spellings(name: str | None, in_all_regions: bool) -> Spellings:
    found = Spellings({"month": set(), "weekday": set(), "period": set()}, set(), set())
    locale = nearest(name)
    if locale is None:
        return found
    for each in filter(has_own_names, with_regions(locale) if in_all_regions else [locale]):
        for context in _CONTEXTS:
            for width in ("wide", "abbreviated"):
                found.words["month"].update(_numbered(names(each, "months", context, width), 1))
                found.words["weekday"].update(_numbered(names(each, "days", context, width), 0))
        found.words["period"].update(_periods(each))
        found.eras.update(each.eras[width][1] for width in ("wide", "abbreviated"))
        for style in _STYLES:
            date, time = to_moment(each.date_formats[style]), to_moment(each.time_formats[style])
            found.patterns.update((date, time, join(each.datetime_formats[style], "D", "H")))
        templates = (field(each, "datetime_formats_relative") or {}).values()
        found.patterns.update(join(template, "D", "H") for template in templates)
        skeletons = each.datetime_skeletons
        found.patterns.update(to_moment(skeletons[key]) for key in _CLOCKS if key in skeletons)
    return found


def _numbered(words: list[str], first: int) -> Iterator[tuple[str, int]]:
    return ((word, number) for number, word in enumerate(words, first))


def _periods(locale: Locale) -> Iterator[tuple[str, tuple[int, int]]]:
    spans = {key: [span] for key, span in (_HALF_DAYS | _INSTANTS).items()}
    for key, rules in (locale.day_period_rules or {}).items():
        for rule in rules:
            if "from" in rule:
                start, end = rule["from"] // 60, rule["before"] // 60
                spans[key] = [(start, end)] if start < end else [(start, 24 * 60), (0, end)]
    for context in _CONTEXTS:
        for width in ("wide", "abbreviated"):
            for key, word in (field(locale, "day_periods", context, width) or {}).items():
                yield from ((word, span) for span in spans.get(key, ()))

"""The patterns from which a skeleton's or a range's is chosen."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from .calendars import LENGTHS
from .store import ROOT_IDENTIFIER, lookup
from .supplement import GREGORIAN, rows

_ORDINAL_DAY = "ddd"  # Browsers have no such field, and its patterns need words that Babel lacks.
# Many locales have only the root's placeholders for these, and do better by widening their "MMM".
_SELDOM_TRANSLATED = ("GyMMMM", "GyMMMMd", "GyMMMMEd", "MMMMEd")


class PatternData(NamedTuple):
    """One locale's CLDR patterns for one calendar."""

    dates: tuple[str, ...]  # from full to short
    times: tuple[str, ...]
    skeletons: Mapping[str, str]
    ranges: Mapping[str, Mapping[str, str]]  # by skeleton, and then the largest field that differs
    any_range: str  # "{0} – {1}", which is plain text
    glue: Mapping[str, str]  # "{1}, {0}", by the length of the date
    glue_with_at: Mapping[str, str]
    appended: Mapping[str, str]  # "{0} (day: {1})", by the letter of a field that no pattern has


@lru_cache(maxsize=64)
def pattern_data(identifier: str, calendar: str) -> PatternData:
    if calendar == GREGORIAN:
        return _supplemented(_from_babel(identifier), rows(identifier, GREGORIAN))
    own = rows(identifier, calendar)
    gregorian = pattern_data(identifier, GREGORIAN)
    # A calendar whose years go without an era has its ranges laid out as the Gregorian ones are.
    if "G" not in own["skeleton yMMMd"]:
        own = {key: value for key, value in own.items() if not key.startswith("range")}
    without_dates = gregorian._replace(
        dates=tuple(own[f"date {length}"] for length in LENGTHS),
        skeletons={k: v for k, v in gregorian.skeletons.items() if not set(k) & set("yM")},
    )
    return _supplemented(without_dates, own)


def has_only_placeholders(identifier: str) -> bool:
    """Whether all of a locale's Gregorian dates are the root's, which are nobody's."""
    own, root = pattern_data(identifier, GREGORIAN), pattern_data(ROOT_IDENTIFIER, GREGORIAN)
    return own.dates == root.dates and own.skeletons == root.skeletons


def decimal_mark(identifier: str, digits: str) -> str:
    """The mark that goes with a numbering system's digits."""
    mark = lookup(identifier, "number_symbols", digits, "decimal")
    return str(mark or lookup(identifier, "number_symbols", "latn", "decimal"))


def _from_babel(identifier: str) -> PatternData:
    skeletons = _skeletons(identifier)
    for key in _SELDOM_TRANSLATED:
        if key in skeletons and skeletons[key] == _placeholders().get(key):
            del skeletons[key]
    ranges = lookup(identifier, "interval_formats")
    return PatternData(
        dates=tuple(str(lookup(identifier, "date_formats", length)) for length in LENGTHS),
        times=tuple(str(lookup(identifier, "time_formats", length)) for length in LENGTHS),
        skeletons=skeletons,
        ranges={
            key: {field: _joined(halves) for field, halves in ranges[key].items()}
            for key in ranges
            if key and _ORDINAL_DAY not in key
        },
        any_range=ranges[None],
        glue={},
        glue_with_at={},
        appended={},
    )


def _joined(halves: list[str]) -> str:
    """Babel quotes each word anew, and two that touch would read as having an apostrophe."""
    return "".join(halves).replace("''", "")


def _skeletons(identifier: str) -> dict[str, str]:
    skeletons = lookup(identifier, "datetime_skeletons")
    return {key: str(skeletons[key]) for key in skeletons if _ORDINAL_DAY not in key}


@cache
def _placeholders() -> Mapping[str, str]:
    return _skeletons(ROOT_IDENTIFIER)


def _supplemented(data: PatternData, supplement: Mapping[str, str]) -> PatternData:
    def section(kind: str) -> dict[str, str]:
        prefix = kind + " "
        return {k.removeprefix(prefix): v for k, v in supplement.items() if k.startswith(prefix)}

    ranges = {skeleton: dict(patterns) for skeleton, patterns in data.ranges.items()}
    for key, pattern in section("range").items():
        skeleton, field = key.split()
        ranges.setdefault(skeleton, {})[field] = pattern
    return data._replace(
        skeletons={**data.skeletons, **section("skeleton")},
        ranges=ranges,
        glue={**data.glue, **section("glue")},
        glue_with_at={**data.glue_with_at, **section("at")},
        appended={**data.appended, **section("append")},
    )

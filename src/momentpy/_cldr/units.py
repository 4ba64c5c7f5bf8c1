"""CLDR's words for lengths of time, as plain records: "3 hours", "in 3 hours", "yesterday".

Patterns are CLDR's, with "{0}" for the number, which some lack ("ساعتان" is two hours), and with
its no-break spaces. The root locale's placeholders, such as "+{0} h", are left out.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple, TypeVar

from .._resources import read_tables
from .._time.gregorian import WEEKDAYS
from .rows import nearest_row
from .store import ROOT_IDENTIFIER, lookup

RELATIVE_UNITS = ("year", "quarter", "month", "week", "day", "hour", "minute", "second")
UNITS = (*RELATIVE_UNITS, "millisecond", "microsecond")
OTHER = "other"
_CATEGORIES = ("zero", "one", "two", "few", "many", OTHER)
_ROOTS_LANGUAGE = "en"
_SYSTEMS_WITH_SYMBOLS = {"0": "latn", "\u0660": "arab", "\u06f0": "arabext"}

_Key = TypeVar("_Key")

# Patterns by plural category. Unless it is empty, it has "other", which stands in for the rest.
Plurals = Mapping[str, str]


class Width(StrEnum):
    LONG = "long"
    SHORT = "short"
    NARROW = "narrow"


# CLDR states only the patterns in which a list differs from the next of these.
_LISTS = ("unit-narrow", "unit-short", "standard-short", "standard")
_LIST_CHAINS = {Width.LONG: ("unit", *_LISTS[1:]), Width.SHORT: _LISTS[1:], Width.NARROW: _LISTS}


class RelativeWords(NamedTuple):
    """The phrases for one unit or weekday, in one width."""

    future: Plurals  # "in {0} days"
    past: Plurals  # "{0} days ago"
    named: Mapping[int, str]  # -1 is "yesterday" or "last Monday"; for seconds, 0 is "now"


class ListPatterns(NamedTuple):
    """Each joins "{0}" and "{1}"."""

    pair: str
    start: str
    middle: str
    end: str

    def join(self, parts: list[str]) -> str:
        if len(parts) < 3:
            return self.pair.format(*parts) if len(parts) == 2 else parts[0]
        text = self.end.format(parts[-2], parts[-1])
        for part in reversed(parts[1:-2]):
            text = self.middle.format(part, text)
        return self.start.format(parts[0], text)


class NumberSymbols(NamedTuple):
    decimal: str
    group: str
    minus: str


class UnitWords(NamedTuple):
    """All that one locale has for lengths of time."""

    named_units: frozenset[str]  # those with long names of their own; the rest have symbols
    amounts: Mapping[Width, Mapping[str, Plurals]]  # by each of UNITS
    relative: Mapping[Width, Mapping[str, RelativeWords]]  # by RELATIVE_UNITS and WEEKDAYS
    lists: Mapping[Width, ListPatterns]  # "2 hours, 30 minutes"
    conjunction: ListPatterns  # "2 hours and 30 minutes"
    plural_of: Callable[[int], str]
    symbols: Mapping[str, NumberSymbols]  # by the digit zero; "0" serves for those not listed
    group_sizes: tuple[int, int]  # of the last group of digits, and of the others
    minimum_grouping: int  # digits before the first separator: with 2, it is "1234" but "12.345"


@lru_cache(maxsize=160)
def unit_words(identifier: str) -> UnitWords:
    """The words of a locale that `store.identifiers` lists."""
    named = {u for u in UNITS if _is_own(identifier, "unit_patterns", f"duration-{u}", "long")}
    plural_rule = lookup(identifier, "plural_form") or (lambda number: OTHER)
    return UnitWords(
        named_units=frozenset(named),
        amounts={
            width: {unit: _amounts(identifier, unit, width) if named else {} for unit in UNITS}
            for width in Width
        },
        relative={
            width: {
                name: _relative(identifier, name, width) for name in (*RELATIVE_UNITS, *WEEKDAYS)
            }
            for width in Width
        },
        lists={width: _list(identifier, _LIST_CHAINS[width]) for width in Width},
        conjunction=_list(identifier, ("standard",)),
        plural_of=lru_cache(maxsize=128)(plural_rule),
        symbols=_symbols(identifier),
        group_sizes=lookup(identifier, "decimal_formats")[None].grouping,
        minimum_grouping=_minimum_grouping(identifier),
    )


def _plurals(identifier: str, *path: str) -> Plurals:
    table = lookup(identifier, *path) or {}
    return _shared(tuple((each, table[each]) for each in _CATEGORIES if each in table))


@lru_cache(maxsize=512)
def _shared(items: tuple[tuple[_Key, str], ...]) -> Mapping[_Key, str]:
    """Widths, and the regions of a language, mostly have equal tables."""
    return dict(items)


def _is_own(identifier: str, *path: str) -> bool:
    return lookup(identifier, *path, OTHER) not in (None, _placeholder(*path, OTHER))


@lru_cache(maxsize=512)
def _placeholder(*path: str | int) -> object:
    return lookup(ROOT_IDENTIFIER, *path)


def _amounts(identifier: str, unit: str, width: Width) -> Plurals:
    # The root's symbols, such as "{0} h", are real words in a language that has any of its own.
    path = ("unit_patterns", f"duration-{unit}")
    return _plurals(identifier, *path, width) or _plurals(identifier, *path, Width.SHORT)


def _relative(identifier: str, name: str, width: Width) -> RelativeWords:
    key = name if width is Width.LONG else f"{name}-{width}"
    is_english = identifier.partition("_")[0] == _ROOTS_LANGUAGE
    named = {
        offset: word
        for offset, word in (lookup(identifier, "date_fields", key, "relative") or {}).items()
        if is_english or word != _placeholder("date_fields", key, "relative", offset)
    }
    # Several languages that have long phrases really do write "+3 h" as the narrow one.
    future, past = (
        _plurals(identifier, "date_fields", key, direction)
        if _is_own(identifier, "date_fields", name, direction)
        else {}
        for direction in ("future", "past")
    )
    if width is not Width.LONG and any(past[each] == future.get(each) for each in past):
        past = _without_future_words(past, future, _relative(identifier, name, Width.LONG))
    return RelativeWords(future, past, _shared(tuple(named.items())))


def _without_future_words(past: Plurals, future: Plurals, long: RelativeWords) -> Plurals:
    """Short Arabic has "in 5 months" for five months ago. The long phrase stands in."""
    return {
        category: long.past.get(category, text) if text == future.get(category) else text
        for category, text in past.items()
    }


def _list(identifier: str, chain: tuple[str, ...]) -> ListPatterns:
    patterns: dict[str, str] = {}
    for name in reversed(chain):
        patterns |= lookup(identifier, "list_patterns", name) or {}
    return ListPatterns(patterns["2"], patterns["start"], patterns["middle"], patterns["end"])


def _symbols(identifier: str) -> dict[str, NumberSymbols]:
    systems = lookup(identifier, "number_symbols")
    keys = ("decimal", "group", "minusSign")
    return {
        zero: NumberSymbols(*(systems[system].get(key) or systems["latn"][key] for key in keys))
        for zero, system in _SYSTEMS_WITH_SYMBOLS.items()
    }


def _minimum_grouping(identifier: str) -> int:
    table = read_tables("grouping.tsv")["minimum grouping digits"]
    return int(nearest_row(table, identifier) or 1)

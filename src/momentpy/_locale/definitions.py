"""Definitions as plain data: their keys, copying one in, and merging one over its parent's."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from typing import Any

from .._errors import LocaleDefinitionError, quote
from .._notation.moment import MACROS, join_accents
from .conditions import RELATIVE_UNITS, RuleError
from .dialect import CALENDAR_KEYS, DAY_WORDS, NAME_TOKENS, OTHER_MONTHS, WORDED_KEYS, Lunar
from .limits import check_size, check_words
from .migrations import migrated
from .values import expect_table, expect_text

Definition = Mapping[str, Any]
# A definition's "words" are a tuple of these, a parent's first: a bundled locale's name, or a table
# of one file's `[words]` and `[phrases]`.
WordLayer = Mapping[str, Any] | str

READING_TABLES = ("words", "phrases")

# Tables merge key by key. None means that the keys are the author's to choose.
_TABLES: dict[str, tuple[str, ...] | None] = {
    "conditions": None,
    "formats": MACROS,
    "calendar": CALENDAR_KEYS,
    "relative": ("future", "past", *RELATIVE_UNITS),
    "days": tuple(DAY_WORDS),
    "week": ("first_day", "min_days"),
    "variants": (*NAME_TOKENS.values(), "periods", "ordinal"),
    "aliases": ("months", "weekdays", "periods", *OTHER_MONTHS),
    "numerals": ("digits", "places"),
    "foreign_years": ("before", "from", "to", "name"),
    "lunar": Lunar._fields,
    "skeletons": None,
}
KEYS = (
    "parent",
    "cldr",
    *NAME_TOKENS.values(),
    "ordinal",
    "periods",
    "eras",
    "digits",
    "comma",
    "capitals",
    "joiners",
    "fillers",
    "calendars",
    "skips_unknown_weekday",
    *READING_TABLES,
    *_TABLES,
)
SMALL_WORDS = ("joiners", "fillers")
NESTING_LIMIT = 8
# What to write for those of Moment's keys that differ from ours by more than their case.
_FOR_MOMENTS_KEYS = {
    "parentLocale": '"parent"',
    "longDateFormat": '"formats"',
    "relativeTime": '"relative"',
    "meridiem": '"periods"',
    "meridiemHour": '"periods"',
    "isPM": '"periods"',
    "preparse": '"digits" and "comma"',
    "postformat": '"digits" and "comma"',
    "dow": '"first_day", with a name such as "mon"',
    "doy": '"min_days", which is 7 + dow - doy',
}


def named_error(error: Exception, origin: str, key: str) -> LocaleDefinitionError:
    return LocaleDefinitionError(": ".join(filter(None, (origin, key, str(error)))))


def adopt(definition: object, origin: str) -> Definition:
    """A private copy of a definition whose keys are known. Its values are checked on building."""
    copy, key = {}, ""
    try:
        for key, value in expect_keys(migrated(expect_table(definition)), KEYS).items():
            if key == "calendar" and isinstance(value, str | list):
                raise RuleError('expected a table of phrases; did you mean "calendars"?')
            if key in _TABLES or key in READING_TABLES:
                expect_keys(value, _TABLES.get(key))
            elif key == "parent":
                expect_text(value)
            are_patterns = key in ("formats", "calendar", "skeletons")
            copy[key] = _copy(value, NESTING_LIMIT, join_accents if are_patterns else str)
            if key not in READING_TABLES:
                check_size(key, copy[key])
        for name, words in expect_table(copy.get("words", {})).items():
            key = f"words.{name}"
            check_words(name, words)
    except RuleError as error:
        raise named_error(error, origin, key) from None
    layer = {key: copy.pop(key) for key in READING_TABLES if key in copy}
    return copy | {"words": (layer,)} if layer else copy


def expect_keys(table: object, known: Collection[str] | None) -> Mapping[str, Any]:
    """As `expect_table`, and one of Moment's keys is told what to write."""
    for key in expect_table(table):
        if known is None or key in known:
            continue
        snake_case = "".join(f"_{c.lower()}" if c.isupper() else c for c in key)
        if ours := _FOR_MOMENTS_KEYS.get(key) or (snake_case in known and quote(snake_case)):
            raise RuleError(f"unknown key {quote(key)}, which is Moment's; did you mean {ours}?")
        if key.endswith(("Parse", "ParseExact", "Regex")):
            raise RuleError(
                f"unknown key {quote(key)}, which is Moment's; leave it out, since what is "
                'written is read, and put other spellings in "aliases"'
            )
    return expect_table(table, known)


def as_users(definition: Definition) -> Definition:
    """A user's definition, with a note of what it states that CLDR would otherwise decide."""
    stated = frozenset(definition).intersection(WORDED_KEYS)
    stated |= {"L"} & definition.get("formats", {}).keys()
    return {**definition, "stated": stated} if stated else definition


def _copy(value: object, depth: int, copy_text: Callable[[str], str]) -> object:
    if isinstance(value, str):
        return copy_text(value)
    if depth == 0:
        raise RuleError(f"the value is nested too deeply; the limit is {NESTING_LIMIT} levels")
    if isinstance(value, Mapping):
        return {key: _copy(item, depth - 1, copy_text) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_copy(item, depth - 1, copy_text) for item in value]
    return value


def _merged_calendars(parent: Definition, child: Definition) -> Definition:
    """The child's come first, and keep what the parent says of their years."""
    merged = {**child, **{name: use for name, use in parent.items() if name not in child}}
    for name, use in child.items():
        if isinstance(inherited := parent.get(name), Mapping):
            if use is True:
                merged[name] = inherited
            elif isinstance(use, Mapping):
                merged[name] = {**inherited, **use}
    return merged


def updated(old: Definition, changes: Definition) -> Definition:
    """As `merge`, but it is the same locale, which keeps its parent and its small words."""
    kept = {key: old[key] for key in ("parent", "words", *SMALL_WORDS) if key in old}
    return {**kept, **changes, **merge(old, changes)}


def merge(parent: Definition, child: Definition) -> Definition:
    merged, child = migrated(parent), migrated(child)
    if "months" in child:  # The parent's small words may be another language's.
        for key in SMALL_WORDS if "parent" in child else (*SMALL_WORDS, "words"):
            merged.pop(key, None)
    for key in ("variants", "aliases"):
        # Other spellings of the parent's words do not suit words that replace them.
        merged[key] = {k: v for k, v in parent.get(key, {}).items() if k not in child}
    for key, value in child.items():
        if key == "words":
            merged[key] = (*merged.get(key, ()), *value)
        elif key == "calendars":
            merged[key] = _merged_calendars(merged.get(key, {}), value)
        else:
            merged[key] = {**merged.get(key, {}), **value} if key in _TABLES else value
    if "stated" in parent and "stated" in child:
        merged["stated"] = parent["stated"] | child["stated"]
    merged.pop("parent", None)
    return merged

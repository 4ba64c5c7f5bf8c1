"""Merging definitions, and checking one into a Grammar."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from datetime import date
from typing import Any

from .._calendars.gregorian import GREGORIAN
from .._errors import LocaleDefinitionError, PatternError, quote
from .._notation.moment import MACROS, expand_macros, join_accents, shorten
from .._time.gregorian import WeekRule
from .conditions import RELATIVE_UNITS, VARIABLES, WEEKDAYS, RuleError, compile_condition
from .grammar import (
    CALENDAR_KEYS,
    DAY_WORDS,
    MINUTES_A_DAY,
    NAME_TOKENS,
    WORDED_KEYS,
    Buddhist,
    Era,
    ForeignYears,
    Grammar,
    Numerals,
    Period,
    Preferences,
)
from .names import compile_names
from .rules import compile_phrase
from .values import (
    expect_integer,
    expect_list,
    expect_table,
    expect_text,
    expect_text_or_false,
    expect_texts,
    expect_words,
)
from .words import READERS as WORD_READERS
from .words import make_words

Definition = Mapping[str, Any]

# Tables merge key by key. None means that the keys are the author's to choose.
_TABLES: dict[str, tuple[str, ...] | None] = {
    "conditions": None,
    "formats": MACROS,
    "calendar": CALENDAR_KEYS,
    "relative": ("future", "past", *RELATIVE_UNITS),
    "days": tuple(DAY_WORDS),
    "week": ("first_day", "min_days"),
    "variants": (*NAME_TOKENS.values(), "periods", "ordinal"),
    "aliases": ("months", "weekdays", "periods"),
    "numerals": ("digits", "places"),
    "buddhist": ("from", "era"),
    "skeletons": None,
    "words": tuple(WORD_READERS),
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
    "joiners",
    "fillers",
    "min_year",
    "calendars",
    "foreign_years",
    "skips_unknown_weekday",
    *_TABLES,
)
_NESTING_LIMIT = 8
CALENDARS = (
    "gregory",
    "persian",
    "islamic-umalqura",
    "islamic-civil",
    "hebrew",
    "buddhist",
    "roc",
    "japanese",
    "ethiopic",
)


def _named(error: Exception, origin: str, key: str) -> LocaleDefinitionError:
    return LocaleDefinitionError(": ".join(filter(None, (origin, key, str(error)))))


def adopt(definition: object, origin: str) -> Definition:
    """A private copy of a definition whose keys are known. Its values are checked on building."""
    copy, key = {}, ""
    try:
        for key, value in expect_table(definition, KEYS).items():
            if key in _TABLES:
                expect_table(value, _TABLES[key])
            elif key == "parent":
                expect_text(value)
            are_patterns = key in ("formats", "calendar", "skeletons")
            copy[key] = _copy(value, _NESTING_LIMIT, join_accents if are_patterns else str)
    except RuleError as error:
        raise _named(error, origin, key) from None
    return copy


def with_own_names(definition: Definition) -> Definition:
    """A user's definition, with a note of the names that it states. No file can have that key."""
    stated = frozenset(definition).intersection(WORDED_KEYS)
    return {**definition, "own_names": stated} if stated else definition


def _copy(value: object, depth: int, copy_text: Callable[[str], str]) -> object:
    if isinstance(value, str):
        return copy_text(value)
    if depth == 0:
        raise RuleError("the value is nested too deeply")
    if isinstance(value, Mapping):
        return {key: _copy(item, depth - 1, copy_text) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_copy(item, depth - 1, copy_text) for item in value]
    return value


def merge(parent: Definition, child: Definition) -> Definition:
    merged = dict(parent)
    if "months" in child:  # The parent's small words may be another language's.
        merged.pop("joiners", None)
        merged.pop("fillers", None)
        merged.pop("words", None)
    for key in ("variants", "aliases"):
        # Other spellings of the parent's words do not suit words that replace them.
        merged[key] = {k: v for k, v in parent.get(key, {}).items() if k not in child}
    for key, value in child.items():
        merged[key] = {**merged.get(key, {}), **value} if key in _TABLES else value
    if "own_names" in parent and "own_names" in child:
        merged["own_names"] = parent["own_names"] | child["own_names"]
    merged.pop("parent", None)
    return merged


def build_grammar(name: str, definition: Definition, origin: str) -> Grammar:
    """Check a merged definition. An error names `origin` and the key."""

    def read(key: str, reader: Callable[..., Any], *arguments: object) -> Any:
        table, _, entry = key.partition(".")
        value = definition[table][entry] if entry else definition.get(key)
        try:
            return reader(value, *arguments)
        except (RuleError, PatternError) as error:
            raise _named(error, origin, key) from None

    def each(table: str, reader: Callable[..., Any], *arguments: object) -> dict[str, Any]:
        return {k: read(f"{table}.{k}", reader, *arguments) for k in definition.get(table, ())}

    def optional(key: str, default: object, reader: Callable[..., Any], *arguments: object) -> Any:
        return read(key, reader, *arguments) if key in definition else default

    grammar = Grammar()
    grammar.name = name
    grammar.cldr_name = optional("cldr", name, expect_text_or_false)
    named = each("conditions", _named_condition)
    grammar.names = {
        token: read(key, compile_names, token, _name_count(key))
        for token, key in NAME_TOKENS.items()
    }
    formats = each("formats", _pattern)
    grammar.formats = {key: formats.get(key) or shorten(formats[key.upper()]) for key in MACROS}
    each("formats", expand_macros, grammar.formats)
    grammar.ordinal = read("ordinal", compile_phrase, ("n", "token"), named)
    grammar.periods = read("periods", _periods)
    grammar.calendar = each("calendar", compile_phrase, ("weekday", "hour", "same_week"), named)
    grammar.relative = {
        key: read(f"relative.{key}", compile_phrase, ("n", "suffix", "future", "unit"), named, key)
        for key in definition["relative"]
    }
    grammar.day_words = {
        DAY_WORDS[k]: w for k, w in each("days", expect_text_or_false).items() if w
    }
    grammar.week = WeekRule(
        read("week.first_day", _weekday), read("week.min_days", expect_integer, 1, 7)
    )
    grammar.eras = read("eras", _eras)
    grammar.glyphs = optional("digits", {}, _digits) | optional("comma", {}, _comma)
    grammar.numerals = optional("numerals", None, _numerals)
    for table in ("variants", "aliases"):
        spellings = {
            key: read(f"{table}.{key}", _spellings, key, grammar.periods)
            for key in definition.get(table, ())
        }
        setattr(grammar, table, spellings)
    grammar.joiners = optional("joiners", (), expect_texts)
    grammar.fillers = optional("fillers", (), expect_texts)
    grammar.buddhist = optional("buddhist", None, _buddhist)
    grammar.min_year = optional("min_year", 1, expect_integer, 1, 9999)
    grammar.skips_unknown_weekday = optional("skips_unknown_weekday", False, _flag)
    grammar.words = make_words(
        {key: read(f"words.{key}", WORD_READERS[key]) for key in definition.get("words", ())}
    )
    grammar.skeletons = each("skeletons", _pattern)
    optional("skeletons", None, _check_skeletons)
    grammar.own_names = definition.get("own_names", frozenset())
    customary = optional("calendars", (), _calendars) + (("buddhist",) if grammar.buddhist else ())
    grammar.customary = tuple(dict.fromkeys(customary))
    grammar.foreign_years = optional("foreign_years", None, _foreign_years)
    grammar.preferences = Preferences()
    grammar.calendar_system = GREGORIAN
    grammar.era_names = {}
    return grammar


def _check_skeletons(table: Mapping[str, object]) -> None:
    for skeleton in table:
        if not (skeleton.isascii() and skeleton.isalpha()):
            raise RuleError(f'{quote(skeleton)} is not a skeleton such as "MMMd"')


def _calendars(value: object) -> tuple[str, ...]:
    names = ["islamic-umalqura" if name == "islamic" else name for name in expect_texts(value)]
    for name in names:
        if name not in CALENDARS:
            raise RuleError(f"{quote(name)} is not one of {', '.join(CALENDARS)}")
    return tuple(name for name in names if name != GREGORIAN.name)


def _foreign_years(value: object) -> ForeignYears | None:
    if value is False:
        return None
    keys = ("from", "to", "name")
    table = expect_table(value, keys, keys)
    first = expect_integer(table["from"], 1, 9999, "from: ")
    last = expect_integer(table["to"], first, 9999, "to: ")
    return ForeignYears(first, last, expect_text(table["name"], "name: "))


def _name_count(key: str) -> int:
    return 12 if key.startswith("months") else 7


def _flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise RuleError("expected true or false")
    return value


def _pattern(value: object) -> str:
    if not (pattern := expect_text(value)):
        raise RuleError("the pattern is empty")
    return pattern


def _named_condition(value: object) -> str:
    text = expect_text(value)
    compile_condition(text, VARIABLES, {})
    return text


def _weekday(value: object) -> int:
    if not isinstance(value, str):
        return expect_integer(value, 0, 6)
    if value.lower() not in WEEKDAYS:
        raise RuleError(f"expected one of {', '.join(WEEKDAYS)}, found {quote(value)}")
    return WEEKDAYS.index(value.lower())


def _periods(value: object) -> tuple[Period, ...]:
    rows = [
        expect_table(r, ("from", "text", "lower"), ("from", "text")) for r in expect_list(value)
    ]
    starts = [_minute_of_day(row["from"]) for row in rows]
    if starts[:1] != [0] or starts != sorted(set(starts)):
        raise RuleError('periods start from "00:00" and go up')
    return tuple(
        Period(start, end, *expect_words([row["text"], row.get("lower", row["text"])], 2))
        for row, start, end in zip(rows, starts, [*starts[1:], MINUTES_A_DAY], strict=True)
    )


def _minute_of_day(value: object) -> int:
    text = expect_text(value, "from: ")
    hour, _, minute = text.partition(":")
    if not (hour.isdecimal() and minute.isdecimal() and int(hour) < 24 and int(minute) < 60):
        raise RuleError(f'from: {quote(text)} is not a time such as "17:00"')
    return int(hour) * 60 + int(minute)


def _eras(value: object) -> tuple[Era, ...]:
    eras = []
    for item in expect_list(value):
        row = expect_table(item, Era._fields, ("since", "name"))
        try:
            since = date.fromisoformat(str(row["since"]))
        except ValueError:
            raise RuleError("since: expected a date such as 2019-05-01") from None
        abbr = row.get("abbr", row["name"])
        words = expect_words([row["name"], abbr, row.get("narrow", abbr)], 3)
        first_year = expect_integer(row.get("first_year", 1), 0, 99_999, "first_year: ")
        eras.append(Era(since, first_year, *words))
    return tuple(sorted(eras, reverse=True))


def _digits(value: object) -> dict[int, str]:
    digits = expect_words(list(value) if isinstance(value, str) else value, 10)
    if len(set(digits)) != 10 or any(len(digit) != 1 for digit in digits):
        raise RuleError("expected ten different characters, for 0 to 9")
    return {ord(str(n)): digit for n, digit in enumerate(digits) if digit != str(n)}


def _comma(value: object) -> dict[int, str]:
    if len(comma := expect_text(value)) != 1:
        raise RuleError("expected one character")
    return {} if comma == "," else {ord(","): comma}


def _numerals(value: object) -> Numerals:
    table = expect_table(value, required=Numerals._fields)
    return Numerals(expect_words(table["digits"], 10), ("", *expect_texts(table["places"])))


def _buddhist(value: object) -> Buddhist:
    table = expect_table(value, required=("from", "era"))
    return Buddhist(expect_integer(table["from"], 544, 9999, "from: "), expect_text(table["era"]))


def _spellings(value: object, key: str, periods: tuple[Period, ...]) -> object:
    """Other spellings, each mapped to its month or weekday (from 1), or to its period's text."""
    if key == "ordinal":
        return expect_texts(value)
    table = expect_table(value)
    for spelling, meaning in table.items():
        expect_words([spelling], 1)
        if key != "periods":
            expect_integer(meaning, 1, _name_count(key), f"{quote(spelling)}: ")
        elif not any(period.text == meaning for period in periods):
            raise RuleError(f"{quote(spelling)}: expected the text of one of the periods")
    return table

"""Checking a merged definition into a Dialect."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

from .._calendars.gregorian import GREGORIAN
from .._errors import PatternError
from .._notation.items import Field
from .._notation.moment import MACROS, expand_macros, moment_layout, shorten
from .._time.gregorian import WeekRule
from . import fields
from .conditions import RuleError
from .definitions import Definition, WordLayer, named_error
from .dialect import DAY_WORDS, NAME_TOKENS, NO_PREFERENCES, WORDED_KEYS, Dialect, Period, Wording
from .home import Home
from .migrations import migrated
from .names import compile_names
from .rules import compile_phrase
from .values import expect_integer, expect_text_or_false, expect_texts

if TYPE_CHECKING:
    from .words import Words

_ORDINAL_FACTS = ("n", "token")
_CALENDAR_FACTS = ("weekday", "hour", "same_week")
_RELATIVE_FACTS = ("n", "suffix", "future", "unit")


class _Keys:
    """Passes a definition's values to the functions that check them, and names any fault."""

    def __init__(self, definition: Definition, origin: str) -> None:
        self._definition = definition
        self._origin = origin

    def read(self, key: str, reader: Callable[..., Any], *arguments: object) -> Any:
        table, dot, entry = key.partition(".")
        value = self._definition[table][entry] if dot else self._definition.get(key)
        try:
            return reader(value, *arguments)
        except (RuleError, PatternError) as error:
            raise named_error(error, self._origin, key) from None

    def optional(self, key: str, default: object, reader: Callable[..., Any], *rest: object) -> Any:
        return self.read(key, reader, *rest) if key in self._definition else default

    def under(self, table: str) -> list[str]:
        return list(self._definition.get(table, ()))

    def each(self, table: str, reader: Callable[..., Any], *arguments: object) -> dict[str, Any]:
        return {key: self.read(f"{table}.{key}", reader, *arguments) for key in self.under(table)}


def build_dialect(name: str, definition: Definition, origin: str) -> Dialect:
    """Check a merged definition. An error names `origin` and the key."""
    definition = migrated(definition)  # A pickle holds it as its release had it.
    keys = _Keys(definition, origin)
    named = keys.each("conditions", fields.read_condition)
    formats = _formats(keys)
    periods = keys.read("periods", fields.read_periods)
    days = keys.each("days", expect_text_or_false)
    keys.optional("skeletons", None, fields.check_skeletons)
    stated = definition.get("stated", frozenset())
    return Dialect(
        name=name,
        cldr_name=keys.optional("cldr", name, expect_text_or_false),
        names={
            token: keys.read(key, compile_names, token, fields.name_count(key))
            for token, key in NAME_TOKENS.items()
        },
        formats=formats,
        ordinal=keys.read("ordinal", compile_phrase, _ORDINAL_FACTS, named),
        periods=periods,
        calendar=keys.each("calendar", compile_phrase, _CALENDAR_FACTS, named),
        relative={
            key: keys.read(f"relative.{key}", compile_phrase, _RELATIVE_FACTS, named, key)
            for key in keys.under("relative")
        },
        day_words={DAY_WORDS[key]: word for key, word in days.items() if word},
        week=WeekRule(
            keys.read("week.first_day", fields.read_weekday),
            keys.read("week.min_days", expect_integer, 1, 7),
        ),
        eras=keys.read("eras", fields.read_eras),
        glyphs={
            **keys.optional("digits", {}, fields.digit_glyphs),
            **keys.optional("comma", {}, fields.comma_glyph),
        },
        capitals=keys.optional("capitals", {}, fields.read_capitals),
        numerals=keys.optional("numerals", None, fields.read_numerals),
        variants=_spellings(keys, "variants", periods),
        aliases=_spellings(keys, "aliases", periods),
        joiners=keys.optional("joiners", (), expect_texts),
        fillers=keys.optional("fillers", (), expect_texts),
        buddhist=keys.optional("calendars", None, fields.read_buddhist),
        min_year=keys.optional("foreign_years", 1, fields.read_earliest_year),
        skips_unknown_weekday=keys.optional("skips_unknown_weekday", False, fields.read_flag),
        read_words=_words_reader(definition.get("words", ()), origin),
        read_wordings=_wordings_reader(definition.get("words", ()), origin),
        skeletons=keys.each("skeletons", fields.read_pattern),
        own_names=stated.intersection(WORDED_KEYS),
        customary=keys.optional("calendars", (), fields.read_calendars),
        foreign_years=keys.optional("foreign_years", None, fields.read_foreign_years),
        lunar=keys.optional("lunar", None, fields.read_lunar),
        preferences=NO_PREFERENCES,
        calendar_system=GREGORIAN,
        era_names={},
        leap_number="",
        hour_cycle=_hour_cycle(formats),
        has_own_order="L" in stated,
        base=None,
        home=Home(),
    )


def _words_reader(layers: Sequence[WordLayer], origin: str) -> Callable[[], Words]:
    @cache
    def read() -> Words:
        from .word_layers import words_from

        return words_from(layers, origin)

    if not all(isinstance(layer, str) for layer in layers):
        read()  # A user's mistake shows when the locale is defined.
    return read


def _wordings_reader(layers: Sequence[WordLayer], origin: str) -> Callable[[], list[list[Wording]]]:
    """They are not kept, since they are compiled once."""

    def read(layers: Sequence[WordLayer] = layers) -> list[list[Wording]]:
        from .word_layers import wordings_from

        return wordings_from(layers, origin)

    if own := [layer for layer in layers if not isinstance(layer, str)]:
        read(own)  # A user's mistake shows when the locale is defined.
    return read


def _formats(keys: _Keys) -> Mapping[str, str]:
    stated = keys.each("formats", fields.read_pattern)
    formats = {key: stated.get(key) or shorten(stated[key.upper()]) for key in MACROS}
    keys.each("formats", expand_macros, formats)
    return formats


def _hour_cycle(formats: Mapping[str, str]) -> str:
    items = moment_layout("LT", formats).items()
    has_12_hours = any(item.field is Field.HOUR_TO_12 for item in items)
    return "h12" if has_12_hours else "h23"


def _spellings(keys: _Keys, table: str, periods: tuple[Period, ...]) -> Mapping[str, Any]:
    return {
        key: keys.read(f"{table}.{key}", fields.read_spellings, key, periods)
        for key in keys.under(table)
    }

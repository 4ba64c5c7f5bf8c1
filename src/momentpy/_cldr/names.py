"""CLDR's Gregorian names, in each width and context, as its own patterns expect them."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from .._notation.items import Field, FieldStyle, NameForm
from .calendars import era_names
from .store import ROOT_IDENTIFIER, lookup, nearest_identifier
from .supplement import GREGORIAN

_KINDS = {Field.MONTH: "months", Field.WEEKDAY: "days", Field.QUARTER: "quarters"}
_CONTEXTS = {NameForm.FORMAT: "format", NameForm.STAND_ALONE: "stand-alone"}
_WIDTHS = {
    FieldStyle.NARROW: "narrow",
    FieldStyle.SHORT: "short",
    FieldStyle.ABBREVIATED: "abbreviated",
    FieldStyle.WIDE: "wide",
}
_COMMON_ERA = 1
_NOON = 12 * 3600


class DayPeriods(NamedTuple):
    """Words for the parts of a day. Only some languages have one for noon or for midnight."""

    am: str
    pm: str
    noon: str | None
    midnight: str | None
    by_hour: tuple[str, ...]  # "in the morning", or am and pm where there are no such words


@lru_cache(maxsize=1024)
def cldr_names(
    cldr_name: str | None, field: Field, style: FieldStyle, context: NameForm
) -> tuple[str, ...] | None:
    """Months, weekdays from Monday, or quarters. None where CLDR has no words of the locale's."""
    identifier = nearest_identifier(cldr_name)
    if identifier is None or (field is not Field.QUARTER and _has_placeholders(identifier, field)):
        return None
    table = lookup(identifier, _KINDS[field], _CONTEXTS[context], _WIDTHS[style])
    return tuple(_as_in_browsers(table[key]) for key in sorted(table))


def _has_placeholders(identifier: str, field: Field) -> bool:
    path = (_KINDS[field], "format", "wide", 1)
    return bool(lookup(identifier, *path) == lookup(ROOT_IDENTIFIER, *path))


@lru_cache(maxsize=256)
def cldr_era(cldr_name: str | None, style: FieldStyle) -> str | None:
    """The name of the common era."""
    identifier = nearest_identifier(cldr_name)
    if identifier is None:
        return None
    if corrected := era_names(identifier, GREGORIAN).get(_COMMON_ERA):
        by_style = {FieldStyle.WIDE: corrected.name, FieldStyle.NARROW: corrected.narrow}
        return _as_in_browsers(by_style.get(style, corrected.abbr))
    return _as_in_browsers(lookup(identifier, "eras", _WIDTHS[style], _COMMON_ERA))


@lru_cache(maxsize=256)
def cldr_periods(
    cldr_name: str | None, style: FieldStyle, narrow_spaces: bool
) -> DayPeriods | None:
    identifier = nearest_identifier(cldr_name)
    if identifier is None:
        return None
    # A width that lacks a word takes the abbreviated one, by an alias that Babel leaves out.
    words = {
        **lookup(identifier, "day_periods", "format", "abbreviated"),
        **lookup(identifier, "day_periods", "format", _WIDTHS[style]),
    }
    if not narrow_spaces:
        words = {key: _as_in_browsers(word) for key, word in words.items()}
    by_hour = [words["am"]] * 12 + [words["pm"]] * 12
    instants: dict[int, str] = {}
    rule_sets = lookup(identifier, "day_period_rules") or {}
    for key, rules in rule_sets.get(None, {}).items():  # The set for formatting has no name.
        for rule in rules if key in words else ():
            if "at" in rule:
                instants[rule["at"]] = words[key]
                continue
            first, end = rule["from"] // 3600, rule["before"] // 3600
            for hour in range(first, end if end > first else end + 24):
                by_hour[hour % 24] = words[key]
    return DayPeriods(
        words["am"], words["pm"], instants.get(_NOON), instants.get(0), tuple(by_hour)
    )


def _as_in_browsers(word: str) -> str:
    """Browsers write a plain space for CLDR's narrow one, which broke the programs that read it."""
    return word.replace("\u202f", " ")

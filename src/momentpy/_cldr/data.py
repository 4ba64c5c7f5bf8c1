"""Facts about one of CLDR's locales, and telling real words from the root's placeholders."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from babel.core import get_global, parse_locale

from .._resources import read_tables
from .._time.gregorian import WeekRule
from .store import ROOT_IDENTIFIER, identifiers, lookup, stated


class Subtags(NamedTuple):
    """The parts of an identifier such as "sr_Latn_BA"."""

    language: str
    territory: str | None
    script: str | None
    variant: str | None


def subtags(identifier: str) -> Subtags:
    return Subtags(*parse_locale(identifier)[:4])


def _likely(*keys: str) -> Subtags:
    table = get_global("likely_subtags")
    return subtags(next((table[key] for key in keys if key in table), "und_Latn_001"))


def script_of(identifier: str) -> str:
    """The script of a locale's data, which without a script subtag is its language's."""
    parts = subtags(identifier)
    return str(parts.script or _likely(parts.language).script)


def territory_of(identifier: str) -> str:
    """The territory that a locale has, or most likely means."""
    language, territory, script, _ = subtags(identifier)
    return str(territory or _likely(f"{language}_{script}", language).territory)


def with_regions(identifier: str) -> tuple[str, ...]:
    """All the locales of this one's language and script."""
    language, script = subtags(identifier).language, script_of(identifier)
    family = [other for other in identifiers().values() if other.partition("_")[0] == language]
    others = {o for o in family if not subtags(o).variant and script_of(o) == script}
    return tuple(sorted({identifier, *others}))


def usual_digits(identifier: str) -> str:
    """The ten digits that a locale writes unless it is asked for others."""
    return read_tables("digits.tsv")["digits"][lookup(identifier, "default_numbering_system")]


@cache
def week_of(territory: str) -> WeekRule:
    week = _week_data(territory)
    return WeekRule(week["first_day"], week["min_days"])


def _week_data(territory: str) -> dict[str, int]:
    """Weeks belong to territories. Babel lets a region inherit another's: Angola, Portugal's."""
    week = dict(lookup(ROOT_IDENTIFIER, "week_data"))
    for identifier in identifiers().values():
        if identifier.endswith(f"_{territory}"):
            week |= stated(identifier).get("week_data", {})
            break
    return week


@cache
def weekend_of(territory: str) -> tuple[int, int]:
    """Its first day, from Monday as 0, and how many days it has."""
    week = _week_data(territory)
    return week["weekend_start"], (week["weekend_end"] - week["weekend_start"]) % 7 + 1


def names(identifier: str, kind: str, context: str, width: str) -> list[str]:
    """The names of "months" or "days", from January or Monday."""
    table = lookup(identifier, kind, context, width)
    return [plain_spaces(table[key]) for key in sorted(table)]


def has_own_names(identifier: str) -> bool:
    """Whether its months and weekdays are words, not placeholders such as M01 and Tue.

    One missing weekday does not make a language unreal: browsers print the gap too.
    """
    for context in ("format", "stand-alone"):
        for kind, width in (("months", "wide"), ("months", "abbreviated"), ("days", "wide")):
            own, root = (
                names(each, kind, context, width) for each in (identifier, ROOT_IDENTIFIER)
            )
            if len(set(own) & set(root)) > (1 if kind == "days" else 0):
                return False
    return True


def plain_spaces(text: str) -> str:
    """CLDR sets no-break spaces where Moment, and anyone typing, has plain ones."""
    return text.replace("\u202f", " ").replace("\u00a0", " ")

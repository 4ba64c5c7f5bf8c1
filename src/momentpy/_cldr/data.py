"""Reading Babel's data, and telling real words from the root locale's placeholders."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from typing import Any

from babel import Locale, localedata
from babel.core import get_global, parse_locale


@cache
def _identifiers() -> dict[str, str]:
    return {name.lower().replace("_", "-"): name for name in localedata.locale_identifiers()}


def open_locale(identifier: str) -> Locale:
    language, territory, script, variant, *_ = parse_locale(identifier)
    return Locale(language, territory, script, variant)


def nearest(name: str | None) -> Locale | None:
    """CLDR's locale of this name, or of the longest start of it."""
    name = (name or "").lower().replace("_", "-")
    while name and name not in _identifiers():
        name = name.rpartition("-")[0]
    return open_locale(_identifiers()[name]) if name else None


def with_regions(locale: Locale) -> list[Locale]:
    """A locale, and the others of its language and script."""
    family = (open_locale(i) for i in _identifiers().values() if i.split("_")[0] == locale.language)
    script = script_of(locale)
    return [
        locale,
        *(o for o in family if o != locale and not o.variant and script_of(o) == script),
    ]


def likely(locale: Locale) -> tuple[str, str]:
    """The script and territory that a locale has, or most likely means."""
    table = get_global("likely_subtags")
    keys = (f"{locale.language}_{locale.script}", f"{locale.language}_{locale.territory}")
    full = next((table[key] for key in (*keys, locale.language) if key in table), "und_Latn_001")
    _, script, territory = full.split("_")
    return locale.script or script, locale.territory or territory


def script_of(locale: Locale) -> str:
    """The script of a locale's data, which without a script subtag is its language's."""
    return locale.script or likely(Locale(locale.language))[0]


def field(locale: Locale, *path: str | int) -> Any:
    """The value at a path in the locale's data, or None. Babel has no public way to most of it."""
    value: Any = locale._data
    for key in path:
        if not isinstance(value, Mapping) or key not in value:
            return None
        value = value[key]
    return value


def names(locale: Locale, kind: str, context: str, width: str) -> list[str]:
    """The names of "months" or "days", from January or Monday."""
    table = field(locale, kind, context, width)
    return [plain_spaces(table[key]) for key in sorted(table)]


def has_own_names(locale: Locale) -> bool:
    """Whether no month or weekday that we would print is a placeholder such as M01 or Tue."""
    root = Locale("root")
    for context in ("format", "stand-alone"):
        for kind, width in (("months", "wide"), ("months", "abbreviated"), ("days", "wide")):
            pairs = zip(
                *(names(each, kind, context, width) for each in (locale, root)), strict=True
            )
            if any(name == placeholder for name, placeholder in pairs):
                return False
    return True


def plain_spaces(text: str) -> str:
    """CLDR sets no-break spaces where Moment, and anyone typing, has plain ones."""
    return text.replace("\u202f", " ").replace("\u00a0", " ")

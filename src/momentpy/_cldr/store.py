"""Babel's locale data, read without Babel's own cache, which keeps all that it ever loads."""

from __future__ import annotations

import pickle
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any

from babel import localedata
from babel.core import get_global, parse_locale

ROOT_IDENTIFIER = "root"
_UNUSED_KEYS = ("languages", "scripts", "variants", "currency", "compound_unit", "unit_display")


@cache
def identifiers() -> dict[str, str]:
    """CLDR's identifiers, such as "zh_Hant_HK", by their lower-case tags."""
    return {name.lower().replace("_", "-"): name for name in localedata.locale_identifiers()}


def nearest_identifier(name: str | None) -> str | None:
    """CLDR's locale of this name, or of the longest start of it."""
    name = (name or "").lower().replace("_", "-")
    while name and name not in identifiers():
        name = name.rpartition("-")[0]
    return identifiers().get(name)


def parent_of(identifier: str) -> str:
    if parent := get_global("parent_exceptions").get(identifier):
        return str(parent)
    language, territory, script, *_ = parse_locale(identifier)
    likely = get_global("likely_subtags").get(language, "")
    if script and not territory and f"_{script}_" not in likely:
        return ROOT_IDENTIFIER  # Another script shares no words with the usual one.
    return identifier.rpartition("_")[0] or ROOT_IDENTIFIER


def lookup(identifier: str, *path: str | int | None) -> Any:
    """The value at a path in a locale's data, with inheritance and aliases, or None.

    Copy out what is to be kept: a table holds on to all of the locale's data.
    """
    value: Any = _resolved(identifier)
    for key in path:
        if not isinstance(value, Mapping) or key not in value:
            return None
        value = value[key]
    return value


def stated(identifier: str) -> dict[Any, Any]:
    """What a locale's own file holds, without what it inherits."""
    with open(localedata.resolve_locale_filename(identifier), "rb") as file:
        return {k: v for k, v in pickle.load(file).items() if not k.startswith(_UNUSED_KEYS)}


@lru_cache(maxsize=8)
def _resolved(identifier: str) -> localedata.LocaleDataDict:
    return localedata.LocaleDataDict(_inherited(identifier))


@lru_cache(maxsize=8)
def _inherited(identifier: str) -> dict[Any, Any]:
    own = stated(identifier)
    if identifier == ROOT_IDENTIFIER:
        return own
    data = _inherited(parent_of(identifier)).copy()
    localedata.merge(data, own)
    return data

"""Babel's locale data, read without Babel's own cache, which keeps all that it ever loads.

Babel has no public way to do that, nor to tell what a locale states from what it inherits. So this
file alone opens Babel's own files, and pyproject.toml allows only the versions that are tested.
"""

from __future__ import annotations

import pickle
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any

import babel
from babel import localedata
from babel.core import get_global, parse_locale

ROOT_IDENTIFIER = "root"
REQUIREMENT = "babel>=2.19,<2.20"
# What we rely on beyond Babel's public interface.
_HELPERS = ("LocaleDataDict", "merge")
_ROOT_KEYS = {
    *("months", "days", "quarters", "eras", "day_periods", "week_data", "number_symbols"),
    *("date_formats", "time_formats", "datetime_formats", "datetime_skeletons"),
    *("interval_formats", "date_fields", "unit_patterns", "zone_formats"),
}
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
    try:
        with open(localedata.resolve_locale_filename(identifier), "rb") as file:
            data = {k: v for k, v in pickle.load(file).items() if not k.startswith(_UNUSED_KEYS)}
    except (AttributeError, FileNotFoundError, NotADirectoryError, pickle.UnpicklingError) as error:
        raise _other_layout() from error
    if identifier == ROOT_IDENTIFIER and not (
        data.keys() >= _ROOT_KEYS and all(hasattr(localedata, name) for name in _HELPERS)
    ):
        raise _other_layout()
    return data


def _other_layout() -> ImportError:
    return ImportError(
        f"momentpy cannot read the locale data of Babel {babel.__version__}: "
        f'run pip install --force-reinstall "{REQUIREMENT}", and keep it in a folder, not a zip'
    )


@lru_cache(maxsize=8)
def _resolved(identifier: str) -> localedata.LocaleDataDict:
    data = _inherited(identifier)  # This checks the layout.
    return localedata.LocaleDataDict(data)


@lru_cache(maxsize=8)
def _inherited(identifier: str) -> dict[Any, Any]:
    own = stated(identifier)
    if identifier == ROOT_IDENTIFIER:
        return own
    data = _inherited(parent_of(identifier)).copy()
    localedata.merge(data, own)
    return data

"""The `calendar-*.tsv` files, which hold what Babel lacks of CLDR's calendars.

A file has a table for each locale, with only the rows in which it differs from its parent. An empty
value takes an inherited row away. tools/calendar_supplement.py writes them.
"""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache, lru_cache

from .._resources import as_table, read_table_texts
from .store import ROOT_IDENTIFIER, parent_of

GREGORIAN = "gregory"
GENERIC = "generic"  # the patterns that the other calendars share


def family_of(calendar: str) -> str:
    """The Hijri calendars share their names and patterns."""
    return calendar.partition("-")[0]


@lru_cache(maxsize=64)
def rows(identifier: str, calendar: str) -> Mapping[str, str]:
    own = _inherited(identifier, family_of(calendar))
    return own if calendar == GREGORIAN else _inherited(identifier, GENERIC) | own


def table(file_name: str, name: str) -> dict[str, str]:
    """One table, without taking the rest of the file apart."""
    return as_table(_table_texts(file_name).get(name, ""))


def _inherited(identifier: str, family: str) -> dict[str, str]:
    found = {} if identifier == ROOT_IDENTIFIER else _inherited(parent_of(identifier), family)
    found |= table(f"calendar-{family}.tsv", identifier)
    return {key: value for key, value in found.items() if value}


@cache
def _table_texts(file_name: str) -> Mapping[str, str]:
    return read_table_texts(file_name)

"""The order in which CLDR writes a date's fields, which may not be that of Moment's `L`."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from .._notation.items import Field
from .._notation.moment import moment_layout
from .grammar import Grammar
from .index import tag_index
from .tags import look_up, normalize


class NumericOrder(NamedTuple):
    """CLDR's short date."""

    fields: str  # "DMY", "MDY", "YMD" or "YDM"
    short_year_first: bool  # whether it starts with a two-digit year


@lru_cache(maxsize=256)
def cldr_order(grammar: Grammar) -> NumericOrder | None:
    """None where CLDR has no dates for the language, or where a user has stated `L`."""
    tag = normalize(grammar.cldr_name or "")
    orders = look_up(tag, tag_index().orders, tag_index()) if tag else None
    if orders is None or grammar.has_own_order:
        return None
    short, _ = orders.split()
    return NumericOrder(short.upper(), short.startswith("y"))


def is_day_first(tag: str) -> bool | None:
    """Whether the day comes before the month. Where the year leads, the long date tells."""
    orders = look_up(tag, tag_index().orders, tag_index())
    if orders is None:
        return None
    short, long = orders.upper().split()
    fields = long if short.startswith("Y") else short
    return fields.index("D") < fields.index("M")


@lru_cache(maxsize=256)
def writes_day_first(grammar: Grammar) -> bool:
    """The same of a locale's own `L` and `LL`."""
    short, long = (_fields(grammar, macro) for macro in ("L", "LL"))
    fields = long if short[:1] == [Field.YEAR] else short
    return [field for field in fields if field is not Field.YEAR][:1] == [Field.DAY]


def _fields(grammar: Grammar, macro: str) -> list[Field]:
    fields = [item.field for item in moment_layout(macro, grammar.formats).items()]
    return [field for field in fields if field in (Field.YEAR, Field.MONTH, Field.DAY)]

"""The order of a date's fields, on which Moment's `L` and CLDR's patterns may disagree."""

from __future__ import annotations

from typing import NamedTuple

from .._notation.items import Field
from .._notation.moment import moment_layout
from .grammar import Grammar
from .home import in_home
from .index import tag_index
from .tags import look_up, normalize

YEAR_FIRST = "YMD"
ORDERS = ("DMY", "MDY", YEAR_FIRST)
_INITIALS = {
    Field.YEAR: "Y",
    Field.ERA_YEAR: "Y",
    Field.BUDDHIST_YEAR: "Y",
    Field.MONTH: "M",
    Field.DAY: "D",
}


class _CldrOrders(NamedTuple):
    """Such as "DMY". A small "y" is a year of two digits that comes first."""

    short: str
    long: str
    skeleton: str  # yMd, which a browser writes by default


@in_home()
def numeric_orders(grammar: Grammar) -> tuple[str, ...]:
    """The orders that an all-numeric date may have in a locale, such as ("DMY", "MDY").

    There is one if it is stated, or if nothing disputes that of `L`, which comes first.
    """
    if grammar.preferences.order:
        return (grammar.preferences.order,)
    orders = [written_order(grammar, "L")]
    if grammar.preferences.is_stand_in:
        orders += ORDERS
    elif cldr := _disputing(grammar):
        orders.append(cldr.short.upper())
        # A whole year that leads shows the order itself. Where the year always leads, one
        # pattern that ends in it is too little to go by.
        if cldr.skeleton.endswith("Y") and set(orders) != {YEAR_FIRST}:
            orders.append(cldr.skeleton)
    return tuple(dict.fromkeys(orders))


def has_short_year_first(grammar: Grammar) -> bool:
    """Whether "24/03/05" may start with its year."""
    if grammar.preferences.order:
        return grammar.preferences.order == YEAR_FIRST
    own, *rivals = numeric_orders(grammar)
    # Where the order is disputed, such a date must be seen to have two readings.
    if grammar.preferences.is_stand_in or (own == YEAR_FIRST and rivals):
        return True
    cldr = _disputing(grammar)
    return cldr is not None and cldr.short.startswith("y")


def written_order(grammar: Grammar, macro: str) -> str:
    """That of a macro such as `L`. If it lacks a field, ISO 8601's stands in."""
    initials = _initials(grammar, macro)
    return initials if len(initials) == len(YEAR_FIRST) else YEAR_FIRST


def is_day_first(tag: str) -> bool | None:
    """Whether the day comes before the month. Where the year leads, the long date tells."""
    if (cldr := _cldr_orders(tag)) is None:
        return None
    fields = cldr.long if cldr.short.upper().startswith("Y") else cldr.short
    return fields.index("D") < fields.index("M")


@in_home()
def writes_day_first(grammar: Grammar) -> bool:
    """The same of a locale's own `L` and `LL`."""
    short, long = (_initials(grammar, macro) for macro in ("L", "LL"))
    return (long if short.startswith("Y") else short).replace("Y", "").startswith("D")


def _disputing(grammar: Grammar) -> _CldrOrders | None:
    """None where CLDR has no dates for the language, or where a user has stated `L`."""
    tag = normalize(grammar.cldr_name or "")
    return _cldr_orders(tag) if tag and not grammar.has_own_order else None


def _cldr_orders(tag: str) -> _CldrOrders | None:
    row = look_up(tag, tag_index().orders, tag_index())
    return None if row is None else _CldrOrders(*row.split())


def _initials(grammar: Grammar, macro: str) -> str:
    items = moment_layout(macro, grammar.formats).items()
    return "".join(dict.fromkeys(_INITIALS.get(item.field, "") for item in items))

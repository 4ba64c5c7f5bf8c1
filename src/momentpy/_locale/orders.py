"""The order of a date's fields, on which Moment's `L` and CLDR's patterns may disagree."""

from __future__ import annotations

from typing import NamedTuple

from .._notation.items import Field
from .._notation.moment import moment_layout
from .dialect import Dialect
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
def numeric_orders(dialect: Dialect) -> tuple[str, ...]:
    """The orders that an all-numeric date may have in a locale, such as ("DMY", "MDY").

    There is one if it is stated, or if nothing disputes that of `L`, which comes first.
    """
    if dialect.preferences.order:
        return (dialect.preferences.order,)
    orders = [written_order(dialect, "L")]
    if dialect.preferences.is_stand_in:
        orders += ORDERS
    elif cldr := _disputing(dialect):
        orders.append(cldr.short.upper())
        # A whole year that leads shows the order itself. Where the year always leads, one
        # pattern that ends in it is too little to go by.
        if cldr.skeleton.endswith("Y") and set(orders) != {YEAR_FIRST}:
            orders.append(cldr.skeleton)
    return tuple(dict.fromkeys(orders))


def has_short_year_first(dialect: Dialect) -> bool:
    """Whether "24/03/05" may start with its year."""
    if dialect.preferences.order:
        return dialect.preferences.order == YEAR_FIRST
    own, *rivals = numeric_orders(dialect)
    # Where the order is disputed, such a date must be seen to have two readings.
    if dialect.preferences.is_stand_in or (own == YEAR_FIRST and rivals):
        return True
    cldr = _disputing(dialect)
    return cldr is not None and cldr.short.startswith("y")


def has_day_after_year(dialect: Dialect) -> bool:
    """Whether a browser writes 5 March there as "2026-5-3"."""
    cldr = None if dialect.preferences.order else _disputing(dialect)
    return cldr is not None and cldr.skeleton == "YDM"


def written_order(dialect: Dialect, macro: str) -> str:
    """That of a macro such as `L`. If it lacks a field, ISO 8601's stands in."""
    initials = _initials(dialect, macro)
    return initials if len(initials) == len(YEAR_FIRST) else YEAR_FIRST


def is_day_first(tag: str) -> bool | None:
    """Whether the day comes before the month. Where the year leads, the long date tells."""
    if (cldr := _cldr_orders(tag)) is None:
        return None
    fields = cldr.long if cldr.short.upper().startswith("Y") else cldr.short
    return fields.index("D") < fields.index("M")


@in_home()
def writes_day_first(dialect: Dialect) -> bool:
    """The same of a locale's own `L` and `LL`."""
    short, long = (_initials(dialect, macro) for macro in ("L", "LL"))
    return (long if short.startswith("Y") else short).replace("Y", "").startswith("D")


def _disputing(dialect: Dialect) -> _CldrOrders | None:
    """None where CLDR has no dates for the language, or where a user has stated `L`."""
    tag = normalize(dialect.cldr_name or "")
    return _cldr_orders(tag) if tag and not dialect.has_own_order else None


def _cldr_orders(tag: str) -> _CldrOrders | None:
    row = look_up(tag, tag_index().orders, tag_index())
    return None if row is None else _CldrOrders(*row.split())


def _initials(dialect: Dialect, macro: str) -> str:
    items = moment_layout(macro, dialect.formats).items()
    return "".join(dict.fromkeys(_INITIALS.get(item.field, "") for item in items))

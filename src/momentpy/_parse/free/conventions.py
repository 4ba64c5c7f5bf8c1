"""What a locale's own patterns tell of the order of a date's fields."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from ..._calendars.gregorian import GREGORIAN
from ..._locale.grammar import Grammar
from ..._locale.orders import cldr_order
from ..._notation.items import Field, Item, Literal
from ..._notation.moment import moment_layout
from ..standards.forms import MONTHS
from ..text.folding import fold
from .roles import YEAR_FIRST, Order, Role

_ROLES = {
    Field.YEAR: Role.YEAR,
    Field.ERA_YEAR: Role.YEAR,
    Field.BUDDHIST_YEAR: Role.YEAR,
    Field.MONTH: Role.MONTH,
    Field.DAY: Role.DAY,
}
_INITIALS = {"Y": Role.YEAR, "M": Role.MONTH, "D": Role.DAY}


class Conventions(NamedTuple):
    """All that the grammar asks of a locale."""

    orders: tuple[Order, ...]  # of an all-numeric date: that of `L`, then any that disputes it
    named_order: Order  # of a date with a month's name
    short_year_first: bool = False  # "26. 3. 5." may start with its year
    has_short_years: bool = False  # a year of three digits may be another calendar's
    counts_eras: bool = False  # so that a year beside one may have any length
    has_24_hours: bool = False  # so that "at 3" is not the afternoon
    has_stamp_names: bool = False  # the months' names that programs write
    # How `L` is spelled: the widths that each number can have, and the marks between them.
    l_widths: tuple[tuple[int, ...], ...] = ((), (), ())
    l_marks: tuple[str, ...] = ()


@lru_cache(maxsize=256)
def conventions_of(grammar: Grammar, *, has_short_years: bool = False) -> Conventions:
    parts = moment_layout("L", grammar.formats).flattened()
    orders = [_order(parts)]
    short_year_first = False
    if cldr := cldr_order(grammar):
        orders.append(tuple(_INITIALS[initial] for initial in cldr.fields))
        # Where the order is disputed, 24/03/05 must be seen to have two readings.
        is_disputed = orders[0] != orders[1]
        short_year_first = cldr.short_year_first or (is_disputed and orders[0] == YEAR_FIRST)
    named_order = _order(moment_layout("LL", grammar.formats).flattened())
    conventions = Conventions(
        tuple(dict.fromkeys(orders)),
        named_order,
        short_year_first or has_short_years,
        has_short_years,
        counts_eras=len(grammar.calendar_system.eras) > 1
        and grammar.calendar_system is not GREGORIAN,
        has_24_hours=grammar.hour_cycle == "h23",
        has_stamp_names=[name[:3] for name in grammar.names["MMMM"].forms[-1]] == MONTHS,
    )
    items = [part for part in parts if isinstance(part, Item) and part.field in _ROLES]
    if len(items) != len(YEAR_FIRST):
        return conventions
    marks = [fold(part.text) for part in parts[1:] if isinstance(part, Literal)]
    widths = tuple((1, 2) if item.width == 1 else (item.width,) for item in items)
    return conventions._replace(l_widths=widths, l_marks=tuple(marks[:2]))


def _order(parts: list[Item | Literal]) -> Order:
    roles = (_ROLES.get(part.field) for part in parts if isinstance(part, Item))
    order = tuple(dict.fromkeys(filter(None, roles)))
    return order if len(order) == len(YEAR_FIRST) else YEAR_FIRST

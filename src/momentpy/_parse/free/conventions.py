"""What a locale's own patterns tell of the order of a date's fields."""

from __future__ import annotations

from typing import NamedTuple

from ..._calendars.gregorian import GREGORIAN
from ..._locale.dialect import Dialect
from ..._locale.home import in_home
from ..._locale.orders import (
    has_day_after_year,
    has_short_year_first,
    numeric_orders,
    written_order,
)
from ..._notation.items import Field, Item, Literal
from ..._notation.moment import moment_layout
from ..standards.forms import MONTHS
from ..text.folding import fold
from .roles import YEAR_FIRST, Order, Role

_DATE_FIELDS = (Field.YEAR, Field.ERA_YEAR, Field.BUDDHIST_YEAR, Field.MONTH, Field.DAY)
_INITIALS = {"Y": Role.YEAR, "M": Role.MONTH, "D": Role.DAY}


class Conventions(NamedTuple):
    """All that the grammar asks of a locale."""

    orders: tuple[Order, ...]  # of an all-numeric date: the one stated, or `L`'s and its rivals
    named_order: Order  # of a date with a month's name
    short_year_first: bool = False  # "26. 3. 5." may start with its year
    has_short_years: bool = False  # a year of three digits may be another calendar's
    counts_eras: bool = False  # so that a year beside one may have any length
    has_day_after_year: bool = False  # so that "2026-5-3" may be in March
    has_24_hours: bool = False  # so that "at 3" is not the afternoon
    has_stamp_names: bool = False  # the months' names that programs write
    # How `L` is spelled: the widths that each number can have, and the marks between them.
    l_widths: tuple[tuple[int, ...], ...] = ((), (), ())
    l_marks: tuple[str, ...] = ()


@in_home()
def conventions_of(dialect: Dialect, has_short_years: bool = False) -> Conventions:
    parts = moment_layout("L", dialect.formats).flattened()
    conventions = Conventions(
        tuple(map(_order, numeric_orders(dialect))),
        _order(written_order(dialect, "LL")),
        has_short_year_first(dialect) or has_short_years,
        has_short_years,
        counts_eras=len(dialect.calendar_system.eras) > 1
        and dialect.calendar_system is not GREGORIAN,
        has_day_after_year=has_day_after_year(dialect),
        has_24_hours=dialect.hour_cycle == "h23",
        has_stamp_names=[name[:3] for name in dialect.names["MMMM"].forms[-1]] == MONTHS,
    )
    items = [part for part in parts if isinstance(part, Item) and part.field in _DATE_FIELDS]
    if len(items) != len(YEAR_FIRST):
        return conventions
    marks = [fold(part.text) for part in parts[1:] if isinstance(part, Literal)]
    widths = tuple((1, 2) if item.width == 1 else (item.width,) for item in items)
    return conventions._replace(l_widths=widths, l_marks=tuple(marks[:2]))


def _order(initials: str) -> Order:
    return tuple(_INITIALS[initial] for initial in initials)

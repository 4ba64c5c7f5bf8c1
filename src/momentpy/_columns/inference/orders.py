"""The order of a column's all-numeric dates: the place of the year, and then day and month."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from datetime import datetime, timedelta
from enum import Enum, auto
from typing import NamedTuple

from ..._parse.fields.years import in_century
from ..._parse.free.roles import YEAR_FIRST, Order
from .candidates import DAY_FIRST, MONTH_FIRST, initials
from .centuries import first_year_for
from .languages import Locales
from .survey import Witness

_YEAR_LAST = (DAY_FIRST, MONTH_FIRST)
# How many times shorter a stretch must be to cast doubt, and to overrule a locale.
_FAR_SHORTER, _BEYOND_DOUBT = 4, 20
_FEWEST_FOR_A_STRETCH = 3
# A slip such as 31/04/26 fits only with these for its year, and so proves nothing.
_LAST_DAYS = (29, 30, 31)
_SLIPS = 1 / 20  # of the rows


class Numeric(NamedTuple):
    """An all-numeric row, with its value in each order that reads it."""

    witness: Witness
    values: dict[Order, datetime]
    tried: frozenset[Order]

    def fits(self, *orders: Order) -> bool:
        return any(order in self.values for order in orders)


class Question(Enum):
    DAY_AND_MONTH = auto()
    YEAR_PLACE = auto()


class Doubt(NamedTuple):
    """A row that nothing settles."""

    question: Question
    row: Numeric


class Conflict(NamedTuple):
    """Two rows that need different orders."""

    one: Numeric
    other: Numeric


class Orders(NamedTuple):
    """Those that are left. A row counts where all of them that fit it agree."""

    kept: tuple[Order, ...]
    problem: Doubt | Conflict | None = None


class ColumnOrders(NamedTuple):
    whole: tuple[Order, ...]  # for the rows whose year cannot be first
    short: tuple[Order, ...]
    problem: Doubt | Conflict | None = None


def choose_orders(rows: Sequence[Numeric], locales: Locales, *, is_part: bool) -> ColumnOrders:
    """With `is_part` the column has other rows, so that only proof counts."""
    if stated := tuple(each for each in _YEAR_LAST if initials(each) == locales.stated_order):
        return ColumnOrders(stated, stated)
    place = Orders((YEAR_FIRST,)) if locales.stated_order else _year_place(rows, locales, is_part)
    if place.kept == (YEAR_FIRST,):
        whole = [row for row in rows if YEAR_FIRST not in row.tried]
        day = _day_and_month(whole, locales, is_part)
        return ColumnOrders(day.kept, place.kept, day.problem)
    day = _day_and_month(rows, locales, is_part)
    short = (*day.kept, YEAR_FIRST) if YEAR_FIRST in place.kept else day.kept
    return ColumnOrders(day.kept, short, place.problem or day.problem)


def _day_and_month(rows: Sequence[Numeric], locales: Locales, is_part: bool) -> Orders:
    rows = [row for row in rows if row.fits(*_YEAR_LAST)]
    day_first = next((row for row in rows if not row.fits(MONTH_FIRST)), None)
    month_first = next((row for row in rows if not row.fits(DAY_FIRST)), None)
    if day_first and month_first:
        return Orders(_YEAR_LAST, Conflict(day_first, month_first))
    if day_first or month_first or not rows:
        return Orders((MONTH_FIRST if month_first else DAY_FIRST,))
    usual = tuple(order for order in _YEAR_LAST if initials(order) in locales.usual_orders)
    if len(usual) == 1 and not is_part:
        return Orders(usual)
    return Orders(_YEAR_LAST, Doubt(Question.DAY_AND_MONTH, _most_open(rows)))


def _year_place(rows: Sequence[Numeric], locales: Locales, is_part: bool) -> Orders:
    first, last, either = Orders((YEAR_FIRST,)), Orders(_YEAR_LAST), (*_YEAR_LAST, YEAR_FIRST)
    short = [row for row in rows if YEAR_FIRST in row.tried]
    shared = [row for row in short if row.fits(YEAR_FIRST) and row.fits(*_YEAR_LAST)]
    if not shared:
        return Orders(either) if any(row.fits(YEAR_FIRST) for row in short) else last
    doubt = Orders(either, Doubt(Question.YEAR_PLACE, _most_open(shared)))
    only_first = [row for row in short if not row.fits(*_YEAR_LAST) and _is_proof(row)]
    only_last = [row for row in short if not row.fits(YEAR_FIRST) and _is_proof(row)]
    few = _count(short) * _SLIPS
    if only_first and only_last:
        fewer, more = sorted((only_first, only_last), key=_count)
        if _count(fewer) > _count(more) * _SLIPS:
            return Orders(either, Conflict(only_first[0], only_last[0]))
        return first if more is only_first else last
    if_first, if_last = _stretch(shared, YEAR_FIRST), _stretch(shared, *_YEAR_LAST)
    if only_first:
        return doubt if _count(only_first) < few and if_last * _FAR_SHORTER < if_first else first
    if only_last:
        return doubt if _count(only_last) < few and if_first * _BEYOND_DOUBT < if_last else last
    if len(short) < len(rows):
        return last  # as it is in the other rows
    if is_part:
        return doubt
    usual = locales.usual_orders
    if initials(YEAR_FIRST) not in usual:
        # A log of one day has no stretch to go by, and a locale that it does not fit says nothing.
        fits_locale = any(initials(order) in usual for order in shared[0].values)
        if not (if_first or if_last or fits_locale):
            return doubt
        return doubt if if_first * _FAR_SHORTER < if_last else last
    if if_last * _BEYOND_DOUBT < if_first and len(shared) >= _FEWEST_FOR_A_STRETCH:
        return doubt if _look_like_figures(shared) else last
    return first if len(usual) == 1 else doubt


def _count(rows: Sequence[Numeric]) -> int:
    return sum(row.witness.rows for row in rows)


def _is_proof(row: Numeric) -> bool:
    return any(value.year % 100 not in _LAST_DAYS for value in row.values.values())


def _most_open(rows: Sequence[Numeric]) -> Numeric:
    """The first row whose readings differ, if any do."""
    return next((row for row in rows if len(set(row.values.values())) > 1), rows[0])


def _stretch(rows: Sequence[Numeric], *orders: Order) -> timedelta:
    """From the earliest date to the latest, in whichever of the orders fits the most rows."""
    order = max(orders, key=lambda order: sum(row.fits(order) for row in rows))
    values = [row.values[order] for row in rows if row.fits(order)]
    first = first_year_for(Counter(value.year % 100 for value in values))
    days = [in_century(v.year % 100, first) * 365 + v.timetuple().tm_yday for v in values]
    return timedelta(max(days) - min(days))


def _look_like_figures(rows: Sequence[Numeric]) -> bool:
    """Whether, with the year first, the rows are one day of each year, or the first of months."""
    days = {(row.values[YEAR_FIRST].month, row.values[YEAR_FIRST].day) for row in rows}
    return len(days) == 1 or {day for _, day in days} == {1}

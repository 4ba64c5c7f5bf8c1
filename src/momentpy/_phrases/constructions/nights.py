"""The night between two days: "in the night from Friday to Saturday"."""

from __future__ import annotations

from dataclasses import replace
from itertools import product

from ..clocks import PARTS
from ..expressions import Date, Expression, Near, Weekday, layers_of
from ..lengths import Unit, length_of
from ..nesting import between, joined, shifted
from .registry import when

_SHORTEST_MONTH, _MONTHS = 28, 12
_A_DAY = length_of(1, Unit(frozenset({"day"})))


@when
def overnight(first: Expression, second: Expression) -> Expression | None:
    """The day that says more places it. A month or a year after both is the second date's."""
    pairs = product(layers_of(first), layers_of(second))
    if not between(first, second) or not all(_may_follow(*pair) for pair in pairs):
        return None
    are_dates_alike = isinstance(first, Date) and first.cycle is second.cycle
    day = _day_before(second) if are_dates_alike or first.cycle < second.cycle else first
    return day and joined(PARTS["night"], day)


def _day_before(day: Expression) -> Expression | None:
    """A date stays one if it can, since a story gives its year to dates alone."""
    if isinstance(day, Date) and day.day and day.day > 1:
        return replace(day, day=day.day - 1)
    return shifted(day, _A_DAY, -1)


def _may_follow(day: Expression, next_day: Expression) -> bool:
    match day, next_day:
        case Weekday(number), Weekday(next_number):
            return next_number == (number + 1) % 7
        case Near(steps=steps), Near(steps=next_steps):
            return next_steps == steps + 1
        case Date(year, month, int(number)), Date(next_year, next_month, int(next_number)):
            ends_month = next_number == 1 and number >= _SHORTEST_MONTH
            ends_year = ends_month and month == _MONTHS
            return (
                (ends_month or next_number == number + 1)
                and not (month and next_month and (next_month - month) % _MONTHS != ends_month)
                and not (year and next_year and next_year - year != ends_year)
            )
    return True

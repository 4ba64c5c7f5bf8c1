"""A plan for whole columns: few, large tables, since each look-up is a pass over the column."""

from __future__ import annotations

from collections.abc import Callable
from itertools import product
from typing import Any, NamedTuple

from .._locale.grammar import Grammar
from .._time.gregorian import ISO_WEEKS, WeekRule, days_before
from .plan import FIELD_SIZES, Computed, Lookup, make_plan

_LARGEST_TABLE = 12_000


class Table(NamedTuple):
    """The text for each combination of some fields, the last of which varies fastest."""

    fields: tuple[str, ...]
    texts: list[str]

    def places(self, column_of: Callable[[str], Any]) -> Any:
        """Each row's place in `texts`, from columns that do arithmetic."""
        index = column_of(self.fields[0])
        for field in self.fields[1:]:
            index = index * FIELD_SIZES[field] + column_of(field)
        return index


def column_plan(pattern: str, grammar: Grammar) -> list[Table | Computed]:
    plan: list[Table | Computed] = []
    for part in make_plan(pattern, grammar):
        if isinstance(part, Computed):
            plan.append(part)
            continue
        table = (
            Table((part.field,), list(part.table))
            if isinstance(part, Lookup)
            else Table((), [part])
        )
        last = plan[-1] if plan else None
        if isinstance(last, Table) and len(last.texts) * len(table.texts) <= _LARGEST_TABLE:
            texts = [left + right for left, right in product(last.texts, table.texts)]
            plan[-1] = Table(last.fields + table.fields, texts)
        else:
            plan.append(table)
    return plan


def field_column(field: str, basic: Callable[[str], Any], rule: WeekRule) -> Any:
    """A field as arithmetic on the columns that every library has.

    Those are year, month, day, weekday, day_of_year, hour, minute, second and microsecond.
    """
    if field in ("century", "year_of_century"):
        return basic("year") // 100 if field == "century" else basic("year") % 100
    if field in ("millisecond", "microsecond"):
        return (
            basic("microsecond") // 1000 if field == "millisecond" else basic("microsecond") % 1000
        )
    if field == "minute_of_day":
        return basic("hour") * 60 + basic("minute")
    if field not in ("week", "iso_week"):
        return basic(field)
    first_day, min_days = rule if field == "week" else ISO_WEEKS
    year = basic("year")
    # A week belongs to the year of its deciding day: Thursday, by ISO's rule.
    deciding = basic("day_of_year") - (basic("weekday") - first_day) % 7 + 7 - min_days
    # These are 0 or 1. Comparisons would give booleans, which not every library multiplies.
    in_last_year = (1000 - deciding) // 1000
    in_next_year = (deciding + 999 - _days_in(year)) // 1000
    deciding = deciding + in_last_year * _days_in(year - 1) - in_next_year * _days_in(year)
    return (deciding - 1) // 7 + 1


def _days_in(year: Any) -> Any:
    return days_before(year + 1) - days_before(year)

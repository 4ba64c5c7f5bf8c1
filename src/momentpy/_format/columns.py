"""A plan for whole columns: few, large tables, since each look-up is a pass over the column."""

from __future__ import annotations

from collections.abc import Callable
from datetime import MAXYEAR, datetime
from itertools import groupby, product
from typing import Any, NamedTuple

from .._locale.dialect import Dialect
from .._notation.items import TIME_FIELDS, UNIX_FIELDS, Field, Item
from .._notation.patterns import Notated, without_zone
from .._time.gregorian import ISO_WEEKS, WeekRule, days_before
from . import keys
from .compiler import compile_plan, formatter_for
from .keys import Key
from .layouts import layout_for
from .parts import Computed, Lookup, Segment
from .plan import make_plan

_LARGEST_TABLE = 12_000
_YEAR = Key("year", MAXYEAR + 1, "value.year")
# The keys that are some digits of a basic column: its name, then a divisor and a modulus.
_DIGITS = {
    keys.CENTURY.name: ("year", 100, None),
    keys.YEAR_OF_CENTURY.name: ("year", None, 100),
    keys.DECADE.name: ("year", 10, None),
    keys.YEAR_OF_DECADE.name: ("year", None, 10),
    keys.MILLISECOND.name: ("microsecond", 1000, None),
    keys.MICROSECOND.name: ("microsecond", None, 1000),
}


class Table(NamedTuple):
    """The text for each combination of some keys, the last of which varies fastest."""

    fields: tuple[Key, ...]
    texts: list[str]

    def places(self, column_of: Callable[[str], Any]) -> Any:
        """Each row's place in `texts`, from columns that do arithmetic."""
        index = column_of(self.fields[0].name)
        for key in self.fields[1:]:
            index = index * key.size + column_of(key.name)
        return index


class ByDay(NamedTuple):
    """Text that depends only on the day, so that it can be written once for each distinct one."""

    function: Callable[[datetime], str]


def column_plan(pattern: Notated, dialect: Dialect) -> list[Table | ByDay | Computed]:
    """Pieces to be joined. A `Computed` one is a function of each row's whole value.

    `dialect` is the pattern's `writing_dialect`.
    """
    if without_zone(pattern):  # Zones are named row by row, and a naive row has another layout.
        return [Computed(Item(Field.ZONE), formatter_for(pattern, dialect))]
    plan: list[Table | ByDay | Computed] = []
    scalar_plan = make_plan(layout_for(pattern, dialect), dialect)
    for by_day, run in groupby(map(_tabulated, scalar_plan), _is_of_the_day):
        parts = list(run)
        if by_day and not all(isinstance(part, str | Lookup) for part in parts):
            plan.append(ByDay(compile_plan(parts, dialect)))
            continue
        for part in parts:
            if isinstance(part, Computed):
                plan.append(part)
            elif isinstance(part, Lookup):
                _add_table(plan, Table((part.key,), list(part.table)))
            elif isinstance(part, str):
                _add_table(plan, Table((), [part]))
    return plan


def _tabulated(part: Segment) -> Segment:
    """A table of all years is too slow to make for one value, but not for a column."""
    if isinstance(part, Computed) and part.item.field is Field.BUDDHIST_YEAR:
        years = (datetime(year, 1, 1) for year in range(1, _YEAR.size))
        return Lookup(_YEAR, ("", *map(part.function, years)))
    return part


def _is_of_the_day(part: Segment) -> bool:
    if isinstance(part, Lookup):
        return part.key not in keys.OF_TIME
    if isinstance(part, Computed):
        return part.item.field not in TIME_FIELDS | UNIX_FIELDS
    return True


def _add_table(plan: list[Table | ByDay | Computed], table: Table) -> None:
    last = plan[-1] if plan else None
    if isinstance(last, Table) and len(last.texts) * len(table.texts) <= _LARGEST_TABLE:
        texts = [left + right for left, right in product(last.texts, table.texts)]
        plan[-1] = Table(last.fields + table.fields, texts)
    else:
        plan.append(table)


def field_column(field: str, basic: Callable[[str], Any], rule: WeekRule) -> Any:
    """A field as arithmetic on the columns that every library has.

    Those are year, month, day, weekday, day_of_year, hour, minute, second and microsecond.
    """
    if field in _DIGITS:
        name, divisor, modulus = _DIGITS[field]
        return basic(name) // divisor if divisor else basic(name) % modulus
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

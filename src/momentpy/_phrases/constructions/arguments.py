"""What several constructions make of a slot."""

from __future__ import annotations

from ..expressions import (
    GRAINS,
    DayPart,
    Expression,
    Grain,
    Near,
)
from ..lengths import Number, Unit
from ..nesting import is_single


def value_of(count: Number | int) -> int:
    return count.value if isinstance(count, Number) else count


def grain_of(unit: Unit) -> Grain | None:
    is_plain = unit.name and unit.times == 1 and not unit.is_plural
    return GRAINS[unit.name] if unit.name and is_plain else None


def period_named(named: Expression | Unit) -> Expression | None:
    """A bare unit is the present one, as in "the end of the month"."""
    if isinstance(named, Unit):
        return Near(grain, 0) if (grain := grain_of(named)) else None
    is_period = is_single(named) and named.grain >= Grain.PART
    return named if is_period and (not isinstance(named, DayPart) or named.is_period) else None

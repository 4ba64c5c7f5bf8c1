"""The ways to say how far to move: amounts of units, a timedelta or a relativedelta."""

from __future__ import annotations

import copy
import math
import sys
from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Any, TypeAlias

from .arithmetic import add, add_elapsed
from .units import unit_named
from .zones import move_wall_clock

if TYPE_CHECKING:
    from dateutil.relativedelta import relativedelta

Amount: TypeAlias = "float | timedelta | relativedelta | None"

_ELAPSED_PARTS = ("hours", "minutes", "seconds", "microseconds")


def is_delta(value: object) -> bool:
    # Only a program that has imported relativedelta can hold one.
    module = sys.modules.get("dateutil.relativedelta")
    return isinstance(value, (timedelta, module.relativedelta) if module else timedelta)


def shifted(
    value: datetime, sign: int, amount: Any, unit: str | None, amounts: Mapping[str, float]
) -> datetime:
    if is_delta(amount) and unit is None and not amounts:
        return _by_delta(value, amount if sign > 0 else -amount)
    pairs = list(amounts.items())
    if amount is not None or unit is not None:
        if unit is None:
            raise TypeError('an amount needs a unit, as in add(1, "day") or add(days=1)')
        pairs.append((unit, amount))
    for _, number in pairs:
        if not hasattr(number, "__float__") or isinstance(number, bool):
            raise TypeError(f"an amount is a number, not {type(number).__name__}")
        if not math.isfinite(number):
            raise ValueError(f"an amount is a finite number, not {number}")
    plain = ((name, n if isinstance(n, int) else float(n)) for name, n in pairs)
    return add(value, ((unit_named(name), sign * number) for name, number in plain))


def _by_delta(value: datetime, delta: Any) -> datetime:
    if isinstance(delta, timedelta):
        return add_elapsed(value, delta)
    calendar_part = copy.copy(delta)
    for part in _ELAPSED_PARTS:
        setattr(calendar_part, part, 0)
    wall = value.replace(tzinfo=None)
    try:
        moved = wall + calendar_part
    except ValueError as error:  # relativedelta's word for a year out of range
        raise OverflowError(str(error)) from None
    value = value if moved == wall else move_wall_clock(value, moved)
    return add_elapsed(value, timedelta(**{part: getattr(delta, part) for part in _ELAPSED_PARTS}))

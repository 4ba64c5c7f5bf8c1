"""Putting expressions into a list, whose items share what only one of them states."""

from __future__ import annotations

from collections.abc import Sequence

from .clocks import DOUBTFUL, in_turn
from .expressions import (
    Clock,
    Date,
    Expression,
    Grain,
    Nth,
    Several,
    Weekday,
    layers_of,
)
from .nesting import in_calendar_of, is_single, layered

_MOST_ITEMS = 12


def listed(first: Expression, rest: Expression) -> Several | None:
    """Items are of one kind. Those that lack nothing need no list, and stay apart."""
    items = (first, *(rest.items if isinstance(rest, Several) else (rest,)))
    if len(items) > _MOST_ITEMS or not (is_single(first) and is_single(items[1])):
        return None
    one, other = layers_of(first), layers_of(items[1])
    is_alike = type(one[0]) is type(other[0]) and isinstance(one[0], Weekday | Date | Clock | Nth)
    if not is_alike or (one[0].grain is not other[0].grain and not isinstance(one[0], Clock)):
        return None
    if first == items[1] or first.cycle is items[1].cycle is Grain.ONCE:
        return None
    if isinstance(one[0], Clock):
        return _times_in_turn(items)
    return Several(tuple(in_calendar_of(first, item) for item in items))


def _times_in_turn(items: Sequence[Expression]) -> Several | None:
    """A time on a day of its own has a half of its own, and so stays apart if that is in doubt."""
    done = [items[0]]
    for item in items[1:]:
        (first, *first_day), (second, *second_day) = layers_of(done[-1]), layers_of(item)
        if not (isinstance(first, Clock) and isinstance(second, Clock)):
            return None
        if first_day and second_day:
            clocks = None if second.half in DOUBTFUL else (first, second)
        else:
            clocks = in_turn(first, second)
        if clocks is None:
            return None
        done[-1:] = layered(clocks[0], first_day), layered(clocks[1], second_day)
    return Several(tuple(in_calendar_of(done[0], item) for item in done))

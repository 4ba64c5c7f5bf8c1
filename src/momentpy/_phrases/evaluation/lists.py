"""The periods of a list's items, each of which takes what it lacks from a neighbour."""

from __future__ import annotations

from dataclasses import replace
from datetime import datetime
from itertools import pairwise

from ..._parse.failure import Code, Failure
from ..expressions import Date, Expression, Grain, Several, Weekday, counts_from_now, layers_of
from ..nesting import joined
from ..periods import DAY, Period
from ..scene import Scene
from .ends import beside, has_date
from .placing import evaluates, occurrences_in, period_of, placed

_HALF_A_MONTH = 15 * DAY


@evaluates(Several)
def _several(several: Several, at: datetime, scene: Scene) -> Period:
    items, cycle = _with_months(several.items), several.cycle
    place = next(place for place, item in enumerate(items) if item.cycle is cycle)
    parts = {place: period_of(items[place], at, scene)}
    for order in (range(place - 1, -1, -1), range(place + 1, len(items))):
        known = parts[place]
        for position in order:
            item, direction = items[position], 1 if position > place else -1
            neighbour = items[position - direction]
            known = parts[position] = _item(item, neighbour, known, direction, cycle, scene)
    periods = tuple(parts[position] for position in range(len(items)))
    # Items that are placed on their own say nothing of where the first one is.
    are_apart = cycle > Grain.WEEK and sum(item.cycle is cycle for item in items) > 1
    are_apart |= any(_are_unrelated(item, items[place]) for item in items)
    tied = (parts[place],) if are_apart else periods
    start, end = min(each.start for each in tied), max(each.end for each in tied)
    return Period(start, end, several.grain, parts[place].assumed, parts=periods)


def _are_unrelated(item: Expression, neighbour: Expression) -> bool:
    """As "6 July at 2pm" is to "tomorrow at 9am", and to "Friday at 3pm"."""
    layers = layers_of(neighbour)
    day = layers[-1]
    if item.cycle is Grain.WEEK:
        has_weekday = any(isinstance(layer, Weekday) for layer in layers)
        return isinstance(day, Date) and day.grain is Grain.DAY and not has_weekday
    is_counted = day.grain is Grain.DAY and day.cycle is Grain.ONCE and counts_from_now(day)
    return is_counted and item.cycle in (Grain.MONTH, Grain.YEAR)


def _item(
    item: Expression,
    neighbour: Expression,
    known: Period,
    direction: int,
    cycle: Grain,
    scene: Scene,
) -> Period:
    """An item of a list, in the day, week or month of its neighbour, whose period is `known`."""
    if _are_unrelated(item, neighbour):
        return placed(item, scene)
    if item.cycle is Grain.WEEK and has_date(neighbour):  # "Saturday and Sunday, 12 July"
        return beside(item, known, direction, scene)
    if item.cycle is Grain.MONTH:  # "The 30th or 1 July" are a day apart.
        following = beside(item, known, direction, scene)
        if abs(following.start - known.start) < _HALF_A_MONTH:
            return following
        if direction < 0 and following.start.month != known.start.month:
            raise Failure(Code.AMBIGUOUS, "a day could be in its neighbour's month or the last")
    if item.cycle is cycle and cycle > Grain.WEEK:
        return placed(item, scene)
    if item.cycle is Grain.YEAR or item.cycle is cycle is Grain.WEEK:
        return beside(item, known, direction, scene)
    if item.cycle is Grain.WEEK:
        found = occurrences_in(item, scene.units.holding(known.start, Grain.WEEK), scene)[0]
    else:
        found = period_of(item, known.start, scene)
    return found._replace(assumed=known.assumed)


def _with_months(items: tuple[Expression, ...]) -> list[Expression]:
    """A bare day between two months has the one on the side on which the list writes them."""
    dates = [layers_of(item)[-1] for item in items]
    dated = {at: date for at, date in enumerate(dates) if isinstance(date, Date) and date.month}
    completed = list(items)
    for (first, before), (last, after) in pairwise(dated.items()):
        for place in range(first + 1, last):
            bare = dates[place]
            if not (isinstance(bare, Date) and bare.day):
                continue
            if 0 not in dated:  # 5 and 6 July and 12 and 13 August
                owner = after
            elif len(items) - 1 not in dated:  # July 5 and 6 and August 12 and 13
                owner = before
            else:
                owner = _in_order_with(bare.day, before, after)
            month = replace(owner, year=None, year_digits=4, era=None, day=None)
            completed[place] = joined(items[place], month) or items[place]
    return completed


def _in_order_with(day: int, before: Date, after: Date) -> Date:
    """The neighbour whose month keeps the days in order, as in "30 June, 1 and 2 July"."""
    follows, precedes = day > (before.day or 0), day < (after.day or 0)
    if follows == precedes and before.month != after.month:
        raise Failure(Code.AMBIGUOUS, f"day {day} could be in either month beside it")
    return before if follows else after

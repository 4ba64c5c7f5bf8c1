"""The periods of ranges, open ends and lists."""

from __future__ import annotations

from dataclasses import replace
from datetime import datetime
from functools import partial

from ..._parse.failure import Code, Failure
from ..._time.zones import localize
from ..expressions import (
    NOW,
    Between,
    Clock,
    Date,
    Expression,
    Grain,
    In,
    Lasting,
    Open,
    Several,
    Side,
    counts_from_now,
    layers_of,
)
from ..periods import DAY, Period
from ..scene import Scene
from .nested import moved_by
from .placing import evaluates, first_occurrence, is_beyond, occurrences_in, period_of, placed

_HALF_A_MONTH = 15 * DAY


@evaluates(Lasting)
def _lasting(lasting: Lasting, at: datetime, scene: Scene) -> Period:
    anchor = period_of(lasting.anchor, at, scene)
    other = moved_by(anchor.start, lasting.length, lasting.sign, scene)
    start, end = (anchor.start, other) if lasting.sign > 0 else (other, anchor.start)
    return Period(start, end, lasting.grain, anchor.assumed, parts=(anchor,))


@evaluates(Between)
def _between(between: Between, at: datetime, scene: Scene) -> Period:
    first = between.start
    last = between.end if _is_midnight(first) else _closing(between.end)
    if first.cycle >= last.cycle:
        start = period_of(first, at, scene)
        end = _beside(last, start, 1, scene)
    else:
        end = period_of(last, at, scene)
        # "From Monday to 5 July" starts this Monday, and not on the one before 5 July.
        is_apart = first.cycle is Grain.WEEK and _has_date(last)
        is_apart |= first.cycle is Grain.YEAR and last != NOW and counts_from_now(last)
        start = placed(first, scene) if is_apart else _beside(first, end, -1, scene)
    start, end = _on_one_clock(start, end)
    finish = end.start if end.is_instant else end.end
    # "From March 20 to March 5" moves a date, and is no range of eleven months.
    is_turned = first.cycle is last.cycle is Grain.YEAR and finish - start.start > 335 * DAY
    is_turned &= start.grain is Grain.DAY and end.start.year > start.start.year
    is_far = Grain.MONTH in (first.cycle, last.cycle) and end.start - start.start > 62 * DAY
    # "Friday - 15 June" is one day with the wrong weekday.
    is_far |= (
        first.cycle is Grain.WEEK and last.cycle is Grain.YEAR and finish - start.start > 180 * DAY
    )
    if finish <= start.start or is_turned or is_far:
        problem = f"its end, {end.start.date()}, does not follow its start, {start.start.date()}"
        raise Failure(Code.CONFLICT, problem)
    grain = min((each.grain for each, part in ((start, first), (end, last)) if part != NOW))
    assumed = start.assumed | end.assumed
    return Period(start.start, finish, grain, assumed, zone=start.zone, parts=(start, end))


def _has_date(expression: Expression) -> bool:
    return any(isinstance(layer, Date) for layer in layers_of(expression))


def _is_midnight(expression: Expression) -> bool:
    clock = layers_of(expression)[0]
    return isinstance(clock, Clock) and clock.is_midnight and not clock.time


def _closing(end: Expression) -> Expression:
    """As an end, "midnight on Friday" is the one that closes Friday."""
    match end:
        case In((Clock() as clock, *day)) if _is_midnight(clock):
            return In((replace(clock, time=DAY), *day))
    return end


def _on_one_clock(start: Period, end: Period) -> tuple[Period, Period]:
    if start.zone and end.zone and start.zone != end.zone:
        moved = localize(end.start, end.zone).astimezone(start.zone).replace(tzinfo=None)
        end = end._replace(start=moved, zone=start.zone)
    return start, end


def _beside(expression: Expression, other: Period, direction: int, scene: Scene) -> Period:
    """The next occurrence after another period's start, or the last before it."""
    if expression.cycle is Grain.ONCE:
        return period_of(expression, other.start, scene)
    is_wanted = partial(is_beyond, other.start, direction)
    if expression.grain >= Grain.DAY and expression.grain != other.grain:
        is_wanted = partial(_reaches, other, direction)
    found = first_occurrence(expression, other.start, direction, scene, is_wanted)
    parts = tuple(part._replace(assumed=other.assumed) for part in found.parts)
    return found._replace(assumed=other.assumed, parts=parts)


def _reaches(other: Period, direction: int, period: Period) -> bool:
    return period.end > other.start if direction > 0 else period.start < other.end


@evaluates(Open)
def _open(bounded: Open, at: datetime, scene: Scene) -> Period:
    is_end = bounded.side in (Side.UNTIL, Side.BEFORE)
    named = period_of(_closing(bounded.named) if is_end else bounded.named, at, scene)
    return named._replace(side=bounded.side, parts=(named,))


@evaluates(Several)
def _several(several: Several, at: datetime, scene: Scene) -> Period:
    items, cycle = several.items, several.cycle
    place = next(place for place, item in enumerate(items) if item.cycle is cycle)
    parts = {place: period_of(items[place], at, scene)}
    for order in (range(place - 1, -1, -1), range(place + 1, len(items))):
        known = parts[place]
        for position in order:
            item, direction = items[position], 1 if position > place else -1
            if item.cycle is Grain.WEEK and _has_date(items[position - direction]):
                known = _beside(item, known, direction, scene)  # "Saturday and Sunday, 12 July"
            else:
                known = _item(item, known, direction, cycle, scene)
            parts[position] = known
    periods = tuple(parts[position] for position in range(len(items)))
    start, end = min(each.start for each in periods), max(each.end for each in periods)
    return Period(start, end, several.grain, parts[place].assumed, parts=periods)


def _item(item: Expression, known: Period, direction: int, cycle: Grain, scene: Scene) -> Period:
    """An item of a list, in the day, week or month of its neighbour."""
    if item.cycle is cycle is Grain.MONTH:  # "The 23rd or the 24th" are in one month.
        following = _beside(item, known, direction, scene)
        if abs(following.start - known.start) < _HALF_A_MONTH:
            return following
    if item.cycle is cycle and cycle > Grain.WEEK:
        return placed(item, scene)
    if item.cycle is Grain.YEAR or item.cycle is cycle is Grain.WEEK:
        return _beside(item, known, direction, scene)
    if item.cycle is Grain.WEEK:
        found = occurrences_in(item, scene.units.holding(known.start, Grain.WEEK), scene)[0]
    else:
        found = period_of(item, known.start, scene)
    return found._replace(assumed=known.assumed)

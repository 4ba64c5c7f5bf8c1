"""The periods of ranges and open ends."""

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
    Side,
    counts_from_now,
    layers_of,
)
from ..periods import DAY, Period
from ..scene import Scene
from .nested import moved_by
from .placing import evaluates, first_occurrence, is_beyond, period_of, placed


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
        end = beside(last, start, 1, scene)
    else:
        end = period_of(last, at, scene)
        # "From Monday to 5 July" starts this Monday, and not on the one before 5 July.
        is_apart = first.cycle is Grain.WEEK and has_date(last)
        is_apart |= first.cycle is Grain.YEAR and last != NOW and counts_from_now(last)
        start = placed(first, scene) if is_apart else beside(first, end, -1, scene)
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


def has_date(expression: Expression) -> bool:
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


def beside(expression: Expression, other: Period, direction: int, scene: Scene) -> Period:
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

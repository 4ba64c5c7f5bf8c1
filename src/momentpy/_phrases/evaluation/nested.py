"""The periods of expressions that lie in others, or count from them."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import datetime, timedelta

from ..._parse.failure import Code, Failure
from ..._parse.policy import Prefer
from ..._time.arithmetic import add_elapsed, add_to_calendar
from ..._time.zones import localize
from ..expressions import (
    NOW,
    Expression,
    Grain,
    Holding,
    In,
    Months,
    Near,
    Nth,
    Seek,
    Shift,
    Third,
    ThirdOf,
    Weekday,
    Weekend,
    Years,
)
from ..lengths import Length
from ..periods import DAY, Period, months_from
from ..scene import Doubt, Scene
from .placing import evaluates, first_occurrence, occurrences_in, period_of, placed

_JUST_OVER = 60 * DAY
_YEAR = frozenset(["year"])
_SUNDAY = Weekday(6)


@evaluates(In)
def _in(nested: In, at: datetime, scene: Scene) -> Period:
    *inner, outer = nested.layers
    period = period_of(outer, at, scene)
    assumed = period.assumed
    if isinstance(outer, Shift) and outer.grain is Grain.WEEK and inner[-1].cycle > Grain.DAY:
        period = scene.units.holding(period.start, Grain.WEEK)
    for layer in reversed(inner):
        if layer.cycle is Grain.DAY:
            is_counted = isinstance(outer, Shift) and len(inner) == 1
            day = period.value if is_counted and period.value else period.start
            period = period_of(layer, day, scene)
        elif isinstance(layer, Years):  # a decade of a century
            period = months_from(period.start.year + layer.first, 1, 12 * layer.count, Grain.YEAR)
        elif _is_this_sunday(layer, outer, period):
            period = period_of(layer, scene.now, scene)
        else:
            period = occurrences_in(layer, period, scene)[0]
            assumed = period.assumed if layer.cycle is Grain.ONCE else assumed
    parts = period.parts and tuple(part._replace(assumed=assumed) for part in period.parts)
    return period._replace(assumed=assumed, parts=parts)


def _is_this_sunday(inner: Expression, outer: Expression, week: Period) -> bool:
    """Even where calendars start the week on Sunday, this week's is the one that ends it."""
    return (
        inner == _SUNDAY and outer == Near(Grain.WEEK, 0) and week.start.weekday() == _SUNDAY.number
    )


def moved_by(wall: datetime, length: Length, sign: int, scene: Scene) -> datetime:
    """Days and larger units keep the wall clock, and hours elapse."""
    months, days, elapsed = length.span(sign)
    value = localize(wall, scene.zone) if scene.zone else wall
    value = add_elapsed(add_to_calendar(value, months, days), elapsed)
    return value.replace(tzinfo=None) if scene.zone else value


def _anchor_of(shift: Shift, scene: Scene) -> Period:
    """On 26 December, "three days after Christmas" is in the future, though Christmas is not."""
    if shift.anchor.cycle is Grain.YEAR and scene.prefer is not Prefer.NEAREST:
        nearest = placed(shift.anchor, scene, Prefer.NEAREST)
        is_ahead = moved_by(nearest.start, shift.length, shift.sign, scene) > scene.now
        if is_ahead == (scene.prefer is Prefer.FUTURE):
            return nearest
    return placed(shift.anchor, scene)


@evaluates(Shift)
def _shift(shift: Shift, at: datetime, scene: Scene) -> Period:
    anchor = _anchor_of(shift, scene)
    value = moved_by(anchor.value or anchor.start, shift.length, shift.sign, scene)
    if shift.grain < Grain.PART:
        return Period(value, value, shift.grain, anchor.assumed, is_instant=True, zone=anchor.zone)
    if shift.grain is Grain.PART:
        return anchor._replace(start=value, end=value + (anchor.end - anchor.start))
    is_day = shift.grain is Grain.WEEK and shift.anchor == NOW
    start, end, *_ = scene.units.holding(value, Grain.DAY if is_day else shift.grain)
    keeps_clock = shift.anchor == NOW or (isinstance(shift.anchor, Shift) and anchor.value)
    return Period(start, end, shift.grain, anchor.assumed, value if keeps_clock else None)


@evaluates(Seek)
def _seek(seek: Seek, at: datetime, scene: Scene) -> Period:
    sought, steps, now = seek.sought, seek.steps, scene.now
    if isinstance(sought, Years):
        first = now.year - now.year % sought.count + steps * sought.count
        return months_from(first, 1, 12 * sought.count, Grain.YEAR)._replace(assumed=_YEAR)
    if steps == 0:
        return _this(sought, scene)
    anchor = placed(seek.anchor, scene)
    if steps > 0:
        edge = max(anchor.end - timedelta.resolution, anchor.start)
        found = first_occurrence(sought, edge, 1, scene, lambda period: period.start > edge, steps)
    else:
        edge = anchor.start
        found = first_occurrence(sought, edge, -1, scene, lambda period: period.end <= edge, -steps)
    if seek.anchor != NOW:
        return found._replace(assumed=anchor.assumed)
    is_in_this_week = found.start - now <= (6 - now.weekday()) * DAY
    if steps == 1 and sought.cycle is Grain.WEEK and is_in_this_week:
        scene.met |= Doubt.NEXT_WEEKDAY
        if Doubt.NEXT_WEEKDAY in scene.flipped:
            return period_of(sought, found.start + 7 * DAY, scene)
    return found


def _this(sought: Expression, scene: Scene) -> Period:
    """The one in this day, this week from Monday, or this year."""
    now = scene.now
    if isinstance(sought, Weekday) and scene.prefer is not Prefer.NEAREST:
        return placed(sought, scene)
    if isinstance(sought, Weekend) or (isinstance(sought, Months) and sought.is_season):
        found = placed(sought, scene)
        # In January "this summer" is to come, though the last one is as near.
        is_of_last_year = found.start.year < now.year and now - found.end > _JUST_OVER
        if scene.prefer is Prefer.NEAREST and (isinstance(sought, Weekend) or is_of_last_year):
            return placed(sought, scene, Prefer.FUTURE)
        return found
    if sought.cycle is Grain.YEAR:
        return occurrences_in(sought, scene.units.holding(now, Grain.YEAR), scene)[0]
    return period_of(sought, now, scene)


@evaluates(Nth)
def _nth(nth: Nth, at: datetime, scene: Scene) -> Period:
    outer = period_of(nth.outer, at, scene)
    if isinstance(nth.sought, Grain):
        found = list(_units_in(outer, nth.sought, scene))
    else:
        found = occurrences_in(nth.sought, outer, scene)
    first = nth.place - 1 if nth.place > 0 else len(found) + nth.place - (nth.count - 1)
    if first < 0 or first + nth.count > len(found):
        problem = f"the period that starts on {outer.start.date()} has only {len(found)} of them"
        raise Failure(Code.OUT_OF_RANGE, problem)
    start, end = found[first], found[first + nth.count - 1]
    return Period(start.start, end.end, start.grain, outer.assumed)


def _units_in(outer: Period, grain: Grain, scene: Scene) -> Iterator[Period]:
    """A week belongs to the month or the year that has most of its days."""
    unit = scene.units.holding(outer.start, grain)
    while unit.start < outer.end:
        if outer.start <= unit.start + (unit.end - unit.start) / 2 < outer.end:
            yield unit
        unit = scene.units.holding(unit.end, grain)


@evaluates(ThirdOf)
def _edge(edge: ThirdOf, at: datetime, scene: Scene) -> Period:
    outer = period_of(edge.outer, at, scene)
    first, second, middle = _thirds(outer)
    if edge.third is Third.EARLY:
        return Period(outer.start, first, outer.grain, outer.assumed)
    if edge.third is Third.MIDDLE:
        return Period(first, second, outer.grain, outer.assumed, middle)
    last_day = max(outer.end - DAY, second) if edge.third is Third.END else None
    return Period(second, outer.end, outer.grain, outer.assumed, last_day)


def _thirds(period: Period) -> tuple[datetime, datetime, datetime]:
    """Where the second and the last third start, and the middle."""
    start, days = period.start, (period.end - period.start).days
    if days <= 2:
        hours = (period.end - start) / 3
        return start + hours, start + 2 * hours, start + 1.5 * hours
    if period.grain is Grain.MONTH:
        return start + 10 * DAY, start + 20 * DAY, start + 14 * DAY
    if days < 80:
        return start + days // 3 * DAY, period.end - days // 3 * DAY, start + days // 2 * DAY
    months = round(days / 30.44)
    third = months // 36 * 12 if months > 36 else months // 3
    first, second, middle = (
        add_to_calendar(start, n) for n in (third, months - third, months // 2)
    )
    return first, second, middle + 14 * (months % 2) * DAY


@evaluates(Holding)
def _holding(holding: Holding, at: datetime, scene: Scene) -> Period:
    inner = period_of(holding.inner, at, scene)
    return scene.units.holding(inner.start, holding.grain)._replace(assumed=inner.assumed)

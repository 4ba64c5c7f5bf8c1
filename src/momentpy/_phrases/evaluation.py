"""From an expression to its period.

`period_of` gives the occurrence in the day, week, month or year that holds a given time, and
`placed` chooses the one that the caller prefers. Both raise a Failure.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from .._calendars.gregorian import GREGORIAN
from .._format.conventions import cldr_grammar
from .._parse.failure import Code, Failure
from .._parse.fields.years import place_short_year
from .._parse.policy import Prefer
from .._time.arithmetic import add_elapsed, add_to_calendar
from .._time.gregorian import first_week_start, weeks_in_year
from .._time.zones import localize
from .clocks import DOUBTFUL, HALF_DAY, HOUR
from .dates import date_period
from .expressions import (
    NOW,
    Between,
    Clock,
    Date,
    DayPart,
    Easter,
    Edge,
    Expression,
    Fixed,
    Grain,
    Holding,
    In,
    Lasting,
    Months,
    NamedDay,
    Near,
    Now,
    Nth,
    Open,
    Seek,
    Several,
    Shift,
    Side,
    Third,
    Week,
    Weekday,
    Weekend,
    Years,
    counts_from_now,
    layers_of,
)
from .lengths import Length
from .periods import ALL_ASSUMED, DAY, Period, Units, days_from, instant, midnight, months_from
from .scene import Doubt, Scene

# Each is under its cycle in any calendar, so that no occurrence is passed over.
_STRIDES = {Grain.DAY: DAY, Grain.WEEK: 7 * DAY, Grain.MONTH: 27 * DAY, Grain.YEAR: 350 * DAY}
# 29 February can be eight years away, and a Friday the 13th fourteen months.
_MOST_STRIDES = 17
_YEAR = frozenset(["year"])
_ASSUMED = {Grain.YEAR: _YEAR, Grain.QUARTER: _YEAR, Grain.MONTH: frozenset(["year", "month"])}
_SUNDAY = Weekday(6)
_WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()


def period_of(expression: Expression, at: datetime, scene: Scene) -> Period:
    return _EVALUATORS[type(expression)](expression, at, scene)


def placed(expression: Expression, scene: Scene, prefer: Prefer | None = None) -> Period:
    """A period that holds now is both past and future: on a Monday, "Monday" is today."""
    now = scene.now
    if expression.cycle is Grain.ONCE:
        return period_of(expression, now, scene)
    story = scene.story if expression.cycle is Grain.YEAR else None
    if story and (told := story(partial(_in_scene, expression, scene))):
        return told
    prefer = prefer or scene.prefer
    if isinstance(expression, Open) and expression.side is Side.SINCE:
        prefer = Prefer.PAST
    is_deadline = isinstance(expression, Open) and expression.side is Side.UNTIL
    if is_deadline and expression.cycle is Grain.WEEK and prefer is Prefer.NEAREST:
        prefer = Prefer.FUTURE  # "By Monday" is yet to come.
    failures: list[Failure] = []
    past = next((p for p in _from(expression, now, -1, scene, failures) if p.start <= now), None)
    if past and (prefer is Prefer.PAST or past.end > now):
        return past
    future = None
    if prefer is not Prefer.PAST:
        future = next(
            (p for p in _from(expression, now, 1, scene, failures) if p.start > now), None
        )
    if past and prefer is Prefer.NEAREST:
        # A range is as near as its start is.
        since = now - (past.parts[0] if past.parts else past).end
        if not future or since <= future.start - now:
            return past
    if future is None:
        raise failures[0] if failures else Failure(Code.OUT_OF_RANGE, f"no such date is {prefer}")
    return future


def _in_scene(expression: Expression, scene: Scene, at: datetime) -> Period:
    return period_of(expression, at, scene)


def _from(
    expression: Expression, at: datetime, direction: int, scene: Scene, failures: list[Failure]
) -> Iterator[Period]:
    """The occurrences from the cycle that holds a time on, or back."""
    cycle, last = expression.cycle, None
    for strides in range(_MOST_STRIDES):
        try:
            period = period_of(expression, at + strides * direction * _STRIDES[cycle], scene)
        except OverflowError:
            return
        except Failure as failure:
            failures.append(failure)
            # A weekday that fits only some far year is more likely a slip.
            if failure.code is not Code.OUT_OF_RANGE and cycle is Grain.YEAR and strides:
                return
            continue
        if period.start != last:
            yield period
        last = period.start


def _first(
    expression: Expression,
    at: datetime,
    direction: int,
    scene: Scene,
    is_wanted: Callable[[Period], bool],
    count: int = 1,
) -> Period:
    failures: list[Failure] = []
    while found := next(filter(is_wanted, _from(expression, at, direction, scene, failures)), None):
        if (count := count - 1) == 0:
            return found
        at, is_wanted = found.start, partial(_is_beyond, found.start, direction)
    raise failures[0] if failures else Failure(Code.OUT_OF_RANGE, "there is no such date")


def _is_beyond(start: datetime, direction: int, period: Period) -> bool:
    return period.start > start if direction > 0 else period.start < start


def _inside(expression: Expression, outer: Period, scene: Scene) -> list[Period]:
    """The occurrences that start within a period. There is at least one."""
    found: dict[datetime, Period] = {}
    failure = None
    at, last = outer.start, outer.end - DAY
    while True:
        try:
            period = period_of(expression, at, scene)
            is_first_week = isinstance(expression, Week) and at.year == outer.start.year
            if outer.start <= period.start < outer.end or is_first_week:
                found[period.start] = period
        except Failure as error:
            failure = failure or error
        if at >= last or expression.cycle is Grain.ONCE:
            break
        at = min(at + _STRIDES[expression.cycle], last)
    if not found:
        raise failure or _disagreement(expression, outer)
    return list(found.values())


def _disagreement(expression: Expression, outer: Period) -> Failure:
    day = outer.start.date()
    if isinstance(expression, Weekday):
        actual, said = _WEEKDAYS[day.weekday()], _WEEKDAYS[expression.number]
        return Failure(Code.CONFLICT, f"{day} is a {actual}, not {said}")
    where = f"is {day}" if outer.grain is Grain.DAY else f"starts on {day}"
    return Failure(Code.CONFLICT, f"its parts disagree: one of them {where}")


def _now(_: Now, at: datetime, scene: Scene) -> Period:
    return Period(scene.now, scene.now, Grain.SECOND, ALL_ASSUMED, is_instant=True)


def _fixed(stamp: Fixed, at: datetime, scene: Scene) -> Period:
    wall = stamp.value.replace(tzinfo=None)
    if stamp.grain < Grain.DAY:
        period = instant(wall, stamp.grain)
    elif stamp.grain > Grain.WEEK:
        period = Units(GREGORIAN, scene.units.week).holding(wall, stamp.grain)
    else:
        period = days_from(wall, 7 if stamp.grain is Grain.WEEK else 1, stamp.grain)
    return period._replace(start=wall, assumed=stamp.assumed, zone=stamp.value.tzinfo)


def _near(near: Near, at: datetime, scene: Scene) -> Period:
    start, end, grain, *_ = scene.units.holding(scene.now, near.grain, near.steps)
    return Period(start, end, grain, _ASSUMED.get(grain, ALL_ASSUMED))


def _clock(clock: Clock, at: datetime, scene: Scene) -> Period:
    time = clock.time
    if clock.half in DOUBTFUL:
        scene.met |= Doubt.HALF_OF_DAY
        if Doubt.HALF_OF_DAY in scene.flipped:
            time += HALF_DAY
    start = instant(midnight(at) + time, clock.grain, ALL_ASSUMED)
    if clock.length is None:
        return start
    end = instant(start.start + clock.length, clock.grain, ALL_ASSUMED)
    return Period(start.start, end.start, clock.grain, ALL_ASSUMED, parts=(start, end))


def _day_part(part: DayPart, at: datetime, scene: Scene) -> Period:
    day = midnight(at)
    return Period(
        day + part.hours.start * HOUR, day + part.hours.stop * HOUR, Grain.PART, ALL_ASSUMED
    )


def _weekday(weekday: Weekday, at: datetime, scene: Scene) -> Period:
    start = midnight(at) + (weekday.number - at.weekday()) * DAY
    return Period(start, start + DAY, Grain.DAY, ALL_ASSUMED)


def _weekend(weekend: Weekend, at: datetime, scene: Scene) -> Period:
    first, count = scene.country.weekend
    if weekend.is_workweek:
        first, count = (first + count) % 7, 7 - count
    start = midnight(at) + (first - at.weekday()) * DAY
    return Period(start, start + count * DAY, Grain.DAY, ALL_ASSUMED)


def _date(stated: Date, at: datetime, scene: Scene) -> Period:
    return date_period(stated, at.date(), scene.units, scene.calendars, scene.context)


def _week(week: Week, at: datetime, scene: Scene) -> Period:
    rule = cldr_grammar(scene.grammar).week if week.is_by_cldr else scene.units.week
    if week.number > (count := weeks_in_year(at.year, rule)):
        raise Failure(Code.OUT_OF_RANGE, f"{at.year} has {count} weeks")
    first = first_week_start(at.year, rule)
    if abs(first - first_week_start(at.year, scene.units.week)) > 3:
        problem = f"CLDR and the locale start {at.year} with different weeks; give a date"
        raise Failure(Code.AMBIGUOUS, problem)
    start = datetime.min + (first - 1 + 7 * (week.number - 1)) * DAY
    return Period(start, start + 7 * DAY, Grain.WEEK, _YEAR)


def _months(months: Months, at: datetime, scene: Scene) -> Period:
    first, units = months.first, scene.units
    if months.is_season or units.calendar.has_gregorian_months:
        if months.is_season and scene.country.is_southern:
            first = (first + 5) % 12 + 1
        return months_from(at.year, first, months.count, months.grain)._replace(assumed=_YEAR)
    new_year = units.holding(at, Grain.YEAR).start
    steps = (first // 3, (first + months.count - 2) // 3)
    start, end = (units.holding(new_year, Grain.QUARTER, step) for step in steps)
    return Period(start.start, end.end, months.grain, _YEAR)


def _years(years: Years, at: datetime, scene: Scene) -> Period:
    if years.first >= 100:
        return months_from(years.first, 1, 12 * years.count, Grain.YEAR)
    first = place_short_year(years.first, scene.now.year, None)
    return months_from(first, 1, 12 * years.count, Grain.YEAR)._replace(
        assumed=frozenset(["century"])
    )


def _easter(easter: Easter, at: datetime, scene: Scene) -> Period:
    from dateutil import easter as computus

    if not 1583 <= at.year <= 4099:
        raise Failure(Code.OUT_OF_RANGE, "Easter is known for the years 1583 to 4099")
    if easter.is_orthodox:
        return days_from(computus.easter(at.year, computus.EASTER_ORTHODOX), 1)
    return days_from(computus.easter(at.year), 1)


def _named_day(named: NamedDay, at: datetime, scene: Scene) -> Period:
    day = period_of(named.origin, at, scene).start
    if named.weekday is not None:
        day += (named.weekday - day.weekday()) % 7 * DAY
    if day.weekday() == named.not_on:
        day -= DAY
    return days_from(day + named.days_after * DAY, 1)._replace(assumed=_YEAR)


def _in(nested: In, at: datetime, scene: Scene) -> Period:
    *inner, outer = nested.layers
    period = period_of(outer, at, scene)
    assumed = period.assumed
    if isinstance(outer, Shift) and outer.grain is Grain.WEEK and inner[-1].cycle > Grain.DAY:
        period = scene.units.holding(period.start, Grain.WEEK)
    for layer in reversed(inner):
        if layer.cycle is Grain.DAY:
            period = period_of(layer, period.start, scene)
        elif isinstance(layer, Years):  # a decade of a century
            period = months_from(period.start.year + layer.first, 1, 12 * layer.count, Grain.YEAR)
        elif _is_this_sunday(layer, outer, period):
            period = period_of(layer, scene.now, scene)
        else:
            period = _inside(layer, period, scene)[0]
            assumed = period.assumed if layer.cycle is Grain.ONCE else assumed
    parts = period.parts and tuple(part._replace(assumed=assumed) for part in period.parts)
    return period._replace(assumed=assumed, parts=parts)


def _is_this_sunday(inner: Expression, outer: Expression, week: Period) -> bool:
    """Even where calendars start the week on Sunday, this week's is the one that ends it."""
    return (
        inner == _SUNDAY and outer == Near(Grain.WEEK, 0) and week.start.weekday() == _SUNDAY.number
    )


def _moved(wall: datetime, length: Length, sign: int, scene: Scene) -> datetime:
    """Days and larger units keep the wall clock, and hours elapse."""
    months, days, elapsed = length.span(sign)
    value = localize(wall, scene.zone) if scene.zone else wall
    value = add_elapsed(add_to_calendar(value, months, days), elapsed)
    return value.replace(tzinfo=None) if scene.zone else value


def _shift(shift: Shift, at: datetime, scene: Scene) -> Period:
    anchor = placed(shift.anchor, scene)
    value = _moved(anchor.start, shift.length, shift.sign, scene)
    if shift.grain < Grain.PART:
        return Period(value, value, shift.grain, anchor.assumed, is_instant=True, zone=anchor.zone)
    if shift.grain is Grain.PART:
        return anchor._replace(start=value, end=value + (anchor.end - anchor.start))
    is_day = shift.grain is Grain.WEEK and shift.anchor == NOW
    start, end, *_ = scene.units.holding(value, Grain.DAY if is_day else shift.grain)
    return Period(start, end, shift.grain, anchor.assumed, value if shift.anchor == NOW else None)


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
        found = _first(sought, edge, 1, scene, lambda period: period.start > edge, steps)
    else:
        edge = anchor.start
        found = _first(sought, edge, -1, scene, lambda period: period.end <= edge, -steps)
    if seek.anchor != NOW:
        return found._replace(assumed=anchor.assumed)
    is_in_this_week = found.start - now < (7 - now.weekday() - 1) * DAY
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
        prefer = Prefer.FUTURE if isinstance(sought, Weekend) else Prefer.NEAREST
        return placed(sought, scene, prefer if scene.prefer is Prefer.NEAREST else scene.prefer)
    if sought.cycle is Grain.YEAR:
        return _inside(sought, scene.units.holding(now, Grain.YEAR), scene)[0]
    return period_of(sought, now, scene)


def _nth(nth: Nth, at: datetime, scene: Scene) -> Period:
    outer = period_of(nth.outer, at, scene)
    if isinstance(nth.sought, Grain):
        found = list(_units_in(outer, nth.sought, scene))
    else:
        found = _inside(nth.sought, outer, scene)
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


def _edge(edge: Edge, at: datetime, scene: Scene) -> Period:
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


def _holding(holding: Holding, at: datetime, scene: Scene) -> Period:
    inner = period_of(holding.inner, at, scene)
    return scene.units.holding(inner.start, holding.grain)._replace(assumed=inner.assumed)


def _lasting(lasting: Lasting, at: datetime, scene: Scene) -> Period:
    anchor = period_of(lasting.anchor, at, scene)
    other = _moved(anchor.start, lasting.length, lasting.sign, scene)
    start, end = (anchor.start, other) if lasting.sign > 0 else (other, anchor.start)
    return Period(start, end, lasting.grain, anchor.assumed, parts=(anchor,))


def _between(between: Between, at: datetime, scene: Scene) -> Period:
    first, last = between.start, between.end
    if first.cycle >= last.cycle:
        start = period_of(first, at, scene)
        end = _beside(last, start, 1, scene)
    else:
        end = period_of(last, at, scene)
        # "From Monday to 5 July" starts this Monday, and not on the one before 5 July.
        is_apart = first.cycle is Grain.WEEK and any(isinstance(e, Date) for e in layers_of(last))
        is_apart |= first.cycle is Grain.YEAR and last != NOW and counts_from_now(last)
        start = placed(first, scene) if is_apart else _beside(first, end, -1, scene)
    start, end = _on_one_clock(start, end)
    finish = end.start if end.is_instant else end.end
    # "From March 20 to March 5" moves a date, and is no range of eleven months.
    is_turned = first.cycle is last.cycle is Grain.YEAR and finish - start.start > 335 * DAY
    is_turned &= start.grain is Grain.DAY and end.start.year > start.start.year
    is_far = first.cycle is last.cycle is Grain.MONTH and end.start - start.start > 62 * DAY
    if finish <= start.start or is_turned or is_far:
        problem = f"its end, {end.start.date()}, does not follow its start, {start.start.date()}"
        raise Failure(Code.CONFLICT, problem)
    grain = min((each.grain for each, part in ((start, first), (end, last)) if part != NOW))
    assumed = start.assumed | end.assumed
    return Period(start.start, finish, grain, assumed, zone=start.zone, parts=(start, end))


def _on_one_clock(start: Period, end: Period) -> tuple[Period, Period]:
    if start.zone and end.zone and start.zone != end.zone:
        moved = localize(end.start, end.zone).astimezone(start.zone).replace(tzinfo=None)
        end = end._replace(start=moved, zone=start.zone)
    return start, end


def _beside(expression: Expression, other: Period, direction: int, scene: Scene) -> Period:
    """The next occurrence after another period's start, or the last before it."""
    if expression.cycle is Grain.ONCE:
        return period_of(expression, other.start, scene)
    is_wanted = partial(_is_beyond, other.start, direction)
    if expression.grain >= Grain.DAY and expression.grain != other.grain:
        is_wanted = partial(_reaches, other, direction)
    found = _first(expression, other.start, direction, scene, is_wanted)
    parts = tuple(part._replace(assumed=other.assumed) for part in found.parts)
    return found._replace(assumed=other.assumed, parts=parts)


def _reaches(other: Period, direction: int, period: Period) -> bool:
    return period.end > other.start if direction > 0 else period.start < other.end


def _open(bounded: Open, at: datetime, scene: Scene) -> Period:
    named = period_of(bounded.named, at, scene)
    return named._replace(side=bounded.side, parts=(named,))


def _several(several: Several, at: datetime, scene: Scene) -> Period:
    items, cycle = several.items, several.cycle
    place = next(place for place, item in enumerate(items) if item.cycle is cycle)
    parts = {place: period_of(items[place], at, scene)}
    for order in (range(place - 1, -1, -1), range(place + 1, len(items))):
        known = parts[place]
        for position in order:
            item, direction = items[position], 1 if position > place else -1
            known = parts[position] = _item(item, known, direction, cycle, scene)
    periods = tuple(parts[position] for position in range(len(items)))
    start, end = min(each.start for each in periods), max(each.end for each in periods)
    return Period(start, end, several.grain, parts[place].assumed, parts=periods)


def _item(item: Expression, known: Period, direction: int, cycle: Grain, scene: Scene) -> Period:
    """An item of a list, in the day, week or month of its neighbour."""
    if item.cycle is cycle and cycle > Grain.WEEK:
        return placed(item, scene)
    if item.cycle is Grain.YEAR or item.cycle is cycle is Grain.WEEK:
        return _beside(item, known, direction, scene)
    if item.cycle is Grain.WEEK:
        found = _inside(item, scene.units.holding(known.start, Grain.WEEK), scene)[0]
    else:
        found = period_of(item, known.start, scene)
    return found._replace(assumed=known.assumed)


_EVALUATORS: dict[type, Callable[[Any, datetime, Scene], Period]] = {
    Now: _now,
    Fixed: _fixed,
    Near: _near,
    Clock: _clock,
    DayPart: _day_part,
    Weekday: _weekday,
    Weekend: _weekend,
    Date: _date,
    Week: _week,
    Months: _months,
    Years: _years,
    Easter: _easter,
    NamedDay: _named_day,
    In: _in,
    Shift: _shift,
    Seek: _seek,
    Nth: _nth,
    Edge: _edge,
    Holding: _holding,
    Lasting: _lasting,
    Between: _between,
    Open: _open,
    Several: _several,
}

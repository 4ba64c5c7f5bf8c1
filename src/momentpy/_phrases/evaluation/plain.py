"""The periods of expressions that hold no others."""

from __future__ import annotations

from datetime import datetime

from ..._calendars.gregorian import GREGORIAN
from ..._format.conventions import cldr_dialect
from ..._parse.failure import Code, Failure
from ..._parse.fields.years import place_short_year
from ..._time.gregorian import first_week_start, weeks_in_year
from ..clocks import DOUBTFUL, HALF_DAY, HOUR
from ..dates import date_period
from ..expressions import (
    Clock,
    Date,
    DayPart,
    Easter,
    Fixed,
    Grain,
    Months,
    NamedDay,
    Near,
    Now,
    Week,
    Weekday,
    Weekend,
    Years,
)
from ..periods import ALL_ASSUMED, DAY, Period, Units, days_from, instant, midnight, months_from
from ..scene import Doubt, Scene
from .placing import evaluates, period_of

_YEAR = frozenset(["year"])
_ASSUMED = {Grain.YEAR: _YEAR, Grain.QUARTER: _YEAR, Grain.MONTH: frozenset(["year", "month"])}


@evaluates(Now)
def _now(_: Now, at: datetime, scene: Scene) -> Period:
    return Period(scene.now, scene.now, Grain.SECOND, ALL_ASSUMED, is_instant=True)


@evaluates(Fixed)
def _fixed(stamp: Fixed, at: datetime, scene: Scene) -> Period:
    wall = stamp.value.replace(tzinfo=None)
    if stamp.grain < Grain.DAY:
        period = instant(wall, stamp.grain)
    elif stamp.grain > Grain.WEEK:
        period = Units(GREGORIAN, scene.units.week).holding(wall, stamp.grain)
    else:
        period = days_from(wall, 7 if stamp.grain is Grain.WEEK else 1, stamp.grain)
    return period._replace(start=wall, assumed=stamp.assumed, zone=stamp.value.tzinfo)


@evaluates(Near)
def _near(near: Near, at: datetime, scene: Scene) -> Period:
    start, end, grain, *_ = scene.units.holding(scene.now, near.grain, near.steps)
    return Period(start, end, grain, _ASSUMED.get(grain, ALL_ASSUMED))


@evaluates(Clock)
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


@evaluates(DayPart)
def _day_part(part: DayPart, at: datetime, scene: Scene) -> Period:
    day = midnight(at)
    return Period(
        day + part.hours.start * HOUR, day + part.hours.stop * HOUR, Grain.PART, ALL_ASSUMED
    )


@evaluates(Weekday)
def _weekday(weekday: Weekday, at: datetime, scene: Scene) -> Period:
    start = midnight(at) + (weekday.number - at.weekday()) * DAY
    return Period(start, start + DAY, Grain.DAY, ALL_ASSUMED)


@evaluates(Weekend)
def _weekend(weekend: Weekend, at: datetime, scene: Scene) -> Period:
    first, count = scene.country.weekend
    if weekend.is_workweek:
        first, count = (first + count) % 7, 7 - count
    start = midnight(at) + (first - at.weekday()) * DAY
    return Period(start, start + count * DAY, Grain.DAY, ALL_ASSUMED)


@evaluates(Date)
def _date(stated: Date, at: datetime, scene: Scene) -> Period:
    return date_period(stated, at.date(), scene.units, scene.calendars, scene.context)


@evaluates(Week)
def _week(week: Week, at: datetime, scene: Scene) -> Period:
    rule = cldr_dialect(scene.dialect).week if week.is_by_cldr else scene.units.week
    if week.number > (count := weeks_in_year(at.year, rule)):
        raise Failure(Code.OUT_OF_RANGE, f"{at.year} has {count} weeks")
    first = first_week_start(at.year, rule)
    if abs(first - first_week_start(at.year, scene.units.week)) > 3:
        problem = f"CLDR and the locale start {at.year} with different weeks; give a date"
        raise Failure(Code.AMBIGUOUS, problem)
    start = datetime.min + (first - 1 + 7 * (week.number - 1)) * DAY
    return Period(start, start + 7 * DAY, Grain.WEEK, _YEAR)


@evaluates(Months)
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


@evaluates(Years)
def _years(years: Years, at: datetime, scene: Scene) -> Period:
    if years.first >= 100:
        return months_from(years.first, 1, 12 * years.count, Grain.YEAR)
    first = place_short_year(years.first, scene.now.year, None)
    return months_from(first, 1, 12 * years.count, Grain.YEAR)._replace(
        assumed=frozenset(["century"])
    )


@evaluates(Easter)
def _easter(easter: Easter, at: datetime, scene: Scene) -> Period:
    from dateutil import easter as computus

    if not 1583 <= at.year <= 4099:
        raise Failure(Code.OUT_OF_RANGE, "Easter is known for the years 1583 to 4099")
    if easter.is_orthodox:
        return days_from(computus.easter(at.year, computus.EASTER_ORTHODOX), 1)
    return days_from(computus.easter(at.year), 1)


@evaluates(NamedDay)
def _named_day(named: NamedDay, at: datetime, scene: Scene) -> Period:
    day = period_of(named.origin, at, scene).start
    if named.weekday is not None:
        day += (named.weekday - day.weekday()) % 7 * DAY
    if day.weekday() == named.not_on:
        day -= DAY
    return days_from(day + named.days_after * DAY, 1)._replace(assumed=_YEAR)

"""Times, dates and periods."""

from __future__ import annotations

from dataclasses import replace
from datetime import timedelta

from ..._locale.phrase_keys import SEASONS, Count, DayRule
from ..._time.gregorian import WEEKDAYS
from .. import clocks
from ..expressions import (
    GRAINS,
    NOW,
    Between,
    Clock,
    Date,
    DayPart,
    Easter,
    Edge,
    Expression,
    Grain,
    Half,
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
    layers_of,
)
from ..lengths import Length, Number, Unit, followed_by, length_of, unit_of
from ..nesting import between, is_single, is_time_of_day, joined, listed, nth, shifted, sought
from ..slots import Category
from .registry import gives

when = gives(Category.WHEN)
_MOST_WEEKDAYS = 5
_CENTURIES = range(10, 22)


def _value(count: Number | int) -> int:
    return count.value if isinstance(count, Number) else count


def _grain(unit: Unit) -> Grain | None:
    is_plain = unit.name and unit.times == 1 and not unit.is_plural
    return GRAINS[unit.name] if unit.name and is_plain else None


def _period(named: Expression | Unit) -> Expression | None:
    """A bare unit is the present one, as in "the end of the month"."""
    if isinstance(named, Unit):
        return Near(grain, 0) if (grain := _grain(named)) else None
    is_period = is_single(named) and named.grain >= Grain.PART
    return named if is_period and (not isinstance(named, DayPart) or named.is_period) else None


# Names


@when
def month(number: int) -> Date:
    return Date(month=number, has_month_name=True)


@when
def weekday(name: str) -> Weekday:
    return Weekday(WEEKDAYS.index(name))


@when
def part(name: str | range, beside: Expression | None) -> Expression | None:
    """With a slot, it is a part of the day only beside that: "Montagmorgen"."""
    named = clocks.part_of_hours(name) if isinstance(name, range) else clocks.PARTS[name]
    return joined(beside, named) if beside else named


@when
def season(name: str) -> Months:
    """As the north has it. Evaluation moves it for the south."""
    return Months(3 + 3 * SEASONS.index(name), 3, Grain.QUARTER, is_season=True)


@when
def named_day(rule: DayRule) -> NamedDay:
    if rule.origin in ("easter", "orthodox"):
        return NamedDay(Easter(rule.origin == "orthodox"), rule.days_after)
    its_month = Date(month=rule.month, has_month_name=True, calendar=rule.origin)
    if rule.weekday is not None and not rule.is_from_day:
        return NamedDay(Nth(Weekday(rule.weekday), rule.day, its_month), rule.days_after)
    return NamedDay(replace(its_month, day=rule.day), rule.days_after, rule.weekday, rule.not_on)


@when
def named(count: Count, inside: Expression | None) -> Expression | None:
    """Tomorrow; tonight. A slot lies inside it, as the weekday does in 下周五."""
    near = Near(GRAINS[count.unit], count.number)
    whole = joined(near, clocks.PARTS[count.part]) if count.part else near
    return joined(whole, inside) if whole and inside else whole


@when
def now() -> Expression:
    return NOW


@when
def weekend() -> Weekend:
    return Weekend()


@when
def workweek() -> Weekend:
    return Weekend(is_workweek=True)


# Clocks


@when
def clock(
    hour: Expression, minute: Number | None, second: Number | None, decimals: Number | None
) -> Clock | None:
    if not isinstance(hour, Clock) or hour.length:
        return None
    if minute is None:
        return clocks.marked(hour)
    seconds = second.value if second else 0
    if hour.grain is not Grain.HOUR or minute.value >= 60 or seconds >= 60:
        return None
    microseconds = decimals.value * 10**6 // 10**decimals.digits if decimals else 0
    time = hour.time + timedelta(minutes=minute.value, seconds=seconds, microseconds=microseconds)
    if hour.time == clocks.DAY != time:
        time -= clocks.DAY  # Some clocks count from 1 to 24.
    grain = Grain.MICROSECOND if decimals else Grain.SECOND if second else Grain.MINUTE
    return Clock(time, grain, clocks.marked(hour).half, zone=hour.zone)


@gives(Category.LOOSE_CLOCK)
def loose_clock(
    hour: Expression, minute: Number | None, second: Number | None, decimals: Number | None
) -> Clock | None:
    return clock(hour, minute, second, decimals)


@when
def named_hour(hour: int) -> Clock:
    return Clock(timedelta(hours=hour), Grain.HOUR, Half.STATED)


@when
def named_clock(time: timedelta) -> Clock:
    """A word for a time on a clock's face, which does not say the half of the day."""
    grain = Grain.MINUTE if time % clocks.HOUR else Grain.HOUR
    return clocks.marked(Clock(time, grain, Half.OPEN))


@when
def minutes(count: int, hour: Expression) -> Clock | None:
    return clocks.moved(hour, count) if isinstance(hour, Clock) else None


def _in_minutes(count: Number | Length) -> int:
    if isinstance(count, Number):
        return count.value
    is_minutes = len(count.terms) == 1 and "minute" in count.terms[0].units
    return int(count.terms[0].amount) if is_minutes else 0


@when
def minutes_past(count: Number | Length, hour: Expression) -> Clock | None:
    return minutes(_in_minutes(count), hour)


@when
def minutes_to(count: Number | Length, hour: Expression) -> Clock | None:
    return minutes(-_in_minutes(count), hour)


@gives(Category.ZONE)
def zone(name: str) -> str:
    return name


@gives(Category.ZONE)
def zone_of_place(place: str) -> str:
    return place


@when
def zoned(timed: Expression, zone: str) -> Expression | None:
    time, *days = layers_of(timed)
    if not isinstance(time, Clock) or time.zone:
        return None
    time = replace(clocks.marked(time), zone=zone)
    return In((time, *days)) if days else time


# Dates


@when
def join(*parts: Expression | None) -> Expression | None:
    match parts[:2]:  # "The second Thursday" counts Thursdays.
        case Date(None, None, int(day)), Weekday() | Nth() if day <= _MOST_WEEKDAYS:
            return None
    whole = joined(*filter(None, parts))
    # AM and PM need an hour: "I am Friday's host".
    first = whole and layers_of(whole)[0]
    return None if isinstance(first, DayPart) and not first.is_period else whole


@when
def year_pair(hundreds: Number, rest: Number) -> Date | None:
    """Nineteen ninety-two."""
    is_year = hundreds.value in _CENTURIES and 0 < rest.value < 100
    is_in_words = not (hundreds.digits or rest.digits)
    return Date(year=hundreds.value * 100 + rest.value) if is_year and is_in_words else None


@when
def week(count: Number | int) -> Week | None:
    return Week(_value(count)) if 1 <= _value(count) <= 53 else None


@when
def quarter(count: Number | int) -> Months | None:
    return Months(3 * _value(count) - 2, 3, Grain.QUARTER) if 1 <= _value(count) <= 4 else None


@when
def half_year(count: Number | int) -> Months | None:
    return Months(6 * _value(count) - 5, 6, Grain.QUARTER) if 1 <= _value(count) <= 2 else None


@when
def named_half(place: int) -> Months | None:
    return half_year(place)


@when
def decade(first: Number | Expression) -> Years | None:
    year = first.value if isinstance(first, Number) else getattr(first, "year", None) or 1
    is_year = year < 100 or year // 100 in _CENTURIES
    return Years(year, 10) if is_year and year % 10 == 0 else None


@when
def century(count: Number | int) -> Years | None:
    return Years(_value(count) * 100 - 100, 100) if 2 <= _value(count) <= _CENTURIES.stop else None


@when
def round_years(first: Number) -> Years | None:
    """One word for both: Swedish "1980-talet" is a decade, and "1800-talet" a century."""
    is_century = first.value % 100 == 0 and first.value // 100 in _CENTURIES
    return Years(first.value, 100) if is_century else decade(first)


# Counting from now, or from another date


def _stepped(counted: Expression | Unit, steps: int) -> Expression | None:
    match counted:
        case Edge(third, Near(unit, 0)):  # Next month-end.
            return Edge(third, Near(unit, steps))
    if not isinstance(counted, Unit):
        return sought(counted, steps)
    if counted.name == "year" and counted.times in (10, 100) and not counted.is_plural:
        return Seek(Years(0, counted.times), steps, NOW)
    return Near(grain, steps) if (grain := _grain(counted)) else None


@when
def this(counted: Expression | Unit) -> Expression | None:
    return _stepped(counted, 0)


@when
def next_(counted: Expression | Unit) -> Expression | None:
    return _stepped(counted, 1)


@when
def last(counted: Expression | Unit) -> Expression | None:
    return _stepped(counted, -1)


@when
def after_next(counted: Expression | Unit) -> Expression | None:
    return _stepped(counted, 2)


@when
def before_last(counted: Expression | Unit) -> Expression | None:
    return _stepped(counted, -2)


@when
def ago(length: Length) -> Expression | None:
    return shifted(NOW, length, -1)


@when
def ahead(length: Length) -> Expression | None:
    return shifted(NOW, length, 1)


@when
def earlier(length: Length) -> Expression | None:
    """As `ago`, but in prose it counts from the story's own time, if there is one."""
    return ago(length)


@when
def later(length: Length) -> Expression | None:
    return ahead(length)


@when
def chain(first: Expression, second: Expression) -> Expression | None:
    """Three days ago, four hours ago."""
    match first, second:
        case Shift(Now(), length, sign), Shift(Now(), more, same_sign) if sign == same_sign:
            whole = followed_by(length, more) or followed_by(more, length)
            return shifted(NOW, whole, sign) if whole else None
    return None


def _counted_from(
    counted: Length | Expression | Unit, anchor: Expression, count: Number | int | None, sign: int
) -> Expression | None:
    steps = 1 if count is None else _value(count)
    if isinstance(counted, Unit):
        if counted.is_plural and count is None:
            return None
        counted = length_of(steps, counted)
    if isinstance(counted, Length):
        return shifted(anchor, counted, sign)
    return sought(counted, sign * steps, anchor) if 0 < steps <= 60 else None


@when
def after(
    counted: Length | Expression | Unit, anchor: Expression, count: Number | int | None
) -> Expression | None:
    """Two days after Easter; the Friday after it; the second Friday after it."""
    return _counted_from(counted, anchor, count, 1)


@when
def before(
    counted: Length | Expression | Unit, anchor: Expression, count: Number | int | None
) -> Expression | None:
    return _counted_from(counted, anchor, count, -1)


@when
def named_shift(count: Count, anchor: Expression) -> Expression | None:
    """The eve of a day. "Monday week" counts from the coming Monday, which may be today."""
    if isinstance(anchor, Weekday) and count.unit == "week" and count.number > 0:
        anchor = Seek(anchor, 1, Near(Grain.DAY, -1))
    length = length_of(abs(count.number), unit_of(count.unit, 1))
    return shifted(anchor, length, -1 if count.number < 0 else 1)


# Parts of a period


@when
def nth_(place: int, counted: Expression | Unit, outer: Expression | Unit) -> Expression | None:
    inner, period = _grain(counted) if isinstance(counted, Unit) else counted, _period(outer)
    return nth(inner, place, period) if inner and period else None


def _whole_length(counted: Length | Unit, count: Number | None) -> Length | None:
    """A word may stand between a count and its unit: "les trois derniers jours"."""
    if isinstance(counted, Length):
        return None if count else counted
    if count is None:
        return None if counted.is_plural else length_of(1, counted)
    return length_of(count.value, counted)


def _stretch(length: Length | None, outer: Expression | Unit, place: int) -> Expression | None:
    if length is None:
        return None
    count, period = length.terms[0].amount, _period(outer)
    if period is None or len(length.terms) > 1 or count % 1 or count < 2:
        return None
    return nth(GRAINS[length.smallest], place, period, int(count))


@when
def first_stretch(
    counted: Length | Unit, outer: Expression | Unit, count: Number | None
) -> Expression | None:
    return _stretch(_whole_length(counted, count), outer, 1)


@when
def last_stretch(
    counted: Length | Unit, outer: Expression | Unit, count: Number | None
) -> Expression | None:
    return _stretch(_whole_length(counted, count), outer, -1)


def _third(third: Third, outer: Expression | Unit) -> Expression | None:
    period = _period(outer)
    if period is None or isinstance(layers_of(period)[0], Edge):
        return None
    inner, *days = layers_of(period)
    if isinstance(inner, DayPart):  # "Late evening" is a part of the day, and takes a time.
        inner = replace(inner, hours=clocks.third_of(inner.hours, third))
        return In((inner, *days)) if days else inner
    return Edge(third, period)


@when
def early(outer: Expression | Unit) -> Expression | None:
    return _third(Third.EARLY, outer)


@when
def middle(outer: Expression | Unit) -> Expression | None:
    return _third(Third.MIDDLE, outer)


@when
def late(outer: Expression | Unit) -> Expression | None:
    return _third(Third.LATE, outer)


@when
def end(outer: Expression | Unit) -> Expression | None:
    return _third(Third.END, outer)


def _present(outer: Expression | Unit) -> Expression | None:
    period = _period(outer)
    return period if isinstance(period, Near) and period.steps == 0 else None


@when
def rest(outer: Expression | Unit) -> Expression | None:
    """The rest of the week."""
    return (period := _present(outer)) and Between(NOW, period)


@when
def so_far(outer: Expression | Unit) -> Expression | None:
    """The year to date."""
    return (period := _period(outer)) and Between(period, NOW)


@when
def holding(unit: Unit, inner: Expression) -> Expression | None:
    grain = _grain(unit)
    if grain is None or not is_single(inner) or not Grain.DAY <= inner.grain <= grain:
        return None
    return inner if inner.grain is grain else Holding(grain, inner)


# Two ends, or one


@when
def range_(start: Expression, end: Expression) -> Expression | None:
    return between(start, end)


@when
def hours_on(first: Expression, second: Expression, third: Expression) -> Expression | None:
    """Two bare hours, which the day before or after them shows to be times."""
    if isinstance(first, Clock):
        return (hours := between(first, second)) and joined(hours, third)
    return (hours := between(second, third)) and joined(first, hours)


@when
def list_(first: Expression, others: Expression) -> Several | None:
    return listed(first, others)


def _open(side: Side, bound: Expression) -> Open | None:
    is_period = not isinstance(bound, DayPart) or bound.is_period
    if side is Side.BEFORE and isinstance(bound, Edge) and bound.third is Third.END:
        side = Side.UNTIL  # What is due "before the end of May" may come on its last day.
    return Open(side, bound) if is_period and is_single(bound) else None


@when
def since(bound: Expression) -> Open | None:
    return _open(Side.SINCE, bound)


@when
def starting(bound: Expression) -> Open | None:
    """As `since`, but it does not say that the start is past."""
    return _open(Side.FROM, bound)


@when
def until(bound: Expression) -> Open | None:
    return _open(Side.UNTIL, bound)


@when
def later_than(bound: Expression) -> Open | None:
    return _open(Side.AFTER, bound)


@when
def earlier_than(bound: Expression) -> Open | None:
    """What comes before the end of a period may come in its last third too."""
    is_end = isinstance(bound, Edge) and bound.third is Third.END
    return _open(Side.UNTIL if is_end else Side.BEFORE, bound)


def _rolling(length: Length | None, sign: int) -> Lasting | None:
    return Lasting(NOW, length, sign, GRAINS[length.smallest]) if length else None


@when
def rolling_past(counted: Length | Unit, count: Number | None) -> Lasting | None:
    return _rolling(_whole_length(counted, count), -1)


@when
def rolling_next(counted: Length | Unit, count: Number | None) -> Lasting | None:
    return _rolling(_whole_length(counted, count), 1)


@when
def lasting(length: Length | None, start: Expression) -> Lasting | None:
    """Four days starting tomorrow. With no length, the date is one: for "4 days from tomorrow"."""
    if length is None:
        is_count = isinstance(start, Shift) and start.sign > 0 and start.anchor != NOW
        return (
            lasting(start.length, start.anchor) if isinstance(start, Shift) and is_count else None
        )
    grain = GRAINS[length.smallest]
    is_too_coarse = start.grain > max(grain, Grain.HOUR)
    if is_too_coarse or not is_single(start) or (is_time_of_day(start) and grain > Grain.HOUR):
        return None
    return Lasting(start, length, 1, min(grain, start.grain))

"""What repeats."""

from __future__ import annotations

from dataclasses import replace

from ..._locale.phrase_keys import Count
from ..clocks import PARTS
from ..expressions import (
    GRAINS,
    NOW,
    Between,
    Date,
    Every,
    Expression,
    Grain,
    In,
    Lasting,
    NamedDay,
    Near,
    Nth,
    Open,
    Several,
    Side,
    Weekday,
    Weekend,
    layers_of,
)
from ..lengths import Length, Number, Unit
from ..nesting import is_time_of_day, joined, nth
from ..slots import Category
from .registry import gives

rule = gives(Category.RULE)
_A_MONTH = Date(month=1)  # It stands for any, since a rule takes only an Nth's place and days.


def _names_days(days: Expression) -> bool:
    """Whether it picks days of a week, a month or a year in a way that a rule can hold."""
    match days:
        case Several(items):
            return all(map(_names_days, items))
        case Between(Weekday(), Weekday()) | Weekday() | Weekend() | NamedDay() | Nth():
            return days.cycle is not Grain.ONCE
        case Date():
            return days.year is None and days.day is not None
    return False


def _times_and_days(when: Expression) -> tuple[Expression | None, Expression | None]:
    if is_time_of_day(when):
        return when, None
    if isinstance(when, Several):
        times, days = zip(*map(_times_and_days, when.items), strict=True)
        if len(set(times)) == 1 and all(days):
            return times[0], Several(days)
    first, *others = layers_of(when)
    if others and is_time_of_day(first):
        return first, others[0] if len(others) == 1 else In(tuple(others))
    return None, when


def _on(every: Every, when: Expression) -> Every | None:
    times, days = _times_and_days(when)
    if days is not None:
        if every.days or every.unit is Grain.SECOND or not _names_days(days):
            return None
        if isinstance(every.start, Weekday):  # "From Monday" and then "Friday" is a range.
            return None
        cycle = Grain.MONTH if isinstance(days, Nth) and days.outer is _A_MONTH else days.cycle
        is_daily = every.unit is Grain.DAY and every.step == 1 and cycle is Grain.WEEK
        if is_daily:
            every = replace(every, unit=Grain.WEEK)
        elif every.unit is not cycle and every.unit >= Grain.DAY:
            return None
    if times and every.times:  # "Every evening at 8"
        times = joined(every.times, times)
        if times is None:
            return None
    return replace(every, days=days or every.days, times=times or every.times)


@rule
def every(counted: Length | Expression | Unit) -> Every | None:
    if isinstance(counted, Unit):
        return Every(GRAINS[counted.name], counted.times) if counted.name else None
    if isinstance(counted, Length):
        count, unit = counted.terms[0].amount, GRAINS[counted.smallest]
        if count % 1 and unit in (Grain.HOUR, Grain.MINUTE):
            count, unit = count * 60, Grain(unit - 1)
        is_whole = len(counted.terms) == 1 and count >= 1 and count % 1 == 0
        return Every(unit, int(count)) if is_whole else None
    if counted.cycle is Grain.ONCE or isinstance(counted, Open | Lasting):
        return None
    return _on(Every(counted.cycle), counted)


@rule
def every_other(counted: Expression | Unit) -> Every | None:
    return (each := every(counted)) and replace(each, step=2 * each.step)


@rule
def every_nth(place: int, counted: Expression | Unit, outer: Unit | None) -> Every | None:
    """Every third day; every first Monday of the month."""
    if outer is not None:
        return (each := every(outer)) and rule_nth(place, counted, each)
    if not isinstance(counted, Unit) and place in (1, -1):
        return rule_nth(place, counted, Every(Grain.MONTH))
    each = every(counted)
    return replace(each, step=place * each.step) if each and place > 1 else None


@rule
def named_rule(count: Count) -> Every:
    return Every(GRAINS[count.unit], count.number, times=PARTS[count.part] if count.part else None)


@rule
def rule_with(every: Every, more: Expression | Length) -> Every | None:
    """A rule with its days, its times, its start, its end or its length."""
    is_bounded = every.until or every.length or every.count
    match more:
        case Length():
            return None if is_bounded else replace(every, length=more)
        case Lasting(anchor, length, 1) if not (is_bounded or every.start):
            return replace(every, length=length, start=None if anchor == NOW else anchor)
        case Open(Side.UNTIL | Side.BEFORE, named) if not is_time_of_day(named):
            return None if is_bounded else replace(every, until=more)
        case Open(Side.FROM | Side.SINCE, named) if not is_time_of_day(named):
            return None if every.start else replace(every, start=named)
        case Open() | Lasting():
            return None
    if _is_stretch(more, every.unit):
        is_free = not (is_bounded or every.start)
        return replace(every, start=more, until=Open(Side.UNTIL, more)) if is_free else None
    return _on(every, more)


def _is_stretch(when: Expression, unit: Grain) -> bool:
    """Whether a rule can run through it, as through "1 to 15 July" or "next week"."""
    if isinstance(when, Between):
        # In "on Friday until August", Friday is the rule's day.
        lacks_weekday = isinstance(when.start, Date) and isinstance(layers_of(when.end)[0], Weekday)
        return not (isinstance(when.start, Weekday) or is_time_of_day(when) or lacks_weekday)
    return isinstance(when, Near | Date) and when.cycle is Grain.ONCE and when.grain > unit


@rule
def rule_nth(place: int, counted: Expression | Unit, every: Every) -> Every | None:
    """The last Friday of every month."""
    if isinstance(counted, Unit):
        times, days = None, nth(Grain.DAY, place, _A_MONTH) if counted.name == "day" else None
    else:
        times, weekday = _times_and_days(counted)
        days = nth(weekday, place, _A_MONTH) if weekday else None
    on_days = _on(every, days) if days else None
    return _on(on_days, times) if on_days and times else on_days


@rule
def rule_times(every: Every, count: Number) -> Every | None:
    is_bounded = every.until or every.length or every.count
    return None if is_bounded or not count.value else replace(every, count=count.value)

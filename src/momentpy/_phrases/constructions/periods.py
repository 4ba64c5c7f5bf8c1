"""Parts of a period, and periods with two ends or one."""

from __future__ import annotations

from dataclasses import replace

from .. import clocks
from ..clocks import DAY, HOUR
from ..expressions import (
    GRAINS,
    NOW,
    Between,
    Clock,
    DayPart,
    Expression,
    Grain,
    Half,
    Holding,
    In,
    Lasting,
    Near,
    Open,
    Several,
    Shift,
    Side,
    Third,
    ThirdOf,
    layers_of,
)
from ..lengths import Length, Number, Unit, length_of
from ..listing import listed
from ..nesting import between, is_single, is_time_of_day, joined, nth
from .arguments import grain_of, period_named
from .registry import when

_A_SHIFT = 9 * HOUR


@when
def nth_(place: int, counted: Expression | Unit, outer: Expression | Unit) -> Expression | None:
    inner, period = grain_of(counted) if isinstance(counted, Unit) else counted, period_named(outer)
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
    count, period = length.terms[0].amount, period_named(outer)
    if period is None or len(length.terms) > 1 or count % 1 or count < 2:
        return None
    if isinstance(period, ThirdOf):  # 月底前两天 is two days before the month's end.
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
    period = period_named(outer)
    if period is None or isinstance(layers_of(period)[0], ThirdOf):
        return None
    inner, *days = layers_of(period)
    if isinstance(inner, DayPart):  # "Late evening" is a part of the day, and takes a time.
        inner = replace(inner, hours=clocks.third_of(inner.hours, third))
        return In((inner, *days)) if days else inner
    return ThirdOf(third, period)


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
    period = period_named(outer)
    return period if isinstance(period, Near) and period.steps == 0 else None


@when
def rest(outer: Expression | Unit) -> Expression | None:
    """The rest of the week."""
    return (period := _present(outer)) and Between(NOW, period)


@when
def elapsed(outer: Expression | Unit) -> Expression | None:
    """Earlier this week."""
    return (period := _present(outer)) and Between(period, NOW)


@when
def so_far(outer: Expression | Unit) -> Expression | None:
    """The year to date."""
    return (period := period_named(outer)) and Between(period, NOW)


@when
def holding(unit: Unit, inner: Expression) -> Expression | None:
    grain = grain_of(unit)
    if grain is None or not is_single(inner) or not Grain.DAY <= inner.grain <= grain:
        return None
    return inner if inner.grain is grain else Holding(grain, inner)


@when
def range_(start: Expression, end: Expression) -> Expression | None:
    return between(start, end)


@when
def hours_on(first: Expression, second: Expression, third: Expression) -> Expression | None:
    """Two bare hours, which the day before or after them shows to be times."""
    is_after_day = not isinstance(first, Clock)
    hours = between(second, third) if is_after_day else between(first, second)
    # "3-1 on Sunday" is a score.
    if isinstance(hours, Clock) and hours.half is Half.OPEN and (hours.length or DAY) > _A_SHIFT:
        return None
    return hours and (joined(first, hours) if is_after_day else joined(hours, third))


@when
def list_(first: Expression, others: Expression) -> Several | None:
    return listed(first, others)


def _open(side: Side, bound: Expression) -> Open | None:
    is_period = not isinstance(bound, DayPart) or bound.is_period
    if side is Side.BEFORE and isinstance(bound, ThirdOf) and bound.third is Third.END:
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
    return _open(Side.BEFORE, bound)


def _rolling(length: Length | None, sign: int) -> Lasting | None:
    return Lasting(NOW, length, sign, GRAINS[length.smallest]) if length else None


@when
def rolling_past(counted: Length | Unit, count: Number | None) -> Lasting | None:
    return _rolling(_whole_length(counted, count), -1)


@when
def rolling_next(counted: Length | Unit, count: Number | None) -> Lasting | None:
    return _rolling(_whole_length(counted, count), 1)


@when
def lasting(length: Length | Unit | None, start: Expression) -> Lasting | None:
    """Four days starting tomorrow. With no length, the date is one: for "4 days from tomorrow"."""
    if length is None:
        match start:
            case Shift(anchor, counted, 1) if anchor != NOW:
                return lasting(counted, anchor)
        return None
    if isinstance(length, Unit):
        return None if length.is_plural else lasting(length_of(1, length), start)
    grain = GRAINS[length.smallest]
    is_too_coarse = start.grain > max(grain, Grain.HOUR)
    if is_too_coarse or not is_single(start) or (is_time_of_day(start) and grain > Grain.HOUR):
        return None
    return Lasting(start, length, 1, min(grain, start.grain))

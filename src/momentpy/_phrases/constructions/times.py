"""Times of day, and their zones."""

from __future__ import annotations

from dataclasses import replace
from datetime import timedelta

from .. import clocks
from ..expressions import (
    Clock,
    Expression,
    Grain,
    Half,
    In,
    layers_of,
)
from ..lengths import Length, Number
from ..slots import Category
from .registry import gives, when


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
        return None  # Some mean the start of this day by 24:15, and some that of the next.
    grain = Grain.MICROSECOND if decimals else Grain.SECOND if second else Grain.MINUTE
    return Clock(time, grain, clocks.marked(hour).half, zone=hour.zone)


@gives(Category.LOOSE_CLOCK)
def loose_clock(
    hour: Expression, minute: Number | None, second: Number | None, decimals: Number | None
) -> Clock | None:
    return clock(hour, minute, second, decimals)


@when
def named_hour(hour: int) -> Clock:
    return Clock(timedelta(hours=hour), Grain.HOUR, Half.STATED, is_midnight=hour == 0)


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

"""Counting from now, or from another date."""

from __future__ import annotations

from ..._locale.phrase_keys import Count
from ..expressions import (
    NOW,
    Expression,
    Grain,
    Near,
    Now,
    Seek,
    Shift,
    ThirdOf,
    Weekday,
    Years,
)
from ..lengths import Length, Number, Unit, followed_by, length_of, unit_of
from ..nesting import shifted, sought
from .arguments import grain_of, value_of
from .registry import when


def _stepped(counted: Expression | Unit, steps: int) -> Expression | None:
    match counted:
        case ThirdOf(third, Near(unit, 0)):  # Next month-end.
            return ThirdOf(third, Near(unit, steps))
    if not isinstance(counted, Unit):
        return sought(counted, steps)
    if counted.name == "year" and counted.times in (10, 100) and not counted.is_plural:
        return Seek(Years(0, counted.times), steps, NOW)
    return Near(grain, steps) if (grain := grain_of(counted)) else None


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
    steps = 1 if count is None else value_of(count)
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

"""Which occurrence of an expression is meant.

`period_of` gives the one in the day, week, month or year that holds a given time, and `placed`
chooses the one that the caller prefers. Both raise a Failure.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from datetime import datetime, time
from functools import partial
from typing import Any, TypeVar

from ..._parse.failure import Code, Failure
from ..._parse.policy import Prefer
from ..expressions import (
    Expression,
    Grain,
    Open,
    Side,
    Week,
    Weekday,
)
from ..periods import DAY, Period
from ..scene import Scene

# Each is under its cycle in any calendar, so that no occurrence is passed over.
_STRIDES = {Grain.DAY: DAY, Grain.WEEK: 7 * DAY, Grain.MONTH: 27 * DAY, Grain.YEAR: 350 * DAY}
# 29 February can be eight years away, and a Friday the 13th fourteen months.
_MOST_STRIDES = 17
_WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()
_Evaluator = TypeVar("_Evaluator", bound=Callable[[Any, datetime, Scene], Period])
_EVALUATORS: dict[type, Callable[[Any, datetime, Scene], Period]] = {}


def evaluates(kind: type) -> Callable[[_Evaluator], _Evaluator]:
    """Enter the function that gives the period of one kind of expression."""

    def enter(evaluator: _Evaluator) -> _Evaluator:
        _EVALUATORS[kind] = evaluator
        return evaluator

    return enter


def period_of(expression: Expression, at: datetime, scene: Scene) -> Period:
    return _EVALUATORS[type(expression)](expression, at, scene)


def placed(expression: Expression, scene: Scene, prefer: Prefer | None = None) -> Period:
    """A period that holds now is both past and future: on a Monday, "Monday" is today."""
    now = scene.now
    if expression.cycle is Grain.ONCE:
        return period_of(expression, now, scene)
    story = scene.story if expression.cycle in (Grain.MONTH, Grain.YEAR) else None
    if story and (told := story(expression.cycle, partial(_in_scene, expression, scene))):
        return told
    prefer = prefer or scene.prefer
    if isinstance(expression, Open) and expression.side is Side.SINCE:
        prefer = Prefer.PAST
    if prefer is Prefer.NEAREST and _is_coming_deadline(expression, scene):
        prefer = Prefer.FUTURE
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
        since = now - min(each.end for each in (past, *past.parts[:1]))
        if not future or since <= future.start - now:
            return past
    if future is None:
        raise failures[0] if failures else Failure(Code.OUT_OF_RANGE, f"no such date is {prefer}")
    return future


def _is_coming_deadline(expression: Expression, scene: Scene) -> bool:
    """ "By Monday" and "before midnight" are yet to come, but at 10:00 "until 9am" is today's."""
    if not isinstance(expression, Open) or expression.side not in (Side.UNTIL, Side.BEFORE):
        return False
    if expression.cycle is not Grain.DAY:
        return expression.cycle is Grain.WEEK
    todays = period_of(expression, scene.now, scene).start
    return todays > scene.now or todays.time() == time.min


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


def first_occurrence(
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
        at, is_wanted = found.start, partial(is_beyond, found.start, direction)
    raise failures[0] if failures else Failure(Code.OUT_OF_RANGE, "there is no such date")


def is_beyond(start: datetime, direction: int, period: Period) -> bool:
    return period.start > start if direction > 0 else period.start < start


def occurrences_in(expression: Expression, outer: Period, scene: Scene) -> list[Period]:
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

"""`prefer`: placing what a text leaves open before now, after it, or nearest to it."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime, timedelta

from ..._notation.items import HOUR_FIELDS, Field
from ..failure import Code, Failure
from ..policy import Prefer
from .record import Record

# Each is under the unit that it steps through, in any calendar, so that none is passed over.
_CENTURY, _YEAR, _MONTH = timedelta(36_000), timedelta(350), timedelta(5)
_WEEK, _DAY = timedelta(7), timedelta(1)
# 29 February can be eight years away, and a 31st two months.
_MOST_STEPS = 14

_YEARS = {Field.YEAR, Field.ERA_YEAR, Field.BUDDHIST_YEAR, Field.WEEK_YEAR, Field.ISO_WEEK_YEAR}
_WHOLE = {*_YEARS, Field.CENTURY, Field.JULIAN_DAY}
_WEEKS = {Field.WEEK, Field.ISO_WEEK, Field.SUNDAY_WEEK, Field.MONDAY_WEEK}
_IN_YEAR = {Field.QUARTER, Field.MONTH, Field.DAY_OF_YEAR, *_WEEKS}
_IN_WEEK = {
    Field.WEEKDAY,
    Field.ISO_WEEKDAY,
    Field.DAYS_FROM_SUNDAY,
    Field.DAYS_INTO_WEEK,
    Field.LOCALE_WEEKDAY,
}
_LENGTHS = {
    Field.FRACTION: timedelta(microseconds=1),
    Field.SECOND: timedelta(seconds=1),
    Field.MINUTE: timedelta(minutes=1),
    **dict.fromkeys(HOUR_FIELDS, timedelta(hours=1)),
    **dict.fromkeys((Field.DAY, Field.DAY_OF_YEAR, *_IN_WEEK), _DAY),
    **dict.fromkeys(_WEEKS, _WEEK),
}


def open_step(record: Record) -> timedelta | None:
    """How far apart the values lie that a record could mean, or None if it means just one."""
    stated = record.starts.keys()
    if not _WHOLE.isdisjoint(record.numbers):
        return None
    if record.short_years:
        return _CENTURY
    if not _IN_YEAR.isdisjoint(stated):
        return _YEAR
    if Field.DAY in stated:
        return _MONTH
    return _DAY if _IN_WEEK.isdisjoint(stated) else _WEEK


def length_of(record: Record) -> Callable[[datetime], timedelta]:
    """How long the stretch of time is that a record names, given its start."""
    stated = record.starts.keys()
    if lengths := [length for field, length in _LENGTHS.items() if field in stated]:
        return lambda start: min(lengths)
    months = 1 if Field.MONTH in stated else 3 if Field.QUARTER in stated else 12
    return lambda start: _months_from(record, start.date(), months)


def _months_from(record: Record, first: date, months: int) -> timedelta:
    somewhat_later = timedelta(30 * months + 10)
    days_over = record.dialect.calendar_system.date_of(first + somewhat_later).day - 1
    return somewhat_later - timedelta(days_over)


def place(
    start_near: Callable[[date], datetime],
    length: Callable[[datetime], timedelta],
    step: timedelta,
    now: datetime,
    prefer: Prefer,
) -> datetime:
    """The preferred one of the naive values that a text means when different days are today.

    A stretch that holds `now` is both past and future: on a Monday, "Monday" is today.
    """
    failures: list[Failure] = []

    def first(direction: int, is_wanted: Callable[[datetime], bool]) -> datetime | None:
        with suppress(OverflowError):
            for steps in range(_MOST_STEPS):
                try:
                    start = start_near(now.date() + step * steps * direction)
                except Failure as failure:
                    failures.append(failure)
                    continue
                if is_wanted(start):
                    return start
        return None

    def distance(start: datetime) -> timedelta:
        return start - now if start > now else max(now - start - length(start), timedelta())

    past = None if prefer is Prefer.FUTURE else first(-1, lambda start: start <= now)
    future = None if prefer is Prefer.PAST else first(1, lambda start: now - start < length(start))
    if found := [start for start in (past, future) if start is not None]:
        return min(found, key=distance)
    raise failures[0] if failures else Failure(Code.OUT_OF_RANGE, f"no such date is {prefer}")

"""Periods on the wall clock, and the units of a locale's calendar that they are made of."""

from __future__ import annotations

from datetime import date, datetime, timedelta, tzinfo
from typing import NamedTuple

from .._calendars.base import Calendar, NoSuchDayError, quarter_of
from .._parse.failure import Code, Failure
from .._time.gregorian import WeekRule
from .expressions import Grain, Side

DAY = timedelta(days=1)
ALL_ASSUMED = frozenset(("year", "month", "day"))
LENGTHS = {
    Grain.MICROSECOND: timedelta(microseconds=1),
    Grain.SECOND: timedelta(seconds=1),
    Grain.MINUTE: timedelta(minutes=1),
    Grain.HOUR: timedelta(hours=1),
    Grain.DAY: DAY,
    Grain.WEEK: 7 * DAY,
}
_MONTHS = {Grain.MONTH: 1, Grain.QUARTER: 3, Grain.YEAR: 12}


class Period(NamedTuple):
    """From `start` up to `end`, both naive. An instant lasts for its grain, until it is shown."""

    start: datetime
    end: datetime
    grain: Grain
    assumed: frozenset[str] = frozenset()
    value: datetime | None = None  # where that is not the start
    is_instant: bool = False
    side: Side | None = None  # of one that reaches on from here without end
    zone: tzinfo | None = None  # that of a machine's stamp
    parts: tuple[Period, ...] = ()  # the ends of a range, or the items of a list


def midnight(day: date) -> datetime:
    return datetime(day.year, day.month, day.day)


def days_from(first: date, count: int, grain: Grain = Grain.DAY) -> Period:
    start = midnight(first)
    return Period(start, _later(start, count * DAY), grain)


def instant(at: datetime, grain: Grain, assumed: frozenset[str] = frozenset()) -> Period:
    return Period(at, _later(at, LENGTHS[min(grain, Grain.HOUR)]), grain, assumed, is_instant=True)


def _later(start: datetime, length: timedelta) -> datetime:
    """The last day that there is can be read, though no datetime holds its end."""
    return start + length if length <= datetime.max - start else datetime.max


class Units(NamedTuple):
    """Days, weeks, months and years as one locale counts them."""

    calendar: Calendar
    week: WeekRule

    def holding(self, at: datetime, grain: Grain, steps: int = 0) -> Period:
        """The unit that holds a time, or the one so many steps on from it."""
        if grain is Grain.DAY:
            return days_from(at + steps * DAY if steps else at, 1)
        if grain is Grain.WEEK:
            days_in = (at.weekday() - self.week.first_day) % 7
            return days_from(at + (7 * steps - days_in) * DAY, 7, grain)
        if grain < Grain.DAY:
            length = LENGTHS[grain]
            start = at - (at - datetime.min) % length + steps * length
            return Period(start, start + length, grain)
        if self.calendar.has_gregorian_months:
            size = _MONTHS[grain]
            return months_from(
                at.year, at.month - (at.month - 1) % size + steps * size, size, grain
            )
        period = self._in_calendar(at.date(), grain)
        for _ in range(abs(steps)):
            period = self._in_calendar(
                (period.end if steps > 0 else period.start - DAY).date(), grain
            )
        return period

    def _in_calendar(self, day: date, grain: Grain) -> Period:
        """Found by walking over months, since a calendar may have leap months or a short one."""
        try:
            unit = self._unit_of(day, grain)
            first = self._first_of_month(day)
            while self._unit_of(first - DAY, grain) == unit:
                first = self._first_of_month(first - DAY)
            after = self._first_of_next_month(day)
            while self._unit_of(after, grain) == unit:
                after = self._first_of_next_month(after)
        except NoSuchDayError as error:
            raise Failure(Code.OUT_OF_RANGE, str(error)) from None
        return Period(midnight(first), midnight(after), grain)

    def _unit_of(self, day: date, grain: Grain) -> tuple[int, ...]:
        when = self.calendar.date_of(day)
        if grain is Grain.QUARTER:
            return when.year, quarter_of(self.calendar, when)
        return (when.year, when.month) if grain is Grain.MONTH else (when.year,)

    def _first_of_month(self, day: date) -> date:
        return day - (self.calendar.date_of(day).day - 1) * DAY

    def _first_of_next_month(self, day: date) -> date:
        first = self._first_of_month(day)
        later = (self._first_of_month(first + days * DAY) for days in (7, 32))
        return next(each for each in later if each != first)


def months_from(year: int, month: int, count: int, grain: Grain) -> Period:
    """Gregorian months. `month` may lie outside its year."""
    start, end = (divmod(year * 12 + month - 1 + more, 12) for more in (0, count))
    if not datetime.min.year <= start[0] <= datetime.max.year:
        raise OverflowError
    last = datetime(end[0], end[1] + 1, 1) if end[0] <= datetime.max.year else datetime.max
    return Period(datetime(start[0], start[1] + 1, 1), last, grain)

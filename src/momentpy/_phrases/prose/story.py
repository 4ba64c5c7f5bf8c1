"""A story keeps its year: what the dates before it say of a date that has none."""

from __future__ import annotations

from contextlib import suppress
from datetime import datetime, timedelta
from typing import NamedTuple

from ..._parse.failure import Code, Failure
from ..expressions import Grain
from ..periods import Period, months_from
from ..scene import InCycleOf


class _Reach(NamedTuple):
    """How far a date may lie from the last one, and still clearly continue it."""

    back: timedelta
    on: timedelta
    over_new_year: timedelta


_YEAR = timedelta(days=365)
# A date that is further from now than this is of a story's own time.
_FAR = timedelta(days=400)
# News does not go on about a time before living memory.
_LONG_AGO = 90 * _YEAR
_OLD = 30 * _YEAR
_DATES_OF_A_STORY = 3
_YEARS_OF_A_STORY = 10
_FIRST_HEADING = 1000
_MONTH = timedelta(days=28)
# Two days of months that are further apart than this may not continue each other.
_DAYS_IN_TURN = timedelta(days=20)
_LEAP = 3 * _YEAR
_AT_ONCE = _Reach(timedelta(days=10), timedelta(days=35), timedelta(days=35))
_IN_TURN = _Reach(timedelta(days=70), timedelta(days=240), timedelta(days=100))


class Story:
    """It is told each date of a text, in order.

    A date that steps back, or leaps ahead, may be an aside. Until the next dates show which, the
    story may go on from it, or from where it left off.
    """

    def __init__(self, now: datetime) -> None:
        self._now = now.replace(tzinfo=None)
        self.today = now.date()
        self._last: Period | None = None  # the last date with a year, unless that was near now
        self._left_off: Period | None = None
        self._latest: Period | None = None  # the last date of any kind
        self._is_lost = False  # It may have gone on to a date whose year was not clear.
        self._years: set[int] = set()
        self._far = self._near = 0
        self.has_dates = False  # other than today

    def note(self, period: Period) -> None:
        distance = max(period.start - self._now, self._now - period.end)
        self.has_dates |= distance > timedelta()
        self._latest = period
        has_year = "year" not in period.assumed
        if distance <= _FAR:
            self._near += 1
            self._last = None if has_year else self._last
        elif period.end - period.start < 2 * _YEAR and (has_year or self._last):
            self._far += has_year
            self._years.add(period.start.year)
            self._go_to(period)

    def _go_to(self, period: Period) -> None:
        last, left_off = self._last, self._left_off
        if last and period.start <= last.start and last.end <= period.end and not self._is_lost:
            return  # "1941" says less than the day before it did.
        if last is None or (left_off and _follows(period, left_off)):
            self._left_off = None
        elif not _follows(period, last):
            self._left_off = left_off or last
        elif period.grain < Grain.YEAR:
            self._left_off = None
        self._last, self._is_lost = period, False

    def note_heading(self, number: int) -> None:
        """A past year that is a paragraph of its own says that a story follows."""
        if _FIRST_HEADING <= number < self._now.year - 1:
            self._last = None
            self.note(months_from(number, 1, 12, Grain.YEAR))
            self._far += _DATES_OF_A_STORY

    def is_about(self, year: int) -> bool:
        near = range(year - _YEARS_OF_A_STORY, year + _YEARS_OF_A_STORY + 1)
        return self.is_far and self.is_told and not self._years.isdisjoint(near)

    @property
    def is_told(self) -> bool:
        """Whether the text is plainly of another time than now."""
        last = self._last
        is_long_ago = last is not None and self._now - last.start > _LONG_AGO and not self._near
        return is_long_ago or self._far >= _DATES_OF_A_STORY * (1 + self._near)

    @property
    def is_long_ago(self) -> bool:
        """Whether the last date with a year is far, in a text that tells of that time."""
        last = self._last
        is_old = last is not None and self._now - last.start > _OLD and self._far > self._near + 1
        return is_old or (self.is_told and last is not None)

    @property
    def is_far(self) -> bool:
        return self._last is not None

    def place(self, cycle: Grain, in_cycle_of: InCycleOf) -> Period | None:
        """None leaves it to now. Raises a Failure where the year or the month could be either."""
        return self._in_year(in_cycle_of) if cycle is Grain.YEAR else self._in_month(in_cycle_of)

    def _in_month(self, in_month_of: InCycleOf) -> Period | None:
        """For a day such as "the 27th"."""
        last = self._latest
        if last is None or (last.grain > Grain.MONTH and not self.is_long_ago):
            return None
        if max(last.start - self._now, self._now - last.end) <= _DAYS_IN_TURN:
            return None
        is_told = self.is_long_ago and last.grain <= Grain.MONTH and not self._is_lost
        for at in (last.start, last.start + _MONTH) if is_told else ():
            with suppress(Failure):
                period = in_month_of(at)
                reached = last.end + _DAYS_IN_TURN * (last.grain < Grain.MONTH)
                if last.start < period.end and period.start < reached:
                    return period
        raise Failure(Code.AMBIGUOUS, "its month could be the last date's or now's")

    def _in_year(self, in_year_of: InCycleOf) -> Period | None:
        last, left_off = self._last, self._left_off
        if last is None and not self.is_told:
            return None
        if last and last.grain < Grain.YEAR and (period := _after(last, in_year_of, _AT_ONCE)):
            return period
        if last and self.is_told and not self._is_lost:
            period = _after(last, in_year_of, _IN_TURN)
            resumed = left_off and _after(left_off, in_year_of, _IN_TURN)
            if period and resumed in (None, period):
                return period
        self._is_lost = True
        raise Failure(Code.AMBIGUOUS, "its year could be the story's or now's")

    def place_in_same_year(self, _cycle: Grain, in_year_of: InCycleOf) -> Period:
        if self._last is None or self._is_lost:
            raise Failure(Code.AMBIGUOUS, "it is not clear which year is meant")
        return in_year_of(_middle_of(self._last))


def _follows(period: Period, last: Period) -> bool:
    return last.start - _IN_TURN.back < period.end and period.start < last.end + _LEAP


def _middle_of(period: Period) -> datetime:
    return period.start + (period.end - period.start) / 2


def _after(last: Period, in_year_of: InCycleOf, reach: _Reach) -> Period | None:
    """The occurrence that continues a date. After a bare year, that is the one in it."""
    for years in (0, 1, -1):
        with suppress(Failure, OverflowError):
            period = in_year_of(_middle_of(last) + years * _YEAR)
            if last.grain is Grain.YEAR or _continues(period, last, reach):
                return period
        if last.grain is Grain.YEAR:
            break
    return None


def _continues(period: Period, last: Period, reach: _Reach) -> bool:
    back, on, over_new_year = reach
    if (period.parts or (period,))[-1].start.year != last.start.year:
        back, on = min(back, over_new_year / 2), min(on, over_new_year)
    return last.start - back < period.end and period.start < last.end + on

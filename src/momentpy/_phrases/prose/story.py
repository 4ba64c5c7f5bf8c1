"""A story keeps its year: what the dates before it say of a date that has none."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta
from typing import NamedTuple

from ..._parse.failure import Code, Failure
from ..expressions import Grain
from ..periods import Period, months_from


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
# A date that leaps further than this may be an aside, after which the story goes back.
_LEAP = 3 * _YEAR
_AT_ONCE = _Reach(timedelta(days=10), timedelta(days=35), timedelta(days=35))
_IN_TURN = _Reach(timedelta(days=70), timedelta(days=240), timedelta(days=100))


class Story:
    """It is told each date of a text, in order."""

    def __init__(self, now: datetime) -> None:
        self._now = now.replace(tzinfo=None)
        self.today = now.date()
        self._last: Period | None = None  # the last date with a year, unless that was near now
        self._has_leapt = False
        self._far = self._near = 0
        self.has_dates = False  # other than today

    def note(self, period: Period) -> None:
        distance = max(period.start - self._now, self._now - period.end)
        self.has_dates |= distance > timedelta()
        has_year = "year" not in period.assumed
        if distance <= _FAR:
            self._near += 1
            self._last = None if has_year else self._last
        elif period.end - period.start < 2 * _YEAR and (has_year or self._last):
            self._far += has_year
            self._has_leapt = bool(self._last and abs(period.start - self._last.start) > _LEAP)
            self._last = period

    def note_heading(self, number: int) -> None:
        """A past year that is a paragraph of its own says that a story follows."""
        if _FIRST_HEADING <= number < self._now.year - 1:
            self.note(months_from(number, 1, 12, Grain.YEAR))
            self._far += _DATES_OF_A_STORY
            self._has_leapt = False

    def is_about(self, year: int) -> bool:
        last = self._last
        if last is None or not self.is_told:
            return False
        return abs(year - last.start.year) <= _YEARS_OF_A_STORY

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

    def place(self, in_year_of: Callable[[datetime], Period]) -> Period | None:
        """None leaves it to now. Raises a Failure where the year could be either."""
        last, is_clear = self._last, self.is_told and not self._has_leapt
        if last is None and not self.is_told:
            return None
        if last and last.grain is Grain.YEAR:
            if is_clear:
                return in_year_of(last.start + (last.end - last.start) / 2)
        elif last:
            for years in (0, 1, -1):
                with suppress(Failure, OverflowError):
                    period = in_year_of(last.start + years * _YEAR)
                    if _continues(period, last, _IN_TURN if is_clear else _AT_ONCE):
                        return period
        self._has_leapt = True  # The story may have gone on to that date.
        raise Failure(Code.AMBIGUOUS, "its year could be the story's or now's")


def _continues(period: Period, last: Period, reach: _Reach) -> bool:
    back, on, over_new_year = reach
    if period.start.year != last.start.year:
        back, on = min(back, over_new_year / 2), min(on, over_new_year)
    return last.start - back < period.end and period.start < last.end + on

"""What only the sequence of rows tells: a missing year, and which pass of a repeated hour."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import date, datetime, time, timedelta, tzinfo
from functools import lru_cache

from .._time.zones import localize

_LEAP_YEAR = 2000
_DAY, _YEAR = timedelta(1), timedelta(366)
# Rows may be out of sequence by this much, as in a log that several programs write.
_JITTER = timedelta(7)
# Shuffled rows are half a year apart on average. Few rows cannot show that they are shuffled.
_LONGEST_MEAN_STEP, _FEWEST_SHUFFLED = timedelta(120), 9


class Walk:
    """Follows dates that have no year, forwards or backwards, and counts the New Years."""

    def __init__(self, direction: int) -> None:
        self._direction = direction
        self._at: timedelta | None = None  # since the start of the first row's year

    def step(self, value: datetime) -> timedelta:
        """`value` is in any leap year."""
        in_year = value.replace(year=_LEAP_YEAR, tzinfo=None) - datetime(_LEAP_YEAR, 1, 1)
        if self._at is None:
            self._at = in_year
        else:
            ahead = ((in_year - self._at) * self._direction + _JITTER) % _YEAR - _JITTER
            self._at += ahead * self._direction
        return self._at


class Years:
    """The year of each row in turn."""

    def __init__(self, direction: int, first_year: int) -> None:
        self._walk, self._first_year = Walk(direction), first_year

    def of_next(self, value: datetime) -> int:
        return self._first_year + self._walk.step(value) // _YEAR


def years_until(now: datetime, values: Iterable[datetime]) -> Years | None:
    """The latest row is the last such date up to now. None if the rows are in no sequence."""
    forwards, backwards = Walk(1), Walk(-1)
    rows = 0
    start = latest = earliest = latest_backwards = timedelta()
    for value in values:
        ahead, behind = forwards.step(value), backwards.step(value)
        if not rows:
            start = latest = earliest = latest_backwards = ahead
        latest, latest_backwards = max(latest, ahead), max(latest_backwards, behind)
        earliest = min(earliest, behind)
        rows += 1
    direction, stretch = 1, latest - start
    # Statements list the newest first.
    if (start - earliest) * 2 < stretch:
        direction, stretch, latest = -1, start - earliest, latest_backwards
    if rows >= _FEWEST_SHUFFLED and stretch / rows > _LONGEST_MEAN_STEP:
        return None
    new_years, in_year = divmod(latest, _YEAR)
    is_this_year = in_year <= Walk(1).step(now)
    return Years(direction, now.year - new_years - (not is_this_year))


class Passes:
    """Tells the second pass of a repeated hour from the first, by the rows just before it."""

    def __init__(self, zone: tzinfo) -> None:
        self._zone = zone
        self.has_change = lru_cache(maxsize=1 << 15)(self._has_change)
        self.interrupt()

    def interrupt(self, last: datetime | None = None) -> None:
        """Note that a row of an ordinary day has come."""
        self._last = last
        self._steps: set[timedelta] = set()
        self._is_second = self._is_backwards = False

    def _has_change(self, day: date) -> bool:
        start, end = datetime.combine(day, time.min), datetime.combine(day, time.max)
        return self._placed(start, 0).utcoffset() != self._placed(end, 1).utcoffset()

    def _placed(self, wall: datetime, fold: int) -> datetime:
        return localize(wall.replace(fold=fold), self._zone)

    def place_next(self, wall: datetime) -> datetime:
        if self._last is not None:
            self._last = self._last.replace(tzinfo=None)
            if abs(wall - self._last) >= _DAY:
                self.interrupt()
        first, second = self._placed(wall, 0), self._placed(wall, 1)
        repeat = (first.utcoffset() or timedelta()) - (second.utcoffset() or timedelta())
        if repeat > timedelta() and self._last is not None:
            self._turn(wall - self._last, repeat, self._last)
        elif repeat <= timedelta():
            self._is_second = self._is_backwards = False
        if self._last is not None and len(self._steps) < 2:
            self._steps.add(abs(wall - self._last))
        self._last = wall
        return second if self._is_second else first

    def _turn(self, step: timedelta, repeat: timedelta, last: datetime) -> None:
        if self._placed(last, 0).utcoffset() == self._placed(last, 1).utcoffset():
            # Rows that come from after the hour run backwards, and meet its second pass first.
            self._is_second = self._is_backwards = step < timedelta()
            return
        is_step_back = step > timedelta() if self._is_backwards else step < timedelta()
        # Hourly figures do not step back, but stand still.
        if is_step_back or (not step and self._steps == {repeat}):
            self._is_second = not self._is_backwards

"""What the calendars share that have one era, and months of their own."""

from __future__ import annotations

from abc import ABC, abstractmethod
from datetime import date

from .base import (
    CalendarDate,
    FixedMonths,
    NoSuchDayError,
    no_such_day,
    no_such_month,
    outside_range,
)


class CountedDays(FixedMonths, ABC):
    """A calendar that is defined by the day on which each month starts."""

    name: str
    eras: tuple[int, ...] = (0,)
    has_gregorian_months = False
    years: range

    def __init__(self) -> None:
        self._first = self.start_of(self.years.start, 1)
        self._last = self.start_of(self.years.stop, 1) - 1

    @abstractmethod
    def start_of(self, year: int, month: int) -> int:
        """The ordinal of a month's first day, as `date.toordinal` counts."""

    def day_of(self, when: CalendarDate) -> date:
        _, year, month, day = when
        if year not in self.years:
            raise self._outside()
        if not 1 <= month <= self.month_count:
            raise no_such_month(month, self.month_count)
        start = self.start_of(year, month)
        is_last = month == self.month_count
        if is_last or not 1 <= day <= 29:  # Every other month has at least 29 days.
            end = self.start_of(year + 1, 1) if is_last else self.start_of(year, month + 1)
            if not 1 <= day <= end - start:
                raise no_such_day(self.name, when, end - start)
        return date.fromordinal(start + day - 1)

    def _outside(self) -> NoSuchDayError:
        first, last = date.fromordinal(self._first), date.fromordinal(self._last)
        return outside_range(self.name, self.years, first, last)

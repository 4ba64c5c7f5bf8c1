"""The calendars that have the Gregorian months, and differ only in how they count years."""

from __future__ import annotations

from datetime import MAXYEAR, MINYEAR, date

from .._time.gregorian import days_in_month
from .base import Calendar, CalendarDate, NoSuchDayError


class ShiftedYears:
    """One era, whose years are `shift` ahead of the Gregorian ones."""

    month_count = 12

    def __init__(self, name: str, era: int, shift: int) -> None:
        self.name = name
        self.eras: tuple[int, ...] = (era,)
        self._shift = shift

    def date_of(self, day: date) -> CalendarDate:
        return CalendarDate(self.eras[0], day.year + self._shift, day.month, day.day)

    def day_of(self, when: CalendarDate) -> date:
        year = when.year - self._shift
        if not MINYEAR <= year <= MAXYEAR:
            first, last = MINYEAR + self._shift, MAXYEAR + self._shift
            raise NoSuchDayError(f"the year is outside {first} to {last}")
        length = days_in_month(year, when.month)
        if not 1 <= when.day <= length:
            raise NoSuchDayError(f"month {when.month} of {when.year} has {length} days")
        return date(year, when.month, when.day)

    def number_of_month(self, year: int, month: int) -> int:
        return month

    def month_numbered(self, year: int, number: int) -> int:
        if not 1 <= number <= self.month_count:
            raise NoSuchDayError(f"expected the month from 1 to 12, found {number}")
        return number


GREGORIAN: Calendar = ShiftedYears("gregory", era=1, shift=0)
BUDDHIST: Calendar = ShiftedYears("buddhist", era=0, shift=543)

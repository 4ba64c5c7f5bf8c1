"""The calendars that have the Gregorian months, and one era that shifts the years."""

from __future__ import annotations

from datetime import MAXYEAR, MINYEAR, date

from .._time.gregorian import days_in_month
from .base import Calendar, CalendarDate, FixedMonths, NoSuchDayError, no_such_month, outside_range


def gregorian_day(year: int, when: CalendarDate, era: str = "") -> date:
    """The month and day of `when`, in a Gregorian year. `era` names its own year's, for errors."""
    if not 1 <= when.month <= 12:
        raise no_such_month(when.month, 12)
    length = days_in_month(year, when.month)
    if not 1 <= when.day <= length:
        named = f"{era} {when.year} ({year})" if era else when.year
        raise NoSuchDayError(f"month {when.month} of {named} has {length} days")
    return date(year, when.month, when.day)


class ShiftedYears(FixedMonths):
    """One era, whose years are `shift` ahead of the Gregorian ones."""

    def __init__(self, name: str, era: int, shift: int, usual_years: range) -> None:
        self.name = name
        self.eras: tuple[int, ...] = (era,)
        self.usual_years = usual_years
        self._shift = shift
        self._years = range(MINYEAR + shift, MAXYEAR + shift + 1)

    def date_of(self, day: date) -> CalendarDate:
        return CalendarDate(self.eras[0], day.year + self._shift, day.month, day.day)

    def day_of(self, when: CalendarDate) -> date:
        if when.year not in self._years:
            raise outside_range(self.name, self._years, date.min, date.max)
        return gregorian_day(when.year - self._shift, when)


GREGORIAN: Calendar = ShiftedYears("gregory", era=1, shift=0, usual_years=range(0))
BUDDHIST: Calendar = ShiftedYears("buddhist", era=0, shift=543, usual_years=range(2400, 2800))

"""What every calendar does."""

from collections.abc import Hashable
from datetime import date
from typing import NamedTuple, Protocol

# In China's and Korea's calendars, the leap month that repeats month n is month n + LEAP_SHIFT.
LEAP_SHIFT = 12
YEAR_NAME_COUNT = 60
_YEAR_OF_FIRST_NAME = 1984


class CalendarDate(NamedTuple):
    """A day in some calendar. `month` counts from 1, in the calendar's list of names."""

    era: int
    year: int
    month: int
    day: int


class EraNames(NamedTuple):
    """What a language calls an era, in each width."""

    name: str
    abbr: str
    narrow: str


class NoSuchDayError(ValueError):
    """A calendar lacks a day, or does not reach it. The message says why."""


class Calendar(Hashable, Protocol):
    """Converts between its own dates and Gregorian ones."""

    name: str  # as in a tag: "persian"
    eras: tuple[int, ...]  # CLDR's numbers for them, oldest first
    month_count: int  # how many names of months it has
    has_gregorian_months: bool
    # The years that people write in it today, and that no one would take for Gregorian ones.
    usual_years: range

    def date_of(self, day: date) -> CalendarDate:
        """Raises NoSuchDayError outside the calendar's range."""

    def day_of(self, when: CalendarDate) -> date:
        """Raises NoSuchDayError for a date that the calendar lacks."""

    def number_of_month(self, year: int, month: int) -> int:
        """The number by which a month is written, which a leap month before it may shift.

        It is negative for a leap month that has the number of the month before it, with a mark.
        """

    def month_numbered(self, year: int, number: int) -> int:
        """The reverse of `number_of_month`. Raises NoSuchDayError."""


def quarter_of(calendar: Calendar, when: CalendarDate) -> int:
    """A thirteenth month belongs to the last quarter."""
    return min((abs(calendar.number_of_month(when.year, when.month)) + 2) // 3, 4)


def year_name_of(year: int) -> int:
    """The place of a lunar year's name among the sixty."""
    return (year - _YEAR_OF_FIRST_NAME) % YEAR_NAME_COUNT


def outside_range(calendar: str, years: range, first: date, last: date) -> NoSuchDayError:
    return NoSuchDayError(
        f"the {calendar} calendar covers the years {years[0]} to {years[-1]} ({first} to {last})"
    )


def no_such_month(number: int, count: int) -> NoSuchDayError:
    return NoSuchDayError(f"expected the month from 1 to {count}, found {number}")


def no_such_day(calendar: str, when: CalendarDate, length: int) -> NoSuchDayError:
    return NoSuchDayError(
        f"month {when.month} of {when.year} has {length} days in the {calendar} calendar"
    )


class FixedMonths:
    """For the calendars that have no leap month, so that a month's number never changes."""

    month_count = 12
    has_gregorian_months = True

    def number_of_month(self, year: int, month: int) -> int:
        return month

    def month_numbered(self, year: int, number: int) -> int:
        if not 1 <= number <= self.month_count:
            raise no_such_month(number, self.month_count)
        return number

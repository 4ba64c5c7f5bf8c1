"""What every calendar does."""

from __future__ import annotations

from datetime import date
from typing import NamedTuple, Protocol


class CalendarDate(NamedTuple):
    """A day in some calendar. `month` counts from 1, in the calendar's list of names."""

    era: int
    year: int
    month: int
    day: int


class NoSuchDayError(ValueError):
    """A calendar lacks a day, or does not reach it. The message says why."""


class Calendar(Protocol):
    """Converts between its own dates and Gregorian ones."""

    name: str  # as in a tag: "persian"
    eras: tuple[int, ...]  # CLDR's numbers for them, oldest first
    month_count: int  # how many names of months it has

    def date_of(self, day: date) -> CalendarDate:
        """Raises NoSuchDayError outside the calendar's range."""

    def day_of(self, when: CalendarDate) -> date:
        """Raises NoSuchDayError for a date that the calendar lacks."""

    def number_of_month(self, year: int, month: int) -> int:
        """The number by which a month is written, which a leap month before it may shift."""

    def month_numbered(self, year: int, number: int) -> int:
        """The reverse of `number_of_month`. Raises NoSuchDayError."""

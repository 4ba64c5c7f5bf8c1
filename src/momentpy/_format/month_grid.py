"""A month as the page of a calendar."""

from __future__ import annotations

from datetime import date, datetime, timedelta

from .._calendars.base import Calendar, NoSuchDayError
from .._locale.lookup import Tags
from .._time.gregorian import days_in_month
from .in_calendar import converter
from .values import Instant, as_datetime, locale_for


def month_grid(day: date | Instant, locale: Tags = None) -> list[list[date | None]]:
    """The weeks of the month that holds `day`, in the locale's calendar.

    Each week starts on the locale's first weekday, and has None for a day outside the month.

    >>> from datetime import date
    >>> import momentpy as mp
    >>> mp.month_grid(date(2026, 4, 15), "de")[0][:3]
    [None, None, datetime.date(2026, 4, 1)]
    """
    dialect = locale_for(day, locale)._dialect
    days = _days_of_month(as_datetime(day, "day"), dialect.calendar_system)
    blanks = (days[0].weekday() - dialect.week.first_day) % 7
    cells: list[date | None] = [*[None] * blanks, *days]
    cells += [None] * (-len(cells) % 7)
    return [cells[start : start + 7] for start in range(0, len(cells), 7)]


def _days_of_month(value: datetime, calendar: Calendar) -> list[date]:
    when = converter(calendar)(value)
    first = value.date() - timedelta(when.day - 1)
    if calendar.has_gregorian_months:  # A Japanese era may end within one.
        return [first + timedelta(n) for n in range(days_in_month(first.year, first.month))]
    days = [first]
    while True:
        try:
            days.append(calendar.day_of(when._replace(day=len(days) + 1)))
        except NoSuchDayError:
            return days

"""How many days, weeks, months or years apart two dates are, as pages of a calendar."""

from __future__ import annotations

from contextlib import suppress
from datetime import date, timedelta

from .._calendars.base import Calendar, NoSuchDayError
from .._locale.dialect import Dialect

CALENDAR_UNITS = ("year", "month", "week", "day")


def units_apart(day: date, today: date, unit: str, dialect: Dialect) -> int:
    """-1 for any day of last month, by the locale's calendar and its first weekday."""
    days = day.toordinal() - today.toordinal()
    if unit == "day":
        return days
    if unit == "week":
        return (days + (today.weekday() - dialect.week.first_day) % 7) // 7
    calendar = dialect.calendar_system
    if not calendar.has_gregorian_months:
        # Beyond a calendar's range, Gregorian years and months are a fair measure.
        with suppress(NoSuchDayError):
            if unit == "year":
                return calendar.date_of(day).year - calendar.date_of(today).year
            months = _new_months(min(day, today), max(day, today), calendar)
            return months if days > 0 else -months
    years = day.year - today.year
    return years if unit == "year" else 12 * years + day.month - today.month


def _new_months(earlier: date, later: date, calendar: Calendar) -> int:
    """They are counted one by one, since not every year has as many."""
    count = 0
    while (later := later - timedelta(calendar.date_of(later).day)) >= earlier:
        count += 1
    return count

"""The period that a year, a month and a day name, in whichever calendar they are in."""

from __future__ import annotations

from datetime import date

from .._calendars import get_calendar
from .._calendars.base import Calendar, CalendarDate, NoSuchDayError
from .._calendars.gregorian import GREGORIAN
from .._parse.failure import Code, Failure
from .._parse.fields.years import in_century, place_short_year
from .._parse.free.calendars import Calendars, Evidence
from .._parse.policy import Context
from .expressions import Date, Grain
from .periods import Period, Units, days_from

_ASSUMED = {
    Grain.ONCE: frozenset[str](),
    Grain.YEAR: frozenset(["year"]),
    Grain.MONTH: frozenset(["year", "month"]),
}
_CENTURY = frozenset(["century"])


def date_period(
    stated: Date, today: date, units: Units, calendars: Calendars, context: Context
) -> Period:
    """`today` gives the fields that are left open. Raises a Failure."""
    calendar = _calendar_of(stated, calendars, context)
    try:
        if stated.year is None:
            era, year, month, _ = calendar.date_of(today)
        else:
            era, year = _era_and_year(stated, stated.year, calendar, context)
            # An era may start within its first year.
            month = 12 if len(calendar.eras) > 1 and calendar.has_gregorian_months else 1
        if stated.month:
            is_listed = stated.has_month_name
            month = stated.month if is_listed else calendar.month_numbered(year, stated.month)
        first = _day_in(calendar, CalendarDate(era, year, month, stated.day or 1), stated.grain)
    except NoSuchDayError as error:
        raise Failure(Code.OUT_OF_RANGE, str(error)) from None
    period = days_from(first, 1)
    if not stated.day:
        period = units._replace(calendar=calendar).holding(period.start, stated.grain)
    is_short = stated.year_digits == 2 and (stated.era is None or calendar is GREGORIAN)
    assumed = _CENTURY if is_short else _ASSUMED[stated.cycle]
    return period._replace(assumed=assumed) if assumed else period


def _day_in(calendar: Calendar, when: CalendarDate, grain: Grain) -> date:
    """The day, or some day of the month or year: an era may start or end within either."""
    if grain is not Grain.DAY and len(calendar.eras) > 1:
        others = [when._replace(day=28), when._replace(month=1)][: 1 + (grain is Grain.YEAR)]
        for other in others:
            try:
                return calendar.day_of(other)
            except NoSuchDayError:
                continue
    return calendar.day_of(when)


def _calendar_of(stated: Date, calendars: Calendars, context: Context) -> Calendar:
    own = get_calendar(stated.calendar) if stated.calendar else None
    if stated.year is None:
        preferred = calendars.preferred
        is_gregorian = stated.has_month_name or preferred.has_gregorian_months
        return own or (GREGORIAN if is_gregorian else preferred)
    if own and (stated.era is not None or not own.usual_years):
        return own
    if own is None and calendars.are_plain:
        return GREGORIAN
    named_in = own or (GREGORIAN if stated.has_month_name else None)
    return calendars.choose(stated.year, Evidence(stated.year_digits, named_in), context)


def _era_and_year(stated: Date, year: int, calendar: Calendar, context: Context) -> tuple[int, int]:
    if stated.era is not None:
        return stated.era, year
    if stated.year_digits == 2:
        today = context.clock(None).date()
        if calendar is GREGORIAN:
            year = place_short_year(year, today.year, context.prefer)
        elif len(calendar.eras) == 1:
            year = in_century(year, calendar.date_of(today).year - 50)
    return calendar.eras[-1], year

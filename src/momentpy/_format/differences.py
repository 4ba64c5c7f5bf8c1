"""The largest unit in which the two ends of a range differ."""

from __future__ import annotations

from datetime import datetime

from .._calendars import LUNAR_NAMES
from .._calendars.base import Calendar
from .._calendars.gregorian import GREGORIAN
from .._notation.skeletons import Unit
from .in_calendar import converter

# Reading a member from its enum takes longer than all the comparisons here.
_YEAR, _MONTH, _DAY = Unit.YEAR, Unit.MONTH, Unit.DAY
_PERIOD, _HOUR, _MINUTE = Unit.PERIOD, Unit.HOUR, Unit.MINUTE
_UNITS_OF_A_DATE = (Unit.ERA, _YEAR, _MONTH, _DAY)


def largest_difference(first: datetime, last: datetime, calendar: Calendar) -> Unit:
    """Equal ends give the smallest unit."""
    if calendar is not GREGORIAN:
        convert = converter(calendar)
        for unit, one, other in zip(_UNITS_OF_A_DATE, convert(first), convert(last), strict=True):
            if one != other:
                # A lunar year's name changes with every year, and starts no new count.
                return _YEAR if unit is Unit.ERA and calendar.name in LUNAR_NAMES else unit
    elif first.year != last.year:
        return _YEAR
    elif first.month != last.month:
        return _MONTH
    elif first.day != last.day:
        return _DAY
    return time_difference(first, last)


def time_difference(first: datetime, last: datetime) -> Unit:
    """The same for the clocks alone."""
    if first.hour != last.hour:
        return _PERIOD if (first.hour < 12) != (last.hour < 12) else _HOUR
    if first.minute != last.minute:
        return _MINUTE
    return Unit.SECOND if first.second != last.second else Unit.FRACTION

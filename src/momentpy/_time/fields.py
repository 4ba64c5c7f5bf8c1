"""Setting the fields of a datetime's wall clock, weeks and quarters among them."""

from __future__ import annotations

import operator
from collections.abc import Mapping
from datetime import date, datetime, timedelta
from itertools import combinations
from typing import Any

from .._errors import quote
from . import gregorian
from .gregorian import ISO_WEEKS, WeekRule
from .zones import combine, localize, move_wall_clock

# What each field of a date decides. Two that decide the same thing cannot be given together.
_DECIDES = {
    "year": {"year"},
    "quarter": {"month"},
    "month": {"month"},
    "week": {"month", "week"},
    "iso_week": {"month", "week"},
    "day": {"week", "weekday"},
    "iso_weekday": {"weekday"},
    "day_of_year": {"month", "week", "weekday"},
}
_CLOCK_FIELDS = ("hour", "minute", "second", "microsecond", "fold")


def replace(value: datetime, fields: Mapping[str, Any], rule: WeekRule) -> datetime:
    """Set wall-clock fields. Unless a day is given, one past the month's end clamps."""
    for name in fields:
        if name not in _DECIDES and name not in _CLOCK_FIELDS:
            known = ", ".join([*_DECIDES, *_CLOCK_FIELDS])
            raise TypeError(f"replace() takes {known}, not {quote(name)}")
    of_date = {name: operator.index(n) for name, n in fields.items() if name in _DECIDES}
    of_clock: dict[str, Any] = {name: n for name, n in fields.items() if name in _CLOCK_FIELDS}
    for one, other in combinations(of_date, 2):
        if _DECIDES[one] & _DECIDES[other]:
            raise TypeError(f"replace() takes {one} or {other}, not both")
    wall = combine(_replace_date(value.date(), of_date, rule), value.time().replace(**of_clock))
    if "fold" in fields and value.tzinfo:
        return localize(wall, value.tzinfo)
    return move_wall_clock(value, wall)


def _replace_date(day: date, fields: Mapping[str, int], rule: WeekRule) -> date:
    year, month = fields.get("year", day.year), fields.get("month", day.month)
    if "quarter" in fields:
        month = (_within(fields, "quarter", 4) - 1) * 3 + (month - 1) % 3 + 1
    first = date(year, month, 1)  # This checks the year and the month.
    if "day" in fields:
        return first.replace(day=fields["day"])
    if "day_of_year" in fields:
        number = _within(fields, "day_of_year", gregorian.days_in_year(year))
        return date.fromordinal(gregorian.days_before(year) + number)
    if "week" in fields:
        day = _in_week(day, fields, "week", rule)
    elif "iso_week" in fields:
        day = _in_week(day, fields, "iso_week", ISO_WEEKS)
    else:
        day = gregorian.clamped_date(year, month, day.day)
    if "iso_weekday" in fields:
        day += timedelta(_within(fields, "iso_weekday", 7) - day.isoweekday())
    return day


def _in_week(day: date, fields: Mapping[str, int], name: str, rule: WeekRule) -> date:
    """The same weekday in another week: of the year that is given, or else of its own week's."""
    year = fields.get("year") or gregorian.week_of(day, rule)[0]
    week = _within(fields, name, gregorian.weeks_in_year(year, rule))
    start = gregorian.first_week_start(year, rule) + (week - 1) * 7
    return day + timedelta(start + (day.weekday() - rule.first_day) % 7 - day.toordinal())


def _within(fields: Mapping[str, int], name: str, last: int) -> int:
    if not 1 <= fields[name] <= last:
        raise ValueError(f"{name} must be in 1..{last}, not {fields[name]}")
    return fields[name]

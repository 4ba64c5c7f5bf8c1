"""The Hebrew calendar. Months are CLDR's: 1 is Tishri, 6 Adar I, 7 Adar, 13 Elul, 14 Adar II."""

from __future__ import annotations

from bisect import bisect_right
from datetime import date
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from .base import Calendar, CalendarDate, NoSuchDayError, no_such_day, no_such_month, outside_range

_HESHVAN, _KISLEV, _ADAR_I, _ADAR, _ADAR_II = 2, 3, 6, 7, 14
_COMMON_MONTHS = (1, 2, 3, 4, 5, _ADAR, 8, 9, 10, 11, 12, 13)
_LEAP_MONTHS = (1, 2, 3, 4, 5, _ADAR_I, _ADAR_II, 8, 9, 10, 11, 12, 13)
_LONG_MONTHS = frozenset((1, _KISLEV, 5, _ADAR_I, 8, 10, 12))  # in a year of regular length

_EPOCH = -1373427  # the ordinal of 1 Tishri of the year 1
_YEARS = range(3762, 10000)
# Time is counted in parts, of which an hour has 1080, from 6 in the evening.
_HOUR = 1080
_DAY = 24 * _HOUR
_LUNATION = 29 * _DAY + 12 * _HOUR + 793
_FIRST_NEW_MOON = 5 * _HOUR + 204
_MONDAY, _TUESDAY, _WEDNESDAY, _FRIDAY, _SUNDAY = 0, 1, 2, 4, 6


class _Year(NamedTuple):
    months: tuple[int, ...]
    starts: tuple[int, ...]  # the ordinal of each month's first day, and of the next year's


def _is_leap(year: int) -> bool:
    return (7 * year + 1) % 19 < 7


def _months_of(year: int) -> tuple[int, ...]:
    return _LEAP_MONTHS if _is_leap(year) else _COMMON_MONTHS


def _new_year(year: int) -> int:
    """The day of Tishri's new moon, unless one of the four rules puts it off."""
    days, parts = divmod(_FIRST_NEW_MOON + (235 * year - 234) // 19 * _LUNATION, _DAY)
    if (
        parts >= 18 * _HOUR
        or (days % 7 == _TUESDAY and parts >= 9 * _HOUR + 204 and not _is_leap(year))
        or (days % 7 == _MONDAY and parts >= 15 * _HOUR + 589 and _is_leap(year - 1))
    ):
        days += 1
    if days % 7 in (_SUNDAY, _WEDNESDAY, _FRIDAY):
        days += 1
    return _EPOCH + days


@lru_cache(maxsize=512)
def _year(year: int) -> _Year:
    start = _new_year(year)
    lengths = {month: 30 if month in _LONG_MONTHS else 29 for month in _months_of(year)}
    extra = _new_year(year + 1) - start - sum(lengths.values())
    lengths[_HESHVAN if extra > 0 else _KISLEV] += extra
    return _Year(tuple(lengths), tuple(accumulate(lengths.values(), initial=start)))


_FIRST, _LAST = _new_year(_YEARS.start), _new_year(_YEARS.stop) - 1


class Hebrew:
    """Twelve lunar months, and a thirteenth in seven of every 19 years."""

    name = "hebrew"
    eras: tuple[int, ...] = (0,)
    month_count = 14
    has_gregorian_months = False
    usual_years = range(5000, 6000)

    def date_of(self, day: date) -> CalendarDate:
        ordinal = day.toordinal()
        if not _FIRST <= ordinal <= _LAST:
            raise self._outside()
        year = day.year + (3761 if day.month >= 8 else 3760)
        months, starts = _year(year)
        if ordinal < starts[0]:
            year -= 1
            months, starts = _year(year)
        index = bisect_right(starts, ordinal) - 1
        return CalendarDate(0, year, months[index], ordinal - starts[index] + 1)

    def day_of(self, when: CalendarDate) -> date:
        if when.year not in _YEARS:
            raise self._outside()
        number = self.number_of_month(when.year, when.month)
        start, end = _year(when.year).starts[number - 1 : number + 1]
        if not 1 <= when.day <= end - start:
            raise no_such_day(self.name, when._replace(month=number), end - start)
        return date.fromordinal(start + when.day - 1)

    def number_of_month(self, year: int, month: int) -> int:
        months = _months_of(year)
        if month in months:
            return months.index(month) + 1
        if month == _ADAR:
            raise NoSuchDayError(f"{year} is a leap year, so say which Adar: Adar I or Adar II")
        if month in (_ADAR_I, _ADAR_II):
            raise NoSuchDayError(f"{year} is not a leap year, so it has only one Adar")
        raise no_such_month(month, len(months))

    def month_numbered(self, year: int, number: int) -> int:
        months = _months_of(year)
        if not 1 <= number <= len(months):
            raise no_such_month(number, len(months))
        return months[number - 1]

    def _outside(self) -> NoSuchDayError:
        return outside_range(self.name, _YEARS, date.fromordinal(_FIRST), date.fromordinal(_LAST))


HEBREW: Calendar = Hebrew()

"""The Persian (Solar Hijri), Ethiopic, Coptic and Indian national calendars."""

from __future__ import annotations

from datetime import date

from .._time.gregorian import days_in_year
from .base import Calendar, CalendarDate
from .counted import CountedDays

_PERSIAN_EPOCH = date(622, 3, 21).toordinal()
_PERSIAN_FIRST_HALF = 6 * 31
_SAKA_LAG = 78

# The years in which the equinox comes a day before the 33-year cycle would have it, as in ICU.
_EARLY_YEARS_TEXT = """
1503 1602 1635 1668 1701 1734 1767 1800 1833 1866 1899 1932 1965 1998 2031 2060 2064 2097 2130
2159 2163 2192 2196 2225 2229 2258 2262 2291 2295 2324 2328 2357 2361 2390 2394 2423 2427 2456
2460 2489 2493 2522 2526 2555 2559 2588 2592 2621 2625 2654 2658 2687 2691 2720 2724 2749 2753
2757 2782 2786 2790 2819 2823 2848 2852 2856 2881 2885 2889 2914 2918 2922 2947 2951 2955 2980
2984 2988
"""
_EARLY_YEARS = frozenset(map(int, _EARLY_YEARS_TEXT.split()))


def _nowruz(year: int) -> int:
    """Eight of every 33 years are leap years."""
    ordinal = _PERSIAN_EPOCH + 365 * (year - 1) + (8 * year + 21) // 33
    return ordinal - 1 if year in _EARLY_YEARS else ordinal


class Persian(CountedDays):
    """Six months of 31 days, five of 30, and one of 29 or 30."""

    name = "persian"
    years = range(1, 9378)
    usual_years = range(1200, 1501)

    def start_of(self, year: int, month: int) -> int:
        return _nowruz(year) + (31 * (month - 1) if month <= 7 else 30 * (month - 1) + 6)

    def date_of(self, day: date) -> CalendarDate:
        ordinal = day.toordinal()
        if not self._first <= ordinal <= self._last:
            raise self._outside()
        year = 1 + (33 * (ordinal - _PERSIAN_EPOCH + 1) + 3) // 12053  # Tomorrow's, by the cycle.
        past = ordinal - _nowruz(year)
        if past < 0:
            year -= 1
            past = ordinal - _nowruz(year)
        if past < _PERSIAN_FIRST_HALF:
            return CalendarDate(0, year, past // 31 + 1, past % 31 + 1)
        past -= _PERSIAN_FIRST_HALF
        return CalendarDate(0, year, past // 30 + 7, past % 30 + 1)


class Alexandrian(CountedDays):
    """Twelve months of 30 days, and one of 5 or, every fourth year, 6."""

    eras: tuple[int, ...] = (1,)
    month_count = 13

    def __init__(self, name: str, epoch: date, years: range, usual_years: range) -> None:
        self.name, self.years, self.usual_years = name, years, usual_years
        self._epoch = epoch.toordinal()
        super().__init__()

    def start_of(self, year: int, month: int) -> int:
        return self._epoch + 365 * (year - 1) + year // 4 + 30 * (month - 1)

    def date_of(self, day: date) -> CalendarDate:
        ordinal = day.toordinal()
        if not self._first <= ordinal <= self._last:
            raise self._outside()
        year = (4 * (ordinal - self._epoch) + 1463) // 1461
        past = ordinal - self.start_of(year, 1)
        return CalendarDate(1, year, past // 30 + 1, past % 30 + 1)


class Indian(CountedDays):
    """A month of 30 days, or 31 in a Gregorian leap year, then five of 31 and six of 30."""

    name = "indian"
    years = range(1, 9921)
    usual_years = range(0)  # They are Gregorian years that people still remember.

    def start_of(self, year: int, month: int) -> int:
        # The leap day falls before the second month in both calendars, so that one never moves.
        second_month = date(year + _SAKA_LAG, 4, 21).toordinal()
        if month == 1:
            return second_month - 30 - (days_in_year(year + _SAKA_LAG) - 365)
        return second_month + 30 * (month - 2) + min(month - 2, 5)

    def date_of(self, day: date) -> CalendarDate:
        ordinal = day.toordinal()
        if not self._first <= ordinal <= self._last:
            raise self._outside()
        # Each month starts late in a Gregorian one, and the first of them in March.
        year, month = divmod(12 * (day.year - _SAKA_LAG) + day.month - 3, 12)
        if ordinal < self.start_of(year, month + 1):
            year, month = divmod(12 * year + month - 1, 12)
        return CalendarDate(0, year, month + 1, ordinal - self.start_of(year, month + 1) + 1)


PERSIAN: Calendar = Persian()
# Its years are only seven or eight behind the Gregorian ones, so none of them shows it.
ETHIOPIC: Calendar = Alexandrian("ethiopic", date(8, 8, 27), range(1, 9992), range(0))
COPTIC: Calendar = Alexandrian("coptic", date(284, 8, 29), range(1, 9716), range(1600, 1900))
INDIAN: Calendar = Indian()

"""The calendars that have the Gregorian months, and count years in several eras."""

from __future__ import annotations

from datetime import MAXYEAR, MINYEAR, date, timedelta
from typing import NamedTuple

from .base import Calendar, CalendarDate, FixedMonths, NoSuchDayError, outside_range
from .gregorian import gregorian_day

_BEFORE_REPUBLIC, _REPUBLIC = 0, 1
_YEAR_OF_REPUBLIC = 1912


class RepublicOfChina(FixedMonths):
    """Counts on from 1912, and backwards before it."""

    name = "roc"
    eras: tuple[int, ...] = (_BEFORE_REPUBLIC, _REPUBLIC)
    usual_years = range(1, 201)

    def date_of(self, day: date) -> CalendarDate:
        if day.year < _YEAR_OF_REPUBLIC:
            return CalendarDate(_BEFORE_REPUBLIC, _YEAR_OF_REPUBLIC - day.year, day.month, day.day)
        return CalendarDate(_REPUBLIC, day.year - _YEAR_OF_REPUBLIC + 1, day.month, day.day)

    def day_of(self, when: CalendarDate) -> date:
        if when.era == _BEFORE_REPUBLIC:
            year, first, last = _YEAR_OF_REPUBLIC - when.year, MINYEAR, _YEAR_OF_REPUBLIC - 1
        else:
            year, first, last = _YEAR_OF_REPUBLIC + when.year - 1, _YEAR_OF_REPUBLIC, MAXYEAR
        if not first <= year <= last:
            years = range(1, last - first + 2)
            raise outside_range(self.name, years, date(first, 1, 1), date(last, 12, 31))
        return gregorian_day(year, when, "ROC" if when.era == _REPUBLIC else "Before ROC")


class _Reign(NamedTuple):
    name: str
    first: date
    last: date


def _reigns(first_number: int, starts: dict[str, date]) -> dict[int, _Reign]:
    _, *successions = starts.values()
    ends = [*(start - timedelta(1) for start in successions), date.max]
    return dict(enumerate(map(_Reign, starts, starts.values(), ends), first_number))


_REIGNS = _reigns(
    232,
    {
        "Meiji": date(1868, 10, 23),
        "Taishō": date(1912, 7, 30),
        "Shōwa": date(1926, 12, 25),
        "Heisei": date(1989, 1, 8),
        "Reiwa": date(2019, 5, 1),
    },
)


class Japanese(FixedMonths):
    """The modern eras. An era's year 1 is the rest of the year in which it began."""

    name = "japanese"
    eras = tuple(_REIGNS)
    usual_years = range(0)

    def date_of(self, day: date) -> CalendarDate:
        for era, reign in reversed(_REIGNS.items()):
            if day >= reign.first:
                return CalendarDate(era, day.year - reign.first.year + 1, day.month, day.day)
        raise NoSuchDayError(f"the japanese calendar covers {reign.first} to {date.max}")

    def day_of(self, when: CalendarDate) -> date:
        reign = _REIGNS.get(when.era)
        if reign is None:
            raise NoSuchDayError("a year of the japanese calendar needs its era")
        year = reign.first.year + when.year - 1
        if reign.first.year <= year <= reign.last.year:
            day = gregorian_day(year, when, reign.name)
            if reign.first <= day <= reign.last:
                return day
        last_year = reign.last.year - reign.first.year + 1
        raise NoSuchDayError(
            f"the {reign.name} era covers the years 1 to {last_year}"
            f" ({reign.first} to {reign.last})"
        )


ROC: Calendar = RepublicOfChina()
JAPANESE: Calendar = Japanese()

"""The lunisolar calendars of China and Korea, as their almanacs have them.

Months 1 to 12 are the regular ones, and 13 to 24 the leap months that repeat them. A year has the
number of the Gregorian year in which it starts. In the place of an era stands its name, which comes
round every sixty years; since the number settles it, `day_of` does not look at it.
"""

from __future__ import annotations

from bisect import bisect_right
from datetime import date
from itertools import accumulate

from .base import (
    LEAP_SHIFT,
    YEAR_NAME_COUNT,
    Calendar,
    CalendarDate,
    NoSuchDayError,
    no_such_month,
    outside_range,
    year_name_of,
)

_FIRST_YEAR, _FIRST_DAY = 1900, date(1900, 1, 31)

# A word for each year. Its first digit is the month that is repeated, or 0. In the rest, bit 0 is
# set if the first month has 30 days, not 29, and so on. ICU's arithmetic is a day off in places.
_CHINESE_YEARS = """
816d2 00752 00ea5 5164a 0064b 00a9b 41556 0056a 00b59 21752
00752 61b25 00b25 00a4b 514ab 002ad 0056b 20b69 00da9 71d92
00e92 00d25 51a4d 00a56 002b6 415b5 006d4 00ea9 21e92 00e92
60d26 0052b 00a57 512b6 00b5a 006d4 30ec9 00749 71693 00a93
0052b 60a5b 00aad 0056a 41b55 00ba4 00b49 21a93 00a95 7152d
00536 00aad 515aa 005b2 00da5 31d4a 00d4a 80a95 00a97 00556
60ab5 00ad5 006d2 40ea5 00ea5 0064a 30c97 00a9b 7155a 0056a
00b69 51752 00b52 00b25 4164b 00a4b 814ab 002ad 0056d 60b69
00da9 00d92 41d25 00d25 a1a4d 00a56 002b6 605b5 006d5 00ea9
51e92 00e92 00d26 30a56 00a57 814d6 0035a 006d5 516c9 00749
00693 4152b 0052b 00a5b 2155a 0056a 71b55 00ba4 00b49 51a93
00a95 0052d 40aad 00ab5 915aa 005d2 00da5 61d4a 00d4a 00c95
4152e 00556 00ab5 215b2 006d2 60ea5 00725 0064b 50c97 00cab
0055a 30ad6 00b69 b1752 00b52 00b25 61a4b 00a4b 004ab 5055b
005ad 00b6a 21b52 00d92 71d25 00d25 00a55 514ad 004b6 005b5
30daa 00ec9 81e92 00e92 00d26 60a56 00a57 00556 406d5 00755
00749 30e93 00693 7152b 0052b 00a5b 5155a 0056a 00b65 4174a
00b4a 81a95 00a95 0052d 60aad 00ab5 005aa 40ba5 00da5 00d4a
31c95 00c96 7194e 00556 00ab5 515b2 006d2 00ea5 40e4a 0068b
80c97 004ab 0055b 60ad6 00b6a 00752 41725 00b45 00a8b 2149b
004ab
"""
# Korea's day starts an hour before China's, so some new moons fall on the next one.
_KOREAN_YEARS = """
816d2 00752 00ea5 5164a 0064b 00a9b 41556 0056a 00b59 21752
00752 61b25 00b25 00a4b 5129b 00aad 0056a 20b69 00ba9 71b52
00d92 00d25 51a4d 00956 002b5 415ad 006d4 00da9 21d92 00e92
60d26 00527 00a57 512b6 00ada 006d4 30ea9 00749 71693 00a93
0052b 60a5b 0096d 00b6a 41b54 00ba4 00b49 21a93 00a95 7152b
0052d 00aad 5156a 00db2 00da4 31d49 00d4a 81a95 00a96 00556
60ab5 00ad5 006d2 40ea5 00ea5 00e4a 30c96 00a9b 71556 0056a
00b59 51752 00752 00725 4164b 00a4b 812ab 002ad 0056b 60b69
00da9 00d92 41b25 00d25 a1a4d 00a56 002b6 615ad 006d4 00da9
51d92 00e92 00d26 30a56 00a57 812b6 00b5a 006d4 50ec9 00749
00693 41527 0052b 00a5b 2155a 0036a 71b55 00ba4 00b49 51a93
00a95 0052d 30a5d 00aad 915aa 005d2 00da5 51d4a 00d4a 00a95
4152d 00556 00ab5 215aa 006d2 60ea5 00ea5 00e4a 50c96 00c9b
0055a 30ad5 00b69 b1752 00752 00b25 6164b 00a4b 004ab 5055b
0056d 00b69 21b52 00d92 71d25 00d25 00a4d 514ad 002b6 005b5
30da9
"""


class Lunisolar:
    """Each month starts at a new moon, and about every third year repeats one."""

    eras = tuple(range(YEAR_NAME_COUNT))
    month_count = 2 * LEAP_SHIFT
    has_gregorian_months = False
    usual_years = range(0)  # They are the Gregorian ones.

    def __init__(self, name: str, table: str) -> None:
        self.name = name
        words = table.split()
        self._years = range(_FIRST_YEAR, _FIRST_YEAR + len(words))
        self._months: list[tuple[int, int]] = []  # each with its year, in order
        lengths = []
        for year, word in zip(self._years, words, strict=True):
            repeated, long_months = int(word[0], 16), int(word[1:], 16)
            months = list(range(1, 13))
            if repeated:
                months.insert(repeated, repeated + LEAP_SHIFT)
            self._months += [(year, month) for month in months]
            lengths += [29 + (long_months >> place & 1) for place in range(len(months))]
        self._starts = list(accumulate(lengths, initial=_FIRST_DAY.toordinal()))
        self._places = {month: place for place, month in enumerate(self._months)}

    def date_of(self, day: date) -> CalendarDate:
        ordinal = day.toordinal()
        if not self._starts[0] <= ordinal < self._starts[-1]:
            raise self._outside()
        place = bisect_right(self._starts, ordinal) - 1
        year, month = self._months[place]
        return CalendarDate(year_name_of(year), year, month, ordinal - self._starts[place] + 1)

    def day_of(self, when: CalendarDate) -> date:
        _, year, month, day = when
        if year not in self._years:
            raise self._outside()
        if not 1 <= month <= self.month_count:
            raise no_such_month(month, 12)
        place = self._places.get((year, month))
        if place is None:
            raise NoSuchDayError(f"{year} has no {_named(month)} in the {self.name} calendar")
        start, end = self._starts[place : place + 2]
        if not 1 <= day <= end - start:
            raise NoSuchDayError(
                f"{_named(month)} of {year} has {end - start} days in the {self.name} calendar"
            )
        return date.fromordinal(start + day - 1)

    def number_of_month(self, year: int, month: int) -> int:
        return month if month <= LEAP_SHIFT else LEAP_SHIFT - month

    def month_numbered(self, year: int, number: int) -> int:
        if not 1 <= abs(number) <= 12:
            raise no_such_month(abs(number), 12)
        return number if number > 0 else LEAP_SHIFT - number

    def _outside(self) -> NoSuchDayError:
        last = date.fromordinal(self._starts[-1] - 1)
        return outside_range(self.name, self._years, _FIRST_DAY, last)


def _named(month: int) -> str:
    return f"month {month}" if month <= LEAP_SHIFT else f"leap month {month - LEAP_SHIFT}"


CHINESE: Calendar = Lunisolar("chinese", _CHINESE_YEARS)
DANGI: Calendar = Lunisolar("dangi", _KOREAN_YEARS)

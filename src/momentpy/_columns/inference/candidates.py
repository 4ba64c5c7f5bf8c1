"""The ways in which a row may be written."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import MAXYEAR, datetime
from enum import Enum, auto
from typing import NamedTuple, cast

from ..._calendars.base import Calendar
from ..._calendars.gregorian import GREGORIAN
from ..._choices import CalendarName
from ..._locale.dialect import Dialect
from ..._locale.model import Locale
from ..._notation.patterns import AnyPattern
from ..._parse.choice import reader_for
from ..._parse.failure import Failure
from ..._parse.free.calendars import Evidence, calendars_of
from ..._parse.free.reader import FreeReader
from ..._parse.free.roles import YEAR_FIRST, Order, Role
from ..._parse.parser import Parser, parser_for
from ..._parse.policy import NO_CONTEXT, Context
from ..._parse.reader import Read
from ..._parse.text.folding import fold

DAY_FIRST: Order = (Role.DAY, Role.MONTH, Role.YEAR)
MONTH_FIRST: Order = (Role.MONTH, Role.DAY, Role.YEAR)
YEAR_THEN_DAY: Order = (Role.YEAR, Role.DAY, Role.MONTH)
USUAL_ORDERS = (DAY_FIRST, MONTH_FIRST, YEAR_FIRST)

# Each starts on another weekday, so any day of a year, with any weekday, is in one of them.
_LEAP_YEARS = [Context(None, datetime(year, 7, 1), None) for year in range(2000, 2028, 4)]
_UNPADDED_MILLISECONDS = re.compile(r"(:[0-9]{2}:[0-9]{2}:)(0|[1-9][0-9]?)(?![0-9])")


class Meaning(Enum):
    """What a candidate takes a row for. Any but a DATE needs the rest of the column behind it."""

    DATE = auto()
    SHORT_RUN = auto()  # a run of digits with a two-digit year
    EARLY_YEAR = auto()  # a date whose two digits are the whole year of a young calendar
    MONTH = auto()  # or a quarter
    YEAR = auto()
    UNIX_TIME = auto()
    DAY_COUNT = auto()  # a spreadsheet's
    YEARLESS = auto()


@dataclass(frozen=True)
class YearCheck:
    """Whether people would mean a year in a calendar. Patterns take more years than that."""

    home: Dialect
    calendar: Calendar
    evidence: Evidence
    gregorian_years: range = range(MAXYEAR + 1)

    def __call__(self, digits: str | int) -> bool:
        year = int(digits)
        # Programs write the last day that they can for "never".
        if self.calendar is GREGORIAN and year not in self.gregorian_years and year != MAXYEAR:
            return False
        try:
            return calendars_of(self.home).choose(year, self.evidence, NO_CONTEXT) is self.calendar
        except Failure:
            return False


class Candidate(NamedTuple):
    """`locale` has its language, calendar and order. With no pattern, it reads as `parse` does."""

    pattern: AnyPattern | None
    locale: Locale
    meaning: Meaning = Meaning.DATE
    order: Order = ()  # of the date's numbers, if nothing else tells them apart
    has_short_year: bool = False
    year_check: YearCheck | None = None

    def parser(self, first_year: int | None = None) -> Parser:
        return parser_for(self.pattern, self.locale._dialect, "smart", first_year)

    def reader(self, first_year: int | None = None, shape: str | None = None) -> Read:
        """With a `shape`, it is quicker, and only for texts of that shape."""
        parser, check = self.parser(first_year), self.year_check
        read = parser.read
        if shape and self.pattern is None:
            free = reader_for(None, parser.dialect, parser.careful)
            read = free.for_wording(shape) if isinstance(free, FreeReader) else read
        if check is None:
            return read

        def read_usual_year(text: str, context: Context) -> datetime | None:
            value = read(text, context)
            return value if value and check(check.calendar.date_of(value.date()).year) else None

        return read_usual_year

    def prober(self, context: Context) -> Callable[[str], datetime | None]:
        """A reader for use before the verdict. A date with no year gets a leap year."""
        read = self.reader()
        if self.meaning is Meaning.YEARLESS:
            return lambda text: in_leap_year(read, text)
        zoned = Context(context.zone, None, None)
        return lambda text: read(text, zoned)


def in_leap_year(read: Read, text: str) -> datetime | None:
    return next(filter(None, (read(text, context) for context in _LEAP_YEARS)), None)


class Rivals(NamedTuple):
    """The candidates for rows of one shape, which read what `bare` makes of them."""

    candidates: tuple[Candidate, ...]
    label: str = ""
    has_time: bool = False
    millisecond_digits: int = 0  # where a colon comes before them
    has_three_digit_year: bool = False
    is_foreign: bool = False  # in one of the call's `languages`

    @property
    def label_words(self) -> str:
        """The label, in any case and spacing."""
        return " ".join(fold(self.label).split())

    @property
    def is_bare(self) -> bool:
        return not self.label and self.millisecond_digits not in (1, 2)

    def bare(self, text: str) -> str:
        """The text without its label, and with its milliseconds padded."""
        text = text[len(self.label) :]
        if self.millisecond_digits not in (1, 2):
            return text
        return _UNPADDED_MILLISECONDS.sub(lambda match: match[1] + match[2].zfill(3), text)


def initials(order: Order) -> str:
    """Such as "DMY"."""
    return "".join(role[0].upper() for role in order)


def in_order(locale: Locale, order: Order) -> Locale:
    return locale.with_options(order=initials(order))  # type: ignore[arg-type]


def in_calendar_of(locale: Locale, calendar: Calendar) -> Locale:
    name = cast(CalendarName, calendar.name)
    return locale if locale.calendar == name else locale.with_options(calendar=name)

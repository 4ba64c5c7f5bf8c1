"""What a text says, field by field, before anything is made of it."""

from __future__ import annotations

from datetime import timedelta, timezone
from enum import Enum, auto
from typing import NamedTuple

from ..._locale.dialect import Dialect, Era
from ..._notation.items import Field
from ..failure import Code, Failure
from ..policy import Policy
from .periods import MinuteRange

_LABELS = {
    Field.ERA_YEAR: "year of the era",
    Field.BUDDHIST_YEAR: "Buddhist year",
    Field.DAY_OF_YEAR: "day of the year",
    Field.JULIAN_DAY: "Julian day",
    Field.DAYS_FROM_SUNDAY: "weekday number",
    Field.DAYS_INTO_WEEK: "weekday number",
    Field.LOCALE_WEEKDAY: "weekday number",
    Field.ISO_WEEKDAY: "ISO weekday",
    Field.ISO_WEEK: "ISO week",
    Field.ISO_WEEK_YEAR: "ISO week year",
    Field.SUNDAY_WEEK: "week",
    Field.MONDAY_WEEK: "week",
    Field.PERIOD: "day period",
    Field.HOUR_TO_24: "hour",
    Field.HOUR_TO_12: "hour",
    Field.HOUR_TO_11: "hour",
    Field.FRACTION: "fraction of a second",
    Field.OFFSET: "UTC offset",
    Field.ZONE: "zone name",
    Field.UNIX_SECONDS: "Unix time",
    Field.UNIX_MILLISECONDS: "Unix time",
}
_FURTHEST_EAST, _FURTHEST_WEST = timedelta(hours=14), timedelta(hours=12)
_FURTHEST_POSSIBLE = timedelta(days=1, seconds=-1)


def label(field: Field) -> str:
    """A field's name, for a message."""
    return _LABELS.get(field) or field.replace("_", " ")


class Offset(NamedTuple):
    """An offset from UTC as it was written."""

    is_west: bool
    hours: int
    minutes: int = 0
    seconds: int = 0
    # Whether it may be past -12:00 to +14:00, as local mean times were.
    is_unbounded: bool = False

    def __str__(self) -> str:
        return f"{'-' if self.is_west else '+'}{self.hours:02}:{self.minutes:02}"

    def zone(self) -> timezone | None:
        """None if it is out of range."""
        size = timedelta(hours=self.hours, minutes=self.minutes, seconds=self.seconds)
        limit = _FURTHEST_WEST if self.is_west else _FURTHEST_EAST
        if self.is_unbounded or self.seconds:
            limit = _FURTHEST_POSSIBLE
        if self.minutes > 59 or self.seconds > 59 or size > limit:
            return None
        return timezone(-size if self.is_west else size)


class ZoneSetting(Enum):
    """Where a zone's name stands, which decides whose meaning of it counts first."""

    FREE_TEXT = auto()
    PATTERN = auto()  # as `format` writes it, with the letters of `tz`
    MAIL_FORM = auto()  # in text that looks like a mail date
    RFC_2822 = auto()  # in text that the caller says is one
    BRACKETS = auto()  # RFC 9557's, which hold IANA's names


class ZoneName(NamedTuple):
    """A zone's name or abbreviation, folded."""

    text: str
    setting: ZoneSetting = ZoneSetting.FREE_TEXT
    is_generic: bool = False  # The pattern says that it names no season.


class Record:
    """The fields that were read. They count in the dialect's calendar.

    `numbers` has FRACTION and UNIX_SECONDS in microseconds, and MONTH as it is numbered, which
    in a calendar with a leap month is not its place in the list of names, as `named_month` is.
    """

    __slots__ = (
        "dialect",
        "era",
        "is_year_cut",
        "named_month",
        "numbers",
        "offset",
        "period",
        "policy",
        "short_years",
        "starts",
        "weekdays",
        "zone",
    )

    def __init__(self, dialect: Dialect, policy: Policy) -> None:
        self.dialect = dialect
        self.policy = policy
        self.numbers: dict[Field, int] = {}
        self.short_years: dict[Field, int] = {}  # the last two digits
        self.is_year_cut = False  # to two digits, where a whole one was due
        self.named_month: int | None = None
        self.weekdays: tuple[int, ...] = ()  # from Monday as 0; days can share a short name
        self.period: tuple[MinuteRange, ...] = ()
        self.era: Era | int | None = None  # the locale file's, or the calendar's by number
        self.offset: Offset | None = None
        self.zone: ZoneName | None = None
        self.starts: dict[Field, int] = {}  # where the text has each field

    def set_number(self, field: Field, number: int, start: int = 0) -> None:
        earlier = self.numbers.get(field, number)
        self.starts[field] = start
        if earlier != number:
            if field in (Field.FRACTION, Field.UNIX_SECONDS) and is_cut_from(earlier, number):
                number = max(earlier, number)
            else:
                self.repeated(field, f", as {earlier} and as {number}")
        self.numbers[field] = number

    def repeated(self, field: Field, how: str = ", differently") -> None:
        """As in Moment the last value wins, unless nothing may be dropped."""
        if self.policy.checks_agreement:
            raise self.failure(Code.CONFLICT, field, f"the {label(field)} is given twice{how}")

    def in_range(self, field: Field, low: int, high: int, default: int = 0) -> int:
        number = self.numbers.get(field, default)
        if not low <= number <= high:
            shown = str(number) if abs(number) < 10**12 else "number"
            problem = f"expected the {label(field)} from {low} to {high}, found {shown}"
            raise self.failure(Code.OUT_OF_RANGE, field, problem)
        return number

    def failure(self, code: Code, field: Field, problem: str) -> Failure:
        return Failure(code, problem, self.starts.get(field, 0))


def is_cut_from(one: int, other: int) -> bool:
    """Whether two counts of microseconds are one, with its fraction cut to different lengths."""
    (seconds, short), (other_seconds, long) = (divmod(n, 1_000_000) for n in sorted((one, other)))
    return seconds == other_seconds and f"{long:06}".startswith(f"{short:06}".rstrip("0"))

"""What a phrase can mean, and the instant that each meaning gives for some now."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import ClassVar, NamedTuple

from ..._calendars.base import Calendar, CalendarDate
from ..._cldr.units import NumberSymbols
from ..._locale.grammar import Grammar
from ..._time.arithmetic import add_elapsed, add_to_calendar, start_of
from ..._time.units import MICROSECONDS, MONTHS, SIZES
from ..._time.zones import localize
from ..amounts import Amount, Count, span_of
from ..failure import Code, Failure
from ..free.calendars import RECENT_YEARS

_MIDNIGHT = time()
_SHORTEST_MONTH = timedelta(5)  # the Ethiopic thirteenth


def start_of_day(day: date, now: datetime) -> datetime:
    wall = datetime.combine(day, _MIDNIGHT)
    return wall if now.tzinfo is None else localize(wall, now.tzinfo)


def _shifted(now: datetime, months: int, days: int, elapsed: timedelta) -> datetime:
    value = add_to_calendar(now, months, days)
    return add_elapsed(value, elapsed) if elapsed else value


def _moved(now: datetime, unit: str, count: int) -> datetime:
    months, days, microseconds = SIZES[unit]
    if now.tzinfo is None and not months:
        return now + timedelta(days * count, 0, microseconds * count)
    return _shifted(now, months * count, days * count, timedelta(0, 0, microseconds * count))


@dataclass(frozen=True, slots=True)
class Shift:
    """A count that is part of its words: "an hour ago". "Now" is no seconds."""

    unit: str
    count: int

    def at(self, now: datetime, folded: str, grammar: Grammar) -> datetime:
        return _moved(now, self.unit, self.count)


NOW = Shift("second", 0)


class Step(NamedTuple):
    number: Count
    unit: str


@dataclass(frozen=True, slots=True)
class Counted:
    """Numbers in the text, and their units: "2 hours and 30 minutes ago"."""

    steps: tuple[Step, ...]
    sign: int
    symbols: NumberSymbols
    may_be_year: bool = False  # as in "2020年前", which is "before 2020"
    is_chain: bool = False  # of several phrases: "3 days ago 4 hours ago"

    @property
    def unit(self) -> str:
        return self.steps[-1].unit

    def at(self, now: datetime, folded: str, grammar: Grammar) -> datetime:
        if len(self.steps) == 1 and not self.may_be_year:
            number, unit = self.steps[0]
            if type(count := number.value(folded, self.symbols)) is int:
                return _moved(now, unit, self.sign * count)
        amounts = [
            Amount(number.value(folded, self.symbols), unit, number.start)
            for number, unit in self.steps
        ]
        if self.may_be_year and amounts[0].number in RECENT_YEARS:
            raise Failure(
                Code.AMBIGUOUS, "the number may be a year, and not a count", amounts[0].start
            )
        return _shifted(now, *span_of(amounts, self.sign))


@dataclass(frozen=True, slots=True)
class Period:
    """The unit that holds now, or one near it: "yesterday", "next month"."""

    unit: str
    offset: int

    def at(self, now: datetime, folded: str, grammar: Grammar) -> datetime:
        unit, offset, calendar = self.unit, self.offset, grammar.calendar_system
        if unit in MICROSECONDS:
            return _moved(start_of(now, unit, 0), unit, offset)
        today = now.date()
        if unit == "day":
            first = today + timedelta(offset)
        elif unit == "week":
            first = _start_of_week(today, grammar) + timedelta(7 * offset)
        elif calendar.has_gregorian_months:
            length = MONTHS[unit]
            months = today.year * 12 + today.month - 1
            first = _first_of_month(months - months % length + offset * length)
        else:
            first = _start_in(calendar, today, unit, offset)
        return start_of_day(first, now)


def _start_of_week(day: date, grammar: Grammar) -> date:
    return day - timedelta((day.weekday() - grammar.week.first_day) % 7)


def _first_of_month(months_since_year_0: int) -> date:
    year, month = divmod(months_since_year_0, 12)
    if not date.min.year <= year <= date.max.year:
        raise OverflowError
    return date(year, month + 1, 1)


def _start_in(calendar: Calendar, today: date, unit: str, offset: int) -> date:
    """The first day of a month, quarter or year in a calendar with months of its own."""
    era, year, month, day = calendar.date_of(today)
    if unit == "year":
        return calendar.day_of(CalendarDate(era, year + offset, 1, 1))
    if unit == "quarter":
        # A thirteenth month belongs to the last quarter.
        this_quarter = min((calendar.number_of_month(year, month) - 1) // 3, 3)
        year, quarter = divmod(year * 4 + this_quarter + offset, 4)
        month = calendar.month_numbered(year, quarter * 3 + 1)
        return calendar.day_of(CalendarDate(era, year, month, 1))
    first = today - timedelta(day - 1)
    for _ in range(abs(offset)):
        inside = first
        while calendar.date_of(inside).month == calendar.date_of(first).month:
            inside += _SHORTEST_MONTH if offset > 0 else -_SHORTEST_MONTH
        first = inside - timedelta(calendar.date_of(inside).day - 1)
    return first


@dataclass(frozen=True, slots=True)
class NearWeekday:
    """The last one before today, or the first after it."""

    weekday: int
    sign: int
    unit: ClassVar[str] = "day"

    def at(self, now: datetime, folded: str, grammar: Grammar) -> datetime:
        days = (self.sign * (self.weekday - now.weekday())) % 7 or 7
        return start_of_day(now.date() + timedelta(self.sign * days), now)


@dataclass(frozen=True, slots=True)
class WeekdayOfWeek:
    """The one in this week, or in a week near it."""

    weekday: int
    weeks: int
    unit: ClassVar[str] = "day"

    def at(self, now: datetime, folded: str, grammar: Grammar) -> datetime:
        days = 7 * self.weeks + (self.weekday - grammar.week.first_day) % 7
        return start_of_day(_start_of_week(now.date(), grammar) + timedelta(days), now)


@dataclass(frozen=True, slots=True)
class NearMonth:
    """The last one of its name before this month, the first after it, or this year's."""

    month: int
    sign: int
    unit: ClassVar[str] = "month"

    def at(self, now: datetime, folded: str, grammar: Grammar) -> datetime:
        months = self.month - now.month
        if self.sign:
            months = self.sign * ((self.sign * months) % 12 or 12)
        return start_of_day(_first_of_month(now.year * 12 + now.month - 1 + months), now)


@dataclass(frozen=True, slots=True)
class Numbered:
    """A quarter or a week, which the text around it places: "Q1", "week 5"."""

    unit: str
    number: Count


@dataclass(frozen=True, slots=True)
class Unclear:
    """Words that are a phrase, but have no one meaning."""

    code: Code
    problem: str
    position: int

    @classmethod
    def of(cls, failure: Failure) -> Unclear:
        return cls(failure.code, failure.problem, failure.position)

    def failure(self) -> Failure:
        return Failure(self.code, self.problem, self.position)


Named = Shift | Period | NearWeekday | WeekdayOfWeek | NearMonth
Relative = Named | Counted
Sense = Relative | Numbered | Unclear


class Spot(NamedTuple):
    """A stretch of the folded text, and all that it can mean."""

    start: int
    end: int
    senses: Sequence[Sense]

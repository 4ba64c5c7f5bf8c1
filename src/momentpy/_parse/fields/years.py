"""The year that a record means."""

from __future__ import annotations

from collections.abc import Callable
from datetime import MAXYEAR, MINYEAR, date
from typing import NamedTuple

from ..._calendars import LUNAR_NAMES, get_calendar
from ..._calendars.base import YEAR_NAME_COUNT, Calendar, year_name_of
from ..._calendars.gregorian import BUDDHIST, GREGORIAN
from ..._locale.dialect import Dialect, Era
from ..._notation.items import Field
from ..failure import Code, Failure
from ..policy import Policy, Prefer
from .record import Record

# Moment takes two digits for one of the hundred years from this one.
MOMENTS_CENTURY = date(1969, 1, 1)
# With no pattern they count from this year instead, as they do in mail.
USUAL_FIRST_YEAR = 1950
_YEAR_FIELDS = (Field.YEAR, Field.BUDDHIST_YEAR, Field.ERA_YEAR)


class Anchor(NamedTuple):
    """The day that supplies what a record lacks. Without `prefer`, Moment's rules hold."""

    today: Callable[[], date]
    is_preferred: bool


def in_century(two_digits: int, first: int) -> int:
    """The year that ends in two digits, of the hundred from `first` on."""
    return first + (two_digits - first) % 100


def place_short_year(two_digits: int, this_year: int, prefer: Prefer | None) -> int:
    """The Gregorian year that two digits stand for with no pattern."""
    firsts = {Prefer.PAST: this_year - 99, Prefer.FUTURE: this_year}
    return in_century(two_digits, firsts.get(prefer or Prefer.NEAREST, USUAL_FIRST_YEAR))


def with_century(policy: Policy) -> Policy:
    """The policy for text that has no pattern."""
    return policy._replace(first_year=policy.first_year or USUAL_FIRST_YEAR)


def has_fixed_century(record: Record, prefer: Prefer) -> bool:
    """Where the hundred years are given, only "past" or "future" moves a two-digit year."""
    return bool(record.short_years and record.policy.first_year) and prefer is Prefer.NEAREST


def doubted_years(dialect: Dialect) -> dict[str, range]:
    """The years that are more likely those of another calendar, by that calendar's name."""
    if dialect.calendar_system is not GREGORIAN:
        return {}
    years = {name: get_calendar(name).usual_years for name in dialect.customary}
    if dialect.buddhist:
        years[BUDDHIST.name] = range(dialect.buddhist.first_year, 10 * MAXYEAR)
    return years


def mistaken_years(calendar: Calendar) -> range:
    """The years that, given to another calendar, are more likely Gregorian ones."""
    is_far = abs(calendar.date_of(MOMENTS_CENTURY).year - MOMENTS_CENTURY.year) > 200
    return range(1900, 2101) if is_far else range(0)


def year_of(record: Record, anchor: Anchor) -> int | None:
    """The year in the record's calendar, within its era, or None if it states none."""
    if record.dialect.calendar_system is not GREGORIAN:
        return _in_other_calendar(record, anchor)
    numbers = record.numbers
    year = numbers.get(Field.YEAR)
    if record.policy.doubts_years and record.dialect.customary:
        _refuse_other_calendars(record, year)
    if year is None and Field.BUDDHIST_YEAR in numbers:
        year = numbers[Field.BUDDHIST_YEAR] - _buddhist_lead()
    if year is None and record.is_year_cut:
        year = whole_year(record, Field.YEAR, anchor)
    if isinstance(record.era, Era):
        year = _in_era(record.era, numbers.get(Field.ERA_YEAR), year)
    if year is None:
        year = numbers.get(Field.ERA_YEAR)
    if year is None and (record.short_years or Field.CENTURY in numbers):
        year = _from_two_digits(record, anchor)
    if year is not None and not MINYEAR <= year <= MAXYEAR:
        field = next((field for field in _YEAR_FIELDS if field in record.starts), Field.YEAR)
        problem = f"the year is outside {MINYEAR} to {MAXYEAR}"
        raise record.failure(Code.OUT_OF_RANGE, field, problem)
    return year


def whole_year(record: Record, field: Field, anchor: Anchor) -> int | None:
    """A year that counts as the Gregorian one does, whether it was written whole or not."""
    if field in record.numbers or field not in record.short_years:
        return record.numbers.get(field)
    return in_century(record.short_years[field], _first_of_century(record, anchor))


def _first_of_century(record: Record, anchor: Anchor) -> int:
    if anchor.is_preferred:
        return anchor.today().year - 50
    return record.policy.first_year or MOMENTS_CENTURY.year


def _buddhist_lead() -> int:
    return BUDDHIST.date_of(MOMENTS_CENTURY).year - MOMENTS_CENTURY.year


def _from_two_digits(record: Record, anchor: Anchor) -> int | None:
    short = record.short_years
    if Field.CENTURY in record.numbers:
        return record.numbers[Field.CENTURY] * 100 + short.get(Field.YEAR, 0)
    if Field.BUDDHIST_YEAR in short and Field.YEAR not in short:
        return in_century(
            short[Field.BUDDHIST_YEAR] - _buddhist_lead(), _first_of_century(record, anchor)
        )
    return whole_year(record, Field.YEAR, anchor)


def _in_era(era: Era, counted: int | None, year: int | None) -> int:
    # YYYY beside an era is the common year, which is what format() writes.
    if year is not None and (counted is not None or year >= era.since.year):
        return year
    counted = year if counted is None else counted
    return era.since.year + (0 if counted is None else counted - era.first_year)


def _in_other_calendar(record: Record, anchor: Anchor) -> int | None:
    year = record.numbers.get(Field.YEAR, record.numbers.get(Field.ERA_YEAR))
    short = record.short_years.get(Field.YEAR)
    if record.policy.doubts_years and year in mistaken_years(record.dialect.calendar_system):
        raise _likely_other(record, f"{year} looks like", GREGORIAN.name)
    calendar = record.dialect.calendar_system
    if calendar.name in LUNAR_NAMES and isinstance(record.era, int):
        return _named_year(record, record.era, anchor)
    if year is not None or short is None:
        return year
    this_year = calendar.date_of(anchor.today()).year
    if this_year < 100 or (record.is_year_cut and has_short_years(calendar)):
        return short
    if record.policy.first_year and not anchor.is_preferred:
        return in_century(short, calendar.date_of(date(record.policy.first_year, 1, 1)).year)
    return in_century(short, this_year - 50)


def _named_year(record: Record, name: int, anchor: Anchor) -> int:
    """The lunar year that has this name: the one that is stated, or else the nearest."""
    year = record.numbers.get(Field.YEAR, record.numbers.get(Field.ERA_YEAR))
    if year is None and Field.YEAR in record.short_years:
        year = whole_year(record, Field.YEAR, anchor)
    if year is None:
        first = anchor.today().year - YEAR_NAME_COUNT // 2
        return first + (name - year_name_of(first)) % YEAR_NAME_COUNT
    if year_name_of(year) != name:
        actual, said = (record.dialect.era_names[n].name for n in (year_name_of(year), name))
        raise record.failure(Code.CONFLICT, Field.ERA, f"the year {year} is {actual}, not {said}")
    return year


def has_short_years(calendar: Calendar) -> bool:
    """Whether a calendar's count is so young that whole years of two digits are in use."""
    return calendar.date_of(MOMENTS_CENTURY).year < 1000


def _refuse_other_calendars(record: Record, year: int | None) -> None:
    doubted = doubted_years(record.dialect)
    if record.is_year_cut and record.era is None:
        digits = f"{record.short_years[Field.YEAR]:02}"
        raise _likely_other(record, f"{digits} could be", next(iter(doubted)))
    for name, years in doubted.items():
        if year in years and record.era is None:
            raise _likely_other(record, f"{year} looks like", name)


def calendar_advice(dialect: Dialect, calendar: str) -> str:
    return f'read it in the locale "{dialect.name}-u-ca-{calendar}"'


def _likely_other(record: Record, subject: str, calendar: str) -> Failure:
    advice = calendar_advice(record.dialect, calendar)
    if calendar == BUDDHIST.name:
        advice += ", or with BBBB in place of YYYY"
    problem = f"{subject} a year of the {calendar} calendar: {advice}"
    return record.failure(Code.AMBIGUOUS, Field.YEAR, problem)

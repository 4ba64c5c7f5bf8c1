"""No field is dropped: a result must agree with all that its record says."""

from __future__ import annotations

from datetime import date, time

from ..._locale.dialect import Era
from ..._notation.items import Field
from ..failure import Code, Failure
from .numbering import (
    NUMBER_OF,
    PLACES_IN_MONTH,
    WEEK_YEARS,
    WEEKS,
    weekday_names,
    weekdays_of,
)
from .periods import hour_in
from .record import Record, is_cut_from, label

# With none of these, a day is made of its year, month and day, and cannot disagree with them.
_REDUNDANT = frozenset(
    {Field.ERA_YEAR, Field.BUDDHIST_YEAR, Field.CENTURY, Field.QUARTER, Field.DAY_OF_YEAR}
    | {Field.JULIAN_DAY, Field.UNIX_SECONDS, *WEEKS, *WEEK_YEARS, *PLACES_IN_MONTH}
)
_YEARS = frozenset((Field.YEAR, Field.ERA_YEAR, Field.CENTURY))
# With none of these, a year may be that of a week.
_OF_CALENDAR_YEAR = frozenset(
    {Field.MONTH, Field.DAY, Field.DAY_OF_YEAR, Field.JULIAN_DAY, Field.UNIX_SECONDS, *WEEK_YEARS}
)


def check_day(record: Record, day: date) -> None:
    """Fail if the record says anything else of a day."""
    is_thorough = record.policy.checks_agreement
    # 24:00 both ends a day and starts the next, so either may be named.
    fitting = {day.weekday(), (day.weekday() + (record.numbers.get(Field.HOUR) == 24)) % 7}
    for field, weekdays in weekdays_of(record).items():
        # Moment checks names and `d`, and lets `e` and `E` be.
        is_checked = is_thorough or field in (Field.WEEKDAY, Field.DAYS_FROM_SUNDAY)
        if is_checked and fitting.isdisjoint(weekdays):
            actual, said = weekday_names(record, [day.weekday()]), weekday_names(record, weekdays)
            problem = f"the weekday of {day} is {actual}, not {said}"
            raise record.failure(Code.CONFLICT, field, problem)
    if not is_thorough:
        return
    _check_era(record, day)
    if record.short_years or not _REDUNDANT.isdisjoint(record.numbers):
        _check_numbers(record, day)
        if record.named_month or record.era is not None:
            _check_names(record, day)


def _check_era(record: Record, day: date) -> None:
    if isinstance(record.era, Era) and record.dialect.era_of(day) != record.era:
        problem = f"{day} is not in the era {record.era.name}"
        raise record.failure(Code.OUT_OF_RANGE, Field.ERA, problem)


def _check_names(record: Record, day: date) -> None:
    when = record.dialect.calendar_system.date_of(day)
    if record.named_month not in (None, when.month):
        raise record.failure(Code.CONFLICT, Field.MONTH, f"{day} is not in the month named")
    if isinstance(record.era, int) and record.era != when.era:
        raise record.failure(Code.CONFLICT, Field.ERA, f"{day} is not in the era named")


def _check_numbers(record: Record, day: date) -> None:
    for field, said in record.numbers.items():
        if (numbers := _numbers_for(field, day, record)) and said not in numbers:
            raise _disagreement(record, field, day, numbers[0], said)
    for field, said in record.short_years.items():
        if said not in [year % 100 for year in _numbers_for(field, day, record)]:
            raise _disagreement(record, field, day, _numbers_for(field, day, record)[0], said)


def _disagreement(record: Record, field: Field, of: date | time, number: int, said: int) -> Failure:
    problem = f"the {label(field)} of {of} is {number}, not {said}"
    return record.failure(Code.CONFLICT, field, problem)


def _numbers_for(field: Field, day: date, record: Record) -> list[int]:
    """What may be written for a day in a field. It is empty for a field of the time."""
    if field in _YEARS:
        years = _years_of(day, record)
        return [year // 100 for year in years] if field is Field.CENTURY else years
    return [NUMBER_OF[field](day, record.dialect)] if field in NUMBER_OF else []


def _years_of(day: date, record: Record) -> list[int]:
    """A day's year may count in an era, or be that of its week."""
    dialect, stated = record.dialect, record.starts.keys()
    years = [dialect.calendar_system.date_of(day).year]
    if (record.era or Field.ERA_YEAR in stated) and (era := dialect.era_of(day)):
        years.append(era.year_of(day))
    if stated.isdisjoint(_OF_CALENDAR_YEAR) and not stated.isdisjoint(WEEKS):
        years += (NUMBER_OF[field](day, dialect) for field in WEEK_YEARS)
    return years


def check_clock(record: Record, clock: time) -> None:
    """The same for a time that one field gave whole, as a Unix time does."""
    if not record.policy.checks_agreement:
        return
    seconds = clock.hour * 3600 + clock.minute * 60 + clock.second
    numbers = {
        Field.HOUR: clock.hour,
        Field.HOUR_TO_24: clock.hour or 24,
        Field.HOUR_TO_12: clock.hour % 12 or 12,
        Field.HOUR_TO_11: clock.hour % 12,
        Field.MINUTE: clock.minute,
        Field.SECOND: clock.second,
        Field.MILLISECOND_OF_DAY: seconds * 1000 + clock.microsecond // 1000,
    }
    for field, number in numbers.items():
        if (said := record.numbers.get(field, number)) != number:
            raise _disagreement(record, field, clock, number, said)
    if record.period and hour_in(record.period, clock.hour, clock.minute) != clock.hour:
        raise record.failure(Code.CONFLICT, Field.PERIOD, f"{clock} does not fit the day period")


def with_fraction(record: Record, microseconds: int) -> int:
    """A count of time, with any finer digits of its second that the record has beside it."""
    if (stated := record.numbers.get(Field.FRACTION)) is None:
        return microseconds
    own = microseconds % 1_000_000
    if not is_cut_from(own, stated):
        record.repeated(Field.FRACTION)
    return microseconds - own + max(own, stated)

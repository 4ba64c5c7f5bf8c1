"""No field is dropped: a result must agree with all that its record says."""

from __future__ import annotations

from datetime import date, time

from ..._locale.grammar import Era
from ..._notation.items import Field
from ..failure import Code
from .numbering import (
    PLACES_IN_MONTH,
    WEEK_YEARS,
    WEEKS,
    numbers_of,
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


def _check_era(record: Record, day: date) -> None:
    if isinstance(record.era, Era) and record.grammar.era_of(day) != record.era:
        problem = f"{day} is not in the era {record.era.name}"
        raise record.failure(Code.OUT_OF_RANGE, Field.ERA, problem)


def _check_numbers(record: Record, day: date) -> None:
    when, numbers = record.grammar.calendar_system.date_of(day), numbers_of(day, record)
    if record.named_month not in (None, when.month):
        raise record.failure(Code.CONFLICT, Field.MONTH, f"{day} is not in the month named")
    if isinstance(record.era, int) and record.era != when.era:
        raise record.failure(Code.CONFLICT, Field.ERA, f"{day} is not in the era named")
    allowed = {field: [number] for field, number in numbers.items()}
    allowed[Field.YEAR] = allowed[Field.ERA_YEAR] = _years_of(day, record, numbers)
    allowed[Field.CENTURY] = [year // 100 for year in allowed[Field.YEAR]]
    for field, values in allowed.items():
        whole, short = record.numbers.get(field), record.short_years.get(field)
        if whole not in (None, *values):
            said = whole
        elif short not in (None, *(value % 100 for value in values)):
            said = short
        else:
            continue
        problem = f"the {label(field)} of {day} is {values[0]}, not {said}"
        raise record.failure(Code.CONFLICT, field, problem)


def _years_of(day: date, record: Record, numbers: dict[Field, int]) -> list[int]:
    """What may be written as a day's year: it may count in an era, or be that of a week."""
    years = [numbers[Field.YEAR]]
    if era := record.grammar.era_of(day):
        years.append(era.year_of(day))
    if _OF_CALENDAR_YEAR.isdisjoint(record.starts) and not record.starts.keys().isdisjoint(WEEKS):
        years += (numbers[field] for field in WEEK_YEARS)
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
            problem = f"the {label(field)} of {clock} is {number}, not {said}"
            raise record.failure(Code.CONFLICT, field, problem)
    if record.period and hour_in(record.period, clock.hour, clock.minute) != clock.hour:
        raise record.failure(Code.CONFLICT, Field.PERIOD, f"{clock} does not fit the day period")


def with_fraction(record: Record, microseconds: int) -> int:
    """A count of time, with any finer digits of its second that the record has beside it."""
    own = microseconds % 1_000_000
    stated = record.numbers.get(Field.FRACTION, own)
    if not is_cut_from(own, stated):
        record.repeated(Field.FRACTION)
    return microseconds - own + max(own, stated)

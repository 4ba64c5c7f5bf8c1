"""The day that a record means: defaults and ranges."""

from __future__ import annotations

from datetime import MAXYEAR, MINYEAR, date, timedelta

from ..._calendars.base import CalendarDate, NoSuchDayError
from ..._calendars.gregorian import GREGORIAN
from ..._locale.dialect import Era
from ..._notation.items import Field
from ..._time import gregorian
from ..._time.gregorian import ISO_WEEKS, JULIAN_DAY_BEFORE_YEAR_1, WeekRule
from ..failure import Code
from .numbering import (
    FIRST_DAYS,
    NUMBER_OF,
    PLACES_IN_MONTH,
    SUNDAY,
    WEEK_YEARS,
    WEEKDAY_NUMBERS,
    WEEKS,
    weekday_names,
    weekdays_of,
)
from .record import Record, label
from .years import Anchor, whole_year, year_of

_LONGEST_QUARTER = 120  # in days, with a leap month


def day_of(record: Record, anchor: Anchor) -> tuple[date, bool]:
    """The day, and whether the record settles it, so that even Moment checks its weekday."""
    numbers, year = record.numbers, year_of(record, anchor)
    if Field.JULIAN_DAY in numbers:
        return date.min + timedelta(numbers[Field.JULIAN_DAY] - JULIAN_DAY_BEFORE_YEAR_1 - 1), True
    has_month = Field.MONTH in numbers or record.named_month is not None
    has_day = Field.DAY in numbers or Field.DAY_OF_YEAR in numbers
    if year is None and (has_month or has_day or Field.QUARTER in numbers):
        year = _from_week_year(record, anchor)
    is_whole = year is not None or anchor.is_preferred
    if Field.DAY_OF_YEAR in numbers:
        return _by_day_of_year(record, year, anchor), is_whole
    if has_day:
        is_whole = anchor.is_preferred or (is_whole and has_month)
        return _by_month(record, year, anchor), is_whole
    if (has_month or Field.QUARTER in numbers) and (places := _places(record)):
        return _by_place(record, _by_month(record, year, anchor), places), True
    if has_month or (Field.QUARTER in numbers and Field.WEEK not in numbers):
        return _within_era(record, _by_month(record, year, anchor)), False
    if day := _by_week(record, year, anchor):
        return day, True
    if year is None:
        return anchor.today(), False
    return _within_era(record, _by_month(record, year, anchor)), False


def _from_week_year(record: Record, anchor: Anchor) -> int | None:
    """The year of a month or a day that has only a week-year beside it."""
    if record.dialect.calendar_system is not GREGORIAN:
        return None
    for field in WEEK_YEARS:
        if (year := whole_year(record, field, anchor)) is not None:
            year += _years_from_week_year(record)
            if not MINYEAR <= year <= MAXYEAR:
                problem = f"the year is outside {MINYEAR} to {MAXYEAR}"
                raise record.failure(Code.OUT_OF_RANGE, field, problem)
            return year
    return None


def _years_from_week_year(record: Record) -> int:
    """Week 1 may start in the December before its year, and the last week end in January."""
    month = record.numbers.get(Field.MONTH, record.named_month)
    week = record.numbers.get(Field.ISO_WEEK, record.numbers.get(Field.WEEK))
    if month == 12 and week == 1:
        return -1
    return 1 if month == 1 and week in (52, 53) else 0


def _within_era(record: Record, first: date) -> date:
    """The first day of a year or month, or of the era if that starts within it."""
    era = record.era
    if not isinstance(era, Era) or not record.policy.checks_agreement:
        return first
    is_in_period = Field.MONTH not in record.starts or era.since.month == first.month
    return max(first, era.since) if era.since.year == first.year and is_in_period else first


def _by_month(record: Record, year: int | None, anchor: Anchor) -> date:
    calendar, numbers = record.dialect.calendar_system, record.numbers
    era, month = record.era if isinstance(record.era, int) else calendar.eras[-1], 1
    if year is None:
        # Moment takes the leading fields from today, and starts the trailing ones at 1.
        era, year, month, _ = calendar.date_of(anchor.today())
    if Field.QUARTER in numbers:
        month = calendar.month_numbered(year, record.in_range(Field.QUARTER, 1, 4) * 3 - 2)
    if Field.MONTH in numbers:
        try:
            month = calendar.month_numbered(year, numbers[Field.MONTH])
        except NoSuchDayError as error:
            raise record.failure(Code.OUT_OF_RANGE, Field.MONTH, str(error)) from None
        if record.named_month not in (None, month):
            record.repeated(Field.MONTH, f", as {record.named_month} and as {month}")
    when = CalendarDate(era, year, record.named_month or month, numbers.get(Field.DAY, 1))
    try:
        return calendar.day_of(when)
    except NoSuchDayError as error:
        problem = str(error)
    if calendar is GREGORIAN:
        length = gregorian.days_in_month(year, when.month)
        record.in_range(Field.DAY, 1, max(length, when.day))
        name = record.dialect.names["MMMM"].forms[-1][when.month - 1]
        problem = f"found day {when.day}, but {name} {year} has {length} days"
    raise record.failure(Code.OUT_OF_RANGE, Field.DAY, problem)


def _by_day_of_year(record: Record, year: int | None, anchor: Anchor) -> date:
    calendar = record.dialect.calendar_system
    year = year or calendar.date_of(anchor.today()).year
    if calendar is GREGORIAN:
        first, length = date(year, 1, 1), gregorian.days_in_year(year)
    else:
        era = record.era if isinstance(record.era, int) else calendar.eras[-1]
        first = calendar.day_of(CalendarDate(era, year, 1, 1))
        length = (calendar.day_of(CalendarDate(era, year + 1, 1, 1)) - first).days
    return first + timedelta(record.in_range(Field.DAY_OF_YEAR, 1, length) - 1)


def _places(record: Record) -> list[Field]:
    """The fields that pick days out of a month or a quarter. Moment drops a week there."""
    fields = (*PLACES_IN_MONTH, *WEEKS) if record.policy.checks_agreement else PLACES_IN_MONTH
    return [field for field in fields if field in record.numbers]


def _by_place(record: Record, first: date, places: list[Field]) -> date:
    """The first day that has these numbers, in the month or quarter that starts on `first`."""
    period = Field.MONTH if Field.MONTH in record.starts else Field.QUARTER
    weekdays = next(iter(weekdays_of(record).values()), range(7))
    dialect, stated = record.dialect, record.numbers
    own_period = NUMBER_OF[period](first, dialect)
    for day in (first + timedelta(n) for n in range(_LONGEST_QUARTER)):
        if NUMBER_OF[period](day, dialect) != own_period:
            break
        if day.weekday() in weekdays and all(
            NUMBER_OF[f](day, dialect) == stated[f] for f in places
        ):
            return day
    problem = f"the {label(period)} has no such {label(places[0])}"
    code = Code.OUT_OF_RANGE if places[0] in PLACES_IN_MONTH else Code.CONFLICT
    raise record.failure(code, places[0], problem)


def _by_week(record: Record, year: int | None, anchor: Anchor) -> date | None:
    stated = record.numbers.keys() | record.short_years.keys()
    if record.dialect.calendar_system is not GREGORIAN:
        year = None  # Weeks count in Gregorian years.
    # One kind of week may stand beside the year of another.
    year = year or next(filter(None, (whole_year(record, f, anchor) for f in WEEK_YEARS)), None)
    for field, first_day in FIRST_DAYS.items():
        if field in stated:
            start = gregorian.first_week_start(year or anchor.today().year, WeekRule(first_day, 7))
            return _in_week(record, start, record.in_range(field, 0, 53), first_day)
    is_iso = not stated.isdisjoint((Field.ISO_WEEK_YEAR, Field.ISO_WEEKDAY))
    if Field.ISO_WEEK in stated or (is_iso and Field.WEEK not in stated):
        rule, year_field, field = ISO_WEEKS, Field.ISO_WEEK_YEAR, Field.ISO_WEEK
    elif record.weekdays or not stated.isdisjoint((Field.WEEK, Field.WEEK_YEAR, *WEEKDAY_NUMBERS)):
        rule, year_field, field = record.dialect.week, Field.WEEK_YEAR, Field.WEEK
    else:
        return None
    this_year, this_week = gregorian.week_of(anchor.today(), rule)
    default_year = whole_year(record, year_field, anchor) or year or this_year
    week_year = record.in_range(year_field, MINYEAR - 1, MAXYEAR + 1, default_year)
    # Moment starts a missing ISO week at 1, and takes the locale's from today.
    is_from_today = field is Field.WEEK or (anchor.is_preferred and year_field not in stated)
    last = gregorian.weeks_in_year(week_year, rule)
    week = record.in_range(field, 1, last, this_week if is_from_today else 1)
    return _in_week(record, gregorian.first_week_start(week_year, rule), week, rule.first_day)


def _in_week(record: Record, start_of_week_1: int, week: int, first_day: int) -> date:
    weekdays = next(iter(weekdays_of(record).values()), (first_day,))
    is_smart = record.policy.folds and not record.policy.guesses
    if len(weekdays) > 1 and is_smart:
        problem = f"the weekday could be {weekday_names(record, weekdays)}"
        raise record.failure(Code.AMBIGUOUS, Field.WEEKDAY, problem)
    # Of two days with one name, Moment takes the first from Sunday.
    weekday = min(weekdays, key=lambda each: (each - SUNDAY) % 7)
    return date.min + timedelta(start_of_week_1 - 1 + (week - 1) * 7 + (weekday - first_day) % 7)

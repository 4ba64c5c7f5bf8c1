"""The day that a record means: defaults, ranges, and agreement between its fields."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import MAXYEAR, MINYEAR, date, timedelta

from ..._calendars.base import CalendarDate, NoSuchDayError, quarter_of
from ..._calendars.gregorian import BUDDHIST, GREGORIAN
from ..._locale.grammar import Era
from ..._notation.items import Field
from ..._time import gregorian
from ..._time.gregorian import ISO_WEEKS, JULIAN_DAY_BEFORE_YEAR_1, WeekRule
from ..failure import Code
from .record import Record, label
from .years import Anchor, whole_year, year_of

_MONDAY, _SUNDAY = 0, 6
_WEEKDAY_NUMBERS = (
    Field.ISO_WEEKDAY,
    Field.DAYS_FROM_SUNDAY,
    Field.DAYS_INTO_WEEK,
    Field.LOCALE_WEEKDAY,
)
_PLACES_IN_MONTH = (Field.WEEK_OF_MONTH, Field.WEEKDAY_IN_MONTH)
_FIRST_DAYS = {Field.SUNDAY_WEEK: _SUNDAY, Field.MONDAY_WEEK: _MONDAY}
# What a day can be checked against, beside its weekday.
_CHECKED = frozenset(
    {Field.QUARTER, Field.DAY_OF_YEAR, Field.BUDDHIST_YEAR, Field.CENTURY, Field.JULIAN_DAY}
    | {Field.WEEK, Field.WEEK_YEAR, Field.ISO_WEEK, Field.ISO_WEEK_YEAR}
    | {*_PLACES_IN_MONTH, *_FIRST_DAYS}
)


def day_of(record: Record, anchor: Anchor) -> tuple[date, bool]:
    """The day, and whether the record settles it so that its other fields must agree."""
    numbers, year = record.numbers, year_of(record, anchor)
    is_whole = year is not None or anchor.is_preferred
    has_month = Field.MONTH in numbers or record.named_month is not None
    if Field.JULIAN_DAY in numbers:
        return date.min + timedelta(numbers[Field.JULIAN_DAY] - JULIAN_DAY_BEFORE_YEAR_1 - 1), True
    if Field.DAY_OF_YEAR in numbers:
        return _by_day_of_year(record, year, anchor), is_whole
    if Field.DAY in numbers:
        is_whole = anchor.is_preferred or (is_whole and has_month)
        return _by_month(record, year, anchor), is_whole
    if has_month and not numbers.keys().isdisjoint(_PLACES_IN_MONTH):
        return _by_place_in_month(record, _by_month(record, year, anchor)), True
    if has_month or (Field.QUARTER in numbers and Field.WEEK not in numbers):
        return _by_month(record, year, anchor), False
    if day := _by_week(record, year, anchor):
        return day, True
    return (anchor.today() if year is None else _by_month(record, year, anchor)), False


def _by_month(record: Record, year: int | None, anchor: Anchor) -> date:
    calendar, numbers = record.grammar.calendar_system, record.numbers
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
        name = record.grammar.names["MMMM"].forms[-1][when.month - 1]
        problem = f"found day {when.day}, but {name} {year} has {length} days"
    raise record.failure(Code.OUT_OF_RANGE, Field.DAY, problem)


def _by_day_of_year(record: Record, year: int | None, anchor: Anchor) -> date:
    calendar = record.grammar.calendar_system
    year = year or calendar.date_of(anchor.today()).year
    if calendar is GREGORIAN:
        first, length = date(year, 1, 1), gregorian.days_in_year(year)
    else:
        era = record.era if isinstance(record.era, int) else calendar.eras[-1]
        first = calendar.day_of(CalendarDate(era, year, 1, 1))
        length = (calendar.day_of(CalendarDate(era, year + 1, 1, 1)) - first).days
    return first + timedelta(record.in_range(Field.DAY_OF_YEAR, 1, length) - 1)


def _by_place_in_month(record: Record, first: date) -> date:
    field = next(field for field in _PLACES_IN_MONTH if field in record.numbers)
    weekdays = next(iter(_weekdays(record).values()), range(7))
    for day in (
        first + timedelta(n) for n in range(gregorian.days_in_month(first.year, first.month))
    ):
        if day.weekday() in weekdays and _numbers_of(day, record)[field] == record.numbers[field]:
            return day
    raise record.failure(Code.OUT_OF_RANGE, field, f"the month has no such {label(field)}")


def _by_week(record: Record, year: int | None, anchor: Anchor) -> date | None:
    stated = record.numbers.keys() | record.short_years.keys()
    if record.grammar.calendar_system is not GREGORIAN:
        year = None  # Weeks count in Gregorian years.
    for field, first_day in _FIRST_DAYS.items():
        if field in stated:
            start = gregorian.first_week_start(year or anchor.today().year, WeekRule(first_day, 7))
            return _in_week(record, start, record.in_range(field, 0, 53), first_day)
    is_iso = Field.ISO_WEEK_YEAR in stated or Field.ISO_WEEK in stated
    if is_iso or (Field.ISO_WEEKDAY in stated and Field.WEEK not in stated):
        rule, year_field, field = ISO_WEEKS, Field.ISO_WEEK_YEAR, Field.ISO_WEEK
    elif record.weekdays or not stated.isdisjoint((Field.WEEK, Field.WEEK_YEAR, *_WEEKDAY_NUMBERS)):
        rule, year_field, field = record.grammar.week, Field.WEEK_YEAR, Field.WEEK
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
    weekdays = next(iter(_weekdays(record).values()), (first_day,))
    if len(weekdays) > 1 and record.policy.checks_agreement:
        problem = f"the weekday could be {_weekday_names(record, weekdays)}"
        raise record.failure(Code.AMBIGUOUS, Field.WEEKDAY, problem)
    # Of two days with one name, Moment takes the first from Sunday.
    weekday = min(weekdays, key=lambda each: (each - _SUNDAY) % 7)
    return date.min + timedelta(start_of_week_1 - 1 + (week - 1) * 7 + (weekday - first_day) % 7)


def _weekdays(record: Record) -> dict[Field, tuple[int, ...]]:
    """The weekdays, from Monday as 0, that each field allows."""
    found: dict[Field, tuple[int, ...]] = {}
    for field in _WEEKDAY_NUMBERS:
        if field in record.numbers:
            low = 1 if field in (Field.ISO_WEEKDAY, Field.LOCALE_WEEKDAY) else 0
            firsts = {Field.ISO_WEEKDAY: _MONDAY, Field.DAYS_FROM_SUNDAY: _SUNDAY}
            first = firsts.get(field, record.grammar.week.first_day)
            found[field] = ((record.in_range(field, low, low + 6) - low + first) % 7,)
    if record.weekdays:
        found[Field.WEEKDAY] = record.weekdays
    return found


def _weekday_names(record: Record, weekdays: Iterable[int]) -> str:
    return " or ".join(record.grammar.names["dddd"].forms[-1][weekday] for weekday in weekdays)


def check_agreement(record: Record, day: date) -> None:
    """Fail if the record says anything else of a day that it settles."""
    is_thorough = record.policy.checks_agreement
    # 24:00 both ends a day and starts the next, so either may be named.
    fitting = {day.weekday(), (day.weekday() + (record.numbers.get(Field.HOUR) == 24)) % 7}
    for field, weekdays in _weekdays(record).items():
        # Moment checks names and `d`, and lets `e` and `E` be.
        is_checked = is_thorough or field in (Field.WEEKDAY, Field.DAYS_FROM_SUNDAY)
        if is_checked and fitting.isdisjoint(weekdays):
            actual, said = _weekday_names(record, [day.weekday()]), _weekday_names(record, weekdays)
            problem = f"the weekday of {day} is {actual}, not {said}"
            raise record.failure(Code.CONFLICT, field, problem)
    if not is_thorough:
        return
    if isinstance(record.era, Era) and record.grammar.era_of(day) != record.era:
        problem = f"{day} is not in the era {record.era.name}"
        raise record.failure(Code.OUT_OF_RANGE, Field.ERA, problem)
    if record.short_years or not _CHECKED.isdisjoint(record.numbers):
        _check_numbers(record, day)


def _check_numbers(record: Record, day: date) -> None:
    said = {**record.short_years, **record.numbers}
    if record.named_month and record.grammar.calendar_system is GREGORIAN:
        said[Field.MONTH] = record.named_month
    if Field.DAY in said and Field.YEAR in record.short_years:
        said[Field.YEAR] = record.short_years[Field.YEAR]
    else:
        said.pop(Field.YEAR, None)  # It may count in an era, or be that of a week.
    for field, number in _numbers_of(day, record).items():
        # Years are compared by two digits, since that may be all the text has.
        if field in said and (said[field] - number) % 100:
            problem = f"the {label(field)} of {day} is {number}, not {said[field]}"
            raise record.failure(Code.CONFLICT, field, problem)


def _numbers_of(day: date, record: Record) -> dict[Field, int]:
    rule, calendar = record.grammar.week, record.grammar.calendar_system
    week_year, week = gregorian.week_of(day, rule)
    iso_year, iso_week = gregorian.week_of(day, ISO_WEEKS)
    when = calendar.date_of(day)
    numbers = {
        Field.YEAR: when.year,
        Field.QUARTER: quarter_of(calendar, when),
        Field.MONTH: calendar.number_of_month(when.year, when.month),
        Field.DAY: when.day,
        Field.WEEK: week,
        Field.WEEK_YEAR: week_year,
        Field.ISO_WEEK: iso_week,
        Field.ISO_WEEK_YEAR: iso_year,
        Field.BUDDHIST_YEAR: BUDDHIST.date_of(day).year,
        Field.WEEKDAY_IN_MONTH: (when.day + 6) // 7,
        Field.WEEK_OF_MONTH: _week_in(when.day, day.weekday(), rule),
    }
    for field, first_day in _FIRST_DAYS.items():
        numbers[field] = _week_in(gregorian.day_of_year(day), day.weekday(), WeekRule(first_day, 7))
    return numbers


def _week_in(nth_day: int, weekday: int, rule: WeekRule) -> int:
    """The week of a month or year that holds its nth day. A first week that is too short is 0."""
    days_before_first = (weekday - rule.first_day - nth_day + 1) % 7
    return (nth_day - 1 + days_before_first) // 7 + (7 - days_before_first >= rule.min_days)

"""The time of day that a record means."""

from __future__ import annotations

from datetime import datetime, timedelta

from ..._notation.items import Field
from ..failure import Code
from .agreement import check_clock, with_fraction
from .periods import NOON, hour_in
from .record import Record

# The hour fields, the most telling first, and how many hours each tells apart.
_CYCLES = {Field.HOUR: 24, Field.HOUR_TO_24: 24, Field.HOUR_TO_12: 12, Field.HOUR_TO_11: 12}
_LAST_MINUTE = timedelta(hours=23, minutes=59)
_MILLISECONDS_A_DAY = 86_400_000


def time_of(record: Record) -> timedelta:
    """The time since midnight, which is a whole day for 24:00."""
    numbers = record.numbers
    if Field.MILLISECOND_OF_DAY in numbers:
        milliseconds = record.in_range(Field.MILLISECOND_OF_DAY, 0, _MILLISECONDS_A_DAY - 1)
        since_midnight = timedelta(microseconds=with_fraction(record, milliseconds * 1000))
        check_clock(record, (datetime.min + since_midnight).time())
        return since_midnight
    minute = record.in_range(Field.MINUTE, 0, 59)
    hour, microsecond = _hour(record, minute), numbers.get(Field.FRACTION, 0)
    if numbers.get(Field.SECOND) == 60 and _may_leap(record, hour, minute):
        second = 59
    else:
        second = record.in_range(Field.SECOND, 0, 59)
    if hour == 24 and (minute or second or microsecond):
        raise record.failure(Code.OUT_OF_RANGE, Field.HOUR, "only 24:00 may have the hour 24")
    return timedelta(0, hour * 3600 + minute * 60 + second, microsecond)


def _may_leap(record: Record, hour: int, minute: int) -> bool:
    """A leap second ends a day in UTC. Moment's strict mode knows none."""
    if not record.policy.folds:
        return False
    zone = record.offset and record.offset.zone()
    if zone is None:
        return minute == 59
    in_utc = timedelta(hours=hour, minutes=minute) - zone.utcoffset(None)
    return in_utc % timedelta(1) == _LAST_MINUTE


def _hour(record: Record, minute: int) -> int:
    numbers, policy = record.numbers, record.policy
    fields = [field for field in _CYCLES if field in numbers]
    if not fields:
        if record.period and not _may_lack_hour(record, minute):
            raise record.failure(Code.INCOMPLETE, Field.PERIOD, "a day period needs an hour")
        return 0
    field = fields[0]
    if field is Field.HOUR_TO_11:
        hour = record.in_range(field, 0, 11)
        hour = hour or (12 if record.period else 0)
    elif field is Field.HOUR_TO_12 and not policy.guesses:
        # "0:30 AM" is clear enough, though strict mode refuses it as Moment does.
        hour = record.in_range(field, 0 if policy.folds and record.period else 1, 12)
    else:
        hour = record.in_range(field, 0, 24)
        hour = hour % 24 if field is Field.HOUR_TO_24 else hour
    if record.period:
        hour = _in_period(record, hour, minute)
    for other in fields[1:] if policy.checks_agreement else ():
        if (numbers[other] - hour) % _CYCLES[other]:
            problem = f"the hour is given twice, as {hour} and {numbers[other]}"
            raise record.failure(Code.CONFLICT, other, problem)
    return hour


def _may_lack_hour(record: Record, minute: int) -> bool:
    """Beside other fields Moment drops a day period, which is right only if midnight is in it."""
    if record.starts.keys().isdisjoint((Field.YEAR, Field.MONTH, Field.DAY, Field.MINUTE)):
        return False
    return not record.policy.checks_agreement or hour_in(record.period, 0, minute) == 0


def _in_period(record: Record, hour: int, minute: int) -> int:
    starts_at_noon = any(start == NOON for start, _ in record.period)
    if hour == 0 and starts_at_noon and record.policy.folds and Field.MINUTE in record.numbers:
        hour = 12  # "0:14 PM", from a clock that counts from 0 to 11
    fitting = hour_in(record.period, hour, minute)
    if fitting is not None and (1 <= hour <= 12 or fitting == hour % 24):
        return fitting if hour < 24 else hour
    if not record.policy.guesses:
        problem = f"the hour {hour} does not fit the day period"
        raise record.failure(Code.CONFLICT, Field.PERIOD, problem)
    start, _ = record.period[0]
    return hour + 12 if hour < 12 and start >= NOON else hour

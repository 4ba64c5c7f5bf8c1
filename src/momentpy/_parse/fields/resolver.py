"""The one step from a record to a datetime."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import MAXYEAR, MINYEAR, UTC, date, datetime, time, timedelta, timezone, tzinfo

from ..._calendars.base import NoSuchDayError
from ..._notation.items import Field
from ..._time.zones import EPOCH, in_zone, without_zone
from ..failure import Code, Failure, most_telling
from ..policy import Context
from ..zones import UNIVERSAL_NAMES, zone_named
from .agreement import check_clock, check_day, with_fraction
from .days import day_of
from .hours import time_of
from .placing import length_of, open_step, place
from .record import Record, ZoneName, ZoneSetting
from .years import Anchor, has_fixed_century

_MIDNIGHT = time()


def resolve(record: Record, context: Context) -> datetime:
    """The value that a record means, or a Failure raised."""
    try:
        offset = _offset(record)
        if (unix := record.numbers.get(Field.UNIX_SECONDS)) is not None:
            value = _by_unix_time(record, unix, offset, context)
        else:
            value = _in_stated_zone(record, _wall_clock(record, context, offset), offset, context)
        return value if context.zone is None else in_zone(value, context.zone)
    except OverflowError:
        raise Failure(Code.OUT_OF_RANGE, f"the year is outside {MINYEAR} to {MAXYEAR}") from None
    except NoSuchDayError as error:
        raise Failure(Code.OUT_OF_RANGE, str(error)) from None


def agreed_value(readings: Iterable[Record | Failure], context: Context) -> datetime | Failure:
    """The one value that all valid readings of a text give. There must be a reading."""
    values: dict[str, datetime] = {}
    failures = []
    for reading in readings:
        result = reading if isinstance(reading, Failure) else outcome_of(reading, context)
        if isinstance(result, Failure):
            failures.append(result)
        else:
            values[result.isoformat(" ")] = result
    if len(values) > 1:
        return Failure(Code.AMBIGUOUS, f"it could be {' or '.join(list(values)[:2])}")
    return values.popitem()[1] if values else most_telling(failures)


def outcome_of(record: Record, context: Context) -> datetime | Failure:
    try:
        return resolve(record, context)
    except Failure as failure:
        return failure


def _by_unix_time(
    record: Record, microseconds: int, offset: timezone | None, context: Context
) -> datetime:
    """Other fields are on the clock of the text's zone, or else of `tz`, or else of UTC."""
    instant = EPOCH + timedelta(microseconds=with_fraction(record, microseconds))
    value = instant.astimezone(offset or context.zone or UTC)
    if len(record.starts) == 1 or not record.policy.checks_agreement:
        return value
    if record.zone is not None:
        named = _in_stated_zone(record, without_zone(value), offset, context)
        value = instant.astimezone(named.tzinfo)
    try:
        check_day(record, value.date())
        check_clock(record, value.time())
    except Failure as failure:
        problem = f"by the Unix time in {value.tzinfo}, {failure.problem}"
        raise Failure(failure.code, problem, failure.position) from None
    return value


def _wall_clock(record: Record, context: Context, offset: tzinfo | None) -> datetime:
    prefer = context.prefer
    if prefer and (step := open_step(record)) and not has_fixed_century(record, prefer):
        since_midnight = time_of(record)

        def start_near(today: date) -> datetime:
            day, _ = day_of(record, Anchor(lambda: today, is_preferred=True))
            return datetime.combine(day, _MIDNIGHT) + since_midnight

        now = context.clock(offset or context.zone).replace(tzinfo=None)
        wall = place(start_near, length_of(record), step, now, prefer)
        has_day = Field.DAY in record.numbers or Field.DAY_OF_YEAR in record.numbers
        if has_day or record.policy.checks_agreement:
            check_day(record, (wall - since_midnight).date())
        return wall
    # As in Moment, a text with an offset takes today from UTC.
    zone = context.zone if offset is None else UTC
    day, is_whole = day_of(record, Anchor(lambda: context.clock(zone).date(), is_preferred=False))
    if is_whole or record.policy.checks_agreement:
        check_day(record, day)
    return datetime.combine(day, _MIDNIGHT) + time_of(record)


def _offset(record: Record) -> timezone | None:
    if record.offset is None:
        return None
    if (zone := record.offset.zone()) is None:
        problem = f"expected an offset from -12:00 to +14:00, found {record.offset}"
        raise record.failure(Code.OUT_OF_RANGE, Field.OFFSET, problem)
    return zone


def _is_origin_of_offset(name: ZoneName) -> bool:
    """Beside an offset, "GMT" only says what the offset is from."""
    return name.text in UNIVERSAL_NAMES and name.setting is not ZoneSetting.BRACKETS


def _in_stated_zone(
    record: Record, wall: datetime, offset: timezone | None, context: Context
) -> datetime:
    if record.zone is None or (offset and _is_origin_of_offset(record.zone)):
        return wall if offset is None else wall.replace(tzinfo=offset)
    try:
        stated = None if offset is None else offset.utcoffset(None)
        zone = zone_named(record.zone, wall, record.dialect, context.zone, stated)
    except Failure as failure:
        raise failure.at(record.starts.get(Field.ZONE, 0)) from None
    if offset is None:
        return in_zone(wall, zone)
    value = wall.replace(tzinfo=offset).astimezone(zone)
    if value.utcoffset() != stated:
        named = timezone(value.utcoffset() or timedelta())
        problem = f"the zone is at {named}, and the offset says {offset}"
        raise record.failure(Code.CONFLICT, Field.ZONE, problem)
    return value

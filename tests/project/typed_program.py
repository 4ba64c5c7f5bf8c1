"""A user's program, which mypy checks and nothing runs.

Each `type: ignore` is an error that mypy must find, since it reports one that is not needed.
"""

from datetime import datetime, timedelta
from typing import assert_type

from dateutil.relativedelta import relativedelta
from dateutil.rrule import rrule

import momentpy as mp


def mistakes(now: datetime, moment: mp.Moment, locale: mp.Locale, pattern: mp.Pattern) -> None:
    mp.parse("", mode="strcit")  # type: ignore[arg-type]
    mp.try_parse("", prefer="futur")  # type: ignore[arg-type]
    mp.parse_details("", mode="loose")  # type: ignore[arg-type]
    mp.compile("LL", mode="strcit")  # type: ignore[arg-type]
    mp.moment("", mode="strcit")  # type: ignore[arg-type]
    mp.utc("", mode="strcit")  # type: ignore[arg-type]
    mp.interpret("", prefer="futur")  # type: ignore[arg-type]
    mp.find_dates("", prefer="futur")  # type: ignore[arg-type]
    mp.find_periods("", prefer="futur")  # type: ignore[arg-type]
    mp.read_column([], prefer="futur")  # type: ignore[arg-type]
    mp.infer_pattern([], errors="coerce")  # type: ignore[arg-type]
    mp.from_now(now, style="shrot")  # type: ignore[arg-type]
    mp.from_now(now, numeric="never")  # type: ignore[arg-type]
    mp.format_duration(timedelta(), style="clock")  # type: ignore[arg-type]
    mp.format_duration(timedelta(), units=["huor"])  # type: ignore[list-item]
    mp.format_duration(timedelta(), rounding="floor")  # type: ignore[arg-type]
    mp.zone_name("UTC", style="narrow")  # type: ignore[arg-type]
    mp.available_locales("moment")  # type: ignore[arg-type]
    mp.Style("brief")  # type: ignore[arg-type]
    pattern.parse("", prefer="futur")  # type: ignore[arg-type]
    pattern.parse_many([], errors="coerce")  # type: ignore[arg-type]
    locale.with_options(calendar="julian")  # type: ignore[arg-type]
    locale.with_options(hour_cycle="h24")  # type: ignore[arg-type]
    locale.with_options(first_weekday="monday")  # type: ignore[arg-type]
    locale.with_options(order="DYM")  # type: ignore[arg-type]
    locale.long_date_format("LLT")  # type: ignore[arg-type]
    locale.ordinal(1, "H")  # type: ignore[arg-type]
    moment.start_of("mnth")  # type: ignore[arg-type]
    moment.is_same(now, "mnth")  # type: ignore[arg-type]
    moment.is_between(now, now, inclusivity="][")  # type: ignore[arg-type]
    moment.diff(now, "mnth")  # type: ignore[call-overload]
    moment.add(1, "dya")  # type: ignore[arg-type]
    moment.add(dyas=1)  # type: ignore[call-arg]
    moment.subtract(days="1")  # type: ignore[arg-type]
    moment.replace(days=1)  # type: ignore[call-arg]


def comparisons(reading: mp.Reading, error: mp.ParseError, locale: mp.Locale) -> list[bool]:
    return [
        reading.precision == "days",  # type: ignore[comparison-overlap]
        any(field == "yaer" for field in reading.assumed),  # type: ignore[comparison-overlap]
        error.code == "ambigous",  # type: ignore[comparison-overlap]
        locale.source == "moment",  # type: ignore[comparison-overlap]
        locale.calendar == "gregorian",  # type: ignore[comparison-overlap]
        locale.hour_cycle == "h24",  # type: ignore[comparison-overlap]
        locale.order == "dmy",  # type: ignore[comparison-overlap]
        locale.direction == "RTL",  # type: ignore[comparison-overlap]
        mp.compile("LL").mode == "strcit",  # type: ignore[comparison-overlap]
    ]


def right_uses(moment: mp.Moment, mode: mp.Mode, unit: mp.TimeUnit, tags: mp.Tags) -> None:
    assert_type(mp.parse("", ["L", mp.ISO_8601], tags, mode=mode, prefer="past"), datetime)
    assert_type(moment.add(months=1, day=0.5).add(1, unit).replace(iso_week=2), mp.Moment)
    assert_type(moment.subtract(relativedelta(months=1)).diff("2026", "isoWeek"), int)
    assert_type(moment.isocalendar().week, int)
    assert_type(mp.parse_duration(""), timedelta)
    assert_type(mp.parse_duration("", into=relativedelta), relativedelta)
    assert_type(mp.parse_recurrence(""), rrule)
    assert_type(mp.interpret("", languages="any").precision, mp.Precision)

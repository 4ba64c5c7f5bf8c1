"""The Moment value. The oracle compares its arithmetic with moment-timezone's at length."""

import copy
import pickle
from datetime import UTC, date, datetime, timedelta, timezone
from zoneinfo import ZoneInfo

import freezegun
import pytest
import time_machine
from dateutil import tz as dateutil_tz
from dateutil.relativedelta import relativedelta

import momentpy as mp

NEW_YORK = "America/New_York"


def berlin(text, locale=None):
    return mp.moment(text, locale=locale, tz="Europe/Berlin")


def repeated_hour(zone=NEW_YORK):
    first = mp.moment("2026-11-01T01:30", tz=zone)
    return first, first.add(1, "hour")


def test_a_chain():
    start = berlin("2026-01-31")
    assert start.add(1, "month").start_of("week").format("LL") == "February 22, 2026"
    assert f"{start.with_locale('de').add(months=1).start_of('week'):LL}" == "23. Februar 2026"
    assert str(start) == f"{start}" == start.isoformat() == "2026-01-31T00:00:00+01:00"


def test_what_a_moment_is_made_from(system_zone):
    system_zone("Asia/Tokyo")
    assert mp.moment(date(2026, 3, 5)).isoformat() == "2026-03-05T00:00:00+09:00"
    assert mp.moment("5. März 2026", "LL", "de").format("dddd Z") == "Donnerstag +09:00"
    assert mp.moment(berlin("2026-03-05", "fr")).format("MMMM Z") == "mars +01:00"
    assert mp.moment(datetime(1950, 7, 1)).format("Z") == "+10:00"
    assert mp.utc("2026-03-05T00:00+01:00").isoformat() == "2026-03-04T23:00:00+00:00"
    assert mp.unix(-0.5).isoformat() == "1970-01-01T08:59:59.500000+09:00"
    assert mp.unix(86_400, tz=UTC).timestamp() == 86_400
    for make in (mp.moment, mp.utc, mp.unix):
        with pytest.raises(TypeError):
            make(None)


def test_properties():
    value = mp.utc("2021-01-03T04:05:06.000007")
    names = "year month day hour minute second microsecond quarter day_of_year days_in_month"
    assert [getattr(value, name) for name in names.split()] == [2021, 1, 3, 4, 5, 6, 7, 1, 3, 31]
    assert (value.week_year, value.week, value.iso_week_year, value.iso_week) == (2021, 2, 2020, 53)
    assert value.with_locale("de").week == 53
    assert repr(berlin("2026-03-05", "de")) == "<Moment 2026-03-05T00:00:00+01:00 Europe/Berlin de>"
    with pytest.raises(AttributeError):
        value.year = 2000


@pytest.mark.parametrize(
    ("start", "amount", "unit", "expected"),
    [
        ("2026-03-28T12:00", 1, "day", "2026-03-29T12:00:00+02:00"),
        ("2026-03-28T12:00", 24, "hours", "2026-03-29T13:00:00+02:00"),
        ("2026-03-28T02:30", 1, "d", "2026-03-29T03:30:00+02:00"),
        ("2024-02-29", 1, "y", "2025-02-28T00:00:00+01:00"),
        ("2026-05-31", -1, "Q", "2026-02-28T00:00:00+01:00"),
        ("2026-01-01", 1.5, "days", "2026-01-03T00:00:00+01:00"),
        ("2026-01-01", -0.5, "M", "2025-12-01T00:00:00+01:00"),
        ("2026-01-01", 1.5, "m", "2026-01-01T00:01:30+01:00"),
    ],
)
def test_add(start, amount, unit, expected):
    assert str(berlin(start).add(amount, unit)) == expected
    assert str(berlin(start).subtract(-amount, unit)) == expected


def test_operators():
    start = berlin("2026-03-28T12:00")
    assert str(start + timedelta(1)) == str(timedelta(1) + start) == "2026-03-29T13:00:00+02:00"
    assert str(start + relativedelta(days=1)) == "2026-03-29T12:00:00+02:00"
    assert str(relativedelta(day=31, hours=1) + start) == "2026-03-31T13:00:00+02:00"
    assert str(start - relativedelta(months=1)) == "2026-02-28T12:00:00+01:00"
    assert start.add(1, "day") - start == timedelta(hours=23)
    assert datetime(2026, 3, 28, 12, tzinfo=UTC) - start == timedelta(hours=1)
    with pytest.raises(TypeError):
        start + 1


def test_replace_start_and_end():
    value = berlin("2026-01-31T10:20")
    assert str(value.replace(month=2, minute=0)) == "2026-02-28T10:00:00+01:00"
    assert str(value.start_of("iso_week")) == "2026-01-26T00:00:00+01:00"
    assert value.end_of("quarter").isoformat() == "2026-03-31T23:59:59.999999+02:00"
    skipped_midnight = mp.moment("2018-11-04T12:00", tz="America/Sao_Paulo").start_of("day")
    assert str(skipped_midnight) == "2018-11-04T01:00:00-02:00"


def test_diff_and_comparisons():
    a, b = berlin("2008-10-01"), berlin("2007-01-01")
    assert (a.diff(b, "years"), b.diff(a, "years"), a.diff(b, "years", exact=True)) == (1, -1, 1.75)
    assert a.diff("2008-09-30", "day") == a.diff(date(2008, 9, 30), "day") == 1
    assert a.is_same("2008-01-01", "year") and not a.is_after("2008-01-01", "year")
    assert a.is_after(b) and b.is_before(a) and not a.is_between(b, a)
    assert a.is_between(b, a, None, "(]")


@pytest.mark.parametrize(
    "zone", [NEW_YORK, dateutil_tz.gettz(NEW_YORK)], ids=["zoneinfo", "dateutil"]
)
def test_the_two_halves_of_a_repeated_hour_differ(zone):
    first, second = repeated_hour(zone)
    assert first.format("HH:mm") == second.format("HH:mm")
    assert first < second and first != second and len({first, second}) == 2
    assert second - first == timedelta(hours=1)


def test_it_compares_and_hashes_with_aware_datetimes():
    value, same = berlin("2026-03-05T13:00", "de"), datetime(2026, 3, 5, 12, tzinfo=UTC)
    assert value == same == value.with_zone("Asia/Tokyo") and len({value, same}) == 1
    assert same - timedelta(1) < value <= same
    assert value != same.replace(tzinfo=None)
    with pytest.raises(TypeError):
        assert value < same.replace(tzinfo=None)


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_pickle_and_copy_keep_the_instant_zone_and_locale(protocol, system_zone):
    system_zone(NEW_YORK)
    for zone in (NEW_YORK, None, timezone(timedelta(hours=2))):
        value = repeated_hour(zone)[1].with_locale("ru")
        for twin in (pickle.loads(pickle.dumps(value, protocol)), copy.deepcopy(value)):
            assert (twin, twin.locale) == (value, value.locale)
            assert str(twin.add(6, "months")) == str(value.add(6, "months"))


def test_every_function_takes_one():
    value = berlin("2026-03-05T14:30", "de")
    earlier = value.subtract(1, "day")
    assert mp.format(value, "LT MMMM") == "14:30 März"
    assert mp.format(value, "LT", "en", tz="UTC") == mp.compile("LT").format(value, tz=UTC)
    assert mp.from_now(earlier, now=value) == earlier.from_now(now=value) == "vor einem Tag"
    assert mp.calendar(earlier, now=value) == earlier.calendar(now=value) == "gestern um 14:30 Uhr"


@pytest.mark.parametrize(
    "frozen_at",
    [freezegun.freeze_time, lambda when: time_machine.travel(when, tick=False)],
    ids=["freezegun", "time-machine"],
)
def test_now_follows_a_frozen_clock(frozen_at):
    when = datetime(2031, 3, 5, 14, 30, tzinfo=ZoneInfo("UTC"))
    hour_before = when - timedelta(hours=1)
    with frozen_at(when):
        assert mp.utc() == mp.moment() == mp.moment(tz=NEW_YORK) == when
        assert mp.from_now(hour_before) == mp.utc(hour_before).from_now() == "an hour ago"
        assert mp.calendar(hour_before) == "Today at 1:30 PM"
        assert mp.parse("10:00", "HH:mm") == datetime(2031, 3, 5, 10)
    assert mp.utc().year != 2031


def test_mistakes_are_clear():
    with pytest.raises(mp.ZoneNotFoundError, match='did you mean "Europe/Berlin"'):
        mp.moment(tz="Europe/Berlni")
    with pytest.raises(ValueError, match='did you mean "month"'):
        mp.utc().add(1, "mnth")
    for zone in ("", "Europe", "../etc/passwd", "a\0", "x" * 5000):
        with pytest.raises(mp.ZoneNotFoundError):
            mp.moment(tz=zone)
    for unit in ("year", "day", "hour"):
        with pytest.raises(OverflowError):
            mp.utc("9999-12-31T23:30").add(1, unit)


@pytest.mark.parametrize(("hour", "offset"), [(1, "+02:00"), (5, "+01:00")])
def test_a_repeated_hour_that_is_set_keeps_the_offset(hour, offset):
    start = mp.moment(datetime(2026, 10, 25, hour, tzinfo=ZoneInfo("Europe/Berlin")))
    assert start.replace(hour=2).format() == f"2026-10-25T02:00:00{offset}"

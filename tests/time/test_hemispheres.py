"""Daylight time, south and north, and Unix time on both sides of 1970."""

from datetime import UTC, datetime, timedelta
from decimal import Decimal
from zoneinfo import ZoneInfo

import pytest

import momentpy as mp

SOUTH = ["Australia/Sydney", "Australia/Lord_Howe", "Pacific/Auckland", "America/Santiago"]
OTHERS = ["Australia/Brisbane", "Africa/Johannesburg", "Europe/Berlin", "America/New_York"]
EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


@pytest.mark.parametrize("name", SOUTH + OTHERS)
def test_is_dst_agrees_with_the_zones_own_rules(name):
    for day in range(0, 366, 3):
        value = datetime(2024, 1, 1, 12, tzinfo=ZoneInfo(name)) + timedelta(day)
        assert mp.moment(value).is_dst == bool(value.dst())


@pytest.mark.parametrize(
    ("name", "change", "before", "after", "hours_in_the_day"),
    [
        ("Australia/Sydney", "2024-04-06T16:00Z", "02:59 +11:00", "02:00 +10:00", 25),
        ("Australia/Sydney", "2024-10-05T16:00Z", "01:59 +10:00", "03:00 +11:00", 23),
        ("Australia/Lord_Howe", "2024-10-05T15:30Z", "01:59 +10:30", "02:30 +11:00", 23.5),
        ("America/Santiago", "2024-09-08T04:00Z", "23:59 -04:00", "01:00 -03:00", 23),
    ],
)
def test_both_sides_of_a_southern_change(name, change, before, after, hours_in_the_day):
    late = mp.moment(datetime.fromisoformat(change)).with_zone(name)
    early = late.subtract(minutes=1)
    assert [early.format("HH:mm Z"), late.format("HH:mm Z")] == [before, after]
    assert (early.is_dst, late.is_dst) == (hours_in_the_day > 24, hours_in_the_day < 24)
    length = late.end_of("day").timestamp() - late.start_of("day").timestamp()
    assert round(length) == hours_in_the_day * 3600


@pytest.mark.parametrize("seconds", ["-1.5", "-1", "-0.5", "-0.001", "0", "0.001", "0.5", "1.5"])
def test_unix_time_keeps_its_sign(seconds):
    milliseconds = int(Decimal(seconds) * 1000)
    value = EPOCH + timedelta(milliseconds=milliseconds)
    assert mp.parse(seconds, "X") == value
    assert mp.parse(str(milliseconds), "x") == value
    assert mp.unix(float(seconds)).datetime == value
    assert mp.format(value, "X x") == f"{milliseconds // 1000} {milliseconds}"

"""Writing the names of zones."""

from datetime import UTC, date, datetime, timedelta, timezone
from zoneinfo import ZoneInfo

import pendulum
import pytest
import pytz
import time_machine
from dateutil import tz

import momentpy as mp

WINTER, SUMMER = datetime(2024, 1, 15, 12), datetime(2024, 7, 15, 12)


@pytest.mark.parametrize(
    "make", [str, str.lower, ZoneInfo, pytz.timezone, tz.gettz, pendulum.timezone]
)
def test_any_librarys_zone(make):
    zone = make("Europe/Berlin")
    assert mp.zone_name(zone) == "Central European Time"
    assert mp.zone_name(zone, at=SUMMER) == "Central European Summer Time"
    assert mp.zone_name(zone, "de", at=WINTER, style="short") == "MEZ"
    assert mp.zone_name(zone, "ja", style="city") == "ベルリン"


@pytest.mark.parametrize(
    ("zone", "at", "name"),
    [
        ("Europe/Dublin", SUMMER, "Irish Standard Time"),
        ("Europe/Dublin", WINTER, "Greenwich Mean Time"),
        ("Europe/Istanbul", date(2012, 7, 1), "Eastern European Summer Time"),
        ("Asia/Calcutta", SUMMER, "India Standard Time"),
        ("US/Pacific", datetime(2024, 11, 3, 8, 30, tzinfo=UTC), "Pacific Daylight Time"),
        ("US/Pacific", datetime(2024, 11, 3, 9, 30, tzinfo=UTC), "Pacific Standard Time"),
        ("Europe/Berlin", date(1960, 1, 1), "GMT+01:00"),
        ("Africa/Monrovia", date(1970, 6, 1), "GMT-00:44:30"),
    ],
    ids=str,
)
def test_the_time_then_in_force(zone, at, name):
    assert mp.zone_name(zone, at=at) == name


def test_a_zone_without_seasons_has_its_standard_name():
    with time_machine.travel(SUMMER.replace(tzinfo=UTC)):
        assert mp.zone_name("America/Phoenix") == "Mountain Standard Time"
        assert mp.zone_name("America/Denver") == "Mountain Time"
        assert mp.zone_name("America/Denver", style="short") == "MT"


@pytest.mark.parametrize("zone", [UTC, "UTC", "Etc/UTC", pytz.UTC, tz.UTC, pendulum.UTC], ids=repr)
def test_utc(zone):
    assert mp.zone_name(zone) == mp.zone_name(zone, at=WINTER) == "Coordinated Universal Time"
    assert mp.zone_name(zone, style="short") == mp.zone_name(zone, style="city") == "UTC"


@pytest.mark.parametrize(
    "zone",
    [timezone(timedelta(hours=5.5)), "+05:30", pytz.FixedOffset(330), tz.tzoffset("X", 19800)],
    ids=repr,
)
def test_a_fixed_offset(zone):
    assert mp.zone_name(zone) == "GMT+05:30"
    assert mp.zone_name(zone, "fi", style="short") == "UTC+5.30"
    assert mp.zone_name(zone, "ne", style="city") == "GMT+५:३०"


def test_the_fields_for_places():
    pattern = mp.CldrPattern("V|VV|VVV|VVVV")
    assert (
        mp.format(WINTER, pattern, tz="Europe/Berlin") == "deber|Europe/Berlin|Berlin|Germany Time"
    )
    assert mp.format(WINTER, pattern, tz="US/Central") == "uschi|US/Central|Chicago|Chicago Time"


@pytest.mark.parametrize("name", ["tlh", "bm"])
def test_a_language_without_names_warns(name):
    with pytest.warns(mp.LocaleNotFoundWarning, match="no words for this zone name"):
        assert mp.zone_name("Europe/Paris", name) == "Central European Time"


def test_bad_arguments():
    with pytest.raises(ValueError, match="long, short, city"):
        mp.zone_name("UTC", style="narrow")
    with pytest.raises(mp.ZoneNotFoundError):
        mp.zone_name("Europe/Atlantis")
    with pytest.raises(TypeError, match="at is a datetime"):
        mp.zone_name("UTC", at="2024")


@pytest.mark.parametrize(
    ("seconds", "short", "long"),
    [
        (3600, "GMT+1", "GMT+01:00"),
        (-3660, "GMT-1:01", "GMT-01:01"),
        (7199, "GMT+1:59:59", "GMT+01:59:59"),
        (-3601, "GMT-1:00:01", "GMT-01:00:01"),
        (-1, "GMT-0:00:01", "GMT-00:00:01"),
    ],
)
def test_an_offset_in_the_forms_of_uts_35(seconds, short, long):
    value = datetime(2026, 3, 5, tzinfo=timezone(timedelta(seconds=seconds)))
    assert mp.format(value, mp.CldrPattern("O OOOO")) == f"{short} {long}"

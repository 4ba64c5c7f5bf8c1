"""Finding zones, the system's included, and placing times in zones of every library."""

import pickle
import shutil
import time
from datetime import UTC, datetime, timedelta
from importlib.resources import files
from zoneinfo import ZoneInfo

import pytest
import pytz
from dateutil import tz as dateutil_tz

import momentpy as mp

LIBRARIES = [ZoneInfo, pytz.timezone, dateutil_tz.gettz]
STAMP = "YYYY-MM-DD HH:mm Z"


@pytest.mark.parametrize(
    ("tz", "offset"),
    [
        ("utc", "+00:00"),
        (" asia/KOLKATA", "+05:30"),
        ("america/new york", "-05:00"),
        ("+05:30", "+05:30"),
        ("-0330", "-03:30"),
        ("−08", "-08:00"),
        ("UTC+5:45", "+05:45"),
        ("Z", "+00:00"),
        ("Etc/GMT+2", "-02:00"),
    ],
)
def test_names_and_offsets(tz, offset):
    assert mp.format(datetime(2026, 1, 5), "Z", tz=tz) == offset
    assert mp.parse("2026-01-05", tz=tz).isoformat().endswith(offset)


@pytest.mark.parametrize("tz", ["+24:00", "+05:60", "+", "-5:3", "05:30"])
def test_a_bad_offset_is_refused(tz):
    with pytest.raises(mp.ZoneNotFoundError):
        mp.moment(tz=tz)


@pytest.mark.parametrize("library", LIBRARIES)
@pytest.mark.parametrize(
    ("name", "wall", "fold", "expected"),
    [
        ("Europe/Berlin", "2026-03-29 02:30", 0, "2026-03-29 03:30 +02:00"),
        ("Europe/Berlin", "2026-03-29 02:30", 1, "2026-03-29 03:30 +02:00"),
        ("Europe/Berlin", "2026-10-25 02:30", 0, "2026-10-25 02:30 +02:00"),
        ("Europe/Berlin", "2026-10-25 02:30", 1, "2026-10-25 02:30 +01:00"),
        ("Europe/Dublin", "2026-10-25 01:30", 0, "2026-10-25 01:30 +01:00"),
        ("Australia/Lord_Howe", "2026-10-04 02:15", 0, "2026-10-04 02:45 +11:00"),
        ("Pacific/Apia", "2011-12-30 12:00", 0, "2011-12-31 12:00 +14:00"),
    ],
)
def test_skipped_and_repeated_times(library, name, wall, fold, expected):
    value = datetime.fromisoformat(wall).replace(fold=fold)
    assert mp.format(value, STAMP, tz=library(name)) == expected


@pytest.mark.parametrize("library", LIBRARIES)
@pytest.mark.parametrize(("hour", "offset"), [(5, "-04:00"), (6, "-05:00")])
def test_a_value_in_the_repeated_hour_stays_where_it_is(library, hour, offset):
    instant = datetime(2026, 11, 1, hour, 30, tzinfo=UTC)
    value = instant.astimezone(library("America/New_York"))
    assert mp.moment(value) == mp.moment(mp.moment(value)) == instant
    assert mp.moment(value).is_same(value) and mp.moment(value).diff(value) == 0
    assert mp.format(value, "HH:mm Z", tz=value.tzinfo) == f"01:30 {offset}"
    assert mp.from_now(value, now=instant + timedelta(minutes=5)) == "5 minutes ago"


def test_pytz_values_that_were_not_normalized():
    berlin = pytz.timezone("Europe/Berlin")
    stale = berlin.localize(datetime(2026, 1, 1, 12)) + timedelta(181)
    assert str(mp.moment(stale)) == "2026-07-01T13:00:00+02:00"
    assert str(mp.moment(datetime(2026, 7, 1, 12, tzinfo=berlin))) == "2026-07-01T12:00:00+02:00"


@pytest.mark.parametrize(
    "setting",
    [
        "<+03>-3",
        "<-0330>3:30",
        "UTC+3",
        "GMT-3",
        "JST-9",
        "AAA5BBB",
        "CET-1CEST,M3.5.0,M10.5.0/3",
        "<-02>2<-01>,M3.5.0/-1,M10.5.0/0",
        "<+1030>-10:30<+11>-11,M10.1.0,M4.1.0",
        ":Asia/Tokyo",
        "Europe/Dublin",
        "Nowhere/Land",
        "",
        "a copied file",
    ],
)
def test_the_system_zone_is_the_c_librarys(setting, system_zone, tmp_path):
    if setting == "a copied file":
        setting = str(shutil.copy(files("tzdata") / "zoneinfo/Europe/Paris", tmp_path))
    system_zone(setting)
    for wall in (datetime(2026, 1, 15, 12), datetime(2026, 7, 15, 12), datetime(2050, 7, 15)):
        offset = time.strftime("%z", time.localtime(wall.timestamp()))
        value = mp.moment(wall)
        assert value.format("ZZ") == mp.format(wall, "ZZ") == offset
        assert mp.format(wall, "X") == value.format("X") == f"{wall.timestamp():.0f}"
        twin = pickle.loads(pickle.dumps(value))
        assert str(twin.add(months=6)) == str(value.add(months=6))


@pytest.mark.parametrize(
    ("letters", "named"),
    [
        ("CEST", ["Europe/Paris"]),
        ("jst", ["Asia/Tokyo"]),
        ("CST", ["America/Chicago", "America/Havana", "Asia/Shanghai"]),
        ("Berlin", ["Europe/Berlin"]),
        ("Asia/Tokio", ["Asia/Tokyo"]),
        ("Europe/New York", ["America/New_York"]),
    ],
)
def test_letters_for_a_zone_suggest_those_that_use_them(letters, named):
    with pytest.raises(mp.ZoneNotFoundError) as caught:
        mp.moment(tz=letters)
    assert str(caught.value).split('"')[3::2] == named


@pytest.mark.parametrize(
    "typed", ["MESZ", "ICT", "PT", "GMT+25", "Asia/Mumbai", "Asia/Beijing", "Pacific Standard Time"]
)
def test_no_zone_is_suggested_for_having_nearly_the_same_letters(typed):
    with pytest.raises(mp.ZoneNotFoundError, match="give a name such as"):
        mp.moment(tz=typed)

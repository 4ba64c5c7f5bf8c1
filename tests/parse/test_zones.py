"""Reading the names of zones."""

import json
import random
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
import pytz
from dateutil import tz

import momentpy as mp

from ..intl_units import ZONES
from ..questions import ROOT

CASES = [
    json.loads(line)
    for line in (ROOT / "tests" / "cases" / "zones.jsonl").read_text(encoding="utf-8").splitlines()
]
PATTERNS = [None, "YYYY-MM-DD HH:mm z"]
JULY, JANUARY = "2023-07-19 14:30", "2023-01-19 14:30"


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['locale']} {case['text']}")
def test_cases(case):
    value = mp.try_parse(case["text"], case["pattern"], case["locale"], **case.get("options", {}))
    assert (value and value.isoformat()) == case["expected"]


@pytest.mark.parametrize("pattern", PATTERNS)
@pytest.mark.parametrize(
    ("wall", "name", "locale", "offset"),
    [
        (JULY, "CET", "en", "+01:00"),
        (JULY, "cest", "en", "+02:00"),
        (JULY, "MEZ", "de", "+01:00"),
        (JULY, "CAT", "en", "+02:00"),
        (JULY, "SGT", "fr", "+08:00"),
        (JULY, "IST", "en-IE", "+01:00"),
        (JULY, "IST", "he", "+02:00"),
        (JULY, "PST", "en-PH", "+08:00"),
        (JULY, "HAE", "fr-CA", "-04:00"),
        (JULY, "МСК", "ru", "+03:00"),
        ("2012-07-19 14:30", "MSK", "en", "+04:00"),
        (JULY, "ET", "en", "-04:00"),
        (JANUARY, "ET", "de", "-05:00"),
        (JULY, "Pacific Time", "en", "-07:00"),
        (JULY, "pacific standard time", "en", "-08:00"),
        (JANUARY, "Central European Summer Time", "fr", "+02:00"),
        (JULY, "Irish Standard Time", "en", "+01:00"),
        (JULY, "Mountain Time (Phoenix)", "en", "-07:00"),
        (JULY, "Alžīra (Centrāleiropas laiks)", "lv", "+01:00"),  # The place comes first.
        (JULY, "Germany Time", "en", "+02:00"),
        (JULY, "heure d'ete d'Europe centrale", "fr", "+02:00"),
        (JULY, "sentraleuropeisk sommertid", "nb", "+02:00"),
        (JULY, "北京时间", "zh-CN", "+08:00"),
        (JULY, "america/port-au-prince", "en", "-04:00"),
        (JULY, "America/Argentina/Buenos_Aires", "ja", "-03:00"),
        (JULY, "Etc/GMT+5", "en", "-05:00"),
        (JULY, "غرينتش+٥:٣٠", "ar", "+05:30"),
        (JULY, "UTC+5.30", "fi", "+05:30"),
        (JULY, "UTC-yleisaika", "fi", "+00:00"),
    ],
)
def test_names(wall, name, locale, offset, pattern):
    assert mp.parse(f"{wall} {name}", pattern, locale).isoformat(" ", "minutes") == wall + offset


@pytest.mark.parametrize("make", [ZoneInfo, pytz.timezone, tz.gettz])
@pytest.mark.parametrize(
    ("text", "locale", "zone", "utc"),
    [
        ("Wed, 19 Jul 2023 14:30:00 CST", "zh-CN", "Asia/Shanghai", "06:30"),
        (f"{JULY} CST", "es-CU", "America/Havana", "19:30"),
        (f"{JULY} IST", "en", "Asia/Kolkata", "09:00"),
        (f"{JULY} MESZ", "de", "Europe/Vienna", "12:30"),
        ("2010-07-19 14:30 MSD", "en", "Europe/Moscow", "10:30"),
        ("2023-11-05 01:30 EDT", "en", "America/New_York", "05:30"),
        ("2023-11-05 01:30 EST", "en", "America/New_York", "06:30"),
    ],
)
def test_the_abbreviations_of_tz_come_first(text, locale, zone, utc, make):
    assert f"{mp.parse(text, None, locale, tz=make(zone)).astimezone(UTC):%H:%M}" == utc


@pytest.mark.parametrize("pattern", PATTERNS)
def test_an_ambiguous_abbreviation_lists_its_meanings(pattern):
    with pytest.raises(mp.ParseError, match=r"Dublin.*Jerusalem.*\+05:30.*pass tz") as caught:
        mp.parse(f"{JULY} IST", pattern, "de")
    assert caught.value.code == "ambiguous"


def test_an_offset_chooses_among_meanings_and_may_contradict_them():
    assert mp.parse("2023-07-19 14:30:15 +0800 CST").utcoffset() == timedelta(hours=8)
    with pytest.raises(mp.ParseError) as caught:
        mp.parse("2023-07-19 14:30:15 +0300 CST")
    assert caught.value.code == "conflict"


@pytest.mark.parametrize(
    "word", ["cat", "West", "eat", "Berlin", "Easter", "NASA", "Europe/Mordor", "M EST"]
)
def test_an_ordinary_word_is_no_zone(word):
    assert mp.try_parse(f"19 July 2023 14:30 {word}") is None


@pytest.mark.parametrize("name", ["en", "de", "ru", "ja", "ar", "fi"])
@pytest.mark.parametrize("field", ["z", "zzzz", "v", "vvvv", "O", "OOOO", "V", "VV", "VVV", "VVVV"])
def test_what_the_fields_write_is_read(name, field):
    rng, pattern = random.Random(name + field), mp.CldrPattern(f"y-MM-dd HH:mm {field}")
    for zone in rng.sample([zone for zone in ZONES if "/" in zone and "Etc" not in zone], 8):
        value = datetime(rng.choice([2012, 2024]), rng.choice([1, 7]), 15, tzinfo=ZoneInfo(zone))
        text = mp.format(value, pattern, name)
        assert mp.parse(text, pattern, name).isoformat() == value.isoformat(), text


def test_utc_and_offsets_need_no_babel(in_new_process):
    program = f"""
import sys, momentpy as mp
for name in ("UTC", "GMT", "GMT+1", "Europe/Paris"):
    for pattern in {PATTERNS}:
        mp.parse("{JULY} " + name, pattern)
print("babel" in sys.modules)
"""
    assert in_new_process(program) == "False"


@pytest.mark.parametrize("name", ["CET.", "C.E.T."])
def test_dots_do_not_turn_an_abbreviation_into_a_zone_with_summer_time(name):
    assert mp.parse(f"{JULY} {name}", "YYYY-MM-DD HH:mm z").utcoffset() == timedelta(hours=1)


def test_strict_mode_takes_a_full_stop_only_where_the_pattern_has_one():
    text = f"{JULY} UTC."
    assert mp.try_parse(text, "YYYY-MM-DD HH:mm z", mode="strict") is None
    assert mp.parse(text, "YYYY-MM-DD HH:mm z.", mode="strict").utcoffset() == timedelta()


@pytest.mark.parametrize(
    "zone",
    "Europe/Dublin Europe/Moscow Asia/Jerusalem Asia/Shanghai Asia/Manila America/Havana"
    " America/St_Johns Australia/Adelaide Pacific/Honolulu".split(),
)
def test_tzdatas_letters_give_the_instant_in_their_own_zone(zone):
    days = [datetime(year, month, 20, tzinfo=UTC) for year in (1988, 2012) for month in (1, 7)]
    # Both passes of the hour that Europe repeats.
    for instant in (*days, *(datetime(2010, 10, 31, hour, 30, tzinfo=UTC) for hour in (0, 1))):
        text = f"{instant.astimezone(ZoneInfo(zone)):%Y-%m-%d %H:%M %Z}"
        assert mp.parse(text, PATTERNS[1], tz=zone).timestamp() == instant.timestamp(), text


@pytest.mark.parametrize(
    ("text", "offset"),
    [
        ("2023-07-19 14:30 GMT+16", None),
        ("2023-07-19 14:30 GMT+1:60", None),
        ("1972-01-01 14:30 GMT-0:44:30", "-00:44:30"),
        ("1972-01-01 14:30 GMT-0:44:59", "-00:44:59"),
        ("1972-01-01 14:30 GMT-0:44:60", None),
    ],
)
def test_the_size_of_an_offset_in_a_zones_place(text, offset):
    value = mp.try_parse(text, mp.CldrPattern("yyyy-MM-dd HH:mm O"))
    assert (value and value.isoformat()[19:]) == offset


@pytest.mark.parametrize(
    ("name", "hours"),
    [
        *zip(("EDT", "CDT", "MDT", "PDT"), range(-4, -8, -1), strict=True),
        *zip(("EST", "CST", "MST", "PST"), range(-5, -9, -1), strict=True),
    ],
)
def test_the_zones_of_rfc_2822_hold_in_any_country(name, hours):
    value = mp.parse(f"Wed, 19 Jul 2023 14:30 {name}", None, "zh-cn")
    assert value.utcoffset() == timedelta(hours=hours)


def test_an_offset_chooses_among_the_meanings_of_a_name():
    for offset in ("+05:30", "+01:00", "+02:00"):
        value = mp.parse(f"{JULY} {offset} IST", "YYYY-MM-DD HH:mm Z z")
        assert value.isoformat().endswith(offset)


@pytest.mark.parametrize("year", [1, 9999])
def test_a_zones_own_letters_in_the_first_and_last_year(year):
    value = mp.try_parse(f"{year:04}-07-19 14:30 LMT", PATTERNS[1], tz="Asia/Tokyo")
    assert (value is not None) == (year == 1)


def test_a_short_or_everyday_abbreviation_needs_capitals():
    for name, is_read in {"CAT": True, "cat": False, "jst": True, "ET": True, "et": False}.items():
        assert (mp.try_parse(f"July 19, 2023 14:30 {name}") is not None) == is_read, name

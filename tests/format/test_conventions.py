"""Each notation's digits and weeks, and offsets in the standards' text."""

from datetime import UTC, date, datetime, timedelta
from email.utils import parsedate_to_datetime
from zoneinfo import ZoneInfo

import pandas as pd
import polars as pl
import pytest

import momentpy as mp
import momentpy.contrib.pandas
import momentpy.contrib.polars

DAY = datetime(2026, 3, 5)
HOURS = timedelta(hours=5)
STRFTIME, CLDR = mp.StrftimePattern("%Y-%m-%d"), mp.CldrPattern("y-MM-dd")


def from_cldr(tag):
    return [
        mp.format(DAY, mp.Style("medium"), tag),
        mp.format(DAY, mp.Skeleton("MMMd"), tag),
        mp.format(DAY, mp.CldrPattern("d"), tag),
        mp.format_range(DAY, DAY + timedelta(3), locale=tag),
        mp.format_duration(HOURS, tag),
        mp.format_duration(HOURS, tag, style="digital"),
        mp.from_now(DAY + HOURS, tag, now=DAY, style="long"),
        mp.zone_name("+05:00", tag),
    ]


@pytest.mark.parametrize(
    ("tag", "moments", "cldrs", "strftimes"),
    [
        ("ta", "௫", "5", "5"),
        ("hi", "५", "5", "5"),
        ("ar", "٥", "5", "5"),
        ("ar-EG", "٥", "٥", "5"),
        ("ar-KW", "5", "٥", "5"),
        ("bn", "৫", "৫", "5"),
        ("ta-u-nu-tamldec", "௫", "௫", "௫"),
        ("bn-u-nu-latn", "5", "5", "5"),
        ("en-u-nu-thai", "๕", "๕", "๕"),
    ],
)
def test_digits(tag, moments, cldrs, strftimes):
    assert mp.format(DAY, "D", tag) == moments
    assert moments in mp.from_now(DAY + HOURS, tag, now=DAY)
    assert [text for text in from_cldr(tag) if cldrs not in text] == []
    assert mp.format(DAY, mp.StrftimePattern("%-d"), tag) == strftimes
    for pattern in (STRFTIME, CLDR):
        assert mp.parse(mp.format(DAY, pattern, tag), pattern, tag, mode="strict") == DAY


@pytest.mark.parametrize("pattern", [STRFTIME, CLDR])
def test_moments_digits_are_still_read(pattern):
    assert mp.parse("२०२६-०३-०५", pattern, "hi", mode="strict") == DAY


def test_egypt_keeps_moments_own_text():
    assert mp.format(DAY, "LLLL l w", "ar-EG") == mp.format(DAY, "LLLL l w", "ar")


def test_what_a_users_locale_states_comes_first():
    week = {"first_day": "sun", "min_days": 1}
    mp.define_locale("de-qq", {"parent": "de", "digits": "०१२३४५६७८९", "week": week})
    assert mp.format(date(2027, 1, 1), mp.CldrPattern("Y-ww"), "de-qq") == "२०२७-०१"
    assert mp.format(DAY, STRFTIME, "de-qq") == "2026-03-05"


@pytest.mark.parametrize(
    ("tag", "day", "moments", "cldrs"),
    [
        ("zh-CN", datetime(2027, 1, 1), "2026-53", "2027-01-5"),
        ("zh-CN-u-fw-sun", datetime(2027, 1, 1), "2026-52", "2027-01-6"),
        ("de", datetime(2027, 1, 1), "2026-53", "2026-53-5"),
        ("es-MX", datetime(2027, 1, 1), "2026-53", "2027-01-6"),
    ],
)
def test_weeks(tag, day, moments, cldrs):
    pattern = mp.CldrPattern("Y-ww-e")
    assert (mp.format(day, "gggg-ww", tag), mp.format(day, pattern, tag)) == (moments, cldrs)
    assert cldrs[:4] in mp.format(day, mp.Skeleton("Yw"), tag)
    for mode in ("smart", "strict", "lenient"):
        assert mp.parse(cldrs, pattern, tag, mode=mode) == day
    for series in (pd.Series, pl.Series):
        assert set(series([day] * 300).moment.format(pattern, tag)) == {cldrs}
        assert set(series([cldrs] * 3000).moment.parse(pattern, tag)) == {day}


@pytest.mark.parametrize("zone", ["America/St_Johns", "Africa/Monrovia", "Asia/Riyadh"])
def test_an_offset_with_seconds(zone):
    value = datetime(1930, 1, 1, tzinfo=ZoneInfo(zone))
    for text in (mp.format(value), mp.format(value, mp.ISO_8601), mp.moment(value).format()):
        assert text.endswith("Z")
        assert datetime.fromisoformat(text) == mp.parse(text, mp.ISO_8601) == value
    assert parsedate_to_datetime(mp.format(value, mp.RFC_2822)) == value.astimezone(UTC)
    assert mp.format(value.date(), tz=zone) == "1930-01-01"


def test_an_offset_with_seconds_before_utc_begins():
    value = datetime.min.replace(tzinfo=ZoneInfo("Europe/Berlin"))
    assert mp.format(value) == "0001-01-01T00:00:00+00:53:28"

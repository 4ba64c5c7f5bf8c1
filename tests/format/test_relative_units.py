"""Relative time by the calendar, in several units and in a zone, and the rounding of lengths."""

from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pandas
import polars
import pytest
import time_machine
from dateutil.relativedelta import relativedelta

import momentpy as mp
import momentpy.contrib.pandas
import momentpy.contrib.polars

NOW = datetime(2026, 6, 17, 10)  # a Wednesday
BERLIN = ZoneInfo("Europe/Berlin")
WEEKS = {"d": 7, "w": 4}


@pytest.mark.parametrize(
    ("value", "options", "text"),
    [
        (NOW - timedelta(hours=33), {}, "yesterday"),
        (NOW - timedelta(hours=35), {}, "2 days ago"),
        (NOW - timedelta(hours=35), {"locale": "de"}, "vorgestern"),
        (NOW + timedelta(hours=37), {}, "tomorrow"),
        (NOW + timedelta(hours=38), {"locale": "fr"}, "après-demain"),
        (NOW - timedelta(hours=11), {}, "11 hours ago"),
        (NOW, {}, "now"),
        (datetime(2026, 5, 1), {}, "last month"),
        (datetime(2026, 4, 30), {}, "2 months ago"),
        (datetime(2025, 1, 1), {}, "last year"),
        (datetime(2024, 12, 31), {}, "2 years ago"),
        (datetime(2026, 5, 1), {"style": "short"}, "last mo."),
        (NOW - timedelta(hours=33), {"suffix": False}, "1 day"),
        (date(2026, 6, 16), {}, "yesterday"),
        (date(2026, 6, 17), {}, "today"),
        (datetime(2026, 6, 7), {"thresholds": WEEKS, "locale": "en-US"}, "last week"),
        (datetime(2026, 6, 7), {"thresholds": WEEKS, "locale": "en-GB"}, "2 weeks ago"),
        # 17 June is in Khordad, and Ordibehesht ran from 21 April to 21 May.
        (date(2026, 5, 20), {"locale": "en-u-ca-persian"}, "last month"),
        (date(2026, 4, 25), {"locale": "en-u-ca-persian"}, "last month"),
        (date(2026, 4, 25), {}, "2 months ago"),
    ],
)
def test_by_the_calendar(value, options, text):
    assert mp.from_now(value, now=NOW, numeric="auto", **options) == text


@pytest.mark.parametrize(
    ("value", "now", "text"),
    [
        (datetime(2026, 6, 17, 0, 10), datetime(2026, 6, 17, 23, 20), "23 hours ago"),
        (datetime(2026, 7, 1), datetime(2026, 7, 30), "29 days ago"),
        (datetime(2026, 1, 1), datetime(2026, 12, 30), "11 months ago"),
    ],
)
def test_within_one_day_month_or_year_a_smaller_unit_is_counted(value, now, text):
    assert mp.from_now(value, now=now, numeric="auto") == text


@pytest.mark.parametrize(
    ("tag", "gap", "text"),
    [
        ("en", timedelta(hours=2, minutes=5), "in 2 hours, 5 minutes"),
        ("en", timedelta(hours=2, minutes=5, seconds=30), "in 2 hours, 6 minutes"),
        ("en", timedelta(hours=1, minutes=59, seconds=40), "in 2 hours"),
        ("en", timedelta(days=29, hours=23, minutes=50), "in 1 month"),
        ("en", timedelta(seconds=-10), "now"),
        ("en", relativedelta(years=-1, months=-2), "1 year, 2 months ago"),
        ("de", -timedelta(days=3, hours=4), "vor 3 Tagen, 4 Stunden"),
        ("pl", -timedelta(days=1, hours=1), "1 dzień i 1 godzinę temu"),
        ("fi", timedelta(hours=2, minutes=5), "2 tunnin ja 5 minuutin päästä"),
        ("sv", -timedelta(days=3, hours=4), "för 3 dagar, 4 timmar sedan"),
        ("zh-CN", -timedelta(days=3, hours=4), "3天4小时前"),
        # "In" is an ending of the unit here, so there is no frame for two.
        ("ka", timedelta(hours=2, minutes=5), "2 საათში"),
    ],
)
def test_two_units(tag, gap, text):
    assert mp.from_now(NOW + gap, tag, now=NOW, max_units=2) == text


def test_more_units_and_no_suffix():
    value = NOW - timedelta(days=3, hours=4, minutes=5)
    assert mp.from_now(value, now=NOW, max_units=3, style="narrow") == "3d 4h 5m ago"
    assert mp.from_now(value, "de", now=NOW, max_units=2, suffix=False) == "3 Tage, 4 Stunden"


def test_days_keep_the_wall_clock_when_clocks_change():
    now = datetime(2026, 3, 30, 13, tzinfo=BERLIN)
    value = datetime(2026, 3, 28, 12, tzinfo=BERLIN)
    assert mp.from_now(value, now=now, max_units=2) == "2 days, 1 hour ago"


def test_the_ends_of_the_range():
    assert mp.from_now(datetime.max, now=datetime(9999, 12, 1), max_units=2) == "in 31 days"
    assert mp.from_now(datetime.min, now=datetime(1, 1, 2), numeric="auto") == "yesterday"


def test_a_naive_value_is_in_tz_whatever_the_servers_zone():
    with time_machine.travel(datetime(2026, 1, 5, 13, tzinfo=BERLIN), tick=False):
        value = datetime(2026, 1, 5, 11, 55)
        assert mp.from_now(value) == "an hour ago"
        assert mp.from_now(value, tz="UTC") == "5 minutes ago"
        assert pandas.Series([value]).moment.from_now(tz="UTC").tolist() == ["5 minutes ago"]
        assert polars.Series([value]).moment.from_now(tz="UTC").to_list() == ["5 minutes ago"]
        assert mp.from_now(date(2026, 1, 6), tz="Pacific/Auckland") == "today"


def test_days_are_counted_in_tz():
    now, value = datetime(2026, 6, 17, 16, tzinfo=UTC), datetime(2026, 6, 16, 10, tzinfo=UTC)
    options = {"now": now, "numeric": "auto"}
    assert mp.from_now(value, **options) == "yesterday"
    assert mp.utc(value).from_now(tz="Asia/Tokyo", **options) == "2 days ago"


def test_columns_take_the_same_options():
    values = [NOW - timedelta(hours=33)]
    for column in (pandas.Series(values), polars.Series(values)):
        assert list(column.moment.from_now(now=NOW, numeric="auto")) == ["yesterday"]
        assert list(column.moment.from_now(now=NOW, max_units=2)) == ["1 day, 9 hours ago"]


def test_humanize_with_a_style():
    assert mp.humanize(timedelta(minutes=100), style="short") == "2 hr"
    assert mp.humanize(timedelta(-3), "de", style="long", suffix=True) == "vor 3 Tagen"
    assert mp.humanize(timedelta(), style="long") == "0 seconds"


@pytest.mark.parametrize(
    ("delta", "down", "nearest", "up"),
    [
        (timedelta(minutes=89), "1 hour", "1 hour", "2 hours"),
        (timedelta(minutes=90), "1 hour", "2 hours", "2 hours"),
        (timedelta(minutes=-90), "-1 hour", "-2 hours", "-2 hours"),
        (timedelta(hours=2), "2 hours", "2 hours", "2 hours"),
        (timedelta(hours=23, seconds=1), "23 hours", "23 hours", "1 day"),
        (timedelta(microseconds=1), "0 seconds", "0 seconds", "1 second"),
        (relativedelta(years=1, months=7), "1 year", "2 years", "2 years"),
        (relativedelta(months=11, days=1), "11 months", "11 months", "1 year"),
    ],
)
def test_rounding(delta, down, nearest, up):
    texts = [mp.format_duration(delta, max_units=1, rounding=r) for r in ("down", "nearest", "up")]
    assert texts == [down, nearest, up]


def test_wrong_options_name_the_right_ones():
    with pytest.raises(ValueError, match='"always" or "auto"'):
        mp.from_now(NOW, numeric="never")
    with pytest.raises(ValueError, match="from 1 up"):
        mp.from_now(NOW, max_units=0)
    with pytest.raises(ValueError, match="long, short, narrow"):
        mp.from_now(NOW - timedelta(1), now=NOW, numeric="auto", style="tiny")
    with pytest.raises(ValueError, match='"nearest", "down" or "up"'):
        mp.format_duration(timedelta(1), rounding="floor")


def test_short_arabic_does_not_word_the_past_as_the_future():
    now = datetime(2026, 6, 17)
    texts = [mp.from_now(datetime(2026, m, 17), "ar-MA", now=now, style="short") for m in (1, 11)]
    assert texts == ["قبل 5 أشهر", "خلال 5 أشهر"]

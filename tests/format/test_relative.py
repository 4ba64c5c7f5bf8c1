"""Relative time and calendar text, beyond the snapshots."""

from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import babel
import pytest
import time_machine
from babel.dates import format_timedelta
from dateutil.relativedelta import relativedelta

import momentpy as mp

NOW = datetime(2026, 3, 5, 14, 30)
WEEKS = {"d": 7, "w": 4}


@pytest.mark.parametrize(
    ("gap", "text"),
    [
        (timedelta(), "a few seconds ago"),
        (timedelta(seconds=44.4), "in a few seconds"),
        (timedelta(seconds=44.5), "in a minute"),
        (timedelta(seconds=150), "in 3 minutes"),
        (timedelta(minutes=-45), "an hour ago"),
        (timedelta(hours=21.5), "in a day"),
        (timedelta(days=25.5), "in a month"),
        (timedelta(days=-330), "a year ago"),
    ],
    ids=str,
)
def test_moments_thresholds_and_rounding(gap, text):
    assert mp.from_now(NOW + gap, now=NOW) == text


def test_thresholds_hold_for_one_call():
    assert mp.humanize(timedelta(minutes=50), thresholds={"m": 60}) == "50 minutes"
    assert mp.humanize(timedelta(minutes=50)) == "an hour"
    assert mp.from_now(NOW + timedelta(14), now=NOW, suffix=False, thresholds=WEEKS) == "2 weeks"
    with pytest.raises(ValueError, match="is not one of ss, s, m"):
        mp.humanize(timedelta(1), thresholds={"days": 3})


@pytest.mark.parametrize("name", ["ja", "uk", "cs", "sv", "ko", "el", "lt"])
def test_weeks_that_moment_lacks_are_cldrs(name):
    for gap in (timedelta(weeks=n) for n in (1, 2, 3, -1, -3)):
        expected = format_timedelta(gap, "week", 9, add_direction=True, locale=babel.Locale(name))
        assert mp.humanize(gap, name, suffix=True, thresholds=WEEKS) == expected


def test_without_words_for_weeks_days_are_used():
    in_days = mp.humanize(timedelta(14), "tlh")
    assert mp.humanize(timedelta(14), "tlh", thresholds=WEEKS) == in_days


def test_humanize_takes_a_relativedelta():
    assert mp.humanize(relativedelta(years=-2), "de", suffix=True) == "vor 2 Jahren"
    assert mp.humanize(relativedelta(days=1, hours=-4)) == "20 hours"
    with pytest.raises(TypeError):
        mp.humanize(3600)


def test_aware_values_count_elapsed_time():
    berlin = ZoneInfo("Europe/Berlin")
    before, after = (datetime(2026, 3, 29, hour, tzinfo=berlin) for hour in (0, 5))
    assert mp.from_now(after, now=before) == "in 4 hours"


@pytest.mark.parametrize("call", [mp.from_now, mp.calendar])
def test_naive_and_aware_do_not_mix(call):
    with pytest.raises(TypeError, match="the value is naive and now is aware"):
        call(NOW, now=NOW.replace(tzinfo=UTC))
    with pytest.raises(TypeError, match="the value is aware and now is naive"):
        call(NOW.replace(tzinfo=UTC), now=NOW)


def test_now_is_the_clock():
    with time_machine.travel(NOW.replace(tzinfo=ZoneInfo("Asia/Tokyo")), tick=False):
        assert mp.from_now(NOW - timedelta(hours=3), "fr") == "il y a 3 heures"
        assert mp.from_now(NOW.replace(tzinfo=UTC)) == "in 9 hours"
        assert mp.calendar(NOW) == "Today at 2:30 PM"


@pytest.mark.parametrize(
    ("day", "relative", "by_calendar"),
    [
        (5, "heute", "heute"),
        (4, "vor einem Tag", "gestern"),
        (6, "in einem Tag", "morgen"),
        (8, "in 3 Tagen", "08.03.2026"),
    ],
)
def test_a_date_goes_by_calendar_day(day, relative, by_calendar):
    for now in (NOW.replace(hour=0), NOW.replace(hour=23, minute=59), NOW.replace(tzinfo=UTC)):
        assert mp.from_now(date(2026, 3, day), "de", now=now) == relative
        assert mp.calendar(date(2026, 3, day), "de", now=now) == by_calendar


def test_a_date_is_l_where_cldr_has_no_word():
    assert mp.from_now(NOW.date(), "tlh", now=NOW) == "05.03.2026"
    assert mp.calendar(NOW.date(), "tlh", now=NOW) == "05.03.2026"


def test_calendar_days_are_those_of_the_zone():
    now = NOW.replace(tzinfo=UTC)
    assert mp.calendar(now + timedelta(hours=1), now=now) == "Today at 3:30 PM"
    assert mp.calendar(now + timedelta(hours=1), now=now, tz="Asia/Tokyo") == "Tomorrow at 12:30 AM"


def test_calendar_formats():
    formats = {"same_day": "[now], LT", "same_else": "LL"}
    assert mp.calendar(NOW, "de", now=NOW, formats=formats) == "now, 14:30"
    assert mp.calendar(date(2020, 1, 2), "de", now=NOW, formats=formats) == "2. Januar 2020"
    with pytest.raises(ValueError, match='did you mean "same_day"'):
        mp.calendar(NOW, now=NOW, formats={"sameDay": "LT"})

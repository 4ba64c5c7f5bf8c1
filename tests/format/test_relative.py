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


SIZES = {"m": timedelta(minutes=1), "h": timedelta(hours=1), "d": timedelta(1), "w": timedelta(7)}


@pytest.mark.parametrize(
    ("key", "count", "below", "above"),
    [
        ("m", 45, "44 minutes", "an hour"),
        ("h", 22, "21 hours", "a day"),
        ("d", 26, "25 days", "a month"),
        ("m", 90, "89 minutes", "an hour"),
        ("d", 7, "6 days", "a week"),
        ("w", 4, "3 weeks", "a month"),
    ],
)
def test_a_unit_gives_way_where_its_count_rounds_to_the_threshold(key, count, below, above):
    limit = SIZES[key] * (count - 0.5)
    thresholds = WEEKS if WEEKS.get(key) == count else {key: count}
    texts = [mp.humanize(limit - timedelta(0, n), thresholds=thresholds) for n in (1, 0)]
    assert texts == [below, above]


def test_a_threshold_may_be_endless():
    endless = float("inf")
    assert mp.humanize(timedelta(1), thresholds={"ss": endless}) == "a few seconds"
    assert mp.humanize(timedelta(1), thresholds={"ss": 1, "s": endless}) == "86400 seconds"
    assert mp.humanize(timedelta(14), thresholds={"d": 26, "w": None}) == "14 days"
    assert mp.from_now(date(2026, 3, 19), now=NOW, thresholds=WEEKS) == "in 2 weeks"


@pytest.mark.parametrize("zone", [None, ZoneInfo("America/New_York")])
def test_months_are_rounded_on_the_calendar(zone):
    """Against dateutil: the whole months, and the rest as a share of a mean one."""
    for start in (datetime(2026, month, day, 12, tzinfo=zone) for month, day in ((1, 31), (7, 1))):
        for days in (*range(40, 330, 3), *range(540, 555), *range(905, 920)):
            end = start + timedelta(days)
            gap = relativedelta(end, start)
            months = gap.years * 12 + gap.months + gap.days / 30.436875
            count, unit = (months, "month") if months < 10.5 else (months / 12, "year")
            text = f"{int(count + 0.5)} {unit}s" if count >= 1.5 else f"a {unit}"
            assert mp.from_now(end, now=start) == f"in {text}", (start, days)
            assert mp.from_now(start, now=end) == f"{text} ago", (start, days)


@pytest.mark.parametrize(
    ("delta", "text"),
    [
        (relativedelta(months=2, days=-1), "in 2 months"),
        (relativedelta(months=1, days=-40), "10 days ago"),
        (relativedelta(months=-1, days=40), "in 10 days"),
        (relativedelta(years=1, days=-365, hours=-2), "in 4 hours"),
        (timedelta(seconds=0.5), "in a few seconds"),
    ],
    ids=str,
)
def test_parts_that_differ_in_sign_are_summed(delta, text):
    assert mp.humanize(delta, suffix=True) == text


def test_a_style_counts_no_second_below_a_half():
    texts = [mp.humanize(timedelta(seconds=n), style="long") for n in (0.4, 0.5)]
    assert texts == ["0 seconds", "1 second"]
    assert mp.humanize(relativedelta(months=2), style="long") == "2 months"


def test_each_day_of_two_weeks_around_now():
    for days in range(-8, 9):
        value = NOW + timedelta(days)
        names = {-1: "Yesterday", 0: "Today", 1: "Tomorrow"}
        name = names.get(days, f"{'Last ' * (days < 0)}{value:%A}")
        expected = f"{name} at 2:30 PM" if abs(days) < 7 else f"{value:%m/%d/%Y}"
        assert mp.calendar(value, now=NOW) == expected


def test_the_calendars_units_turn_where_the_calendar_does():
    def auto(value, now, locale="en-gb", **options):
        return mp.from_now(value, locale, now=now, numeric="auto", **options)

    assert auto(date(2027, 1, 31), date(2026, 11, 1)) == "in 2 months"
    assert auto(date(2026, 3, 15), date(2026, 3, 2), thresholds=WEEKS) == "next week"
    assert auto(date(2026, 3, 16), date(2026, 3, 2), thresholds=WEEKS) == "in 2 weeks"
    # Farvardin 1405 starts on 21 March 2026, and Ordibehesht on 21 April.
    persian = "en-u-ca-persian"
    assert auto(date(2026, 4, 21), date(2026, 3, 20), persian) == "in 2 months"
    assert auto(date(2026, 4, 21), date(2026, 3, 21), persian) == "next month"
    assert auto(date(2026, 3, 20), date(2026, 4, 21), persian) == "2 months ago"
    assert auto(NOW + timedelta(1), NOW, max_units=2) == "tomorrow"
    assert auto(NOW + timedelta(hours=2), NOW, max_units=2) == "in 2 hours"


def test_several_units():
    def two(value, now=NOW, **options):
        return mp.from_now(value, now=now, max_units=2, **options)

    assert two(NOW + timedelta(17), thresholds=WEEKS) == "in 2 weeks, 3 days"
    assert two(NOW + timedelta(17)) == "in 17 days"
    assert two(NOW + timedelta(2, 86_399)) == "in 3 days"
    assert two(NOW + timedelta(2, 82_800)) == "in 2 days, 23 hours"
    assert two(NOW + timedelta(30, 86_399)) == "in 1 month"
    assert two(NOW + timedelta(seconds=61)) == "in 1 minute, 1 second"
    with pytest.raises(ValueError, match="whole number"):
        mp.from_now(NOW, now=NOW - timedelta(1), max_units=1.5)

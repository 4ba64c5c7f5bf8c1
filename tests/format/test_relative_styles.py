"""`from_now` in CLDR's words, and its counting of months."""

import random
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import numpy
import pendulum
import pytest
from dateutil.relativedelta import relativedelta

import momentpy as mp

NOW = datetime(2026, 3, 5, 14, 30)


@pytest.mark.parametrize(
    ("gap", "options", "text"),
    [
        (timedelta(minutes=-3), {"style": "long"}, "3 minutes ago"),
        (timedelta(minutes=-3), {"style": "short"}, "3 min. ago"),
        (timedelta(minutes=-3), {"style": "narrow"}, "3m ago"),
        (timedelta(minutes=50), {"style": "long"}, "in 1 hour"),
        (timedelta(seconds=-20), {"style": "short"}, "now"),
        (timedelta(seconds=20), {"style": "long", "locale": "de"}, "jetzt"),
        (timedelta(seconds=20), {"style": "long", "thresholds": {"ss": 3}}, "in 20 seconds"),
        (timedelta(seconds=20), {"style": "long", "suffix": False}, "20 seconds"),
        (timedelta(hours=-3), {"style": "short", "suffix": False}, "3 hr"),
        (timedelta(14), {"style": "long", "thresholds": {"d": 7, "w": 4}}, "in 2 weeks"),
        (timedelta(hours=3), {"style": "long", "locale": "hi"}, "3 घंटे में"),
    ],
)
def test_styles(gap, options, text):
    assert mp.from_now(NOW + gap, now=NOW, **options) == text


def test_a_date_with_a_style():
    assert mp.from_now(date(2026, 3, 4), now=NOW, style="narrow") == "1d ago"
    assert mp.from_now(date(2026, 3, 5), now=NOW, style="narrow") == "today"


@pytest.mark.parametrize("value", [NOW, NOW.date()], ids=str)
def test_an_unknown_style_names_the_valid_ones(value):
    with pytest.raises(ValueError, match="long, short, narrow"):
        mp.from_now(value, now=NOW, style="tiny")


@pytest.mark.parametrize("name", ["tlh", "bm"])
def test_placeholders_are_never_written(name):
    with pytest.warns(mp.LocaleNotFoundWarning, match="no words for this relative time"):
        assert mp.from_now(NOW + timedelta(hours=3), name, now=NOW, style="long") == "in 3 hours"


def test_humanize_takes_pendulums_months():
    months_count = {"d": 1, "M": 200}
    assert mp.humanize(pendulum.duration(months=1)) == "a month"
    assert mp.humanize(pendulum.duration(months=100), thresholds=months_count) == "100 months"


def test_thresholds_may_be_numpys_numbers():
    assert mp.humanize(timedelta(minutes=50), thresholds={"m": numpy.int64(60)}) == "50 minutes"


@pytest.mark.parametrize("zone", [None, UTC, ZoneInfo("Europe/Berlin")], ids=str)
def test_months_are_those_of_the_calendar(zone):
    """Moment counts whole months, and rounds the rest up from half of a mean month."""
    rng, half, second = random.Random(1), timedelta(146_097 / 4_800 / 2), timedelta(seconds=1)
    for _ in range(300):
        start = datetime(1999, 1, 1, 12, tzinfo=zone) + timedelta(rng.randrange(3000))
        months = rng.choice([2, 3, 5, 9, 13, 100, 1201])
        landing = start + relativedelta(months=months)
        turn = (landing.astimezone(UTC) if zone else landing) + half
        for end, count in ((turn - second, months), (turn + second, months + 1)):
            end = end.astimezone(zone) if zone else end
            assert mp.from_now(end, now=start, thresholds={"M": 9999}) == f"in {count} months"
            assert mp.from_now(start, now=end, thresholds={"M": 9999}) == f"{count} months ago"


def test_the_ends_of_the_range():
    assert mp.from_now(datetime.max, now=datetime(9999, 6, 16)) == "in 7 months"
    assert mp.from_now(datetime.min, now=datetime(1, 6, 17)) == "6 months ago"

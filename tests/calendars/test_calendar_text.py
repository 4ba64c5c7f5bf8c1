"""What changes in a locale's text under another calendar, and what does not."""

from datetime import datetime, timedelta

import pytest

import momentpy as mp
from momentpy._calendars import get_calendar

VALUE = datetime(2026, 3, 5, 14, 30)


@pytest.mark.parametrize("calendar", ["persian", "hebrew", "japanese"])
@pytest.mark.parametrize("name", ["en", "de", "fr", "ru"])
@pytest.mark.parametrize(("macro", "date"), [("LLL", "LL"), ("LLLL", "LL"), ("lll", "ll")])
def test_only_the_date_changes(name, calendar, macro, date):
    other = f"{name}-u-ca-{calendar}"
    before, found, after = mp.format(VALUE, macro, name).partition(mp.format(VALUE, date, name))
    assert found
    assert mp.format(VALUE, macro, other) == before + mp.format(VALUE, date, other) + after


def test_places_in_a_month_count_in_the_calendars_own_month():
    nowruz = datetime(2026, 3, 21)  # a Saturday, on which weeks start in fa
    for past in range(31):
        text = mp.format(nowruz + timedelta(past), mp.CldrPattern("W F"), "fa-u-ca-persian-nu-latn")
        assert text == f"{past // 7 + 1} {past // 7 + 1}"


@pytest.mark.parametrize(
    ("locale", "calendar", "first", "last"),
    [
        ("fa", "persian", 1200, 1500),
        ("ar", "islamic-civil", 1200, 1500),
        ("ar", "islamic-umalqura", 1200, 1500),
        ("he", "hebrew", 5000, 5999),
        ("th", "buddhist", 2400, 2799),
        ("zh-tw", "roc", 1, 200),
    ],
)
def test_the_years_that_show_a_calendar(locale, calendar, first, last):
    """As docs/calendars.md lists them. A pattern refuses them, unless the tag has a calendar."""
    assert get_calendar(calendar).usual_years == range(first, last + 1)
    assert mp.try_parse(f"{last:04}-01-01", "YYYY-MM-DD", locale) is None

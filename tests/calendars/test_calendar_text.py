"""What changes in a locale's text under another calendar, and what does not."""

from datetime import datetime, timedelta

import pytest

import momentpy as mp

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

"""In another calendar, a locale's longer macros change only in their date."""

from datetime import datetime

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

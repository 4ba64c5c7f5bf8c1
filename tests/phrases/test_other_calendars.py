"""Phrases whose year or month is not a Gregorian one."""

from datetime import datetime

import pytest

import momentpy as mp

NOW = datetime(2026, 6, 17, 10)


@pytest.mark.parametrize(
    ("text", "tag"),
    [
        ("March 5786 AM", "en-u-ca-hebrew"),
        ("5 March 5786 AM", "en-u-ca-hebrew"),
        ("March 1447 AH", "en-u-ca-islamic-umalqura"),
        ("AP 1405 March", "en-u-ca-persian"),
    ],
)
def test_a_year_of_another_calendar_has_no_gregorian_month(text, tag):
    with pytest.raises(mp.ParseError):
        mp.interpret(text, tag, now=NOW)


@pytest.mark.parametrize(
    ("text", "tag", "start"),
    [
        ("March 2569 BE", "en-u-ca-buddhist", "2026-03-01"),
        ("8 March Reiwa", "en-u-ca-japanese", "2026-03-01"),
        ("5 March 8 Reiwa", "en-u-ca-japanese", "2026-03-05"),
        ("Adar 5786 AM", "en-u-ca-hebrew", "2026-02-18"),
        # Arabic has one name for Adar and for March.
        ("16 آذار", "ar-u-ca-hebrew", "2026-03-05"),
        ("16 آذار", "ar", "2026-03-16"),
    ],
)
def test_a_month_of_the_calendar(text, tag, start):
    assert mp.interpret(text, tag, now=NOW).start == datetime.fromisoformat(start)

"""`EXCEL`. The counts are those of ECMA-376's 1900 date system."""

import pickle
from datetime import date, datetime, time

import pytest

import momentpy as mp

COUNTS = {
    "1": datetime(1900, 1, 1),
    "59": datetime(1900, 2, 28),
    "61": datetime(1900, 3, 1),
    "25569": datetime(1970, 1, 1),
    "36526.75": datetime(2000, 1, 1, 18),
    "2958465": datetime(9999, 12, 31),
}


@pytest.mark.parametrize(("text", "value"), COUNTS.items())
def test_both_ways(text, value):
    assert mp.parse(text, mp.EXCEL) == value
    assert mp.format(value, mp.EXCEL, "ar") == text


@pytest.mark.parametrize("text", ["36526.6041666667", " 36526,604166666664 ", "٣٦٥٢٦.٦٠٤١٦٦٦٦٧"])
def test_a_floats_error_is_rounded_away(text):
    found = mp.parse(text, mp.EXCEL, "ar", tz="Asia/Tokyo")
    assert found.isoformat() == "2000-01-01T14:30:00+09:00"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        *((text, "out_of_range") for text in ("60", "60.5", "0", "0.5", "2958466")),
        ("2958465.9999999999", "out_of_range"),
        *((text, "ambiguous") for text in ("45,123", "45.123")),
        *((text, "unexpected") for text in ("-5", "4e4", "2026-03-05", "9" * 30)),
    ],
)
def test_refusals(text, code):
    assert mp.parse_details(text, mp.EXCEL).error.code == code


@pytest.mark.parametrize("value", [date(1899, 12, 31), time(12)])
def test_what_has_no_count(value):
    with pytest.raises(mp.PatternError):
        mp.format(value, mp.EXCEL)


def test_it_stands_where_a_pattern_does():
    assert mp.parse("36526", ["L", mp.EXCEL]) == datetime(2000, 1, 1)
    assert pickle.loads(pickle.dumps(mp.compile(mp.EXCEL))).pattern is mp.EXCEL

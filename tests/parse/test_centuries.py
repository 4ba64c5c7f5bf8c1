"""The hundred years that two digits stand for."""

import pickle
from datetime import datetime

import pytest

import momentpy as mp
from momentpy._parse.fields.years import place_short_year
from momentpy._parse.policy import Prefer

from ..questions import ROOT

NOW = datetime(2026, 6, 17, 10)


@pytest.mark.parametrize(
    ("text", "locale"),
    [
        ("22.04.{}", "de"),
        ("April 22, '{}", "en"),
        ("22-APR-{} 02.30.15.000000 PM", "de"),
        ("4/22/{} 14:30 CET", "en"),
        ("{}. 4. 22.", "ko"),
        ("22 Apr {} 09:30 +0100", "fr"),
    ],
)
@pytest.mark.parametrize("prefer", [None, "nearest"])
def test_with_no_pattern_they_are_1950_to_2049(text, locale, prefer):
    for year in (1950, 1955, 1968, 1975, 2000, 2049):
        value = mp.parse(text.format(str(year)[2:]), None, locale, now=NOW, prefer=prefer)
        assert value.year == year


def test_a_weekday_is_checked_in_that_century():
    assert mp.parse("Friday, 22-Apr-55 08:49:37 GMT").year == 1955
    assert mp.parse_details("Thursday, April 22, '55").error.code == "conflict"


@pytest.mark.parametrize(
    ("digits", "prefer", "year"),
    [(30, "past", 1930), (55, "future", 2055), (25, "past", 2025), (55, "nearest", 1955)],
)
def test_past_and_future_place_them(digits, prefer, year):
    assert mp.parse(f"22.04.{digits}", None, "de", now=NOW, prefer=prefer).year == year
    assert place_short_year(digits, NOW.year, Prefer(prefer)) == year


def test_a_pattern_keeps_moments_rule():
    assert mp.compile("YY").first_year is None
    assert [mp.parse(text, "YY").year for text in ("55", "68", "69")] == [2055, 2068, 1969]


@pytest.mark.parametrize("mode", ["smart", "strict", "lenient"])
@pytest.mark.parametrize(
    ("pattern", "text"),
    [
        ("DD.MM.YY", "22.04.{}"),
        (["YYYY-MM-DD", "DD.MM.YY"], "22.04.{}"),
        (mp.StrftimePattern("%j %y"), "112 {}"),
        ("GG-[W]WW", "{}-W17"),
        (mp.RFC_2822, "22 Apr {} 09:30 +0100"),
        (None, "22 Apr {} 09:30 +0100"),
    ],
)
def test_first_year_sets_another_hundred(pattern, text, mode):
    compiled = mp.compile(pattern, mode=mode, first_year=1939)
    years = [1939, 1945, 1999, 2038]
    texts = [text.format(str(year)[2:]) for year in years]
    assert [value.year for value in compiled.parse_many(texts)] == years
    assert compiled.parse(texts[0], now=NOW, prefer="nearest").year == 1939
    assert compiled.parse(texts[0], now=NOW, prefer="future").year == 2039


def test_first_year_is_gregorian_in_every_calendar():
    pattern = mp.compile("D/M/YY", "th-u-ca-buddhist", first_year=1900)
    assert pattern.parse("5/3/67") == datetime(1924, 3, 5)


def test_first_year_holds_in_a_column():
    pandas = pytest.importorskip("pandas")
    pytest.importorskip("momentpy.contrib.pandas")
    column = pandas.Series(["22.04.45", "22.04.38"] * 2000)
    values = column.moment.parse(mp.compile("DD.MM.YY", first_year=1939))
    assert list(values.dt.year) == [1945, 2038] * 2000


def test_first_year_is_part_of_the_value():
    pattern = mp.compile("DD.MM.YY", "de", first_year=1939)
    assert pattern != mp.compile("DD.MM.YY", "de")
    assert repr(pattern) == "momentpy.compile('DD.MM.YY', 'de', mode='smart', first_year=1939)"
    stored = pickle.loads((ROOT / "tests/stored/3/first-year.pickle").read_bytes())
    assert stored == pickle.loads(pickle.dumps(pattern)) == pattern
    assert (stored.first_year, stored.parse("22.04.45").year) == (1939, 1945)


@pytest.mark.parametrize(
    ("year", "error"),
    [(39, ValueError), (9901, ValueError), ("1939", TypeError), (True, TypeError)],
)
def test_a_bad_first_year_is_refused(year, error):
    with pytest.raises(error, match="first_year"):
        mp.compile("YY", first_year=year)

"""`interpret` and `find_dates` give what `parse` gives for a whole date."""

from datetime import datetime
from itertools import product

import pytest

import momentpy as mp

from ..parse.test_cases import NOW, rows
from ..questions import BUNDLED
from ..sweeps import swept

FILES = ("no-pattern", "whole-dates", "zones", "defaults", "calendars", "wrong-dates")


def interpreted(case):
    options = {**case.get("options", {})}
    options["now"] = datetime.fromisoformat(options["now"]) if "now" in options else NOW
    try:
        return mp.interpret(case["text"], case["locale"], **options).value.isoformat()
    except mp.ParseError as error:
        return error.code


@pytest.mark.filterwarnings("ignore::momentpy.LocaleNotFoundWarning")
@pytest.mark.parametrize("name", FILES)
def test_what_parse_reads_has_the_same_value(name):
    cases = [case for case in rows(name) if case["expected"] and not case.get("pattern")]
    cases = [case for case in cases if not case.get("may_refuse")]
    assert cases
    assert [case | {"expected": interpreted(case)} for case in cases] == cases


@pytest.mark.filterwarnings("ignore::momentpy.LocaleNotFoundWarning")
@pytest.mark.parametrize("tag", swept(BUNDLED, ["hi", "th", "tzm-latn"]))
def test_a_date_is_found_whole_in_every_month(tag):
    for month, pattern in product(range(1, 13), ("LL", "ll", mp.Skeleton("yMMMd"))):
        day = datetime(2024, month, 23)
        text = mp.format(day, pattern, tag)
        assert [each.value for each in mp.find_dates(text, tag, now=NOW)] == [day], text


def test_the_thai_word_for_a_day_is_not_today():
    [found] = mp.find_dates("ประชุมวันที่ 5 มี.ค. 2569 ที่บ้าน", "th", now=NOW)
    assert found.value == datetime(2026, 3, 5)


@pytest.mark.parametrize(
    ("text", "tag"), [("Born 3 June - 2003.", "en"), ("3 июня – 2003 г.", "ru")]
)
def test_a_day_is_not_found_without_the_year_after_its_dash(text, tag):
    assert {each.value.year for each in mp.find_dates(text, tag, now=NOW)} <= {2003}

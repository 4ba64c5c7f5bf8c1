"""What users stored with an earlier release. The files in stored/ never change."""

import io
import pickle
from datetime import datetime, timedelta

import pytest

import momentpy as mp

from ..questions import ROOT

FIRST, SECOND, THIRD = (ROOT / "tests" / "stored" / version for version in "123")
VALUE = datetime(2026, 3, 5, 14, 30)


def test_a_locale_file_of_the_first_format():
    mp.add_locale_dir(FIRST)
    value = datetime(2026, 3, 5, 14, 30)
    assert mp.format(value, "dddd, LL NNNN y e", "qq") == "Four، ५x Ces २०२६ New Age २६ ५"
    assert mp.calendar(value, "qq", now=value) == "now late"
    assert mp.humanize(timedelta(hours=-12), "qq", suffix=True) == "vor ix ii h"
    assert mp.parse("Quart 5z Cee anno 2569 upon 2:30 pm", None, "qq") == value


def test_pickles_of_the_first_format():
    stored = pickle.loads((FIRST / "values.pickle").read_bytes())
    months = {"moment": "ноябрь", "custom moment": "Ke", "cldr moment": "Novemba"}
    for key, month in months.items():
        assert stored[key].isoformat() == "2026-11-01T01:30:00-05:00"
        assert stored[key].format("MMMM z") == f"{month} EST"
    assert stored["pattern"].parse("५x Ces २०२६") == stored["pattern"].parse("2026-03-05")


def second_pickles():
    return pickle.loads((SECOND / "values.pickle").read_bytes())


@pytest.mark.parametrize("source", ["file", "pickle"])
def test_a_locale_of_the_second_format(source):
    if source == "file":
        mp.add_locale_dir(SECOND)
    locale = mp.get_locale("qr-u-hc-h23") if source == "file" else second_pickles()["custom locale"]
    assert mp.format(VALUE, "dddd, [upon] dddd, LT", locale).endswith("upon Fourm, 14:30")
    assert mp.format(VALUE, mp.Skeleton("MMMd"), locale) == "5*Mar"
    assert mp.parse("14 Spandarmad 1404 14 bells 30 ticks", None, locale) == VALUE
    assert "Far Count" in str(mp.parse_details("March 5, 3050", None, locale).error)
    reading = mp.interpret("nigh brace glasses astern", locale, now=VALUE)
    assert reading.value == VALUE - timedelta(hours=2)


def test_the_second_formats_words_around_lengths():
    mp.add_locale_dir(SECOND)
    text = "We sail athwart 3 days from March 9, and land 2 days onward."
    assert [each.text for each in mp.find_dates(text, "qs", now=VALUE)] == ["March 9"]


def test_pickles_of_the_second_format():
    stored = second_pickles()
    assert [mp.format(VALUE, each, "de") for each in stored["notations"]] == [
        "5. März 2026",
        "5. März 2026",
        "05. März 2026",
    ]
    assert stored["locale"].tag == "fa-u-ca-persian-fw-mon-hc-h12-nu-latn"
    assert stored["moment"].format("LL Z") == "令和8年3月5日 +09:00"
    assert stored["pattern"].parse("1404/12/14") == datetime(2026, 3, 5)
    error = stored["error"]
    assert (error.code, error.pattern) == ("out_of_range", mp.CldrPattern("d. MMMM y"))
    assert isinstance(stored["warning"], mp.PatternWarning)
    reading = stored["reading"]
    assert (reading.value, reading.precision) == (datetime(2026, 6, 16, 18, 20), "minute")
    assert (reading.locale.name, reading.span) == ("de", (0, 16))


def third_pickles():
    return pickle.loads((THIRD / "calendars.pickle").read_bytes())


@pytest.mark.parametrize("source", ["file", "pickle"])
def test_a_locale_of_the_third_format(source):
    if source == "file":
        mp.add_locale_dir(THIRD)
    locale = mp.get_locale("qt") if source == "file" else third_pickles()["custom locale"]
    assert locale.capitalize("ijs") == "IJs"
    days = {
        "moonwise Harvestmoon ides 2026": datetime(2026, 9, 25),
        "twin 6/8/2025": datetime(2025, 8, 1),
        "Amshir 26, 1742": datetime(2026, 3, 5),
        "5 March Anno 2399": datetime(1856, 3, 5),
    }
    assert {text: mp.parse(text, None, locale) for text in days} == days
    assert "Far Count" in str(mp.parse_details("March 5, 3050", None, locale).error)
    assert "another calendar" in str(mp.parse_details("March 5, 1404", None, locale).error)


def test_pickles_of_the_third_format():
    stored = third_pickles()
    assert stored["moment"].format("LL Z") == "2026丙午年正月十七 +08:00"
    assert stored["pattern"].parse("2025-윤6-8") == datetime(2025, 8, 1)
    assert stored["standard"] is mp.RFC_2822
    assert stored["details"].value == datetime(2026, 3, 5)
    assert stored["resolution"].locale.name == "de"


def test_new_pickles_name_only_stable_modules():
    named = set()

    class Watcher(pickle.Unpickler):
        def find_class(self, module, name):
            named.add(module)
            return super().find_class(module, name)

    first = pickle.loads((FIRST / "values.pickle").read_bytes())
    Watcher(io.BytesIO(pickle.dumps([first, second_pickles(), mp.Style("long"), mp.EXCEL]))).load()
    assert {name for name in named if "momentpy" in name} == {"momentpy", "momentpy._pickles"}


def test_a_reading_of_the_second_format_gains_its_ends():
    reading = second_pickles()["reading"]
    assert (reading.start, reading.end, reading.alternatives) == (reading.value, reading.value, ())
    assert reading == mp.interpret(reading.text, "de", now=datetime(2026, 6, 17))


@pytest.mark.parametrize(
    "text",
    ["5 March 2027", "March 2027", "Q3", "week 5", "3 days ago", "in 2 weeks", "2 years ago"],
)
@pytest.mark.parametrize("now", [datetime(2026, 6, 17, 10), datetime(2026, 11, 30, 0, 0, 1, 1)])
def test_the_ends_that_an_old_reading_gains_are_those_of_a_new_one(text, now):
    for new in (mp.interpret(each, now=now) for each in (text, "2 months ago")):
        state = {k: v for k, v in vars(new).items() if k not in ("start", "end", "alternatives")}
        old = mp.Reading.__new__(mp.Reading)
        old.__setstate__(state)
        assert old == new


def stored_periods():
    return pickle.loads((THIRD / "periods.pickle").read_bytes())


@pytest.mark.parametrize("source", ["file", "pickle"])
def test_phrases_of_the_third_format(source):
    if source == "file":
        mp.add_locale_dir(THIRD)
    locale = mp.get_locale("qp") if source == "file" else stored_periods()["custom locale"]
    expected = {
        "two watches astern": "2026-03-05 06:30:00",
        "betwixt 3 and 7 May": "2026-05-03 00:00:00",
        "yonder Fridaytide": "2026-03-06 18:00:00",
        "morrow night at half shy of 9": "2026-03-06 20:30:00",
        "Fleet Day at 14 bells ship's time": "2026-05-25 14:00:00+01:00",
        "Regatta": "2026-06-20 00:00:00",
    }
    assert {text: str(mp.interpret(text, locale, now=VALUE).value) for text in expected} == expected


def test_keys_that_only_the_third_formats_file_has():
    mp.add_locale_dir(THIRD)
    assert mp.interpret("erst this month", "qp", now=VALUE).end == VALUE
    assert mp.interpret("Friday after dusk at 5", "qp", now=VALUE).value == datetime(2026, 3, 6, 17)
    assert mp.interpret("dark between 3 and 4 May", "qp", now=VALUE).end == datetime(2026, 5, 4, 6)
    assert mp.find_dates("We sailed two watches astern.", "qp", now=VALUE)
    assert not mp.find_dates("We sailed homeward two watches astern.", "qp", now=VALUE)


def test_periods_of_the_third_format():
    stored = stored_periods()
    assert stored["reading"].end.isoformat() == "2026-06-20T00:00:00+02:00"
    assert [each.value.day for each in stored["reading"].alternatives] == [26]
    assert (stored["open"].start, stored["open"].end) == (datetime(2026, 6, 15), None)
    assert [each.value.hour for each in stored["error"].alternatives] == [9, 21]

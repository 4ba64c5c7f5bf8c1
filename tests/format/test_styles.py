"""Style. The texts are Intl's, and the oracle compares many more."""

import copy
import pickle
import warnings
from datetime import date, datetime, time
from itertools import product
from zoneinfo import ZoneInfo

import pandas as pd
import polars as pl
import pytest

import momentpy as mp
import momentpy.contrib.pandas
import momentpy.contrib.polars
from momentpy._cli.program import main

from ..questions import ROOT

LENGTHS = ("full", "long", "medium", "short")
NAIVE = datetime(2026, 3, 5, 14, 30, 7)
AWARE = NAIVE.replace(tzinfo=ZoneInfo("Europe/Berlin"))


@pytest.mark.parametrize(
    ("lengths", "tag", "text"),
    [
        (("short", None), "en", "3/5/26"),
        (("medium", "short"), "de", "05.03.2026, 14:30"),
        (("long", "short"), "en", "March 5, 2026 at 2:30 PM"),
        (("full", "long"), "de", "Donnerstag, 5. März 2026 um 14:30:07 MEZ"),
        ((None, "full"), "en", "2:30:07 PM Central European Standard Time"),
        (("long", "short"), "fr", "5 mars 2026 à 14:30"),
        (("full", None), "ja", "2026年3月5日木曜日"),
        (("long", None), "hi", "5 मार्च 2026"),
        (("long", None), "hi-u-nu-deva", "५ मार्च २०२६"),
        (("long", None), "ar-EG", "٥ مارس ٢٠٢٦"),
        (("medium", "short"), "en-u-hc-h23", "Mar 5, 2026, 14:30"),
        ((None, "short"), "de-u-hc-h12", "2:30 PM"),
        (("long", None), "th", "5 มีนาคม 2569"),
        (("long", None), "th-u-ca-gregory", "5 มีนาคม ค.ศ. 2026"),
        (("short", None), "fa", "۱۴۰۴/۱۲/۱۴"),
        (("long", None), "fa-AF", "۱۴ حوت ۱۴۰۴"),
        (("long", None), "lo", "5 ມີນາ 2026"),
        (("short", None), "ps-PK", "۲۰۲۶/۳/۵"),
        (("long", None), "he-u-ca-hebrew", "ט״ז באדר תשפ״ו"),
    ],
)
def test_as_a_browser_writes(lengths, tag, text):
    style = mp.Style(*lengths)
    assert mp.format(AWARE, style, tag) == mp.compile(style, tag).format(AWARE) == text
    assert mp.moment(AWARE, locale=tag).format(style) == text


def test_a_naive_value_has_no_zone_and_no_gap_for_one():
    assert mp.format(NAIVE, mp.Style("long", "long")) == "March 5, 2026 at 2:30:07 PM"
    assert mp.format(time(14, 30), mp.Style(time="full"), "es") == "14:30:00"
    assert mp.format(NAIVE, mp.Style(time="long"), "de", tz="Europe/Berlin") == "14:30:07 MEZ"


def unread(tags):
    with warnings.catch_warnings(action="ignore", category=mp.LocaleNotFoundWarning):
        for tag, length, value in product(tags, LENGTHS, (AWARE, NAIVE.replace(hour=0, month=11))):
            style, shown = mp.Style(length, length), value
            if length in ("medium", "short"):
                shown = value.replace(tzinfo=None, second=0 if length == "short" else 7)
            text = mp.format(value, style, tag)
            for mode in ("smart", "strict", "lenient"):
                if mp.try_parse(text, style, tag, mode=mode) != shown:
                    yield tag, mode, text


def test_it_is_read_back():
    tags = ["en", "de", "ja", "ar", "ar-EG", "sd", "th", "he-u-ca-hebrew", "fa", "ps"]
    assert list(unread(tags)) == []


@pytest.mark.oracle
def test_it_is_read_back_in_every_locale():
    assert list(unread(mp.available_locales())) == []


@pytest.mark.parametrize("tag", ["th", "fa", "fa-AF", "ps", "ckb-IR", "uz-Arab"])
@pytest.mark.parametrize("length", LENGTHS)
def test_a_regions_calendar_is_not_misread_without_the_style(tag, length):
    text = mp.format(NAIVE, mp.Style(length), tag)
    refused = {None} if (tag, length) == ("th", "short") else set()  # Its year has two digits.
    assert mp.try_parse(text, None, tag) in {datetime(2026, 3, 5), *refused}


def test_a_range_changes_month_by_the_regions_calendar():
    written = mp.format_range(date(2026, 3, 19), date(2026, 3, 22), mp.Style("long"), "fa")
    assert written == "۲۸ اسفند ۱۴۰۴ تا ۲ فروردین ۱۴۰۵"


def test_an_error_names_the_style():
    with pytest.raises(mp.ParseError, match=r"Style\('long', 'long'\)") as caught:
        mp.parse("March 35, 2026 at 2:30:07 PM", mp.Style("long", "long"))
    assert (caught.value.code, caught.value.pattern) == ("out_of_range", mp.Style("long", "long"))


@pytest.mark.parametrize(
    ("lengths", "tag", "end", "text"),
    [
        (("medium", None), "en", datetime(2026, 3, 8), "Mar 5 – 8, 2026"),
        (("long", None), "de", datetime(2026, 4, 8), "5. März – 8. April 2026"),
        (("medium", None), "de", datetime(2026, 3, 8), "05.–08.03.2026"),
        (("long", None), "ja", datetime(2026, 3, 8), "2026年3月5日～8日"),
        (("medium", "short"), "en", datetime(2026, 3, 5, 17), "Mar 5, 2026, 2:30 – 5:00 PM"),
        ((None, "long"), "en", datetime(2026, 3, 5, 17), "2:30:07 PM – 5:00:00 PM"),
        (("long", "short"), "en", NAIVE, "March 5, 2026 at 2:30 PM"),
    ],
)
def test_a_range(lengths, tag, end, text):
    written = mp.format_range(NAIVE, end, mp.Style(*lengths), tag)
    assert written.replace("\u2009", " ").replace("\u202f", " ") == text


def test_times_of_day_take_no_date():
    assert mp.format_range(time(9), time(17), mp.Style(time="short"), "de") == "09:00–17:00 Uhr"
    with pytest.raises(mp.PatternError, match="needs dates"):
        mp.format_range(time(9), time(17), mp.Style("short"))
    with pytest.raises(mp.PatternError, match="needs a date"):
        mp.format(time(9), mp.Style("short"))


@pytest.mark.parametrize("value", [NAIVE, AWARE])
@pytest.mark.parametrize("tag", ["de", "hi", "bn", "fa", "th"])
@pytest.mark.parametrize("style", [mp.Style("medium", "medium"), mp.Style("full", "long")])
def test_columns(style, tag, value):
    text = mp.format(value, style, tag)
    expected = mp.parse(text, style, tag, tz=value.tzinfo)
    assert expected == value
    for series in (pd.Series, pl.Series):
        assert list(series([value]).moment.format(style, tag)) == [text]
        assert list(series([text]).moment.parse(style, tag, tz=value.tzinfo)) == [value]


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("long", "5. März 2026"),
        ("medium,short", "05.03.2026, 14:30"),
        ("medium short", "05.03.2026, 14:30"),
        (",short", "14:30"),
    ],
)
def test_the_command_line(capsys, text, written):
    assert main(["format", "2026-03-05T14:30", "--notation", "style", "-p", text, "-l", "de"]) == 0
    assert capsys.readouterr().out == written + "\n"


def test_it_is_a_value():
    style = mp.Style("medium", time="short")
    assert (style.date, style.time, mp.Style(time="full").date) == ("medium", "short", None)
    assert style == mp.Style("medium", "short") != mp.Style("short", "medium")
    assert pickle.loads(pickle.dumps(style)) == copy.deepcopy(style) == style
    for each in (style, mp.Style("long"), mp.Style(time="long")):
        assert eval(repr(each), {"momentpy": mp}) == each
    with pytest.raises(AttributeError):
        style.date = "long"


def test_a_stored_one():
    stored = pickle.loads((ROOT / "tests/stored/3/style.pickle").read_bytes())
    texts = [mp.format(NAIVE, style, "de") for style in stored["styles"]]
    assert texts == ["5. März 2026", "05.03.2026, 14:30", "14:30"]
    assert stored["pattern"].format(NAIVE) == "٥ مارس ٢٠٢٦"


@pytest.mark.parametrize(
    ("lengths", "error", "message"),
    [
        ((), mp.PatternError, "needs a date, a time or both"),
        (("meduim",), mp.PatternError, 'did you mean "medium"'),
        (("short", "LT"), mp.PatternError, "not one of full, long, medium, short"),
        ((["short"],), TypeError, "not list"),
    ],
)
def test_mistakes(lengths, error, message):
    with pytest.raises(error, match=message):
        mp.Style(*lengths)


def test_a_bare_name_leads_to_it():
    with pytest.warns(mp.PatternWarning, match=r'Style\("medium"\)'):
        mp.format(NAIVE, "medium")
    with pytest.raises(mp.PatternError, match=r'Style\("long"\)'):
        mp.format_range(date(2026, 3, 5), date(2026, 3, 8), "long")

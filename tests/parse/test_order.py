"""The order of an all-numeric date: stated, disputed or unknown."""

import pickle
from datetime import date, datetime

import pytest

import momentpy as mp
from momentpy._cli import main
from momentpy._locale.lookup import ordered_by

from ..questions import ROOT

MARCH_5, MAY_3 = datetime(2026, 3, 5), datetime(2026, 5, 3)


def outcome(text, locale=None):
    details = mp.parse_details(text, None, locale)
    assert mp.try_parse(text, None, locale) == details.value
    return details.value or details.error.code


@pytest.mark.parametrize(
    ("text", "tag", "expected"),
    [
        ("05/03/2026", "en-x-dmy", MARCH_5),
        ("5.3.26", "en_US_X_DMY", MARCH_5),
        ("05032026", "en-x-dmy", MARCH_5),
        ("03/25/2026", "en-x-dmy", "out_of_range"),
        ("05.03.2026", "de-x-mdy", MAY_3),
        ("26/03/05", "en-x-ymd", MARCH_5),
        ("05/03/26", "ko-x-dmy", MARCH_5),
        ("05/03/2026", "sv-x-dmy", MARCH_5),
        ("05/03/2026", "en-x-ymd", "ambiguous"),
        ("05/03/2026", "es-US-x-dmy", MARCH_5),
        ("05/03/2026", "mt-u-hc-h12-x-mdy", MAY_3),
        ("12/14/1404", "fa-u-ca-persian-x-mdy", MARCH_5),
        ("2026/03/05", "en-x-dmy", MARCH_5),
        ("2026-03-05", "de-x-mdy", MARCH_5),
        ("March 5, 2026", "en-x-dmy", MARCH_5),
    ],
)
def test_a_stated_order_decides(text, tag, expected):
    assert outcome(text, tag) == expected


@pytest.mark.parametrize("tag", ["es-US", "mt", "so", "om", "sbp"])
def test_a_disputed_order_decides_nothing(tag):
    assert mp.get_locale(tag).order is None
    for text in ("3/5/2026", "03/05/2026", "03/05/26", "03052026", mp.format(MAY_3, "L", tag)):
        assert outcome(text, tag) == "ambiguous"
    assert outcome("25/03/2026", tag) == outcome("03/25/2026", tag) == datetime(2026, 3, 25)
    assert outcome("03/03/2026", tag) == datetime(2026, 3, 3)
    assert mp.parse(mp.format(MAY_3, "L", tag), "L", tag) == MAY_3


@pytest.mark.parametrize("tag", ["sv", "ja", "hu", "lt", "ko", "zh-CN", "en-CA"])
def test_where_the_year_leads_a_date_that_ends_in_it_needs_one_reading(tag):
    assert mp.get_locale(tag).order == "YMD"
    assert outcome("27.5.2020", tag) == outcome("5/27/2020", tag) == datetime(2020, 5, 27)
    assert outcome("5.3.2026", tag) == "ambiguous"
    assert outcome("27.13.2020", tag) == "out_of_range"


@pytest.mark.filterwarnings("ignore::momentpy.LocaleNotFoundWarning")
def test_a_locale_that_was_not_found_has_no_order():
    assert outcome("05.03.2026", "en") == MAY_3
    for missing in ("German", "qq", ["qq", "qr"], "qq-u-hc-h23"):
        assert outcome("05.03.2026", missing) == outcome("05/03/26", missing) == "ambiguous"
        assert outcome("25.03.2026", missing) == datetime(2026, 3, 25)
        assert outcome("2026/03/05", missing) == outcome("5 March 2026", missing) == MARCH_5
    with mp.use_locale("German"):
        assert outcome("05.03.2026") == "ambiguous"
    with pytest.raises(mp.ParseError, match="locale is not known"):
        pickle.loads(pickle.dumps(mp.compile(None, "German"))).parse("05.03.2026")
    assert mp.moment(MAY_3, locale="German").locale == mp.get_locale("en")
    assert outcome("05.03.2026", "qq-x-dmy") == MARCH_5
    with mp.use_locale("en-x-dmy"):
        assert outcome("05.03.2026", "German") == MARCH_5
    assert outcome("05.03.2026", "en") == MAY_3


@pytest.mark.parametrize(
    ("current", "languages", "expected"),
    [
        ("en", ["de", "fr"], MARCH_5),
        ("de", ["en"], MAY_3),
        ("en", ["de", "en"], "ambiguous"),
        ("en", ["es-US"], "ambiguous"),
        ("en", None, "ambiguous"),
        ("en-x-dmy", ["de", "en"], MARCH_5),
    ],
)
def test_languages_decide_only_if_they_share_an_order(current, languages, expected):
    listed = languages and [mp.get_locale(tag) for tag in languages]
    assert outcome("05/03/2026", ordered_by(mp.get_locale(current), listed)) == expected


@pytest.mark.parametrize("name", ["en", "sr", "ku-kmr", "x-pseudo", "zh-hk", "en-za"])
def test_the_tag_gives_the_locale_back(name):
    for options in ({}, {"hour_cycle": "h12"}):
        locale = mp.get_locale(name).with_options(order="MDY", **options)
        assert (locale.name, locale.order) == (name, "MDY")
        assert locale.tag.endswith("-x-mdy")
        assert mp.get_locale(locale.tag) == locale == pickle.loads(pickle.dumps(locale))


def test_an_order_survives_fallback_and_among():
    assert mp.get_locale("de-XX-x-mdy", among=["en", "de"]).tag == "de-x-mdy"
    assert mp.negotiate("en-US", among=["de", "en-x-dmy"]).order == "DMY"
    assert mp.get_locale("en-x-firm").order == "MDY"


def test_an_order_changes_nothing_that_is_written():
    for pattern in ("L", "LLL", mp.Skeleton("yMd")):
        text = mp.format(MARCH_5, pattern, "en-x-dmy")
        assert text == mp.format(MARCH_5, pattern, "en")
        assert mp.parse(text, pattern, "en-x-dmy") == MARCH_5


def test_an_unknown_order_is_refused():
    with pytest.raises(ValueError, match="not an order"):
        mp.get_locale("en").with_options(order="YDM")


def test_the_command_line(capsys):
    assert main(["parse", "05/03/2026", "--order", "dmy"]) == 0
    assert capsys.readouterr().out == "2026-03-05T00:00:00\n"


def test_a_stored_order():
    stored = pickle.loads((ROOT / "tests/stored/3/order.pickle").read_bytes())
    assert stored["locale"].tag == "en-u-hc-h23-x-dmy"
    assert stored["pattern"].parse("05/03/2026").date() == date(2026, 3, 5)

"""Patterns in other calendars. The dates are Intl's."""

from datetime import date, datetime

import pytest

import momentpy as mp

NOW = datetime(2026, 6, 17, 10)


@pytest.mark.parametrize(
    ("text", "pattern", "locale", "expected"),
    [
        ("1402/04/28", "YYYY/MM/DD", "fa-u-ca-persian", date(2023, 7, 19)),
        ("۲۸ تیر ۱۴۰۲", "LL", "fa-u-ca-persian", date(2023, 7, 19)),
        ("02/04/28", "YY/MM/DD", "fa-u-ca-persian", date(2023, 7, 19)),
        ("112/03/05", "YYYY/MM/DD", "zh-tw-u-ca-roc", date(2023, 3, 5)),
        ("1120305", "YYYYMMDD", "zh-tw-u-ca-roc", date(2023, 3, 5)),
        ("990305", "YYYYMMDD", "zh-tw-u-ca-roc", date(2010, 3, 5)),
        ("令和元年5月1日", "LL", "ja-u-ca-japanese", date(2019, 5, 1)),
        ("R5.3.5", "NNNNNy.M.D", "ja-u-ca-japanese", date(2023, 3, 5)),
        ("19 ก.ค. 66", "D MMM YYYY", "th-u-ca-buddhist", date(2023, 7, 19)),
        ("16 Adar II 5784", "D MMMM YYYY", "en-u-ca-hebrew", date(2024, 3, 26)),
        ('ט"ז באדר תשפ"ו', "LL", "he-u-ca-hebrew", date(2026, 3, 5)),
        ("16 Ramadan 1447", "D MMMM YYYY", "en-u-ca-islamic", date(2026, 3, 5)),
        ("6/13/2015", "D/M/YYYY", "am-u-ca-ethiopic", date(2023, 9, 11)),
    ],
)
@pytest.mark.parametrize("mode", ["smart", "lenient"])
def test_a_pattern_counts_in_the_locales_calendar(text, pattern, locale, expected, mode):
    assert mp.parse(text, pattern, locale, mode=mode, now=NOW).date() == expected


@pytest.mark.parametrize(
    ("text", "pattern", "locale", "reason"),
    [
        ("1402/12/30", "YYYY/MM/DD", "fa-u-ca-persian", "in fa-u-ca-persian.*has 29 days"),
        ("平成32年3月5日", "LL", "ja-u-ca-japanese", "Heisei era covers the years 1 to 31"),
        ("16 Adar 5784", "D MMMM YYYY", "en-u-ca-hebrew", "say which Adar"),
        ("16 Adar II 5785", "D MMMM YYYY", "en-u-ca-hebrew", "only one Adar"),
        ("16 Ramadan 1700", "D MMMM YYYY", "en-u-ca-islamic", "the years 1300 to 1600"),
        ("6/13/2016", "D/M/YYYY", "am-u-ca-ethiopic", "has 5 days"),
        ("2026/03/05", "YYYY/MM/DD", "fa-u-ca-persian", "fa-u-ca-gregory"),
    ],
)
def test_a_day_that_the_calendar_lacks(text, pattern, locale, reason):
    with pytest.raises(mp.ParseError, match=reason):
        mp.parse(text, pattern, locale)


@pytest.mark.parametrize(
    ("text", "pattern", "locale", "calendar"),
    [
        ("1402/04/28", "YYYY/MM/DD", "fa", "persian"),
        ("۲۸ تیر ۱۴۰۲", "LL", "fa", "persian"),
        ("15/01/1445", "DD/MM/YYYY", "ar", "islamic-umalqura"),
        ("112/03/05", "YYYY/MM/DD", "zh-tw", "roc"),
        ("1121105", "YYYYMMDD", "zh-tw", "roc"),
        ("1121105", ["YYYY-MM-DD", "YYYYMMDD"], "zh-tw", "roc"),
        ("令和5年3月5日", "LL", "ja", "japanese"),
        ("5 มีนาคม 2569", "LL", "th", "buddhist"),
        ("5/3/69", "L", "th", "buddhist"),
    ],
)
@pytest.mark.parametrize("mode", ["smart", "lenient"])
def test_a_customary_calendars_date_names_the_tag_to_use(text, pattern, locale, calendar, mode):
    with pytest.raises(mp.ParseError, match=f'"{locale}-u-ca-{calendar}"') as caught:
        mp.parse(text, pattern, locale, mode=mode)
    assert caught.value.code == "ambiguous"
    assert mp.try_parse(text, pattern, locale, mode=mode) is None


def test_strict_mode_takes_a_year_as_it_stands():
    assert mp.parse("1402/04/28", "YYYY/MM/DD", "fa", mode="strict") == datetime(1402, 4, 28)


def test_a_reading_outside_the_calendar_is_no_error_of_the_pattern():
    locale, text = "am-u-ca-ethiopic", "35 35, 5.000000002029"
    now = datetime(1, 1, 2)
    assert mp.try_parse(text, "ww W, d.SSSSSSSSYYYYY", locale, mode="strict", now=now) is None


@pytest.mark.parametrize("text", ["March 5, Reiwa 8", "5 March 8 Reiwa", "3/5/8 Reiwa"])
def test_the_number_beside_an_era_is_its_year(text):
    assert mp.parse(text, locale="en-u-ca-japanese") == datetime(2026, 3, 5)


@pytest.mark.parametrize(
    ("text", "locale"),
    [
        ("Reiwa 8-03-25", "en-u-ca-japanese"),
        ("Reiwa 8/3/5", "en-u-ca-japanese"),
        ("Reiwa 8 March 5", "en-u-ca-japanese"),
        ("ROC 27-11-28", "pa-Arab-u-ca-roc"),
    ],
)
def test_a_leading_era_disputes_an_order_that_has_the_year_last(text, locale):
    with pytest.raises(mp.ParseError) as caught:
        mp.parse(text, locale=locale)
    assert caught.value.code == "ambiguous"


@pytest.mark.parametrize(
    ("text", "first_day"),
    # 5786 is a common year, whose seventh month is Nisan. In 5787 it is the second Adar.
    [("5786 3", datetime(2026, 3, 19)), ("5787 3", datetime(2027, 3, 10))],
)
def test_a_hebrew_quarter_starts_where_it_is_written(text, first_day):
    assert mp.parse(text, "YYYY Q", "en-u-ca-hebrew") == first_day
    assert mp.format(first_day, "YYYY Q", "en-u-ca-hebrew") == text


def test_a_quarter_must_agree_with_its_date_in_any_calendar():
    assert mp.parse("1404-12-14 4", "YYYY-MM-DD Q", "en-u-ca-persian") == datetime(2026, 3, 5)
    assert mp.try_parse("1404-12-14 1", "YYYY-MM-DD Q", "en-u-ca-persian") is None


@pytest.mark.parametrize("language", ["af", "fa", "hi", "kk", "lo", "lt", "mt", "tr"])
@pytest.mark.parametrize("year", [1994, 2004])
def test_an_era_that_stands_beside_the_day_is_not_given_that_number(language, year):
    locale, value = f"{language}-u-ca-japanese", datetime(year, 4, 8)
    for pattern in ("L", "LL", mp.Skeleton("yMd"), mp.Skeleton("yMMMd")):
        text = mp.format(value, pattern, locale)
        details = mp.parse_details(text, None, locale)
        assert details.value == value or details.error, text

"""The rules that are learnt from what a locale writes. Today is Wednesday 17 June 2026."""

from datetime import timedelta

import pytest
from dateutil.relativedelta import relativedelta

import momentpy as mp

from .test_bounds import assert_read
from .test_prose_guards import assert_finds


def test_a_symbol_that_the_locale_writes_for_another_unit():
    """CLDR's Spanish has "m" for months."""
    lengths = {
        "1a 5m": relativedelta(years=1, months=5),
        "5m 3d": relativedelta(months=5, days=3),
        "2h 5m": relativedelta(hours=2, minutes=5),
    }
    assert {text: mp.parse_duration(text, "es", into=relativedelta) for text in lengths} == lengths
    assert mp.parse_duration("2d 5m", "es") == timedelta(days=2, minutes=5)
    assert mp.parse_duration("5m 30s", "es") == timedelta(minutes=5, seconds=30)
    assert_read({"hace 2h 5m": "06-17 07:55", "hace 5m": None}, "es")


def test_a_direction_that_is_an_ending_holds_for_all_the_units():
    assert_read({"2時間30分前": "06-17 07:30", "30分2時間前": None}, "ja")


def test_a_programs_stamp_has_english_months_and_seconds():
    assert_read({"Oct  9 11:05:33": "2025-10-09 11:05:33", "Oct  9 11:05": None}, "de")


def test_a_day_period_as_the_locales_clock_writes_it():
    assert_read(
        {
            "morgen 3 pm": "06-18 15:00",
            "morgen 3:30am": "06-18 03:30",
            "morgen 3p": None,
            "morgen 3:30p": "06-18 15:30",
            "morgen um Mitternacht": "06-18",
        },
        "de",
    )
    assert_read(
        {"завтра в полдень": "06-18 12:00", "завтра в 11 ночи": "06-18 23:00"},
        "ru",
    )


def test_numeric_days_and_months_follow_a_stated_order():
    assert_read({"5/7": "07-05 to 07-06", "5/7 – 8/7": "07-05 to 07-09"}, "en-x-dmy")
    assert_read({"7/5": "07-05 to 07-06", "7/5 – 7/8": "07-05 to 07-09"}, "en-gb-x-mdy")
    assert_read({"5/7": "07-05 to 07-06", "5.7.": "07-05 to 07-06"}, "de")


def test_a_minute_with_its_own_word_may_have_one_digit():
    assert_read(
        {"明日15時5分": "06-18 15:05", "明日15時5分7秒": "06-18 15:05:07"},
        "ja",
    )


def test_how_sure_a_pattern_or_a_short_name_is_in_prose():
    assert_finds(
        {
            "Xq 1 night xq.": "",
            "Xq Room 5 Thursday.": "Thursday",
            "Xq, 3/2027, xq.": "",
            "Xq, March 2027, xq.": "March 2027",
            "Xq, 15:30:15, xq.": "15:30:15",
            "Xq, 3/5/2027 – 3/8/2027, xq.": "3/5/2027 – 3/8/2027",
            "Xq, 1066 ad, xq.": "",
            "Xq, 1066 A, xq.": "",
            "Xq, Q3, xq.": "",
            "Xq, 3rd quarter, xq.": "3rd quarter",
            "Xq, this hour, xq.": "",
            "Xq, +3 days, xq.": "",
            "Xq on Fri, xq.": "Fri",
            "Xq on Fr, xq.": "Fr",
            "Xq on fr, xq.": "",
            "Xq on the 10th., xq.": "10th",
            "Xq on 5 Septem, xq.": "",
            ("de", "Xq am fr. 19.6. xq."): "fr. 19.6.",
            ("ja", "3月5日(木)"): "3月5日(木)",
            ("zh-cn", "我周五去"): "周五",
        }
    )


@pytest.mark.parametrize(
    ("locale", "text", "finds"),
    [
        ("en", "Xq on 5 Sept. 2027 xq.", "5 Sept. 2027"),
        ("en", "Xq on Fri. March 5, 2027.", "Fri. March 5, 2027"),
        ("en", "Xq at 5pm. Friday xq.", "Friday"),
        ("en", "Xq at 5 p.m. EST xq.", "5 p.m. EST"),
        ("en", "Xq on 5 September. 2027 xq.", "5 September"),
        ("en", "Xq on 5 Sept... 2027 xq.", "5 Sept"),
        ("en", "Xq on 5 Sept.2027 xq.", "5 Sept.2027"),
        ("ja", "明日。3時です", "明日"),
        ("de", "Xq Freitagabend xq.", "Freitagabend"),
        ("de", "Xq Freitagmontag xq.", ""),
        ("en", "Xq next\u200b Friday.", "next\u200b Friday"),
    ],
)
def test_where_a_word_or_a_sentence_ends(locale, text, finds):
    assert_finds({(locale, text): finds})

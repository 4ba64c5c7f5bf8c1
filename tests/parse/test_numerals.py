"""What smart mode reads beside plain digits, when it has a pattern."""

from datetime import datetime

import pytest

import momentpy as mp

NOW = datetime(2026, 3, 5)


@pytest.mark.parametrize(
    ("text", "pattern", "locale", "expected"),
    [
        ("5th March 2026", "D MMMM YYYY", "en", datetime(2026, 3, 5)),
        ("1er octobre 2021", "LL", "fr", datetime(2021, 10, 1)),
        ("1º de junho de 2022", "LL", "pt-br", datetime(2022, 6, 1)),
        ("19 VII 2023", "D MMMM YYYY", "pl", datetime(2023, 7, 19)),
        ("19.xii.2023", "DD.MM.YYYY", "ro", datetime(2023, 12, 19)),
        ("5 Mar '96", "D MMM YYYY", "en", datetime(1996, 3, 5)),
        ("二〇二六年十二月二十五日", "LL", "ja", datetime(2026, 12, 25)),
        ("二零二三年七月十九日下午两点三十分", "LLL", "zh-cn", datetime(2023, 7, 19, 14, 30)),
        ("令和五年三月五日", "LL", "ja-u-ca-japanese", datetime(2023, 3, 5)),
        ("14h30", "LT", "fr", datetime(2026, 3, 5, 14, 30)),
        ("14u30", "LT", "nl", datetime(2026, 3, 5, 14, 30)),
        ("14:30 Uhr", "LT", "de", datetime(2026, 3, 5, 14, 30)),
        ("3:00 in the afternoon", "LT", "en", datetime(2026, 3, 5, 15)),
        ("2016-12-31 23:59:60", "YYYY-MM-DD HH:mm:ss", "en", datetime(2016, 12, 31, 23, 59, 59)),
    ],
)
def test_smart_mode_reads_them_and_strict_mode_does_not(text, pattern, locale, expected):
    assert mp.parse(text, pattern, locale, now=NOW) == expected
    assert mp.try_parse(text, pattern, locale, mode="strict", now=NOW) is None


@pytest.mark.parametrize(
    ("text", "pattern", "locale", "code"),
    [
        ("二〇二六年二月三十日", "LL", "ja", "out_of_range"),
        ("二〇二六年十十月五日", "LL", "ja", "unexpected"),
        ("19 XIII 2023", "D MMMM YYYY", "pl", "unknown_word"),
        ("2016-12-31 12:10:60", "YYYY-MM-DD HH:mm:ss", "en", "out_of_range"),
    ],
)
def test_refusals(text, pattern, locale, code):
    with pytest.raises(mp.ParseError) as caught:
        mp.parse(text, pattern, locale)
    assert caught.value.code == code

"""Reading with no pattern: the standards, and the locale's own styles."""

import json
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

import momentpy as mp
from tools.snapshots import INTL, INTL_TAGS, INTL_VALUES, intl_questions

from ..intl import misses
from ..questions import BUNDLED
from ..sweeps import swept

BROWSERS = json.loads(INTL.read_text(encoding="utf-8"))
DISPUTED = {"es-us": "MDY", "mt": "DMY"}


def read(text, locale="en", **options):
    value = mp.try_parse(text, None, locale, **options)
    return value and value.isoformat()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2024-03-05", "2024-03-05T00:00:00"),
        ("2024-03", "2024-03-01T00:00:00"),
        ("2024-002", "2024-01-02T00:00:00"),
        ("2024-W10-2 09", "2024-03-05T09:00:00"),
        ("2024W102T0930", "2024-03-05T09:30:00"),
        ("20240305T093015,5Z", "2024-03-05T09:30:15.500000+00:00"),
        ("+002024-03-05T24:00", "2024-03-06T00:00:00"),
        ("2024-03-05T09:30:15.9999999+05:45", "2024-03-05T09:30:15.999999+05:45"),
        ("Tue, 5 Mar 2024 09:30 -0800 (PST)", "2024-03-05T09:30:00-08:00"),
        ("05 Mar 24 09:30:15 EDT", "2024-03-05T09:30:15-04:00"),
        # The examples of RFC 9110, section 5.6.7.
        ("Sun, 06 Nov 1994 08:49:37 GMT", "1994-11-06T08:49:37+00:00"),
        ("Sunday, 06-Nov-94 08:49:37 GMT", "1994-11-06T08:49:37+00:00"),
        ("Sun Nov  6 08:49:37 1994", "1994-11-06T08:49:37"),
        ("/Date(1198908717056)/", "2007-12-29T06:11:57.056000+00:00"),
        ("/Date(1198908717056-0700)/", "2007-12-28T23:11:57.056000-07:00"),
        ("Tue Mar 05 2024 14:30:00 GMT+0100 (Mitteleuropäische Zeit)", "2024-03-05T14:30:00+01:00"),
        ("Mon, 05 Mar 2024 09:30 GMT", None),
        ("2024-03-05x09:30", None),
        ("2024-03-05T09:30+25:00", None),
        ("2024-02-30", None),
    ],
)
def test_standards_in_every_locale_and_mode(text, expected):
    for locale in ("en", "de", "ar", "th", "ha"):
        for mode in ("strict", "smart", "lenient"):
            assert read(text, locale, mode=mode) == expected


@pytest.mark.parametrize("locale", BUNDLED)
def test_the_locales_own_styles(locale):
    if locale in DISPUTED:  # `L` is then read once its order is stated.
        assert mp.get_locale(locale).order is None
        locale = mp.get_locale(locale).with_options(order=DISPUTED[locale])
    elif locale == "ug-cn":  # Its `l` is year, month, day, and a browser's is year, day, month.
        locale = mp.get_locale(locale).with_options(order="YMD")
    for value in (
        datetime(2024, month, 29 - 2 * month, 2 * month - 1, 5) for month in range(1, 13)
    ):
        for pattern in ("L", "LL", "l", "ll"):
            text = mp.format(value, pattern, locale)
            assert mp.parse(text, None, locale) == value.replace(hour=0, minute=0), text
        for pattern in ("LLL", "LLLL", "lll", "llll", "L LT"):
            text = mp.format(value, pattern, locale)
            assert mp.parse(text, None, locale) == mp.parse(f" {text} ", None, locale) == value


@pytest.mark.parametrize("tag", INTL_TAGS)
def test_what_browsers_print(tag):
    assert misses(tag, intl_questions(INTL_VALUES), BROWSERS[tag]) == ([], [])


@pytest.mark.parametrize(
    ("text", "locale", "expected"),
    [
        ("05/03/2024", "en", "2024-05-03"),
        ("05/03/2024", "en-gb", "2024-03-05"),
        ("2024/3/5", "fr", "2024-03-05"),
        ("25/03/2024", "en", None),
        ("03/25/2024", "de", None),
        ("05/03/2024", "ja", None),
        ("5. März", "de", None),
        ("März 2024", "de", None),
        ("14:30", "de", None),
        ("7", "en", None),
        ("Montag, 5. März 2024", "de", None),
        ("5 March 2024", "fr", None),
    ],
)
def test_nothing_is_guessed(text, locale, expected):
    for mode in ("smart", "lenient"):
        found = read(text, locale, mode=mode)
        assert (found and found[:10]) == expected
    assert read(text, locale, mode="strict") is None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("the 5th of March, 2024 at 3pm", "2024-03-05T15:00:00"),
        ("March 5 2024 10h30m", "2024-03-05T10:30:00"),
        ("March 5; 2024; 10:30 GMT+0100", "2024-03-05T10:30:00+01:00"),
        # Each of these is a trap that dateutil's parser falls into.
        ("March; 2024", None),
        ("March 5; 10:30", None),
        ("13; 05; 2024", None),
        ("Monday; March 5; 2024", None),
        ("March 5; 2024; 10:30 XYZ", None),
        ("March 5; 2024; 10:30 PST", "2024-03-05T10:30:00-08:00"),
    ],
)
def test_odd_punctuation_is_read_without_guessing(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(
    ("text", "locale", "code", "reason"),
    [
        ("Dec 10, 11:05 AM", "en", "incomplete", "it has no year; interpret()"),
        ("2024年3月5日 10分", "ja", "incomplete", '"分" needs an hour before it'),
        ("5 March 2024 14:30 UTC-", "en", "incomplete", "needs an offset after it"),
        ("3 days ago", "en", "unknown_word", "interpret()"),
        ("Posted March 5, 2024", "en", "unknown_word", "find_dates()"),
        ("March 5, 2024 14:30 XYZ", "en", "unknown_word", "is not a zone's name"),
        ("March 5, 2024 14:30 EST/EDT", "en", "unexpected", 'expected one zone, found "EDT"'),
        ("March 5-8, 2024", "en", "unexpected", "interpret() reads ranges"),
        ("99/03/05", "zh-TW", "ambiguous", "Gregorian or roc"),
        ("1709649015", "en", "unexpected", 'give the pattern "X"'),
        ("240305", "en", "ambiguous", "as in YYMMDD"),
        ("5/3/2024", "es-US", "ambiguous", "2024-05-03 00:00:00 or 2024-03-05"),
        ("March 5, 2024 2:30 PM IST", "en", "ambiguous", "Asia/Kolkata"),
        ("5/3/67", "th", "ambiguous", "Gregorian or buddhist"),
        ("5.3.5784", "he", "ambiguous", "counted in two ways"),
        ("2080-11-22", "ne", "ambiguous", "Bikram Sambat"),
        ("25/03/2024", "en", "out_of_range", "the order is month, day, year"),
        ("1402/12/30", "fa", "out_of_range", "has 29 days"),
        ("平成32年1月1日", "ja", "out_of_range", "the years 1 to 31"),
        ("Monday, March 5, 2024", "en", "conflict", "is Tuesday, not Monday"),
        ("March 5, 2024 14:30 EST+0100", "en", "conflict", "the zone is at UTC-05:00"),
        ("15 اسفند 2024", "fa", "conflict", "the month is of the persian calendar"),
    ],
)
def test_errors_say_why(text, locale, code, reason):
    error = mp.parse_details(text, None, locale).error
    assert error.code == code
    assert reason in str(error)


@pytest.mark.parametrize("text", ["200\u200e7-03-05", "200\u200e70305", "5 Ｍar 2007 00:00 GMT"])
def test_a_standard_form_with_odd_characters_is_read_again(text):
    assert [str(mp.parse(text).date()) for _ in range(2)] == ["2007-03-05"] * 2


def test_a_whole_weekday_is_not_the_start_of_a_month():
    assert mp.try_parse("سبت ٧ ٢٠٠٧", None, "ar-ps") is None
    assert mp.try_parse("marți 7 2007", None, "ro") is None


@pytest.mark.parametrize("text", ["हेईसेई 8 अप्रैल 6", "हेईसेई 8 अप्रैल 16", "हेईसेई 08/04/6"])
def test_a_leading_era_does_not_settle_which_number_is_its_year(text):
    """Intl writes the era, the day, the month and then the year in Hindi."""
    assert mp.parse_details(text, None, "hi-u-ca-japanese").error.code == "ambiguous"


# A year of two digits, and an hour with no mark, are left out: such text is often ambiguous.
SKELETONS = """
    yMd yMMdd yMEd yMMMd yMMMMd yMMMEd yMMMMEEEEd GyMMMd GGGGyMMMMd GyMMMEd yMdjm yMdjms yMMMdjm
    yMMMMEEEEdjm yMMMdhm yMMMdHm yMMMdBhm yMMMdjmsSSS yMMMdjmz yMMMdjmv yMMMdjmzzzz
""".split()
# The skeletons whose order is disputed or is not `L`'s, and one in which "day" is a period too.
CONTRARY = {
    "es-us": "yMd yMMdd yMEd yMdjm yMdjms",
    "kn": "yMEd",
    "mn": "yMMMdBhm",
    "mt": "yMd yMMdd yMEd yMdjm yMdjms",
    "tzm-latn": "yMEd",
    "ug-cn": "yMd yMEd yMdjm yMdjms",
}


@pytest.mark.filterwarnings("ignore:the locale .* has no ")
@pytest.mark.parametrize("locale", swept(BUNDLED))
def test_whole_skeletons_are_read_back(locale):
    unread = set()
    for skeleton in SKELETONS:
        for value in (datetime(2026, 3, 5, 14, 30), datetime(2025, 7, 1, 0, 15)):
            has_zone, has_time = skeleton[-1] in "zv", "m" in skeleton
            expected = value if has_time else value.replace(hour=0, minute=0)
            expected = expected.replace(tzinfo=ZoneInfo("America/New_York") if has_zone else None)
            text = mp.format(expected, mp.Skeleton(skeleton), locale)
            if mp.try_parse(text, None, locale) != expected:
                unread.add(skeleton)
    assert unread == set(CONTRARY.get(locale, "").split())


@pytest.mark.parametrize("locale", ["ug-cn", "kk-arab"])
def test_where_the_day_may_follow_the_year_only_padding_shows_iso(locale):
    with pytest.raises(mp.ParseError) as caught:
        mp.parse("2026-5-3", None, locale)
    assert caught.value.code == "ambiguous"
    assert mp.parse("2026-5-23", None, locale) == datetime(2026, 5, 23)
    assert mp.parse("2026-23-5", None, locale) == datetime(2026, 5, 23)
    assert mp.parse("2026-05-03", None, locale) == datetime(2026, 5, 3)

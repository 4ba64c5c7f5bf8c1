"""Writing by CLDR's notation, against Babel, and against UTS #35 where Babel departs from it."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from babel.dates import format_datetime

import momentpy as mp

BERLIN = ZoneInfo("Europe/Berlin")
VALUE = datetime(2026, 3, 5, 14, 30, 7, 89_123)
# Each month, weekday and half of the day, in zones with whole, half and no hours of offset.
VALUES = [
    (VALUE + n * timedelta(days=32, hours=5, minutes=7)).replace(tzinfo=zone)
    for n, zone in enumerate([BERLIN, UTC, ZoneInfo("America/St_Johns")] * 4)
]
NAMES = """
    G QQQ QQQQ QQQQQ qqq qqqq MMM MMMM MMMMM LLL LLLL LLLLL E EEE EEEE EEEEE EEEEEE eee eeee ccc
    cccc ccccc a
"""
NUMBERS = """
    y yy yyy yyyyy u Q QQ q M MM L LL d dd D DDD F h hh H HH K KK k kk m mm s ss SSSSSS A
    Z ZZZ ZZZZZ X XX XXX XXXX XXXXX x xx xxx xxxx xxxxx
"""


def written(text, locale="en", value=VALUE):
    return mp.format(value, mp.CldrPattern(text), locale)


def assert_as_babel(text, locale, values=VALUES):
    for value in values:
        expected = format_datetime(value, text, locale=locale).replace("\u202f", " ")
        assert written(text, locale, value).split("|") == expected.split("|"), value


@pytest.mark.parametrize("locale", ["en", "de", "ru", "pl", "fi", "ja", "tr", "es", "sw_KE"])
def test_names_equal_babels(locale):
    assert_as_babel("|".join(NAMES.split()), locale)


def test_numbers_and_offsets_equal_babels():
    assert_as_babel("|".join(NUMBERS.split()), "en")


def test_weeks_are_the_locales():
    days = [datetime(year, 12, 26) + timedelta(n) for year in range(2019, 2027) for n in range(12)]
    assert_as_babel("Y|YY|w|ww|W|e|ee|c", "en_US", days)
    for day in days:
        assert written("Y w e", "de", day) == "{} {} {}".format(*day.isocalendar())


@pytest.mark.parametrize(
    "text",
    ["d. MMMM y", "yyyy-MM-dd'T'HH:mm:ssXXX", "h 'o''clock' a", "''yy", "y年M月d日", "[d] {M} \\y"],
)
def test_patterns_with_text_equal_babels(text):
    assert_as_babel(text, "de", VALUES[:2])


@pytest.mark.parametrize(
    ("text", "value", "expected"),
    [
        ("uu", VALUE, "2026"),
        ("S SS SSS", time(0, 0, 0, 999_999), "9 99 999"),
        ("g", date(2000, 1, 1), "2451545"),
        ("h b", time(12), "12 noon"),
        ("h b", time(0), "12 midnight"),
        ("h:mm b", time(12, 1), "12:01 PM"),
        ("h B", time(19), "7 in the evening"),
        ("O|OOOO|ZZZZ", VALUES[2], "GMT-2:30|GMT-02:30|GMT-02:30"),
        ("zzzz|vvvv", VALUES[0], "Central European Standard Time|Central European Time"),
    ],
    ids=str,
)
def test_fields_as_the_standard_has_them(text, value, expected):
    assert written(text, "en", value) == expected


def test_the_era_is_not_cldrs_variant():
    """Babel writes "unserer Zeitrechnung"."""
    assert written("G|GGGG|GGGGG", "de") == "n. Chr.|n. Chr.|n. Chr."


def test_names_and_digits_are_cldrs():
    assert (written("MMM", "es"), mp.format(VALUE, "MMM", "es")) == ("mar", "mar.")
    assert written("d/M, '1' xxx", "ar-SA", VALUES[0]) == "٥/٣, 1 +01:00"


def test_names_that_a_users_locale_states_come_first():
    mp.define_locale("de-qq", {"parent": "de", "months": [f"Mond {n}" for n in "ABCDEFGHIJKL"]})
    assert written("EEEE, d. MMMM", "de-qq") == "Donnerstag, 5. Mond C"


def test_a_language_that_cldr_lacks_keeps_its_own_names():
    assert written("EEEE MMMM", "tlh") == mp.format(VALUE, "dddd MMMM", "tlh")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("d 'de' MMMM at H", '"t" in .* the letters are G y .*single quotes'),
        ("MMMMMM", "use one of M, MM, MMM, MMMM, MMMMM"),
        ("vv", "use one of v, vvvv"),
        ("y" * 13, "the longest is"),
        ("j:mm", "only for a Skeleton"),
        ("h o'clock", '"o" in'),
        ("d 'de MMMM", "never closes"),
    ],
)
def test_a_bad_pattern_is_refused_when_it_is_made(text, message):
    with pytest.raises(mp.PatternError, match=message):
        mp.CldrPattern(text)

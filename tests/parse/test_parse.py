"""Reading by a pattern: tokens, modes, zones and errors."""

import json
import pickle
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

import momentpy as mp

from ..questions import ROOT

LINES = (ROOT / "tests" / "cases" / "parse.jsonl").read_text(encoding="utf-8").splitlines()
NOW = datetime(2026, 6, 17, 12)
MODES = ("strict", "smart", "lenient")


def read(text, pattern, locale="en", **options):
    value = mp.try_parse(text, pattern, locale, now=NOW, **options)
    return value and value.isoformat()


@pytest.mark.parametrize("case", [*map(json.loads, LINES)], ids=lambda case: case["kind"])
def test_cases(case):
    assert read(case["text"], case["pattern"], case["locale"]) == case["expected"]


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(
    ("text", "pattern", "expected"),
    [
        ("2020-W53-7", "GGGG-[W]WW-E", "2021-01-03T00:00:00"),
        ("2021 01 0", "gggg ww e", "2020-12-27T00:00:00"),
        ("2024 366", "YYYY DDDD", "2024-12-31T00:00:00"),
        ("2024 3", "YYYY Q", "2024-07-01T00:00:00"),
        ("2024 AD", "y N", "2024-01-01T00:00:00"),
        ("March 22nd 68", "MMMM Do YY", "2068-03-22T00:00:00"),
        ("69", "YY", "1969-01-01T00:00:00"),
        ("2567", "BBBB", "2024-01-01T00:00:00"),
        ("12:05 am", "h:mm a", "2026-06-17T00:05:00"),
        ("24:15", "kk:mm", "2026-06-17T00:15:00"),
        ("24:00", "HH:mm", "2026-06-18T00:00:00"),
        ("Wed 2001-08-29 24:00", "ddd YYYY-MM-DD HH:mm", "2001-08-30T00:00:00"),
        ("Thu 2001-08-29 24:00", "ddd YYYY-MM-DD HH:mm", "2001-08-30T00:00:00"),
        ("Thu 2001-08-29 23:00", "ddd YYYY-MM-DD HH:mm", None),
        ("Fri 2001-08-29 24:00", "ddd YYYY-MM-DD HH:mm", None),
        ("5", "D", "2026-06-05T00:00:00"),
        ("March", "MMMM", "2026-03-01T00:00:00"),
        ("07.999999999", "ss.SSSSSSSSS", "2026-06-17T00:00:07.999999"),
        ("2024-03-05 10:00 -0330", "YYYY-MM-DD HH:mm ZZ", "2024-03-05T10:00:00-03:30"),
        ("2024-03-05 10:00 GMT", "YYYY-MM-DD HH:mm z", "2024-03-05T10:00:00+00:00"),
        ("-1.5", "X", "1969-12-31T23:59:58.500000+00:00"),
        ("1709632800123", "x", "2024-03-05T10:00:00.123000+00:00"),
        ("2023-02-29", "YYYY-MM-DD", None),
        ("2023 366", "YYYY DDD", None),
        ("2021-W53", "GGGG-[W]WW", None),
        ("24:01", "HH:mm", None),
        ("10:60", "HH:mm", None),
        ("Monday 2024-03-05", "dddd YYYY-MM-DD", None),
        ("0000-01-01", "YYYY-MM-DD", None),
        ("9999-12-31 24:00", "YYYY-MM-DD HH:mm", None),
        ("9" * 900, "X", None),
        ("", "YYYY", None),
    ],
    ids=lambda value: str(value)[:24],
)
def test_tokens(text, pattern, expected, mode):
    assert read(text, pattern, mode=mode) == expected


def test_japanese_eras():
    assert read("令和元年5月1日", "NNNNyoM月D日", "ja", mode="strict") == "2019-05-01T00:00:00"
    assert read("H31/4/30", "Ny/M/D", "ja") == "2019-04-30T00:00:00"


@pytest.mark.parametrize(
    ("text", "pattern", "strict", "smart", "lenient"),
    [
        ("05-03-2024", "DD-MM-YYYY", "2024-03-05", "2024-03-05", "2024-03-05"),
        (" 5/3/24", "DD-MM-YYYY", None, "2024-03-05", "2024-03-05"),
        ("due 05-03-2024!", "DD-MM-YYYY", None, None, "2024-03-05"),
        ("2024-03", "YYYY-MM-DD", None, None, "2024-03-01"),
        ("05/03/24", "YYYY-MM-DD", None, None, "2005-03-24"),
        ("2024115", "YYYYMMDD", None, None, "2024-11-05"),
        ("2024-03-05 13:30 AM", "YYYY-MM-DD h:mm A", None, None, "2024-03-05"),
        ("5 marraskuu 2024", "D MMMM YYYY", None, None, None),
        ("5 juillet 2024", "D MMM YYYY", None, None, None),
    ],
)
def test_the_three_modes(text, pattern, strict, smart, lenient):
    found = [read(text, pattern, mode=mode) for mode in MODES]
    assert [each and each[:10] for each in found] == [strict, smart, lenient]


def test_two_weekdays_with_one_name():
    sunday = "2026-06-21T00:00:00"
    assert [read("Ħa", "dd", "mt", mode=mode) for mode in MODES] == [sunday, None, sunday]


def test_lenient_mode_finds_a_name_that_starts_with_a_sign():
    assert read("~Frí1", "ddd", "x-pseudo", mode="lenient") == "2026-06-19T00:00:00"


def test_thai_years():
    for mode in ("smart", "lenient"):
        with pytest.raises(mp.ParseError, match="BBBB"):
            mp.parse("05/03/2567", "L", "th", mode=mode)
    assert mp.parse("05/03/2567", "L", "th", mode="strict").year == 2567
    assert mp.parse("05/03/2567", None, "th") == datetime(2024, 3, 5)


def test_a_list_of_patterns():
    patterns = ["MM-DD-YYYY", "DD-MM-YYYY", mp.ISO_8601]
    assert mp.parse_details("05-03-2024", patterns).pattern == "MM-DD-YYYY"
    assert mp.parse_details("25-03-2024", patterns).pattern == "DD-MM-YYYY"
    assert mp.parse_details("2024-065", patterns)[::2] == (datetime(2024, 3, 5), mp.ISO_8601, [])
    assert mp.parse_details("05.03.2024", ["MM/DD/YYYY", "DD.MM.YYYY"]).pattern == "DD.MM.YYYY"
    with pytest.raises(mp.PatternError, match="empty"):
        mp.parse("x", [])


def test_details_report_what_was_left():
    details = mp.parse_details("on 2024-03 maybe", "YYYY-MM-DD", mode="lenient")
    assert (details.value, details.error) == (datetime(2024, 3, 1), None)
    assert (details.unused_input, details.unused_tokens) == (["on ", " maybe"], ["DD"])
    details = mp.parse_details("2024-03-05 x", "YYYY-MM-DD", mode="strict")
    assert (details.value, details.error.position, details.unused_input) == (None, 10, [" x"])


@pytest.mark.parametrize(
    ("text", "pattern", "expected"),
    [
        ("2026-03-29 02:30", "YYYY-MM-DD HH:mm", "2026-03-29T03:30:00+02:00"),
        ("2026-10-25 02:30", "YYYY-MM-DD HH:mm", "2026-10-25T02:30:00+02:00"),
        ("2026-10-25 02:30 CET", "YYYY-MM-DD HH:mm z", "2026-10-25T02:30:00+01:00"),
        ("2026-10-25 02:30 EST", "YYYY-MM-DD HH:mm z", "2026-10-25T08:30:00+01:00"),
        ("2026-10-25 02:30 IST", "YYYY-MM-DD HH:mm z", None),
        ("2026-07-01T12:00Z", None, "2026-07-01T14:00:00+02:00"),
        ("0", "X", "1970-01-01T01:00:00+01:00"),
        ("9999-12-31T23:59-05:00", None, None),
    ],
)
def test_tz(text, pattern, expected):
    assert read(text, pattern, tz="Europe/Berlin") == expected


def test_today_is_that_of_the_zone():
    now = datetime(2026, 6, 17, 23, tzinfo=UTC)
    found = mp.parse("09:00", "HH:mm", tz="Asia/Tokyo", now=now)
    assert (found.isoformat(), found.tzinfo) == (
        "2026-06-18T09:00:00+09:00",
        ZoneInfo("Asia/Tokyo"),
    )
    assert mp.parse("09:00", "HH:mm", now=mp.utc(now) - timedelta(2)).day == 15


@pytest.mark.parametrize(
    ("text", "pattern", "locale", "position", "message"),
    [
        ("14 juillet 2021", "D MMMM YYYY", "de", 3, '"juillet" is not a month in de'),
        ("2023-02-30", "YYYY-MM-DD", "en", 8, "February 2023 has 28 days"),
        ("5 jui 2024", "D MMM YYYY", "fr", 2, '"jui" could be juin or juillet'),
        ("2024-03-x", "YYYY-MM-DD", "en", 8, 'expected the day (DD), found "x"'),
        ("2024-13-05", "YYYY-MM-DD", "en", 5, "expected the month from 1 to 12, found 13"),
        ("Mon 5 Mar 2024", "ddd D MMM YYYY", "en", 0, "is Tuesday, not Monday"),
        ("\u200e 5 Mär 2024 ß", "D MMM YYYY", "de", 13, 'expected the end of the text, found "ß"'),
        ("1" * 1025, "D", "en", 1024, "the limit is 1,024"),
    ],
    ids=lambda value: str(value)[:16],
)
def test_errors_say_where_and_why(text, pattern, locale, position, message):
    with pytest.raises(mp.ParseError) as caught:
        mp.parse(text, pattern, locale)
    for error in (caught.value, pickle.loads(pickle.dumps(caught.value))):
        assert (error.text, error.pattern, error.position) == (text, pattern, position)
        assert f"at position {position}" in str(error) and message in str(error)


@pytest.mark.parametrize("pattern", [None, "MMMM", "D", mp.ISO_8601])
def test_an_error_quotes_at_most_80_characters(pattern):
    assert str(mp.parse_details("ж" * 1000, pattern).error).count("ж") <= 80


@pytest.mark.parametrize("text", [None, b"2024-03-05", 20240305, ["2024-03-05"], NOW], ids=repr)
def test_only_text_is_parsed(text):
    for pattern in (None, "YYYY-MM-DD"):
        mp.parse("2024-03-05", pattern)  # This sets up the shortcut, which must not take it either.
        for call in (mp.parse, mp.try_parse):
            with pytest.raises(TypeError, match="is a str"):
                call(text, pattern)


def test_an_unknown_mode():
    with pytest.raises(ValueError, match='did you mean "strict"'):
        mp.try_parse("2024", "YYYY", mode="stric")


def test_cldr_loads_only_after_the_locales_own_spellings_fail(in_new_process):
    program = """
import sys, momentpy as mp
for text in ("5 JANUAR 2024", "5. Mrz 2024", "5 Jänner 2024"):
    print(mp.parse(text.replace(".", ""), "D MMMM YYYY", "de").month, "babel" in sys.modules)
"""
    assert in_new_process(program).splitlines() == ["1 False", "3 False", "1 True"]

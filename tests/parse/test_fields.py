"""The ends of each field's range, and what fields mean together. Today is 17 June 2026."""

from datetime import datetime, timedelta
from itertools import product

import pytest

import momentpy as mp

NOW = datetime(2026, 6, 17, 10)
pytestmark = pytest.mark.filterwarnings("ignore::momentpy.PatternWarning")


def assert_read(expected, locale="en", **options):
    """A key is a pattern and a text. Both readers give its value, or the code of its refusal."""
    wrong, options = {}, {"now": NOW} | options
    for (pattern, text), outcome in expected.items():
        details = mp.parse_details(text, pattern, locale, **options)
        value = str(details.value).removesuffix(":00").removesuffix(" 00:00")
        found = details.error.code if details.error else value
        if found != outcome or mp.try_parse(text, pattern, locale, **options) != details.value:
            wrong[pattern, text] = found
    assert not wrong, wrong


def cldr(pattern):
    return mp.CldrPattern(pattern)


def strftime(pattern):
    return mp.StrftimePattern(pattern)


def test_the_first_and_last_value_of_each_field():
    day = "2026-06-17"
    assert_read(
        {
            (cldr("K"), "0"): day,
            (cldr("K"), "11"): f"{day} 11:00",
            (cldr("K"), "12"): "out_of_range",
            (cldr("K a"), "0 PM"): f"{day} 12:00",
            (cldr("K a"), "0 AM"): day,
            (cldr("A"), "0"): day,
            (cldr("A"), "86399999"): f"{day} 23:59:59.999000",
            (cldr("A"), "86400000"): "out_of_range",
            (cldr("A H"), "3600000 2"): "conflict",
            ("h", "0"): "out_of_range",
            ("h", "1"): f"{day} 01:00",
            ("h", "12"): f"{day} 12:00",
            ("h", "13"): "out_of_range",
            ("h:mm A", "0:30 AM"): f"{day} 00:30",
            ("H:mm A", "0:14 PM"): f"{day} 12:14",
            ("H A", "0 PM"): "conflict",
            ("H A", "24 AM"): "2026-06-18",
            ("H A", "13 PM"): f"{day} 13:00",
            ("H A", "1 PM"): f"{day} 13:00",
            ("H A", "12 AM"): day,
            ("k", "24"): day,
            ("k", "25"): "out_of_range",
            ("H", "25"): "out_of_range",
            ("H:mm:ss", "24:00:01"): "out_of_range",
            ("H:mm:ss.S", "24:00:00.1"): "out_of_range",
            ("H:mm:ss", "12:58:60"): "out_of_range",
            ("H:mm:ss", "12:59:60"): f"{day} 12:59:59",
            ("H k", "0 24"): day,
            ("H k", "1 13"): "conflict",
            (cldr("H K"), "13 1"): f"{day} 13:00",
            ("YYYY DDD", "2024 0"): "out_of_range",
            ("YYYY DDD", "2024 366"): "2024-12-31",
            ("YYYY Q", "2024 0"): "out_of_range",
            ("GGGG W", "2024 0"): "out_of_range",
            ("GGGG W E", "2024 1 0"): "out_of_range",
            ("GGGG W E", "2024 1 8"): "out_of_range",
            ("gggg w e", "2024 1 7"): "out_of_range",
            ("GGGG W E", "0001 1 1"): "0001-01-01",
            ("GGGG W E", "9999 52 5"): "9999-12-31",
            ("GGGG W E", "9999 52 6"): "out_of_range",
            ("GGGG MM DD", "0001 01 01"): "0001-01-01",
            ("GGGG MM DD", "9999 12 31"): "9999-12-31",
            ("GGGG MM DD", "0000 12 31"): "out_of_range",
            (strftime("%Y %U %w"), "2026 00 4"): "2026-01-01",
            (strftime("%Y %U %w"), "2023 53 0"): "2023-12-31",
            (strftime("%Y %U %w"), "2023 54 0"): "out_of_range",
            (strftime("%C"), "19"): "1900-01-01",
            (strftime("%C %y"), "19 05"): "1905-01-01",
            ("X", "-1.5"): "1969-12-31 23:59:58.500000+00",
        }
    )


def test_a_week_at_the_turn_of_a_year():
    """Against `isocalendar`."""
    expected = {}
    for year, days in product((2020, 2021, 2024, 2025), range(-4, 4)):
        value = datetime(year + 1, 1, 1) + timedelta(days)
        week_year, week, _ = value.isocalendar()
        expected["GGGG W M D", f"{week_year} {week} {value.month} {value.day}"] = f"{value:%F}"
    assert_read(expected)


def test_what_a_missing_field_is_beside_a_week_or_a_quarter():
    assert_read(
        {
            ("GGGG", "2025"): "2024-12-30",
            ("E", "3"): "2025-12-31",
            ("GGGG Q", "2025 2"): "2025-04-01",
            ("GGGG DDD", "2025 40"): "2025-02-09",
            ("YYYY Q W", "2025 2 20"): "2025-05-12",
            ("YYYY Q W", "2025 2 27"): "2025-06-30",
            ("YYYY Q W", "2025 2 28"): "conflict",
            ("gggg W", "2021 2"): "2021-01-11",
            (strftime("%U"), "10"): "2026-03-08",
            (cldr("y M F E"), "2026 7 5 Fri"): "2026-07-31",
            (cldr("y M F E"), "2026 7 5 Mon"): "out_of_range",
            (cldr("y M d F"), "2026 7 7 1"): "2026-07-07",
            (cldr("y M d F"), "2026 7 8 1"): "conflict",
            ("YYYY-MM-DD A", "2024-03-05 AM"): "2024-03-05",
            ("YYYY-MM-DD A", "2024-03-05 PM"): "incomplete",
            ("YYYY-MM-DD HH ddd", "2024-03-05 24 Wed"): "2024-03-06",
            ("YYYY-MM-DD HH ddd", "2024-03-05 23 Wed"): "conflict",
            ("YYYY DDD MMM", "2024 65 Mar"): "2024-03-05",
            ("YYYY DDD MMM", "2024 65 Apr"): "conflict",
        }
    )


def test_a_field_that_comes_twice_agrees_with_itself():
    pairs = {
        "MMM": ("Mar", "Apr"),
        "ddd": ("Wed", "Thu"),
        "h A": ("3 PM", "3 AM"),
        "Z": ("+01:00", "+02:00"),
        "z": ("JST", "KST"),
        "YY": ("24", "25"),
    }
    for token, (one, other) in pairs.items():
        pattern, alone = f"{token} | {token}", mp.parse(one, token, now=NOW)
        assert mp.parse(f"{one} | {one}", pattern, now=NOW) == alone
        assert_read({(pattern, f"{one} | {other}"): "conflict"})


def test_each_field_of_the_clock_is_checked_against_a_unix_time():
    for hour in (0, 12, 13, 23):
        seconds = hour * 3600 + 61
        fields = {"H": hour, "k": hour or 24, "h": hour % 12 or 12, "m": 1, "s": 1}
        expected = {}
        for token, number in fields.items():
            expected[f"X {token}", f"{seconds} {number}"] = f"1970-01-01 {hour:02}:01:01+00"
            expected[f"X {token}", f"{seconds} {number % 11 + 2}"] = "conflict"
        assert_read(expected)
    value = "2026-06-17 13:01:01.250000"
    assert_read({(cldr("A K"), "46861250 1"): value, (cldr("A SSS"), "46861250 250"): value})
    assert_read(
        {
            ("X SSS", "1.2 250"): "1970-01-01 00:00:01.250000+00",
            ("X SSS", "1.2 350"): "conflict",
            ("X H z", "0 9 JST"): "1970-01-01 09:00:00+09",
            ("X H z", "0 0 JST"): "conflict",
        }
    )


@pytest.mark.parametrize(
    ("pattern", "text", "past", "future"),
    [
        ("DDD", "168", "2026-06-17", "2026-06-17"),
        ("DDD", "167", "2026-06-16", "2027-06-16"),
        ("Q", "2", "2026-04-01", "2026-04-01"),
        ("Q", "1", "2026-01-01", "2027-01-01"),
        ("MMM", "Jun", "2026-06-01", "2026-06-01"),
        ("MMM", "May", "2026-05-01", "2027-05-01"),
        ("W", "25", "2026-06-15", "2026-06-15"),
        ("W", "24", "2026-06-08", "2027-06-14"),
        ("E", "2", "2026-06-16", "2026-06-23"),
        ("H", "10", "2026-06-17 10:00", "2026-06-17 10:00"),
        ("H", "9", "2026-06-17 09:00", "2026-06-18 09:00"),
        ("H:mm", "9:59", "2026-06-17 09:59", "2026-06-18 09:59"),
        ("H:mm:ss", "9:59:59", "2026-06-17 09:59:59", "2026-06-18 09:59:59"),
        ("YY", "26", "2026-01-01", "2026-01-01"),
        ("YY", "25", "2025-01-01", "2125-01-01"),
        ("YY", "27", "1927-01-01", "2027-01-01"),
    ],
)
def test_a_stretch_that_holds_now_is_both_past_and_future(pattern, text, past, future):
    assert_read({(pattern, text): past}, prefer="past")
    assert_read({(pattern, text): future}, prefer="future")


def test_a_month_or_a_year_is_future_until_its_last_instant():
    stretches = {
        ("M", "2"): (datetime(2026, 2, 1), datetime(2026, 3, 1)),
        ("Q", "3"): (datetime(2026, 7, 1), datetime(2026, 10, 1)),
        ("YY", "26"): (datetime(2026, 1, 1), datetime(2027, 1, 1)),
        ("W", "25"): (datetime(2026, 6, 15), datetime(2026, 6, 22)),
        ("D", "17"): (datetime(2026, 6, 17), datetime(2026, 6, 18)),
    }
    for (pattern, text), (start, end) in stretches.items():
        assert mp.parse(text, pattern, now=end - timedelta.resolution, prefer="future") == start
        assert mp.parse(text, pattern, now=end, prefer="future") > end


def test_the_nearest_century_turns_fifty_years_from_now():
    for year in (1976, 1977, 1978, 2000, 2074, 2075):
        text = f"{year % 100:02}-12-01"
        assert_read({("YY-MM-DD", text): f"{year}-12-01"}, prefer="nearest")
    assert_read({("YY-MM-DD", "76-01-01"): "2076-01-01"}, prefer="nearest")


def test_a_weekday_that_is_not_the_preferred_days():
    expected = {("DDD ddd", "168 Thu"): "conflict", ("M/D ddd", "6/17 Thu"): "conflict"}
    for mode in ("smart", "lenient"):
        assert_read(expected, prefer="nearest", mode=mode)
    assert_read({("MMM ddd", "Jun Thu"): "2026-06-01"}, prefer="nearest", mode="lenient")


def test_years_in_other_counts():
    """Reiwa began on 1 May 2019. The Buddhist era leads by 543 years, and 1405 AP is in 2026."""
    assert_read(
        {
            ("Ny年", "令和元年"): "2019-05-01",
            ("Ny年M月", "令和元年5月"): "2019-05-01",
            ("Ny年M月", "令和元年4月"): "out_of_range",
            ("Ny年M月", "平成元年1月"): "1989-01-08",
            ("N YYYY", "令和 2019"): "2019-05-01",
            ("N YYYY", "令和 0006"): "2024-01-01",
            ("N", "令和"): "2019-05-01",
            ("YYYY Ny", "2024 令和6"): "2024-01-01",
            ("YYYY Ny", "2024 令和5"): "conflict",
        },
        "ja",
    )
    assert_read(
        {
            ("BB", "67"): "2024-01-01",
            ("BB YY", "67 24"): "2024-01-01",
            ("BB YY", "67 25"): "conflict",
            ("BBBB", "0544"): "0001-01-01",
            ("BBBB", "0543"): "out_of_range",
            ("BBBB", "10542"): "9999-01-01",
        }
    )
    assert_read(
        {
            ("YY/M/D", "55/1/1"): "1976-03-21",
            ("YYYY DDD", "1403 366"): "2025-03-20",
            ("YYYY DDD", "1404 366"): "out_of_range",
            ("YYYY Q", "1403 3"): "2024-09-22",
            ("YYYY/M/D DDD", "1403/7/1 187"): "2024-09-22",
            ("YYYY/M/D", "1900/1/1"): "ambiguous",
            ("YYYY/M/D", "2100/1/1"): "ambiguous",
        },
        "en-u-ca-persian",
    )
    for text, year in {"54/1/1": 1454, "1899/1/1": 1899, "2101/1/1": 2101}.items():
        assert mp.parse(text, "YYYY/M/D", "en-u-ca-persian", now=NOW).year == year + 621
    assert_read({("YY/M/D", "06/3/5"): "2024-03-05"}, "en-u-ca-japanese")
    assert_read({("YYYY/M/D", "99/3/5"): "2010-03-05"}, "en-u-ca-roc")


def test_how_far_a_word_for_a_part_of_the_day_reaches():
    for locale, frame, hours in (
        ("ru", "{} ночи", {"12:00": 0, "3:59": 3, "5:00": 5, "7:00": 7, "8:00": 20, "11:30": 23}),
        ("ru", "{} утра", {"1:00": 1, "11:59": 11, "12:30": 0}),
        ("ru", "{} вечера", {"5:00": 17, "11:59": 23, "1:00": 1}),
        ("zh-cn", "中午{}", {"11:30": 11, "12:00": 12, "1:30": 13}),
    ):
        pattern = "h:mm A" if locale == "ru" else "Ah:mm"
        found = {text: mp.parse(frame.format(text), pattern, locale).hour for text in hours}
        assert found == hours


@pytest.mark.parametrize(
    ("pattern", "text", "locale", "in_smart", "in_strict"),
    [
        ("D [de.] M", "5 de 3", "en", True, False),
        ("D[.]M", "5 3", "en", False, False),
        ("D [x]. M", "5 x 3", "en", True, False),
        ("D ). M", "5 ) 3", "en", False, False),
        ("H:mm", "14h30", "fr", True, False),
        ("H[u]mm", "14h30", "fr", False, False),
        ("D:M", "5h3", "fr", False, False),
        ("H:mm", "14:30 Uhr", "de", True, False),
        ("H:mm:ss", "14:30:15 Uhr", "de", True, False),
        ("H:mm:ss", "14:30 Uhr:15", "de", False, False),
        ("mm:ss", "30:15 Uhr", "de", False, False),
        ("s.SSS", "1,250", "en", True, False),
        ("s.SSS", "1-250", "en", False, False),
        ("s.SSS", "1.25", "en", True, False),
        ("s.SSS", "1.2500", "en", True, False),
        ("s.SSSS", "1.25", "en", True, True),
        ("M YYYY", "III 2024", "en", False, False),
        ("D MMM", "5 III", "en", True, False),
        ("YYYY M D", "24 3 5", "en", False, False),
        ("D M YYYY", "5 3 '24", "en", True, False),
        ("D M YYYY", "5 3 '2024", "en", False, False),
        ("DDDD", "65", "en", True, False),
        ("DDD", "65", "en", True, True),
        ("DDD", "0065", "en", False, False),
        ("DDDo", "165th", "en", True, True),
        ("Do", "005th", "en", False, False),
        ("Q", "01", "en", True, False),
        ("YYYYY", "02024", "en", True, True),
        ("YYYYY", "2024", "en", True, False),
        ("YYYYYY", "+002024", "en", True, True),
        ("YYYYYY", "+0002024", "en", False, False),
        ("Hmm", "930", "en", True, True),
        ("Hmm", "93", "en", False, False),
        ("Hmm", "00930", "en", False, False),
        ("Hmmss", "93015", "en", True, True),
        ("Hmmss", "9301", "en", False, False),
        ("HHmmZZ", "1430+1", "en", True, False),
        ("X", "1.2345", "en", True, False),
        ("[1]D", "15", "en", True, True),
        ("[1]DD", "15", "en", False, False),
        ("DD[1]", "51", "en", False, False),
        ("D  M", "5 3", "en", True, False),
        ("MMM dddd", "JunWednesday", "en", False, False),
        ("D MMM", "5Mar", "en", True, False),
        ("MMMM YYYY", "tháng 03 2024", "vi", True, False),
        ("Do MMMM", "1.º março", "pt", True, False),
        ("D MMMM", "1er mars", "fr", True, False),
    ],
)
def test_how_a_field_may_be_spelled(pattern, text, locale, in_smart, in_strict):
    found = [mp.try_parse(text, pattern, locale, mode=m, now=NOW) for m in ("smart", "strict")]
    assert [each is not None for each in found] == [in_smart, in_strict]


def test_what_lenient_mode_skips_and_what_it_will_not():
    assert_read(
        {
            ("D MMMM YYYY", "on 5 March in 2024 or so"): "2024-03-05",
            ("D MMMM YYYY", "5 March"): "2026-03-05",
            ("D MMMM YYYY", "5 Marchy 2024"): "unknown_word",
            ("D MMMM YYYY", "5 3 2024"): "unexpected",
            ("D MMMM YYYY", "5"): "2026-06-05",
            ("D MMMM", "5 March-like"): "unknown_word",
            ("MMMM D YYYY", "5. April 2024"): "unexpected",
            ("MM DD YYYY", "?"): "unexpected",
            ("ddd D MMM YYYY", "Xq 5 Mar 2024"): "unknown_word",
            ("ddd D MMM YYYY", "Mondayish 5 Mar 2024"): "conflict",
            ("Do MMM YYYY", "5 Mar 2024 6th"): "2024-03-05",
            ("YYYY-MM-DD HH z", "2024-03-05 14, JST!"): "2024-03-05 14:00:00+09",
            ("YYYY-MM-DD h A", "2024-03-05 13 AM"): "2024-03-05 13:00",
            ("YYYY-MM-DD h A", "2024-03-05 0 PM"): "2024-03-05 12:00",
            ("YYYY-MM-DD A", "2024-03-05 PM"): "2024-03-05",
            ("YYYY-MM-DD E", "2024-03-05 3"): "2024-03-05",
            ("YYYY-MM-DD d", "2024-03-05 3"): "conflict",
            ("YYYY-MM-DD ss.SS", "2024-03-05 01.2567!"): "2024-03-05 00:00:01.256000",
        },
        mode="lenient",
    )
    assert_read(
        {("YYYY MMMM", "2024, 10월!"): "2024-10-01", ("YYYY MMMM", "2024, 14월"): "unknown_word"},
        "ko",
        mode="lenient",
    )

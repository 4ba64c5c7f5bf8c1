"""The last number that each construction takes, and the first that it refuses."""

from datetime import datetime, timedelta

import pytest
from dateutil.relativedelta import relativedelta

import momentpy as mp

from .test_against_the_calendar import NOW


def read(text, locale):
    try:
        reading = mp.interpret(text, locale, now=NOW)
    except mp.ParseError:
        return None
    ends = dict.fromkeys((reading.start, reading.end))
    texts = (str(each or "").removesuffix(":00").removesuffix(" 00:00") for each in ends)
    return " to ".join(texts).replace("2026-", "")


def assert_read(expected, locale="en"):
    found = {text: read(text, locale) for text in expected}
    assert not (wrong := {text: each for text, each in found.items() if each != expected[text]}), (
        wrong
    )


def test_years_and_their_multiples():
    assert_read(
        {
            "999": None,
            "1000": "1000-01-01 to 1001-01-01",
            "9998": "9998-01-01 to 9999-01-01",
            "two thousand and five": "2005-01-01 to 2006-01-01",
            "the 1990s": "1990-01-01 to 2000-01-01",
            "the 1995s": None,
            "the 40s": "2040-01-01 to 2050-01-01",
            "the 50s": "1950-01-01 to 1960-01-01",
            "the 2nd century": "0100-01-01 to 0200-01-01",
            "the 22nd century": "2100-01-01 to 2200-01-01",
            "the 1st century": None,
            "next century": "2100-01-01 to 2200-01-01",
            "1947–48": "1947-01-01 to 1949-01-01",
            "1947–47": None,
            "2001–13": "2001-01-01 to 2014-01-01",
            "AD 800": "0800-01-01 to 0801-01-01",
            "AD 0": None,
        }
    )
    assert_read({"in negentien negenennegentig": "1999-01-01 to 2000-01-01"}, "nl")
    assert_read(
        {"1800-talet": "1800-01-01 to 1900-01-01", "1980-talet": "1980-01-01 to 1990-01-01"}, "sv"
    )


def test_the_parts_of_a_year_and_of_a_month():
    assert_read(dict.fromkeys(("Q0", "Q5", "H3 2027", "week 0", "week 54", "the 32nd", "May 0")))
    assert_read(
        {
            "week 53 2026": "12-28 to 2027-01-04",
            "the first 2 days of July": "07-01 to 07-03",
            "the first 1.5 days of July": None,
            "the first 2 months of 2027": "2027-01-01 to 2027-03-01",
            "the first hour of July": None,
            "the second weekend of July": "07-11 to 07-13",
            "the first Monday of next week": None,
            "the month of 5 July": "07-01 to 08-01",
            "the week of July": None,
            "the second Friday after 1 July": "07-10 to 07-11",
            "the second Friday before 1 July": "06-19 to 06-20",
            "3 days after March": None,
            "2 months after March": "05-01 to 06-01",
            "2 days after 3pm": None,
            "2 hours after 3pm": "06-17 17:00",
            "early next week": "06-22 to 06-24",
            "the middle of next week": "06-24 to 06-27",
            "late next week": "06-27 to 06-29",
            "early tomorrow": "06-18 to 06-18 08:00",
            "the early 1990s": "1990-01-01 to 1993-01-01",
            "before the end of July": " to 08-01",
            "before late July": " to 07-21",
            "month to date": "06-01 to 06-17 10:00",
            "the rest of next week": None,
            "3 months from July": "10-01 to 11-01",
            "3 months starting July": "07-01 to 10-01",
            "3 days starting July": None,
            "2 hours starting at 3pm": "06-17 15:00 to 06-17 17:00",
            "2 days starting at 3pm": None,
        },
        "en-gb",
    )


def test_clocks():
    assert_read(
        {
            "tomorrow 24:00": "06-19",
            "tomorrow 24:15": None,
            "tomorrow 23:59:59": "06-18 23:59:59",
            "tomorrow 23:60": None,
            "tomorrow 23:59:59.25": "06-18 23:59:59.250000",
            "tomorrow 13:30": "06-18 13:30",
            "tomorrow 12:30": "06-18 12:30",
            "tomorrow 00:30": "06-18 00:30",
            "tomorrow 9:30": None,
            "tomorrow 10:00": "06-18 10:00",
            "tomorrow 9:30:15": "06-18 09:30:15",
            "5 July 2026 9:30": "07-05 09:30",
            "tomorrow at 0930": "06-18 09:30",
            "tomorrow at 730pm": "06-18 19:30",
            "tomorrow at 0960": None,
            "tomorrow 13 pm": "06-18 13:00",
            "tomorrow 13 am": None,
            "tomorrow 2:30p": "06-18 14:30",
            "tomorrow 2p": "06-18 14:00",
            "tomorrow at 59 minutes past 3 pm": "06-18 15:59",
            "tomorrow at 60 minutes past 3 pm": None,
            "tomorrow at quarter to one in the afternoon": "06-18 12:45",
            "tomorrow at ten past noon": "06-18 12:10",
            "tomorrow early morning": "06-18 06:00 to 06-18 08:00",
            "tomorrow mid afternoon": "06-18 14:00 to 06-18 16:00",
            "tomorrow late evening": "06-18 22:00 to 06-19",
            "late tonight": "06-17 22:00 to 06-18 06:00",
            "this morning": "06-17 06:00 to 06-17 12:00",
            "tomorrow pm": None,
            "tomorrow 11-1pm": "06-18 11:00 to 06-18 13:00",
            "tomorrow 3pm-3pm": None,
            "tomorrow 3pm EST to 5pm PST": None,
        }
    )
    assert_read({"明日25時": "06-19 01:00", "明日29時": "06-19 05:00", "明日30時": None}, "ja")


def test_ranges():
    assert_read(
        {
            "from Monday to Monday": None,
            "from the 28th to the 3rd of July": "06-28 to 07-04",
            "from 5 July to 4 June": "07-05 to 2027-06-05",
            "from 5 July to 5 June": None,
            "from July to June": "2025-07-01 to 07-01",
            "from July to 5 July": "07-01 to 07-06",
            "from 5 July to July": "07-05 to 08-01",
            "from Friday to next week": "06-19 to 06-28",
            "from 5 March to yesterday": "03-05 to 06-17",
            "from 5 July to now": "2025-07-05 to 06-17 10:00",
            "from now to Monday": "06-17 10:00 to 06-23",
            "from 3pm to July": None,
            "from 2025 to July": None,
            "2026-07-05T10:00Z to 2026-07-05T14:00+02:00": (
                "07-05 10:00:00+00 to 07-05 12:00:00+00"
            ),
        }
    )


def test_numerals_eras_and_lunar_dates():
    assert_read(
        {
            "二〇二七年": "2027-01-01 to 2028-01-01",
            "二十三天后": "07-10 to 07-11",
            "两三天后": None,
            "明天十点〇五分": "06-18 10:05",
            "20世纪90年代": "1990-01-01 to 2000-01-01",
            "2020年前": " to 2020-01-01",
            "3年前": "2023-01-01 to 2024-01-01",
            "农历八月十五": "09-25 to 09-26",
            "农历八月": "09-11 to 10-10",
            "农历八月初一到十五": "09-11 to 09-26",
            "农历八月十五晚上8点": "09-25 20:00",
            "农历2025年闰六月初一": "2025-07-25 to 2025-07-26",
            "农历明天": None,
        },
        "zh-cn",
    )
    assert_read(
        {
            "令和2年": "2020-01-01 to 2021-01-01",
            "平成元年2月": "1989-02-01 to 1989-03-01",
            "平成31年4月": "2019-04-01 to 2019-05-01",
            "平成31年5月": None,
        },
        "ja",
    )
    assert_read(
        {"Q2 1405 AP": "06-22 to 09-23", "H2 1405 AP": "09-23 to 2027-03-21"}, "en-u-ca-persian"
    )


UNITS = "zero one two three four five six seven eight nine".split()
TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()


def test_numbers_in_words():
    numbers = {f"{TENS[n - 2]}-{UNITS[n]}": 11 * n for n in range(2, 10)}
    numbers |= {f"{UNITS[n]} hundred and {UNITS[n]}": 101 * n for n in range(1, 10)}
    numbers |= {"two thousand three hundred forty": 2340, "twelve hundred": 1200}
    for words, number in numbers.items():
        assert mp.parse_duration(f"{words} seconds") == timedelta(seconds=number), words
    assert mp.parse_duration("einundzwanzig Tage", "de") == timedelta(21)
    assert read("am einundzwanzigsten Juli", "de") == "07-21 to 07-22"
    for words in ("twenty twenty", "twenty ten", "five one", "twenty 1", "hundred hundred"):
        with pytest.raises(mp.ParseError):
            mp.parse_duration(f"{words} seconds")


@pytest.mark.parametrize(
    ("locale", "minutes"),
    [
        ("en", {"1.5 hours": 90, "1,5 hours": 90, ".5 hours": 30, "1½ hours": 90, "¾ hour": 45}),
        ("en", {"1,500 min": 1500, "1,500.5 min": 1500.5, "1.500 min": 1.5, "1 500 min": 1500}),
        ("en", {"1,00,000 min": 100_000, "0,500 min": 0.5, "1,5,0 min": None, "1'500 min": 1500}),
        ("de", {"1.500 Min.": 1500, "1,500 Min.": 1.5, "1.500,5 Min.": 1500.5, "1.5 Min.": 1.5}),
        ("fr", {"1.500.000 min": 1_500_000, "1.500,5 min": 1500.5, "1 500,5 min": 1500.5}),
        ("en", {"1/10 hour": 6, "1/11 hour": None, "2/2 hours": None, "0/2 hours": None}),
        ("en", {"1 3/4 hours": 105, "a quarter of an hour": 15, "half a day": 720}),
        ("en", {"2h59": 179, "2:30 h": 150, "2 min 30": 2.5, "1.5h30": None, "2 days 30": None}),
        ("en", {"1.5 hours and a half": None, "a week and a half": 15_120, "hours": None}),
        ("en", {"-1h30": -90, "+1h": 60, "−2 days": -2880, "-1:30:30": -90.5, "0:59:59.4": 59.99}),
        ("en", {"P1W": 10_080, "P1DT1H1M30S": 1501.5, "PT0,5H": 30, "-PT5M": -5, "P": None}),
        ("en", {"0 months": 0, "1h 5m": 65, "5m 30s": 5.5, "0" * 19 + "1 min": 1}),
        ("es", {"5m": None, "1 h 5 min": 65}),
    ],
)
def test_the_figures_of_a_length(locale, minutes):
    def length(text):
        try:
            return round(mp.parse_duration(text, locale) / timedelta(minutes=1), 2)
        except mp.ParseError:
            return None

    assert {text: length(text) for text in minutes} == minutes


def test_months_are_whole():
    for text, months in {"1.5 years": 18, "a year and a half": 18, "2 quarters": 6}.items():
        assert mp.parse_duration(text, into=relativedelta) == relativedelta(months=months)
    with pytest.raises(mp.ParseError, match="part of a month"):
        mp.parse_duration("1.5 months", into=relativedelta)


def test_the_longest_length():
    assert mp.parse_duration("999999999 days 23 hours") == timedelta(999_999_999, hours=23)
    assert mp.parse_duration("-999999999 days") == timedelta.min
    for text in ("1000000000 days", "-999999999 days 1 second"):
        with pytest.raises(mp.ParseError, match="too long to hold"):
            mp.parse_duration(text)


def test_only_what_is_no_space_counts_towards_the_length_of_a_phrase():
    assert mp.interpret("next" + " " * 900 + "Friday", now=NOW).value == datetime(2026, 6, 19)
    for letters, code in ((200, "unknown_word"), (201, "too_long")):
        with pytest.raises(mp.ParseError) as caught:
            mp.interpret(" " + "q" * letters)
        assert caught.value.code == code


def test_each_key_of_a_users_words_is_read():
    words = {
        **{key: [f"q{key[:4]}"] for key in ("now", "last", "next", "this", "after", "before")},
        "noon": ["qnoon"],
        "midnight": ["qnight"],
        "half_past": ["qpast"],
        "half": ["qhalf"],
        "evening": ["qeve", "qtonight"],
        "days": {"qtonight": 0, "qmorrow": 1},
        "past": ["qback %s"],
        "future": ["qon %s"],
        "ranges": ["qto"],
        "and": ["qand"],
        "quarters": ["qq %d"],
        "weeks": ["qw %d"],
        "leads": ["qthe"],
        "about": ["qsome"],
        "numbers": {"qtwo": 2},
        "ordinals": {"qfifth": 5},
        "units": {"qday": "day"},
        "multiples": {"qfort": "2 weeks"},
        "lengths": {"qwhile": "3 hours"},
        "named": {"qyore": "-2 years"},
        "hour_marks": ["qh"],
        "minute_marks": ["qm"],
    }
    mp.define_locale("en-a", {"parent": "en", "words": words})
    same = {
        "qnow": "now",
        "qlast Friday": "last Friday",
        "month qnext": "next month",
        "qthis year": "this year",
        "2 days qafte Friday": "2 days after Friday",
        "2 days qbefo Friday": "2 days before Friday",
        "qmorrow qnoon": "tomorrow noon",
        "5 July qnight": "5 July midnight",
        "qmorrow 15 qpast": "tomorrow 15:30",
        "qon qhalf hour": "in 30 minutes",
        "qmorrow qeve": "tomorrow evening",
        "qtonight": "this evening",
        "qback qsome qtwo qday": "2 days ago",
        "qon 2 days qand 3 hours": "in 2 days 3 hours",
        "qthe qfifth July qto 8 July": "5 July to 8 July",
        "qq 3": "Q3",
        "qw 30": "week 30",
        "qon 2 qfort": "in 4 weeks",
        "qon qwhile": "in 3 hours",
        "qyore": "2024",
        "qmorrow at 15 qh 5 qm": "tomorrow 15:05",
    }
    expected = {text: read(english, "en") for text, english in same.items()}
    assert all(expected.values())
    assert_read(expected, "en-a")


def test_only_a_users_narrative_words_count_from_a_story():
    words = {"past": ["qback %s", "qthen %s"], "narrative": ["qthen"]}
    mp.define_locale("en-a", {"parent": "en", "words": words})
    found = mp.find_dates("On 5 May 2026; qback 2 days; qthen 3 days.", "en-a", now=NOW)
    assert [each.text for each in found] == ["5 May 2026", "qback 2 days"]

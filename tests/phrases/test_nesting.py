"""What goes with what, and what does not. Today is Wednesday 17 June 2026, at 10:00."""

from datetime import datetime, timedelta

import pytest
from dateutil.relativedelta import relativedelta

import momentpy as mp

from .test_against_the_calendar import NOW
from .test_bounds import assert_read


def assert_refused(*texts, locale="en"):
    assert_read(dict.fromkeys(texts), locale)


def test_no_field_comes_twice():
    assert_refused("March April", "2027 2028", "the 5th the 6th", "5 March 2027 2028")
    assert_refused("Monday Tuesday", "3pm 4pm", "the morning in the evening", "the 5th of 2027")
    assert_refused("tomorrow now", "now tomorrow", "Monday in the 1990s", "the 1990s in 2027")
    assert_refused("14 June 3 days ago", "tomorrow today")


def test_the_smaller_lies_in_the_larger():
    assert_read(
        {
            "Friday in two weeks": "07-03 to 07-04",
            "in two weeks at 3pm": "07-01 15:00",
            "in two weeks in the morning": "07-01 06:00 to 07-01 12:00",
            "the weekend of next week": "06-27 to 06-29",
            "the weekend in two weeks": "07-04 to 07-06",
            "Saturday next weekend": "06-20 to 06-21",
            "Christmas, 25 December 2027": "2027-12-25 to 2027-12-26",
            "next Friday, 26 June": "06-26 to 06-27",
            "tomorrow, 18 June": "06-18 to 06-19",
            "Thursday, tomorrow": "06-18 to 06-19",
            "Q3 next year": "2027-07-01 to 2027-10-01",
            "week 1 of 2026": "2025-12-29 to 01-05",
            "the 31st of next month": "07-31 to 08-01",
            "the 31st of this month": None,
            "Monday in July": None,
            "the weekend of the weekend": None,
            "Monday in early July": None,
            "tomorrow in July": None,
            "3pm in July": None,
        },
        "en-gb",
    )


def test_a_count_from_another_date():
    assert_read(
        {
            "2 days from today": "06-19 to 06-20",
            "2 weeks from today": "07-01 to 07-02",
            "2 months from today": "08-17 to 08-18",
            "2 hours before tomorrow": None,
            "a day after tomorrow morning": "06-19 06:00 to 06-19 12:00",
            "an hour after the morning": None,
            "a day after 3pm": None,
            "a day after tomorrow at 3pm": "06-19 15:00",
            "30 minutes before 3pm": "06-17 14:30",
            "a month after mid July": None,
            "a week after next week": "06-29 to 07-06",
            "a year before 2020": "2019-01-01 to 2020-01-01",
            "the day before Christmas 2027": "2027-12-24 to 2027-12-25",
            "the days after Christmas": None,
            "the 60th Friday after 1 July 2026": "2027-08-20 to 2027-08-21",
            "the 61st Friday after 1 July 2026": None,
            "0 Fridays after 1 July": None,
            "1 Friday after 1 July": "07-03 to 07-04",
            "the Friday after July": "08-07 to 08-08",
            "the Friday before July": "06-26 to 06-27",
            "the Friday after tomorrow at 3pm": "06-19 15:00",
            "the Friday after 1 to 5 July": None,
            "next 3pm": None,
            "next morning": None,
            "next 2027": None,
            "next 5 March": "2027-03-05 to 2027-03-06",
            "last 17 June": "2025-06-17 to 2025-06-18",
            "next 5 March at 3pm": "2027-03-05 15:00",
            "next month end": "07-21 to 08-01",
            "next weeks": None,
            "this December": "12-01 to 2027-01-01",
            "this January": "01-01 to 02-01",
            "this 31 December": "12-31 to 2027-01-01",
            "3 days ago, 4 hours ago": "06-14 06:00",
            "4 hours ago, 3 days ago": "06-14 06:00",
        },
        "en-gb",
    )


def test_the_nth_of_a_period():
    assert_read(
        {
            "the 31st day of July": "07-31 to 08-01",
            "the 31st day of September": None,
            "the 31st last day of July": "07-01 to 07-02",
            "the 32nd last day of July": None,
            "the first 31 days of July": "07-01 to 08-01",
            "the last 31 days of July": "07-01 to 08-01",
            "the first 1 day of July": None,
            "the first 2 days 3 hours of July": None,
            "the first day of next week": "06-22 to 06-23",
            "the first day of tomorrow": None,
            "the first days of the year": "01-01 to 05-01",
            "the last quarter of 2027": "2027-10-01 to 2028-01-01",
            "the first Monday of 2027": "2027-01-04 to 2027-01-05",
            "the last weekend of the month": "06-27 to 06-29",
            "the fifth Friday of July": "07-31 to 08-01",
            "the fifth Monday of July 2026": None,
            "the 0th day of July": None,
            "the week of 5 July": "06-29 to 07-06",
            "the week of next week": "06-22 to 06-29",
            "the year of July 2020": "2020-01-01 to 2021-01-01",
            "the week of 3pm": None,
            "the week of 1 to 9 July": None,
        },
        "en-gb",
    )
    assert_read(
        {
            "les trois derniers jours": "06-14 10:00 to 06-17 10:00",
            "les trois premiers jours de juillet": "07-01 to 07-04",
            "les derniers jours": None,
        },
        "fr",
    )


def test_the_thirds_of_a_period():
    assert_read(
        {
            "early next weekend": "06-20 to 06-20 16:00",
            "late next weekend": "06-21 08:00 to 06-22",
            "the middle of tomorrow": "06-18 08:00 to 06-18 16:00",
            "early 2027": "2027-01-01 to 2027-05-01",
            "mid 2027": "2027-05-01 to 2027-09-01",
            "late 2027": "2027-09-01 to 2028-01-01",
            "early H1 2027": "2027-01-01 to 2027-03-01",
            "the mid 1990s": "1993-01-01 to 1997-01-01",
            "the early 19th century": "1800-01-01 to 1833-01-01",
            "the late 19th century": "1867-01-01 to 1900-01-01",
            "early late July": None,
            "early 3pm": None,
            "early pm": None,
            "the end of the months": None,
            "the rest of the day": "06-17 10:00 to 06-18",
            "the rest of this year": "06-17 10:00 to 2027-01-01",
            "the rest of July": None,
            "tomorrow at lunch": "06-18 12:00 to 06-18 14:00",
            "tomorrow early lunchtime": "06-18 12:00 to 06-18 13:00",
            "tomorrow mid lunchtime": "06-18 12:00 to 06-18 14:00",
            "early tonight": "06-17 18:00 to 06-17 22:00",
            "the middle of tonight": "06-17 22:00 to 06-18 02:00",
        },
        "en-gb",
    )
    values = {
        "the middle of tomorrow": datetime(2026, 6, 18, 12),
        "the end of tomorrow": datetime(2026, 6, 18, 16),
        "the middle of next weekend": datetime(2026, 6, 21),
        "mid H1 2027": datetime(2027, 4, 1),
        "late July": datetime(2026, 7, 21),
    }
    assert {text: mp.interpret(text, now=NOW).value for text in values} == values


def test_the_ends_of_a_range_are_of_a_kind():
    assert_refused("3pm to Friday", "Friday to 3pm", "am to pm", "the 5th to July", "July to July")
    assert_refused("from the 5th to Friday", "from July to 2027", "from the 5th to the 5th of July")
    assert_refused("since pm", "since March to May", "from since March to May")
    assert_read(
        {
            "1900–13": "1900-01-01 to 1914-01-01",
            "1900–12": "1900-12-01 to 1901-01-01",
            "from the 20th to the 25th": "06-20 to 06-26",
            "January 4 to 22, 1995": "1995-01-04 to 1995-01-23",
            "July 3 to 7 next year": "2027-07-03 to 2027-07-08",
            "next year, July 3 to 7": "2027-07-03 to 2027-07-08",
            "next week Monday to Wednesday": "06-22 to 06-25",
            "Monday to Wednesday next week": "06-22 to 06-25",
            "from Thursday to 5 July": "06-18 to 07-06",
            "from Friday to 15 December": "06-19 to 12-16",
            "from 1 July to 31 May": "07-01 to 2027-06-01",
            "from 1 July to 1 June": None,
            "from 1 January 2026 to 31 December": "01-01 to 2027-01-01",
            "from 30 December to 2 January 2028": "2027-12-30 to 2028-01-03",
            "from 1 July 2027 to 1 July 2027": None,
            "from 2 July 2027 to 1 July 2027": None,
            "from now to 15:00": "06-17 10:00 to 06-17 15:00",
            "from 8am to now": "06-17 08:00 to 06-17 10:00",
            "from now to the 20th": "06-17 10:00 to 06-21",
            "tomorrow from morning to evening": "06-18 06:00 to 06-19",
            "tomorrow until 3pm": " to 06-18 15:00",
            "tomorrow after 3pm": "06-18 15:00 to ",
            "before 3pm tomorrow": " to 06-18 15:00",
            "after July": "08-01 to ",
            "2026-07-05 - 09": "07-05 to 07-10",
            "2026-07-05 - 03": None,
            "2026-07-05 - 05": None,
        },
        "en-gb",
    )


def test_hours_that_share_a_day():
    assert_read(
        {
            "tomorrow from 9am to 5": "06-18 09:00 to 06-18 17:00",
            "tomorrow from 9 to 5pm": "06-18 09:00 to 06-18 17:00",
            "tomorrow from 9am to 9": "06-18 09:00 to 06-18 21:00",
            "tomorrow from 9 to 17:00": "06-18 09:00 to 06-18 17:00",
            "tomorrow 2-4 in the afternoon": "06-18 14:00 to 06-18 16:00",
            "tomorrow evening 7-9": "06-18 19:00 to 06-18 21:00",
            "tomorrow 10pm-2am": "06-18 22:00 to 06-19 02:00",
            "tomorrow 3pm to 5pm JST": "06-18 15:00:00+09 to 06-18 17:00:00+09",
            "tomorrow 3pm JST to 5pm JST": "06-18 15:00:00+09 to 06-18 17:00:00+09",
            "tomorrow 3pm JST UTC": None,
            "tomorrow 3pm to 4pm to 5pm": None,
            "tomorrow night at 4": "06-19 04:00",
            "tomorrow night at 6": "06-18 18:00",
            "tomorrow night at 12": "06-19",
            "tomorrow at 2 at night": "06-18 02:00",
            "tomorrow evening at 20:00": "06-18 20:00",
            "tomorrow morning at 13:00": None,
            "tomorrow morning at 3pm": None,
            "tomorrow at 1 minute past 3pm": "06-18 15:01",
            "tomorrow at 0 minutes past 3pm": None,
            "tomorrow at 2 hours past 3pm": None,
            "tomorrow at ten past 3:15pm": None,
            "tomorrow at quarter to 00:00": None,
            "tomorrow at quarter to midnight": "06-18 23:45",
            "tomorrow at quarter past midnight": "06-18 00:15",
            "tomorrow at 10 o'clock": "06-18 10:00",
            "tomorrow at 9 o'clock": None,
            "tomorrow at 12 o'clock": "06-18 12:00",
            "tomorrow at 09": "06-18 09:00",
            "tomorrow at 0": "06-18",
            "tomorrow at 13": "06-18 13:00",
            "tomorrow at 24": "06-19",
            "tomorrow at 12": None,
            "tomorrow at 10": None,
            "tomorrow at 1": None,
            "tomorrow at 0959": "06-18 09:59",
            "tomorrow at 00930": None,
            "tomorrow at three ten pm": "06-18 15:10",
            "tomorrow at three nine pm": None,
            "tomorrow at three oh nine pm": "06-18 15:09",
            "tomorrow at three oh ten pm": None,
            "tomorrow 15:00:60": None,
        }
    )
    for text, length in {"9-6": 9, "9-7": None, "3-1": None}.items():
        try:
            reading = mp.interpret(f"tomorrow {text}", now=NOW, hours=(8, 20))
        except mp.ParseError:
            assert length is None
        else:
            assert reading.end - reading.start == timedelta(hours=length)


def test_a_length_that_starts_somewhere():
    assert_read(
        {
            "4 days starting tomorrow": "06-18 to 06-22",
            "week starting 6 July": "07-06 to 07-13",
            "weeks starting 6 July": None,
            "2 hours starting tomorrow": None,
            "30 minutes starting at 3pm": "06-17 15:00 to 06-17 15:30",
            "2 days starting 1 to 5 July": None,
            "2 days starting Monday next week": "06-22 to 06-24",
            "next week, 2 days starting Monday": "06-22 to 06-24",
            "the past week": "06-10 10:00 to 06-17 10:00",
            "the past weeks": None,
        },
        "en-gb",
    )


def test_years_in_words_and_in_part():
    assert_read(
        {
            "nineteen ninety nine": "1999-01-01 to 2000-01-01",
            "May nineteen oh one": "1901-05-01 to 1901-06-01",
            "ten sixty six": "1066-01-01 to 1067-01-01",
            "twenty one fifteen": "2115-01-01 to 2116-01-01",
            "twenty two fifteen": None,
            "nine sixty six": None,
            "nineteen zero": None,
            "nineteen 99": None,
            "eleven hundred": "1100-01-01 to 1101-01-01",
            "one thousand": None,
            "9999": "9999-01-01 to 9999-12-31 23:59:59.999999",
            "01999": None,
            "the 00s": "2000-01-01 to 2010-01-01",
            "the 100s": None,
            "the 1000s": "1000-01-01 to 1010-01-01",
            "the 2190s": "2190-01-01 to 2200-01-01",
            "the 2200s": None,
            "the 23rd century": None,
            "last decade": "2010-01-01 to 2020-01-01",
            "AD 1": "0001-01-01 to 0002-01-01",
            "AD 9999": "9999-01-01 to 9999-12-31 23:59:59.999999",
            "5 March 1066 AD": "1066-03-05 to 1066-03-06",
            "1066 AD AD": None,
            "March AD": None,
            "2027-12": "2027-12-01 to 2028-01-01",
            "2027-1": "2027-01-01 to 2027-02-01",
            "1/2027": "2027-01-01 to 2027-02-01",
            "13/2027": None,
            "0/2027": None,
            "001/2027": None,
            "July 005": None,
        }
    )


def test_words_that_can_be_pieced_together_in_two_ways():
    assert_read(
        {
            "下周末": "06-27 to 06-29",
            "下星期五": "06-26 to 06-27",
            "1001年前": " to 1001-01-01",
            "1000年前": "1026-01-01 to 1027-01-01",
            "2000年前": None,
            "2020年3月前": " to 2020-03-01",
            "3日前": "06-14 to 06-15",
            "19世纪80年代": "1880-01-01 to 1890-01-01",
            "上世纪80年代": "1980-01-01 to 1990-01-01",
        },
        "zh-cn",
    )
    assert_read(
        {
            "13日から15日": "06-13 to 06-16",
            "2020年から2021年": "2020-01-01 to 2022-01-01",
            "明日から3日後": "06-21 to 06-22",
            "令和2年前": " to 2020-01-01",
            "日前": None,
            "令和元年": "2019-01-01 to 2020-01-01",
            "昭和64年": "1989-01-01 to 1990-01-01",
            "昭和64年1月": "1989-01-01 to 1989-02-01",
            "令和元年5月": "2019-05-01 to 2019-06-01",
            "令和元年4月": None,
        },
        "ja",
    )
    assert_read({"지난 15일": "06-15 to 06-16"}, "ko")


def test_a_lunar_mark_holds_for_all_that_follows():
    """The eighth month of 2026 starts on 11 September, and the ninth on 10 October."""
    assert_read(
        {
            "农历8月15日": "09-25 to 09-26",
            "农历八月十五到九月初九": "09-25 to 10-19",
            "农历8月15日到9月9日": "09-25 to 10-19",
            "农历8月15日之前": " to 09-25",
            "农历八月中旬": "09-21 to 10-01",
            "农历2026年8月15": "09-25 to 09-26",
            "农历中秋节": "09-25 to 09-26",
            "农历圣诞节": None,
            "农历2026年闰八月": None,
            "农历星期五": None,
            "2027年正月初一": "2027-02-06 to 2027-02-07",
            "2026年腊月初八": "2027-01-15 to 2027-01-16",
        },
        "zh-cn",
    )
    assert_read({"农历8月15日": None, "8月15日": "08-15 to 08-16"}, "zh-cn-u-ca-gregory")


def test_units_of_another_calendar():
    """1405 starts on 21 March 2026, with six months of 31 days. 5787 is a leap year."""
    assert_read(
        {
            "this month": "05-22 to 06-22",
            "next month": "06-22 to 07-23",
            "last month": "04-21 to 05-22",
            "the month after next": "07-23 to 08-23",
            "last quarter": "2025-12-22 to 03-21",
            "this year": "03-21 to 2027-03-21",
            "Q1 1405 AP": "03-21 to 06-22",
            "Q4 1405 AP": "12-22 to 2027-03-21",
            "H1 1405 AP": "03-21 to 09-23",
            "5 Tir 05": "06-26 to 06-27",
        },
        "en-u-ca-persian",
    )
    assert_read({"next year": "09-12 to 2027-10-02"}, "en-u-ca-hebrew")


@pytest.mark.parametrize(
    ("text", "length"),
    [
        ("half a year", {"months": 6}),
        ("a month and a half", None),
        ("a year and a quarter", {"months": 15}),
        ("a day and a quarter", {"days": 1, "hours": 6}),
        ("2 days 3 hours and a half", {"days": 2, "hours": 3, "minutes": 30}),
        ("a minute and a half", {"seconds": 90}),
        ("two and a half hours", {"minutes": 150}),
        ("two and a dozen hours", None),
        ("an hour and a couple", None),
        ("half 2 hours", None),
        ("half an hour and 5 minutes", {"minutes": 35}),
        ("a couple of an hour", None),
        ("1 day 2h30", {"days": 1, "minutes": 150}),
        ("2h59", {"minutes": 179}),
        ("2m30", {"seconds": 150}),
        ("2:30 min", {"seconds": 150}),
        ("2:30 days", None),
        ("zero seconds", {}),
        ("zero hundred seconds", None),
        ("one hundred seconds", {"seconds": 100}),
        ("ninety-nine hundred seconds", {"seconds": 9900}),
        ("3 hundred seconds", {"seconds": 300}),
        ("three 100 seconds", None),
        ("twenty zero seconds", None),
        ("zero one seconds", None),
        ("20 one seconds", None),
        ("a hundred and ninety-nine seconds", {"seconds": 199}),
        ("a thousand and one seconds", {"seconds": 1001}),
        ("1 day, 0:00:00.000001", {"days": 1, "microseconds": 1}),
        ("-2 days, 23:00:00", {"days": -2, "hours": 23}),
        ("-1.5 seconds", {"seconds": -1, "microseconds": -500_000}),
        ("1 decade 1 year", None),
        ("1y 2m 3d", {"years": 1, "months": 2, "days": 3}),
        ("P1Y2M3D", {"years": 1, "months": 2, "days": 3}),
    ],
)
def test_the_terms_of_a_length(text, length):
    try:
        found = mp.parse_duration(text, into=relativedelta)
    except mp.ParseError:
        found = None
    assert found == (length if length is None else relativedelta(**length))


def test_the_zone_after_a_time():
    assert_read(
        {
            "tomorrow 15:00 (JST)": "06-18 15:00:00+09",
            "tomorrow 15:00, JST": "06-18 15:00:00+09",
            "tomorrow 3:00:15 PM JST": "06-18 15:00:15+09",
            "tomorrow 15:00 -05:00": "06-18 15:00:00-05",
            "tomorrow 15:00 -0500": "06-18 15:00:00-05",
            "tomorrow 15:00:00-05:00": "06-18 15:00:00-05",
            "tomorrow 15:00:00.123456-05:00": "06-18 15:00:00.123456-05",
            "tomorrow 15:00-17:00": "06-18 15:00 to 06-18 17:00",
            "tomorrow 09:00 –11:00": "06-18 09:00 to 06-18 11:00",
            "tomorrow 09:00 -11:00 am": "06-18 09:00 to 06-18 11:00",
            "tomorrow 09:00 - 11:00": "06-18 09:00 to 06-18 11:00",
            "tomorrow 09:00:00-11:00:00": "06-18 09:00 to 06-18 11:00",
            "tomorrow 9:30 +01:00": "06-18 09:30:00+01",
            "tomorrow 9:30 JST": None,
            "5 July 2026 9:30": "07-05 09:30",
        }
    )
    assert_read({"demain à 15h, heure de Tokyo": "06-18 15:00:00+09"}, "fr")
    assert_read({"JST 15:00": "06-17 15:00:00+09", "明天 JST 15:00": "06-18 15:00:00+09"}, "zh-cn")


def test_the_numbers_of_a_word_or_a_sign():
    assert_read(
        {
            "in ¼ hour": "06-17 10:15",
            "in .5 hours": "06-17 10:30",
            "in 1. 5 hours": None,
            "in 1.0000000000000000000 hours": "06-17 11:00",
            "in 1.00000000000000000000 hours": None,
            "the 005th": None,
            "the 5th Friday": None,
            "the 19th Friday": "06-19 to 06-20",
            "Q1": "01-01 to 04-01",
            "quarter 1": "01-01 to 04-01",
            "quarter 4": "10-01 to 2027-01-01",
            "Easter 1583": "1583-04-10 to 1583-04-11",
            "Orthodox Easter 2027": "2027-05-02 to 2027-05-03",
            "2027-W05-2": "2027-02-02 to 2027-02-03",
            "2027-W05": "2027-02-01 to 2027-02-08",
            "２０２７-０３-０５T１４:３０": "2027-03-05 14:30",
            "2 mon": None,
        }
    )
    assert mp.interpret("Easter 4099").value.month in (3, 4)
    assert_read(
        {
            "mercredi en huit": "06-24 to 06-25",
            "mardi en huit": "06-30 to 07-01",
            "jeudi en quinze": "07-02 to 07-03",
            "la veille de Noël 2027": "2027-12-24 to 2027-12-25",
            "le lendemain de Noël 2027": "2027-12-26 to 2027-12-27",
            "dans un quart d'heure": "06-17 10:15",
        },
        "fr",
    )
    assert_read({"令和200年": "2218-01-01 to 2219-01-01", "令和201年": None}, "ja")


def items(text, locale="en-gb"):
    found = mp.find_dates(text, locale, now=NOW, prefer="future")
    return " ".join(f"{each.value:%F}".removeprefix("2026-") for each in found)


def test_the_items_of_a_list():
    expected = {
        "on 4, 5 and 8 July 2027": "2027-07-04 2027-07-05 2027-07-08",
        "on the 30th or the 2nd": "06-30 07-02",
        "on the 1st or the 15th": "07-01 07-15",
        "on the 2nd or the 16th": "07-02 07-16",
        "on 30 December, 2 January and 5 January 2028": "2027-12-30 2028-01-02 2028-01-05",
        "on 30 December 2027 and 2 January": "2027-12-30 2028-01-02",
        "on Friday or Monday": "06-19 06-22",
        "on Monday, Friday or Tuesday next week": "06-22 06-26 06-23",
        "on 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11 and 12 July": " ".join(
            f"07-{day:02}" for day in range(1, 13)
        ),
    }
    assert {text: items(text) for text in expected} == expected
    assert items("农历8月15日和16日", "zh-cn") == "09-25 09-26"
    times = mp.find_dates("on Friday or Saturday at 3pm", now=NOW)
    assert [each.value for each in times] == [datetime(2026, 6, day, 15) for day in (19, 20)]


@pytest.mark.parametrize(
    ("text", "locale", "end"),
    [
        ("by midnight Friday", "en", 20),
        ("before 12 midnight on 19 June", "en", 20),
        ("until midnight today", "en", 18),
        ("by midnight tonight", "en", 18),
        ("from Thursday 9am to midnight on Friday", "en", 20),
        ("from midnight Thursday to midnight Friday", "en", 19),
        ("by 12am Friday", "en", 19),
        ("by 12 in the morning on Friday", "en", 19),
        ("bis Freitag Mitternacht", "de", 20),
        ("bis Freitag 0 Uhr", "de", 19),
        ("금요일 자정까지", "ko", 20),
    ],
)
def test_a_midnight_that_ends_a_period_ends_its_day(text, locale, end):
    assert mp.interpret(text, locale, now=NOW).end == datetime(2026, 6, end)


def test_a_midnight_that_starts_a_period_starts_its_day():
    assert mp.interpret("from midnight on Friday", now=NOW).start == datetime(2026, 6, 19)


def test_the_side_that_is_preferred():
    def day(text, prefer, now=NOW):
        return f"{mp.interpret(text, now=now, prefer=prefer).value:%F}"

    after = datetime(2026, 12, 26, 10)
    assert day("3 days after Christmas", "future", after) == "2026-12-28"
    assert day("by Monday", "past") == "2026-06-15"
    assert day("before Monday", "nearest") == "2026-06-22"
    assert day("before midnight", "nearest") == "2026-06-18"
    assert day("by 11pm", "nearest") == day("until 9am", "nearest") == "2026-06-17"
    assert day("this weekend", "nearest", datetime(2026, 6, 15)) == "2026-06-20"
    assert day("this weekend", "past") == "2026-06-13"
    assert day("this winter", "nearest", datetime(2026, 1, 15)) == "2025-12-01"
    assert day("this Q4", "nearest", datetime(2026, 1, 15)) == "2026-10-01"
    assert day("Jul 26 14:42:00", "nearest") == "2025-07-26"
    assert day("Friday 14:42:00", "nearest") == "2026-06-19"
    assert day("the 20th 14:42:00", "nearest") == "2026-06-20"
    # Halfway between two, the past one is taken.
    assert day("Saturday", "nearest", datetime(2026, 6, 17)) == "2026-06-13"


@pytest.mark.parametrize(
    ("text", "hours", "start", "end"),
    [
        ("tomorrow at 3", (0, 24), None, None),
        ("tomorrow at 3", (3, 15), "03:00", "03:00"),
        ("tomorrow at 3", (4, 16), "15:00", "15:00"),
        ("tomorrow at 3", (24, 4), "03:00", "03:00"),
        ("tomorrow at 3", (12, 0), "15:00", "15:00"),
        ("tomorrow at quarter to one", (8, 20), "12:45", "12:45"),
        ("tomorrow at quarter to one", (0, 8), "00:45", "00:45"),
    ],
)
def test_the_callers_hours(text, hours, start, end):
    try:
        reading = mp.interpret(text, now=NOW, hours=hours)
    except mp.ParseError:
        assert start is None
    else:
        assert (f"{reading.start:%H:%M}", f"{reading.end:%H:%M}") == (start, end)


@pytest.mark.parametrize("hours", [(-1, 8), (8, -1), (25, 8), (8, 25), (8, 8)])
def test_hours_that_no_day_has(hours):
    with pytest.raises(ValueError, match="from 0 to 24"):
        mp.interpret("today", hours=hours)


def test_each_minute_of_a_part_of_the_day_that_a_locale_states():
    parts = {"22-26": "qlate", "20-24": "qeve", "9-11": "qbrunch"}
    mp.define_locale("en-a", {"parent": "en", "phrases": {"part": parts}})
    assert_read(
        {
            "tomorrow qlate": "06-18 22:00 to 06-19 02:00",
            "tomorrow qlate at 11": "06-18 23:00",
            "tomorrow qlate at 1": "06-19 01:00",
            "tomorrow qlate at 15:00": None,
            "tomorrow qeve at 9": "06-18 21:00",
            "tomorrow late qeve": "06-18 23:00 to 06-19",
            "tomorrow qbrunch at 10": "06-18 10:00",
            "tomorrow qbrunch at 22:00": None,
        },
        "en-a",
    )


def test_what_the_marks_and_small_words_of_a_phrase_leave_it():
    assert_read(
        {
            "tomorrow 6-6pm": "06-18 06:00 to 06-18 18:00",
            "tonight at midnight": "06-18",
            "the last weeks": None,
            "May the 5th to the 8th of March": "05-05 to 2027-03-09",
            "the 2024-W10": "2024-03-04 to 2024-03-11",
            "13 days from 05-Mar-24 14:30:15 CET": "2024-03-18 14:30:15+01",
            "March 5 – 2:30 PM Eastern Time": "03-05 14:30:00-05",
            "the Monday after 5pm": "06-15 17:00 to ",
            "5pm Monday to Friday": "06-15 17:00 to 06-20",
            "(tomorrow)": "06-18 to 06-19",
        }
    )
    assert_read({"14h-16h": "06-17 14:00 to 06-17 16:00", "ce soir à 24h": "06-18"}, "fr")
    assert_read({"vom 2. bis 9.": "06-02 to 06-10"}, "de")
    assert_read(
        {"2027年3月5日(金)～8日(月)": "2027-03-05 to 2027-03-09", "明日8時60分": None}, "ja"
    )


def test_earlier_reaches_now_only_in_the_present_period():
    assert_read(
        {
            "earlier today": "06-17 to 06-17 10:00",
            "earlier this month": "06-01 to 06-17 10:00",
            "earlier on Monday": "06-15 to 06-16",
            "earlier in March": "03-01 to 04-01",
            "March to date": "03-01 to 06-17 10:00",
        }
    )


def test_a_count_from_the_end_of_a_period_starts_on_its_last_day():
    assert_read(
        {
            "2 days before the end of the month": "06-28 to 06-29",
            "a week after the end of July": "08-07 to 08-08",
        }
    )
    assert_refused("2 hours before the end of the month", "2 days before the middle of July")


def test_a_weekday_takes_the_bare_day_that_starts_a_range():
    assert_read({"from Thursday 9 to Sunday 12 July": "07-09 to 07-13"})
    assert_refused("Friday 9 to Sunday 12 July", "Monday 9 to Friday 5pm", "Thursday 9 to 12 July")

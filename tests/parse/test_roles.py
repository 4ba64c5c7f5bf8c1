"""With no pattern: both sides of each rule that gives a number or a word its role."""

from datetime import datetime

import pytest

import momentpy as mp

NOW = datetime(2026, 6, 17, 10)


def read(text, locale):
    """A value without its year if that is 2024, and without its last zeros; or an error's code."""
    details = mp.parse_details(text, None, locale, now=NOW)
    assert mp.try_parse(text, None, locale, now=NOW) == details.value, text
    if details.error:
        return details.error.code
    return str(details.value).removesuffix(":00").removesuffix(" 00:00").removeprefix("2024-")


def assert_read(expected, locale="en"):
    """None stands for any refusal."""
    found = {text: read(text, locale) for text in expected}
    wrong = {
        text: each
        for text, each in found.items()
        if each != expected[text] and not (expected[text] is None and each[0].isalpha())
    }
    assert not wrong, wrong


def test_four_digits_after_a_date_may_be_a_second_year():
    assert_read(
        {
            "March 5 2024 1859": "03-05 18:59",
            "March 5 2024 1900": "ambiguous",
            "March 5 2024 2159": "ambiguous",
            "March 5 2024 2200": "03-05 22:00",
            "March 5 1930 1830": "ambiguous",
            "March 5 1930 1829": "1930-03-05 18:29",
            "March 5 2130 2230": "ambiguous",
            "March 5 2130 2231": "2130-03-05 22:31",
            "March 5 2024 2025 hrs": "03-05 20:25",
            "March 5 2024 2025Z": "03-05 20:25:00+00",
            "March 5 2024 2025 +0100": "03-05 20:25:00+01",
            "2024-03-05_2025": "03-05 20:25",
            "2024-03-05_ 2025": "ambiguous",
            "2024-03-05,2025": None,
            "20240305 2025": "03-05 20:25",
            "March 5 2024 202500": "03-05 20:25",
        }
    )


def test_a_time_with_dots_may_be_a_second_date():
    assert_read(
        {
            "01.01 - 08.04.2024": "ambiguous",
            "23.12 - 08.04.2024": "ambiguous",
            "23.13 - 08.04.2024": "04-08 23:13",
            "00.12 - 08.04.2024": "04-08 00:12",
            "12.00 - 08.04.2024": "04-08 12:00",
            "05.03 08.04.2024": "04-08 05:03",
            "05.03, 08.04.2024": "04-08 05:03",
            "05.03 Uhr - 08.04.2024": "04-08 05:03",
            "05:03 - 08.04.2024": "04-08 05:03",
            "08.04.2024 - 05.03": "04-08 05:03",
            "08.04.2024 - 09.04.24": "ambiguous",
            "08.04.2024 09.04.24": "04-08 09:04:24",
            "08.04.2024 - 09.13.24": "04-08 09:13:24",
            "8. April 2024 - 09.04.24": "04-08 09:04:24",
            "2024.04.08 - 05.31": "ambiguous",
            "2024.04.08 - 05.32": "04-08 05:32",
            "2024.04.08 - 13.05": "04-08 13:05",
            "2024.04.08 - 05.03.10": "04-08 05:03:10",
        },
        "de",
    )
    assert_read({"24.04.08 - 23.05.10": "ambiguous", "24.04.08 - 23.15.10": "04-08 23:15:10"}, "ko")


def test_a_lone_dash_beside_a_day_makes_a_range():
    assert_read(
        {
            "3.-4.2024": None,
            "3-4.24": None,
            "3.4-24": "04-03",
            "3.4-2024": "04-03",
            "2024.4-3": None,
            "3-4-2024": "04-03",
            "3rd-4.2024": "04-03",
        },
        "en-gb",
    )


def test_two_digits_are_a_year_unless_they_may_be_an_hour():
    assert_read(
        {
            "5 March 11": "2011-03-05",
            "5 March, 11": "2011-03-05",
            "5 March: 11": None,
            "5 March @ 11": None,
            "5 March at 11": None,
            "5 March 11:": None,
            "5 March 11 pm": None,
            "5 March 12 noon": None,
            "5 March 11 hrs": None,
            "5 March 11 pm 3:00": "2011-03-05 15:00",
            "5 March 11 3 pm": "2011-03-05 15:00",
            "5-Mar-11 noon": "2011-03-05 12:00",
            "5 March 11, noon": "2011-03-05 12:00",
            "11 March 5": None,
            "March 11 5": None,
            "Dec 10, 11 - 12 PM": None,
            "Dec 10, 11 - 12:00 PM": "2011-12-10 12:00",
            "Dec 10, 2011 - 12 PM": "2011-12-10 12:00",
            "12/10/11 - 12 PM": "2011-12-10 12:00",
            "12/10 11": None,
            "12 10/11": None,
            "12 / 10 / 11": "2011-12-10",
            "12 / 10 /11": None,
            "12/10.11": "2011-12-10",
        }
    )


def test_an_apostrophe_makes_a_year_of_two_digits():
    assert_read(
        {
            "'24 5 March": "03-05",
            "5 '24 March": "03-05",
            "3/5 '24": "03-05",
            "' 24 5 March": None,
            "'11 March 24'": "03-11",
            "'5 March 2024": "03-05",
            "3'15'24": "03-15",
        }
    )


def test_a_number_before_a_weekday_may_count_it():
    assert_read(
        {
            "2nd Tuesday of July 2024": None,
            "second Tuesday of July 2024": None,
            "2 Tuesday July 2024": None,
            "09 Tuesday July 2024": "07-09",
            "2, Tuesday, July 2024": "07-02",
            "2 (Tuesday) July 2024": "07-02",
            "2 July Tuesday 2024": "07-02",
            "2nd July Tuesday 2024": "07-02",
            "July 2 Tuesday 2024": "07-02",
            "July 2nd Tuesday 2024": None,
            "July second Tuesday 2024": None,
            "July, 2 Tuesday 2024": None,
            "July 2nd, Tuesday 2024": "07-02",
            "7/2 Tuesday 2024": "07-02",
        }
    )


def test_a_time_stands_before_the_date_or_after_it_or_before_its_year():
    assert_read(
        {
            "March 5 14:30 2024": "03-05 14:30",
            "March 5 14:30 24": None,
            "March 14:30 5 2024": None,
            "2024 March 14:30 5": None,
            "2024 14:30 March 5": None,
            "5 2024 14:30 March": None,
            "3/5 14:30 2024": None,
            "14:30 3/5/2024": "03-05 14:30",
        }
    )


def test_a_zone_needs_a_time_unless_it_ends_the_date():
    assert_read(
        {
            "March 5, 2024 UTC": "03-05 00:00:00+00",
            "3/5/2024 UTC": "03-05 00:00:00+00",
            "March 5 UTC 2024": None,
            "3/5 UTC 2024": None,
            "UTC March 5, 2024": None,
            "March 5, 2024 14:30 GMT Europe/London": "03-05 14:30:00+00",
            "July 5, 2024 14:30 GMT Europe/London": "conflict",
            "March 5, 2024 14:30 UTC (Asia/Tokyo)": "conflict",
            "March 5, 2024 14:30 EST UTC": "conflict",
            "March 5, 2024 GMT+1 14:30": "03-05 14:30:00+01",
            "March 5, 2024 14:30 GMT + 1": "03-05 14:30:00+01",
            "March 5, 2024 14:30 GMT+0530": "03-05 14:30:00+05:30",
            "March 5, 2024 14:30 GMT+00530": None,
            "March 5, 2024 14:30 GMT+005:30": None,
            "March 5, 2024 14:30 GMT+5:3": None,
            "March 5, 2024 14:30 [GMT]+1": "03-05 14:30:00+01",
            "March 5, 2024 14:30 +1 GMT": "03-05 14:30:00+01",
            "March 5, 2024 14:30 EST-05": None,
            "March 5, 2024 2:30:00pm-05:00": None,
            "March 5, 2024 2:30pm -05:00": "03-05 14:30:00-05",
            "March 5, 2024 14:30(-05:00)": "03-05 14:30:00-05",
            "March 5, 2024 -05:00": None,
            "March 5, 2024 - 05:00": "03-05 05:00",
            "March 5, 2024-05:00": "03-05 05:00",
            "March 5, 2024 14:30 GMT-": "incomplete",
            "March 5, 2024 GMT-": "incomplete",
            "March 5, 2024 14:30 -": "03-05 14:30",
            "March 5, 2024-": "03-05",
            "- 2024/03/05": "03-05",
            "-5 March 2024": "03-05",
        }
    )


def test_a_month_is_named_twice_only_as_a_gloss():
    assert_read(
        {
            "5 March/Mar 2024": "03-05",
            "5 March (Mar) 2024": "03-05",
            "5 March, Mar 2024": None,
            "March 5/Mar 2024": None,
            "Tue/Tuesday 5 March 2024": None,
        }
    )


def test_the_marks_within_a_time():
    assert_read(
        {
            "2024-03-05 14:30.15": "03-05 14:30:15",
            "2024-03-05 14-30:15": None,
            "2024-03-05 14:30-15 x": None,
            "2024-03-05 14_30_15": "03-05 14:30:15",
            "3/5/24 14-30-15": None,
            "3/5/2024 14 : 30": "03-05 14:30",
            "3/5/2024 14:30:15:25": None,
            "3/5/2024 14:30:15:250": "03-05 14:30:15.250000",
            "3/5/2024 14:30,5": None,
            "3/5/2024 9:5:1": "03-05 09:05:01",
            "3/5/2024 9:5:10": None,
            "2024-3-15 9:5:10": "03-15 09:05:10",
            "2024-12-5 9:5:10": "12-05 09:05:10",
            "2024-12-15 9:5:10": None,
            "2024/3/5 9:5:10": None,
            "2024-3-5 9:5": None,
            "March 5 2024 9.5": None,
            "3/5/2024 14:30 min": "03-05 14:30",
            "3/5/2024 14:30 sec": None,
            "3/5/2024 14:30:15 sec": "03-05 14:30:15",
            "3/5/2024 14:30:15.5 sec": "03-05 14:30:15.500000",
            "3/5/2024 14h 5m": "03-05 14:05",
            "3/5/2024 14h 5": None,
            "3/5/2024 14h. 30": "03-05 14:30",
            "3/5/2024 14h 15s": "03-05 14:00:15",
            "3/5/2024 14h 30 15s": "03-05 14:30:15",
            "3/5/2024 14h 30m 15": "03-05 14:30:15",
            "3/5/2024 14h 30 15": None,
            "14h 15 March 2024": "03-15 14:00",
            "14h15 March 2024": None,
            "14h 15 March 24": None,
            "2024.03.10:02:08": None,
            "2024.03.10:02:08:09": "03-10 02:08:09",
            "3/5/24:14:30:15": None,
            "3/5/24/14:30": "03-05 14:30",
            "March 5, 2024:14:30:15": "03-05 14:30:15",
            "March 5, 2024: 14:30": "03-05 14:30",
            "March 5, 2024:14:30": None,
            "3/5/2024 14:30/15": None,
        }
    )


def test_runs_of_digits():
    assert_read(
        {
            "3/5/2024 230 pm": "03-05 14:30",
            "3/5/2024 230": None,
            "3/5/24 230 pm": None,
            "3/5/24 1430": None,
            "3/5/2024-1430": None,
            "3/5/2024-1430 hrs": "03-05 14:30",
            "1430 hrs 3/5/2024": None,
            "Tue 1430 hrs 3/5/2024": "03-05 14:30",
            "3/5/2024 1430:15": None,
            "3/5/2024 14301": None,
            "3/5/2024 143015250": None,
            "20240305 143015250": "03-05 14:30:15.250000",
            "20240305143015251": "03-05 14:30:15.251000",
            "20240305143015251234": "03-05 14:30:15.251234",
            "202403051430152512345": None,
            "190001010000": "1900-01-01",
            "189912310000": None,
            "219912310000": "2199-12-31",
            "220001010000": None,
            "12252024": "12-25",
            "25122024": None,
            "1900001": "1900-01-01",
            "000229": "ambiguous",
        }
    )
    assert_read({"25122024": "12-25", "20122012": "2012-12-20", "20121112": "2012-11-12"}, "de")
    assert_read({"12252024": None, "25122024": None}, "ja")


def test_the_order_of_numbers_that_start_with_a_year():
    assert_read({"2024 5.3.": None, "2024.5.3": "05-03", "2024 5 3": "05-03"}, "en-gb")
    assert_read({"2024-5-3": "ambiguous", "2024-05-03 14.30": "05-03 14:30"}, "ug")
    assert_read({"25/3/2024": "03-25", "3/25/2024": "03-25", "3/5/2024": "ambiguous"}, "ja")
    assert_read({"2024年3/5": "03-05", "3月5日2024年": "03-05", "3月5 2024": "03-05"}, "ja")


def test_the_year_of_an_era():
    assert_read(
        {
            "March 5, 100 AD": "0100-03-05",
            "March 5, 99 AD": None,
            "March 5, 099 AD": None,
            "March 5, 0099 AD": "0099-03-05",
            "March 5, 10000 AD": None,
        }
    )
    assert_read(
        {
            "3/5/6 Reiwa": "03-05",
            "March 5, 6 Reiwa": "03-05",
            "Heisei 31 April 30": "2019-04-30",
            "March 5, 2024 Reiwa": None,
        },
        "en-u-ca-japanese",
    )


def test_the_years_of_each_customary_calendar():
    """By the Buddhist era's 543 years, the Republic's 1911, and Intl's Persian New Year."""
    assert_read(
        {
            "5/3/2399": "2399-03-05",
            "5/3/2400": "1857-03-05",
            "5/3/2799": "2256-03-05",
            "5/3/2800": "2800-03-05",
            "2567-03-05": "03-05",
            "5/3/67": "ambiguous",
        },
        "th",
    )
    assert_read(
        {"002/3/5": "1913-03-05", "0001-01-01": "0001-01-01", "199/3/5": "2110-03-05"}, "zh-tw"
    )
    assert_read(
        {
            "1403/1/1": "03-20",
            "1699/3/5": "ambiguous",
            "1700/3/5": "1700-03-05",
            "1699-03-05 14.30": "1699-03-05 14:30",
            "1699:03:05": "1699-03-05",
            "1699-3-05": "ambiguous",
        },
        "fa",
    )
    years = {2059: False, 2060: True, 2110: True, 2111: False}
    for year, is_foreign in years.items():
        texts = (f"{year}-03-05", f"5/3/{year}")
        assert_read(dict.fromkeys(texts, "ambiguous" if is_foreign else f"{year}-03-05"), "ne")
    assert_read({"5/3/59": "1959-03-05", "5/3/60": "ambiguous"}, "ne")
    # June 2026 is in the Ethiopic year 2018.
    assert_read(
        {
            "5/3/1899": "1899-03-05",
            "5/3/1900": "ambiguous",
            "5/3/2019": "ambiguous",
            "5/3/2020": "2020-03-05",
            "2016-03-05 14.30": "2016-03-05 14:30",
        },
        "am",
    )
    assert_read({"5.3.24": "03-05", "5.3.5784": "ambiguous"}, "he")


def test_the_name_of_a_lunar_year():
    """2024 is 甲辰. Its eighth month starts on 3 September."""
    assert_read(
        {
            "农历甲辰年八月十五": "09-17",
            "农历2024甲辰年八月十五": "09-17",
            "农历2024年甲辰年八月十五": "09-17",
            "农历2024(甲辰)年八月十五": "09-17",
            "(农历)2024年八月十五": "09-17",
            "2024年八月十五(农历)": "09-17",
            "农历2024乙巳年八月十五": "conflict",
            "农历2024闰年八月十五": None,
            "农历2024年八月十五 20:00 JST": "09-17 20:00:00+09",
            "农历2023年闰2月1日": "2023-03-22",
            "农历2023年闰二月初一": "2023-03-22",
        },
        "zh-cn",
    )


@pytest.mark.parametrize(
    ("locale", "expected"),
    [
        ("de", {"am 5.3.2024 14:30": "03-05 14:30", "14:30 am 5.3.2024": "03-05 14:30"}),
        ("de", {"14:30 am Dienstag, 5.3.2024": "03-05 14:30", "5.3.2024 12:30 am": "03-05 00:30"}),
        ("de", {"5.3.2024 um: 14": None, "um 14 5.3.2024": None, "5.3.2024 um 14, x": None}),
        ("de", {"Uhr 14:30 5.3.2024": "03-05 14:30", "14:30 5.3.2024 Uhr": None}),
        ("de", {"5. V. 2024": "05-05", "5.V.24": "05-05", "5 V 24": None, "5V2024": "05-05"}),
        ("en", {"p 3:00 3/5/2024": None, "pm 3:00 3/5/2024": "03-05 15:00", "Z 3/5/2024": None}),
        (
            "en",
            {"3/5/2024 Z 14:30": None, "3/5/2024 14:30 th": None, "5 March 2024 14:30 AD": None},
        ),
        ("es", {"5/3/2024 2 y media de la tarde": "03-05 14:30", "5/3/2024 2:10 y media": None}),
        ("ja", {"2024/3/4 月": "03-04", "2024/3/4(月)": "03-04", "2024年3月3日 日": "03-03"}),
        ("ja", {"2024年3月5日 十四:三十": None, "2024年3月5日 十四時三十分": "03-05 14:30"}),
        ("zh-cn", {"2024年3月5日 二": "03-05", "2024年三月五日 下午二点": "03-05 14:00"}),
        ("ar", {"5 مارس 2024 م 2:30": "03-05 14:30", "5 مارس 2024 2:30 م": "03-05 14:30"}),
        ("ru", {"5-го марта 2024-го": "03-05", "2024-го 5 марта": "03-05"}),
        ("hr", {"7.3.2024 14:30 čet": "03-07 14:30", "5.3.2024 14:30 CET": "03-05 14:30:00+01"}),
    ],
)
def test_a_word_with_two_senses(locale, expected):
    assert_read(expected, locale)


def test_stray_marks_and_numbers_out_of_place():
    assert_read(
        {
            "3 / 5 / -2024": "03-05",
            "'24 3 05": "03-05",
            "March 5, 11 :": None,
            "5 24 March": None,
            "2024/03/05 UTC +5.45": "03-05 00:00:00+05:45",
            "5 March 2024 ,2024": None,
            "20240305-2025": "03-05 20:25",
            "3/5/2024AM Tue": None,
            "2024-10-10-08:43+05": "10-10 08:43:00+05",
            "05MAR2024: 0h": "03-05",
            "05-Mar-2024 - 2 PM,": "03-05 14:00",
            "March 5, 2024 14:07:09 +01:2200": None,
        }
    )
    assert_read({"28 novembre 15 à 00:05": "2015-11-28 00:05", "11 sept.h 2024 17:05": None}, "fr")
    assert_read({"2024年10日9日": None}, "ja")
    assert_read({"9- 4 2024": None}, "en-gb")

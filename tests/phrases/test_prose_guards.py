"""Both sides of each guard of prose. Today is Wednesday 17 June 2026, at 10:00."""

from datetime import date, datetime, timedelta

import pytest

import momentpy as mp

from ..prose_cases import NOW, found


def texts(text, locale="en", **options):
    return [each.text for each in mp.find_periods(text, locale, now=NOW, **options)]


def values(text, locale="en", **options):
    return [value.removeprefix("2026-") for _, value in found(text, locale, **options)]


def assert_finds(expected, read=texts, **options):
    """A key is a text, or its locale and the text. A value has its finds between bars."""
    wrong = {}
    for key, finds in expected.items():
        locale, text = key if isinstance(key, tuple) else ("en", key)
        if (outcome := "|".join(read(text, locale, **options))) != finds:
            wrong[text] = outcome
    assert not wrong, wrong


DATES = ["5 March 2027", "March 5", "2027-03-05", "3/5/2027", "next Friday", "3 days ago", "3:30pm"]
APART = [
    *(
        "{}",
        "Xq {}.",
        "({})",
        "[{}]",
        '"{}"',
        "«{}»",
        "*{}*",
        "Xq:{}",
        "xq={}",
        "Xq.{}",
        "xq—{}—xq",
    ),
    *("xq--{}--xq", "xq {}; xq", "xq {}: xq", "xq\n{}\nxq", "xq|{}|xq", "xq {}!"),
    *("www.xq.org xq {}", "xq@xq.org, {}", "$5 xq {}", "xq _{}_ xq"),
]
WITHIN = [
    *("{}xq", "xq/{}", "{}/xq", "https://xq.org/?q={}", "www.xq.org/({})", "xq@xq.org:{}"),
    *("xq+{}", "{}=xq", "x.{}", "{}.xq1234567", "{}-xqxqx"),
]


@pytest.mark.parametrize("phrase", DATES)
def test_a_date_is_found_between_any_punctuation_and_in_no_name(phrase):
    assert_finds({frame.format(phrase): phrase for frame in APART})
    assert_finds({frame.format(phrase): "" for frame in WITHIN})


def test_the_figures_around_a_date():
    assert_finds(
        {
            "It is $3/5/2027.": "",
            "See # 3/5/2027.": "",
            "See #tomorrow": "",
            "It costs $ tomorrow.": "tomorrow",
            "By March 5%, xq.": "",
            "By March 5 €, xq.": "",
            "Up tomorrow % xq": "tomorrow",
            "In March 5,5 xq": "",
            "Xq 1,5 March xq": "",
            "Xq 1,2027-03-05,7 xq": "2027-03-05",
            "Xq 1,tomorrow,7 xq": "tomorrow",
            "xq_2027-03-05_xq.csv": "2027-03-05",
            "xq/2027-03-05.csv": "2027-03-05",
            "xq_2027-03-05_xq": "",
            "xq2027-03-05.csv": "",
            "xq_3-5-27.csv": "",
            "xq_2027-03-05T10:30:00.log": "2027-03-05T10:30:00",
            "Xq 3/5/27 xq": "3/5/27",
            "Xq 3-5-27 xq": "",
            "Xq on 3-5-27 xq": "3-5-27",
            "Xq 3-5-2027 xq": "3-5-2027",
            ("de", "Xq 3.5.27"): "",
            ("de", "3.5.27 Xq"): "3.5.27",
            ("de", "Xq: 3.5.27"): "3.5.27",
            ("de", "Xq 03.05.27"): "03.05.27",
            ("de", "Freitag 3.7.26"): "Freitag 3.7.26",
        }
    )


@pytest.mark.parametrize(
    ("locale", "frame", "phrases"),
    [
        ("en", "We met on {} xq.", ["Friday", "5 March", "March 5, 2027", "Friday at 3pm"]),
        ("en", "We met on the {}, xq.", ["5th", "5th of March", "first Monday of July"]),
        ("en", "We met at {}, xq.", ["3pm", "15:30", "noon"]),
        ("en", "We met in {}, xq.", ["March", "2019", "March 2019"]),
        ("de", "Wir kamen am {}, xq.", ["Freitag", "5. März", "5.3.2027"]),
        ("fr", "Il vient le {}, xq.", ["5 mars", "5 mars 2027 à 15h"]),
    ],
)
def test_a_find_has_none_of_the_small_words_around_it(locale, frame, phrases):
    assert_finds({(locale, frame.format(phrase)): phrase for phrase in phrases})


def test_a_find_keeps_only_a_dot_that_is_its_own():
    assert_finds(
        {
            "Come at 3 pm. Xq": "3 pm",
            "Come at 3 p.m., xq": "3 p.m.",
            "Come at 3 p.m. Monday.": "3 p.m. Monday",
            "Come on 5 Sept. Xq": "5 Sept",
            ("de", "Komm am 5.3. xq"): "5.3.",
            ("de", "Komm am 5. Dez. xq"): "5. Dez",
        }
    )


def test_each_end_has_its_own_words():
    def spans(text, locale):
        return [each for each, _ in found(text, locale)]

    assert_finds(
        {
            "Xq from Monday to Friday next week.": "Monday|Friday next week",
            "Xq next week from Monday to Friday.": "next week from Monday|Friday",
            "Xq tomorrow 3-5pm.": "tomorrow 3|5pm",
            "Xq 3-5pm tomorrow.": "3|5pm tomorrow",
            "Xq between 5 March and 8 April.": "5 March|8 April",
            "Xq on Monday, Tuesday or Friday.": "Monday|Tuesday|Friday",
            "Xq since 5 March.": "5 March",
            "Xq until the 5th of July.": "5th of July",
            "Xq 4 days starting tomorrow.": "tomorrow",
            "Xq from 5 March until now.": "5 March|now",
            "Xq from March to May.": "",
            "Xq in the last 3 days.": "",
            "Xq in Q3 2027; xq in H1 2028; xq in summer 2029.": "Q3 2027",
            "Xq next weekend, in the 1990s, or in March.": "",
            "Xq tomorrow morning.": "tomorrow morning",
            ("ja", "3月5日～8日。"): "3月5日|8日",
            ("zh-cn", "3月5日至4月8日休息"): "3月5日|4月8日",
        },
        spans,
    )


def test_a_word_beside_a_date_that_may_change_it():
    assert_finds(
        {
            "Xq the second Monday xq.": "",
            "Xq the second on Monday.": "",
            "Xq the second on 5 March.": "",
            "Xq second\nMonday xq.": "Monday",
            "Xq Monday\n21": "Monday",
            "Xq 2 months tomorrow at 3pm.": "",
            "Xq 7 3 days ago.": "",
            "Xq 7 in 3 days.": "in 3 days",
            "Xq 7 tomorrow.": "tomorrow",
            "Xq 45 March 2027.": "",
            "Xq 45 5 March 2027.": "5 March 2027",
            "Xq 5 May 202.": "",
            "Xq 5 May 202 xq.": "",
            "Xq on Monday 202 xq.": "Monday",
            "Xq on Monday 45.": "",
            "Xq next Monday 45.": "",
            "Xq on Monday 45 XQ.": "",
            "Xq on Monday 45 xq.": "Monday",
            "Xq on Monday 5 XQ.": "Monday",
            "Xq on Monday 45%.": "Monday",
            "Xq on Monday 45 minutes xq.": "Monday",
            "Xq on Monday at 3pm 45.": "Monday at 3pm",
            "Xq on 5 May 2027 45.": "5 May 2027",
            "Xq tomorrow 45.": "tomorrow",
            "Xq tomorrow month xq.": "",
            "Xq tomorrow m xq.": "tomorrow",
            "Xq the Monday of the week xq.": "",
            "Xq the 45th of March 2027.": "",
            "Xq stand-up to Friday.": "Friday",
            "Xq up to Friday.": "up to Friday",
        }
    )


def test_a_number_that_counts_what_follows_it():
    assert_finds(
        {
            "Xq at 15 Main Street.": "",
            "Xq at 15:30 Main Street.": "15:30",
            "Xq at 3pm Main Street.": "3pm",
            "Xq on the 3rd floor.": "",
            "Xq on the 3rd\nfloor.": "3rd",
            "Xq on the 3rd of May xq.": "3rd of May",
            "Xq on May the third xq.": "May the third",
            "Xq on the 3rd of next month xq.": "3rd of next month",
            "Xq next month on the 3rd xq.": "next month on the 3rd",
            "Xq on Friday the 19th xq.": "Friday the 19th",
            "Xq in 1500 towns.": "",
            "Xq in 1500 Columbus xq.": "1500",
            "Xq in 1500, xq.": "1500",
            "Xq in 1501 towns xq.": "1501",
            "Xq in 2000 towns xq.": "2000",
            "Xq in March 1500 towns xq.": "March 1500",
            "Xq in 2200, xq.": "2200",
            "Xq in 2201, xq.": "",
            "Xq on 5 March 2200 xq.": "5 March 2200",
            "Xq on 5 March 2201 xq.": "",
            "Xq on 5 March 2201.": "5 March 2201",
            "Xq on March 5, 2027 days xq.": "",
            "Xq on 5 March 27 xq.": "5 March",
            "Xq in 3d.": "in 3d",
            "Xq in 3 D.": "in 3 D",
            "Xq in 3D.": "",
            "Xq in 3HRS.": "in 3HRS",
        }
    )


def test_a_name_that_is_also_a_word_needs_bearing_out():
    assert_finds(
        {
            "They march 20 xq.": "",
            "Xq March 20 xq.": "March 20",
            "Xq march 20th xq.": "march 20th",
            "Xq march 2027 xq.": "march 2027",
            "Xq 20 march 2027 xq.": "20 march 2027",
            "Xq next year may xq.": "next year",
            "Xq sat 3pm xq.": "sat 3pm",
            "Xq on sat, xq.": "sat",
            "Xq sat, xq.": "",
            ("es", "Xq Xq Domingo xq."): "",
            ("es", "Xq xq Domingo Xq."): "",
            ("es", "Xq xq domingo Xq."): "domingo",
            ("es", "Xq xq. Lunes Xq xq."): "Lunes",
            ("es", "Xq xq\nLunes Xq xq."): "Lunes",
            ("es", "Xq xq Lunes 22 de junio Xq."): "Lunes 22 de junio",
            ("en", "Xq Xq Monday Xq."): "Monday",
            ("de", "Xq guten Morgen xq."): "",
            ("de", "Xq. Morgen xq."): "Morgen",
        }
    )


def test_lines_of_a_list_stay_apart():
    assert_finds(
        {
            "5 July 2027\n10:30am": "5 July 2027|10:30am",
            "Monday\n5 July 2027": "Monday\n5 July 2027",
            "5 July\n\n2027": "5 July",
        }
    )


def test_the_day_of_a_time_that_stands_alone():
    assert_finds(
        {
            "Xq at 5pm.": "06-17 17:00:00",
            "Xq at 5pm, xq tomorrow.": "06-18 17:00:00|06-18",
            "Friday xq. Tomorrow xq at 5pm. Monday xq.": "06-19|06-18|06-18 17:00:00|06-15",
            "Friday xq! Tomorrow xq at 5pm? Monday xq": "06-19|06-18|06-18 17:00:00|06-15",
            "Tomorrow xq.xq xq at 5pm.": "06-18|06-18 17:00:00",
            "Tomorrow xq 3. xq at 5pm.": "06-18|06-18 17:00:00",
            "Tomorrow xq 3. Xq at 5pm.": "06-18",
            "Today xq. Xq at 5pm.": "06-17|06-17 17:00:00",
            "Xq at 5pm. Tomorrow xq.": "06-18",
            "Tomorrow xq Friday xq at 5pm.": "06-18|06-19",
            "Tomorrow xq 18 June xq at 5pm.": "06-18|06-18|06-18 17:00:00",
            "Tomorrow evening xq at 8:30.": "06-18 18:00:00|06-18 20:30:00",
            "Tomorrow morning xq at 8:30.": "06-18 06:00:00|06-18 08:30:00",
            "Tomorrow morning xq at 5pm.": "06-18 06:00:00|06-18 17:00:00",
            "Tomorrow at 3pm xq, xq at 5pm.": "06-18 15:00:00|06-18 17:00:00",
            "The 3pm xq xq 4pm tomorrow.": "06-18 16:00:00",
            "Since Monday xq at 5pm.": "06-15",
            "Next week xq at 5pm.": "06-21",
            "Xq right now, xq at 5pm.": "06-17 10:00:00|06-17 17:00:00",
            "Thursdya xq at 5pm.": "",
            "Xq at 5pm xq Fridy.": "",
            "Tomato xq at 5pm.": "06-17 17:00:00",
            "Xq 23/12 xq at 5pm.": "",
            "Xq 23/xq xq at 5pm.": "06-17 17:00:00",
            "Xq Fri xq at 5pm.": "",
            "Xq sat xq at 5pm.": "06-17 17:00:00",
            "Black Friday xq at 5pm.": "",
            "Xq the first Monday xq at 5pm.": "",
        },
        values,
    )


def test_what_is_left_of_a_date_that_cannot_be_read():
    assert_finds(
        {
            "Xq tomorrow at 1:30.": "tomorrow",
            "Xq on 5 July 2027 at 1.": "5 July 2027",
            "Xq on 31 June at 1:30.": "",
            "Xq from 20 March to 5 March.": "20 March|5 March",
            "Xq from 20 March 2027 to 5 March 2027.": "20 March 2027|5 March 2027",
            "Xq from 20 March 2027 to yesterday.": "20 March 2027|yesterday",
            "Xq Monday, 5 March 2027.": "5 March 2027",
            "Xq Monday, 5 March.": "",
            "Xq today, 5 March.": "5 March",
            "Xq last week, xq. Xq Tuesday.": "last week|Tuesday",
            "Xq Tuesday xq next week.": "Tuesday|next week",
            "Xq next month xq on the 5th.": "next month",
            "Xq this month xq on the 20th.": "this month|20th",
        }
    )


def story(*days):
    return " ".join(f"Xq on {day.day} {day:%B %Y}." for day in days)


def last_find(text):
    return mp.find_periods(text, now=NOW)[-1]


TOLD = story(date(1980, 3, 1), date(1980, 4, 1))


@pytest.mark.parametrize(
    ("before", "last", "kept", "lost"),
    [
        pytest.param("", date(1980, 5, 15), (-9, 1, 35), (-12, 37), id="one date"),
        pytest.param(TOLD, date(1980, 4, 20), (-69, 1, 240), (-72, 242), id="a story"),
        pytest.param(TOLD, date(1980, 12, 20), (12, 100), (102,), id="into the next year"),
        pytest.param(TOLD, date(1981, 1, 10), (-11, -49), (-52,), id="into the year before"),
        pytest.param(TOLD, date(1990, 5, 15), (-9, 35), (-12, 37), id="after a leap"),
    ],
)
def test_a_date_continues_a_story_only_within_its_reach(before, last, kept, lost):
    for days in (*kept, *lost):
        day = last + timedelta(days)
        find = last_find(f"{before} {story(last)} Xq on {day.day} {day:%B}.")
        assert find.value.date() == (day if days in kept else last), days


def test_when_a_text_is_a_story():
    def last(text, locale):
        return [str(last_find(text).value.date())]

    told = story(date(2000, 3, 1), date(2000, 4, 1), date(2000, 5, 1))
    assert_finds(
        {
            f"{story(date(2025, 6, 1))} Xq on 9 June.": "2026-06-09",
            f"{story(date(2025, 5, 1))} Xq on 9 May.": "2025-05-09",
            f"{story(date(2027, 7, 1))} Xq on 9 July.": "2026-07-09",
            f"{story(date(2027, 8, 1))} Xq on 9 August.": "2027-08-09",
            f"{story(date(2000, 5, 1), date(2026, 5, 1))} Xq on 9 May.": "2026-05-09",
            "Xq in the 1990s. Xq on 9 May.": "2026-05-09",
            "Xq in 1900. Xq on 9 May.": "1900-05-09",
            "Xq in 1900. Xq on 30 December.": "1900-12-30",
            "Xq in 1940. Xq on 9 May.": "1940-01-01",
            "Xq yesterday. Xq in 1900. Xq on 9 May.": "1900-01-01",
            "2024\n\nXq on 9 May.": "2024-05-09",
            "2025\n\nXq on 9 May.": "2026-05-09",
            "1000\n\nXq on 9 May.": "1000-05-09",
            "999\n\nXq on 9 May.": "2026-05-09",
            "1936 xq\n\nXq on 9 May.": "2026-05-09",
            f"{told}\n\nXq, 2010, xq.": "2010-01-01",
            f"{told}\n\nXq, 2011, xq.": "2000-05-01",
            f"{told} Xq on Friday.": "2000-05-01",
            f"{told} Xq by the end of the year.": "2000-05-01",
            f"{told} Xq next year.": "2027-01-01",
            f"{told} Xq tomorrow.": "2026-06-18",
            f"{story(date(2000, 4, 1), date(2000, 5, 1))} Xq on Friday.": "2026-06-19",
            f"{story(date(1990, 4, 1), date(1990, 5, 1))} Xq on Friday.": "1990-05-01",
            f"{story(date(1990, 5, 1))} Xq on Friday.": "2026-06-19",
        },
        last,
    )


def test_other_languages_add_only_what_is_sure():
    assert_finds(
        {
            "Xq hier xq.": "hier",
            "Xq 5 listopada 2027, xq.": "",
            "Xq 5 stycznia 2027, xq 5 mars 2027, xq 5 May 2027.": (
                "5 stycznia 2027|5 mars 2027|5 May 2027"
            ),
            "Xq tomorrow; xq lundi 5 avril 2027 15:30; xq.": "tomorrow|lundi 5 avril 2027 15:30",
            "Xq 25/03/2027, xq.": "",
            "Xq lundi 5 April 2027, xq.": "5 April 2027",
            "Xq 5 mars 2027 à 15h, xq.": "5 mars 2027 à 15h",
            "Xq 5 listopada 2027 o 15:30, xq.": "5 listopada 2027 o 15:30",
            "Xq 2027年3月5日 xq.": "2027年3月5日",
        },
        languages=["fr", "pl", "hr", "ja"],
    )
    assert_finds({"Xq demain xq.": "demain"}, languages="any")


def test_a_time_takes_the_assumptions_of_its_day():
    _, time = mp.find_dates("On 5 July xq at 5pm.", now=NOW)
    assert (time.value, time.assumed) == (datetime(2026, 7, 5, 17), {"year"})


def test_the_times_of_a_list_settle_each_others_half():
    assert_finds(
        {
            "At 2pm or 4.": "06-17 14:00:00|06-17 16:00:00",
            "At 10:30 or 2:30.": "06-17 10:30:00|06-17 14:30:00",
            "At 11 and 1 tomorrow.": "06-18 11:00:00|06-18 13:00:00",
            "Tomorrow at 10:30 or 11pm.": "06-18 22:30:00|06-18 23:00:00",
            "Tomorrow at 9am and 6.": "06-18 09:00:00|06-18 18:00:00",
            "Tomorrow at 8am and 8pm.": "06-18 08:00:00|06-18 20:00:00",
            "Tomorrow at 5pm or 4.": "06-18 17:00:00",
            "Thursday at 9am and Friday at 2.": "06-18 09:00:00|06-19 14:00:00",
            ("de", "Morgen um 14 oder 9 Uhr."): "06-18 14:00:00|06-18 09:00:00",
        },
        values,
        hours=(8, 20),
    )


def test_each_end_of_a_range_over_days_has_its_own_half():
    assert_finds(
        {
            "From Thursday at 9am to Friday at 2.": "06-18 09:00:00|06-19 14:00:00",
            "From Thursday at 9 to Friday at 11.": "06-18 09:00:00|06-19 11:00:00",
            "From Thursday at 9 to Friday at 2.": "",
        },
        values,
        hours=(8, 20),
    )
    with pytest.raises(mp.ParseError, match="which half of the day"):
        mp.interpret("from Thursday at 9am to Friday at 2", now=NOW)


def test_a_day_with_no_month_follows_a_story_or_is_left_out():
    assert_finds(
        {
            "On 1 May 1820 xq. On the 9th xq.": "1820-05-01|1820-05-09",
            "On 28 May 1820 xq. On the 2nd xq.": "1820-05-28|1820-06-02",
            "On 1 May 1820 xq. On the 21st xq.": "1820-05-01|1820-05-21",
            "On 1 May 1820 xq. On the 22nd xq.": "1820-05-01",
            "On 9 May 1820 xq. On the 8th xq.": "1820-05-09",
            "On 1 May 1820 xq. Xq of the 9th, xq.": "1820-05-01",
            "On 1 May 1990 xq. Xq on the 9th.": "1990-05-01",
            "Xq on 3 August, xq on the 27th.": "08-03",
            "Xq on 20 June, xq on the 27th.": "06-20|06-27",
            "Xq on 3 August, xq tomorrow, xq on the 27th.": "08-03|06-18|06-27",
        },
        lambda text, locale: values(text.replace(" xq.", ", xq."), locale),
    )


def test_a_weekday_after_a_day_of_next_week_may_be_in_that_week():
    assert_finds(
        {
            "Xq next Monday, xq on Wednesday.": "next Monday",
            "Xq next Monday. Xq on Wednesday.": "next Monday|Wednesday",
            "Next week xq. On Monday xq.": "Next week",
            "Xq on Saturday, xq on Tuesday.": "Saturday|Tuesday",
            "Xq on 22 June, xq on Tuesday.": "22 June|Tuesday",
        }
    )


def test_a_veto_gives_way_to_a_cue_and_to_a_day_near_now():
    assert_finds(
        {
            "Xq that Monday xq.": "",
            "Xq that on Monday xq.": "Monday",
            "Xq that in 1942, xq.": "1942",
            "Xq happy Friday.": "",
            "Xq happy today.": "today",
            "Xq release 5.3.2026 xq.": "",
            "Xq release next week.": "next week",
            ("de", "Guten Morgen!"): "",
            ("de", "Xq Frau Freitag xq."): "",
            ("de", "Xq Frau am Freitag xq."): "Freitag",
            ("it", "Abito in via 25 aprile."): "",
            ("it", "Vado via lunedì."): "lunedì",
        }
    )


def test_the_years_of_a_list_share_their_cue():
    assert_finds(
        {
            "Xq in 2017, 2019 and 2022.": "2017|2019|2022",
            "In 2017, 2022 people xq.": "2017",
            "Xq in 1995 and 2000 xq.": "1995",
            "Xq in 2017 and 2011.": "2017",
            "Xq in 1950 and 1981.": "1950",
            "Xq 2017 and 2019.": "",
        }
    )


def test_words_with_another_meaning_beside_a_date():
    assert_finds(
        {
            "Xq last fall.": "last fall",
            "Xq fall next year.": "next year",
            "It will last three days.": "",
            "Big day tomorrow.": "tomorrow",
            "Xq at 12 1/2.": "",
            ("de", "Xq auf 25 im Juni."): "Juni",
            "One day in May xq.": "May",
            "Xq came first in May.": "",
            "Xq on the first in May.": "first in May",
            "22 June\n10:00 xq": "22 June",
            "Xq at 5pm on the day, xq.": "",
            ("de", "Xq vom 3. auf den 10. Juli."): "10. Juli",
            "Xq on the 3rd. On 10 July xq.": "3rd|10 July",
            ("es", "El 11-S xq."): "",
            ("de", "Morgen um 15 am Bahnhof."): "Morgen um 15",
            ("de", "Morgen um 5:30 am Bahnhof."): "Morgen um 5:30",
        }
    )

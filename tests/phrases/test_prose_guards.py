"""Both sides of each guard of prose. Today is Wednesday 17 June 2026, at 10:00."""

from datetime import datetime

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
            "Xq in the morning.": "",
            "Xq from March to May 2027.": "March|May 2027",
            "Xq from 2020 to May 2027.": "May 2027",
            "Xq from 14 to 16 tomorrow.": "14|16 tomorrow",
            "Xq tomorrow from 14 to 16.": "tomorrow from 14|16",
            "Xq from July 3 to 7 next year.": "July 3|7 next year",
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


def test_a_day_and_a_month_with_a_slash():
    assert_finds(
        {
            ("en-gb", "Xq, 13/6, xq."): "13/6",
            ("en-gb", "Xq, 12/6, xq."): "",
            ("en-gb", "Xq, 13/06."): "13/06",
            ("en-gb", "Xq, 13/6 xq."): "",
            ("en-gb", "Xq, 13/6\nxq."): "13/6",
            ("en-gb", "Xq, 24/7, xq."): "",
            ("en-gb", "Xq\n13/6 xq."): "",
        }
    )


def test_a_date_leaves_its_last_number_to_no_other():
    assert_finds(
        {
            "5 March 2026, due 9 March 2026": "5 March 2026|9 March 2026",
            "5 March 2026 March 9": "5 March 2026|March 9",
            "Xq March 5, April 9, xq.": "March 5|April 9",
            "Xq 2027 March 9, xq.": "2027 March 9",
            "Xq the 5th of March, 2026, April 9, xq.": "5th of March, 2026|April 9",
            ("de", "Xq am Freitag von 9 bis 17. Xq"): "Freitag von 9 bis 17",
            ("de", "Xq vom 9. bis 17. Juli."): "vom 9. bis 17. Juli",
        }
    )


def test_what_a_number_before_a_word_is():
    assert_finds(
        {
            "Xq on March 5, 2201 xq.": "March 5",
            "Xq on March 5, 2201, xq.": "March 5, 2201",
            "Xq on March 5, 2200 xq.": "March 5, 2200",
            "Xq on 2201 March 5 xq.": "2201 March 5",
            ("th", "xq 5 มีนาคม 2567 xq"): "5 มีนาคม 2567",
            "Xq on Jan 3 days xq.": "",
            "Xq on Jan 3 hrs xq.": "",
            "Xq on Jan 3 xq.": "Jan 3",
            "Xq on 5 March '27 xq.": "5 March '27",
            "Xq in March, the 1st Army xq.": "March",
            "Xq in March the 1st xq.": "March the 1st",
            "Xq, on March the 1st xq.": "March the 1st",
            "Xq on the 3rd, xq.": "3rd",
            "Xq tomorrow at 15:30 hours xq.": "tomorrow at 15:30 hours",
            "Xq at 15 percent.": "",
            ("fr", "Xq en avril 2027 juillet xq."): "avril 2027",
            ("ja", "xq 10:30秒。"): "",
            ("ja", "次の日。"): "",
            ("zh-cn", "我下周去"): "下周",
        }
    )


def test_a_count_that_is_one_of_two():
    assert_finds(
        {
            "2 or 3 days ago": "",
            "Xq 2 or 3 days ago.": "",
            "Xq 2 or 4 days ago.": "",
            "Xq 2 or 5 days ago.": "5 days ago",
            "Xq 3 or 3 days ago.": "3 days ago",
            "Xq 9 and 3 days ago.": "3 days ago",
            "Xq 2 xq 3 days ago.": "3 days ago",
            "Xq 2 or a week ago.": "a week ago",
            "Xq on May 2 and 3 days ago.": "May 2|3 days ago",
        }
    )


def test_an_unread_unit_or_date_beside_a_find():
    assert_finds(
        {
            "Xq tomorrow day xq.": "",
            "Xq tomorrow hr xq.": "tomorrow",
            "Xq a week tomorrow.": "",
            "Xq a day tomorrow.": "",
            "Xq 2 d tomorrow.": "",
            "Xq two d tomorrow.": "tomorrow",
            "Xq 2 hours tomorrow.": "tomorrow",
            "Xq 2 days next month.": "next month",
            "Xq 2 hours 3 days ago.": "",
            "Xq second 4 days starting tomorrow.": "4 days starting tomorrow",
            "Xq second within 4 days.": "",
            "Xq July Tuesday xq.": "",
            "Xq Tuesday July xq.": "",
            "Xq 5 May Tuesday.": "5 May Tuesday",
            "Xq tomorrow of week xq.": "",
            "Xq tomorrow of m xq.": "tomorrow",
            "Xq tomorrow of xq.": "tomorrow",
            "Xq tomorrow of July.": "",
            "Xq Monday of Fri.": "",
            "Xq next March 45.": "next March",
            "Xq 3 June - 2003, xq.": "",
            "Xq 3 June - 200, xq.": "3 June",
        }
    )


def test_another_line_does_not_change_a_find():
    assert_finds(
        {
            "Xq Monday\n45.": "Monday",
            "Xq\nsecond tomorrow.": "",
            "second tomorrow": "",
            "Xq\nxq second tomorrow\nxq.": "",
            "Xq\ntomorrow month\nxq.": "",
            "Xq 5 July 2027\nat 10:30am": "5 July 2027\nat 10:30am",
            "Xq\n5 July 2027 10:30am": "5 July 2027 10:30am",
            "Xq 5 July\n2027 10:30am": "5 July\n2027 10:30am",
            "Xq\non the 3rd floor.": "",
            "Xq on the\n3rd floor.": "",
            "Xq on the 3rd floor\nxq.": "",
            ("es", "Xq\nxq Domingo Xq."): "",
        }
    )


def test_a_veto_that_overlaps_a_find():
    assert_finds(
        {
            "Xq the next evening at 8pm.": "",
            "Xq tomorrow 5pm German time.": "tomorrow",
            "Xq tomorrow 5pm Tokyo time.": "tomorrow 5pm Tokyo time",
            "Xq at 5pm Tokyo time.": "5pm Tokyo time",
            "Xq 5pm Tokyo time.": "5pm Tokyo time",
            "Xq at 5pm Qqq time.": "",
            "Black Friday 27 November": "",
            "Xq Monday to Friday, 9am to 5pm.": "",
            "Xq 9am to 5pm Monday to Friday.": "",
        }
    )


def test_a_misspelled_month_near_a_day():
    assert_finds(
        {
            "Xq on the 5th of Agust.": "",
            "Septmber 5 at 4pm": "",
            "Xq Septmber 5 at 4pm.": "",
            "Xq on Friday, Septmber 5.": "",
            "Xq on Friday 5 Septmber.": "",
            "Xq on Friday xq xq Septmber 5.": "Friday",
            "Septmber 5 xq on Friday.": "Friday",
            "Xq on Friday, Septmber xq.": "Friday",
            "Xq on Friday, Septmber xq 5.": "Friday",
            "Xq 5 xq xq xq Septmber on Friday.": "Friday",
            "Xq tomorrow, Septmber 5.": "tomorrow",
        }
    )


def test_a_day_of_the_month_that_is_far_off_may_count_something():
    assert_finds(
        {
            "Xq on Saturday the 18th xq.": "Saturday the 18th",
            "Xq on Sunday the 19th xq.": "",
            "Xq on Sunday the 19th, xq.": "Sunday the 19th",
            "Xq on Sunday the 19th": "Sunday the 19th",
        }
    )


def test_what_an_earlier_period_of_the_sentence_may_hold():
    assert_finds(
        {
            "Xq next week xq Tuesday.": "next week",
            "Xq this week xq Sunday.": "this week|Sunday",
            "Xq last week xq Sunday.": "last week",
            "Xq since last week xq Tuesday.": "since last week|Tuesday",
            "Xq next year xq on 5 July.": "next year",
            "Last week xq. Tuesday xq.": "Last week|Tuesday",
            "Xq. Next week xq Tuesday.": "Next week",
        }
    )


def test_the_pieces_of_what_cannot_be_read_whole():
    assert_finds(
        {
            "Xq from 20 March 2027 to 5 March 2026.": "20 March 2027|5 March 2026",
            "Xq from 5 July 2027 to 31 June.": "",
            "Xq from 31 June to 5 July 2027.": "",
            "Xq from Friday to 5 March 2020.": "",
            "Xq from tomorrow to yesterday.": "tomorrow|yesterday",
            "Xq today, 5 March at 3pm.": "",
            "Xq on Monday, 5 March 2027 at 3pm.": "",
            "Xq tomorrow at 25:00.": "tomorrow",
            "Xq tomorrow at 15:00 IST.": "tomorrow",
            "Xq on 31 June in the morning.": "",
            ("hi", "xq कल xq"): "",
        }
    )
    assert values("xq कल xq", "hi", prefer="past") == ["06-16"]


def test_which_words_may_name_the_day_of_a_time():
    assert_finds(
        {
            "Xq the next day, xq at 5pm.": "",
            "Xq several weeks ago, xq at 5pm.": "",
            "Xq several hours ago, xq at 5pm.": "06-17 17:00:00",
            "Xq version 3pm, xq at 5pm.": "06-17 17:00:00",
            "Xq 5 May Street, xq at 5pm.": "",
            "Xq for 3 hours, xq at 5pm.": "06-17 17:00:00",
            "Xq every Monday, xq at 5pm.": "",
            "Xq at 5pm xq Fri": "",
            "Xq Th xq at 5pm.": "",
            ("fr", "Je xq à 17h."): "06-17 17:00:00",
            "Xq next weekend xq at 5pm.": "",
            "Xq in a week xq at 5pm.": "06-24 10:00:00|06-24 17:00:00",
            "Xq in July xq at 5pm.": "",
            "Xq tomorrow evening, xq in the morning.": "06-18 18:00:00",
            "Xq tomorrow afternoon xq at 1:30.": "06-18 12:00:00|06-18 13:30:00",
            "Xq tomorrow night xq at 1:30.": "06-18 18:00:00|06-19 01:30:00",
            "Tomorrow xq 3.5 xq at 5pm.": "06-18|06-18 17:00:00",
            "3. xq tomorrow xq at 5pm.": "06-18|06-18 17:00:00",
            "Xq. Friday xq. 5pm xq tomorrow.": "06-19|06-18 17:00:00|06-18",
            "Xq " * 500 + "tomorrow xq at 5pm.": "06-18|06-18 17:00:00",
            "Tomorrow " + "xq " * 397 + "at 5pm.": "06-18|06-18 17:00:00",
        },
        values,
    )


def test_a_sign_or_an_ending_that_touches_a_date():
    assert_finds(
        {
            "Xq $ 3/5/2027.": "",
            "Xq, $ 5 March.": "",
            "Xq $  5 March.": "5 March",
            "Xq March 5 %.": "",
            "Xq 5 March %.": "5 March",
            "Xq 5 March / 6, xq.": "5 March",
            "Xq 3/5/2027 / 6, xq.": "",
            "Xq www.xq.org/(tomorrow) xq.": "",
            "Xq www.xq.org\ntomorrow xq.": "tomorrow",
            "Xq 3/5/2027-ig xq.": "3/5/2027",
            "Xq March 5-ig xq.": "March 5",
            "Xq 5 March-ig xq.": "",
            "Xq 1,March 5 xq.": "March 5",
            "Xq March 5'7 xq.": "",
            "Xq -tomorrow xq.": "tomorrow",
            "Xq a -tomorrow xq.": "tomorrow",
            "Xq日3/5/2027日": "3/5/2027",
            "Xq 3/5/2027日x": "3/5/2027",
            "日x3/5/2027": "",
            ("ja", "xq明日xq"): "明日",
            ("ja", "xq/3月5日"): "",
        }
    )


def test_the_find_of_another_language_is_longer_and_undisputed():
    assert_finds(
        {
            "Xq 5 mars 2027 15:30, xq.": "5 mars 2027 15:30",
            "Xq 15:30 le 5 mars 2027, xq.": "15:30 le 5 mars 2027",
            "Xq 3pm; xq demain.": "3pm|demain",
            "Xq 5 listopada 2027 15:30, xq.": "",
        },
        languages=["fr", "pl", "hr"],
    )
    assert mp.find_dates("Xq 5 April 2027.", languages=["de"])[0].locale.name == "en"
    assert_finds(
        {"Xq 5 mai 2027.": "5 mai 2027", "Xq 5 mai.": "", "Xq mai 2027.": "", "Xq 5 мая.": "5 мая"},
        languages="any",
    )


def test_a_date_is_found_once_wherever_it_lies_in_a_long_paragraph():
    phrase = "Friday 5 March 2027 at 3pm"
    for start in (5590, 5999, 6000, 6001, 6390, 11_990):
        text = f"Xq.\n\n{' ' * start}{phrase} {'.' * 900} tomorrow"
        first, last = mp.find_dates(text, now=NOW)
        assert (first.span, last.span[1]) == ((start + 5, start + 5 + len(phrase)), len(text))


def test_prose_is_text():
    with pytest.raises(TypeError, match="bytes"):
        mp.find_dates(b"tomorrow")


def test_which_of_two_neighbours_a_number_or_a_name_belongs_to():
    assert_finds(
        {
            "5 March 2026 due 9 March 2026": "5 March 2026|9 March 2026",
            "Xq January 5 March 24 xq.": "January 5|March 24",
            "March the 3rd 2027 July 2026": "March the 3rd 2027|July 2026",
            "We are open today, July 3, and at 17:30.": "July 3|17:30",
            "Xq sat, Tuesday": "Tuesday",
            "Xq at pm.": "",
            "Xq -up to Friday.": "up to Friday",
            "Xq 60 hours 3 days ago.": "",
            "Xq 3 June - May, xq.": "",
            "Xq Xq Friday Xq.": "Friday",
            "Xq on Monday week before March 5, 2024": "",
            "Xq in 1900 日.": "1900",
            "It shut at 11 p.m.": "11 p.m.",
            "Xq at 3ish tomorrow.": "tomorrow",
            ("es", "Llamé a Julio el 3 mayo."): "3 mayo",
            ("es", "Xq en mayo de agosto."): "",
            ("fr", "Xq xq rencontré Vendredi Xq xq."): "",
            ("fr", "Robinson a Vendredi sur son île."): "Vendredi",
            ("fr", "Xq le 5 mars prochain."): "5 mars prochain",
            ("zh-cn", "火车下午4点30周车。"): "下午4点",
        }
    )


def test_an_earlier_hour_after_an_evening_may_be_on_the_next_day():
    assert_finds(
        {
            "Xq Friday at 11pm, xq at 6am.": "Friday at 11pm",
            "Xq Friday at 5pm, xq at 11am.": "Friday at 5pm",
            "Xq Friday at 4pm, xq at 11am.": "Friday at 4pm|11am",
            "Xq Friday at 9pm, xq at 6pm.": "Friday at 9pm",
            "Xq Friday at 9pm, xq at 11pm.": "Friday at 9pm|11pm",
            "Xq Friday night, xq at 5pm.": "Friday night|5pm",
            "Xq 18 Jun 22:35, xq at 06:10 +1.": "18 Jun 22:35",
            "Xq at 06:10 +01.": "06:10 +01",
        }
    )


def test_a_count_after_a_date_is_no_part_of_it():
    assert_finds(
        {
            "Last week 12 xq.": "Last week",
            "This quarter 3 xq.": "This quarter",
            "Xq in week 12.": "week 12",
            "Yesterday 5 to 7 xq.": "Yesterday",
            "Yesterday from 5 to 7 xq.": "Yesterday from 5 to 7",
            ("ru", "Завтра от 18 до 24 градусов."): "Завтра",
            ("pl", "Jutro od 18 do 24 stopni."): "Jutro",
            "Xq yesterday 5 to 7.": "yesterday 5 to 7",
        },
        hours=(8, 20),
    )

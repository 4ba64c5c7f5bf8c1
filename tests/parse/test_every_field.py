"""Properties that each field of each notation must have."""

from datetime import UTC, datetime, timedelta

import pytest
from dateutil.relativedelta import relativedelta

import momentpy as mp
from momentpy import CldrPattern, StrftimePattern

pytestmark = pytest.mark.filterwarnings("ignore::momentpy.PatternWarning")

VALUES = [
    datetime(2021, 1, 1, 0, 0, 0, tzinfo=UTC),
    datetime(2024, 12, 30, 12, 59, 59, tzinfo=UTC),
    datetime(1999, 8, 15, 23, 7, 30, tzinfo=UTC),
    datetime(2026, 3, 7, 11, 30, 1, tzinfo=UTC),
]
NOTATIONS = {
    str: (
        "YYYY-MM-DD HH:mm:ss",
        "YYYY YY BBBB y Q M MMM MMMM D Do DDD d dd dddd e E w gggg W GGGG H h k m s X x",
    ),
    CldrPattern: ("y-MM-dd HH:mm:ss", "u Y QQQ LLLL w W D F g EEEE e H h K k A"),
    StrftimePattern: ("%F %T", "%C %y %b %e %j %a %w %u %U %W %V %G %I %s"),
}


@pytest.mark.parametrize("whole", ["written out", "Unix time"])
@pytest.mark.parametrize("mode", ["strict", "smart"])
@pytest.mark.parametrize("notation", NOTATIONS)
def test_a_field_beside_a_whole_value_is_read_only_if_it_agrees(notation, mode, whole):
    frame, fields = NOTATIONS[notation]
    if whole == "Unix time":
        frame = {str: "X", StrftimePattern: "%s"}.get(notation, frame)
    for field in fields.split():
        pattern = notation(f"{frame} | {field}")
        for value in VALUES:
            start, _, right = mp.format(value, pattern).partition(" | ")
            for other in VALUES:
                stated = mp.format(other, pattern).partition(" | ")[2]
                found = mp.try_parse(f"{start} | {stated}", pattern, mode=mode, tz=UTC)
                assert found == (value if stated == right else None), (start, field, stated)


@pytest.mark.parametrize("locale", ["en", "de", "fa-u-ca-persian", "he-u-ca-hebrew"])
@pytest.mark.parametrize(
    "pattern",
    [
        "YYYY DDD",
        "GGGG W E",
        "gggg w e",
        "gggg w dddd",
        CldrPattern("g"),
        CldrPattern("y MMMM F EEEE"),
        CldrPattern("y MMMM W EEEE"),
        StrftimePattern("%Y %j"),
    ],
    ids=str,
)
def test_each_way_to_name_a_day(pattern, locale):
    for day in (datetime(2020, 12, 24) + timedelta(n) for n in (*range(14), *range(14, 1500, 47))):
        text = mp.format(day, pattern, locale)
        assert mp.parse(text, pattern, locale) == day, text


@pytest.mark.parametrize(
    ("pattern", "start", "length", "cycle"),
    [
        ("HH:mm:ss", datetime(2026, 6, 17, 10, 5, 9), {"seconds": 1}, {"days": 1}),
        ("HH:mm", datetime(2026, 6, 17, 10, 5), {"minutes": 1}, {"days": 1}),
        ("h A", datetime(2026, 6, 17, 10), {"hours": 1}, {"days": 1}),
        ("dddd", datetime(2026, 6, 17), {"days": 1}, {"weeks": 1}),
        ("dddd HH:mm", datetime(2026, 6, 17, 10, 5), {"minutes": 1}, {"weeks": 1}),
        ("Do", datetime(2026, 6, 17), {"days": 1}, {"months": 1}),
        ("D MMMM", datetime(2026, 6, 17), {"days": 1}, {"years": 1}),
        ("MMMM", datetime(2026, 6, 1), {"months": 1}, {"years": 1}),
        ("[Q]Q", datetime(2026, 4, 1), {"months": 3}, {"years": 1}),
        ("D MMMM YY", datetime(2026, 6, 17), {"days": 1}, {"years": 100}),
        ("YY", datetime(2026, 1, 1), {"years": 1}, {"years": 100}),
    ],
)
def test_a_period_is_past_from_its_start_and_future_until_its_end(pattern, start, length, cycle):
    text, end, tick = mp.format(start, pattern), start + relativedelta(**length), timedelta(0, 0, 1)

    def placed(prefer, now):
        return mp.parse(text, pattern, now=now, prefer=prefer)

    assert placed("past", start) == placed("future", end - tick) == start
    assert placed("past", start - tick) == start - relativedelta(**cycle)
    assert placed("future", end) == start + relativedelta(**cycle)
    assert placed("nearest", start - tick) == placed("nearest", end) == start


@pytest.mark.parametrize("years", [-50, -1, 0, 49])
def test_two_digits_of_another_calendar_are_the_nearest_year(years):
    tag, now = "fa-u-ca-persian-nu-latn", datetime(2026, 6, 17)  # in 1405
    value = mp.parse(f"{(1405 + years) % 100:02}/01/01", "YY/MM/DD", tag, now=now)
    assert value.year == 2026 + years


@pytest.mark.parametrize("locale", ["en", "de", "es", "fr", "ru", "hi", "ja", "ko", "zh", "th"])
def test_every_hour_with_its_day_period(locale):
    for minutes in range(0, 1440, 30):
        for value in (datetime(2026, 3, 5) + timedelta(minutes=minutes + n) for n in (0, 29)):
            for pattern in ("YYYY-MM-DD h:mm A", CldrPattern("y-MM-dd h:mm B")):
                text = mp.format(value, pattern, locale)
                assert mp.parse(text, pattern, locale) == value, text
                assert mp.parse(text, None, locale) == value, text


@pytest.mark.parametrize(
    ("text", "hour"), [("夜6時", 18), ("夜7時", 19), ("夜11時", 23), ("夜1時", 1), ("夜5時", 5)]
)
def test_a_night_word_never_means_the_morning(text, hour):
    assert mp.parse(f"2026年3月5日 {text}", None, "ja").hour == hour


@pytest.mark.parametrize("text", ["Dec 10, 11 - 12 PM", "5 March 2026" + " ," * 200 + " 7"])
def test_no_time_stands_in_for_a_year(text):
    assert mp.try_parse(text) is None


@pytest.mark.parametrize(
    ("text", "pattern", "expected"),
    [
        ("令和 1", "NNNN y", datetime(2019, 5, 1)),
        ("令和 2", "NNNN y", datetime(2020, 1, 1)),
        ("令和 1 6", "NNNN y M", datetime(2019, 6, 1)),
        ("平成 1 1", "NNNN y M", datetime(1989, 1, 8)),
    ],
)
def test_an_eras_first_year_and_month_start_with_the_era(text, pattern, expected):
    assert mp.parse(text, pattern, "ja") == expected


@pytest.mark.parametrize(
    ("year", "is_read"),
    [("2059", True), ("2060", False), ("2110", False), ("2111", True), ("26", True), ("80", False)],
)
def test_both_ends_of_another_calendars_years(year, is_read):
    assert (mp.try_parse(f"5 मार्च {year}", None, "ne") is not None) == is_read


@pytest.mark.parametrize(
    ("pattern", "text", "expected"),
    [
        ("GGGG W MMMM", "2025 1 December", datetime(2024, 12, 30)),
        ("GGGG W MMMM", "2020 53 January", datetime(2021, 1, 1)),
        ("GGGG W MM DD", "2021 52 01 02", datetime(2022, 1, 2)),
        ("GGGG MM DD", "2025 03 05", datetime(2025, 3, 5)),
        ("YYYY Q W", "2025 2 20", datetime(2025, 5, 12)),
        ("YYYY MM dddd", "2025 03 Saturday", datetime(2025, 3, 1)),
        ("GGGG E", "2025 3", datetime(2025, 1, 1)),
        ("E", "5", datetime(2026, 1, 2)),
        ("dddd", "Sunday", datetime(2026, 6, 14)),
        ("YYYY", "2025", datetime(2025, 1, 1)),
        ("BB-MM-DD", "69-03-05", datetime(2026, 3, 5)),
        (StrftimePattern("%C"), "19", datetime(1900, 1, 1)),
        (StrftimePattern("%Y %U %w"), "2025 0 3", datetime(2025, 1, 1)),
        (CldrPattern("K:mm a"), "0:30 PM", datetime(2026, 6, 17, 12, 30)),
        ("Hmmss", "93015", datetime(2026, 6, 17, 9, 30, 15)),
        ("Hmmss", "213015", datetime(2026, 6, 17, 21, 30, 15)),
        ("k:mm", "24:30", datetime(2026, 6, 17, 0, 30)),
    ],
    ids=str,
)
def test_a_missing_field_is_the_first_that_fits_or_todays(pattern, text, expected):
    assert mp.parse(text, pattern, now=datetime(2026, 6, 17)) == expected


@pytest.mark.parametrize(
    ("locale", "word", "hours"),
    [
        ("ru", "ночи", (*range(20, 24), *range(6))),
        ("ru", "утра", range(1, 12)),
        ("ru", "дня", range(12, 19)),
        ("ru", "вечера", range(16, 24)),
        ("en", "PM", range(12, 24)),
        ("zh-cn", "中午", (11, 12, 13)),
        ("zh-cn", "凌晨", range(6)),
    ],
)
def test_a_day_period_reaches_past_its_sharp_ends(locale, word, hours):
    for hour in hours:
        assert mp.parse(f"{hour % 12 or 12}:30 {word}", "h:mm A", locale).hour == hour

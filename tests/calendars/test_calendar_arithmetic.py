"""Each calendar's days. The oracle compares two centuries with Intl; these dates are Intl's too."""

import re
from contextlib import suppress
from datetime import date, timedelta
from itertools import pairwise

import pytest

from momentpy._calendars import CALENDAR_NAMES, get_calendar, numerals
from momentpy._calendars.base import CalendarDate, NoSuchDayError


@pytest.mark.parametrize(
    ("name", "day", "expected"),
    [
        ("persian", date(2026, 3, 5), (0, 1404, 12, 14)),
        ("persian", date(2025, 3, 20), (0, 1403, 12, 30)),
        ("islamic", date(2023, 8, 2), (0, 1445, 1, 15)),
        ("islamic-civil", date(622, 7, 19), (0, 1, 1, 1)),
        ("hebrew", date(2024, 2, 24), (0, 5784, 6, 15)),
        ("hebrew", date(2024, 3, 25), (0, 5784, 14, 15)),
        ("hebrew", date(2026, 3, 5), (0, 5786, 7, 16)),
        ("buddhist", date(2023, 7, 19), (0, 2566, 7, 19)),
        ("roc", date(2023, 7, 19), (1, 112, 7, 19)),
        ("roc", date(1911, 3, 5), (0, 1, 3, 5)),
        ("japanese", date(2019, 4, 30), (235, 31, 4, 30)),
        ("japanese", date(2019, 5, 1), (236, 1, 5, 1)),
        ("ethiopic", date(2026, 3, 5), (1, 2018, 6, 26)),
        ("coptic", date(2023, 9, 11), (1, 1739, 13, 6)),
        ("coptic", date(2023, 9, 12), (1, 1740, 1, 1)),
        ("indian", date(1957, 3, 22), (0, 1879, 1, 1)),
        ("indian", date(2024, 3, 20), (0, 1945, 12, 30)),
        ("indian", date(2024, 3, 21), (0, 1946, 1, 1)),
        ("indian", date(2024, 4, 20), (0, 1946, 1, 31)),
        ("indian", date(2025, 9, 22), (0, 1947, 6, 31)),
        ("indian", date(2026, 1, 26), (0, 1947, 11, 6)),
    ],
)
def test_known_days(name, day, expected):
    calendar = get_calendar(name)
    assert calendar.date_of(day) == expected
    assert calendar.day_of(CalendarDate(*expected)) == day


@pytest.mark.parametrize("name", CALENDAR_NAMES)
def test_a_day_comes_back_or_is_refused_with_the_range(name):
    calendar = get_calendar(name)
    for day in (*(date.min + timedelta(n) for n in range(0, 3652058, 1499)), date.max):
        try:
            when = calendar.date_of(day)
        except NoSuchDayError as error:
            first, last = re.findall(r"\d{4}-\d\d-\d\d", str(error))
            assert not first <= day.isoformat() <= last
        else:
            assert calendar.day_of(when) == day
            number = calendar.number_of_month(when.year, when.month)
            assert calendar.month_numbered(when.year, number) == when.month


@pytest.mark.parametrize(
    ("name", "when", "reason"),
    [
        ("persian", (0, 1402, 12, 30), "has 29 days"),
        ("persian", (0, 1402, 7, 31), "has 30 days"),
        ("persian", (0, 1402, 1, 0), "has 31 days"),
        ("persian", (0, 1402, 13, 1), "from 1 to 12"),
        ("ethiopic", (1, 2018, 13, 6), "has 5 days"),
        ("indian", (0, 1947, 1, 31), "has 30 days"),
        ("chinese", (0, 2026, 18, 1), "2026 has no leap month 6"),
        ("chinese", (0, 2025, 18, 30), "leap month 6 of 2025 has 29 days"),
        ("chinese", (0, 2025, 1, 0), "month 1 of 2025 has 30 days"),
        ("chinese", (0, 1899, 12, 1), "1900 to 2100"),
        ("dangi", (0, 2051, 1, 1), "1900 to 2050"),
        ("islamic", (0, 1299, 1, 1), "1300 to 1600"),
        ("hebrew", (0, 5784, 7, 1), "which Adar"),
        ("hebrew", (0, 5786, 6, 1), "only one Adar"),
        ("hebrew", (0, 5786, 14, 1), "only one Adar"),
        ("hebrew", (0, 5786, 7, 30), "has 29 days"),
        ("japanese", (235, 32, 1, 1), "Heisei era covers the years 1 to 31"),
        ("japanese", (235, 31, 5, 1), "2019-04-30"),
        ("japanese", (236, 1, 4, 30), "2019-05-01"),
        ("roc", (1, 0, 1, 1), "years 1 to"),
        ("buddhist", (0, 2566, 2, 29), "has 28 days"),
    ],
)
def test_a_missing_day_says_why(name, when, reason):
    with pytest.raises(NoSuchDayError, match=reason):
        get_calendar(name).day_of(CalendarDate(*when))


def test_an_unknown_calendar_names_the_known_ones():
    with pytest.raises(ValueError, match=r"'mayan'.*persian"):
        get_calendar("mayan")


def test_hebrew_numerals():
    assert [numerals.write_hebrew(n) for n in (1, 15, 16, 30)] == ["א׳", "ט״ו", "ט״ז", "ל׳"]
    assert [numerals.write_hebrew_year(n) for n in (5786, 5800)] == ["תשפ״ו", "ת״ת"]
    for text in ("תשפ״ו", 'תשפ"ו', "תשפו", "ה׳תשפ״ו", "התשפ''ו"):
        assert numerals.read_hebrew_year(text) == 5786
    assert [numerals.write_hebrew_year(n) for n in (5744, 5780)] == ["תשד״מ", "תש״ף"]
    assert [numerals.read_hebrew_year(text) for text in ("תשמ״ד", "תש״פ")] == [5744, 5780]
    assert [numerals.read_hebrew(word) for word in ("אדר", "אב", "", "x")] == [None] * 4
    for year in range(4901, 6000):
        if year != 5000:
            assert numerals.read_hebrew_year(numerals.write_hebrew_year(year)) == year


@pytest.mark.parametrize("name", CALENDAR_NAMES)
def test_the_years_that_a_refusal_states_are_the_calendars_ends(name):
    """And they are those of the table in docs/calendars.md."""
    years = {
        "persian": (1, 9377),
        "islamic-umalqura": (1300, 1600),
        "islamic-civil": (1, 9665),
        "hebrew": (3762, 9999),
        "roc": (1, 8088),
        "ethiopic": (1, 9991),
        "coptic": (1, 9715),
        "indian": (1, 9920),
        "chinese": (1900, 2100),
        "dangi": (1900, 2050),
        "buddhist": (544, 10542),
        "gregory": (1, 9999),
        "japanese": (1, 7981),
    }[name]
    calendar = get_calendar(name)
    for year in (years[0] - 1, years[1] + 1):
        with pytest.raises(NoSuchDayError, match=f"years {years[0]} to {years[1]} ") as caught:
            calendar.day_of(CalendarDate(calendar.eras[-1], year, 1, 1))
    ends = map(date.fromisoformat, re.findall(r"\d{4}-\d\d-\d\d", str(caught.value)))
    for end, year, outwards in zip(ends, years, (-1, 1), strict=True):
        assert calendar.date_of(end).year == year
        assert calendar.day_of(calendar.date_of(end)) == end
        with suppress(NoSuchDayError, OverflowError):
            assert calendar.date_of(end + timedelta(outwards)).era != calendar.eras[-1]


@pytest.mark.parametrize("name", CALENDAR_NAMES)
def test_a_month_has_just_the_days_that_follow_one_another(name):
    calendar = get_calendar(name)
    days = [date(2023, 1, 1) + timedelta(n) for n in range(800)]
    for today, tomorrow in pairwise(map(calendar.date_of, days)):
        if tomorrow.day != 1:
            assert tomorrow == today._replace(day=today.day + 1)
            continue
        for day in (0, today.day + 1):
            with pytest.raises(NoSuchDayError, match=f"has {today.day} days"):
                calendar.day_of(today._replace(day=day))
        if tomorrow.year != today.year:
            count = abs(calendar.number_of_month(today.year, today.month))
            for number in (0, count + 1):
                with pytest.raises(NoSuchDayError, match=f"from 1 to {count}, found {number}"):
                    calendar.month_numbered(today.year, number)


def test_the_years_before_the_republic_count_backwards():
    roc = get_calendar("roc")
    for day, year in ((date(1911, 12, 31), 1), (date.min, 1911)):
        assert roc.day_of(CalendarDate(0, year, day.month, day.day)) == day
    for year in (0, 1912):
        with pytest.raises(NoSuchDayError, match=r"1 to 1911 \(0001-01-01 to 1911-12-31\)"):
            roc.day_of(CalendarDate(0, year, 1, 1))


def test_hebrew_numerals_of_other_millennia():
    written = {4999: "ד׳תתקצ״ט", 5001: "א׳", 5999: "תתקצ״ט", 6001: "ו׳א׳", 6000: "6000", 80: "פ׳"}
    assert {year: numerals.write_hebrew_year(year) for year in written} == written
    assert [numerals.write_hebrew(n) for n in (180, 298, 304, 344, 698)] == [
        *("ק״ף", "רח״צ", "ד״ש", "שד״מ", "תרח״צ")
    ]
    read = {"הק": 5100, "הצט": None, "ה׳צט": 5099, "ט׳ק": 9100, "י׳ק": None, "תתר": None}
    assert {text: numerals.read_hebrew(text) for text in read} == read

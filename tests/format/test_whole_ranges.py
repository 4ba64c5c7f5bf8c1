"""Whatever CLDR's patterns say, a range shows what its ends differ in, and a month is whole."""

import warnings
from datetime import date, datetime, time

import babel
import pytest

import momentpy as mp

DATES = ("yMd", "yMEd", "yMMMd", "yMMMEd", "yMMMMd", "yMMMMEEEEd", "GyMMMd", "Md", "MMMd", "MMMMd")
DATE_STYLES = tuple(map(mp.Style, ("full", "long", "medium", "short")))
TIMES = ("jm", "hm", "Hm", "Bhm", "jmv", "yMMMdjm", mp.Style(time="short"))
START = datetime(2027, 3, 5, 9, 10)
# For each field, two values for the start and two later ones for the end.
VALUES = {
    "year": (2027, 2026, 2028, 2029),
    "month": (3, 2, 4, 6),
    "day": (5, 4, 8, 9),
    "hour": (9, 8, 10, 11),
    "minute": (10, 5, 20, 30),
}


@pytest.fixture(autouse=True)
def _placeholders_may_warn():
    with warnings.catch_warnings(action="ignore", category=mp.LocaleNotFoundWarning):
        yield


def hidden_fields(name, patterns, fields):
    """Changing a field at either end must change the text, from the largest that differs down."""
    for pattern in patterns:
        for largest, _ in enumerate(fields):
            end = START.replace(**{field: VALUES[field][2] for field in fields[largest:]})
            text = mp.format_range(START, end, pattern, name)
            for field in fields[largest:]:
                _, earlier, _, later = VALUES[field]
                others = (
                    mp.format_range(START.replace(**{field: earlier}), end, pattern, name),
                    mp.format_range(START, end.replace(**{field: later}), pattern, name),
                )
                if text in others or "{" in text:
                    yield name, pattern, field, text


def hidden_periods(name):
    """The start's half of the day shows, where the end is in the afternoon."""
    for pattern in TIMES:
        end = START.replace(hour=22)
        texts = {mp.format_range(START.replace(hour=hour), end, pattern, name) for hour in (9, 21)}
        if len(texts) == 1:
            yield name, pattern, "period", *texts


def faults(name):
    yield from hidden_fields(name, (*DATES, *DATE_STYLES), ("year", "month", "day"))
    yield from hidden_fields(name, ("yM", "yMMM", "yMMMM"), ("year", "month"))
    yield from hidden_fields(name, TIMES, ("hour", "minute"))
    yield from hidden_periods(name)


def cut_months(name):
    """Where CLDR's long date has September's whole name, so has each text that asks for it."""
    day, locale = date(2026, 9, 5), mp.get_locale(name)
    if not babel.localedata.exists(locale._dialect.cldr_name or ""):
        return
    short = mp.format(day, mp.CldrPattern("MMM"), name)
    whole = {mp.format(day, mp.CldrPattern(field), name) for field in ("MMMM", "LLLL")}
    if not any(word in mp.format(day, mp.Style("long"), name) for word in whole):
        return
    for skeleton in ("yMMMMd", "MMMMd", "yMMMM", "yMMMMEEEEd"):
        single = mp.format(day, mp.Skeleton(skeleton), name)
        if not any(word in single for word in whole):
            yield name, skeleton, single
        for end in (date(2026, 9, 8), date(2026, 11, 8), date(2027, 11, 8)):
            text = mp.format_range(day, end, skeleton, name)
            is_named = short in text and not short.isdigit()
            if is_named and not any(word in text for word in whole):
                yield name, skeleton, text


def test_the_month_of_the_start():
    text = mp.format_range(date(2027, 3, 5), date(2027, 4, 8), "yMMMMd", "sw")
    assert text.split() == ["5", "Machi", "2027", "–", "8", "Aprili", "2027"]


def test_the_whole_name_of_a_month():
    assert mp.format(date(2026, 9, 5), mp.Skeleton("yMMMMd"), "sr-Latn") == "5. septembar 2026."


def test_a_month_is_named_as_in_one_date():
    text = mp.format_range(date(2026, 9, 5), date(2026, 10, 8), mp.Style("long"), "zh-CN")
    assert text.split() == ["2026年9月5日", "–", "10月8日"]


def test_a_weekdays_ending_stands_once():
    text = mp.format_range(date(2026, 3, 5), date(2026, 3, 8), "GyMMMMEEEEd", "ko")
    assert [word for word in text.split() if "요일" in word] == ["목요일", "일요일"]


def test_words_in_cldrs_patterns():
    assert "2026(e)ko " in mp.format_range(date(2026, 3, 5), date(2026, 3, 8), "yMMMd", "eu")
    text = mp.format_range(time(9), time(12), "H", "co")
    assert text.index("09") < text.index("12")


def test_two_periods_in_one_half_of_the_day():
    text = mp.format_range(time(13), time(20), "Bhm")
    assert text.split() == "1:00 in the afternoon – 8:00 in the evening".split()
    assert mp.format_range(time(13), time(15), "Bhm").count("afternoon") == 1
    text = mp.format_range(time(13), time(20), locale="zh-TW")
    assert "下午1:00" in text and "晚上8:00" in text


@pytest.mark.parametrize("name", ["en", "sw", "sr", "ja", "ki"])
def test_some_locales(name):
    assert [*faults(name), *cut_months(name)] == []


@pytest.mark.oracle
def test_every_locale():
    names = mp.available_locales()
    found = [fault for name in names for fault in (*faults(name), *cut_months(name))]
    assert found == [
        # Buryat numbers its months in every pattern with a day, before its word for "month".
        ("bua", "MMMMd", "09 һарын 5"),
        # Two months share the ending that means "month".
        ("fi", "yMMMM", "syys–marraskuu 2026"),
        ("smn", "yMMMM", "čohčâ–skammâmáánu 2026"),
    ]


@pytest.mark.oracle
@pytest.mark.parametrize("calendar", ["buddhist", "japanese", "persian", "hebrew", "islamic"])
def test_other_calendars(calendar):
    tags = [f"{name}-u-ca-{calendar}" for name in mp.available_locales("bundled")]
    patterns, fields = ("yMd", "yMMMd", "yMMMMEEEEd"), ("year", "month", "day")
    assert [fault for tag in tags for fault in hidden_fields(tag, patterns, fields)] == []

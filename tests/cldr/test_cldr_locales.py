"""The locales that are built from CLDR, against Babel's own output."""

import re
import warnings
from datetime import date, datetime, timedelta

import babel
import pytest
from babel.dates import format_date, format_timedelta

import momentpy as mp

CLDR = mp.available_locales("cldr")
NOW = datetime(2026, 3, 5, 14, 30)
VALUES = [datetime(2024, month, month + 9, 2 * month - 1, 5) for month in range(1, 13)]


def counterpart(locale):
    return babel.Locale.parse(locale._dialect.cldr_name)


def plain(text):
    return text.replace("\u202f", " ").replace("\u00a0", " ")


def test_how_many_there_are():
    names = mp.available_locales()
    assert names == sorted(set(names))
    assert len(names) >= 680
    assert len({name.partition("-")[0] for name in names}) >= 280


@pytest.mark.parametrize("name", CLDR)
def test_loads_has_no_placeholder_and_reads_itself(name):
    locale = mp.get_locale(name, strict=True)
    assert (locale.name, locale.source) == (name, "cldr")
    if not name.startswith("en"):
        assert locale.weekdays != ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
    for value in VALUES:
        assert not re.search(r"M[01]\d|  ", mp.format(value, "LLLL llll MMMM MMM", locale))
        assert mp.parse(mp.format(value, "LLLL", locale), "LLLL", locale, mode="strict") == value
    with warnings.catch_warnings(action="ignore", category=mp.LocaleNotFoundWarning):
        for seconds in (20, 300, 10_800, 259_200, 8_000_000, 100_000_000):
            for gap in (timedelta(seconds=seconds), -timedelta(seconds=seconds)):
                text = mp.from_now(NOW + gap, locale, now=NOW)
                assert not re.fullmatch(r"[+-]\d+ (s|min|h|d|w|m|y)", text)
                assert "%" not in text and "{" not in mp.calendar(NOW + gap, locale, now=NOW)


@pytest.mark.parametrize("name", CLDR)
def test_long_date_is_babels_where_the_words_are_cldrs(name):
    locale = mp.get_locale(name)
    has_bundled_words = locale.parent != "en" or name.startswith("en-")
    for value in VALUES:
        ours, babels = (
            mp.format(value, "LL", locale),
            format_date(value, "long", counterpart(locale)),
        )
        if has_bundled_words:
            numbers = [[int(n) for n in re.findall(r"\d+", text)] for text in (ours, babels)]
            assert numbers[0] == numbers[1]
        else:
            assert ours == plain(babels)


@pytest.mark.parametrize("name", ["zu", "so", "ha", "ig", "hsb", "dsb", "chr", "lij", "to"])
def test_relative_time_follows_cldrs_plural_rules(name):
    theirs = counterpart(mp.get_locale(name))
    for hours in [*range(1, 30), 101, 102, 103, 111]:
        for gap in (timedelta(hours=hours), timedelta(hours=-hours)):
            expected = format_timedelta(gap, "hour", 9999, add_direction=True, locale=theirs)
            assert mp.humanize(gap, name, suffix=True, thresholds={"h": 999}) == plain(expected)


@pytest.mark.parametrize(
    ("name", "parent", "short_date", "first_weekday"),
    [
        ("en-za", "en", "2026/03/05 14:30", 6),
        ("en-150", "en", "05/03/2026 14:30", 0),
        ("fr-be", "fr", "05/03/2026 14:30", 0),
        ("de-li", "de", "05.03.2026 14:30", 0),
    ],
)
def test_a_region_has_bundled_words_and_its_own_order(name, parent, short_date, first_weekday):
    locale = mp.get_locale(name)
    assert locale.months == mp.get_locale(parent).months
    assert mp.humanize(timedelta(hours=1), locale) == mp.humanize(timedelta(hours=1), parent)
    assert mp.format(NOW, "L LT", locale) == short_date
    assert locale.first_weekday == first_weekday


@pytest.mark.parametrize(
    ("tag", "pattern", "text"),
    [
        ("ar-LB", "LL", "٥ آذار ٢٠٢٦"),
        ("ar-AE", "LL", "5 مارس 2026"),
        ("fa-AF", "MMMM YYYY", "مارچ ۲۰۲۶"),
        ("ta-SG", "LT", "2:30 எற்பாடு"),
        ("hr-BA", "LL", "5. ožujka 2026."),
        ("hr-BA", "MMMM", "ožujak"),
    ],
)
def test_a_region_has_its_own_names_and_digits(tag, pattern, text):
    assert mp.format(NOW, pattern, tag) == text


def test_weeks_are_the_territorys():
    # Week 1 holds 4 January in Portugal, and 1 January in Angola.
    assert mp.format(date(2021, 1, 1), "gggg w e", "pt-AO") == "2021 1 4"
    assert mp.format(date(2021, 1, 1), "gggg w e", "pt-LU") == "2020 53 4"


def test_a_bare_language_has_the_weeks_of_its_likely_territory():
    assert mp.get_locale("zu").first_weekday == babel.Locale("zu", "ZA").first_week_day == 6


@pytest.mark.parametrize("tag", ["nv", "ht", "kkj"])
def test_a_language_with_placeholder_names_is_a_miss(tag):
    assert mp.resolve_locale(tag).locale is None
    assert tag not in mp.available_locales()


def test_missing_relative_text_warns_and_gives_english():
    assert mp.format(date(2026, 3, 5), "LL", "kw") == format_date(NOW, "long", "kw")
    with pytest.warns(mp.LocaleNotFoundWarning, match='"kw" has no words') as caught:
        assert mp.from_now(NOW + timedelta(hours=3), "kw", now=NOW) == "in 3 hours"
    assert caught[0].filename == __file__
    with pytest.warns(mp.LocaleNotFoundWarning, match="calendar"):
        assert mp.calendar(NOW, "kw", now=NOW) == "Today at 2:30 PM"


def test_babels_data_is_not_shared():
    before = dict(babel.Locale("ha").months["format"]["wide"])
    mp.update_locale("ha", {"months": list("ABCDEFGHIJKL")})
    assert dict(babel.Locale("ha").months["format"]["wide"]) == before

"""A locale's tag means the same to Intl: its language and script, its digits and its weeks."""

from datetime import date, timedelta

import pytest

import momentpy as mp

pytestmark = pytest.mark.oracle

NEW_YEARS = [date(year, 1, 1) for year in range(2021, 2032)]


def known_to_cldr():
    locales = map(mp.get_locale, mp.available_locales())
    return [locale for locale in locales if locale._dialect.cldr_name]


def test_a_browser_takes_the_tag_for_the_locale(oracle):
    for locale in known_to_cldr():
        meant = locale._dialect.cldr_name.replace("_", "-")
        [ours], [theirs] = (oracle.ask(tag, [("intl_meaning",)]) for tag in (locale.tag, meant))
        assert ours["likely"] == theirs["likely"], locale.name


def test_digits_and_weeks(oracle):
    other_digits, other_weeks = [], []
    for locale in known_to_cldr():
        questions = [("intl_has",), ("intl_ten_digits",), ("intl_meaning",)]
        is_known, digits, meaning = oracle.ask(locale.tag, questions)
        if not is_known:
            continue
        if mp.format(date(2026, 3, 5), mp.CldrPattern("d"), locale) != digits["ten"][5]:
            other_digits.append(locale.name)
        first_day, min_days = meaning["week"]
        for day in NEW_YEARS:
            into_week = (day.weekday() - first_day) % 7
            year = (day + timedelta(7 - min_days - into_week)).year
            written = mp.format(day, mp.CldrPattern("Y e"), locale).split()
            if list(map(int, written)) != [year, into_week + 1]:
                other_weeks.append(locale.name)
    assert other_digits == ["bn-in"]  # CLDR 49 gives it ASCII digits.
    assert other_weeks == []

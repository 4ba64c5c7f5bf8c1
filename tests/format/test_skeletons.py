"""Skeletons, in every locale and calendar."""

import json
import pickle
import warnings
from datetime import date, datetime, time

import pytest

import momentpy as mp
from tools.skeleton_snapshot import PATH

VALUE = datetime(2026, 3, 5, 14, 30, 7, 250000)
RECORDED = [json.loads(line) for line in PATH.read_text(encoding="utf-8").splitlines()]


def written(skeleton, locale="en", value=VALUE):
    return mp.format(value, mp.Skeleton(skeleton), locale)


@pytest.mark.parametrize("tag", dict.fromkeys(case[0] for case in RECORDED))
def test_what_intl_printed(tag):
    for _, skeleton, values, expected in (case for case in RECORDED if case[0] == tag):
        ends = [datetime.fromisoformat(value) for value in values]
        if len(ends) == 1:
            assert written(skeleton, tag, *ends) == expected
        else:
            assert mp.format_range(*ends, skeleton, tag) == expected


@pytest.mark.parametrize(
    ("skeleton", "locale", "expected"),
    [
        ("dMMMy", "en", "Mar 5, 2026"),
        ("yyyyMMMd", "en", "Mar 5, 2026"),
        ("yMMdd", "en", "03/05/2026"),
        ("MMMM", "ru", "март"),
        ("MMMMd", "ru", "5 марта"),
        ("yQQQ", "en", "Q1 2026"),
        ("HmsSSS", "de", "14:30:07,250"),
        ("HmSS", "en", "14:30:07.25"),
        ("Jm", "en", "2:30"),
        ("Ham", "en", "14:30"),
        ("Bhm", "en", "2:30 in the afternoon"),
        ("GGGGy", "de", "2026 n. Chr."),
        ("GyMd", "da", "5.3.2026 e.Kr."),
        ("yE", "en", "2026 Thu"),
        ("yd", "de", "2026 (Tag: 5)"),
    ],
)
def test_fields_and_widths(skeleton, locale, expected):
    assert written(skeleton, locale) == expected


def test_the_roots_placeholders_give_way_to_the_locales_own_patterns():
    assert written("j", "fr") == "14 h"
    assert written("GyMMMMd", "ar-u-nu-latn") == "5 مارس 2026 م"


def test_twelve_hours_always_have_their_day_period():
    """CLDR's pattern lacks it here, and browsers print 02:30:07."""
    assert written("hms", "es-AR") == "02:30:07 p. m."


def test_names_that_a_user_states_come_first():
    months = [f"Monat{letter}" for letter in "abcdefghijkl"]
    mp.define_locale("qq", {"parent": "de", "months": months})
    assert written("yMMMMEEEEd", "qq") == "Donnerstag, 5. Monatc 2026"


def test_a_week_goes_with_its_own_year():
    assert written("yw", "en", date(2025, 12, 30)) == "week 1 of 2026"


def test_preferences():
    assert written("jm", "en-u-hc-h23") == "14:30"
    assert written("hm", "en-u-hc-h23") == "2:30 PM"
    assert written("yMd", "en-u-nu-thai") == "๓/๕/๒๐๒๖"
    assert written("msS", "fa") == "۳۰:۰۷٫۲"
    assert written("msS", "fa-u-nu-latn") == "30:07.2"
    assert written("yMMMd", "ja-u-ca-japanese", date(2019, 11, 8)) == "令和元年11月8日"


def test_a_time_of_day():
    assert written("jm", "de", time(9, 5)) == "09:05"
    with pytest.raises(mp.PatternError, match="needs a date"):
        written("Md", "de", time(9, 5))


def test_bad_fields():
    with pytest.raises(mp.PatternError, match=r'"i".*y.*M.*d.*j'):
        written("yMi")
    with pytest.raises(mp.PatternError, match="two fields for the hour"):
        written("jHm")


def test_a_locale_without_patterns_warns_each_time():
    for _ in range(2):
        with pytest.warns(mp.LocaleNotFoundWarning, match="no patterns for skeletons"):
            assert written("yMd", "tlh") == "2026-03-05"


def unread(names, skeletons):
    """The texts of whole dates that their skeletons do not read back."""
    failures = []
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", mp.LocaleNotFoundWarning)
        for name in names:
            for skeleton in map(mp.Skeleton, skeletons):
                value = datetime(2026, 11, 5, *((14, 30) if "m" in skeleton.text else ()))
                text = mp.format(value, skeleton, name)
                if mp.try_parse(text, skeleton, name) != value:
                    failures.append((name, skeleton.text, text))
    return failures


def test_a_whole_date_is_read_back():
    """The oracle's run takes every locale."""
    names = mp.available_locales("bundled")[::5]
    assert unread(names, ("yMd", "yMMMMEEEEdjm")) == []


def test_nothing_is_loaded_until_it_is_used(in_new_process):
    program = """
import datetime, sys, momentpy
momentpy.format(datetime.date.today(), "LL", "fa")
print([m for m in sys.modules if m.endswith(("skeletons", "ranges", "solar", "supplement"))])
"""
    assert in_new_process(program) == "[]"


def test_equal_skeletons_stay_equal_when_many_others_are_made():
    first = mp.Skeleton("yMMMd")
    for n in range(600):
        mp.CldrPattern(f"d '{n}'")
    assert {first} == {mp.Skeleton("yMMMd"), pickle.loads(pickle.dumps(first))}
    assert first != mp.CldrPattern("yMMMd")

"""`interpret` reads back what we write, in every locale, and what Intl writes."""

from datetime import datetime
from itertools import product

import pytest

import momentpy as mp
from tools.snapshots import INTL_TAGS

from ..phrase_excuses import unexcused
from ..phrase_samples import (
    COUNTS,
    NOW,
    STYLES,
    UNITS,
    Case,
    calendar_cases,
    from_now_cases,
    misses,
    range_misses,
    shifted,
    skeleton_cases,
    start_of,
)
from ..questions import BUNDLED

pytestmark = pytest.mark.oracle

FROM_CLDR = mp.available_locales("cldr")
VALUES = [
    datetime(2026, 3, 5, 14, 30, 7),
    datetime(2024, 11, 23, 9, 5),
    datetime(2025, 5, 12, 21, 11, 45),
]


@pytest.mark.parametrize("tag", BUNDLED)
def test_from_now(tag):
    assert unexcused(tag, misses(tag, from_now_cases(tag))) == []


@pytest.mark.parametrize("tag", BUNDLED)
def test_calendar(tag):
    cases = calendar_cases(tag, todays=(0, 4), hours=(0, 1, 11, 12, 21))
    assert unexcused(tag, misses(tag, cases)) == []


@pytest.mark.filterwarnings("ignore::momentpy.LocaleNotFoundWarning")
@pytest.mark.parametrize("tag", BUNDLED + FROM_CLDR)
def test_format_range(tag):
    assert unexcused(tag, range_misses(tag)) == []


@pytest.mark.parametrize("tag", FROM_CLDR)
def test_a_sample_in_the_locales_from_cldr(tag):
    found = misses(tag, from_now_cases(tag, counts=(1, 5)))
    found += misses(tag, calendar_cases(tag, todays=[0], hours=(1, 21)))
    assert unexcused(tag, found) == []


@pytest.mark.parametrize("tag", INTL_TAGS)
def test_intl_relative_time(oracle, tag):
    counted = list(product([sign * n for n in (*COUNTS, 1200) for sign in (1, -1)], UNITS, STYLES))
    texts = oracle.ask(tag, [("intl_relative_time", *each) for each in counted])
    cases = [
        Case(text, shifted(n, unit)) for (n, unit, _), text in zip(counted, texts, strict=True)
    ]
    if tag.startswith("ar"):  # Intl's short Arabic has "in" for "ago", from 3 to 10 months.
        cases = [case for case in cases if case.value > NOW or not case.text.startswith("خلال")]
    named = list(product(range(-2, 3), UNITS, STYLES))
    texts = oracle.ask(tag, [("intl_named_time", *each) for each in named])
    for (n, unit, _), text in zip(named, texts, strict=True):
        value = NOW if unit == "second" else start_of(shifted(n, unit), unit, tag)
        cases += [Case(text, value, NOW, "past" if n < 0 else "future")] if text else []
    assert unexcused(tag, misses(tag, cases)) == []


@pytest.mark.parametrize("tag", INTL_TAGS)
def test_skeletons(tag):
    assert unexcused(tag, misses(tag, skeleton_cases(tag, VALUES))) == []


@pytest.mark.parametrize(
    "calendar", ["persian", "islamic-umalqura", "hebrew", "buddhist", "japanese"]
)
@pytest.mark.parametrize("language", ["en", "ar", "fa", "he", "ja", "th"])
def test_parts_of_dates_in_other_calendars(language, calendar):
    tag = f"{language}-u-ca-{calendar}"
    for value, skeleton in product(VALUES, map(mp.Skeleton, ("yMMMM", "MMMMd", "MMMMEEEEd"))):
        text = mp.format(value, skeleton, tag)
        reading = mp.interpret(text, tag, now=value)
        assert mp.format(reading.value, skeleton, tag) == text
        assert 0 <= (value - reading.value).days < (31 if reading.precision == "month" else 1)

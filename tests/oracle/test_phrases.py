"""`interpret` reads back what we write, in every locale, and what Intl writes."""

import re
from datetime import datetime
from itertools import product

import pytest

import momentpy as mp
from tools.snapshots import INTL_TAGS

from ..phrase_samples import (
    COUNTS,
    NOW,
    STYLES,
    UNITS,
    Case,
    calendar_cases,
    from_now_cases,
    misses,
    shifted,
    skeleton_cases,
    start_of,
)
from ..questions import BUNDLED

pytestmark = pytest.mark.oracle

VALUES = [
    datetime(2026, 3, 5, 14, 30, 7),
    datetime(2024, 11, 23, 9, 5),
    datetime(2025, 5, 12, 21, 11, 45),
]
# The texts of skeletons that have another meaning too: their locales, a regex, and what we give.
EXCUSES = {
    "a month and a weekday share the name": (
        "cy es es-AR es-MX fil gl it ro sq", r"(?i)(mar|maw|sht)\W*\d*", "ambiguous",
    ),
    "the locale has both orders of day and month": (
        "en-ZA ha so zh-HK", r".*\b0?\d\d?/0?\d\d?(?![/\d]).*", "ambiguous",
    ),
    "a time is written as a day and a month are": ("da", r"(\w+\. )?\d\d?\.\d\d", "ambiguous"),
    "a time is written as a whole date is": (
        "da fi id", r"21\.11\.45|0?9\.05\.00", "(2045-11-21|2000-05-09) 00:00:00, .*",
    ),
    "a skeleton has another order than the short date": (
        "so", r"\d+/\d+/\d{4}", "out_of_range|2026-05-03 .*|2025-12-05 .*",
    ),
    "a 12-hour time has no day period": ("es-AR", r"0[29]:\d\d:\d\d", r"\S+ 0[29]:.*"),
    "the morning is also tomorrow": ("es-AR", r"9(:05)? mañana", "unexpected|2024-11-24 09:05.*"),
    "it is a bare number": ("bg", r"\d\d\.", "unexpected"),
    "it is also a length": ("ru uk", "2 дня", "incomplete"),
    "a lone hour with an ending is not read": ("hy", r"\w+ \d+-ին", "unexpected"),
}  # fmt: skip


@pytest.mark.parametrize("tag", BUNDLED)
def test_from_now(tag):
    assert misses(tag, from_now_cases(tag)) == []


@pytest.mark.parametrize("tag", BUNDLED)
def test_calendar(tag):
    assert misses(tag, calendar_cases(tag, todays=(0, 4), hours=(0, 1, 11, 12, 21))) == []


@pytest.mark.parametrize("tag", INTL_TAGS)
def test_intl_relative_time(oracle, tag):
    counted = list(product([sign * n for n in (*COUNTS, 1200) for sign in (1, -1)], UNITS, STYLES))
    texts = oracle.ask(tag, [("intl_relative_time", *each) for each in counted])
    cases = [
        Case(text, shifted(n, unit)) for (n, unit, _), text in zip(counted, texts, strict=True)
    ]
    named = list(product(range(-2, 3), UNITS, STYLES))
    texts = oracle.ask(tag, [("intl_named_time", *each) for each in named])
    for (n, unit, _), text in zip(named, texts, strict=True):
        value = NOW if unit == "second" else start_of(shifted(n, unit), unit, tag)
        cases += [Case(text, value, NOW, "past" if n < 0 else "future")] if text else []
    # Moment's Malay has for yesterday what CLDR has for the day before.
    known = [("kelmarin", "2026-06-16 00:00:00, not 2026-06-15 00:00:00")] if tag == "ms" else []
    assert misses(tag, cases) == known


def is_excused(tag, text, outcome):
    return any(
        tag in tags.split() and re.fullmatch(texts, text) and re.fullmatch(outcomes, outcome)
        for tags, texts, outcomes in EXCUSES.values()
    )


@pytest.mark.parametrize("tag", INTL_TAGS)
def test_skeletons(tag):
    found = misses(tag, skeleton_cases(tag, VALUES))
    assert [miss for miss in found if not is_excused(tag, *miss)] == []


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

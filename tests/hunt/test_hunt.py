"""A small share of the hunt for misreadings, and that its judge objects to known ones."""

from datetime import UTC, datetime, timedelta, timezone

import pytest

from .judge import is_said
from .run import HUNTS, hunt
from .samples import written


@pytest.mark.parametrize("name", HUNTS)
def test_nothing_is_misread(name):
    catch = hunt(name, samples=45, most_locales=3)
    assert not catch.misread, "\n".join(catch.misread)
    assert catch.read > catch.tried / 8


@pytest.mark.parametrize(
    ("locale", "pattern", "missing", "misreading"),
    [
        ("en", "MMM D, YYYY, h:mm A", "year", datetime(2011, 12, 10, 5)),
        ("en", "MMM D, YYYY, h:mm A", "year", datetime(2026, 12, 10, 11, 5)),
        ("en", "MMM D, YYYY, h:mm A", "day", datetime(2024, 12, 1, 11, 5)),
        ("en", "MMM D, YYYY, h:mm A", None, datetime(2024, 12, 10, 23, 5)),
        ("en", "MMM D, YYYY, h:mm A", None, datetime(2024, 12, 10, 11, 5, tzinfo=UTC)),
        ("fr", "D MMMM YYYY H[h]mm", "year", datetime(2005, 12, 10, 11)),
        ("de", "L LT", None, datetime(2024, 10, 12, 11, 5)),
        ("de", "LLL", None, datetime(2024, 1, 10, 11, 5)),
        ("ja", "LL H時m分", "hour", datetime(2024, 12, 10, 5)),
    ],
)
def test_the_judge_objects(locale, pattern, missing, misreading):
    value = datetime(2024, 12, 10, 11, 5)
    sample = written(value, pattern, locale)
    assert is_said(value, sample, sample.parts)
    assert not is_said(misreading, sample, [p for p in sample.parts if p.token != missing])


@pytest.mark.parametrize(
    ("locale", "pattern", "damaged", "right", "wrong"),
    [
        (
            "en",
            "YYYY-MM-DD HH:mm:ss,SSS",
            {"fraction": "0-01"},
            datetime(2024, 12, 10, 11, 5, 8, tzinfo=timezone(timedelta(hours=-1))),
            datetime(2024, 12, 10, 11, 5, 8, tzinfo=timezone(timedelta(hours=1))),
        ),
        (
            "fr",
            "LL H [h] mm [min] ss [s]",
            {"minute": "", " min ": ""},
            datetime(2024, 12, 10, 11, 0, 8),
            datetime(2024, 12, 10, 8, 0, 11),
        ),
        ("de", "LL", {"month": "De-zember"}, datetime(2024, 12, 10), datetime(2024, 2, 10)),
    ],
)
def test_the_judge_follows_damage_that_still_reads(locale, pattern, damaged, right, wrong):
    sample = written(datetime(2024, 12, 10, 11, 5, 8), pattern, locale)
    parts = [p._replace(text=damaged.get(p.token or p.text, p.text)) for p in sample.parts]
    assert is_said(right, sample, parts)
    assert not is_said(wrong, sample, parts)

"""Stamps, parts of dates and skeletons, with no pattern, in every bundled locale."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

import momentpy as mp

from ..parse.test_stamps import misread_parts, unread_stamps
from ..questions import BUNDLED

pytestmark = [pytest.mark.oracle, pytest.mark.filterwarnings("ignore:the locale .* has no ")]

# Every English month and weekday, since any of them may be a word of another language.
VALUES = [datetime(2024, 1, 2, 1, 30, 15) + timedelta(days=30 * n, hours=2 * n) for n in range(12)]

# A year of two digits, and an hour with no mark, are left out: such text is often ambiguous.
SKELETONS = """
    yMd yMMdd yMEd yMMMd yMMMMd yMMMEd yMMMMEEEEd GyMMMd GGGGyMMMMd GyMMMEd yMdjm yMdjms yMMMdjm
    yMMMMEEEEdjm yMMMdhm yMMMdHm yMMMdBhm yMMMdjmsSSS yMMMdjmz yMMMdjmv yMMMdjmzzzz
""".split()
# The skeletons whose order is disputed or is not `L`'s, and one in which "day" is a period too.
CONTRARY = {
    "es-us": "yMd yMMdd yMEd yMdjm yMdjms",
    "kn": "yMEd",
    "mn": "yMMMdBhm",
    "mt": "yMd yMMdd yMEd yMdjm yMdjms",
    "tzm-latn": "yMEd",
    "ug-cn": "yMd yMEd yMdjm yMdjms",
}


@pytest.mark.parametrize("locale", BUNDLED)
def test_stamps(locale):
    assert list(unread_stamps(locale, VALUES)) == []


@pytest.mark.parametrize("locale", BUNDLED)
def test_parts_and_phrases_point_to_interpret(locale):
    assert list(misread_parts(locale)) == []


@pytest.mark.parametrize("locale", BUNDLED)
def test_whole_skeletons_are_read_back(locale):
    unread = set()
    for skeleton in SKELETONS:
        for value in (datetime(2026, 3, 5, 14, 30), datetime(2025, 7, 1, 0, 15)):
            has_zone, has_time = skeleton[-1] in "zv", "m" in skeleton
            expected = value if has_time else value.replace(hour=0, minute=0)
            expected = expected.replace(tzinfo=ZoneInfo("America/New_York") if has_zone else None)
            text = mp.format(expected, mp.Skeleton(skeleton), locale)
            if mp.try_parse(text, None, locale) != expected:
                unread.add(skeleton)
    assert unread == set(CONTRARY.get(locale, "").split())

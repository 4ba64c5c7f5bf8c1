"""A result does not depend on what was read before it."""

import random
import re
from datetime import datetime

import pytest

import momentpy as mp
from momentpy._parse.free import reader

from .test_cases import EVERYDAY, LISTED

NOW = datetime(2026, 6, 17, 10)
OPTIONS = [{}, {}, {"tz": "Asia/Shanghai"}, {"prefer": "past"}, {"mode": "strict"}]
# In each, the digits decide more than the values of fields.
BY_DIGITS = [
    ("2021-07-09 11:10 EST5EDT", "en"),
    ("July 9, 2021 11:10 PST8PDT", "en"),
    ("9.7.2021 11:10 Etc/GMT+10", "de"),
    ("9.7.2021 Etc/GMT-1", "de"),
    ("9 July 2021 11:10 GMT0", "en"),
    ("2024-03-05 09:00-05:00", "en"),
    ("1901-03-05T09:00+15:00", "en"),
    ("2024-03-05T09:00+01:00:00", "en"),
    ("March 5 2024 2025", "en"),
    ("12.10.21 - 15.10.21", "de"),
    ("20120305", "en"),
    ("201203", "en"),
    ("12/11/2011", "es-US"),
    ("5 tháng 3 2024", "vi"),
    ("5ª, 7 de março de 2024", "pt"),
    ("1402-12-15T10:00:00Z", "fa"),
    ("113/03/05", "zh-TW"),
    ("5 Mar 55 09:30 +0100", "en"),
]


def outcome(text, locale, options):
    details = mp.parse_details(text, None, locale, now=NOW, **options)
    assert mp.try_parse(text, None, locale, now=NOW, **options) == details.value
    return repr(details.value), str(details.error)


def as_if_first(call):
    reader._TEMPLATES.clear()
    return outcome(*call)


def calls_like(text, locale, rng, count):
    """Good and bad texts of one shape."""

    def with_other_digits():
        return re.sub("[0-9]", lambda digit: rng.choice([digit[0]] * 12 + [*"00123569"]), text)

    texts = [text, *(with_other_digits() for _ in range(count))]
    return [(each, locale, rng.choice(OPTIONS)) for each in texts]


def test_a_bad_zone_does_not_hide_a_good_one():
    for bad, good in (("EST6EDT", "EST5EDT"), ("Etc/GMT+15", "Etc/GMT+11")):
        reader._TEMPLATES.clear()
        assert mp.try_parse(f"2021-07-09 11:10 {bad}") is None
        assert mp.parse(f"2021-07-09 11:10 {good}").tzinfo.key == good


@pytest.mark.parametrize("seed", range(2))
def test_any_order_gives_what_empty_caches_give(seed):
    rng = random.Random(seed)
    cases = [case for case in (*LISTED, *EVERYDAY) if case["locale"] in ("en", "de", "fa", "vi")]
    calls = [call for each in BY_DIGITS for call in calls_like(*each, rng, 12)]
    for case in rng.sample(cases, 40):
        calls += calls_like(case["text"], case["locale"], rng, 3)
    expected = [(call, as_if_first(call)) for call in calls]
    for _ in range(3):
        reader._TEMPLATES.clear()
        rng.shuffle(expected)
        assert [(call, outcome(*call)) for call, _ in expected] == expected

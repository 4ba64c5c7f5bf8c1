"""The listed cases of wrong dates, other calendars, and what people and machines write."""

import json
import random
import re
from datetime import datetime

import pytest

import momentpy as mp
from momentpy._parse.free import reader

from ..questions import ROOT

NOW = datetime(2026, 6, 17, 10)


def rows(name):
    lines = (ROOT / "tests" / "cases" / f"{name}.jsonl").read_text("utf-8").splitlines()
    return [json.loads(line) for line in lines]


LISTED = [*rows("wrong-dates"), *rows("calendars"), *rows("whole-dates")]
EVERYDAY = rows("no-pattern")


def read(case):
    options = {**case.get("options", {})}
    options["now"] = datetime.fromisoformat(options["now"]) if "now" in options else NOW
    details = mp.parse_details(case["text"], case.get("pattern"), case["locale"], **options)
    return details.value and details.value.isoformat()


@pytest.mark.parametrize("case", LISTED, ids=lambda case: f"{case['kind']} {case['text']}")
def test_listed_cases(case):
    # The second reading goes by what the first one learnt of the text's shape.
    assert read(case) == read(case) == case["expected"]


@pytest.mark.parametrize("locale", sorted({case["locale"] for case in EVERYDAY}))
def test_everyday_cases(locale):
    cases = [case for case in EVERYDAY if case["locale"] == locale]
    assert [case | {"expected": read(case)} for case in cases] == cases


@pytest.mark.parametrize("locale", ["en", "de", "pt-br", "vi", "zh-tw", "fa"])
def test_a_reading_does_not_depend_on_the_texts_before_it(locale):
    rng = random.Random(locale)

    def with_other_digits(text):
        return re.sub(r"[0-9]", lambda m: rng.choice([m[0]] * 5 + [*"0012359"]), text)

    for case in (case for case in EVERYDAY if case["locale"] == locale):
        texts = [case["text"], *(with_other_digits(case["text"]) for _ in range(3))]
        in_turn = [repr(mp.try_parse(text, None, locale)) for text in texts]
        for text, value in zip(texts, in_turn, strict=True):
            reader._TEMPLATES.clear()
            assert repr(mp.try_parse(text, None, locale)) == value, text

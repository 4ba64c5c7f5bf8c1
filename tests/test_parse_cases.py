"""The listed cases of wrong dates, other calendars, and what people and machines write."""

import json
from datetime import datetime

import pytest

import momentpy as mp

from .questions import ROOT

FILES = ("wrong-dates", "calendars", "whole-dates")
CASES = [
    json.loads(line)
    for name in FILES
    for line in (ROOT / "tests" / "cases" / f"{name}.jsonl").read_text("utf-8").splitlines()
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['kind']} {case['text']}")
def test_cases(case):
    options = {"now": "2026-06-17T10:00", **case.get("options", {})}
    options["now"] = datetime.fromisoformat(options["now"])
    # The second reading goes by what the first one learnt of the text's shape.
    for _ in range(2):
        details = mp.parse_details(case["text"], case["pattern"], case["locale"], **options)
        assert (details.value and details.value.isoformat()) == case["expected"], details.error

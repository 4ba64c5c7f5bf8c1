"""`interpret`: phrases and parts of dates, as people write them."""

import json
from datetime import datetime
from pathlib import Path

import pytest

import momentpy as mp

NOW = datetime(2026, 6, 17, 10)  # a Wednesday
_LINES = (Path(__file__).parent / "cases" / "phrases.jsonl").read_text("utf-8").splitlines()
CASES = [json.loads(line) for line in _LINES]


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['kind']}-{case['text']}")
def test_listed_case(case):
    try:
        reading = mp.interpret(case["text"], case["locale"], now=NOW, **case.get("options", {}))
    except mp.ParseError:
        assert case["expected"] is None
    else:
        assert [reading.value.isoformat(), reading.precision] == case["expected"]

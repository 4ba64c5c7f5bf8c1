"""Each language's wordings, in tests/cases/languages/<tag>.jsonl. The rows are model-labelled.

A row has one of these keys, with its text, and perhaps `locale` and `options`:

    {"interpret": "next Fri 3-5pm", "expected": ["2026-06-19T15:00", "2026-06-19T17:00"]}
    {"find": "Closed March 3 to 7.", "expected": [["2026-03-03", "2026-03-08"]]}
    {"length": "an hour and a half", "expected": "1:30:00"}
    {"repeat": "every other Friday", "expected": ["2026-06-19", "2026-07-03", "2026-07-17"]}

A period is its start and end, with null for an open side, or one text for an instant. `find` is
`find_periods`, and `repeat` gives the first three occurrences. Null alone is a ParseError.
"""

import json
from datetime import datetime
from itertools import islice
from pathlib import Path

import pytest

import momentpy as mp

NOW = datetime(2026, 6, 17, 10)  # a Wednesday
FILES = sorted((Path(__file__).parents[1] / "cases" / "languages").glob("*.jsonl"))


def ends(reading):
    return [reading.start, reading.end]


def period(expected):
    texts = [expected] * 2 if isinstance(expected, str) else expected
    return [text and datetime.fromisoformat(text) for text in texts]


def outcome_and_expected(row, locale):
    options, expected = {"now": NOW} | row.get("options", {}), row["expected"]
    if "interpret" in row:
        return ends(mp.interpret(row["interpret"], locale, **options)), period(expected or ())
    if "find" in row:
        found = mp.find_periods(row["find"], locale, **options)
        return [*map(ends, found)], [*map(period, expected)]
    if "length" in row:
        return str(mp.parse_duration(row["length"], locale)), expected
    rule = mp.parse_recurrence(row["repeat"], locale, **options)
    return [*islice(rule, 3)], period(expected or ())


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_languages_wordings(path):
    wrong = []
    for row in map(json.loads, path.read_text("utf-8").splitlines()):
        try:
            outcome, expected = outcome_and_expected(row, row.get("locale", path.stem))
        except mp.ParseError as error:
            outcome, expected = None if row["expected"] is None else str(error), row["expected"]
        if outcome != expected:
            wrong.append((row, outcome))
    assert wrong == []

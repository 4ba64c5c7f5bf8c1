"""The model-labelled sentences for `find_dates`, which the benchmarks use too."""

import json
from collections import Counter
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

import momentpy as mp

NOW = datetime(2026, 6, 17, 10)


def found(text, locale="en", **options):
    readings = mp.find_dates(text, locale, **{"now": NOW, **options})
    assert all(text[slice(*each.span)] == each.text for each in readings)
    return [(each.text, str(each.value).removesuffix(" 00:00:00")) for each in readings]


class Sentence(NamedTuple):
    locale: str
    text: str
    expected: list[tuple[str, datetime]]


def sentences(name):
    """The set "tuned", "second", "third" or "fourth"."""
    path = Path(__file__).with_name("cases") / f"prose-{name}.jsonl"
    rows = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    return [
        Sentence(
            row["locale"],
            row["text"],
            [(text, datetime.fromisoformat(value)) for text, value in row["expected"]],
        )
        for row in rows
    ]


class Score(NamedTuple):
    dates: int
    right: int  # those of them that were found, on the right day
    wrong: int  # other days that were given for sentences with dates
    dateless: int  # sentences
    false_alarms: int  # those of them in which something was found


def score(sentences, find):
    """`find` gives a sentence's values. Only days are compared, since finders differ on times."""
    dates = right = wrong = dateless = false_alarms = 0
    for sentence in sentences:
        expected = Counter(value.date() for _, value in sentence.expected)
        found = Counter(value.date() for value in find(sentence))
        dates += expected.total()
        right += (found & expected).total()
        wrong += len(found.keys() - expected.keys()) if expected else 0
        dateless += not expected
        false_alarms += bool(found and not expected)
    return Score(dates, right, wrong, dateless, false_alarms)

"""The model-labelled sentences for `find_dates`, which the benchmarks use too."""

import json
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

NOW = datetime(2026, 6, 17, 10)


class Sentence(NamedTuple):
    locale: str
    text: str
    expected: list[tuple[str, datetime]]


def sentences(name):
    """The set "tuned" or "held-out"."""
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

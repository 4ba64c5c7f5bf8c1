"""The relative phrases that browsers write, where Babel's later CLDR has others. For reading."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from .._resources import read_tables
from .rows import nearest_row
from .units import OTHER, RelativeWords


@cache
def _table() -> dict[str, str]:
    return read_tables("phrases.tsv")["phrases"]


def reworded_phrases(identifier: str) -> Iterator[tuple[str, RelativeWords]]:
    """Each with its unit."""
    for cell in filter(None, (nearest_row(_table(), identifier) or "").split("|")):
        unit, when, category, text = cell.split(":", 3)
        if when == "future":
            yield unit, RelativeWords({category or OTHER: text}, {}, {})
        elif when == "past":
            yield unit, RelativeWords({}, {category or OTHER: text}, {})
        else:
            yield unit, RelativeWords({}, {}, {int(when): text})

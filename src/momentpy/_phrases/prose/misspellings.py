"""Unknown words that are nearly the name of a day or a month."""

from __future__ import annotations

from collections.abc import Collection
from difflib import get_close_matches

from ..._parse.text.folding import fold
from ..chart import Chart

_SHORTEST = 5
_LIKENESS = 0.8


def is_misspelled(chart: Chart, position: int, names: Collection[str]) -> bool:
    token = chart.tokens[position]
    if token.keys or not token.word.is_letters or token.end - token.start < _SHORTEST:
        return False
    word = fold(chart.text[token.start : token.end])
    alike = [name for name in names if name[0] == word[0] and len(word) < 1.5 * len(name)]
    return bool(alike and get_close_matches(word, alike, 1, _LIKENESS))

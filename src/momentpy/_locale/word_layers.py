"""A locale's `[words]`, put together when something first reads with them.

They are half of a bundled file, and writing needs none of them.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache, reduce
from typing import Any

from .conditions import RuleError
from .definitions import WordLayer, expect_keys, named_error
from .files import read_bundled_words
from .words import READERS, Words, make_words, merge_words


def words_from(layers: Sequence[WordLayer], origin: str) -> Words:
    """Merge and check the layers. An error names `origin` and the key."""
    if all(isinstance(layer, str) for layer in layers):
        return _bundled_words(tuple(layers))
    return _checked(layers, origin)


# A language's regions share one entry.
@lru_cache(maxsize=64)
def _bundled_words(names: tuple[str, ...]) -> Words:
    return _checked(names, " and ".join(names))


def _checked(layers: Sequence[WordLayer], origin: str) -> Words:
    tables = (read_bundled_words(each) if isinstance(each, str) else each for each in layers)
    merged: Mapping[str, Any] = reduce(merge_words, tables, dict[str, Any]())
    checked, path = {}, "words"
    try:
        for key, value in expect_keys(merged, READERS).items():
            path = f"words.{key}"
            checked[key] = READERS[key](value)
    except RuleError as error:
        raise named_error(error, origin, path) from None
    return make_words(checked)

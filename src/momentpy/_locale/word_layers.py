"""A locale's `[words]` and `[phrases]`, put together when something first reads with them.

They are most of a bundled file, and writing needs none of them.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache, reduce
from typing import Any

from .conditions import RuleError
from .definitions import WordLayer, expect_keys, named_error
from .dialect import Wording
from .files import read_bundled_table
from .words import READERS, Words, make_words, merge_words


def words_from(layers: Sequence[WordLayer], origin: str) -> Words:
    """Merge and check the layers. An error names `origin` and the key."""
    if all(isinstance(layer, str) for layer in layers):
        return _bundled_words(tuple(layers))
    return _checked([_table(layer, "words") for layer in layers], origin)


def wordings_from(layers: Sequence[WordLayer], origin: str) -> list[list[Wording]]:
    """Each layer's, a child's first. An empty list or table drops what the parents have for it."""
    from .phrases import wordings_of
    from .word_phrases import phrases_of

    found = []
    dropped_keys: set[str] = set()
    dropped_words: set[str] = set()
    for layer in reversed(layers):
        phrases, words = _table(layer, "phrases"), _table(layer, "words")
        kept_words = {key: value for key, value in words.items() if key not in dropped_words}
        stated = wordings_of(phrases, origin)
        implied = wordings_of(
            phrases_of(_checked([kept_words], origin), words_from(layers, origin)), origin
        )
        # A cardinal that names a day of the month, as "dos" does, is no "second".
        numbers = {w.text for w in stated if w.key == "number"}
        implied = [w for w in implied if w.key != "ordinal" or w.text not in numbers]
        for wordings in (stated, implied):
            found.append([w for w in wordings if w.key not in dropped_keys])
        emptied = [key for key, value in words.items() if not value]
        dropped_words.update(emptied)
        dropped_keys.update(key for key, value in phrases.items() if not value)
        dropped_keys.update(_keys_in_phrases(emptied))
    return found


def _keys_in_phrases(keys: Sequence[str]) -> Iterator[str]:
    from .word_phrases import KEYS_IN_PHRASES

    return (each for key in keys for each in KEYS_IN_PHRASES.get(key, ()))


def _table(layer: WordLayer, name: str) -> Mapping[str, Any]:
    return read_bundled_table(layer, name) if isinstance(layer, str) else layer.get(name, {})


# A language's regions share one entry.
@lru_cache(maxsize=64)
def _bundled_words(names: tuple[str, ...]) -> Words:
    return _checked([_table(name, "words") for name in names], " and ".join(names))


def _checked(tables: Sequence[Mapping[str, Any]], origin: str) -> Words:
    merged: Mapping[str, Any] = reduce(merge_words, tables, dict[str, Any]())
    checked, path = {}, "words"
    try:
        for key, value in expect_keys(merged, READERS).items():
            path = f"words.{key}"
            checked[key] = READERS[key](value)
    except RuleError as error:
        raise named_error(error, origin, path) from None
    return make_words(checked)

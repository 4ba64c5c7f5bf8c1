"""Where words end in scripts whose characters are each a token. No find splits a word."""

from __future__ import annotations

import re
from collections.abc import Collection
from functools import lru_cache

from .._locale.dialect import Dialect
from .._locale.templates import as_typed
from .tokens import Token

_HANGUL = "[\uac00-\ud7a3]"
_NOTHING = "(?!)"


def with_words_marked(tokens: list[Token], text: str, dialect: Dialect) -> list[Token]:
    """The tokens, with those that continue a word marked as inside it."""
    if text.isascii():
        return tokens
    inside: set[int] = set()
    for word in _words(dialect.base or dialect).finditer(text):
        inside.update(range(word.start() + 1, word.end()))
    if not inside:
        return tokens
    return [each._replace(is_inside_word=True) if each.start in inside else each for each in tokens]


@lru_cache(maxsize=384)
def _words(dialect: Dialect) -> re.Pattern[str]:
    """The locale's `whole_words`, and in Hangul all up to a space or a `glued` particle."""
    wordings = [wording for file in dialect.read_wordings() for wording in file]
    whole, glued = (
        _any_of({as_typed(each.text) for each in wordings if each.key == key})
        for key in ("whole_words", "glued")
    )
    return re.compile(f"{whole}|{_HANGUL}(?:(?!{glued}){_HANGUL})+")


def _any_of(words: Collection[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True))) or _NOTHING

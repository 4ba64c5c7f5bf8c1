"""Where words end in scripts whose characters are each a token. No find splits a word."""

from __future__ import annotations

import re
from collections.abc import Collection

from .._cache import lazy_attribute
from .tokens import Token

_HANGUL = "[\uac00-\ud7a3]"
_NOTHING = "(?!)"


class WordBreaks:
    """A word is one of the `whole` ones, or in Hangul all up to a space or a `glued` particle."""

    def __init__(self, whole: Collection[str], glued: Collection[str]) -> None:
        self._whole = whole
        self._particles = [word for word in glued if re.match(_HANGUL, word)]

    @lazy_attribute
    def _words(self) -> re.Pattern[str]:
        whole, particle = _any_of(self._whole), _any_of(self._particles)
        return re.compile(f"{whole}|{_HANGUL}(?:(?!{particle}){_HANGUL})+")

    def marked(self, tokens: list[Token], text: str) -> list[Token]:
        """The tokens, with those that continue a word marked as inside it."""
        if text.isascii():
            return tokens
        inside: set[int] = set()
        for word in self._words.finditer(text):
            inside.update(range(word.start() + 1, word.end()))
        if not inside:
            return tokens
        return [
            each._replace(is_inside_word=True) if each.start in inside else each for each in tokens
        ]


def _any_of(words: Collection[str]) -> str:
    return "|".join(map(re.escape, sorted(set(words), key=len, reverse=True))) or _NOTHING

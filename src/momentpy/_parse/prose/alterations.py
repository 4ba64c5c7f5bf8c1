"""Words that change a date beside them in a way that is not read: "the Friday after next".

They are no tokens, since "after next" would then hide the date of "after next week".
"""

from __future__ import annotations

from collections.abc import Iterable

from ..text.folding import ends_word, fold
from ..text.vocabulary import Vocabulary, vocabulary_of

_LONGEST = 48  # in characters


class Alterations:
    def __init__(self, frames: Iterable[str]) -> None:
        sides = [fold(frame).partition("%s") for frame in frames]
        self._reversed_heads = vocabulary_of((head[::-1], None) for head, _, _ in sides)
        self._tails = vocabulary_of((tail, None) for _, _, tail in sides)

    def touch(self, folded: str, start: int, end: int) -> bool:
        before, after = folded[max(0, start - _LONGEST) : start], folded[end : end + _LONGEST]
        return _leads(self._reversed_heads, before[::-1]) or _leads(self._tails, after)


def _leads(words: Vocabulary[None], text: str) -> bool:
    text = text.lstrip(" -")
    ends = words.ends(text, 0)
    return bool(ends) and any(ends_word(text, end) for end in ends)

"""Words that change a date beside them in a way that is not read: "the Friday after next".

They are no tokens, since "after next" would then hide the date of "after next week".
"""

from __future__ import annotations

import re
from collections.abc import Iterable

from ..text.folding import ends_word, fold
from ..text.vocabulary import key_of, regex_of

_LONGEST = 48  # in characters


class Alterations:
    def __init__(self, frames: Iterable[str]) -> None:
        sides = [fold(frame).partition("%s") for frame in frames]
        self._reversed_head = _any_of(head[::-1] for head, _, _ in sides).match
        self._tail = _any_of(tail for _, _, tail in sides).match

    def touch(self, folded: str, start: int, end: int) -> bool:
        if (tail := self._tail(folded, end)) and ends_word(folded, tail.end()):
            return True
        backwards = folded[max(0, start - _LONGEST) : start][::-1]
        head = self._reversed_head(backwards)
        return head is not None and ends_word(backwards, head.end())


def _any_of(words: Iterable[str]) -> re.Pattern[str]:
    return re.compile("[ -]*+" + regex_of(filter(None, map(key_of, words))))

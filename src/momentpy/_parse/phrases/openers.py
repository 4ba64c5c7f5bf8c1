"""Where in a text a phrase may start, going by one word. Most places are ruled out so."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any

from ..._locale.grammar import Grammar
from ..amounts import HAN_FIGURES
from ..text.folding import ends_word
from ..text.vocabulary import Vocabulary
from ..text.words import month_words, weekday_words
from .counted_words import CountedWords
from .frames import Frames
from .numbered_words import NumberedWords

# A word in a European script, a run of digits, or else one character.
_PIECE = re.compile(r"[^\W\d_\u0590-\U0010ffff]+|[0-9]+|[^ ]")
_NUMBER_AND_GAP = re.compile(r"\.?[0-9]+(?:[ '⹁.,:][0-9]+)*[ .-]*")


class Openers:
    def __init__(
        self,
        grammar: Grammar,
        names: Vocabulary[Any],
        counted: CountedWords,
        numbered: NumberedWords,
        sides: Frames[int],
    ) -> None:
        self._grammar, self._sides, self._singulars = grammar, sides.heads, counted.singulars
        units, frames = counted.units, (counted.whole, counted.open, numbered.frames)
        words = (names, numbered.quarters, counted.about, units.before, units.alone, units.numbers)
        self._first = _first_pieces((*words, *(each.heads for each in frames)))
        self._first |= {*"+-", *HAN_FIGURES}
        self._after_number = _first_pieces((units.after, *(each.tails for each in frames)))
        self._halves = tuple(_first_pieces([units.halves]))  # It may be one word with its unit.

    def starts_in(self, folded: str) -> Iterator[int]:
        first = self._with_sided if self._sides.may_be_in(folded) else self._first
        for match in _PIECE.finditer(folded):
            piece, at = match[0], match.start()
            may_open = (
                piece in first or piece.startswith(self._halves) or self._may_count(folded, at)
            )
            if may_open and (at == 0 or ends_word(folded, at)):
                yield at

    def _may_count(self, folded: str, at: int) -> bool:
        number = _NUMBER_AND_GAP.match(folded, at)
        if number is None:
            return False
        # A unit may start with a number of its own, as Mongolian's "7 days" for a week does.
        following = _PIECE.match(folded, number.end())
        pieces = _PIECE.findall(folded, at, following.end() if following else len(folded))
        return not self._after_number.isdisjoint(pieces[1:])

    @cached_property
    def _with_sided(self) -> frozenset[str]:
        """For a text that has a word such as "next"."""
        names = (weekday_words(self._grammar, True), month_words(self._grammar, True))
        return self._first | _first_pieces((self._sides, self._singulars, *names))


def _first_pieces(vocabularies: Iterable[Vocabulary[Any]]) -> frozenset[str]:
    keys = (key for each in vocabularies for key in each.keys())  # noqa: SIM118
    return frozenset(match[0] for match in map(_PIECE.match, keys) if match)

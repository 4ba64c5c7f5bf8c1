"""The text being read, in the form that a mode compares, and the way back to what was typed."""

from __future__ import annotations

import re
from functools import cached_property

from .._errors import quote
from .._locale.grammar import Grammar
from .captures import Failure
from .text.folding import fold, is_letter, lower, origins

_FOUND_LIMIT = 24
_SPACES = re.compile(" *")


def _unlocalized(grammar: Grammar) -> dict[int, str]:
    return {ord(glyph): chr(plain) for plain, glyph in grammar.glyphs.items()}


def plain_digits(text: str, grammar: Grammar) -> str:
    """Text with the locale's own digits and comma as ASCII. Its length does not change."""
    return text.translate(grammar.derive(_unlocalized)) if grammar.glyphs else text


class Source:
    """`text` is what readers match. Positions count in it, until `origin` maps them back."""

    def __init__(self, typed: str, grammar: Grammar, *, folded: bool) -> None:
        self.typed, self.grammar = typed, grammar
        self._plain = plain_digits(typed, grammar)
        self._is_folded = folded
        self.text = fold(self._plain) if folded else self._plain

    @cached_property
    def lowered(self) -> str:
        return lower(self.text)

    @cached_property
    def _origins(self) -> list[int]:
        return origins(self._plain)

    def origin(self, position: int) -> int:
        return self._origins[position] if self._is_folded else position

    def typed_between(self, start: int, end: int) -> str:
        return self.typed[self.origin(start) : self.origin(end)]

    def skip_spaces(self, position: int) -> int:
        return _SPACES.match(self.text, position).end()  # type: ignore[union-attr]

    def found(self, position: int) -> str:
        """The word, number or character at a position, for a message."""
        text = self.text
        if position >= len(text):
            return "the end of the text"
        same_kind = str.isdigit if text[position].isdigit() else is_letter
        end = position + 1
        while end < len(text) and same_kind(text[end - 1]) and same_kind(text[end]):
            end += 1
        return quote(self.typed_between(position, end) or text[position], _FOUND_LIMIT)

    def expected(self, what: str, position: int) -> Failure:
        return Failure(f"expected {what}, found {self.found(position)}", position)

    def as_typed(self, failure: Failure) -> Failure:
        """A failure with its position in the typed text."""
        position = self.origin(min(failure.position, len(self.text)))
        return Failure(failure.problem, position, understood=failure.understood)

"""The text being read, in the form that a policy compares, and the way back to what was typed."""

from __future__ import annotations

import re
from collections.abc import Callable

from ..._cache import lazy_attribute
from ..._errors import quote
from ..._locale.dialect import Dialect
from ..._locale.home import in_home
from ..failure import TEXT_LIMIT, Code, Failure
from .folding import fold, is_letter, origins

_FOUND_LIMIT = 24
_NOT_A_SPACE = re.compile(r"[^ ]|\Z")


@in_home()
def _unlocalized(dialect: Dialect) -> dict[int, str]:
    return {ord(glyph): chr(plain) for plain, glyph in dialect.glyphs.items()}


def plain_digits(text: str, dialect: Dialect) -> str:
    """Text with the locale's own digits and comma as ASCII. Its length does not change."""
    return text.translate(_unlocalized(dialect)) if dialect.glyphs else text


def folder_for(dialect: Dialect) -> Callable[[str], str]:
    """`fold` after `plain_digits`, which it needs only for glyphs that are no decimal digits."""
    if all(fold(glyph) == chr(plain) for plain, glyph in dialect.glyphs.items()):
        return fold
    return lambda text: fold(plain_digits(text, dialect))


def is_blank(text: str) -> bool:
    return not text or text.isspace() or (len(text) <= TEXT_LIMIT and not fold(text).strip())


class Source:
    """`text` is what readers match. Positions count in it, until `origin` maps them back."""

    def __init__(self, typed: str, dialect: Dialect, *, folded: bool) -> None:
        self.typed, self.dialect = typed, dialect
        self._plain = plain_digits(typed, dialect)
        self.text = fold(self._plain) if folded else self._plain
        self._keeps_positions = not folded or self._plain.isascii()

    @lazy_attribute
    def _origins(self) -> list[int]:
        return origins(self._plain)

    def origin(self, position: int) -> int:
        return position if self._keeps_positions else self._origins[position]

    def typed_between(self, start: int, end: int) -> str:
        return self.typed[self.origin(start) : self.origin(end)]

    def accented(self, start: int, end: int) -> str:
        """A stretch as it was typed, apart from the locale's digits."""
        return self._plain[self.origin(start) : self.origin(end)]

    def skip_spaces(self, position: int) -> int:
        if self.text[position : position + 1] != " ":
            return position
        match = _NOT_A_SPACE.search(self.text, position)
        return match.start() if match else position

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
        code = Code.INCOMPLETE if position >= len(self.text) else Code.UNEXPECTED
        return Failure(code, f"expected {what}, found {self.found(position)}", position)

    def as_typed(self, failure: Failure) -> Failure:
        """A failure with its position in the typed text."""
        return failure.at(self.origin(min(failure.position, len(self.text))))

"""Folding a paragraph. Most have few characters outside ASCII, and only those take long."""

from __future__ import annotations

from array import array
from itertools import accumulate

from ..text.folding import fold, folded_lengths

_ASCII = bytes(range(128))
_FOLDED_ASCII = bytes.maketrans(_ASCII, fold(_ASCII.decode()).encode())
# Each of the other characters costs a pass over the text, and as much as folding several.
_MOST_EXTRA_BYTES = 48
_CHARACTERS_A_BYTE = 6


class FoldedParagraph:
    """`text` is what `fold` gives."""

    __slots__ = ("_may_move", "_typed", "text")

    def __init__(self, typed: str) -> None:
        self._typed, self._may_move = typed, False
        self.text = fold(typed) if typed.isascii() else self._with_others()

    def _with_others(self) -> str:
        typed = self._typed
        encoded = typed.encode("utf-8", "surrogatepass")
        extra = len(encoded) - len(typed)
        if extra > _MOST_EXTRA_BYTES or extra * _CHARACTERS_A_BYTE > len(typed):
            self._may_move = True
            return fold(typed)
        folded = encoded.translate(_FOLDED_ASCII).decode("utf-8", "surrogatepass")
        for character in set(encoded.translate(None, _ASCII).decode("utf-8", "surrogatepass")):
            plain = fold(character)
            self._may_move |= len(plain) != 1
            folded = folded.replace(character, plain)
        return folded

    def starts(self) -> array[int] | None:
        """Where each character is once folded. None if folding moves nothing."""
        if not self._may_move:
            return None
        lengths = folded_lengths(self._typed)
        is_even = lengths.count(1) == len(lengths)
        return None if is_even else array("I", accumulate(lengths, initial=0))

"""Folding a paragraph. Most have few characters outside ASCII, and only those take long."""

from __future__ import annotations

from array import array
from itertools import accumulate

from ..text.folding import fold, folded_lengths

_ASCII = bytes(range(128))
_FOLDED_ASCII = bytes.maketrans(_ASCII, fold(_ASCII.decode()).encode())
_MOST_EXTRA_BYTES = 48  # Each of the other characters costs a pass over the text.


def _few_others(text: str, encoded: bytes) -> set[str] | None:
    """The characters outside ASCII. None if there are many."""
    if len(encoded) - len(text) > _MOST_EXTRA_BYTES:
        return None
    return set(encoded.translate(None, _ASCII).decode("utf-8", "surrogatepass"))


def fold_paragraph(text: str) -> str:
    """What `fold` gives."""
    if text.isascii():
        return fold(text)
    encoded = text.encode("utf-8", "surrogatepass")
    if (others := _few_others(text, encoded)) is None:
        return fold(text)
    folded = encoded.translate(_FOLDED_ASCII).decode("utf-8", "surrogatepass")
    for character in others:
        folded = folded.replace(character, fold(character))
    return folded


def folded_starts(text: str) -> array[int] | None:
    """Where each character is once folded. None if folding moves nothing."""
    if text.isascii():
        return None
    others = _few_others(text, text.encode("utf-8", "surrogatepass"))
    if others and all(len(fold(character)) == 1 for character in others):
        return None
    lengths = folded_lengths(text)
    return None if lengths.count(1) == len(text) else array("I", accumulate(lengths, initial=0))

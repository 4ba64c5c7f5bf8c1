"""Some rows of a column, each as its shape and its digits."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from itertools import count, repeat
from typing import Any

from ..._locale.grammar import Grammar
from .arrays import Array, Arrays

SEPARATOR = "\0"
DIGIT = "1"  # how a shape shows each one: "11" can be any field

_DIGITS = b"0123456789"
_TO_SHAPE = bytes.maketrans(_DIGITS, DIGIT.encode() * 10)
_TO_VALUES = bytes.maketrans(_DIGITS, bytes(range(10)))
_NOT_DIGITS = bytes(set(range(256)) - {*_DIGITS, ord(SEPARATOR)})


def joined(cells: Sequence[object]) -> bytes:
    """The bytes of a block. A cell that cannot be in one is blank there."""
    texts: Sequence[Any] = cells
    if set(map(type, cells)) != {str}:
        texts = [str(cell) if isinstance(cell, str | int) else "" for cell in cells]
    text = SEPARATOR.join(texts)
    if text.count(SEPARATOR) >= len(texts):
        text = SEPARATOR.join("" if SEPARATOR in each else each for each in texts)
    return text.encode("utf-8", "surrogatepass")


def _with_plain_digits(data: bytes, grammar: Grammar) -> bytes:
    # On long text, ten replacements take a fraction of the time of one translation.
    text = data.decode("utf-8", "surrogatepass")
    for plain, glyph in grammar.glyphs.items():
        if plain in _DIGITS:
            text = text.replace(glyph, chr(plain))
    return text.encode("utf-8", "surrogatepass")


class Block:
    """`data` is the rows' texts in UTF-8, with SEPARATOR between them."""

    def __init__(self, data: bytes, grammar: Grammar, arrays: Arrays) -> None:
        self._arrays = arrays
        if grammar.glyphs and not data.isascii():
            data = _with_plain_digits(data, grammar)
        places: dict[bytes, int] = defaultdict(count().__next__)
        shapes = data.translate(_TO_SHAPE).split(SEPARATOR.encode())
        self.codes = arrays.of(list(map(places.__getitem__, shapes)))  # each row's shape
        self.shapes = [shape.decode("utf-8", "surrogatepass") for shape in places]
        # The separator after a row's digits stays, as a zero to pad its numbers with.
        self._digits = arrays.of_bytes(data.translate(_TO_VALUES, _NOT_DIGITS) + b"\0")
        self._zeros = [shape.count(DIGIT) for shape in self.shapes]
        lengths = arrays.take(arrays.of(self._zeros), self.codes) + 1
        self._starts = arrays.running_sum(lengths) - lengths

    def by_shape(self, values: Sequence[int]) -> Array:
        """For each row, its shape's value. If they are all the same, that is just an integer."""
        if len(set(values)) == 1:
            return values[0]
        return self._arrays.take(self._arrays.of(values), self.codes)

    def numbers(self, places: Sequence[Sequence[int | None]]) -> Array:
        """The number that some of each row's digits make, by their places in its shape's."""
        width = max(map(len, places))
        padded = ([*repeat(None, width - len(each)), *each] for each in places)
        numbers = self.codes * 0
        for column in zip(*padded, strict=True):
            at = [zero if n is None else n for n, zero in zip(column, self._zeros, strict=True)]
            numbers = numbers * 10 + self._arrays.take(
                self._digits, self._starts + self.by_shape(at)
            )
        return numbers

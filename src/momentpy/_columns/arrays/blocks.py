"""Some rows of a column, each as its shape and its digits."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from ..._locale.dialect import Dialect
from ..._parse.failure import TEXT_LIMIT
from ..._parse.text.masks import MASK
from .library import SEPARATOR, Array, Arrays

DIGIT = "1"  # how a shape shows each one: "11" can be any field

_DIGITS = b"0123456789"
_TO_VALUES = bytes.maketrans(_DIGITS, bytes(range(10)))
_NOT_DIGITS = bytes(set(range(256)) - set(_DIGITS))


class Pair(NamedTuple):
    """Up to two of a row's digits, which one look-up gives."""

    last: int  # its place among the row's digits
    width: int


def pairs_of(places: range) -> list[Pair]:
    """If the digits are odd in number, the first is alone."""
    return [Pair(last, 1 if last == places[0] else 2) for last in reversed(places[::-2])]


def joined(cells: Sequence[object]) -> bytes:
    """The bytes of a block. A cell that cannot be in one is blank there."""
    texts: Sequence[Any] = cells
    if set(map(type, cells)) != {str}:
        texts = [str(cell) if isinstance(cell, str | int) else "" for cell in cells]
    text = SEPARATOR.join(texts)
    if text.count(SEPARATOR) >= len(texts):
        text = SEPARATOR.join("" if SEPARATOR in each else each for each in texts)
    return text.encode("utf-8", "surrogatepass")


def with_plain_digits(data: bytes, dialect: Dialect) -> bytes:
    if not dialect.glyphs or data.isascii():
        return data
    # On long text, ten replacements take a fraction of the time of one translation.
    text = data.decode("utf-8", "surrogatepass")
    for plain, glyph in dialect.glyphs.items():
        if plain in _DIGITS:
            text = text.replace(glyph, chr(plain))
    return text.encode("utf-8", "surrogatepass")


class Block:
    """`data` is the rows' texts in UTF-8, with SEPARATOR between them.

    Each operation on an array is a pass over the rows, so its methods spare what they can.
    """

    def __init__(self, data: bytes, dialect: Dialect, arrays: Arrays) -> None:
        self._arrays = arrays
        data = with_plain_digits(data, dialect)
        # `codes` has each row's place among the shapes.
        self.codes, self.shapes = arrays.factorize_texts(data.translate(MASK))
        self.zeros = self.codes * 0
        self._counts = [shape.count(DIGIT) for shape in self.shapes]
        # A row may be asked for digits that only other shapes have.
        margin = bytes(min(max(self._counts), TEXT_LIMIT) + 1)
        digits = arrays.of_bytes(margin + data.translate(_TO_VALUES, _NOT_DIGITS) + margin)
        self._pairs = digits[:-1] * 10 + digits[1:]
        counts = self.zeros + self.by_shape(self._counts)
        self._ends = arrays.running_sum(counts) + (len(margin) - 1)
        self._starts = self._ends - counts

    def by_shape(self, values: Sequence[int | None]) -> Array:
        """For each row, its shape's value, or any for None. One value for all is just an int."""
        stated = {int(each) for each in values if each is not None}
        stand_in = min(stated, default=0)
        if len(stated) <= 1:
            return stand_in
        table = self._arrays.of([stand_in if each is None else each for each in values])
        return self._arrays.take(table, self.codes)

    def numbers(self, pairs: Sequence[Sequence[Pair] | None]) -> Array:
        """The number that some of each row's digits make. For a shape with None, it may be any."""
        numbers = self.zeros
        for place in reversed(range(max(len(each or ()) for each in pairs))):
            wanted = [None if each is None else _from_right(each, place) for each in pairs]
            numbers = (numbers if numbers is self.zeros else numbers * 100) + self._pair(wanted)
        return numbers

    def _pair(self, pairs: list[Pair | None]) -> Array:
        places = [pair.last if pair and pair.width else None for pair in pairs]
        # After a field that is not padded, the places agree only when counted from the end.
        from_end = [n if n is None else n - of for n, of in zip(places, self._counts, strict=True)]
        if len(set(from_end)) < len(set(places)):
            values = self._arrays.take(self._pairs, self._ends + self.by_shape(from_end))
        else:
            values = self._arrays.take(self._pairs, self._starts + self.by_shape(places))
        if all(pair is None or pair.width == 2 for pair in pairs):
            return values
        return values % self.by_shape([pair and 10**pair.width for pair in pairs])


def _from_right(pairs: Sequence[Pair], place: int) -> Pair:
    return pairs[-1 - place] if place < len(pairs) else Pair(0, 0)

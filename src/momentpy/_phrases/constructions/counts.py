"""Numbers in words, units and lengths."""

from __future__ import annotations

from dataclasses import replace

from ..._locale.phrase_keys import Count
from ..lengths import (
    Amount,
    Length,
    Number,
    Unit,
    followed_by,
    length_of,
    unit_of,
    with_more,
    with_sixtieths,
)
from ..slots import Category
from .registry import gives

_PLACES = (10, 100, 1000, 10_000)
_MOST_ORDINAL_DIGITS = 2


@gives(Category.NUMBER)
def number(value: int) -> Number:
    return Number(value)


@gives(Category.ORDINAL)
def ordinal(value: int) -> int:
    return value


@gives(Category.AMOUNT)
def amount(value: Amount, whole: Number | None) -> Amount | None:
    """A slot adds a number to it, as in "a quarter less than two"."""
    total = value + whole.value if whole else value
    return total if total >= 0 else None


@gives(None)
def sum_(larger: Number, smaller: Number | int) -> Number | int | None:
    """Twenty-one, or twenty-first. The second fills the zeros that the first ends in."""
    if larger.digits or (isinstance(smaller, Number) and smaller.digits):
        return None
    added = smaller.value if isinstance(smaller, Number) else smaller
    if not any(larger.value and larger.value % place == 0 < added < place for place in _PLACES):
        return None
    return Number(larger.value + added) if isinstance(smaller, Number) else larger.value + added


@gives(None)
def reversed_sum(first: Number, second: Number | int) -> Number | int | None:
    """One-and-twenty."""
    if isinstance(second, Number):
        return sum_(second, first)
    total = sum_(Number(second), first)
    return total.value if isinstance(total, Number) else None


@gives(Category.NUMBER)
def product(count: Number, place: Number) -> Number | None:
    """Three hundred."""
    is_place = not place.digits and place.value in _PLACES
    return Number(count.value * place.value) if is_place and 0 < count.value < place.value else None


@gives(Category.ORDINAL)
def ordinal_ending(count: Number) -> int | None:
    return count.value if count.digits <= _MOST_ORDINAL_DIGITS and count.value else None


@gives(Category.ORDINAL)
def from_the_end(place: int) -> int | None:
    return -place if place > 0 else None


@gives(Category.AMOUNT)
def mixed_number(whole: Number, share: Amount) -> Amount | None:
    return whole.value + share if 0 < share < 1 else None


@gives(Category.UNIT)
def unit(count: Count) -> Unit:
    return unit_of(count.unit, count.number)


@gives(Category.LENGTH)
def named_length(count: Count, times: Amount | None) -> Length:
    return length_of(1 if times is None else times, unit(count))


@gives(Category.LENGTH)
def length(count: Amount | None, counted: Unit) -> Length | None:
    if count is None and counted.is_plural:
        return None
    return length_of(1 if count is None else count, counted)


@gives(Category.LENGTH)
def length_sum(first: Length, more: Length | Amount) -> Length | None:
    """Two hours and ten minutes; an hour and a half."""
    return followed_by(first, more) if isinstance(more, Length) else with_more(first, more)


@gives(Category.LENGTH)
def length_and_sixtieths(first: Length, count: Number) -> Length | None:
    """2h30."""
    return with_sixtieths(first, count.value) if count.value < 60 else None


@gives(Category.LENGTH)
def sixtieths(whole: Number, count: Number, counted: Unit) -> Length | None:
    """2:30 h."""
    return length_and_sixtieths(length_of(whole.value, counted), count)


@gives(Category.LENGTH)
def length_share(share: Amount, whole: Length) -> Length | None:
    """Three quarters of an hour."""
    if not 0 < share < 1 or len(whole.terms) > 1 or whole.terms[0].amount != 1:
        return None
    return Length((replace(whole.terms[0], amount=share),))

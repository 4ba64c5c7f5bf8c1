"""Numbers that are not written in digits."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from ..._calendars.numerals import FIRST_YEAR, read_hebrew, read_hebrew_year

ROMAN_MONTHS = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii")

_HAN_DIGITS = {figure: value for value, figure in enumerate("〇一二三四五六七八九")}
_HAN_DIGITS |= {"零": 0, "○": 0, "两": 2, "兩": 2}
_HAN_PLACES = {"十": 10, "百": 100, "千": 1000}
_HAN_FIGURES = frozenset((*_HAN_DIGITS, *_HAN_PLACES))
_HAN_SHORTHAND = str.maketrans({"廿": "二十", "卅": "三十"})
_LAST_DAY = 31


class Numerals(NamedTuple):
    """Regexes for folded text, and the digits of what they find, or None if that is no number."""

    several: str  # figures
    single: str
    digits: Callable[[str], str | None]


def is_han(word: str) -> bool:
    """Whether a word is in the script of these figures, so that they may count it."""
    return all(unicodedata.name(letter, "").startswith("CJK UNIFIED") for letter in word)


def _han_digits(text: str) -> str | None:
    if text == FIRST_YEAR:
        return "1"
    figures = text.translate(_HAN_SHORTHAND)
    if not _HAN_FIGURES.issuperset(figures):
        return None
    if _HAN_PLACES.keys().isdisjoint(figures):
        return "".join(str(_HAN_DIGITS[figure]) for figure in figures)
    total, count, last_place = 0, 0, 10_000
    for figure in figures:
        place = _HAN_PLACES.get(figure)
        if place is None and not count:
            count = _HAN_DIGITS[figure]
        elif place is not None and place < last_place:
            total, count, last_place = total + (count or 1) * place, 0, place
        else:
            return None
    return str(total + count)


def _hebrew_digits(text: str) -> str | None:
    letters = text.replace(".", "'")  # Folding makes a dot of the mark after a single letter.
    number = read_hebrew(letters)
    if number is None and letters.startswith("תש") and '"' in letters:
        # A year that would spell an ill word has its letters in another order.
        letters = "".join(sorted(letters.replace('"', ""), reverse=True))
        number = read_hebrew(letters)
    if number is not None and number > _LAST_DAY:
        number = read_hebrew_year(letters)
    return None if number is None else str(number)


_HAN_FIGURE = f"[{''.join(_HAN_DIGITS)}{''.join(_HAN_PLACES)}廿卅]"
HAN = Numerals(f"{_HAN_FIGURE}{{2,}}", f"{_HAN_FIGURE}|{FIRST_YEAR}", _han_digits)
# Letters with no mark are found as any word is.
HEBREW = Numerals(
    "(?:[א-ת][.'])?[א-ת]{1,5}(?:\"|'')[א-ת](?![א-ת])", "[א-ת][.'](?![א-ת])", _hebrew_digits
)

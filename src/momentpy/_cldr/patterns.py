"""CLDR's date patterns as Moment's."""

from __future__ import annotations

import re

from babel.dates import tokenize_pattern

from .._notation.moment import escape
from .data import plain_spaces

# The token for a field letter of width 1, 2, 3 and so on; the last serves wider ones too.
_TOKENS = {
    "y": ("YYYY",),
    "Y": ("YYYY",),
    "M": ("M", "MM", "MMM", "MMMM"),
    "L": ("M", "MM", "MMM", "MMMM"),
    "d": ("D", "DD"),
    "E": ("ddd", "ddd", "ddd", "dddd"),
    "c": ("ddd", "ddd", "ddd", "dddd"),
    "G": ("N", "N", "N", "NNNN", "NNNNN"),
    "a": ("A",),
    "b": ("A",),
    "B": ("A",),
    "h": ("h", "hh"),
    "K": ("h", "hh"),
    "H": ("H", "HH"),
    "k": ("k", "kk"),
    "m": ("m", "mm"),
    "s": ("s", "ss"),
    "z": ("z",),
    "v": ("z",),
}


def to_moment(pattern: object, *, padded: bool = False) -> str:
    """Convert a pattern. `padded` gives two-digit days and months, as Moment's L has."""
    converted = []
    for kind, value in tokenize_pattern(_single_spaces(str(pattern))):
        if isinstance(value, str):
            converted.append(escape(value))
        elif kind == "field":
            letter, width = value
            tokens = _TOKENS[letter]
            width = max(width, 2) if padded and letter in "Md" else width
            converted.append(tokens[min(width, len(tokens)) - 1])
    return "".join(converted)


def _single_spaces(text: str) -> str:
    return re.sub(" +", " ", plain_spaces(text))


def join(template: str, date: str, time: str) -> str:
    """Fill one of CLDR's templates, such as `{1} 'at' {0}`, with two of Moment's patterns."""
    text = "".join(value for _, value in tokenize_pattern(template) if isinstance(value, str))
    before, _, after = _single_spaces(text).partition("{0}")
    return time.join(date.join(map(escape, half.split("{1}"))) for half in (before, after))

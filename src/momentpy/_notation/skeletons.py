"""Skeletons and CLDR patterns as runs of letters, which is how UTS #35 compares and edits them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from enum import IntEnum, auto
from typing import NamedTuple


class Unit(IntEnum):
    """What a letter tells, from the largest down. A skeleton has one field for each at most."""

    ERA = auto()
    YEAR = auto()
    QUARTER = auto()
    MONTH = auto()
    WEEK = auto()
    WEEK_OF_MONTH = auto()
    WEEKDAY = auto()
    DAY_OF_YEAR = auto()
    WEEKDAY_IN_MONTH = auto()
    DAY = auto()
    PERIOD = auto()
    HOUR = auto()
    MINUTE = auto()
    SECOND = auto()
    FRACTION = auto()
    ZONE = auto()


# Each unit's letters, from the usual one to the least like it.
LETTERS = {
    Unit.ERA: "G",
    Unit.YEAR: "yYu",
    Unit.QUARTER: "Qq",
    Unit.MONTH: "ML",
    Unit.WEEK: "w",
    Unit.WEEK_OF_MONTH: "W",
    Unit.WEEKDAY: "Eec",
    Unit.DAY_OF_YEAR: "D",
    Unit.WEEKDAY_IN_MONTH: "F",
    Unit.DAY: "dg",
    Unit.PERIOD: "abB",
    Unit.HOUR: "hKHkjJC",
    Unit.MINUTE: "m",
    Unit.SECOND: "sA",
    Unit.FRACTION: "S",
    Unit.ZONE: "zZvOVXx",
}
_UNITS = {letter: unit for unit, letters in LETTERS.items() for letter in letters}
_PIECES = re.compile(r"(?P<run>([A-Za-z])\2*)|''|'(?P<quoted>(?:[^']|'')*)'|[^A-Za-z']+")


class Run(NamedTuple):
    """A field: `MMM` is the letter M, three wide."""

    letter: str
    width: int = 1

    @property
    def unit(self) -> Unit:
        return _UNITS[self.letter]

    @property
    def is_name(self) -> bool:
        if self.letter in "QqMLec":
            return self.width >= 3
        return self.unit in (Unit.ERA, Unit.WEEKDAY, Unit.PERIOD, Unit.ZONE)


Piece = Run | str  # A string is literal text.
Fields = dict[Unit, Run]


def pieces_of(pattern: str) -> list[Piece]:
    return [
        Run(found[0][0], len(found[0]))
        if found["run"]
        else (found["quoted"] or found[0]).replace("''", "'")
        for found in _PIECES.finditer(pattern)
    ]


def fields_of(pieces: Iterable[Piece]) -> Fields:
    return {piece.unit: piece for piece in pieces if isinstance(piece, Run)}


def pattern_of(pieces: Iterable[Piece]) -> str:
    """The reverse of `pieces_of`."""
    pattern = text = ""
    for piece in pieces:
        if isinstance(piece, Run):
            pattern += _quoted(text) + piece.letter * piece.width
            text = ""
        else:
            text += piece
    return pattern + _quoted(text)


def _quoted(text: str) -> str:
    return re.sub(r"[A-Za-z](?:.*[A-Za-z])?'*", r"'\g<0>'", text.replace("'", "''"))


def fill(template: Iterable[Piece], zero: list[Piece], one: list[Piece]) -> list[Piece]:
    """A template with patterns in the places of {0} and {1}."""
    places = {"{0}": zero, "{1}": one}
    filled: list[Piece] = []
    for piece in template:
        parts = re.split(r"(\{[01]\})", piece) if isinstance(piece, str) else [piece]
        for part in filter(None, parts):
            filled += places.get(part, [part]) if isinstance(part, str) else [part]
    return filled

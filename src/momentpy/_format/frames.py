"""Several units in one frame: "vor 3 Tagen" and "vor 4 Stunden" make "vor 3 Tagen, 4 Stunden".

CLDR has relative phrases for single units only. Each unit keeps the form that it has in its own
phrase, so its case is right. Where the phrases share no frame of whole words, as where the
direction is an ending of the unit, nothing is made up.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from .._cldr.units import OTHER, Plurals, UnitWords, Width
from .._locale.dialect import Dialect
from .duration_parts import Parts
from .styled import Counter, counter_for

_NUMBER = "{0}"
_PIECE = re.compile(r"\{0\}|\s+|[^\s{]+")  # the number, a space or a word


class _Frame(NamedTuple):
    """The words around an amount."""

    before: str
    after: str

    def holds(self, text: str) -> bool:
        return text.startswith(self.before) and text.endswith(self.after)

    def inside(self, text: str) -> str:
        return text.removeprefix(self.before).removesuffix(self.after)


class _Row(NamedTuple):
    """A frame, and the patterns of the amounts that stand in it."""

    frame: _Frame
    amounts: list[Plurals]


def in_one_frame(parts: Parts, future: bool, dialect: Dialect, style: str) -> str | None:
    """None where the language's phrases do not show how to write it."""
    if (counter := counter_for(dialect)) is None:
        return None
    if (row := _row_for(counter, Width(style), future, tuple(parts))) is None:
        return None
    amounts = list(map(counter.fill, row.amounts, parts.values()))
    if not all(amounts):
        return None
    return row.frame.before + counter.words.lists[Width(style)].join(amounts) + row.frame.after


@lru_cache(maxsize=1024)
def _row_for(counter: Counter, width: Width, future: bool, units: tuple[str, ...]) -> _Row | None:
    words = counter.words
    relative = [words.relative[width][unit] for unit in units]
    phrases = [each.future if future else each.past for each in relative]
    if not all(phrases):
        return None
    return _by_shared_words(phrases, units, words) or _by_plain_amounts(phrases, units, words)


def _by_shared_words(
    phrases: Sequence[Plurals], units: Sequence[str], words: UnitWords
) -> _Row | None:
    pieces = [_PIECE.findall(phrase[OTHER]) for phrase in phrases]
    after = _shared_start(reversed(each) for each in pieces)
    frame = _Frame("".join(_shared_start(pieces)), "".join(reversed(after)))
    if not (frame.before + frame.after).strip():
        return None
    for phrase, unit in zip(phrases, units, strict=True):
        # With more words than an amount has, a part of the frame was not shared.
        lengths = {_length(amount) for amount in _plain_amounts(unit, words)}
        if _length(frame.inside(phrase[OTHER])) not in lengths:
            return None
    # A plural form that has other words is left empty.
    amounts: list[Plurals] = [
        {form: frame.inside(text) if frame.holds(text) else "" for form, text in phrase.items()}
        for phrase in phrases
    ]
    return _Row(frame, amounts)


def _by_plain_amounts(
    phrases: Sequence[Plurals], units: Sequence[str], words: UnitWords
) -> _Row | None:
    """Where nouns never change, a frame is what a phrase adds to an amount, with a space or not."""
    amounts = []
    for phrase, unit in zip(phrases, units, strict=True):
        held = [amount for amount in _plain_amounts(unit, words) if amount in phrase[OTHER]]
        if len(phrase) > 1 or not held:
            return None
        amounts.append(max(held, key=len))
    before, _, after = phrases[-1][OTHER].partition(amounts[-1])
    return _Row(_Frame(before, after), [{OTHER: amount} for amount in amounts])


def _plain_amounts(unit: str, words: UnitWords) -> list[str]:
    return [plurals[OTHER] for width in Width if (plurals := words.amounts[width][unit])]


def _shared_start(phrases: Iterable[Iterable[str]]) -> list[str]:
    """The pieces with which all start, up to the number."""
    columns = zip(*phrases, strict=False)
    shared = takewhile(lambda column: len(set(column)) == 1 and column[0] != _NUMBER, columns)
    return [column[0] for column in shared]


def _length(amount: str) -> int:
    return sum(not piece.isspace() for piece in _PIECE.findall(amount))

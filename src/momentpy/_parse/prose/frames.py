"""Tokens of several words that hide a date, by what stands beside a frame such as "%s from today".

With no length beside it, "from today" hides its day. In a frame, "a week" hides its number.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from .words import COUNTS, Code, ProseWords

# A frame's words with no unit or count before them, and none after.
_EMPTY_FRAME = re.compile(r"s(?<![uN] s)(?<![1-4n] [xb] s)(?! [1-4ns]|.{0,5}u)")
_UNIT_IN_FRAME = re.compile(r"u(?:(?<=s u)|(?= s))")


class _Cut(NamedTuple):
    token: int
    word: str  # which becomes a token of its own


def parted(pieces: list[str], codes: str, words: ProseWords) -> list[str] | None:
    """The pieces with those tokens in parts. None if there are none."""
    if Code.SMALL not in codes:
        return None
    cuts = dict((*_days(pieces, codes, words), *_numbers(pieces, codes, words)))
    if not cuts:
        return None
    result = []
    for token, piece in enumerate(pieces):
        if token in cuts:
            for part in piece.partition(cuts[token]):
                result += words.lexicon.split(part)
        else:
            result.append(piece)
    return result


def _days(pieces: list[str], codes: str, words: ProseWords) -> Iterator[_Cut]:
    for frame in _EMPTY_FRAME.finditer(codes):
        if " " in (piece := pieces[frame.start()]):
            for word in piece.split():
                if words.codes_of([word]) == Code.NAME and not words.is_doubtful(word):
                    yield _Cut(frame.start(), word)


def _numbers(pieces: list[str], codes: str, words: ProseWords) -> Iterator[_Cut]:
    for match in _UNIT_IN_FRAME.finditer(codes):
        unit = match.start()
        number, space, _ = pieces[unit].partition(" ")
        if not space or words.codes_of([number]) != Code.SPELLED:
            continue
        before, after = unit - 2, unit + 2
        if before >= 0 and (codes[before] in COUNTS or words.is_lasting(pieces[before])):
            continue  # "$5 a month from today", "twice a day from today"
        frames = [at for at in (before, after) if at >= 0 and codes[at : at + 1] == Code.SMALL]
        if not all(words.is_narrative(pieces[at]) for at in frames):
            yield _Cut(unit, number)

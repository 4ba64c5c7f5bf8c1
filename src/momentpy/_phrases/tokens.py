"""Cutting text into tokens: numbers, words, marks, and the characters of unspaced scripts."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from .._parse.text.folding import fold, level

# The letters of scripts that put spaces between words, with their vowel signs and joiners. A word
# does not run on from one class into the other: "PM" takes endings in many scripts.
_EUROPEAN = (
    "A-Za-z\u00b5\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u02b8\u02e0-\u02e4\u0300-\u037d\u0386"
    "\u0388-\u0556\u0561-\u0587\u1e00-\u1fff\ufb00-\ufb17\uff21-\uff3a\uff41-\uff5a"
)
_OTHER = (
    "\u0591-\u05bd\u05bf-\u05f2\u0610-\u061a\u0620-\u065f\u066e-\u06d3\u06d5-\u06ef\u06fa-\u07bf"
    "\u07ca-\u0963\u0971-\u09e5\u09f0-\u0a65\u0a70-\u0ae5\u0af9-\u0b65\u0b70-\u0be5\u0c00-\u0c65"
    "\u0c80-\u0ce5\u0cf1-\u0d65\u0d7a-\u0dff\u10a0-\u10ff\u1200-\u135f\u1380-\u177f\u1820-\u1c3f"
    "\u1c5a-\u1dff\u2c00-\u2dff\ua4d0-\ua61f\ua62a-\uabef\ufb1d-\ufdf9\ufe70-\ufefc"
    "\U00010000-\U0001110f\U00011110-\U00011135\U00011140-\U0001e94b"
)
_INVISIBLE = "\u00ad\u180e\u200c\u200d"
# The signs that stand over or under a letter in Thai, Lao, Tibetan, Myanmar, Khmer and kana.
_SIGNS = (
    "\u0e31\u0e33-\u0e3a\u0e47-\u0e4e\u0eb1\u0eb3-\u0ebc\u0ec8-\u0ecd\u0f71-\u0fbc\u102b-\u103e"
    "\u17b4-\u17d3\u1160-\u11ff\u3099\u309a\ufe00-\ufe0f\uff9e\uff9f"
)
PIECE = re.compile(
    rf"[{_EUROPEAN}][{_EUROPEAN}{_INVISIBLE}]*|\d+|[{_OTHER}][{_OTHER}{_INVISIBLE}]*"
    rf"|\n[^\S\n]*\n|\S[{_SIGNS}]*"
)
_WITHOUT_INVISIBLE = dict.fromkeys(map(ord, _INVISIBLE))


class Word(NamedTuple):
    """What a locale knows of a piece of text."""

    spelling: str  # without case or width, but with accents
    exact: tuple[str, ...]  # the known spelling that it is, or else all that it folds like
    loose: tuple[str, ...]  # all the known spellings that it folds like
    number: int | None = None
    is_letters: bool = False
    parts: tuple[str, ...] = ()  # of a compound, as they were typed


class Token(NamedTuple):
    word: Word
    keys: tuple[str, ...]  # the spellings by which rules are looked for
    start: int
    end: int
    is_glued: bool  # to the token before it
    is_inside_word: bool = False  # It is a later piece of a compound.


def spelling_of(piece: str) -> str:
    """Empty for a mark that only steers the display."""
    if piece.isascii():
        return piece.lower().replace("`", "'") if piece[0] != "\n" else piece
    return level(piece.translate(_WITHOUT_INVISIBLE)).strip()


def spellings_in(text: str) -> Iterable[str]:
    return filter(None, map(spelling_of, PIECE.findall(text)))


def folded(spelling: str) -> str:
    return fold(spelling) or spelling

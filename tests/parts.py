"""A written date in its parts, so that a test can damage it and still know what it said."""

import re
from functools import cache
from typing import NamedTuple

import momentpy as mp

from .questions import MACROS, TOKENS

_LONGEST_FIRST = sorted(TOKENS + MACROS, key=len, reverse=True)
_PIECE = re.compile(rf"\[([^\[]*?)\]|({'|'.join(_LONGEST_FIRST)})|(.)", re.DOTALL)
NAME_TOKENS = ("MMM", "MMMM", "dd", "ddd", "dddd")


class Part(NamedTuple):
    """The text that one token wrote. A literal's token is empty."""

    token: str
    text: str


@cache
def split_pattern(pattern, locale):
    """The tokens and literals of a Moment pattern, with its macros spelled out."""
    parts = []
    for quoted, token, character in _PIECE.findall(pattern):
        if token in MACROS:
            parts += split_pattern(mp.get_locale(locale).long_date_format(token), locale)
        elif token:
            parts.append(Part(token, ""))
        elif parts and not parts[-1].token:
            parts[-1] = Part("", parts[-1].text + quoted + character)
        else:
            parts.append(Part("", quoted + character))
    return tuple(parts)


def written_parts(value, pattern, locale):
    """What `format` writes, in parts."""
    pieces = split_pattern(pattern, locale)
    # A name's form depends on its neighbours, so it is what the other parts leave of the whole.
    known = [
        None if token in NAME_TOKENS else mp.format(value, token or f"[{literal}]", locale)
        for token, literal in pieces
    ]
    texts = _cut(mp.format(value, pattern, locale), known)
    return [Part(piece.token, text) for piece, text in zip(pieces, texts, strict=True)]


def _cut(text, known):
    """The text as pieces that equal the known ones, where None is any text; or else None."""
    if not known:
        return None if text else []
    starts = [text[:end] for end in range(1, len(text) + 1)] if known[0] is None else known[:1]
    for start in starts:
        if text.startswith(start) and (rest := _cut(text[len(start) :], known[1:])) is not None:
            return [start, *rest]
    return None


def joined(parts):
    return "".join(part.text for part in parts)

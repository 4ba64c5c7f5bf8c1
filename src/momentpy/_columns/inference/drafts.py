"""What single texts show of their pattern, and the pattern that those of one layout share."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from ..._notation.moment import escape
from ..._parse.text.folding import fold

_WORD = re.compile(r"\w+(?: \w+)*|[\[\]\\]")


class Vote(NamedTuple):
    """One field of one text. Of the tokens that some text calls for, the earliest choice wins."""

    choices: tuple[str, ...]
    token: str
    is_sure: bool = True  # "15" fits D and DD alike


Draft: TypeAlias = tuple[Vote | str, ...]


def layout_of(draft: Draft) -> Draft:
    """What is left when padding, spacing and the length of names are set aside."""
    return tuple(
        Vote(piece.choices, "") if isinstance(piece, Vote) else fold(piece).replace(" ", "")
        for piece in draft
    )


def merged(drafts: Sequence[Draft]) -> str:
    """The pattern for drafts of one layout."""
    return "".join(map(_elected, zip(*drafts, strict=True)))


def as_literal(text: str) -> str:
    return _WORD.sub(lambda word: escape(word[0]), text)


def _elected(pieces: Sequence[Vote | str]) -> str:
    if isinstance(pieces[0], str):
        return as_literal(min((piece for piece in pieces if isinstance(piece, str)), key=len))
    votes = [piece for piece in pieces if isinstance(piece, Vote)]
    tokens = {vote.token for vote in votes if vote.is_sure} or {vote.token for vote in votes}
    return min(tokens, key=pieces[0].choices.index)

"""What single texts show of their pattern, and the pattern that those of one layout share."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..._locale.grammar import Grammar
from ..._notation.moment import escape
from ..._parse.free.roles import Order
from ..._parse.text.folding import fold
from .candidates import Candidate, Rank

_WORD = re.compile(r"\w+(?: \w+)*|[\[\]\\]")


class Vote(NamedTuple):
    """One field of one text. Of the tokens that some text calls for, the earliest choice wins."""

    choices: tuple[str, ...]
    token: str
    is_sure: bool = True  # "15" fits D and DD alike


class Draft(NamedTuple):
    pieces: tuple[Vote | str, ...]
    grammar: Grammar
    rank: Rank
    order: Order

    def layout(self) -> Draft:
        """What is left when padding, spacing and the length of names are set aside."""
        pieces = (
            Vote(piece.choices, "") if isinstance(piece, Vote) else fold(piece).replace(" ", "")
            for piece in self.pieces
        )
        return self._replace(pieces=tuple(pieces))


def merged(drafts: Iterable[Draft]) -> list[Candidate]:
    """A candidate for each layout, the most common first."""
    layouts: dict[Draft, list[Draft]] = defaultdict(list)
    for draft in drafts:
        layouts[draft.layout()].append(draft)
    candidates = []
    for alike in sorted(layouts.values(), key=len, reverse=True):
        columns = zip(*(draft.pieces for draft in alike), strict=True)
        _, grammar, rank, order = alike[0]
        candidates.append(Candidate("".join(map(_elected, columns)), grammar, rank, order))
    return candidates


def _elected(pieces: Sequence[Vote | str]) -> str:
    if isinstance(pieces[0], str):
        shortest = min((piece for piece in pieces if isinstance(piece, str)), key=len)
        return _WORD.sub(lambda word: escape(word[0]), shortest)
    votes = [piece for piece in pieces if isinstance(piece, Vote)]
    tokens = {vote.token for vote in votes if vote.is_sure} or {vote.token for vote in votes}
    return min(tokens, key=pieces[0].choices.index)

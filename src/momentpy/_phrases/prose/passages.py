"""Cutting a text into passages, so that memory does not follow its size."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

# No date runs over an empty line.
_PARAGRAPH = re.compile(r"[^\n]++(?:\n(?![ \t\r]*+\n)[^\n]*+)*+")
_SIZE = 6000
# A passage of a long paragraph has this much of its neighbours, which is more than any find.
_MARGIN = 400


class Passage(NamedTuple):
    """`text` starts at `offset`. Its own finds are those that start in `own`."""

    text: str
    offset: int
    own: range


def passages_of(text: str) -> Iterator[Passage]:
    for paragraph in _PARAGRAPH.finditer(text):
        first, last = paragraph.span()
        for start in range(first, last, _SIZE):
            offset, end = max(start - _MARGIN, first), min(start + _SIZE + _MARGIN, last)
            yield Passage(text[offset:end], offset, range(start - offset, start - offset + _SIZE))

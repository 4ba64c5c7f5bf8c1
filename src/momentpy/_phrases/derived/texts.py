"""Comparing the texts that a locale writes."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile

from ..._parse.text.folding import is_unspaced

PAST, FUTURE = -1, 1
_NO_GAPS = str.maketrans("", "", " .-")


def squeezed(folded: str) -> str:
    return folded.translate(_NO_GAPS)


def shared_start(texts: Sequence[str]) -> str:
    """The whole words with which some texts all start."""
    columns = zip(*texts, strict=False)
    start = "".join(each[0] for each in takewhile(lambda each: len(set(each)) == 1, columns))
    while start and not (start[-1].isspace() or is_unspaced(start[-1])):
        if all(not text[len(start) :][:1].strip() for text in texts):
            break
        start = start[:-1]
    return start


def shared_end(texts: Sequence[str]) -> str:
    return shared_start([text[::-1] for text in texts])[::-1]

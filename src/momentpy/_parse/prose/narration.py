"""After another date, "two days later" and "the previous week" do not count from now."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from ..phrases.reading import Way
from .passage import Passage
from .reading import PassageReader, Stretch
from .words import Code

# The tokens that may hold such a word. The "after" of "the day after tomorrow" is not one.
_TELLING_CODES = {Way.COUNTED: Code.SMALL + Code.UNIT + Code.NAME, Way.NAMED: Code.SIDE}


def without_narrated(stretches: list[Stretch], reader: PassageReader) -> Iterator[Stretch]:
    yield stretches[0]
    for previous, stretch in pairwise(stretches):
        if not _has_narrative_word(stretch, reader.passage) or reader.is_today(previous):
            yield stretch


def _has_narrative_word(stretch: Stretch, passage: Passage) -> bool:
    codes = _TELLING_CODES.get(stretch.found.way, "")
    return any(
        passage.code(token) in codes and passage.words.is_narrative(passage.piece(token))
        for token in range(stretch.start, stretch.stop)
    )

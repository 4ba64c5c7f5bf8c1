"""Words on both sides of something, as "vor" and "Tagen" are in "vor 3 Tagen"."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Generic, NamedTuple

from ..text.folding import ends_word, fold, level
from ..text.source import Source
from ..text.vocabulary import Meaning, vocabulary_of
from ..unit_words import SLOT, spelling_of

_NO_GAPS = str.maketrans("", "", " .-")
_MINUS = "-"
# A hyphen after a space would be a sign.
_AFTER_HEAD = re.compile("[.-]? *")
_BEFORE_TAIL = re.compile("[ .-]*")


class Head(NamedTuple):
    """The words that open a frame, which may be none, and where its inside then starts."""

    key: str
    start: int
    end: int
    inside: int


def squeezed(folded: str) -> str:
    """Words less their spaces, dots and hyphens. A lone hyphen is a sign."""
    return folded.translate(_NO_GAPS) or (_MINUS if _MINUS in folded else "")


def _skip(gap: re.Pattern[str], text: str, position: int) -> int:
    match = gap.match(text, position)
    return match.end() if match else position


class Frames(Generic[Meaning]):
    """Patterns with one "{0}", and what each means."""

    def __init__(self, patterns: Iterable[tuple[str, Meaning]]) -> None:
        self._senses: dict[tuple[str, str], list[tuple[str, Meaning]]] = defaultdict(list)
        heads, tails = set(), set()
        for pattern, meaning in dict.fromkeys(patterns):
            head, _, tail = pattern.partition(SLOT)
            keys = squeezed(fold(head)), squeezed(fold(tail))
            self._senses[keys].append((spelling_of(head + tail), meaning))
            heads.add(head)
            tails.add(tail)
        self._head_keys = {key for key, _ in self._senses}
        self.heads = vocabulary_of((word, None) for word in heads)
        self.tails = vocabulary_of((word, None) for word in tails)

    def openings(self, text: str, start: int) -> Iterator[Head]:
        """The ways in which a frame can open here."""
        if "" in self._head_keys:
            yield Head("", start, start, start)
        ends = self.heads.ends(text, start)
        if text.startswith(_MINUS, start) and _MINUS in self._head_keys:
            ends.append(start + 1)
        for end in ends:
            if ends_word(text, end):
                yield Head(squeezed(text[start:end]), start, end, _skip(_AFTER_HEAD, text, end))

    def closings(
        self, source: Source, head: Head, position: int
    ) -> Iterator[tuple[int, list[Meaning]]]:
        """Where a frame whose inside ends here can end, and what it then means."""
        text = source.text
        start = _skip(_BEFORE_TAIL, text, position)
        for first, end in (
            *((start, end) for end in self.tails.ends(text, start)),
            (position, position),
        ):
            senses = self._senses.get((head.key, squeezed(text[first:end])))
            if senses and ends_word(text, end):
                if len(senses) > 1:
                    head_end = head.end + (bool(head.key) and text.startswith(".", head.end))
                    typed = source.typed_between(head.start, head_end)
                    typed += source.typed_between(first, end + text.startswith(".", end))
                    senses = _as_spelled(senses, spelling_of(typed))
                yield end, list(dict.fromkeys(meaning for _, meaning in senses))


def _as_spelled(senses: list[tuple[str, Meaning]], typed: str) -> list[tuple[str, Meaning]]:
    """Case, dots and accents decide only where they must: "3 M." is months and "3 m" minutes."""
    exact = [sense for sense in senses if sense[0] == typed]
    bare = squeezed(level(typed))
    return exact or [sense for sense in senses if squeezed(level(sense[0])) == bare] or senses

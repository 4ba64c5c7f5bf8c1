"""Finding known words in folded text, whatever their dots and spaces."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterable, Iterator
from functools import lru_cache
from itertools import groupby
from sys import intern
from typing import Any, Generic, NamedTuple, TypeVar
from unicodedata import normalize

from ..._cache import lazy_attribute
from .folding import fold, is_letter, is_unspaced, level

Meaning = TypeVar("Meaning", bound=Hashable)

_GAPS = " .-"
_SHORTEST_START = 3
_LONGEST_INITIALS = 4
# A regex nests once for each word that goes on from another, and re limits that.
_DEEPEST_BRANCH = 48


def key_of(folded: str) -> str:
    """A folded word with one space for each run of spaces, dots and hyphens that matters."""
    if folded.isalnum():
        return folded
    key = ""
    for part in folded.replace(".", " ").replace("-", " ").split():
        key += " " + part if key and _gap_matters(key[-1], part[0]) else part
    return key


def _gap_matters(left: str, right: str) -> bool:
    return left.isdigit() == right.isdigit() and not (is_unspaced(left) or is_unspaced(right))


class _SpelledMeaning(NamedTuple, Generic[Meaning]):
    meaning: Meaning
    spelling: str  # with its accents


@lru_cache(maxsize=8192)  # A language's vocabularies have mostly the same senses, kept once so.
def _with_sense(
    senses: tuple[_SpelledMeaning[Any], ...], meaning: Hashable, spelling: str
) -> tuple[_SpelledMeaning[Any], ...]:
    sense = _SpelledMeaning(meaning, intern(spelling))
    return senses if sense in senses else (*senses, sense)


class Vocabulary(Generic[Meaning]):
    """Words by their keys. Add all of them before looking any up."""

    def __init__(self) -> None:
        self._senses: dict[str, tuple[_SpelledMeaning[Meaning], ...]] = {}
        self._cut_short: set[str] = set()

    def add(self, entries: Iterable[tuple[str, Meaning]], *, initials: bool = False) -> None:
        """Add words. One that an earlier call added keeps its meaning.

        With `initials`, short words may have a dot after each letter: "a.m.".
        """
        earlier = {sense.spelling for senses in self._senses.values() for sense in senses}
        for word, meaning in dict.fromkeys(entries):
            key, spelling = key_of(fold(word)), key_of(level(word))
            if key and spelling not in earlier:
                self._add(key, meaning, spelling)
                self._add(key.replace(" ", ""), meaning, spelling)
                if initials and len(key) <= _LONGEST_INITIALS:
                    self._add(key_of(" ".join(key)), meaning, spelling)

    def add_starts(
        self, entries: Iterable[tuple[str, Meaning]], taken: Iterable[tuple[str, Meaning]] = ()
    ) -> None:
        """Add the starts of names, but none that is a whole word or is `taken` by another name."""
        others = {fold(word): meaning for word, meaning in taken}
        whole, disputed = set(self._senses), set()
        for word, meaning in dict.fromkeys(entries):
            for length in range(_SHORTEST_START, len(word)):
                start = word[:length]
                key = key_of(fold(start))
                letters = min(sum(map(is_letter, form)) for form in (start, key))
                if key not in whole and letters >= _SHORTEST_START:
                    self._add(key, meaning, key_of(level(start)))
                    if others.get(key, meaning) != meaning:
                        disputed.add(key)
        # All of a start's meanings go, or the one left over would look certain.
        for key in disputed:
            del self._senses[key]
        self._cut_short = self._senses.keys() - whole

    def _add(self, key: str, meaning: Meaning, spelling: str) -> None:
        self._senses[intern(key)] = _with_sense(self._senses.get(key, ()), meaning, spelling)

    def keys(self) -> Iterable[str]:
        return self._senses.keys()

    def entries(self) -> Iterator[tuple[str, Meaning]]:
        """Each word with its accents, and as its key where that is cut into words otherwise."""
        for key, senses in self._senses.items():
            for meaning, spelling in senses:
                yield (spelling if key.count(" ") == spelling.count(" ") else key), meaning

    def meanings(self, word: str) -> tuple[Meaning, ...]:
        """The meanings of a word as typed: its accents decide between words that fold alike."""
        senses = self._senses.get(word) or self._senses.get(key_of(fold(word)), ())
        if len(senses) <= 1:
            return (senses[0].meaning,) if senses else ()
        spelling = key_of(level(word))
        senses = tuple(sense for sense in senses if sense.spelling == spelling) or senses
        return tuple(dict.fromkeys(sense.meaning for sense in senses))

    def has_spelling(self, word: str) -> bool:
        """Whether a word is known with just the accents that it was typed with."""
        spelling = key_of(level(word))
        return any(each.spelling == spelling for each in self._senses.get(key_of(fold(word)), ()))

    def is_whole(self, word: str) -> bool:
        """Whether a known word is a name, and not merely the start of one."""
        return key_of(fold(word)) not in self._cut_short

    @lazy_attribute
    def depends_on_accents(self) -> bool:
        """Whether some word loses its meaning when it is folded."""
        return any(
            len({sense.meaning for sense in senses}) > 1
            and len({sense.spelling for sense in senses}) > 1
            for senses in self._senses.values()
        )

    @lazy_attribute
    def regex(self) -> str:
        """Takes any of the words, folded or in lower case, the longest first. It has no groups."""
        spellings = {sense.spelling for senses in self._senses.values() for sense in senses}
        return regex_of([*self._senses, *(normalize("NFC", each) for each in spellings)])

    @lazy_attribute
    def _starts(self) -> frozenset[str]:
        return frozenset(key[:n] for key in self._senses for n in range(1, len(key) + 1))

    def ends(self, text: str, start: int) -> list[int]:
        """Where each word that starts here in folded text ends, the longest first."""
        starts = self._starts
        if text[start : start + 1] not in starts:
            return []
        found = []
        key, gap = "", False
        for at in range(start, len(text)):
            character = text[at]
            if character in _GAPS and key:
                gap = True
                continue
            key += " " + character if gap and _gap_matters(key[-1], character) else character
            gap = False
            if key not in starts:
                break
            if key in self._senses:
                found.append(at + 1)
        return found[::-1]


def vocabulary_of(
    entries: Iterable[tuple[str, Meaning]], *, initials: bool = False
) -> Vocabulary[Meaning]:
    vocabulary: Vocabulary[Meaning] = Vocabulary()
    vocabulary.add(entries, initials=initials)
    return vocabulary


def regex_of(keys: Iterable[str]) -> str:
    """A regex for some keys, shaped as a tree so that its time does not grow with their number."""
    return f"(?:{_branches(sorted(set(keys)), 0, 0) or '(?!)'})"


def _branches(keys: list[str], at: int, depth: int) -> str:
    """The alternatives for sorted keys that share their first `at` characters, and go on."""
    if depth == _DEEPEST_BRANCH:
        longest_first = sorted(keys, key=len, reverse=True)
        return "|".join("".join(_characters(key, at, len(key))) for key in longest_first)
    branches = []
    for _, group in groupby(keys, lambda key: key[at]):
        alike = list(group)
        end = at + 1
        while end < len(alike[0]) and alike[0][end] == alike[-1][end]:
            end += 1
        branch = "".join(_characters(alike[0], at, end))
        if longer := [key for key in alike if len(key) > end]:
            is_optional = len(longer) < len(alike)
            branch += f"(?:{_branches(longer, end, depth + 1)}{'|' if is_optional else ''})"
        branches.append(branch)
    return "|".join(branches)


def _characters(key: str, start: int, end: int) -> Iterator[str]:
    for at in range(start, end):
        if key[at] == " ":
            yield r"[\s.-]+"
            continue
        if at and key[at - 1] != " " and not _gap_matters(key[at - 1], key[at]):
            yield r"[\s.-]*"
        yield re.escape(key[at])

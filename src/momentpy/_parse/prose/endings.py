"""Names with something joined to them, as prose has them: "Freitagabend", "temmuzda"."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import NamedTuple

from ..._locale.grammar import Grammar
from ..free.lexer import Words
from ..free.tokens import Kind
from ..phrases.reading import Found
from ..policy import Context
from ..text.folding import fold
from ..text.vocabulary import vocabulary_of
from ..text.words import listed_names

Read = Callable[[str, Context], Found | None]

_TOKENS = {Kind.WEEKDAY: "dddd", Kind.MONTH: "MMMM"}
_WORD = re.compile(r"[^\W\d_]{5,}")  # No name with an ending is shorter.


class _Apart(NamedTuple):
    name: str
    word: str  # the part of the day that its ending stands for, if any


class Endings:
    """`words` has the joined forms, for a lexicon. It is empty in most locales."""

    def __init__(self, grammar: Grammar) -> None:
        self._apart: dict[str, _Apart] = {}
        words = []
        for kind, token in _TOKENS.items():
            forms = {
                fold(name + ending): _Apart(name, word)
                for name, _ in listed_names(grammar, token)
                for ending, word in grammar.words.endings.items()
            }
            self._apart |= forms
            if forms:
                words.append((kind, vocabulary_of((form, None) for form in forms)))
        if with_word := [form for form, apart in self._apart.items() if apart.word]:
            words.append((Kind.PERIOD, vocabulary_of((form, None) for form in with_word)))
        self.words: Words = words

    def stem(self, folded: str) -> str:
        """A word without its ending. Any other word is left as it is."""
        return fold(self._apart[folded].name) if folded in self._apart else folded

    def ending(self, folded: str) -> str:
        """The word that an ending stands for, or "" if there is none."""
        return self._apart[folded].word if folded in self._apart else ""

    def reading_apart(self, read: Read) -> Read:
        """A reader that gives `read` a text as that knows it: "Freitag abends"."""
        if not self._apart:
            return read
        return lambda text, context: read(_WORD.sub(self._as_two, text), context)

    def _as_two(self, word: re.Match[str]) -> str:
        apart = self._apart.get(fold(word[0]))
        return " ".join(filter(None, apart)) if apart else word[0]

"""Cutting folded text into tokens. It never raises, and takes time in proportion to the text."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from enum import Enum
from functools import cache
from typing import Any

from ..text.folding import is_unspaced
from ..text.masks import as_ones
from ..text.numerals import Numerals
from ..text.source import Source
from ..text.vocabulary import Vocabulary, key_of, regex_of
from .tokens import MARKS, SPACE, UNKNOWN, Form, Kind, Shape, form_of

# The letters of scripts that put spaces between words, with their vowel signs. A word does not
# run on from one class into the other: "PM" takes endings in many scripts.
_EUROPEAN = "[a-z\u00df-\u00f6\u00f8-\u058f\u1e00-\u1fff]"
_OTHER = (
    "[\u0590-\u0963\u0966-\u0dff\u10a0-\u10ff\u1200-\u1360\u1380-\u177f\u1800-\u1dff"
    "\u2c00-\u2dff\ua4d0-\uabff\U00010000-\U0001efff]"
)
_LETTERS = f"{_EUROPEAN}+|{_OTHER}+"
_WORD_END = f"(?!(?<={_EUROPEAN}){_EUROPEAN}|(?<={_OTHER}){_OTHER}|(?<=[0-9])[0-9])"
_is_plain_word = re.compile(_LETTERS).fullmatch
_has_digit = re.compile("[0-9]").search
_DIGITS = "0123456789"
_REMEMBERED_PIECES = 512
_NAMES = frozenset((Kind.MONTH, Kind.WEEKDAY))
_NO_KINDS: frozenset[Enum] = frozenset()

Words = Sequence[tuple[Enum, Vocabulary[Any]]]


class _Forms(dict[str, Form]):
    """The form of each piece of text, worked out when it is first met."""

    def __init__(self, classify: Callable[[str], Form]) -> None:
        self._classify = classify

    def __missing__(self, piece: str) -> Form:
        form = self._classify(piece)
        is_common = len(piece) <= 4 if form.width else form is not UNKNOWN
        if is_common and len(piece) < 64:
            if len(self) >= _REMEMBERED_PIECES:
                self.clear()
            self[piece] = form
        return form


def _kinds_by_key(words: Words) -> dict[str, frozenset[Enum]]:
    table: dict[str, frozenset[Enum]] = {}
    for kind, vocabulary in words:
        for key in vocabulary.keys():  # noqa: SIM118
            table[key] = _with_kind(table.get(key, _NO_KINDS), kind)
    return table


@cache  # Many words share each set.
def _with_kind(kinds: frozenset[Enum], kind: Enum) -> frozenset[Enum]:
    return kinds | {kind}


class Lexicon:
    """Some kinds of word, and the lexer that finds them. A word has every kind that lists it."""

    def __init__(self, words: Words, numerals: Numerals | None = None) -> None:
        self.words = words
        self.numerals = numerals
        self.kinds_by_key = _kinds_by_key(words)
        self._form_of = _Forms(self._classify).__getitem__
        # A plain run of letters is looked up once it is found, which keeps the regex small.
        listed = [
            key for key in self.kinds_by_key if not (_is_plain_word(key) or key[0] in _DIGITS)
        ]
        # `re` tries choices one by one, and a script such as Han starts hundreds of them.
        initials = re.escape("".join(sorted({key[0] for key in listed})))
        compounds = f"(?=[{initials}]){regex_of(listed)}" if listed else "(?!)"
        # Such as "5ª" for Thursday. They take no gap, or "5 a 8" would hold one.
        weekdays = (key for each in self.vocabularies(Kind.WEEKDAY) for key in each.keys())  # noqa: SIM118
        counted = sorted((key for key in weekdays if key[0] in _DIGITS), key=len, reverse=True)
        numbers = [re.escape(key).replace(r"\ ", "[ -]") + _WORD_END for key in counted]
        with_digits = (as_ones(key) for key in (*listed, *counted) if _has_digit(key))
        self._find_word_with_digits = re.compile(regex_of(with_digits)).search
        choices = [" +", "|".join([*numbers, "[0-9]+"]), compounds + _WORD_END, _LETTERS, "."]
        if numerals:
            # A word may start with one figure, as "二月" does, but not with two.
            choices[2:3] = [numerals.several, choices[2], numerals.single]
        # The pieces cover the text with no gap: a run of spaces is one too.
        self.split: Callable[[str], list[str]] = re.compile("|".join(choices), re.DOTALL).findall

    def shape(self, pieces: Iterable[str]) -> Shape:
        return tuple(map(self._form_of, pieces))

    def by_accents(self, pieces: Sequence[str], shape: Shape, source: Source) -> Shape:
        """The shape, but a weekday typed with its accents is not the month that it folds like."""
        forms, start = list(shape), 0
        for at, piece in enumerate(pieces):
            if (kinds := forms[at].kinds) >= _NAMES:
                typed = source.typed_between(start, start + len(piece))
                is_month, is_weekday = (
                    any(each.has_spelling(typed) for each in self.vocabularies(kind))
                    for kind in (Kind.MONTH, Kind.WEEKDAY)
                )
                if is_weekday and not is_month and not typed.isascii():
                    forms[at] = form_of(*kinds - {Kind.MONTH})
            start += len(piece)
        return tuple(forms)

    def depends_on_digits(self, folded: str) -> bool:
        """Whether the text, with some digits or other, holds a word such as "tháng 3"."""
        return self._find_word_with_digits(as_ones(folded)) is not None

    def vocabularies(self, kind: Enum) -> list[Vocabulary[Any]]:
        return [vocabulary for each, vocabulary in self.words if each is kind]

    def meanings(self, kind: Enum, word: str) -> tuple[Any, ...]:
        """What a word of some kind stands for. Give it as typed, since accents may decide."""
        for each, vocabulary in self.words:
            if each is kind and (meanings := vocabulary.meanings(word)):
                return meanings
        return ()

    def digits(self, piece: str) -> str:
        """A number in ASCII digits. Any other piece is left as it is."""
        is_numeral = self.numerals and Kind.NUMERAL in self._form_of(piece).kinds
        return (self.numerals and is_numeral and self.numerals.digits(piece)) or piece

    def _classify(self, piece: str) -> Form:
        if piece[0] in _DIGITS and piece[-1] in _DIGITS:
            return form_of(Kind.NUMBER, width=len(piece))
        if piece[0] == " ":
            return SPACE
        if len(piece) == 1 and piece in MARKS:
            return form_of(Kind.MARK, mark=piece)
        kinds = self.kinds_by_key.get(key_of(piece), _NO_KINDS)
        digits = self.numerals.digits(piece) if self.numerals else None
        is_marked = piece[-1] in MARKS  # as "ה׳" is, which is then not "the"
        if digits and (is_marked or kinds <= {Kind.WEEKDAY}):
            # Only what follows tells "五" the Friday from "五" the number. Letters are a number.
            weekday = kinds if is_unspaced(piece[0]) else ()
            return form_of(Kind.NUMBER, Kind.NUMERAL, *weekday, width=len(digits))
        return form_of(*kinds) if kinds else UNKNOWN

"""All of a locale's words for phrases, and the lexicons that know them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from enum import Enum, auto
from functools import cached_property, lru_cache
from typing import Any

from ..._locale.grammar import MINUTES_A_DAY, Grammar
from ..free.lexer import Lexicon
from ..free.reader import in_calendar
from ..free.tokens import Kind
from ..free.words import date_lexicon
from ..periods import NOON, Span
from ..text.vocabulary import Vocabulary, regex_of
from ..text.words import period_words
from .calendar_words import CalendarWords
from .counted_words import CountedWords
from .named_words import names_of, sides_of
from .numbered_words import NumberedWords

EVENING: Span = (17 * 60, MINUTES_A_DAY)
_DAY_PARTS = {
    "morning": (0, NOON),
    "afternoon": (NOON, 18 * 60),
    "evening": EVENING,
    "night": EVENING,
}
_BEFORE_DIGIT = re.compile("[^0-9]*(?=[0-9])")


class PhraseKind(Enum):
    """What a token can be, beside the kinds that a whole date has."""

    NAME = auto()  # "yesterday", "an hour ago"
    UNIT = auto()  # "days", "days ago", "quarter"
    SMALL = auto()  # "in", "about", "two", "last"


class PhraseWords:
    """The lexicons are made when they are first needed, which for "3 days ago" is never."""

    def __init__(self, grammar: Grammar) -> None:
        self.grammar = grammar
        self.counted = CountedWords(grammar)
        self._calendar = CalendarWords(grammar)
        self.names = names_of(grammar, self.counted, self._calendar)
        self.sides = sides_of(grammar)
        self.numbered = NumberedWords(grammar)
        self.day_parts: Vocabulary[Span] = _vocabulary(
            (word, span) for key, span in _DAY_PARTS.items() for word in getattr(grammar.words, key)
        )
        self._lexicons: dict[str, Lexicon] = {}

    def date_lexicon(self, calendar: str) -> Lexicon:
        """For what stands beside a phrase: a date's words, and those that `calendar` adds."""
        if calendar not in self._lexicons:
            dates = date_lexicon(in_calendar(self.grammar, calendar), True)
            joiners = (word for text in self._calendar.joiners for word in (text, *text.split()))
            weekdays = ((w.text, w.weekday) for w in self._calendar.weekdays if not w.sign)
            words = [
                *dates.words,
                (Kind.JOINER, _vocabulary((word, None) for word in joiners)),
                (Kind.WEEKDAY, _vocabulary(weekdays)),
                (Kind.PERIOD, self.day_parts),
                (Kind.FILLER, _vocabulary((word, None) for word in self.grammar.words.leads)),
            ]
            self._lexicons[calendar] = Lexicon(words, dates.numerals)
        return self._lexicons[calendar]

    def own_spans(self, word: str) -> tuple[Span, ...]:
        """The hours of a part of the day that no clock of the locale writes: "evening"."""
        return (
            () if period_words(self.grammar, True).meanings(word) else self.day_parts.meanings(word)
        )

    def may_hold_digits(self, folded: str) -> bool:
        """Whether some digit of a text may belong to a word, as in "tháng 3"."""
        return self._words_before_digits.search(folded) is not None

    @cached_property
    def _words_before_digits(self) -> re.Pattern[str]:
        dates = self.date_lexicon(self.grammar.calendar_system.name)
        keys = [key for _, each in dates.words for key in each.keys() if not key[0].isdigit()]  # noqa: SIM118
        starts = {m[0] for key in (*keys, *self.names.keys()) if (m := _BEFORE_DIGIT.match(key))}
        return re.compile(f"{'' if '' in starts else regex_of(starts)}[ .-]*[0-9]")

    @cached_property
    def lexicon(self) -> Lexicon:
        """Knows every word that a text in the preferred calendar can have, but a zone's name."""
        dates = self.date_lexicon(self.grammar.calendar_system.name)
        counted, numbered, units = self.counted, self.numbered, self.counted.units
        kinds: dict[Enum, list[Vocabulary[Any]]] = {
            PhraseKind.NAME: [self.names, numbered.quarters],
            PhraseKind.UNIT: [
                *(units.after, units.before, units.alone),
                *(counted.whole.tails, numbered.frames.heads, numbered.frames.tails),
            ],
            PhraseKind.SMALL: [
                *(counted.whole.heads, counted.open.heads, counted.open.tails, self.sides.heads),
                *(counted.about, units.numbers, units.joiners),
            ],
        }
        phrases = [(kind, each) for kind, listed in kinds.items() for each in listed]
        return Lexicon([*dates.words, *phrases], dates.numerals)


def _vocabulary(entries: Iterable[tuple[str, Any]]) -> Vocabulary[Any]:
    vocabulary: Vocabulary[Any] = Vocabulary()
    vocabulary.add(entries)
    return vocabulary


phrase_words = lru_cache(maxsize=128)(PhraseWords)

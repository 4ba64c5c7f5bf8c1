"""All of a locale's words for phrases, and the lexicons that know them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from enum import Enum, auto
from functools import cached_property, lru_cache
from typing import Any

from ..._calendars.gregorian import GREGORIAN
from ..._cldr.names import cldr_periods
from ..._format.layouts import layout_for, written_names
from ..._locale.grammar import MINUTES_A_DAY, Grammar
from ..._notation.items import Field, Item, Literal, Style
from ..._notation.patterns import Skeleton
from ..fields.periods import NOON, Span
from ..free.lexer import Lexicon
from ..free.reader import in_calendar
from ..free.tokens import UNKNOWN, Kind
from ..free.words import date_lexicon, words_in
from ..text.folding import fold
from ..text.masks import as_ones
from ..text.numerals import Numerals
from ..text.vocabulary import Vocabulary, regex_of, vocabulary_of
from ..text.words import numbered, period_words
from .calendar_words import CalendarWords
from .counted_words import CountedWords
from .frames import squeezed
from .named_words import names_of, sides_of
from .numbered_words import NumberedWords
from .openers import Openers

EVENING: Span = (17 * 60, MINUTES_A_DAY)
_DAY_PARTS = {
    "morning": [(0, NOON)],
    "afternoon": [(NOON, 18 * 60)],
    "evening": [EVENING],
    "night": [EVENING, (0, 6 * 60)],
}
_NO_RIVALS = frozenset((Kind.UNKNOWN, Kind.ROMAN_MONTH))
_LAST_DAY = 31
_PARTIAL_SKELETONS = "y yw yQQQ yQQQQ yMMM yMMMM GyMMM MMMd MMMMd MMMEd Ed Bh Bhm Ejm".split()
_has_digit = re.compile("[0-9]").search


class PhraseKind(Enum):
    """What a token can be, beside the kinds that a whole date has."""

    NAME = auto()  # "yesterday", "an hour ago"
    UNIT = auto()  # "days", "days ago", "quarter"
    SMALL = auto()  # "in", "about", "two", "last"

    __hash__ = object.__hash__  # as Kind's


class PhraseWords:
    """The lexicons are made when they are first needed, which for "3 days ago" is never."""

    def __init__(self, grammar: Grammar) -> None:
        self.grammar = grammar
        self.counted = CountedWords(grammar)
        self._calendar = CalendarWords(grammar)
        self.names = names_of(grammar, self.counted, self._calendar)
        self.sides = sides_of(grammar)
        self.numbered = NumberedWords(grammar, self.counted.singulars)
        self.openers = Openers(grammar, self.names, self.counted, self.numbered, self.sides)
        self.day_parts: Vocabulary[Span] = vocabulary_of(
            (word, span)
            for key, spans in _DAY_PARTS.items()
            for word in getattr(grammar.words, key)
            for span in spans
        )
        self._lexicons: dict[str, Lexicon] = {}

    def date_lexicon(self, calendar: str) -> Lexicon:
        """For what stands beside a phrase: a date's words, and those that `calendar` adds."""
        if calendar not in self._lexicons:
            dates = date_lexicon(in_calendar(self.grammar, calendar), True)
            joiners = (word for text in self._calendar.joiners for word in (text, *text.split()))
            weekdays = ((w.text, w.weekday) for w in self._calendar.weekdays if not w.sign)
            unknown = (w for w in self._pattern_words if dates.shape([w])[0].kinds <= _NO_RIVALS)
            fillers = (*self.grammar.words.leads, *unknown)
            words = [
                *dates.words,
                (Kind.JOINER, vocabulary_of((word, None) for word in joiners)),
                (Kind.WEEKDAY, vocabulary_of(weekdays)),
                (Kind.PERIOD, self.day_parts),
                (Kind.MONTH, vocabulary_of(_for_numbers(in_calendar(self.grammar, calendar)))),
                (Kind.FILLER, vocabulary_of((word, None) for word in fillers)),
            ]
            self._lexicons[calendar] = Lexicon(
                words, dates.numerals or _spelled(self.grammar, dates)
            )
        return self._lexicons[calendar]

    def own_spans(self, word: str) -> tuple[Span, ...]:
        """The hours of a part of the day that no clock of the locale writes: "evening"."""
        is_written = period_words(self.grammar, True).meanings(word)
        return () if is_written else self.day_parts.meanings(word)

    def is_evening(self, word: str) -> bool:
        """Whether a day period starts late, so that its small hours may be the next day's."""
        # A pattern may glue an ending to it.
        key = squeezed(fold(word))
        if any(
            key == each or (len(each) > 2 and key.startswith(each)) for each in self._small_hours
        ):
            return False
        spans = self.date_lexicon(GREGORIAN.name).meanings(Kind.PERIOD, word)
        return any(start >= EVENING[0] for start, _ in spans)

    @cached_property
    def _small_hours(self) -> set[str]:
        """The day periods that the locale writes with them, and so on the day that they are in."""
        early = [period for period in self.grammar.periods if period.start < NOON]
        words = [word for period in early for word in (period.text, period.lower)]
        for style in (Style.NARROW, Style.ABBREVIATED, Style.WIDE):
            if periods := cldr_periods(self.grammar.cldr_name, style, False):
                words += periods.by_hour[:12]
        return {squeezed(fold(word)) for word in words}

    def depends_on_digits(self, folded: str) -> bool:
        """Whether the text, with some digits or other, holds a phrase's word that has digits."""
        return self._with_digits.search(as_ones(folded)) is not None

    @cached_property
    def _with_digits(self) -> re.Pattern[str]:
        return re.compile(regex_of(as_ones(key) for key in self._keys() if _has_digit(key)))

    def _keys(self) -> Iterator[str]:
        for vocabularies in self._by_kind().values():
            for vocabulary in vocabularies:
                yield from vocabulary.keys()

    @cached_property
    def _pattern_words(self) -> set[str]:
        """The small words in the locale's patterns for parts of dates."""
        layouts = (layout_for(Skeleton(each), self.grammar) for each in _PARTIAL_SKELETONS)
        literals = (p.text for each in layouts for p in each.flattened() if isinstance(p, Literal))
        frames = self.numbered.frames
        of_weeks = " ".join((*frames.heads.keys(), *frames.tails.keys())).split()
        return {word for text in literals for word in words_in(text)}.difference(of_weeks)

    @cached_property
    def lexicon(self) -> Lexicon:
        """Knows every word that a text in the preferred calendar can have, but a zone's name."""
        dates = self.date_lexicon(self.grammar.calendar_system.name)
        phrases = [(kind, each) for kind, listed in self._by_kind().items() for each in listed]
        return Lexicon([*dates.words, *phrases], dates.numerals)

    def _by_kind(self) -> dict[PhraseKind, list[Vocabulary[Any]]]:
        counted, numbered, units = self.counted, self.numbered, self.counted.units
        return {
            PhraseKind.NAME: [self.names, numbered.quarters],
            PhraseKind.UNIT: [
                *(units.after, units.before, units.alone, counted.singulars),
                *(counted.whole.tails, numbered.frames.heads, numbered.frames.tails),
            ],
            PhraseKind.SMALL: [
                *(counted.whole.heads, counted.open.heads, counted.open.tails, self.sides.heads),
                *(counted.about, units.numbers, units.halves, units.joiners),
            ],
        }


def _for_numbers(grammar: Grammar) -> Iterator[tuple[str, int]]:
    """What stands for a month's number, where that is not digits: Mongolian has "III/05"."""
    layout = layout_for(Skeleton("Md"), grammar)
    for item in layout.flattened():
        if isinstance(item, Item) and item.field is Field.MONTH and item.style is Style.NARROW:
            yield from numbered(written_names(item, layout, grammar), 1)


def _spelled(grammar: Grammar, dates: Lexicon) -> Numerals | None:
    """Days and hours in words. The word for one is too often an article."""
    numbers = vocabulary_of(
        (word, n)
        for word, n in grammar.words.numbers.items()
        if 1 < n <= _LAST_DAY and dates.shape([fold(word)]) == (UNKNOWN,)
    )

    def digits(word: str) -> str | None:
        meanings = numbers.meanings(word)
        return str(meanings[0]) if len(meanings) == 1 else None

    # Single words are found as any word is.
    several = regex_of(key for key in numbers.keys() if " " in key)  # noqa: SIM118
    return Numerals(rf"{several}\b", "(?!)", digits) if numbers.keys() else None


phrase_words = lru_cache(maxsize=128)(PhraseWords)

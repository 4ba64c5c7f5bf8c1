"""A locale's words for units of time, in every width and form, for reading."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from .._cldr.units import UnitWords
from .._format.styled import counter_for
from .._locale.conditions import RELATIVE_UNITS, Facts
from .._locale.grammar import ROOT, Grammar
from .._locale.stock import stock_locale
from .._time.units import unit_named
from .text.source import plain_digits
from .text.vocabulary import Vocabulary, vocabulary_of

# Read in every language, where the locale gives them no other meaning that fits.
SYMBOLS = {"d": "day", "h": "hour", "m": "minute", "min": "minute", "s": "second"}
SYMBOLS |= {"ms": "millisecond"}
SLOT = "{0}"
VAGUE_KEY = "s"  # "a few seconds"
# Enough to meet every plural form.
_TELLING_COUNTS = (*range(1, 26), 30, 40, 50, 60, 100, 101, 102, 103, 111)
_MOST_SPELLED = 999
CATEGORY_COUNTS = {"zero": 0, "one": 1, "two": 2}


class UnitPattern(NamedTuple):
    """Such as "{0} hours", "saa {0}" or, with a `number` in place of the slot, "an hour"."""

    text: str
    unit: str
    number: int | None = None
    times: int = 1  # 10 for "{0} decades"


class UnitWord(NamedTuple):
    unit: str
    spelling: str  # as the locale writes it, less its spaces
    number: int | None = None  # of a word that needs no number
    tail: str = ""  # what follows the number, of a word that precedes it
    times: int = 1


class UnitVocabulary:
    """Unit words by where they stand. Of tiers of patterns, an earlier keeps its words' meaning."""

    def __init__(self, grammar: Grammar, tiers: Iterable[Iterable[UnitPattern]]) -> None:
        self.after: Vocabulary[UnitWord] = Vocabulary()
        self.before: Vocabulary[UnitWord] = Vocabulary()
        self.alone: Vocabulary[UnitWord] = Vocabulary()
        for tier in tiers:
            self._add(tier)
        self.numbers = vocabulary_of(grammar.words.numbers.items())
        if numerals := grammar.numerals:
            self.numbers.add((numerals.spell(n), n) for n in range(_MOST_SPELLED + 1))
        self.halves = vocabulary_of((word, None) for word in grammar.words.half)
        words = cldr_words(grammar)
        self.symbols = words.symbols.get(grammar.localize("0"), words.symbols["0"])
        patterns = [text for each in (*words.lists.values(), words.conjunction) for text in each]
        joiners = [*(text.format(" ", " ").strip(" ,") for text in patterns), *grammar.words.and_]
        self.joiners = vocabulary_of(
            (word, None) for text in joiners for word in (text, *text.split())
        )

    def _add(self, patterns: Iterable[UnitPattern]) -> None:
        after, before, alone = [], [], []
        for text, unit, count, times in patterns:
            head, slot, tail = (part.strip() for part in text.partition(SLOT))
            if not slot:
                alone.append((head, UnitWord(unit, spelling_of(head), count)))
            elif head:
                before.append((head, UnitWord(unit, spelling_of(head), tail=tail)))
            else:
                after.append((tail, UnitWord(unit, spelling_of(tail), times=times)))
        self.after.add(after)
        self.before.add(before)
        self.alone.add(alone)


def spelling_of(word: str) -> str:
    return "".join(word.split())


@lru_cache(maxsize=128)
def unit_vocabulary(grammar: Grammar) -> UnitVocabulary:
    return UnitVocabulary(grammar, unit_patterns(grammar))


def unit_patterns(grammar: Grammar) -> list[list[UnitPattern]]:
    """In tiers: what `format_duration` writes, the locale's other words, and common symbols."""
    written = list(_cldr_patterns(cldr_words(grammar)))
    stated = [UnitPattern(f"{SLOT} {word}", unit) for word, unit in grammar.words.units.items()]
    if any(not pattern.text.startswith(SLOT) and pattern.number is None for pattern in written):
        stated += [UnitPattern(f"{word} {SLOT}", u) for word, u in grammar.words.units.items()]
    stated += [
        UnitPattern(f"{SLOT} {word}", unit, times=times)
        for word, (times, unit) in grammar.words.multiples.items()
    ]
    stated += [UnitPattern(word, unit, n) for word, (n, unit) in grammar.words.lengths.items()]
    symbols = [UnitPattern(f"{SLOT} {symbol}", unit) for symbol, unit in SYMBOLS.items()]
    return [written, stated, list(_own_patterns(grammar)), symbols]


def cldr_words(grammar: Grammar) -> UnitWords:
    """Those that `format_duration` uses, which for a language with none are the root locale's."""
    counter = counter_for(grammar)
    if counter is None or not counter.words.named_units:
        return cldr_words(stock_locale(ROOT)._grammar)
    return counter.words


def _cldr_patterns(words: UnitWords) -> Iterator[UnitPattern]:
    for by_unit in words.amounts.values():
        for unit, plurals in by_unit.items():
            for category, text in plurals.items():
                if SLOT in text:
                    yield UnitPattern(text, unit)
                elif category in CATEGORY_COUNTS:
                    yield UnitPattern(text, unit, CATEGORY_COUNTS[category])


def _own_patterns(grammar: Grammar) -> Iterator[UnitPattern]:
    """From the phrases of `from_now`, without their frames."""
    # A form with a suffix may hold the direction, which would then be lost.
    return own_patterns(grammar, lambda key, n: grammar.relative[key](facts_of(key, n, 0)))


def facts_of(key: str, n: int, sign: int) -> Facts:
    """What Moment's rules ask of a count in the past (-1), the future (1) or neither."""
    return {"n": n, "suffix": sign != 0, "future": sign > 0, "unit": key}


def own_patterns(
    grammar: Grammar, wording: Callable[[str, int], str | None]
) -> Iterator[UnitPattern]:
    """All that a function of Moment's key and a count gives. Its texts may have a "%d"."""
    for key in RELATIVE_UNITS:
        if key == VAGUE_KEY:
            continue
        unit, counts = unit_named(key[0]), defaultdict(set)
        for n in _TELLING_COUNTS if len(key) == 2 else (1,):
            if text := wording(key, n):
                text = plain_digits(text, grammar)
                counts[text.replace("%d" if "%d" in text else str(n), SLOT)].add(n)
        for text, numbers in counts.items():
            if SLOT in text:
                yield UnitPattern(text, unit)
            elif len(numbers) == 1:
                yield UnitPattern(text, unit, *numbers)

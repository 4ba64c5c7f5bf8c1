"""The words that an item takes: those that are written for it, or any that mean the same."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple

from ..._format.layouts import era_key, written_eras, written_names, written_periods
from ..._locale.grammar import NAME_TOKENS, Era, Grammar
from ..._notation.items import PERIOD_FIELDS, Context, Field, Item, Layout
from ..._notation.moment import TOKENS
from ..fields.periods import NOON, Span
from ..fields.slots import EraName, MonthName, Number, PeriodName, Slot, WeekdayName
from ..text import words
from ..text.folding import lower
from ..text.source import plain_digits
from ..text.vocabulary import Vocabulary, vocabulary_of
from ..text.words import Entries

_LISTS = {(TOKENS[token].field, TOKENS[token].style): token for token in NAME_TOKENS}


class ExactNames(NamedTuple):
    regex: str
    slot: Slot


class AnyNames(NamedTuple):
    vocabulary: Vocabulary[Any]
    slot: Slot


def exact_names(item: Item, layout: Layout, grammar: Grammar) -> ExactNames:
    """An item's own words, in any letter case."""
    table: dict[str, tuple[Hashable, ...]] = {}
    spellings = set()
    for word, meaning in _written(item, layout, grammar):
        plain = plain_digits(word, grammar)
        spellings.add(plain)
        if meaning not in (known := table.get(lower(plain), ())):
            table[lower(plain)] = (*known, meaning)
    longest_first = sorted(spellings, key=lambda word: (-len(word), word))
    regex = f"(?i:{'|'.join(map(re.escape, longest_first)) or '(?!)'})"
    return ExactNames(regex, _slot(item, lambda text: table.get(lower(text), ()), bool))


def any_names(item: Item, layout: Layout, grammar: Grammar, with_cldr: bool) -> AnyNames:
    """An item's own words, and then all others for its field."""
    first = _written(item, layout, grammar)
    vocabulary: Vocabulary[Any]
    if item.field is Field.MONTH:
        vocabulary = words.month_words(grammar, with_cldr, first + _repadded_months(grammar))
    elif item.field is Field.WEEKDAY:
        vocabulary = words.weekday_words(grammar, with_cldr, first)
    elif item.field is Field.ERA:
        vocabulary = words.era_words(grammar, first)
    elif item.field in PERIOD_FIELDS:
        vocabulary = words.period_words(grammar, with_cldr, first)
    else:
        vocabulary = vocabulary_of(first)
    return AnyNames(vocabulary, _slot(item, vocabulary.meanings, vocabulary.is_whole))


def _repadded_months(grammar: Grammar) -> Entries[int]:
    """A month that is named by its number may have that padded or not: "tháng 04", "Thg 4"."""
    entries = []
    for name, month in (*words.listed_names(grammar, "MMMM"), *words.listed_names(grammar, "MMM")):
        around = re.fullmatch(rf"(\D*)0?{month}(\D*)", plain_digits(name, grammar))
        if around:
            entries += [(f"{around[1]}{month:0{width}}{around[2]}", month) for width in (1, 2)]
    return tuple(entries)


def _slot(
    item: Item, meanings: Callable[[str], tuple[Any, ...]], is_whole: Callable[[str], bool]
) -> Slot:
    if item.field is Field.MONTH:
        return MonthName(meanings)
    if item.field is Field.WEEKDAY:
        return WeekdayName(meanings, is_whole)
    if item.field is Field.ERA:
        return EraName(meanings)
    if item.field in PERIOD_FIELDS:
        return PeriodName(meanings)
    # Quarters that share a name give 0, which is out of range.
    return Number(item.field, lambda text: found[0] if len(found := meanings(text)) == 1 else 0)


def _written(item: Item, layout: Layout, grammar: Grammar) -> Entries[Any]:
    if item.field is Field.ERA:
        return _eras(item, grammar)
    if item.field in PERIOD_FIELDS:
        return _periods(item, grammar)
    if item.context is Context.LOCALE:
        return words.listed_names(grammar, _LISTS[item.field, item.style])
    first = 0 if item.field is Field.WEEKDAY else 1
    return words.numbered(written_names(item, layout, grammar), first)


def _eras(item: Item, grammar: Grammar) -> Entries[Era | int]:
    by_number = written_eras(item, grammar)
    if by_number is None:
        return words.listed_eras(grammar, era_key(item))
    return tuple((word, era) for era, word in by_number.items())


def _periods(item: Item, grammar: Grammar) -> Entries[Span]:
    if item.context is Context.LOCALE:
        return words.listed_periods(grammar)
    written = written_periods(item, grammar)
    entries = [(word, (start, end)) for start, end, word in written.spans]
    for word, minute in ((written.noon, NOON), (written.midnight, 0)):
        entries += [(word, (minute, minute + 60))] if word else []
    return tuple(entries)

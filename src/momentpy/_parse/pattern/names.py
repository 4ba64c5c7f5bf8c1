"""The words that an item takes: those that are written for it, or any that mean the same."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple

from ..._format.layouts import era_key, written_eras, written_names, written_periods
from ..._locale.dialect import NAME_TOKENS, Dialect, Era
from ..._notation.items import PERIOD_FIELDS, Field, Item, Layout, NameForm
from ..._notation.moment import TOKENS
from ..fields.periods import NOON, MinuteRange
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


def exact_names(item: Item, layout: Layout, dialect: Dialect) -> ExactNames:
    """An item's own words, in any letter case."""
    table: dict[str, tuple[Hashable, ...]] = {}
    spellings = set()
    for word, meaning in _written(item, layout, dialect):
        plain = plain_digits(word, dialect)
        spellings.add(plain)
        if meaning not in (known := table.get(lower(plain), ())):
            table[lower(plain)] = (*known, meaning)
    longest_first = sorted(spellings, key=lambda word: (-len(word), word))
    regex = f"(?i:{'|'.join(map(re.escape, longest_first)) or '(?!)'})"
    return ExactNames(regex, _slot(item, lambda text: table.get(lower(text), ()), bool))


def any_names(item: Item, layout: Layout, dialect: Dialect, with_cldr: bool) -> AnyNames:
    """An item's own words, and then all others for its field."""
    first = _written(item, layout, dialect)
    vocabulary: Vocabulary[Any]
    if item.field is Field.MONTH:
        vocabulary = words.month_words(dialect, with_cldr, first + _repadded_months(dialect))
    elif item.field is Field.WEEKDAY:
        vocabulary = words.weekday_words(dialect, with_cldr, first)
    elif item.field is Field.ERA:
        vocabulary = words.era_words(dialect, first)
    elif item.field in PERIOD_FIELDS:
        vocabulary = words.period_words(dialect, with_cldr, first)
    else:
        vocabulary = vocabulary_of(first)
    return AnyNames(vocabulary, _slot(item, vocabulary.meanings, vocabulary.is_whole))


def _repadded_months(dialect: Dialect) -> Entries[int]:
    """A month that is named by its number may have that padded or not: "tháng 04", "Thg 4"."""
    entries = []
    for name, month in (*words.listed_names(dialect, "MMMM"), *words.listed_names(dialect, "MMM")):
        around = re.fullmatch(rf"(\D*)0?{month}(\D*)", plain_digits(name, dialect))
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


def _written(item: Item, layout: Layout, dialect: Dialect) -> Entries[Any]:
    if item.field is Field.ERA:
        return _eras(item, dialect)
    if item.field in PERIOD_FIELDS:
        return _periods(item, dialect)
    if item.context is NameForm.LOCALE:
        return words.listed_names(dialect, _LISTS[item.field, item.style])
    first = 0 if item.field is Field.WEEKDAY else 1
    return words.numbered(written_names(item, layout, dialect), first)


def _eras(item: Item, dialect: Dialect) -> Entries[Era | int]:
    by_number = written_eras(item, dialect)
    if by_number is None:
        return words.listed_eras(dialect, era_key(item))
    return tuple((word, era) for era, word in by_number.items())


def _periods(item: Item, dialect: Dialect) -> Entries[MinuteRange]:
    if item.context is NameForm.LOCALE:
        return words.listed_periods(dialect)
    written = written_periods(item, dialect)
    entries = [(word, (start, end)) for start, end, word in written.spans]
    for word, minute in ((written.noon, NOON), (written.midnight, 0)):
        entries += [(word, (minute, minute + 60))] if word else []
    return tuple(entries)

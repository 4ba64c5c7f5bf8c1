"""The words that a locale's dates hold. The small ones are learnt from its patterns."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any

from ..._calendars.gregorian import GREGORIAN
from ..._locale.dialect import ROOT, Dialect
from ..._locale.home import in_home
from ..._locale.preferences import with_calendar, with_same_words
from ..._locale.stock import stock_locale
from ..._notation.items import HOUR_FIELDS, NAME_STYLES, PERIOD_FIELDS, Field, Item, Layout, Literal
from ..._notation.moment import moment_layout
from ..fields.periods import MinuteRange
from ..text.folding import fold, is_letter, is_unspaced
from ..text.numerals import HAN, HEBREW, ROMAN_MONTHS, Numerals, is_han
from ..text.vocabulary import Vocabulary, key_of, vocabulary_of
from ..text.words import (
    cldr_words,
    era_words,
    listed_eras,
    month_words,
    ordinal_forms,
    period_words,
    weekday_words,
)
from .lexer import Lexicon
from .tokens import MARKS, Kind

_Pattern = list[Item | Literal]
_KindsOfWords = Iterator[tuple[Kind, str]]

# What standards have made the same in every language.
_EVERYWHERE = {
    Kind.JOINER: ("t",),
    Kind.HOUR_MARK: ("h",),
    Kind.MINUTE_MARK: ("m", "min"),
    Kind.SECOND_MARK: ("s",),
    Kind.PERIOD_LETTER: ("a", "p", "m"),
    Kind.ROMAN_LETTER: ("i", "v", "x"),
    Kind.UNIVERSAL: ("utc", "gmt", "ut"),
    Kind.ZULU: ("z",),
}
_COMMON_ERA = "CE"  # as CLDR writes it for a language that has no word
_UNITS = {Field.YEAR: Kind.YEAR_UNIT, Field.MONTH: Kind.MONTH_UNIT, Field.DAY: Kind.DAY_UNIT}
_NAMES = {Field.MONTH: Kind.MONTH, Field.WEEKDAY: Kind.WEEKDAY, Field.PERIOD: Kind.PERIOD}
_CLOCK_FIELDS = HOUR_FIELDS | PERIOD_FIELDS | {Field.MINUTE, Field.SECOND}
_INSTANTS = {(0, 60): Kind.MIDNIGHT, (12 * 60, 13 * 60): Kind.NOON}
_words_in = re.compile(f"[^ 0-9{re.escape(MARKS)}]+").findall
_NUMBER_AND_UNIT = re.compile("([0-9]+)([^0-9]+)")
_ONE_DIGIT = re.compile("(?<=[^0-9])(?=[0-9](?![0-9]))")


@in_home(30, shared_with=with_same_words)
def date_lexicon(dialect: Dialect, with_cldr: bool) -> Lexicon:
    """The lexicon for dates in the dialect's calendar. `with_cldr` loads CLDR's words too."""
    is_gregorian = dialect.calendar_system is GREGORIAN
    base = dialect if is_gregorian else with_calendar(dialect, GREGORIAN.name)
    patterns = _patterns(dict.fromkeys((base, dialect)), with_cldr)
    names: dict[Kind, Vocabulary[Any]] = {
        Kind.MONTH: month_words(dialect, with_cldr),
        Kind.WEEKDAY: weekday_words(dialect, with_cldr),
        Kind.PERIOD: period_words(dialect, with_cldr),
    }
    small: dict[Kind, set[str]] = defaultdict(set)
    for kind, word in (*_stated_words(base), *_pattern_words(patterns), *_from_names(names)):
        small[kind].add(word)
    small[Kind.ORDINAL] -= small[Kind.MONTH_UNIT]
    small[Kind.JOINER] -= small[Kind.YEAR_UNIT] | small[Kind.DAY_UNIT]
    words = [
        *names.items(),
        *_respelled(names, patterns),
        (Kind.ERA, _common_era(dialect, with_cldr) if is_gregorian else _eras(dialect)),
        (Kind.DAY_WORD, vocabulary_of(base.words.ordinals.items())),
        (Kind.PERIOD, vocabulary_of(_everyday_periods(base) if with_cldr else ())),
        (Kind.ROMAN_MONTH, vocabulary_of(zip(ROMAN_MONTHS, range(1, 13), strict=True))),
        *((kind, vocabulary_of((word, None) for word in each)) for kind, each in small.items()),
    ]
    return Lexicon(words, _numerals(dialect, small[Kind.MONTH_UNIT]))


def _patterns(dialects: Iterable[Dialect], with_cldr: bool) -> list[_Pattern]:
    layouts: dict[str, Layout] = {}
    for dialect in dialects:
        texts = {*dialect.formats.values()}
        if with_cldr:
            texts |= cldr_words(dialect, True).patterns
        layouts |= {text: moment_layout(text, dialect.formats) for text in sorted(texts)}
    return [layout.flattened() for layout in layouts.values()]


def _stated_words(dialect: Dialect) -> _KindsOfWords:
    words = dialect.words
    stated = {
        Kind.FILLER: dialect.fillers,
        Kind.JOINER: [w for joiner in dialect.joiners for w in words_in(joiner)],
        Kind.HOUR_MARK: words.hour_marks,
        Kind.MINUTE_MARK: words.minute_marks,
        Kind.SECOND_MARK: words.second_marks,
        Kind.HALF_PAST: words.half_past,
        Kind.NOON: words.noon,
        Kind.MIDNIGHT: words.midnight,
    }
    for table in (stated, _EVERYWHERE):
        yield from ((kind, word) for kind, listed in table.items() for word in listed)
    # Moment's Korean takes a week's ending on a day too, which with no pattern would mislead.
    weeks, days = ordinal_forms(dialect, "w").affixes, ordinal_forms(dialect, "D").affixes
    written = "".join(dialect.ordinal_text(day, "D") for day in range(1, 32))
    for before, after in (each for each in days if each not in weeks or each.after in written):
        yield from ((Kind.FILLER, word) for word in words_in(before))
        yield from ((Kind.ORDINAL, word) for word in words_in(after))


def _everyday_periods(dialect: Dialect) -> Iterator[tuple[str, MinuteRange]]:
    """Those that name no day too, as "tonight" does."""
    words = dialect.words
    listed = [
        (words.morning, 0, 12),
        (words.afternoon, 12, 18),
        (words.evening, 18, 24),
        (words.night, 21, 24),
        (words.night, 0, 6),
    ]
    for names, start, end in listed:
        yield from ((name, (start * 60, end * 60)) for name in names if name not in words.days)


def words_in(text: str) -> list[str]:
    return _words_in(fold(text))


def _literals(pattern: _Pattern) -> Iterator[tuple[Item | None, str, Item | None]]:
    """Each run of text, folded, with the items on either side."""
    before, text = None, ""
    for part in pattern:
        if isinstance(part, Literal):
            text += fold(part.text)
        else:
            yield before, text, part
            before, text = part, ""
    yield before, text, None


def _pattern_words(patterns: list[_Pattern]) -> _KindsOfWords:
    """A word is the unit of a number if it follows that one in a date, and nothing else."""
    follows: dict[str, set[Kind]] = defaultdict(set)
    with_clocks = []
    for pattern in patterns:
        if any(isinstance(part, Item) and part.field in _CLOCK_FIELDS for part in pattern):
            with_clocks.append(pattern)
            continue
        for before, text, _ in _literals(pattern):
            is_number = before is not None and before.style not in NAME_STYLES
            kind = _UNITS.get(before.field) if before and is_number else None
            for position, word in enumerate(words_in(text)):
                follows[word].add(kind if kind and position == 0 else Kind.FILLER)
    for word, kinds in follows.items():
        yield kinds.pop() if len(kinds) == 1 else Kind.FILLER, word
    for pattern in with_clocks:
        yield from _clock_words(pattern, follows.keys())


def _clock_words(pattern: _Pattern, known: Iterable[str]) -> _KindsOfWords:
    has_marks = False  # as "14時30分" has, and "14:30 Uhr" has not
    for before, text, after in _literals(pattern):
        words = words_in(text)
        field = before.field if before else None
        if field in HOUR_FIELDS:
            has_marks, kind = bool(words), Kind.HOUR_MARK
        elif has_marks and field in (Field.MINUTE, Field.SECOND):
            kind = Kind.MINUTE_MARK if field is Field.MINUTE else Kind.SECOND_MARK
        elif field in _CLOCK_FIELDS:
            kind = Kind.HOUR_MARK
        elif after and after.field in _CLOCK_FIELDS:
            # The last word before a time may be the end of the date instead.
            kind, words = Kind.JOINER, [word for word in words if word not in known]
        else:
            kind, words = Kind.FILLER, [word for word in words if word not in known]
        yield from ((kind, word) for word in words)


def _from_names(names: dict[Kind, Vocabulary[Any]]) -> _KindsOfWords:
    """The unit in a month such as "3月", and the periods that are one instant."""
    months, periods = names[Kind.MONTH], names[Kind.PERIOD]
    for key in filter(months.is_whole, months.keys()):
        if unit := _unit_in(key, months.meanings(key)):
            yield Kind.MONTH_UNIT, unit
    for key in periods.keys():  # noqa: SIM118
        spans = periods.meanings(key)
        if len(spans) == 1 and spans[0] in _INSTANTS and len(key) > 1:
            yield _INSTANTS[spans[0]], key


def _unit_in(name: str, months: tuple[int, ...]) -> str | None:
    """What follows a month's own number in its name. A leap month's "6bis" says more than that."""
    match = _NUMBER_AND_UNIT.fullmatch(name)
    return match[2] if match and int(match[1]) in months else None


def _respelled(
    names: dict[Kind, Vocabulary[Any]], patterns: list[_Pattern]
) -> Iterator[tuple[Kind, Vocabulary[Any]]]:
    """Names with the letters that a pattern glues to them, and "tháng 3" padded to "tháng 03"."""
    affixes: dict[Kind, set[tuple[str, str]]] = {kind: set() for kind in names}
    for pattern in patterns:
        literals = list(_literals(pattern))
        for (_, before, item), (_, after, _) in pairwise(literals):
            if item and item.field in _NAMES and item.style in NAME_STYLES:
                affixes[_NAMES[item.field]].add((_glued(before, -1), _glued(after, 0)))
    for kind, vocabulary in names.items():
        keys = list(filter(vocabulary.is_whole, vocabulary.keys()))
        spellings = [(a + key + b, key) for a, b in affixes[kind] if a or b for key in keys]
        if kind is Kind.MONTH:
            spellings += [(_ONE_DIGIT.sub("0", k), k) for k in keys if _ONE_DIGIT.search(k)]
            units = (_unit_in(spelling, vocabulary.meanings(key)) for spelling, key in spellings)
            yield Kind.MONTH_UNIT, vocabulary_of((unit, None) for unit in units if unit)
        entries = [(word, each) for word, key in spellings for each in vocabulary.meanings(key)]
        if entries:
            yield kind, vocabulary_of(entries)


def _glued(text: str, edge: int) -> str:
    is_glued = text and is_letter(text[edge]) and not is_unspaced(text[edge])
    return words_in(text)[edge] if is_glued else ""


def _common_era(dialect: Dialect, with_cldr: bool) -> Vocabulary[Any]:
    common = (era for era in dialect.eras if era.first_year == era.since.year)
    words = [word for era in common for word in (era.name, era.abbr)]
    words += (*cldr_words(dialect, True).eras, _COMMON_ERA) if with_cldr else ()
    return vocabulary_of(((word, GREGORIAN.eras[-1]) for word in words), initials=True)


def _eras(dialect: Dialect) -> Vocabulary[Any]:
    """The calendar's eras in the locale's language, and as programs write them everywhere."""
    calendar = dialect.calendar_system
    own = era_words(dialect)
    root = with_calendar(stock_locale(ROOT)._dialect, calendar.name)
    entries = [(key, era) for key in own.keys() for era in own.meanings(key)]  # noqa: SIM118
    entries += [pair for pair in listed_eras(root, "abbr") if key_of(fold(pair[0])) != "am"]
    if dialect.buddhist and calendar.name == "buddhist":
        entries.append((dialect.buddhist.era, calendar.eras[-1]))
    return vocabulary_of(entries, initials=True)


def _numerals(dialect: Dialect, month_units: set[str]) -> Numerals | None:
    if dialect.calendar_system.name == "hebrew":
        return HEBREW
    return HAN if any(map(is_han, month_units)) else None

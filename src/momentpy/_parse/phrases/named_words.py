"""The phrases that hold no number: "yesterday", "next week", "last Friday", "an hour ago"."""

from __future__ import annotations

from collections.abc import Iterator

from ..._cldr.units import RELATIVE_UNITS, WEEKDAYS, RelativeWords, Width
from ..._format.styled import counter_for
from ..._locale.grammar import Grammar
from ..text.folding import fold
from ..text.source import plain_digits
from ..text.vocabulary import Vocabulary
from ..text.words import weekday_words
from ..unit_words import SLOT
from .calendar_words import CalendarWords
from .counted_words import FUTURE, PAST, CountedWords
from .frames import Frames, squeezed
from .senses import NOW, Named, NearWeekday, Period, WeekdayOfWeek

_Entries = Iterator[tuple[str, Named]]


def names_of(grammar: Grammar, counted: CountedWords, calendar: CalendarWords) -> Vocabulary[Named]:
    """What the locale itself writes or states comes before CLDR's meaning for the same words."""
    weeks = _week_names(grammar)
    names: Vocabulary[Named] = Vocabulary()
    stated: list[tuple[str, Named]] = [
        *((word, Period("day", offset)) for word, offset in grammar.words.days.items()),
        *((word, NOW) for word in grammar.words.now),
    ]
    written = [*_own_names(grammar, calendar, weeks), *counted.named]
    for tier in (written, _cldr_names(grammar, calendar, weeks), stated):
        names.add((plain_digits(text, grammar), sense) for text, sense in tier)
    return names


def sides_of(grammar: Grammar) -> Frames[int]:
    """ "Last", "this" and "next", on either side of a name."""
    words = {PAST: grammar.words.last, 0: grammar.words.this, FUTURE: grammar.words.next}
    return Frames(
        (frame, sign)
        for sign, listed in words.items()
        for word in listed
        for frame in (f"{word} {SLOT}", f"{SLOT} {word}")
    )


def near_weekday(weekday: int, sign: int) -> Named:
    return NearWeekday(weekday, sign) if sign else WeekdayOfWeek(weekday, 0)


def _own_names(grammar: Grammar, calendar: CalendarWords, weeks: dict[str, int]) -> _Entries:
    for text, offset in (*calendar.days, *((text, n) for n, text in grammar.day_words.items())):
        yield text, Period("day", offset)
    for text, weekday, sign, crosses_week in calendar.weekdays:
        if sign and crosses_week and _names_week(text, sign, weeks):
            yield text, WeekdayOfWeek(weekday, sign)
        elif sign:
            yield text, NearWeekday(weekday, sign)


def _relative_words(grammar: Grammar, name: str) -> list[RelativeWords]:
    counter = counter_for(grammar)
    return [counter.words.relative[width][name] for width in Width] if counter else []


def _week_names(grammar: Grammar) -> dict[str, int]:
    named = (pair for words in _relative_words(grammar, "week") for pair in words.named.items())
    return {squeezed(fold(text)): offset for offset, text in named}


def _names_week(text: str, offset: int, weeks: dict[str, int]) -> bool:
    """Whether the words for "next Friday" are "Friday next week"."""
    key = squeezed(fold(text))
    return any(name in key for name, its_offset in weeks.items() if its_offset == offset)


def _cldr_names(grammar: Grammar, calendar: CalendarWords, weeks: dict[str, int]) -> _Entries:
    for unit in RELATIVE_UNITS:
        for words in _relative_words(grammar, unit):
            for offset, text in words.named.items():
                yield text, NOW if (unit, offset) == ("second", 0) else Period(unit, offset)
    plain = weekday_words(grammar, False)
    for weekday, name in enumerate(WEEKDAYS):
        for words in _relative_words(grammar, name):
            for offset, text in words.named.items():
                if plain.meanings(text) or squeezed(fold(text)) in calendar.plain:
                    continue
                if abs(offset) > 1 or _names_week(text, offset, weeks):
                    yield text, WeekdayOfWeek(weekday, offset)
                else:
                    yield text, near_weekday(weekday, offset)

"""The phrases that hold no number: "yesterday", "next week", "last Friday", "an hour ago"."""

from __future__ import annotations

from collections.abc import Iterator

from ..._cldr.names import cldr_names
from ..._cldr.units import RelativeWords
from ..._locale.grammar import Grammar
from ..._notation.items import Context, Field, Style
from ..._time.gregorian import WEEKDAYS
from ..text.folding import fold
from ..text.source import plain_digits
from ..text.vocabulary import Vocabulary
from ..text.words import weekday_words
from ..unit_words import SLOT
from .calendar_words import CalendarWords
from .counted_words import FUTURE, PAST, CountedWords, relative_words
from .frames import Frames, squeezed
from .senses import NOW, Named, NearWeekday, Period, WeekdayOfWeek

_Entries = Iterator[tuple[str, Named]]
_Weeks = list[tuple[str, Period]]


def names_of(grammar: Grammar, counted: CountedWords, calendar: CalendarWords) -> Vocabulary[Named]:
    """What the locale itself writes comes before CLDR's meaning for the same words."""
    relative = relative_words(grammar)
    # Where "week" is also "Sunday", the words keep both meanings.
    weeks = [
        (text, Period(unit, offset))
        for unit, words in relative
        if unit == "week"
        for offset, text in words.named.items()
    ]
    written = [*_own_names(grammar, calendar, weeks), *counted.named, *weeks]
    stated: list[tuple[str, Named]] = [
        *((word, Period("day", offset)) for word, offset in grammar.words.days.items()),
        *((word, Period(unit, n)) for word, (n, unit) in grammar.words.named.items()),
        *((word, NOW) for word in grammar.words.now),
    ]
    names: Vocabulary[Named] = Vocabulary()
    for tier in (written, _cldr_names(grammar, relative, calendar, weeks), stated):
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


def _own_names(grammar: Grammar, calendar: CalendarWords, weeks: _Weeks) -> _Entries:
    for text, offset in (*calendar.days, *((text, n) for n, text in grammar.day_words.items())):
        yield text, Period("day", offset)
    for text, weekday, sign, crosses_week in calendar.weekdays:
        if sign and crosses_week and _names_week(text, sign, weeks):
            yield text, WeekdayOfWeek(weekday, sign)
        elif sign:
            yield text, NearWeekday(weekday, sign)


def _names_week(text: str, offset: int, weeks: _Weeks) -> bool:
    """Whether the words for "next Friday" are "Friday next week"."""
    key = squeezed(fold(text))
    return any(squeezed(fold(name)) in key for name, week in weeks if week.offset == offset)


def _cldr_names(
    grammar: Grammar,
    relative: list[tuple[str, RelativeWords]],
    calendar: CalendarWords,
    weeks: _Weeks,
) -> _Entries:
    weekdays = weekday_words(grammar, False)
    in_cldr = cldr_names(grammar.cldr_name, Field.WEEKDAY, Style.WIDE, Context.FORMAT) or ()
    plain = calendar.plain | {squeezed(fold(name)) for name in in_cldr}
    for name, words in relative:
        for offset, text in words.named.items():
            if fold(text).startswith(("+", "-")):
                continue  # a count that stands in for a name: "+2 d."
            if name not in WEEKDAYS:
                yield text, NOW if (name, offset) == ("second", 0) else Period(name, offset)
            elif weekdays.meanings(text) or squeezed(fold(text)) in plain:
                continue
            elif abs(offset) > 1 or _names_week(text, offset, weeks):
                yield text, WeekdayOfWeek(WEEKDAYS.index(name), offset)
            else:
                yield text, near_weekday(WEEKDAYS.index(name), offset)

"""Moment's way of scanning: each token takes the first text ahead that suits it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from datetime import datetime
from itertools import takewhile
from typing import NamedTuple

from ..._locale.dialect import Dialect
from ..._notation.items import Compound, Field, FieldStyle, Item, Layout, Literal
from ..._notation.moment import TOKENS
from ..failure import Failure
from ..fields.record import Record
from ..fields.resolver import outcome_of
from ..fields.slots import MonthName, Slot, WeekdayName, unknown_word
from ..policy import LENIENT, Context, Policy
from ..text.folding import ends_word, fold, is_letter
from ..text.source import Source, plain_digits
from ..zones import zone_name_ends
from .digits import numeric
from .elements import describe, is_name, is_zone
from .exact import exact_element
from .names import AnyNames, any_names

_UNUSED_TOKEN_COST = 10
_LONGEST_NAME = 96
_LETTER = re.compile(r"[^\W\d_]")
_ZONE_START = re.compile(r"[^\W\d_]|[+-][0-9]")
_HYPHENATED, _ANOTHER_WORD = re.compile(r"-[^\W\d_]"), re.compile(r"[ -][^\W\d_]")
_WORD_AMONG_NUMBERS = re.compile(r"[0-9](?>[^0-9]*?(?:[a-zA-Z]{2}|[^\x00-\x7f\W]))[^0-9]*+[0-9]")
_DIGIT = re.compile("[0-9]")
_FOUR_DIGITS = re.compile("(?<![0-9])[0-9]{4}(?![0-9])")
_WHOLE_NAMES = (Field.MONTH, Field.WEEKDAY, Field.ERA)


class Scan(NamedTuple):
    """What a scan came to, and what it left."""

    result: datetime | Failure
    unused_input: list[str]
    unused_tokens: list[str]

    @property
    def score(self) -> int:
        """Moment's measure of how badly a pattern fits."""
        return sum(map(len, self.unused_input)) + _UNUSED_TOKEN_COST * len(self.unused_tokens)


class _ElementMatch(NamedTuple):
    start: int
    end: int
    slot: Slot | None = None
    text: str = ""  # for the slot


def scan_text(
    text: str, layout: Layout, dialect: Dialect, policy: Policy, context: Context
) -> Scan:
    """Unless the policy guesses, this serves only to report the unused input and tokens."""
    scanner = _Scanner(Source(text, dialect, folded=False), layout, policy.guesses)
    record, failure = Record(dialect, policy), None
    unused_input: list[str] = []
    unused: list[Item | Compound | Literal] = []
    at = 0
    for index, part in enumerate(layout.parts):
        found = scanner.find(index, at)
        if found is None:
            unused += [] if isinstance(part, Literal) and policy.guesses else [part]
            continue
        unused_input += [text[at : found.start]] if found.start > at else []
        at = found.end
        try:
            if found.slot is not None:
                found.slot.fill(record, found.text, found.start)
        except Failure as error:
            failure = failure or error
    unused_input += [text[at:]] if at < len(text) else []
    failure = scanner.failure or failure or _misfit(scanner.source, record, unused_input, unused)
    tokens = [part.text if isinstance(part, Literal) else part.token for part in unused]
    return Scan(failure or outcome_of(record, context), unused_input, tokens)


def _misfit(
    source: Source, record: Record, unused_input: list[str], unused: list[Item | Compound | Literal]
) -> Failure | None:
    """Refuse a text with no date, or a date in words whose numbers landed in the wrong fields.

    With another language's pattern, Moment reads "5. April 2024" as April 20.
    """
    if not record.starts:
        return source.expected("a date", 0)
    text, unread = source.text, " ".join(unused_input)
    has_name = Field.MONTH in record.starts and not text[record.starts[Field.MONTH]].isdigit()
    if not (has_name or _WORD_AMONG_NUMBERS.search(text)):
        return None
    day_start = record.starts.get(Field.DAY)
    has_more = any(map(str.isdecimal, unread))
    if day_start is not None and _FOUR_DIGITS.match(text, day_start) and has_more:
        return source.expected("the day", day_start)
    missed = [part for part in unused if isinstance(part, Item)]
    misses_year = any(
        item.field is Field.YEAR and item.style is FieldStyle.NUMBER for item in missed
    )
    if misses_year and _FOUR_DIGITS.search(plain_digits(unread, source.dialect)):
        return source.expected("the year", len(text))
    if not has_name and any(item.field is Field.DAY for item in missed):
        return source.expected("the day", len(text))
    return None


class _Scanner:
    def __init__(self, source: Source, layout: Layout, forgives: bool) -> None:
        self.source, self._layout, self._forgives = source, layout, forgives
        self._dialect = source.dialect
        self.failure: Failure | None = None
        # Items that match nowhere from some point on, so that no text is searched twice for one.
        self._exhausted: set[tuple[Item | Compound, str]] = set()

    def find(self, index: int, at: int) -> _ElementMatch | None:
        part = self._layout.parts[index]
        if isinstance(part, Literal):
            start = self.source.text.find(plain_digits(part.text, self._dialect), at)
            return _ElementMatch(start, start + len(part.text)) if start >= 0 else None
        if isinstance(part, Item) and is_zone(part):
            return self._zone(part, at)
        if isinstance(part, Item) and is_name(part):
            if self._forgives and part.field in _WHOLE_NAMES:
                return None if self.failure else self._name(part, self._suffix(index), at)
            return self._exact(part, at)
        if isinstance(part, Item) and part.style is FieldStyle.ORDINAL:
            found = self._exact(part, at)
            bare = (
                self._number(part._replace(style=FieldStyle.NUMBER), at) if self._forgives else None
            )
            return bare if bare and (found is None or bare.start < found.start) else found
        return self._number(part, at)

    def _number(self, part: Item | Compound, at: int) -> _ElementMatch | None:
        number = numeric(part, self._dialect.calendar_system)
        regex = number.forgiving if self._forgives else number.exact
        return self._search(part, regex, number.slot, at)

    def _exact(self, item: Item, at: int) -> _ElementMatch | None:
        element = exact_element(item, self._layout, self._dialect)
        return self._search(item, element.regex, element.slot, at)

    def _search(
        self, part: Item | Compound, regex: str, slot: Slot | None, at: int
    ) -> _ElementMatch | None:
        if (part, regex) in self._exhausted:
            return None
        # Moment's strict mode does not look ahead for numbers that may not start with 0.
        if regex.startswith("[1-9]"):
            match = re.compile(regex).match(self.source.text, at)
        elif not (match := re.compile(regex).search(self.source.text, at)):
            self._exhausted.add((part, regex))
        return match and _ElementMatch(match.start(), match.end(), slot, match[0])

    def _window(self, start: int) -> Source:
        return Source(self.source.text[start : start + _LONGEST_NAME], self._dialect, folded=True)

    def _zone(self, item: Item, at: int) -> _ElementMatch | None:
        if start := _ZONE_START.search(self.source.text, at):
            window = self._window(start.start())
            for end in zone_name_ends(window.text, 0, self._dialect):
                slot = exact_element(item, self._layout, self._dialect).slot
                stop = start.start() + window.origin(end)
                return _ElementMatch(start.start(), stop, slot, window.text[:end])
        return None

    def _suffix(self, index: int) -> str:
        """The letters that the pattern joins to the end of a name."""
        rest = takewhile(lambda part: isinstance(part, Literal), self._layout.parts[index + 1 :])
        text = "".join(part.text for part in rest if isinstance(part, Literal))
        return "".join(takewhile(is_letter, fold(text)))

    def _name(self, item: Item, suffix: str, at: int) -> _ElementMatch | None:
        """The next word must be the name, whole. Only a weekday may go missing."""
        text = self.source.text
        letter = _LETTER.search(text, at)
        start = letter.start() if letter else at
        # Some names start with digits, as in "10월" and "2 сар", or with a sign.
        before = text[:start]
        starts = [len(each.rstrip("0123456789")) for each in (before.rstrip(" "), before)]
        # The last digit alone is no start: "14월" is not April.
        starts += [start] if before[-1:].isdigit() else [start, start - 1]
        for with_cldr in (False, True) if letter else ():
            names = any_names(item, self._layout, self._dialect, with_cldr)
            for begin in dict.fromkeys(max(at, each) for each in starts):
                for found in self._names_at(names, begin, suffix):
                    exact = self._exact_at(item, begin)  # It may own a dot.
                    return found._replace(end=max(found.end, exact.end if exact else 0))
        if item.field is Field.WEEKDAY and letter:
            return self._unknown_weekday(item, start)
        is_missed = item.field is Field.MONTH and (_DIGIT.search(text, at) or _LETTER.search(text))
        if letter or is_missed:
            self._fail(item, start)
        return None

    def _names_at(self, names: AnyNames, begin: int, suffix: str) -> Iterator[_ElementMatch]:
        window = self._window(begin)
        text, (vocabulary, slot) = window.text, names
        for end in vocabulary.ends(text, 0):
            word = window.accented(0, end)
            is_cut = not ends_word(text, end)
            if is_cut and not (suffix and text.startswith(suffix, end)):
                continue
            if isinstance(slot, MonthName):
                # The start of a longer name in another language is not a name.
                goes_on = _HYPHENATED if vocabulary.is_whole(word) else _ANOTHER_WORD
                if len(slot.meanings(word)) > 1 or goes_on.match(text, end):
                    continue
            if not isinstance(slot, WeekdayName) or slot.days(word):
                yield _ElementMatch(begin, begin + window.origin(end), slot, word)

    def _exact_at(self, item: Item, start: int) -> _ElementMatch | None:
        element = exact_element(item, self._layout, self._dialect)
        match = re.compile(element.regex).match(self.source.text, start)
        return match and _ElementMatch(start, match.end(), element.slot, match[0])

    def _unknown_weekday(self, item: Item, start: int) -> _ElementMatch | None:
        """As in Moment, a word that starts with a weekday's name is that day."""
        text, skips = self.source.text, self._dialect.skips_unknown_weekday
        for token in ("dddd", "ddd", "dd"):
            if found := self._exact_at(TOKENS[token], start):
                rest = "" if skips else "".join(takewhile(is_letter, text[found.end :]))
                return found._replace(end=found.end + len(rest))
        if not skips:
            self._fail(item, start)
        return None

    def _fail(self, item: Item, start: int) -> None:
        window = self._window(start)
        vocabulary, slot = any_names(item, self._layout, self._dialect, with_cldr=True)
        text = window.text
        if not is_letter(text[:1]):
            self.failure = window.expected(describe(item), 0).at(start)
            return
        self.failure = unknown_word(item.field, window.found(0), self._dialect.name, start)
        for end in vocabulary.ends(text, 0)[:1]:
            try:
                if ends_word(text, end):
                    slot.fill(Record(self._dialect, LENIENT), window.accented(0, end), start)
            except Failure as ambiguity:
                self.failure = ambiguity

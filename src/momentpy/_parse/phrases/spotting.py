"""Finding the phrases in a text. What stands beside one is for others to read."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import partial

from ..amounts import (
    Count,
    Term,
    counts_at,
    has_colon,
    next_starts,
    terms_at,
    units_of,
    with_half,
    with_sixtieths,
)
from ..failure import Code, Failure
from ..text.folding import ends_word
from ..text.source import Source
from ..text.vocabulary import Meaning, Vocabulary
from ..text.words import month_words, weekday_words
from .chains import chains_of
from .frames import Frames, Head
from .named_words import near_weekday
from .senses import (
    Counted,
    Named,
    NearMonth,
    Numbered,
    Period,
    Sense,
    Spot,
    Step,
    Unclear,
    WeekdayOfWeek,
)
from .words import PhraseWords

PUNCTUATION = " .,;:!?()[]\"'«»„「」【】·•।።"
_ORDINAL = re.compile("[0-9]{1,2}(?![0-9])")


class Spotter:
    """The ways to find a phrase ask much the same of a text, so each answer is kept."""

    def __init__(self, source: Source, words: PhraseWords) -> None:
        self._source, self._text, self._words = source, source.text, words
        self._units = words.counted.units
        self._known_terms: dict[int, list[Term]] = {}
        self._known_starts: dict[int, list[int]] = {}

    def spots(self) -> list[Spot]:
        """The longest first. Words as the locale writes them come before any put together anew."""
        text = self._text
        found: dict[tuple[int, int], Spot] = {}
        last = len(text.rstrip(PUNCTUATION))
        for start in self._words.openers.starts_in(text):
            for spot in self._spots_at(start):
                if start == 0 and spot.end >= last:
                    return [spot]
                found.setdefault((spot.start, spot.end), spot)
        if len(found) > 1:
            links = [spot for spot in found.values() if not self.length_in(spot.start, spot.end)]
            for chain in chains_of(links, self._source, self._words.counted):
                found.setdefault((chain.start, chain.end), chain)
        return sorted(found.values(), key=lambda spot: spot.start - spot.end)

    def length_in(self, start: int, end: int) -> list[Term]:
        """The row of amounts that fills a stretch, which is empty if none does."""
        terms = self._terms(self._source.skip_spaces(start))
        end += self._text.startswith(".", end)  # A unit takes its dot, and a phrase does not.
        fills = terms and terms[-1].end <= end and not self._text[terms[-1].end : end].strip(" .")
        return terms if fills else []

    def _spots_at(self, start: int) -> Iterator[Spot]:
        words = self._words
        for at in self._starts(start):
            for end, senses in self._words_at(words.names, at):
                yield Spot(start, end, senses)
        insides = self._insides(words.counted.whole, start)
        # A number in a pattern for one unit
        for head, inside in insides:
            for count in counts_at(self._source, inside, self._units):
                yield from self._closed(start, head, [], count)
        for head, inside in self._insides(words.counted.open, start):
            yield from self._open(start, head, inside)
        for head, inside in insides:
            yield from self._closed_rows(start, head, inside)
        if words.sides.heads.may_be_in(self._text):
            yield from self._sided(start)
        yield from self._numbered(start)

    def _terms(self, start: int) -> list[Term]:
        if start not in self._known_terms:
            self._known_terms[start] = terms_at(self._source, start, self._units)
        return self._known_terms[start]

    def _words_at(
        self, vocabulary: Vocabulary[Meaning], start: int
    ) -> Iterator[tuple[int, tuple[Meaning, ...]]]:
        for end in vocabulary.ends(self._text, start):
            if ends_word(self._text, end):
                yield end, vocabulary.meanings(self._source.accented(start, end))

    def _around_about(self, position: int) -> list[int]:
        """A position, and those past an "about" that stands there."""
        start = self._source.skip_spaces(position)
        ends = self._words.counted.about.ends(self._text, start)
        return [position, *(end for end in ends if ends_word(self._text, end))]

    def _starts(self, position: int) -> list[int]:
        if position not in self._known_starts:
            starts = map(self._source.skip_spaces, self._around_about(position))
            self._known_starts[position] = list(starts)
        return self._known_starts[position]

    def _closed(self, start: int, head: Head, row: list[Term], count: Count) -> Iterator[Spot]:
        is_dotted = self._text.startswith(".", count.end) and count.spelled is None
        if has_colon(count, self._text) or (
            is_dotted and not self._words.counted.has_dotted_counts
        ):
            return
        for end, shifts in self._words.counted.whole.closings(self._source, head, count.end):
            senses = [
                self._counted([*row, Term(count, frozenset([s.unit]), count.start, end)], s.count)
                for s in shifts
            ]
            yield from (Spot(start, at, senses) for at in self._around_about(end))

    def _open(self, start: int, head: Head, inside: int) -> Iterator[Spot]:
        """A row of amounts between words that give only the direction."""
        for row in self._rows(inside):
            for position in self._around_about(row[-1].end):
                for end, signs in self._words.counted.open.closings(self._source, head, position):
                    senses = [self._counted(row, sign) for sign in signs]
                    yield from (Spot(start, at, senses) for at in self._around_about(end))

    def _closed_rows(self, start: int, head: Head, inside: int) -> Iterator[Spot]:
        """A row of amounts in which the last unit's ending gives the direction."""
        for row in self._rows(inside):
            for at in next_starts(self._source, row[-1].end, self._units):
                for count in counts_at(self._source, at, self._units):
                    yield from self._closed(start, head, row, count)

    def _insides(self, frames: Frames[Meaning], start: int) -> list[tuple[Head, int]]:
        return [
            (head, inside)
            for at in self._starts(start)
            for head in frames.openings(self._text, at)
            for inside in (self._starts(head.inside) if head.key else [head.inside])
        ]

    def _rows(self, start: int) -> Iterator[list[Term]]:
        """The last amounts of a row may be a time: "in 2 days 14h"."""
        terms = self._terms(start)
        if not terms:
            return
        if longer := with_half(self._source, terms, self._units):
            yield longer
        longer = with_sixtieths(self._source, terms)
        # "2h30" is how people write, and "5 minutes 3" is a slip.
        if longer and "minute" in longer[-1].units and longer[-1].end - longer[-1].start == 2:
            yield longer
        for length in range(len(terms), 0, -1):
            yield terms[:length]

    def _counted(self, row: list[Term], sign: int) -> Sense:
        try:
            units = units_of(row, self._source)
        except Failure as failure:
            return Unclear.of(failure)
        steps = tuple(Step(term.number, unit) for term, unit in zip(row, units, strict=True))
        first, text = row[0], self._text
        if units == ("month",) and text[first.number.end :].partition(" ")[0] == "m":
            problem = 'a bare "m" may be months or minutes here; write more of the word'
            return Unclear(Code.AMBIGUOUS, problem, first.number.end)
        return Counted(steps, sign, self._words.counted.symbols)

    def _sided(self, start: int) -> Iterator[Spot]:
        """A weekday, a month or a unit with "last", "this" or "next"."""
        source, sides = self._source, self._words.sides
        for head in sides.openings(self._text, start):
            for name_end, meanings in self._sided_names(head.inside):
                for end, signs in sides.closings(source, head, name_end):
                    # One character stands only before its noun: "3月下旬" is late in March.
                    if len(source.typed_between(name_end, end).strip()) != 1:
                        yield Spot(start, end, [each(sign) for each in meanings for sign in signs])

    def _sided_names(self, start: int) -> Iterator[tuple[int, list[Callable[[int], Named]]]]:
        grammar = self._words.grammar
        singulars = list(self._words_at(self._words.counted.singulars, start))
        for end, units in singulars:
            yield end, [partial(Period, unit) for unit in units]
        for end, days in self._words_at(weekday_words(grammar, True), start):
            # "次の日" is the next day, though its last character is also short for Sunday.
            if len(self._source.typed_between(start, end)) > 1:
                # The "next" of "下星期四" goes with the word for a week that starts the name.
                has_week = any(at < end and "week" in units for at, units in singulars)
                yield end, [partial(WeekdayOfWeek if has_week else near_weekday, d) for d in days]
        if grammar.calendar_system.has_gregorian_months:
            for end, months in self._words_at(month_words(grammar, True), start):
                if not self._text[start].isdigit():
                    yield end, [partial(NearMonth, month) for month in months]

    def _numbered(self, start: int) -> Iterator[Spot]:
        source, numbered = self._source, self._words.numbered
        for end, quarters in self._words_at(numbered.quarters, start):
            yield Spot(start, end, [Numbered("quarter", Count(start, end, n)) for n in quarters])
        for head in numbered.frames.openings(self._text, start):
            if digits := _ORDINAL.match(self._text, head.inside):
                for end, units in numbered.frames.closings(source, head, digits.end()):
                    yield Spot(start, end, [Numbered(u, Count(*digits.span())) for u in units])

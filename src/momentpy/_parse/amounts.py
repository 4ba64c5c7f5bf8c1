"""Reading a row of amounts and units in folded text: "2 hours and 30 minutes", "2h30".

Which digits a number has makes no difference to a row, so one serves for all texts of its shape.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from datetime import timedelta
from fractions import Fraction
from typing import NamedTuple

from .._cldr.units import UNITS, NumberSymbols
from .._errors import quote
from .._format.unit_order import readings
from .._time.deltas import Span
from .._time.units import SIZES
from .failure import Code, Failure
from .text.folding import ends_word, fold
from .text.numerals import HAN
from .text.source import Source
from .text.vocabulary import Vocabulary
from .unit_words import SYMBOLS, UnitVocabulary, UnitWord, spelling_of

# Enough for the longest timedelta in microseconds.
DIGITS_LIMIT = 20
_NUMBER = re.compile(
    r"""
      (?P<sixtieths>\d+:\d\d(?![\d:]))
    | \d{1,3}(?:[ '⹁]\d{3}(?!\d))+(?:[.,]\d+)?
    | \d+(?:[.,]\d+)*
    | (?<![^ ])\.\d+
    """,
    re.VERBOSE | re.ASCII,
)
_BARE_SIXTIETHS = re.compile(r" ?(\d\d?)(?![\d:]|[.,]\d)", re.ASCII)
HAN_FIGURES = "一二三四五六七八九十百千两兩廿卅"
_HAN_NUMBER = re.compile(f"[{HAN_FIGURES}]{{1,8}}")
_HAN_PLACE = re.compile("[十百千廿卅]")
_PAUSE = re.compile(r"[ ,;]*")
_HALF = Fraction(1, 2)
_HALVES = {
    "year": (6, "month"),
    "day": (12, "hour"),
    "hour": (30, "minute"),
    "minute": (30, "second"),
}
_DAY = 86_400_000_000
_MOST_MONTHS = timedelta.max.days // 31
_SIXTIETHS = {"hour": "minute", "minute": "second"}

Number = int | Fraction


class Count(NamedTuple):
    """Where a number stands in the folded text."""

    start: int
    end: int
    spelled: Number | None = None  # its value, if it is not in digits
    is_sixtieths: bool = False  # the 30 of "2h30"
    times: int = 1  # 10, if it counts decades

    def value(self, folded: str, symbols: NumberSymbols) -> Number:
        """Raises a Failure for digits that are no one number."""
        return self._as_written(folded, symbols) * self.times

    def _as_written(self, folded: str, symbols: NumberSymbols) -> Number:
        if self.spelled is not None:
            return self.spelled
        text = folded[self.start : self.end]
        if len(text) > DIGITS_LIMIT and sum(map(str.isdigit, text)) > DIGITS_LIMIT:
            raise too_many_digits(self.start)
        if text.isdigit():
            return _under_sixty(text, self.start) if self.is_sixtieths else int(text)
        whole, colon, sixtieths = text.partition(":")
        if colon:
            return int(whole) + Fraction(_under_sixty(sixtieths, self.end - 2), 60)
        plain = _with_plain_marks(re.sub("[ '⹁]", "", text), symbols)
        if plain is None:
            example = f"1{symbols.group}500{symbols.decimal}25"
            problem = f"it is not clear what number {quote(text)} is"
            raise Failure(Code.AMBIGUOUS, f"{problem}; they are written like {example}", self.start)
        return Fraction(plain)


class Amount(NamedTuple):
    """So many of a unit."""

    number: Number
    unit: str  # one of `_cldr.units.UNITS`
    start: int


class Term(NamedTuple):
    """A number and a word, which may stand for several units."""

    number: Count
    units: frozenset[str]
    start: int
    end: int
    symbol: str | None = None  # the unit that the word stands for internationally


def terms_at(source: Source, start: int, words: UnitVocabulary) -> list[Term]:
    """The longest row that starts here, which is empty if there is none."""
    terms: list[Term] = []
    term = _term_at(source, start, words)
    while term is not None and len(terms) <= len(UNITS):
        terms.append(term)
        following = (_term_at(source, at, words) for at in next_starts(source, term.end, words))
        term = next(filter(None, following), None)
    return terms


def with_sixtieths(source: Source, terms: list[Term]) -> list[Term] | None:
    """A row with the number that ends it and has no unit, as in "2h30", if there is one."""
    last = terms[-1]
    larger = frozenset(unit for unit in (*last.units, last.symbol) if unit and unit in _SIXTIETHS)
    bare = _BARE_SIXTIETHS.match(source.text, last.end) if larger else None
    if bare is None:
        return None
    units = frozenset(_SIXTIETHS[unit] for unit in larger)
    rest = Term(Count(*bare.span(1), is_sixtieths=True), units, *bare.span(1))
    return [*terms[:-1], last._replace(units=larger), rest]


def with_half(source: Source, terms: list[Term], words: UnitVocabulary) -> list[Term] | None:
    """A row with the "and a half" that ends it, if there is one."""
    last = terms[-1]
    unit = min(last.units)
    if len(last.units) == 1 and unit in _HALVES and last.number.times == 1:
        number, smaller = _HALVES[unit]
        for start in next_starts(source, last.end, words):
            for end in words.halves.ends(source.text, start):
                if ends_word(source.text, end):
                    return [
                        *terms,
                        Term(Count(start, end, number), frozenset([smaller]), start, end),
                    ]
    return None


def _halves(source: Source, position: int, words: UnitVocabulary) -> Iterator[int]:
    """The ends of an "and a half" that follows a number."""
    _, *joined = next_starts(source, position, words)
    for start in joined:
        yield from (
            at for at in words.halves.ends(source.text, start) if ends_word(source.text, at)
        )


def next_starts(source: Source, position: int, words: UnitVocabulary) -> Iterator[int]:
    """Where a row may go on: after a pause, and after a word such as "and"."""
    text = source.text
    position = _after_pause(text, position)
    yield position
    for end in words.joiners.ends(text, position):
        # A joiner may touch what follows it, or be tied to it by a hyphen.
        yield _after_pause(text, end + text.startswith("-", end))


def _after_pause(text: str, position: int) -> int:
    pause = _PAUSE.match(text, position)
    return pause.end() if pause else position


def counts_at(source: Source, start: int, words: UnitVocabulary) -> list[Count]:
    """The numbers that start here, in digits or in words, the longest first."""
    text = source.text
    if number := _NUMBER.match(text, start):
        is_list = "," in number[0] and "、" in source.typed_between(*number.span())  # "2、3日"
        return [] if is_list else [Count(start, number.end())]
    counts = []
    if numeral := _HAN_NUMBER.match(text, start):
        digits = HAN.digits(numeral[0])
        # "两三" is "two or three", and not 23.
        if digits is None or (len(numeral[0]) > 1 and not _HAN_PLACE.search(numeral[0])):
            return []
        counts.append(Count(start, numeral.end(), int(digits)))
    for end in words.numbers.ends(text, start):
        values = words.numbers.meanings(source.typed_between(start, end))
        if len(values) == 1 and ends_word(text, end):
            counts.append(Count(start, end, values[0]))
            counts += (Count(start, at, values[0] + _HALF) for at in _halves(source, end, words))
    # "Half" may be one word with its unit.
    for end in words.halves.ends(text, start):
        counts.append(Count(start, end, _HALF))
    return sorted(set(counts), key=lambda count: -count.end) if len(counts) > 1 else counts


def _term_at(source: Source, start: int, words: UnitVocabulary) -> Term | None:
    if start >= len(source.text):
        return None
    longest = None
    for way in (_number_then_word, _word_then_number, _word_alone):
        if (term := way(source, start, words)) and (longest is None or term.end > longest.end):
            longest = term
    return longest


def _number_then_word(source: Source, start: int, words: UnitVocabulary) -> Term | None:
    text = source.text
    for count in counts_at(source, start, words):
        at = source.skip_spaces(count.end + text.startswith("-", count.end))  # "2-hour"
        senses, end = _word_at(source, at, words.after)
        units = frozenset(sense.unit for sense in senses)
        if has_colon(count, text):
            units = units.intersection(_SIXTIETHS)
        if units:
            return Term(
                count._replace(times=senses[0].times), units, start, end, SYMBOLS.get(text[at:end])
            )
    return None


def has_colon(count: Count, folded: str) -> bool:
    """As in "1:30 h"."""
    return ":" in folded[count.start : count.end]


def _word_then_number(source: Source, start: int, words: UnitVocabulary) -> Term | None:
    senses, word_end = _word_at(source, start, words.before)
    counts = counts_at(source, source.skip_spaces(word_end), words) if senses else []
    if not counts or has_colon(counts[0], source.text):
        return None
    end = counts[0].end
    at = source.skip_spaces(end)
    with_tail = [s for s in senses if s.tail and source.text.startswith(fold(s.tail), at)]
    if with_tail:
        senses, end = with_tail, at + len(fold(with_tail[0].tail))
    units = frozenset(sense.unit for sense in senses if with_tail or not sense.tail)
    return Term(counts[0], units, start, end) if units else None


def _word_alone(source: Source, start: int, words: UnitVocabulary) -> Term | None:
    senses, end = _word_at(source, start, words.alone)
    numbers = {sense.number for sense in senses}
    if len(numbers) != 1:
        return None
    count = Count(start, end, numbers.pop() or 0)
    return Term(count, frozenset(sense.unit for sense in senses), start, end)


def _word_at(
    source: Source, start: int, vocabulary: Vocabulary[UnitWord]
) -> tuple[Sequence[UnitWord], int]:
    """The senses of the longest word here, and its end, with any dot."""
    text = source.text
    for end in vocabulary.ends(text, start):
        if ends_word(text, end):
            senses = vocabulary.meanings(source.typed_between(start, end))
            end += text.startswith(".", end)
            if len(senses) > 1:
                # Case and dots decide only where they must: "M" is a month and "m" a minute.
                typed = spelling_of(source.typed_between(start, end))
                senses = tuple(sense for sense in senses if sense.spelling == typed) or senses
            return senses, end
    return (), start


def _under_sixty(digits: str, position: int) -> int:
    if int(digits) >= 60:
        problem = "minutes or seconds with no unit of their own go up to 59"
        raise Failure(Code.OUT_OF_RANGE, problem, position)
    return int(digits)


def _with_plain_marks(text: str, symbols: NumberSymbols) -> str | None:
    """Either mark is a decimal point, unless it may stand between thousands."""
    decimal, group = fold(symbols.decimal), fold(symbols.group)
    whole, point, fraction = text.partition(decimal)
    if group in whole and re.fullmatch(
        rf"[1-9]\d{{0,2}}(?:\{group}\d{{2,3}})*\{group}\d{{3}}", whole
    ):
        whole = whole.replace(group, "")
    if (whole.isdigit() or not whole) and (fraction.isdigit() or not point):
        return f"{whole or 0}.{fraction or 0}"
    is_decimal = re.fullmatch(r"\d*[.,]\d+", text) and not re.fullmatch(r"[1-9]\d{,2}.\d{3}", text)
    return text.replace(",", ".") if is_decimal else None


def too_many_digits(position: int) -> Failure:
    return Failure(Code.OUT_OF_RANGE, f"a number has at most {DIGITS_LIMIT} digits", position)


def units_of(terms: list[Term], source: Source) -> tuple[str, ...]:
    """The unit of each term. Raises a Failure if that is unclear, or they are out of order."""
    rows = readings([term.units for term in terms]) or readings(
        [term.units | {term.symbol} if term.symbol else term.units for term in terms]
    )
    if not rows:
        wrong = next(
            n for n in range(len(terms)) if not readings([t.units for t in terms[: n + 1]])
        )
        problem = "each unit comes once, from the largest down"
        raise Failure(Code.CONFLICT, problem, terms[wrong].start)
    for term, units in zip(terms, zip(*rows, strict=True), strict=True):
        if len(set(units)) > 1:
            typed = quote(source.typed_between(term.start, term.end))
            choices = " or ".join(f"{unit}s" for unit in UNITS if unit in units)
            raise Failure(Code.AMBIGUOUS, f"{typed} may be {choices}", term.start)
    return rows[0]


def span_of(amounts: Sequence[Amount], sign: int = 1) -> Span:
    """The sum of a row. Part of a day counts as elapsed time; part of a month is a Failure."""
    months = days = microseconds = 0
    for amount in amounts:
        size = SIZES[amount.unit]
        whole_months, part_month = divmod(amount.number * size.months, 1)
        if part_month:
            raise Failure(Code.OUT_OF_RANGE, "part of a month has no fixed length", amount.start)
        whole_days, part_day = divmod(amount.number * size.days, 1)
        months += int(whole_months)
        days += int(whole_days)
        microseconds += round(amount.number * size.microseconds + part_day * _DAY)
    longest = timedelta.max if sign > 0 else -timedelta.min
    if months > _MOST_MONTHS or days * _DAY + microseconds > longest // timedelta.resolution:
        problem = f"it is longer than {timedelta.max.days:,} days, which is too long to hold"
        raise Failure(Code.OUT_OF_RANGE, problem, amounts[0].start)
    return Span(sign * months, sign * days, timedelta(microseconds=sign * microseconds))

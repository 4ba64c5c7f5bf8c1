"""Reading a row of amounts and units in folded text: "2 hours and 30 minutes", "2h30"."""

from __future__ import annotations

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from .._cldr.units import UNITS, NumberSymbols
from .._errors import quote
from .._format.unit_order import readings
from .failure import Code, Failure
from .text.folding import fold, runs_together
from .text.source import Source
from .text.vocabulary import Vocabulary
from .unit_words import SYMBOLS, UnitVocabulary, UnitWord, spelling_of

# Enough for the longest timedelta in microseconds.
DIGITS_LIMIT = 20
_NUMBER = re.compile(
    r"""
      (?P<whole>\d+):(?P<sixtieths>[0-5]\d)(?![\d:])
    | \d{1,3}(?:[ '⹁]\d{3}(?!\d))+(?:[.,]\d+)?
    | \d+(?:[.,]\d+)*
    | (?<![^ ])\.\d+
    """,
    re.VERBOSE | re.ASCII,
)
_BARE_SIXTIETHS = re.compile(r" ?([0-5]?\d)(?![\d:]|[.,]\d)", re.ASCII)
_PAUSE = re.compile(r"[ ,;]*")
_SIXTIETHS = {"hour": "minute", "minute": "second"}

Number = int | Fraction


class Amount(NamedTuple):
    """So many of a unit. `start` and `end` count in the folded text."""

    number: Number
    unit: str  # one of `_cldr.units.UNITS`
    start: int
    end: int


class _Part(NamedTuple):
    """An amount whose word may stand for several units."""

    number: Number
    units: frozenset[str]
    symbol: str | None  # the unit that the word stands for internationally
    start: int
    end: int


def read_amounts(source: Source, start: int, words: UnitVocabulary) -> list[Amount]:
    """The longest row that starts here, which is empty if there is none.

    A row whose numbers or units make no sense raises a Failure.
    """
    parts: list[_Part] = []
    part = _part_at(source, start, words)
    while part is not None and len(parts) <= len(UNITS):
        parts.append(part)
        part = _next_part(source, part.end, words)
    if not parts:
        return []
    amounts = [
        Amount(part.number, unit, part.start, part.end)
        for part, unit in zip(parts, _settled(parts, source), strict=True)
    ]
    last = amounts[-1]
    if last.unit in _SIXTIETHS and (bare := _BARE_SIXTIETHS.match(source.text, last.end)):
        amounts.append(Amount(int(bare[1]), _SIXTIETHS[last.unit], *bare.span(1)))
    return amounts


def _next_part(source: Source, position: int, words: UnitVocabulary) -> _Part | None:
    text = source.text
    position = _after_pause(text, position)
    if part := _part_at(source, position, words):
        return part
    for end in words.joiners.ends(text, position):
        # A joiner may touch what follows it, or be tied to it by a hyphen.
        if part := _part_at(source, _after_pause(text, end + text.startswith("-", end)), words):
            return part
    return None


def _after_pause(text: str, position: int) -> int:
    pause = _PAUSE.match(text, position)
    return pause.end() if pause else position


def _part_at(source: Source, start: int, words: UnitVocabulary) -> _Part | None:
    ways = (_number_then_word, _word_then_number, _word_alone)
    found = [part for way in ways if (part := way(source, start, words))]
    return max(found, key=lambda part: part.end, default=None)


def _number_then_word(source: Source, start: int, words: UnitVocabulary) -> _Part | None:
    text = source.text
    number = _NUMBER.match(text, start)
    if number is None:
        return _spelled_then_word(source, start, words)
    at = source.skip_spaces(number.end() + text.startswith("-", number.end()))  # "2-hour"
    senses, end = _word_at(source, at, words.after)
    units = frozenset(sense.unit for sense in senses)
    if number["whole"]:
        units &= _SIXTIETHS.keys()
    if not units:
        return None
    count = _value(number, words.symbols)
    return _Part(count, frozenset(units), SYMBOLS.get(text[at:end]), start, end)


def _spelled_then_word(source: Source, start: int, words: UnitVocabulary) -> _Part | None:
    for number_end in words.numbers.ends(source.text, start):
        senses, end = _word_at(source, source.skip_spaces(number_end), words.after)
        counts = words.numbers.meanings(source.typed_between(start, number_end))
        if senses and len(counts) == 1 and _ends_word(source.text, number_end):
            return _Part(counts[0], frozenset(sense.unit for sense in senses), None, start, end)
    return None


def _word_then_number(source: Source, start: int, words: UnitVocabulary) -> _Part | None:
    senses, word_end = _word_at(source, start, words.before)
    number = _NUMBER.match(source.text, source.skip_spaces(word_end)) if senses else None
    if number is None or number["whole"]:
        return None
    end = number.end()
    at = source.skip_spaces(end)
    with_tail = [s for s in senses if s.tail and source.text.startswith(fold(s.tail), at)]
    if with_tail:
        senses, end = with_tail, at + len(fold(with_tail[0].tail))
    units = frozenset(sense.unit for sense in senses if with_tail or not sense.tail)
    return _Part(_value(number, words.symbols), units, None, start, end) if units else None


def _word_alone(source: Source, start: int, words: UnitVocabulary) -> _Part | None:
    senses, end = _word_at(source, start, words.alone)
    counts = {sense.number for sense in senses}
    if len(counts) != 1:
        return None
    return _Part(counts.pop() or 0, frozenset(sense.unit for sense in senses), None, start, end)


def _word_at(
    source: Source, start: int, vocabulary: Vocabulary[UnitWord]
) -> tuple[Sequence[UnitWord], int]:
    """The senses of the longest word here, and its end, with any dot."""
    text = source.text
    for end in vocabulary.ends(text, start):
        if _ends_word(text, end):
            senses = vocabulary.meanings(source.typed_between(start, end))
            end += text.startswith(".", end)
            if len(senses) > 1:
                # Case and dots decide only where they must: "M" is a month and "m" a minute.
                typed = spelling_of(source.typed_between(start, end))
                senses = tuple(sense for sense in senses if sense.spelling == typed) or senses
            return senses, end
    return (), start


def _ends_word(text: str, end: int) -> bool:
    return end == len(text) or not runs_together(text[end - 1], text[end])


def _value(number: re.Match[str], symbols: NumberSymbols) -> Number:
    text = number[0]
    if len(text) > DIGITS_LIMIT and sum(map(str.isdigit, text)) > DIGITS_LIMIT:
        raise too_many_digits(number.start())
    if text.isdigit():
        return int(text)
    if number["whole"]:
        return int(number["whole"]) + Fraction(int(number["sixtieths"]), 60)
    plain = _with_plain_marks(re.sub("[ '⹁]", "", text), symbols)
    if plain is None:
        example = f"1{symbols.group}500{symbols.decimal}25"
        problem = f"it is not clear what number {quote(text)} is; they are written like {example}"
        raise Failure(Code.AMBIGUOUS, problem, number.start())
    return Fraction(plain)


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


def _settled(parts: list[_Part], source: Source) -> tuple[str, ...]:
    rows = readings([part.units for part in parts]) or readings(
        [part.units | {part.symbol} if part.symbol else part.units for part in parts]
    )
    if not rows:
        wrong = next(
            n for n in range(len(parts)) if not readings([p.units for p in parts[: n + 1]])
        )
        problem = "each unit comes once, from the largest down"
        raise Failure(Code.CONFLICT, problem, parts[wrong].start)
    for part, units in zip(parts, zip(*rows, strict=True), strict=True):
        if len(set(units)) > 1:
            typed = quote(source.typed_between(part.start, part.end))
            choices = " or ".join(f"{unit}s" for unit in UNITS if unit in units)
            raise Failure(Code.AMBIGUOUS, f"{typed} may be {choices}", part.start)
    return rows[0]

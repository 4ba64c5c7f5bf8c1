"""The edges that no template gives: numbers in digits or numerals, stamps, and zones' names."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from fractions import Fraction

from .._calendars.gregorian import GREGORIAN
from .._cldr.units import NumberSymbols
from .._errors import quote
from .._locale.dialect import Dialect
from .._parse.failure import Code, Failure
from .._parse.free.reader import FreeReader
from .._parse.policy import Context
from .._parse.text.folding import fold
from .._parse.text.numerals import Numerals
from .._parse.text.source import Source
from .._parse.zones import place_end, zone_name_end
from .chart import Chart, Edge
from .expressions import Clock, Date, Expression, Fixed, Grain, Veto, layers_of
from .lengths import DIGITS_LIMIT, Number
from .rules import Rule
from .slots import Category
from .tokens import Token

_GIVEN = Rule("figure", Category.NUMBER, Number)
STAMP = Rule("stamp", Category.WHEN, Fixed, is_idiom=True)
_IN_AMOUNTS = frozenset(".,'/⹁")
_AMOUNT = re.compile(r"\d{1,3}(?:[ '⹁]\d{3}(?!\d))+(?:[.,]\d+)?|\d+(?:[.,]\d+)+|\d+/\d+(?![/\d])")
_VULGAR_FRACTIONS = {"½": Fraction(1, 2), "¼": Fraction(1, 4), "¾": Fraction(3, 4)}
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_TIME = r"\d\d[:.]\d\d(?P<seconds>[:.]\d\d(?P<fraction>[.,]\d+)?)?"
_STAMP = re.compile(
    rf"""
    (?P<date>
        \d{{1,4}} (?P<mark>[./-]) \d\d? (?P=mark) \d{{1,4}}
      | \d{{1,4}} \.\ \d\d? \.\ \d{{2,4}} | \d{{4}} \.\ \d\d? \.\ \d
      | \d\d? (?P<tie>[/-]) {_MONTH} (?P=tie) (?:\d{{4}}|\d\d)
      | \d{{4}}-w\d\d(?P<weekday>-\d)?
    )
    (?!\d)
    (?P<time>
        (?: [t_:] | \ (?=\d\d\.\d\d\.\d\d) ) {_TIME} (?!\d) (?:\ [ap]m\b)?
        (?: z\b | [+-]\d\d(?::?\d\d)?(?!\d) | \ [+-]\d{{4}}(?!\d) )? (?:\[[^\]\s]{{1,40}}\])*
    )?
    | \d{{8}}t\d{{4}}(?P<packed_seconds>\d\d)?z?
    | (?P<in_file_name>\d{{8}}) (?= (?:[_-][\w-]{{0,40}})? \.[a-z][a-z0-9]{{1,4}}\b )
    """,
    re.VERBOSE | re.IGNORECASE,
)
_STAMP_MARKS = frozenset(".-/t_")
_LONGEST_STAMP = 96
_LONGEST_NUMERAL = 8
_LONGEST_ZONE_NAME = 48
_MOST_ZONE_TOKENS = 8
_MOST_WORDS_BEFORE_PLACE = 3
_LONGEST_TIME = 5  # tokens, as in "8:13:20"
_is_next_day = re.compile(r"\+\d(?![\d:])").match  # as timetables write it
_has_capital = re.compile(r"[A-Z\u00c0-\uffff]|^[+-]|utc|gmt").search


def numbers_in(text: str, tokens: Sequence[Token], symbols: NumberSymbols) -> Iterator[Edge]:
    for position, token in enumerate(tokens):
        word = token.word
        if word.number is not None:
            yield _given(position, 1, Category.NUMBER, Number(word.number, len(word.spelling)))
            before = tokens[position - 1] if token.is_glued and position else None
            if before and before.word.spelling == "." and not (position > 1 and before.is_glued):
                yield _given(position - 1, 2, Category.AMOUNT, Fraction(f"0.{word.spelling}"))
            following = tokens[position + 1].word if position + 1 < len(tokens) else None
            is_tied = following and following.spelling in _IN_AMOUNTS and position + 2 < len(tokens)
            if (is_tied and tokens[position + 2].is_glued) or (
                following and following.number is not None
            ):
                yield from _amounts(text, tokens, position, symbols)
        elif word.spelling in _VULGAR_FRACTIONS:
            yield _given(position, 1, Category.AMOUNT, _VULGAR_FRACTIONS[word.spelling])


def _given(start: int, size: int, category: Category, value: object) -> Edge:
    return Edge(start, start + size, category, value, _GIVEN)


def _ending_at(tokens: Sequence[Token], start: int, end_in_text: int) -> int | None:
    """The end of the span that stops at a place in the text, unless that is within a token."""
    for position in range(start, len(tokens)):
        if tokens[position].end >= end_in_text:
            return position + 1 if tokens[position].end <= end_in_text + 1 else None
    return None


def _amounts(
    text: str, tokens: Sequence[Token], start: int, symbols: NumberSymbols
) -> Iterator[Edge]:
    at = tokens[start].start
    typed = text[at : at + 2 * DIGITS_LIMIT]
    match = _AMOUNT.match(fold(typed))
    if match is None or "、" in typed[: match.end()]:  # That comma only makes lists.
        return
    end = _ending_at(tokens, start, at + match.end())
    is_short = sum(map(str.isdigit, match[0])) <= DIGITS_LIMIT
    if end and is_short and (amount := _amount(match[0], symbols)) is not None:
        yield _given(start, end - start, Category.AMOUNT, amount)


def _amount(figures: str, symbols: NumberSymbols) -> Fraction | None:
    """Either mark is a decimal point, unless it may stand between thousands."""
    if "/" in figures:
        over, under = map(int, figures.split("/"))
        return Fraction(over, under) if 0 < over < under <= 10 else None
    figures = re.sub("[ '⹁]", "", figures)
    decimal = fold(symbols.decimal)
    group = "." if decimal == "," else ","
    whole, point, fraction = figures.partition(decimal)
    if re.fullmatch(rf"[1-9]\d{{0,2}}(?:\{group}\d{{2,3}})*\{group}\d{{3}}", whole):
        if group != fold(symbols.group) and not point and whole.count(group) == 1:
            return None  # French has no use for the dot of "1.500", which may be either.
        whole = whole.replace(group, "")
    if whole.isdigit() and (fraction.isdigit() or not point):
        return Fraction(f"{whole}.{fraction or 0}")
    return Fraction(figures.replace(",", ".")) if re.fullmatch(r"\d+[.,]\d+", figures) else None


def unclear_number(text: str, symbols: NumberSymbols) -> Failure | None:
    for match in _AMOUNT.finditer(fold(text)):
        if _amount(match[0], symbols) is None:
            example = f"they are written like 1{symbols.group}500{symbols.decimal}25"
            problem = f"it is not clear what number {quote(match[0])} is; {example}"
            return Failure(Code.AMBIGUOUS, problem, match.start())
    return None


class NumeralFinder:
    """Finds the numbers that a script writes in figures of its own."""

    def __init__(self, numerals: Numerals) -> None:
        self._digits = numerals.digits
        self._find = re.compile(f"{numerals.several}|{numerals.single}").finditer
        self._is_numeral = re.compile(f"{numerals.several}|{numerals.single}").fullmatch

    def edges(self, text: str, tokens: Sequence[Token]) -> Iterator[Edge]:
        runs = [match.span() for match in self._find(text.translate(_HEBREW_MARKS))]
        starts = {token.start: position for position, token in enumerate(tokens)} if runs else {}
        for first, last in runs:
            # A run may hold two numbers, as 周三三点 does.
            for at in range(first, min(last, first + _LONGEST_NUMERAL)):
                if at in starts:
                    yield from self._from(text, tokens, starts[at], last)

    def _from(self, text: str, tokens: Sequence[Token], start: int, last: int) -> Iterator[Edge]:
        for end in range(start + 1, min(start + _LONGEST_NUMERAL, len(tokens)) + 1):
            if tokens[end - 1].end > last:
                break
            figures = text[tokens[start].start : tokens[end - 1].end].translate(_HEBREW_MARKS)
            digits = self._digits(figures) if self._is_numeral(figures) else None
            if digits is None:
                continue
            # Figure by figure, only years and padded numbers are written: 两三 is "two or three".
            is_by_figure = len(figures) > 1 and all(map(self._is_digit, figures))
            if not is_by_figure or len(digits) == 4 or digits[0] == "0":
                number = Number(int(digits), len(digits) if is_by_figure else 0)
                yield _given(start, end - start, Category.NUMBER, number)

    def _is_digit(self, figure: str) -> bool:
        return len(self._digits(figure) or "") == 1


_HEBREW_MARKS = str.maketrans("׳״", '."')


def stamps_in(
    text: str, tokens: Sequence[Token], reader: FreeReader, context: Context
) -> Iterator[Edge]:
    """Whole dates in digits, and machines' stamps, as `parse` reads them."""
    resume = 0
    for start, token in enumerate(tokens[:-2]):
        if start < resume or token.word.number is None:
            continue
        if tokens[start + 1].word.spelling not in _STAMP_MARKS:
            continue
        typed = text[token.start : token.start + _LONGEST_STAMP]
        plain = typed if typed.isascii() else fold(typed)
        match = _STAMP.match(plain)
        size = match and (match.end() if typed.isascii() else _typed_size(typed, match.end()))
        if not (match and size and (end := _ending_at(tokens, start, token.start + size))):
            continue
        value = reader.read(typed[:size], context)
        if value is not None:
            yield Edge(start, end, Category.WHEN, _stamp(value, match), STAMP)
            resume = end if match["time"] else 0
        else:
            yield Edge(start, end, Category.VETO, Veto(), STAMP)


def _typed_size(typed: str, folded_size: int) -> int:
    size = 0
    while len(fold(typed[:size])) < folded_size:
        size += 1
    return size


def _stamp(value: datetime, match: re.Match[str]) -> Expression:
    is_short = match["date"] and not re.search(r"\d{3}", match["date"])
    if "w" in (match["date"] or "").lower() and not match["weekday"]:
        return Fixed(value, Grain.WEEK)
    if match["in_file_name"] or (match["date"] and not match["time"]):
        digits, era = 2 if is_short else 4, GREGORIAN.eras[-1]
        return Date(value.year, value.month, value.day, digits, False, GREGORIAN.name, era)
    has_seconds = match["seconds"] or match["packed_seconds"]
    grain = (
        Grain.MICROSECOND if match["fraction"] else Grain.SECOND if has_seconds else Grain.MINUTE
    )
    return Fixed(value, grain, frozenset(["century"] if is_short else []))


def zones_in(chart: Chart, dialect: Dialect, *, may_lead: bool) -> list[Edge]:
    """The names of zones beside the times of a chart. It is too slow to look for them elsewhere."""
    timed = [
        edge
        for edge in chart.edges
        if isinstance(layers_of(edge.value)[0], Clock) and edge.category is Category.WHEN
    ]
    if not timed:
        return []
    starts = {edge.end for edge in timed}
    starts = {at for at in starts if not _is_within_date(at, chart)}
    starts |= {at + 1 for at in starts if at < len(chart.tokens) and _opens(chart.tokens[at])}
    starts |= {_past_known_words(chart.tokens, at) for at in starts}
    if may_lead:
        inside = {at for edge in timed for at in range(edge.start, edge.end)}
        for first in {edge.start for edge in timed}:
            if first and first - 1 not in inside:
                before = range(max(first - _MOST_ZONE_TOKENS, 0), first)
                starts.update(at for at in before if at not in inside)
    found = (_zone_at(chart, start, dialect) for start in starts if start < len(chart.tokens))
    return [edge for edge in found if edge]


def _is_within_date(position: int, chart: Chart) -> bool:
    """As "PM" is in "8:13 PM". If no word follows the date, no zone's name starts there."""
    if not _is_word(position, chart):
        return False
    typed = chart.typed(position, position + 1)
    if typed.isupper() and len(typed) > 2:  # "CET" is also a Serbian Thursday without its accent.
        return False
    return any(
        edge.end > position and edge.category is Category.WHEN and not _is_word(edge.end, chart)
        for start in range(max(position - _LONGEST_TIME, 0), position)
        for edge in chart.starting[start]
    )


def _is_word(position: int, chart: Chart) -> bool:
    return position < len(chart.tokens) and chart.tokens[position].word.is_letters


def _past_known_words(tokens: Sequence[Token], start: int) -> int:
    """Where the place of "heure de Tokyo" would be."""
    ahead = range(start, min(start + _MOST_WORDS_BEFORE_PLACE + 1, len(tokens)))
    return next((at for at in ahead if not tokens[at].keys), start)


def _is_offset(text: str, dash: int) -> bool:
    """With no seconds before it, "-12:00" is the end of a range, unless a space sets it apart."""
    if not text[dash + 1 : dash + 2].isdigit() or text[dash] == "–":
        return False
    has_seconds = re.search(r"\d:\d\d:\d\d(?:[.,]\d+)?\Z", text[max(dash - 20, 0) : dash])
    is_apart = text[dash - 1].isspace() and re.match(r"\d\d:?\d\d(?! ?[ap]m)", text[dash + 1 :])
    return bool(has_seconds or is_apart) and not re.match(r"\d\d:\d\d:", text[dash + 1 :])


def _opens(token: Token) -> bool:
    return token.word.spelling in ("(", ",", "[")


def _zone_at(chart: Chart, start: int, dialect: Dialect) -> Edge | None:
    token = chart.tokens[start]
    if not (token.word.is_letters or token.word.spelling in ("+", "-")):
        return None
    typed = chart.text[token.start : token.start + _LONGEST_ZONE_NAME]
    if token.word.spelling == "-" and not _is_offset(chart.text, token.start):
        return None
    if chart.is_prose and _is_next_day(typed):
        return None
    if chart.is_prose and not _has_capital(" ".join(typed.split()[:3])):
        return None
    if chart.starting[start] and not typed[:3].isupper() and token.word.is_letters:
        is_date = any(edge.category is Category.WHEN for edge in chart.starting[start])
        if is_date and typed.isascii():
            return None
    source = Source(typed, dialect, folded=True)
    category, size = Category.ZONE, zone_name_end(source, 0, in_prose=chart.is_prose)
    if size is None and not token.keys:
        category, size = Category.PLACE, place_end(source, 0)
    end = size and _ending_at(chart.tokens, start, token.start + source.origin(size))
    return Edge(start, end, category, source.text[:size], _GIVEN) if end else None

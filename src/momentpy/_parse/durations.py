"""Reading a length of time: "2 hours, 30 minutes", "2h30", "2:30:00" or "PT2H30M"."""

from __future__ import annotations

import re
from datetime import timedelta
from fractions import Fraction
from typing import TYPE_CHECKING, Any, TypeVar, overload

from .._locale.grammar import Grammar
from .._locale.lookup import Tags, find
from .._time.deltas import Span
from .._time.units import SIZES
from .amounts import (
    DIGITS_LIMIT,
    Amount,
    span_of,
    terms_at,
    too_many_digits,
    units_of,
    with_half,
    with_sixtieths,
)
from .failure import TEXT_LIMIT, Code, Failure, not_text, too_long
from .text.folding import is_letter
from .text.source import Source, is_blank
from .unit_words import unit_vocabulary

if TYPE_CHECKING:
    from dateutil.relativedelta import relativedelta

_Relative = TypeVar("_Relative", bound="relativedelta")

_LONG_NUMBER = re.compile(rf"\d{{{DIGITS_LIMIT + 1}}}")
_SIGN = re.compile(r"( *|\D+(?=[+-]\d))([+-])")
_DIGITAL = re.compile(
    r"(?P<hour>\d+):(?P<minute>\d\d?):(?P<second>\d\d?(?:[.,]\d+)?) *\Z", re.ASCII
)
_PRINTED = re.compile(
    r" *(?P<sign>-?)(?P<days>\d+) days?, (?P<hour>1?\d|2[0-3]):(?P<minute>[0-5]\d):"
    r"(?P<second>[0-5]\d(?:\.\d{6})?) *\Z",
    re.ASCII,
)
_ISO = re.compile(
    r"p(?!t? *\Z)(?:(?P<year>#)y)?(?:(?P<month>#)m)?(?:(?P<week>#)w)?(?:(?P<day>#)d)?"
    r"(?:t(?=\d)(?:(?P<hour>#)h)?(?:(?P<minute>#)m)?(?:(?P<second>#)s)?)? *\Z".replace(
        "#", r"\d+(?:[.,]\d+)?"
    ),
    re.ASCII,
)
_TWO_NUMBERS = re.compile(r"\d+:\d+(?:[.,]\d+)? *\Z")
_LEADING_NUMBER = re.compile(r"(?:\d+(?:[.,]\d+)* *)?")


@overload
def parse_duration(text: str, locale: Tags = None, *, into: type[timedelta] = ...) -> timedelta: ...
@overload
def parse_duration(text: str, locale: Tags = None, *, into: type[_Relative]) -> _Relative: ...
def parse_duration(
    text: str, locale: Tags = None, *, into: type[timedelta | relativedelta] = timedelta
) -> timedelta | relativedelta:
    """Read a length of time: all that `format_duration` writes, "2h30", "1.5 hours" or "90 min".

    Years and months need `into=relativedelta`.
    """
    if not isinstance(text, str):
        raise not_text(text)
    holds_months = _holds_months(into)
    grammar = find(locale)._grammar
    try:
        months, days, elapsed = _read(text, grammar, holds_months)
    except Failure as failure:
        raise failure.as_error(text, "a duration", grammar.name) from None
    sign = -1 if elapsed < timedelta() else 1
    seconds, microseconds = divmod(abs(elapsed) // timedelta.resolution, 1_000_000)
    parts: dict[str, Any] = {"months": months} if holds_months else {}
    return into(**parts, days=days, seconds=sign * seconds, microseconds=sign * microseconds)


def _holds_months(into: object) -> bool:
    if isinstance(into, type) and issubclass(into, timedelta):
        return False
    from dateutil.relativedelta import relativedelta

    if isinstance(into, type) and issubclass(into, relativedelta):
        return True
    raise TypeError(f"into is the class timedelta or relativedelta, not {into!r}")


def _read(text: str, grammar: Grammar, holds_months: bool) -> Span:
    if len(text) > TEXT_LIMIT:
        raise too_long(text)
    if is_blank(text):
        raise Failure(Code.EMPTY, "it is empty")
    source = Source(text, grammar, folded=True)
    try:
        if digits := _LONG_NUMBER.search(source.text):
            raise too_many_digits(digits.start())
        if printed := _PRINTED.match(source.text):
            return _as_python_prints(printed)
        sign = _take_sign(source)
        amounts = _whole_row(source)
        for amount in amounts:
            if SIZES[amount.unit].months and amount.number and not holds_months:
                problem = f"a {amount.unit} has no fixed length; pass into=relativedelta"
                raise Failure(Code.OUT_OF_RANGE, problem, amount.start)
        return span_of(amounts, sign)
    except Failure as failure:
        raise source.as_typed(failure) from None


def _as_python_prints(match: re.Match[str]) -> Span:
    """The sign is the days' alone: "-1 day, 23:00:00" is an hour back."""
    days = span_of([Amount(int(match["days"]), "day", 0)], -1 if match["sign"] else 1).days
    units = ("hour", "minute", "second")
    elapsed = span_of([Amount(Fraction(match[unit]), unit, 0) for unit in units]).elapsed
    return Span(0, days, elapsed)


def _take_sign(source: Source) -> int:
    """Blanks out a sign at the start, or before the first number where its unit comes first."""
    text = source.text
    found = _SIGN.match(text)
    if found is None:
        return 1
    lead, at = found[1].strip(), found.start(2)
    if lead and not unit_vocabulary(source.grammar).before.meanings(lead):
        return 1
    source.text = f"{text[:at]} {text[at + 1 :]}"
    return -1 if found[2] == "-" else 1


def _whole_row(source: Source) -> list[Amount]:
    text, start = source.text, source.skip_spaces(0)
    if match := _DIGITAL.match(text, start) or _ISO.match(text, start):
        amounts = [
            Amount(Fraction(count.replace(",", ".")), unit, match.start(unit))
            for unit, count in match.groupdict().items()
            if count
        ]
        for amount in amounts[1:]:
            if match.re is _DIGITAL and amount.number >= 60:
                problem = f"{amount.unit}s after a colon go up to 59"
                raise Failure(Code.OUT_OF_RANGE, problem, amount.start)
        return amounts
    if _TWO_NUMBERS.match(text, start):
        problem = "two numbers may be hours and minutes, or minutes and seconds; write h:mm:ss"
        raise Failure(Code.AMBIGUOUS, problem, start)
    words = unit_vocabulary(source.grammar)
    terms = terms_at(source, start, words)
    if terms:
        terms = with_sixtieths(source, terms) or with_half(source, terms, words) or terms
    end = source.skip_spaces(terms[-1].end) if terms else start
    if not terms or text[end:].strip() not in ("", "."):
        raise _stuck(source, end)
    return [
        Amount(term.number.value(text, words.symbols), unit, term.start)
        for term, unit in zip(terms, units_of(terms, source), strict=True)
    ]


def _stuck(source: Source, position: int) -> Failure:
    text = source.text
    position = len(text) - len(text[position:].lstrip(" ,"))
    number = _LEADING_NUMBER.match(text, position)
    at = number.end() if number else position
    if at < len(text) and is_letter(text[at]):
        wanted = "a unit of time" if at > position else "an amount of time"
        return Failure(Code.UNKNOWN_WORD, f"{source.found(at)} is not {wanted}", at)
    return source.expected("a unit of time" if at > position else "a number and a unit", at)

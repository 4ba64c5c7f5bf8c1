"""Reading a length of time: "2 hours, 30 minutes", "2h30", "2:30:00" or "PT2H30M"."""

from __future__ import annotations

import re
from datetime import timedelta
from fractions import Fraction
from typing import Any, TypeVar, overload

from .. import _dateutil as dateutil
from .._errors import quote
from .._format.unit_order import readings
from .._locale.dialect import Dialect
from .._locale.lookup import Tags, find
from .._parse.failure import TEXT_LIMIT, Code, Failure, not_text, too_long
from .._parse.policy import NO_CONTEXT
from .._parse.text.folding import fold
from .._parse.text.source import is_blank, plain_digits
from .._time.deltas import SplitDelta
from .._time.units import SIZES
from .figures import unclear_number
from .lengths import DIGITS_LIMIT, Length, Term
from .phrasebook import phrasebook
from .slots import Category
from .whole_text import WholeText

_Relative = TypeVar("_Relative", bound="dateutil.relativedelta")

_LONG_NUMBER = re.compile(rf"\d{{{DIGITS_LIMIT + 1}}}")
# It stands before the first number, which its unit may precede.
_SIGN = re.compile(r"(\D*?)(?<![^\W\d])([+-])[ \u200e\u200f\u061c]*(?=\w|\.\d)")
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
_DASHES = str.maketrans("−–＋", "--+")
_DAY = 86_400_000_000


@overload
def parse_duration(text: str, locale: Tags = None, *, into: type[timedelta] = ...) -> timedelta: ...
@overload
def parse_duration(text: str, locale: Tags = None, *, into: type[_Relative]) -> _Relative: ...
def parse_duration(
    text: str, locale: Tags = None, *, into: type[timedelta | dateutil.relativedelta] = timedelta
) -> timedelta | dateutil.relativedelta:
    """Read a length of time: all that `format_duration` writes, "2h30", "1.5 hours" or "90 min".

    Years and months need `into=relativedelta`.

    >>> import momentpy as mp
    >>> print(mp.parse_duration("three quarters of an hour"))
    0:45:00
    """
    if not isinstance(text, str):
        raise not_text(text)
    holds_months = _holds_months(into)
    dialect = find(locale)._dialect
    try:
        months, days, elapsed = _read(text, dialect, holds_months)
    except Failure as failure:
        raise failure.as_error(text, "a duration", dialect.name) from None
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


def _read(text: str, dialect: Dialect, holds_months: bool) -> SplitDelta:
    if len(text) > TEXT_LIMIT:
        raise too_long(text)
    if is_blank(text):
        raise Failure(Code.EMPTY, "it is empty")
    plain = fold(plain_digits(text, dialect))
    if digits := _LONG_NUMBER.search(plain):
        problem = f"a number has at most {DIGITS_LIMIT} digits"
        raise Failure(Code.OUT_OF_RANGE, problem, digits.start())
    if printed := _PRINTED.match(plain):
        return _as_python_prints(printed)
    sign = 1
    if signed := _SIGN.match(text.translate(_DASHES)):
        sign, at = -1 if signed[2] == "-" else 1, signed.start(2)
        text = f"{text[:at]} {text[at + 1 :]}"
        plain = fold(plain_digits(text, dialect))
    length = _in_figures(plain.strip()) or _in_words(text, dialect, holds_months)
    for term, unit in zip(length.terms, length.units, strict=True):
        if SIZES[unit].months and term.amount and not holds_months:
            problem = f"a {unit} has no fixed length; pass into=relativedelta"
            raise Failure(Code.OUT_OF_RANGE, problem)
    return length.span(sign)


def _length_of(counts: dict[str, str | None]) -> Length:
    amounts = {unit: Fraction(count.replace(",", ".")) for unit, count in counts.items() if count}
    return Length(tuple(Term(amount, frozenset([unit])) for unit, amount in amounts.items()))


def _as_python_prints(match: re.Match[str]) -> SplitDelta:
    """The sign is the days' alone: "-1 day, 23:00:00" is an hour back."""
    days = _length_of({"day": match["days"]}).span(-1 if match["sign"] else 1).days
    clock = _length_of({unit: match[unit] for unit in ("hour", "minute", "second")})
    return SplitDelta(0, days, clock.span().elapsed)


def _in_figures(text: str) -> Length | None:
    if _TWO_NUMBERS.match(text):
        problem = "two numbers may be hours and minutes, or minutes and seconds; write h:mm:ss"
        raise Failure(Code.AMBIGUOUS, problem)
    match = _DIGITAL.match(text) or _ISO.match(text)
    if match is None:
        return None
    length = _length_of(match.groupdict())
    for term in length.terms[1:] if match.re is _DIGITAL else ():
        if term.amount >= 60:
            (unit,) = term.units
            raise Failure(
                Code.OUT_OF_RANGE, f"{unit}s after a colon go up to 59", match.start(unit)
            )
    return length


def _in_words(text: str, dialect: Dialect, holds_months: bool) -> Length:
    book = phrasebook(dialect)
    whole = WholeText(text, book, NO_CONTEXT)
    if refusal := whole.refusal():
        raise refusal
    lengths = [_as_written(edge.value, holds_months) for edge in whole.of(Category.LENGTH)]
    if len({_size(length) for length in lengths}) > 1:
        raise Failure(Code.AMBIGUOUS, "it can be read as several lengths; write it in digits")
    if lengths:
        return lengths[0]
    raise unclear_number(text, book.rules.symbols) or _stuck(whole)


def _as_written(length: Length, holds_months: bool) -> Length:
    """Where they can, symbols mean what `format_duration` writes them for: "5m" in Spanish."""
    own = [term.own_units or term.units for term in length.terms]
    is_held = holds_months or len(own) == 1 or not any("month" in units for units in own)
    if not (is_held and readings(own)):
        return length
    return Length(tuple(map(Term, (term.amount for term in length.terms), own)))


def _size(length: Length) -> tuple[Fraction, Fraction]:
    """In months, and in the microseconds beside them."""
    sizes = [(term.amount, SIZES[u]) for term, u in zip(length.terms, length.units, strict=True)]
    return (
        Fraction(sum(amount * size.months for amount, size in sizes)),
        Fraction(sum(amount * (size.days * _DAY + size.microseconds) for amount, size in sizes)),
    )


def _stuck(whole: WholeText) -> Failure:
    """What is wrong after the longest length or amount that the text starts with."""
    chart = whole.chart

    def reach(start: int, *categories: Category) -> int:
        edges = chart.starting[start] if start < len(chart.tokens) else ()
        return max((edge.end for edge in edges if edge.category in categories), default=0)

    start = reach(whole.first, Category.LENGTH) or whole.first
    if start > whole.first and chart.tokens[start].word.spelling in (",", ";"):
        start += 1
    if start > whole.first and reach(start, Category.LENGTH):
        problem = "each unit comes once, from the largest down"
        return Failure(Code.CONFLICT, problem, chart.tokens[start].start)
    at = reach(start, Category.NUMBER, Category.AMOUNT) or start
    if at == len(chart.tokens):
        last = chart.tokens[-1]
        if start > whole.first and (last.word.number or 0) >= 60:
            problem = "minutes and seconds with no unit go up to 59"
            return Failure(Code.OUT_OF_RANGE, problem, last.start)
        return Failure(Code.INCOMPLETE, "expected a unit of time, found the end", last.end)
    token = chart.tokens[at]
    code = Code.UNKNOWN_WORD if token.word.is_letters else Code.UNEXPECTED
    wanted = "a unit of time" if at > start else "an amount of time"
    return Failure(code, f"{quote(chart.typed(at, at + 1))} is not {wanted}", token.start)

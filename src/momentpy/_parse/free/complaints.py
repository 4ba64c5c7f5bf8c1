"""The wording of why a text is no whole date. Positions count in the folded text."""

from __future__ import annotations

import re
from itertools import accumulate

from ..._locale.dialect import Dialect
from ..._locale.orders import has_day_after_year
from ..failure import Code, Failure
from ..text.source import Source
from ..zones import is_in_use
from .conventions import Conventions
from .doubts import READS_RANGES
from .outlines import outlines_of
from .roles import TIME_ROLES, YEAR_FIRST, Misfit, Outline, Role
from .tokens import UNKNOWN, Kind, Shape, kinds_in

_TO_INTERPRET = "interpret() reads phrases and parts of dates"
_ABBREVIATION = re.compile("[A-Z]{2,5}")
_UNIX_TIME = re.compile(r" *@?(?:(?P<X>[0-9]{9,10}(?:\.[0-9]+)?)|(?P<x>[0-9]{12,13})) *")


def _position(pieces: list[str], index: int) -> int:
    return sum(map(len, pieces[:index]))


def unknown_word(pieces: list[str], shape: Shape, source: Source, rules: Conventions) -> Failure:
    index = shape.index(UNKNOWN)
    at = _position(pieces, index)
    try:
        rest = outlines_of([form for form in shape if form is not UNKNOWN], rules)[0]
    except Misfit:
        rest = Outline(())
    word, locale = source.typed_between(at, at + len(pieces[index])), source.dialect.name
    if rest.is_whole and _ABBREVIATION.fullmatch(word) and is_in_use(word.lower()):
        expected = "one zone" if rest.find(Role.ZONE) else "the zone after the date"
        return source.expected(expected, at)
    if not rest.is_whole:
        problem = f"is not a month or any part of a date in {locale}; {_TO_INTERPRET}"
    elif rest.find(*TIME_ROLES) and _ABBREVIATION.fullmatch(word):
        problem = "is not a zone's name today; pass tz if it is that zone's abbreviation"
    else:
        others = "find_dates() reads dates among words, and interpret() phrases"
        problem = f"is not any part of a date in {locale}; {others}"
    return Failure(Code.UNKNOWN_WORD, f"{source.found(at)} {problem}", at)


def misfit_in(pieces: list[str], shape: Shape, misfit: Misfit, source: Source) -> Failure:
    at = _position(pieces, misfit.index)
    failure = source.expected(misfit.expected, at)
    if misfit.is_cut:
        failure = Failure(Code.INCOMPLETE, f"{source.found(at)} needs {misfit.expected}", at)
    has_full_year = any(form.width > 2 for form in shape)
    if has_full_year and sum(bool(form.width) for form in shape) > 2:
        # A date has no dash or two, and a range has one more, or a second year.
        dashes = sum(form.mark == "-" for form in shape)
        if dashes % 2 or sum(form.width == 4 for form in shape) > 1:
            return Failure(failure.code, f"{failure.problem}; {READS_RANGES}", at)
        if Kind.WEEKDAY not in kinds_in(shape[misfit.index : misfit.index + 1]):
            return failure
    return Failure(failure.code, f"{failure.problem}; {_TO_INTERPRET}", at)


def unix_time(source: Source) -> Failure | None:
    """Such a number is as likely to be an order's or a telephone's."""
    if match := _UNIX_TIME.fullmatch(source.text):
        problem = (
            f'a bare number is no date; if it is a Unix time, give the pattern "{match.lastgroup}"'
        )
        return Failure(Code.UNEXPECTED, problem)
    return None


def part_of_date(outline: Outline) -> Failure:
    lacking = outline.missing
    named = f"{', '.join(lacking[:-1])} or {lacking[-1]}" if len(lacking) > 1 else lacking[0]
    problem = f"expected a whole date, but it has no {named}; {_TO_INTERPRET}"
    return Failure(Code.INCOMPLETE, problem)


def with_order_advice(failure: Failure, dialect: Dialect) -> Failure:
    if dialect.preferences.order in ("DMY", "MDY"):
        return failure
    if dialect.preferences.is_stand_in:
        advice = "the writer's locale is not known, so pass one that exists, or state an order"
        return Failure(failure.code, f"{failure.problem}: {advice}", failure.position)
    tags = f"{dialect.name}-x-dmy or {dialect.name}-x-mdy"
    advice = f"state an order, as in {tags}"
    if has_day_after_year(dialect):
        advice += '; if the year comes first, give the pattern "YYYY-M-D" or "YYYY-D-M"'
    return Failure(failure.code, f"{failure.problem}: {advice}", failure.position)


def in_other_order(failure: Failure, outline: Outline, pieces: list[str]) -> Failure:
    """A month past 12 is most often the day of a date from another country."""
    month = outline.find(Role.MONTH)
    starts = list(accumulate(map(len, pieces), initial=0))
    if month is None or month.place(starts)[0] != failure.position:
        return failure
    order = ", ".join(part.role for part in outline.parts if part.role in YEAR_FIRST)
    return Failure(failure.code, f"{failure.problem} (the order is {order})", failure.position)

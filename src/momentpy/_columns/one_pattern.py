"""The one pattern of a column, for reading others like it."""

from __future__ import annotations

from collections.abc import Callable, Hashable

from .._calendars.gregorian import GREGORIAN
from .._errors import ParseError, quote
from .._parse.choice import name_of
from .._parse.policy import NO_CONTEXT
from .batches import NameRow, check_errors
from .inference.complaints import ambiguity, conflict
from .inference.languages import Locales
from .inference.naming import Named
from .inference.orders import Conflict
from .reader import Source, batches_of, survey_of
from .whole import named_patterns, raise_first_failure, reader_for_column


def one_pattern(source: Source, locales: Locales, errors: str, name_row: NameRow = int) -> Named:
    """Raises ParseError. Unless `errors` is "null", it reads the source twice."""
    check_errors(errors)
    try:
        return _one_pattern(source, locales, errors, name_row)
    except ParseError as error:
        error.args = (f"cannot infer a pattern: {error}",)
        raise


def _one_pattern(source: Source, locales: Locales, errors: str, name_row: NameRow) -> Named:
    survey = survey_of(source(), locales, NO_CONTEXT)
    reader = reader_for_column(survey, source, name_row)
    # Rows such as 01/01/2026 are read without an order, but a pattern has one.
    if problem := reader.verdict.problem:
        if isinstance(problem, Conflict):
            raise conflict(problem, reader.verdict, name_row)
        raise ambiguity(problem, reader.verdict, name_row)
    start = 0
    for cells in batches_of(source() if errors == "raise" else ()):
        try:
            raise_first_failure(reader, cells, reader.values(cells), _from(start, name_row))
        except ParseError as error:
            error.args = (f'{error}; to leave out such rows, pass errors="null"',)
            raise
        start += len(cells)
    named = named_patterns(reader)
    if not named:
        raise ParseError("the column has no text", code="empty")
    firsts = sorted((survey.samples[texts[0]], texts[0], each) for each, texts in named.items())
    for row, text, each in firsts:
        if each.pattern is None:
            message = f"no tokens spell row {name_row(row)} ({quote(text, 48)}): use no pattern"
            raise ParseError(message, text, row=name_row(row))
    if len(firsts) > 1:
        rows = (f"row {name_row(n)} ({quote(t, 48)}) is {_name(each)}" for n, t, each in firsts[:2])
        message = f"{', and '.join(rows)}: use no pattern, or a list of patterns"
        row, text, _ = firsts[1]
        raise ParseError(message, text, code="conflict", row=name_row(row))
    return next(iter(named))


def _from(start: int, name_row: NameRow) -> Callable[[int], Hashable]:
    return lambda row: name_row(start + row)


def _name(named: Named) -> str:
    calendar = named.locale.calendar
    suffix = "" if calendar == GREGORIAN.name else f" in the {calendar} calendar"
    return name_of(named.pattern) + suffix

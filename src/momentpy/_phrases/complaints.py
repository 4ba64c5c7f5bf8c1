"""Why a text is not a date."""

from __future__ import annotations

import re
from itertools import product

from .._parse.failure import Code, Failure
from .._parse.policy import Context
from .chart import Chart, Edge, tree_of
from .expressions import (
    Several,
    Shift,
    Weekday,
)
from .figures import unclear_number
from .phrasebook import Phrasebook
from .slots import Category
from .whole_text import WholeText

_THOUSANDS = re.compile(r"\d[.,]\d{3}(?!\d)")
_NOT_DATES = {
    Category.LENGTH: "a length with no direction is not a date; parse_duration() reads lengths",
    Category.NUMBER: "a bare number is not a date",
    Category.AMOUNT: "a bare number is not a date",
    Category.RULE: "what repeats is not one date; parse_recurrence() reads it",
}


def reason_for(
    whole: WholeText, book: Phrasebook, context: Context, of_phrase: Failure | None
) -> Failure:
    for category, problem in _NOT_DATES.items():
        if whole.of(category) and not of_phrase:
            return Failure(Code.INCOMPLETE, problem)
    of_date = book.whole_dates.explain(whole.chart.text, context)
    if of_date.understood and "interpret" not in of_date.problem:
        return of_date
    if of_phrase:
        return of_phrase
    if any(isinstance(edge.value, Several) for edge in whole.edges):
        return Failure(Code.UNEXPECTED, "it names several dates; find_dates() gives each")
    if whole.of(Category.VETO):
        return Failure(Code.UNEXPECTED, "it names no one date that can be worked out")
    return (
        _impossible_clock(whole.chart)
        or _opposite_counts(whole)
        or _unclear_count(whole.chart, book)
        or whole.stuck("a date")
    )


def at_its_cause(failure: Failure, edge: Edge, chart: Chart) -> Failure:
    """Parts that disagree are mostly a date and its weekday."""
    weekdays = [each for each in tree_of(edge) if isinstance(each.value, Weekday)]
    is_of_weekday = failure.code is Code.CONFLICT and len(weekdays) == 1
    return failure.at(chart.tokens[weekdays[0].start].start) if is_of_weekday else failure


def _opposite_counts(whole: WholeText) -> Failure | None:
    shifts = [e for edges in whole.chart.starting for e in edges if isinstance(e.value, Shift)]
    for first, second in product(shifts, repeat=2):
        if 0 <= second.start - first.end <= 1 and first.value.sign != second.value.sign:
            problem = "one count goes back and another forward"
            return Failure(Code.CONFLICT, problem, whole.chart.tokens[second.start].start)
    return None


def _unclear_count(chart: Chart, book: Phrasebook) -> Failure | None:
    """Where a dot neither groups digits nor starts decimals, "1.200" may do either."""
    if not _THOUSANDS.search(chart.text):
        return None
    has_length = any(edge.category is Category.LENGTH for edge in chart.edges)
    return unclear_number(chart.text, book.rules.symbols) if has_length else None


def _impossible_clock(chart: Chart) -> Failure | None:
    tokens = chart.tokens
    for hour, colon, minute in zip(tokens, tokens[1:], tokens[2:], strict=False):
        if (
            colon.word.spelling == ":"
            and minute.word.number is not None
            and (hour.word.number or 0, minute.word.number) > (24, 0)
        ):
            problem = f"expected the hour from 0 to 23, found {hour.word.number}"
            return Failure(Code.OUT_OF_RANGE, problem, hour.start)
    return None

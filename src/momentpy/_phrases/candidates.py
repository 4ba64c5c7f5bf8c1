"""Which of the edges that cover a whole text may be its date."""

from __future__ import annotations

import re
from collections.abc import Mapping
from itertools import pairwise

from .chart import WRAPPERS, Chart, Edge
from .expressions import (
    Clock,
    Date,
    DayPart,
    In,
    Open,
    Weekday,
)
from .nesting import is_period
from .rules import Scope
from .slots import Category

_CUT_RUN = re.compile(r"\d/\d+/\|\d|\d/\|\d+/\d|(?<![\d.])\d+\.\|\d+\.\d")


def candidates(covering: Mapping[Category, list[Edge]], chart: Chart) -> list[Edge]:
    edges = [edge for edge in covering.get(Category.WHEN, ()) if is_period(edge.value)]
    if any(veto.rule.is_idiom for veto in covering.get(Category.VETO, ())):
        edges = [edge for edge in edges if edge.rule.is_idiom or _is_written_time(edge)]
    if Category.LENGTH in covering:  # The Russian "3 дня" is three days, and 3 PM too.
        edges = [edge for edge in edges if not _is_bare_hour(edge)]
        edges = [edge for edge in edges if not _takes_unit_for_weekday(edge, chart)]
    if Category.UNIT in covering:  # In some languages "day" is also the afternoon.
        edges = [edge for edge in edges if not isinstance(edge.value, DayPart)]
    edges = [edge for edge in edges if not _lacks_count(edge, chart)]
    edges = [edge for edge in edges if not _cuts_run(edge, chart)]
    return [edge for edge in edges if not _leads_to_sign(edge, chart)]


def _is_written_time(edge: Edge) -> bool:
    """Where times have dots, "14.30.07" is one, though it looks like a date that is impossible."""
    return edge.rule.is_written and isinstance(edge.value, Clock)


def _is_bare_hour(edge: Edge) -> bool:
    return isinstance(edge.value, Clock) and edge.rule.scope is Scope.NOWHERE


def _takes_unit_for_weekday(edge: Edge, chart: Chart) -> bool:
    """Without a capital, "2 mon" is a length, and no Monday the 2nd."""
    match edge.value:
        case In((Weekday(), Date(None, None))):
            return not chart.text.istitle()
    return False


def _lacks_count(edge: Edge, chart: Chart) -> bool:
    """The 日 of 日前 is a unit that has no count, and no Sunday."""
    return isinstance(edge.value, Open) and any(
        isinstance(child.value, Weekday)
        and len(chart.typed(child.start, child.end)) == 1
        and any(other.category is Category.UNIT for other in chart.starting[child.start])
        for child in edge.children
    )


def _cuts_run(edge: Edge, chart: Chart) -> bool:
    """Whether it parts figures at a mark that also ties them, as in 5/1/5 and 03.07.07."""
    for first, last in pairwise(edge.children):
        if first.category is last.category is Category.WHEN:
            before, after = chart.typed(first.start, last.start), chart.typed(last.start, last.end)
            is_glued = chart.tokens[last.start].is_glued
            if is_glued and _CUT_RUN.search(f"{before}|{after}"):
                return True
    return any(_cuts_run(child, chart) for child in edge.children)


def _leads_to_sign(edge: Edge, chart: Chart) -> bool:
    """The dash of "in - 2 days" is no minus."""
    is_lead = edge.rule.key in WRAPPERS
    return is_lead and chart.tokens[edge.children[0].start].word.spelling == "-"

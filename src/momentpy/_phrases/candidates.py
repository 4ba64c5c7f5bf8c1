"""Which of the edges that cover a whole text may be its date."""

from __future__ import annotations

import re
from collections.abc import Mapping
from itertools import pairwise

from .chart import WRAPPERS, Chart, Edge, tree_of
from .expressions import (
    Clock,
    Date,
    DayPart,
    Grain,
    In,
    Nth,
    Open,
    Shift,
    Weekday,
)
from .nesting import is_period
from .rules import Scope
from .slots import FIRST_YEAR, Category

# The bar stands where two edges meet.
_CUT_RUN = re.compile(
    r"""
      \d/\d+/\|\d | \d/\|\d+/\d
    | (?<![\d.]) (?:\d+\.){1,2} \| \d+\.\d
    | \d\.\|\d{3}(?!\d)
    | \d{4}-\d\d-\|\d\d(?!\d)
    """,
    re.VERBOSE,
)


def candidates(covering: Mapping[Category, list[Edge]], chart: Chart) -> list[Edge]:
    edges = [edge for edge in covering.get(Category.WHEN, ()) if is_period(edge.value)]
    if any(veto.rule.is_idiom for veto in covering.get(Category.VETO, ())):
        edges = [edge for edge in edges if edge.rule.is_idiom or _is_written_time(edge)]
    if Category.LENGTH in covering:  # The Russian "3 дня" is three days, and 3 PM too.
        edges = [edge for edge in edges if not _is_bare_hour(edge)]
        edges = [edge for edge in edges if not _takes_unit_for_weekday(edge, chart)]
    if Category.UNIT in covering:  # In some languages "day" is also the afternoon.
        edges = [edge for edge in edges if not isinstance(edge.value, DayPart)]
    return [edge for edge in edges if not _is_strained(edge, chart)]


def _is_strained(edge: Edge, chart: Chart) -> bool:
    """Whether some part of it makes a phrase of what is more likely a slip."""
    if _leads_to_sign(edge, chart) or _is_cut_time(edge, chart):
        return True
    return any(_is_slip(part, edge, chart) for part in tree_of(edge))


def _is_slip(part: Edge, whole: Edge, chart: Chart) -> bool:
    if not part.children:
        return _is_dotted_number(part, whole, chart)
    is_cut = cuts_run(part, chart) or _lacks_count(part, chart)
    return is_cut or _counts_initials(part) or _subtracts_year(part, whole)


def _is_dotted_number(leaf: Edge, whole: Edge, chart: Chart) -> bool:
    """Within a text, the dot of the Catalan "set." makes it September, and no seven."""
    if leaf.rule.key != "number" or leaf.end == whole.end or leaf.value.value >= FIRST_YEAR:
        return False
    return chart.typed(leaf.start, leaf.end).endswith(".")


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


def _counts_initials(edge: Edge) -> bool:
    """In "6. sr. 2004" a month is cut short, and no Wednesdays are counted through a year."""
    is_in_year = isinstance(edge.value, Nth) and edge.value.outer.grain is Grain.YEAR
    return is_in_year and any(child.rule.scope is not Scope.ANYWHERE for child in edge.children)


def _subtracts_year(edge: Edge, whole: Edge) -> bool:
    """The dash of "3 июня - 2003 г." is no minus."""
    if not isinstance(edge.value, Shift) or edge.rule.scope is not Scope.NOWHERE:
        return False
    is_beside_date = edge.rule.key == "before" or edge is not whole
    terms = edge.value.length.terms if is_beside_date else ()
    return any("year" in term.units and term.amount >= FIRST_YEAR for term in terms)


def _is_cut_time(edge: Edge, chart: Chart) -> bool:
    """The 16 of "Sunday 16:" is an hour that has lost its minutes."""
    last = chart.tokens[edge.end - 1]
    if last.word.number is None or not chart.text.startswith(":", last.end):
        return False
    is_short = len(last.word.spelling) <= 2
    return edge.value.cycle is Grain.MONTH or (edge.value.grain is Grain.HOUR and is_short)


def _lacks_count(edge: Edge, chart: Chart) -> bool:
    """The 日 of 日前 is a unit that has no count, and no Sunday. Nor is the 일 of 7월 일 a 1."""
    is_open = isinstance(edge.value, Open)
    return edge.category is Category.WHEN and any(
        (child.rule.key == "number" or (is_open and isinstance(child.value, Weekday)))
        and len(chart.typed(child.start, child.end)) == 1
        and any(other.category is Category.UNIT for other in chart.starting[child.start])
        for child in (edge.children if is_open else edge.children[-1:])
        if is_open or child.end == edge.end
    )


def cuts_run(edge: Edge, chart: Chart) -> bool:
    """Whether it parts figures at a mark that also ties them, as in 5/1/5, 03.07.07, 1.200."""
    for first, last in pairwise(edge.children):
        if first.category is last.category is Category.WHEN:
            before, after = chart.typed(first.start, last.start), chart.typed(last.start, last.end)
            is_glued = chart.tokens[last.start].is_glued
            if is_glued and _CUT_RUN.search(f"{before}|{after}"):
                return True
    return False


def _leads_to_sign(edge: Edge, chart: Chart) -> bool:
    """The dash of "in - 2 days" is no minus."""
    is_lead = edge.rule.key in WRAPPERS
    return is_lead and chart.tokens[edge.children[0].start].word.spelling == "-"

"""The longest edge may be the wrong one, if it takes a piece of the date beside it."""

from __future__ import annotations

from collections.abc import Iterator

from ..chart import Chart, Edge
from ..expressions import Grain, Several, Weekday
from ..nesting import is_time_of_day
from ..phrasebook import Phrasebook
from ..slots import Category
from .doubts import is_sure
from .spans import Span, core_of

_LONGEST_LEAD = 6  # tokens of a date before the edge that cuts into it


def cuts_date(edge: Edge, chart: Chart, taken: bytearray, book: Phrasebook) -> bool:
    """As a list does in "next [Tuesday or Friday]", and a time in "6 July at [2pm, 7 July]"."""
    if isinstance(edge.value, Several):
        cut = [each for each in _crossing(edge, chart) if each.value.grain >= Grain.DAY]
    elif loose := _loose_ends(edge, chart):
        cut = [
            each
            for each in _crossing(edge, chart)
            if any(
                each.value.cycle > end.value.cycle and _shares_an_end(each, end) for end in loose
            )
        ]
    else:
        return False
    return any(not any(taken[each.start : each.end]) and is_sure(each, chart, book) for each in cut)


def _loose_ends(edge: Edge, chart: Chart) -> list[Edge]:
    """A time that starts it and a weekday that ends it, if a comma parts them from the rest."""
    core, loose = core_of(edge), []
    for comma in range(core.start + 1, core.end - 1):
        if chart.tokens[comma].word.spelling == ",":
            first = (each for each in chart.starting[core.start] if each.end == comma)
            last = (each for each in chart.starting[comma + 1] if each.end == core.end)
            loose += [e for e in first if e.category is Category.WHEN and is_time_of_day(e.value)]
            loose += [each for each in last if isinstance(each.value, Weekday)]
    return loose


def _shares_an_end(edge: Edge, end: Edge) -> bool:
    return edge.start == end.start or edge.end == end.end


def _crossing(edge: Edge, chart: Chart) -> Iterator[Edge]:
    """The single dates that lie partly within an edge."""
    core = core_of(edge)
    for start in range(max(core.start - _LONGEST_LEAD, 0), core.end):
        for other in chart.starting[start]:
            is_single = other.category is Category.WHEN and not isinstance(other.value, Several)
            if is_single and _overlap_in_part(core_of(other), core):
                yield other


def _overlap_in_part(one: Span, other: Span) -> bool:
    first, second = sorted((one, other))
    return first.start < second.start < first.end < second.end

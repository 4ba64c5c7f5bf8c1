"""Which tokens of an edge are its date, and which are each end of its range."""

from __future__ import annotations

from typing import NamedTuple

from ..chart import WRAPPERS, Edge, tree_of
from ..expressions import Clock, Grain
from ..slots import Category

_TWO_HALVES = ("range", "list", "hours_on")
_ONE_END = ("since", "starting", "until", "later_than", "earlier_than", "lasting")


class Span(NamedTuple):
    """Of tokens."""

    start: int
    end: int


def core_of(edge: Edge) -> Span:
    """Without the "on" or "the" that leads to it, or the "sharp" after it."""
    first = last = edge
    while first.children and (child := first.children[0]).category is Category.WHEN:
        if child.start != first.start and first.rule.key not in WRAPPERS:
            break
        first = child
    while last.children and (child := last.children[-1]).category is Category.WHEN:
        if child.end != last.end and last.rule.key not in WRAPPERS:
            break
        last = child
    return Span(first.start, last.end)


def ends_of(edge: Edge) -> list[Span]:
    """The span of each end of a range or item of a list, or of what an open period names."""
    key, children = edge.rule.key, edge.children
    if key in _ONE_END:
        named = next(child for child in children if child.category is Category.WHEN)
        if key == "lasting" and len(children) == 1:  # The length is within its one slot.
            named = next(each for each in tree_of(named)[1:] if each.category is Category.WHEN)
        return [core_of(named)]
    if key in _TWO_HALVES:
        is_after_day = key == "hours_on" and not isinstance(children[0].value, Clock)
        is_after_day &= children[0].category is Category.WHEN
        split = 2 if is_after_day else edge.rule.split
        first, second = children[:split], children[split:]
        later = ends_of(second[0]) if key == "list" else []
        # A pattern's last literal, such as 日, belongs to its end.
        end = edge.end if len(children) > 2 else second[-1].end
        literal = end - second[-1].end
        is_repeated = second[0].start - first[-1].end > literal
        start = Span(core_of(first[0]).start, first[-1].end + literal * is_repeated)
        return [start, *(later or [Span(core_of(second[0]).start, end)])]
    for child in sorted(children, key=lambda child: _names_weekdays_of(edge, child)):
        if spans := ends_of(child):
            if child is not children[0]:
                spans[0] = spans[0]._replace(start=core_of(edge).start)
            if child is not children[-1]:
                spans[-1] = spans[-1]._replace(end=edge.end)
            return spans
    return []


def _names_weekdays_of(edge: Edge, child: Edge) -> bool:
    """As "Saturday and Sunday" does in "Saturday and Sunday, 11 and 12 July"."""
    return child.category is Category.WHEN and child.value.cycle is Grain.WEEK < edge.value.cycle

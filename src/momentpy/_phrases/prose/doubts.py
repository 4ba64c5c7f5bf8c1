"""Weak dates: a bare month, hour or year, or a word with other meanings, needs something more."""

from __future__ import annotations

from collections.abc import Collection

from ..chart import Chart, Edge
from ..expressions import Clock, Half, Several, clock_in
from ..interpreter import is_period
from ..nesting import is_time_of_day
from ..slots import Category
from .spans import core_of, tree_of

_SENTENCE_ENDS = frozenset(".!?:\"'(«„-")


def is_sure(edge: Edge, chart: Chart, doubtful: Collection[str]) -> bool:
    """Whether an edge is a date where it stands, as far as its own words show."""
    tokens = chart.tokens
    if tokens[edge.start].is_inside_word:
        return False
    if edge.end < len(tokens) and tokens[edge.end].is_inside_word:
        return False
    if edge.category is not Category.WHEN:
        return not edge.rule.is_doubtful and "\n" not in chart.typed(edge.start, edge.end)
    if not (is_period(edge.value) or isinstance(edge.value, Several)):
        return False
    if _ends_in_any_number(edge, chart):
        return False
    inner = edge
    while inner.rule.key == "filler":
        inner = inner.children[0]
    if inner.rule.is_doubtful:
        return False
    if inner.rule.key == "cue" or not doubtful:
        return True
    return not (_is_doubtful(inner, chart, doubtful) or _rests_on_doubt(inner, chart, doubtful))


def _is_doubtful(edge: Edge, chart: Chart, doubtful: Collection[str]) -> bool:
    """A listed word with a capital is in doubt only where it is so written within a sentence."""
    typed = " ".join(chart.typed(edge.start, edge.end).split()).rstrip(".")
    if typed.lower() in doubtful:
        return True
    before = chart.tokens[edge.start - 1].word.spelling if edge.start else "."
    return typed in doubtful and before not in _SENTENCE_ENDS


def _rests_on_doubt(edge: Edge, chart: Chart, doubtful: Collection[str]) -> bool:
    """As "next year may" does. A number bears such a word out, and so does a capital."""
    if not edge.children:
        return False
    core = core_of(edge)
    if any(token.word.number is not None for token in chart.tokens[core.start : core.end]):
        return False
    return any(
        leaf.category is Category.WHEN
        and leaf.rule.is_doubtful
        and (leaf.start == core.start or leaf.end == core.end)
        and chart.typed(leaf.start, leaf.end) in doubtful
        for leaf in tree_of(edge)
        if not leaf.children
    )


def _ends_in_any_number(edge: Edge, chart: Chart) -> bool:
    """In "at 15 Main Street" and "May 5 and 12 people", the number counts what follows it."""
    tokens = chart.tokens
    if edge.end == len(tokens):
        return False
    following = tokens[edge.end]
    if not following.word.is_letters or following.keys:
        return False
    last = edge
    while last.children and last.children[-1].end == edge.end:
        last, parent = last.children[-1], last
    if last.category is not Category.NUMBER or last is edge:
        return False
    if parent.rule.key == "list":
        return True
    clock = clock_in(edge.value)
    is_bare = isinstance(clock, Clock) and clock.half is not Half.STATED
    is_bare &= parent.rule.key not in ("clock", "loose_clock", "pattern", "minutes", "range")
    return is_bare and is_time_of_day(edge.value)

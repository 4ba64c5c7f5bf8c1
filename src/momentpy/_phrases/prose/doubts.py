"""Weak dates: a bare month, hour or year, or a word with other meanings, needs something more."""

from __future__ import annotations

from itertools import pairwise

from ..candidates import cuts_run
from ..chart import Chart, Edge, tree_of
from ..expressions import Grain, Seek, Several, Shift, clock_in, layers_of
from ..nesting import is_period, is_time_of_day
from ..phrasebook import Phrasebook
from ..slots import Category
from .spans import core_of
from .stray_numbers import takes_stray_number
from .vetoes import overreaches

_SENTENCE_ENDS = frozenset(".!?:\"'(«„-")


def is_sure(edge: Edge, chart: Chart, book: Phrasebook) -> bool:
    """Whether an edge is a date where it stands, as far as its own words show."""
    if splits_word(edge, chart):
        return False
    if edge.category is not Category.WHEN:
        is_on_one_line = "\n" not in chart.typed(edge.start, edge.end)
        return is_on_one_line and not edge.rule.is_doubtful and not overreaches(edge, chart)
    inner = edge
    while inner.rule.key == "filler":
        inner = inner.children[0]
    if inner.rule.is_doubtful or not (is_period(edge.value) or isinstance(edge.value, Several)):
        return False
    tree = tree_of(inner)
    if any(_is_misread(each, chart) for each in tree) or takes_stray_number(
        edge, tree, chart, book
    ):
        return False
    if _lists_numbers(tree):
        return False
    if inner.rule.key == "cue":
        return not (_is_half_of_anything(edge, tree, chart) or _has_two_names(edge, chart))
    if _is_doubtful(inner, chart, book) or _is_a_name(inner, chart, book):
        return False
    return len(tree) == 1 or not _rests_on_doubt(tree, chart, book)


def _lists_numbers(tree: list[Edge]) -> bool:
    """As "pages 5, 6 and 7" does, with no month."""
    has_bare_list = any(each.rule.key == "list" and each.rule.is_doubtful for each in tree)
    return has_bare_list and not any(each.rule.key == "month" for each in tree)


def _is_half_of_anything(edge: Edge, tree: list[Edge], chart: Chart) -> bool:
    """Games have halves too, so "in the second half" needs a word for the year."""
    return any(
        half.rule.is_doubtful
        and half.children[0].category is Category.ORDINAL
        and not any(each.category is Category.UNIT for each in chart.starting[half.end - 1])
        for half in tree
        if half.rule.key == "half_year" and half.value == edge.value
    )


def _has_two_names(edge: Edge, chart: Chart) -> bool:
    """As the French "mar" has, which is no date without its cue: Tuesday, and March."""
    core = core_of(edge)
    meanings = [
        each.value
        for each in chart.starting[core.start]
        if each.end == core.end and each.category is Category.WHEN
    ]
    return {each.grain for each in meanings} >= {Grain.DAY, Grain.MONTH}


def splits_word(edge: Edge, chart: Chart) -> bool:
    tokens = chart.tokens
    first = tokens[edge.start]
    if first.is_inside_word or (edge.end < len(tokens) and tokens[edge.end].is_inside_word):
        return True
    # The "up" of "stand-up to Friday".
    is_tied = first.is_glued and edge.start > 1 and tokens[edge.start - 1].word.spelling == "-"
    has_lead = bool(edge.children) and edge.children[0].start > edge.start
    return is_tied and has_lead and tokens[edge.start - 1].is_glued


def _is_misread(edge: Edge, chart: Chart) -> bool:
    """A letter for a unit ("3D"), a piece of "3/4/5", an age for an hour, or a list's lines."""
    if edge.category is Category.UNIT:
        typed = chart.typed(edge.start, edge.end).rstrip(".")
        return len(typed) == 1 and typed.isupper() and chart.tokens[edge.start].is_glued
    if edge.category is not Category.WHEN or not edge.children:
        return False
    if len(edge.children) == 1 and (unit := edge.children[0]).category is Category.UNIT:
        typed = chart.typed(unit.start, unit.end)
        return len(typed) == 1 and typed.isascii()
    if cuts_run(edge, chart):
        return True
    outer = layers_of(edge.value)[-1]
    if isinstance(outer, Shift) and outer.grain > Grain.WEEK and edge.value.grain < Grain.DAY:
        return True  # "Two years ago at 18" gives an age, or no exact day.
    return edge.rule.key == "join" and any(
        _are_on_two_lines(first, second, chart) for first, second in pairwise(edge.children)
    )


def _are_on_two_lines(first: Edge, second: Edge, chart: Chart) -> bool:
    if first.category is not Category.WHEN or second.category is not Category.WHEN:
        return False
    start = chart.tokens[second.start].start
    is_apart = "\n" in chart.text[chart.tokens[first.end - 1].end : start]
    is_timed = clock_in(first.value) or clock_in(second.value)
    return bool(is_apart and is_timed and not chart.text[start].islower())


def _is_within_sentence(position: int, chart: Chart) -> bool:
    tokens = chart.tokens
    if position == 0 or tokens[position - 1].word.spelling in _SENTENCE_ENDS:
        return False
    return "\n" not in chart.text[tokens[position - 1].end : tokens[position].start]


def _is_doubtful(edge: Edge, chart: Chart, book: Phrasebook) -> bool:
    """A listed word with a capital is in doubt only where it is so written within a sentence."""
    typed = " ".join(chart.typed(edge.start, edge.end).split()).rstrip(".")
    if typed.lower() in book.rules.doubtful:
        return True
    return typed in book.rules.doubtful and _is_within_sentence(edge.start, chart)


def _is_a_name(edge: Edge, chart: Chart, book: Phrasebook) -> bool:
    """As "Domingo" is in "Juan Domingo Perón", where weekdays have no capital."""
    tokens, text = chart.tokens, chart.text
    token = tokens[edge.start]
    if edge.end > edge.start + 1 or book.dialect.names["dddd"].forms[0][0][0].isupper():
        return False
    typed, beside = text[token.start : token.end], tokens[edge.end : edge.end + 1]
    if not typed.istitle():
        return False
    if _is_within_sentence(edge.start, chart):
        beside += [tokens[edge.start - 1]] * _is_within_sentence(edge.start - 1, chart)
    elif typed not in book.rules.doubtful or edge.rule.key != "weekday":
        return False  # At a sentence's start, only one that the locale lists as a name.
    return any(book.is_of_no_date(each) and text[each.start].isupper() for each in beside)


def _rests_on_doubt(tree: list[Edge], chart: Chart, book: Phrasebook) -> bool:
    """As "next year may" and "march 20 miles" do.

    A capital bears such a word out, unless it only starts the sentence: "Ma prochaine réunion".
    """
    core, tokens = core_of(tree[0]), chart.tokens
    numbers = sum(token.word.number is not None for token in tokens[core.start : core.end])
    is_whole = numbers and {"weekday", "month"} <= {each.rule.key for each in tree}
    if numbers > 1 or is_whole:
        return False
    for leaf in tree:
        is_name = leaf.category is Category.WHEN and leaf.rule.is_doubtful and not leaf.children
        is_outermost = leaf.start == core.start or leaf.end == core.end
        if not (is_name and is_outermost) or _is_stepped_season(leaf, tree):
            continue
        typed = chart.typed(leaf.start, leaf.end)
        if leaf.rule.key == "weekday" and not (numbers or _is_within_sentence(leaf.start, chart)):
            typed = typed.lower()
        if typed in book.rules.doubtful:
            following = chart.starting[leaf.end] if leaf.end < core.end else ()
            is_borne_out = any(
                each.category is Category.ORDINAL
                or (each.category is Category.NUMBER and each.value.digits == 4)
                or (each.category is Category.WHEN and is_time_of_day(each.value))
                for each in following
            )
            if not is_borne_out and typed.islower():
                return True
    return False


def _is_stepped_season(leaf: Edge, tree: list[Edge]) -> bool:
    """After "last" or "next", "fall" and "spring" are no verbs."""
    return leaf.rule.key == "season" and any(
        isinstance(each.value, Seek) and each.children == (leaf,) for each in tree
    )

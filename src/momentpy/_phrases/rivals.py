"""Which of the parses of one span come first."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from .chart import Edge, tree_of
from .expressions import Clock, Date, layers_of
from .figures import STAMP
from .rules import Scope


def in_ranks(edges: list[Edge]) -> list[list[Edge]]:
    """The second rank counts only if the first names no period. Within one, all must agree."""
    if len(edges) > 1:
        edges = _unless(_is_strained, edges)
        edges = _unless(_subtracts_from_clock, with_whole_names(edges))
    first = _unless(lambda edge: not _is_written(edge), edges)
    return [rank for rank in (first, [edge for edge in edges if edge not in first]) if rank]


def with_whole_names(edges: list[Edge]) -> list[Edge]:
    """Without those that cut up what another reads as one name, or as one night."""
    edges = _unless(lambda edge: not _is_overnight(edge), edges)
    names = [name for edge in edges for name in _names_in(edge)]
    edges = _unless(lambda edge: _cuts_up(edge, names), edges)
    words = {position for edge in edges for position in _words_of_parts(edge)}
    return _unless(lambda edge: any(name.start in words for name in _names_in(edge)), edges)


def _words_of_parts(edge: Edge) -> Iterator[int]:
    """The tokens that name a part of a day only beside that day: "natten til", "Sonntagmorgen"."""
    for part in tree_of(edge):
        if part.rule.key == "part" and part.children:
            yield from range(part.start, part.children[0].start)
            yield from range(part.children[0].end, part.end)


def _unless(is_worse: Callable[[Edge], bool], edges: list[Edge]) -> list[Edge]:
    return [edge for edge in edges if not is_worse(edge)] or edges


def _names_in(edge: Edge) -> list[Edge]:
    """Its plain words, such as "New Year's Eve"."""
    leaves = (each for each in tree_of(edge) if not each.children)
    return [leaf for leaf in leaves if leaf.rule.is_idiom and leaf.rule is not STAMP]


def _is_strained(edge: Edge) -> bool:
    """Whether it needs a name that prose would doubt, such as a Thursday in "5th"."""
    return any(name.rule.scope is not Scope.ANYWHERE for name in _names_in(edge))


def _is_overnight(edge: Edge) -> bool:
    """Neither number of "в ночь с 5 на 6 июня" is an hour of that night."""
    return any(each.rule.key == "overnight" for each in tree_of(edge))


def _subtracts_from_clock(edge: Edge) -> bool:
    """Where "11h" is also a time, the dash of "9h-11h" is no minus."""
    is_minus = edge.rule.key == "before" and edge.rule.scope is Scope.NOWHERE
    return is_minus and isinstance(layers_of(edge.children[0].value)[0], Clock)


def _cuts_up(edge: Edge, names: list[Edge]) -> bool:
    """Whether it takes a piece of a name for a name of its own: the "morgen" of "i morgen"."""
    return any(
        name.start <= piece.start
        and piece.end <= name.end
        and piece.end - piece.start < name.end - name.start
        for piece in _names_in(edge)
        for name in names
    )


def _is_written(edge: Edge) -> bool:
    """Whether the locale writes just that, or it is made of a whole date that `parse` read."""
    rule = edge.rule
    if isinstance(edge.value, Date) and edge.value.year_digits == 2:
        return True  # A spreadsheet writes "Jul-02" for 2002.
    return rule.is_idiom or rule.is_written or any(each.rule is STAMP for each in edge.children)

"""Counted phrases in a row, which add up: "3 days ago, 4 hours ago" and "now - 2 hours"."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from ..._cldr.units import UNITS
from ..amounts import Count, next_starts
from ..failure import Code
from ..text.source import Source
from .counted_words import CountedWords
from .senses import NOW, Counted, Sense, Shift, Spot, Step, Unclear

_SIGNS = "+-"


def chains_of(links: list[Spot], source: Source, words: CountedWords) -> Iterator[Spot]:
    """The longest chain that each of some spots starts."""
    longest: dict[int, Spot] = {}  # of the chains and single counts, by their starts
    for link in sorted(links, key=lambda link: -link.start):
        counts = [*_counts_of(link, words)]
        starts = next_starts(source, link.end + source.text.startswith(".", link.end), words.units)
        rests = [longest[at] for at in starts if at in longest]
        spot = link._replace(senses=counts)
        if rest := max(rests, key=lambda each: each.end, default=None):
            if NOW in link.senses and source.text[rest.start] in _SIGNS:
                yield Spot(link.start, rest.end, [*map(_as_chain, rest.senses)])
            elif counts:
                spot = Spot(link.start, rest.end, _sums(counts, rest))
                yield spot
        if counts and spot.end > longest.get(link.start, spot._replace(end=0)).end:
            longest[link.start] = spot


def _counts_of(link: Spot, words: CountedWords) -> Iterator[Counted | Unclear]:
    for sense in link.senses:
        if isinstance(sense, Counted | Unclear):
            yield sense
        elif isinstance(sense, Shift) and sense.count:
            step = Step(Count(link.start, link.end, abs(sense.count)), sense.unit)
            yield Counted((step,), 1 if sense.count > 0 else -1, words.symbols)


def _as_chain(sense: Sense) -> Sense:
    return replace(sense, is_chain=True) if isinstance(sense, Counted) else sense


def _sums(firsts: list[Counted | Unclear], rest: Spot) -> list[Sense]:
    """One sense at most, so that a long chain of doubtful words does not multiply them."""
    both = (*firsts, *rest.senses)
    if unclear := next((each for each in both if isinstance(each, Unclear)), None):
        return [unclear]
    sums = {
        _sum(first, other)
        for first in firsts
        for other in rest.senses
        if isinstance(first, Counted) and isinstance(other, Counted) and first.sign == other.sign
    }
    if not sums:
        return [Unclear(Code.CONFLICT, "one count goes back and another forward", rest.start)]
    if len(sums) > 1:
        return [Unclear(Code.AMBIGUOUS, "the counts have several meanings", rest.start)]
    return [*sums]


def _sum(first: Counted, other: Counted) -> Counted:
    steps = sorted((*first.steps, *other.steps), key=lambda step: UNITS.index(step.unit))
    return replace(first, steps=tuple(steps), is_chain=True)

"""A Style in a locale, with its calendar and its clock."""

from __future__ import annotations

from .._locale.grammar import Grammar
from .._notation.items import Layout
from .._notation.patterns import LENGTHS, Length, Style
from .._notation.skeletons import Piece, Unit, fields_of, fill, pieces_of
from .matching import TWELVE_HOURS
from .skeletons import asked_fields, hour_of, matcher_for, single_layout

_TIME_SKELETONS = {"full": "jmmsszzzz", "long": "jmmssz", "medium": "jmmss", "short": "jmm"}


def style_layout(style: Style, grammar: Grammar) -> Layout:
    return single_layout(style_pattern(style, grammar))


def style_pattern(style: Style, grammar: Grammar) -> list[Piece]:
    data = matcher_for(grammar).data
    time = _time_pattern(style.time, grammar) if style.time else []
    if not style.date:
        return time
    date = pieces_of(data.dates[LENGTHS.index(style.date)])
    # Babel's own glue lacks the "at" that browsers write.
    return fill(pieces_of(data.glue_with_at[style.date]), time, date) if time else date


def _time_pattern(length: Length, grammar: Grammar) -> list[Piece]:
    """The language's pattern, unless the region or a preference has the other clock."""
    matcher, hour = matcher_for(grammar), hour_of(grammar)
    usual = pieces_of(matcher.data.times[LENGTHS.index(length)])
    if (fields_of(usual)[Unit.HOUR].letter in TWELVE_HOURS) == (hour in TWELVE_HOURS):
        return usual
    return matcher.pattern(asked_fields(_TIME_SKELETONS[length], hour))

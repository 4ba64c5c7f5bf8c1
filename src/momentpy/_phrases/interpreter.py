"""Reading a whole text as one expression."""

from __future__ import annotations

from datetime import datetime

from .._notation.items import HOUR_FIELDS, Field
from .._parse.failure import Code, Failure
from .._parse.fields.record import Record
from .._parse.policy import Context, Prefer
from .chart import Edge
from .complaints import at_its_cause, reason_for
from .expressions import (
    Expression,
    Fixed,
    Grain,
    Near,
    layers_of,
)
from .meanings import Meaning, Request, meaning_of
from .phrasebook import Phrasebook
from .whole_text import whole_text

_GRAINS = {
    Field.FRACTION: Grain.MICROSECOND,
    Field.SECOND: Grain.SECOND,
    Field.MINUTE: Grain.MINUTE,
    **dict.fromkeys(HOUR_FIELDS, Grain.HOUR),
    **dict.fromkeys((Field.DAY, Field.DAY_OF_YEAR, Field.ISO_WEEKDAY), Grain.DAY),
    Field.ISO_WEEK: Grain.WEEK,
    Field.MONTH: Grain.MONTH,
}


def interpret_in(text: str, book: Phrasebook, request: Request) -> tuple[Meaning, Edge | None]:
    """The text's meaning, and the edge that gave it, unless `parse` did. Raises a Failure."""
    context = request.context
    try:
        whole = whole_text(text, book, context)
    except Failure as failure:
        if failure.code is Code.TOO_LONG and (meaning := _whole_date(text, book, request)):
            return meaning, None
        raise
    of_phrase = None
    for rank in whole.dates:
        try:
            meaning = meaning_of(_preferred(rank, context), book, request)
        except Failure as failure:
            if failure.code is Code.AMBIGUOUS:
                of_phrase = failure
                break
            of_phrase = of_phrase or at_its_cause(failure, rank[0], whole.chart)
        else:
            if not _parse_differs(meaning, rank[0], text, book, context):
                return meaning, rank[0]
    if meaning := _whole_date(text, book, request):
        return meaning, None
    if of_phrase and of_phrase.code is Code.AMBIGUOUS:
        raise of_phrase
    raise reason_for(whole, book, context, of_phrase)


def _parse_differs(
    meaning: Meaning, edge: Edge, text: str, book: Phrasebook, context: Context
) -> bool:
    """Whether it is a whole date that `parse` reads otherwise, as with an offset before a year."""
    period = meaning.period
    if period.grain >= Grain.DAY or not edge.children or "year" in period.assumed:
        return False
    value = book.whole_dates.read(text, context)
    return bool(value and value != (meaning.shown(period.start) if value.tzinfo else period.start))


def _preferred(edges: list[Edge], context: Context) -> list[Expression]:
    """`prefer` settles a word for both yesterday and tomorrow."""
    expressions = [edge.value for edge in edges]
    return on_preferred_side(expressions, context.prefer) if len(edges) > 1 else expressions


def on_preferred_side(expressions: list[Expression], prefer: Prefer | None) -> list[Expression]:
    outermost = [layers_of(expression)[-1] for expression in expressions]
    steps = [layer.steps for layer in outermost if isinstance(layer, Near)]
    if prefer is Prefer.NEAREST or len(steps) != len(expressions) or min(steps) != -max(steps):
        return expressions
    wanted = max(steps) if prefer is Prefer.FUTURE else min(steps)
    return [each for each, step in zip(expressions, steps, strict=True) if step == wanted]


def _whole_date(text: str, book: Phrasebook, request: Request) -> Meaning | None:
    """As `parse` reads it. It knows more ways to write one than a sentence should."""
    reader = book.whole_dates
    value = reader.read(text, request.context)
    record = reader.record(text, request.context) if value else None
    if value is None or record is None:
        return None
    return meaning_of([_fixed(value, record)], book, request)


def _fixed(value: datetime, record: Record) -> Fixed:
    stated = record.starts.keys() | record.numbers.keys()
    grain = min((grain for field, grain in _GRAINS.items() if field in stated), default=Grain.YEAR)
    return Fixed(value, grain, frozenset(["century"] if record.short_years else []))

"""A zone's name as one token. Names are looked for only in text that has a word left unknown."""

from __future__ import annotations

import re
from collections.abc import Sequence
from datetime import datetime
from itertools import accumulate

from ..._locale.dialect import Dialect
from ..._time.zones import in_zone
from ..failure import Failure
from ..fields.build import Builder, placed
from ..fields.record import ZoneName
from ..fields.slots import offset_of
from ..policy import NO_CONTEXT, Context
from ..text.folding import fold
from ..text.source import Source
from ..zones import common_name_end, is_in_use, zone_name_end, zone_named
from .lexer import Lexicon
from .outlines import may_be_whole
from .tokens import SPACE, UNKNOWN, ZONE, Kind, Shape

# A name may start with words that a date has too: "hora de verano".
_MOST_TOKENS_BEFORE = 12
_has_numeric_time = re.compile("[0-9][:.][0-9]{2}|[0-9][ t_][0-9]{4,6} ?[a-z]|[0-9]{12}").search
_ends_with_time = re.compile(r"[0-9][:.][0-9]{2}[0-9.,:+ -]{0,24}(?:[ap]m)? \(?\Z").search
_has_capitals = re.compile("[A-Z]{3}").search
_has_digit_after_letter = re.compile("[a-z][+-]?[0-9]").search
_CLOCK_KINDS = frozenset((Kind.HOUR_MARK, Kind.PERIOD, Kind.NOON, Kind.MIDNIGHT))


def may_name_zone_by_digits(pieces: list[str], shape: Shape) -> bool:
    """Whether other digits could make or unmake a zone's name, as in "EST5EDT" or "Etc/GMT+5"."""
    starts = [shape.index(form) for form in (UNKNOWN, ZONE) if form in shape]
    return bool(starts and _has_digit_after_letter("".join(pieces[min(starts) :])))


def without_false_names(pieces: list[str], shape: Shape, source: Source) -> Shape:
    """The shape, but "CET" after a time is left unknown, though it folds to Croatian's "čet"."""
    if not _has_capitals(source.typed):
        return shape
    start = 0
    for at, (piece, form) in enumerate(zip(pieces, shape, strict=True)):
        is_name = Kind.WEEKDAY in form.kinds or Kind.MONTH in form.kinds
        end = start + len(piece)
        if (
            is_name
            and _ends_with_time(source.text, 0, start)
            and source.typed_between(start, end) == piece.upper()
            and is_in_use(piece)
        ):
            return (*shape[:at], UNKNOWN, *shape[at + 1 :])
        start = end
    return shape


def with_zone(
    pieces: list[str],
    shape: Shape,
    source: Source,
    lexicon: Lexicon,
    start: int = 0,
    *,
    with_cldr: bool = True,
) -> tuple[list[str], Shape]:
    """The pieces and shape, with the name that covers the first unknown word as a ZONE, if any."""
    text = "".join(pieces)
    has_time = _has_numeric_time(text) or any(_CLOCK_KINDS & form.kinds for form in shape)
    if UNKNOWN not in shape:
        return pieces, shape
    unknown = shape.index(UNKNOWN)
    if not (has_time or may_be_whole(shape[:unknown])):
        return pieces, shape
    starts = list(accumulate(map(len, pieces), initial=start))
    for first in range(max(0, unknown - _MOST_TOKENS_BEFORE), unknown + 1):
        form = shape[first]
        if form is SPACE or form.width or form.mark not in ("", "+", "-", "("):
            continue
        at = starts[first]
        end = zone_name_end(source, at) if with_cldr else common_name_end(source.text, at)
        if end is not None and starts[unknown] < end <= starts[-1]:
            rest = lexicon.split(text[end - start :])
            name = source.text[starts[first] : end]
            return [*pieces[:first], name, *rest], (*shape[:first], ZONE, *lexicon.shape(rest))
    return pieces, shape


def in_named_zone(wall_of: Builder, place: int, dialect: Dialect, otherwise: Builder) -> Builder:
    """A builder that gives the wall clock the zone named at `place`, with no record between."""

    def build(texts: Sequence[str], context: Context) -> datetime | None:
        name = fold(texts[place])
        needs_now = context.prefer or context.now
        if needs_now or offset_of(name) or not (wall := wall_of(texts, NO_CONTEXT)):
            return otherwise(texts, context)
        try:
            zone = zone_named(ZoneName(name), wall, dialect, context.zone)
            return placed(in_zone(wall, zone), context)
        except (Failure, OverflowError):
            return None

    return build

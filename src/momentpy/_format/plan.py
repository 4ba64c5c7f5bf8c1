"""A layout and a locale as a plan: text, table look-ups and a few computed parts.

Single values and whole columns are both formatted from this plan, so they cannot disagree.
"""

from __future__ import annotations

from datetime import datetime
from functools import lru_cache

from .._calendars.gregorian import GREGORIAN
from .._errors import PatternError, quote
from .._locale.dialect import Dialect
from .._notation.items import (
    HOUR_FIELDS,
    NAME_STYLES,
    OFFSET_FIELDS,
    PERIOD_FIELDS,
    UNIX_FIELDS,
    ZONE_FIELDS,
    Field,
    Item,
    Layout,
    Literal,
)
from . import keys
from .layouts import PeriodWord, era_key, written_eras, written_names, written_periods
from .numbers import NUMBER_FIELDS, number_parts
from .offsets import zone_function
from .parts import Computed, Lookup, Segment

_NAMED_FIELDS = (Field.MONTH, Field.WEEKDAY, Field.QUARTER)
_ZONED_FIELDS = OFFSET_FIELDS | ZONE_FIELDS | UNIX_FIELDS


def make_plan(layout: Layout, dialect: Dialect) -> list[Segment]:
    # A locale's rules read the whole pattern for each name, so a repeated item is planned once.
    planned = {item: _parts(item, layout, dialect) for item in set(layout.items())}
    plan: list[Segment] = []
    for piece in layout.flattened():
        if isinstance(piece, Literal):
            plan.append(dialect.localize(piece.text) if piece.is_localized else piece.text)
        else:
            plan += planned[piece]
    return plan


def _parts(item: Item, layout: Layout, dialect: Dialect) -> list[Segment]:
    if dialect.calendar_system is not GREGORIAN:
        from .in_calendar import calendar_part

        if part := calendar_part(item, layout, dialect):
            return [part]
    if item.field in _NAMED_FIELDS and item.style in NAME_STYLES:
        return [_names(item, layout, dialect)]
    if item.field in NUMBER_FIELDS:
        return number_parts(item, dialect)
    if item.field in PERIOD_FIELDS:
        return [_period(item, layout, dialect)]
    if item.field is Field.ERA:
        return [_era(item, dialect)]
    if item.field in _ZONED_FIELDS:
        return [Computed(item, zone_function(item, dialect))]
    raise PatternError(f"nothing writes {quote(item.token)}, the {item.field} as {item.style.name}")


def _names(item: Item, layout: Layout, dialect: Dialect) -> Lookup:
    words = tuple(map(dialect.localize, written_names(item, layout, dialect)))
    if item.field is Field.WEEKDAY:
        return Lookup(keys.WEEKDAY, words)
    if item.field is Field.QUARTER:
        words = tuple(words[month // 3] for month in range(12))
    return Lookup(keys.MONTH, ("", *words))


def _era(item: Item, dialect: Dialect) -> Segment:
    if words := written_eras(item, dialect):
        return dialect.localize(words[GREGORIAN.eras[0]])
    key = era_key(item)
    return Computed(item, lambda value: dialect.localize(getattr(dialect.era_of(value), key, "")))


def _period(item: Item, layout: Layout, dialect: Dialect) -> Segment:
    spans, noon, midnight = written_periods(item, dialect, layout.keeps_narrow_spaces)
    lookup = _spans_table(tuple(s._replace(word=dialect.localize(s.word)) for s in spans))
    if not noon and not midnight:
        return lookup
    instants = {hour: dialect.localize(word) for hour, word in ((12, noon), (0, midnight)) if word}
    # It is noon when the time, as far as the pattern shows it, is 12 sharp.
    shown = {other.field for other in layout.items()}
    hides_minutes = Field.MINUTE not in shown and not shown.isdisjoint(HOUR_FIELDS)
    hides_seconds = Field.SECOND not in shown

    def write(value: datetime) -> str:
        is_sharp = (hides_minutes or not value.minute) and (hides_seconds or not value.second)
        return (is_sharp and instants.get(value.hour)) or lookup.table[value.hour]

    return Computed(item, write)


@lru_cache(maxsize=256)
def _spans_table(spans: tuple[PeriodWord, ...]) -> Lookup:
    by_minute: list[str] = []
    for span in spans:
        by_minute += [span.word] * (span.end - span.start)
    if any(span.start % 60 for span in spans):
        return Lookup(keys.MINUTE_OF_DAY, tuple(by_minute))
    return Lookup(keys.HOUR, tuple(by_minute[::60]))

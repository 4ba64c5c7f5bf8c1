"""For each shape, its terms and where their digits are."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import tzinfo
from enum import Enum, auto
from typing import NamedTuple
from zoneinfo import ZoneInfo

from ..._notation.items import HOUR_FIELDS, TIME_FIELDS, Field
from ..._parse.fields.slots import (
    Digits,
    EraName,
    MonthName,
    NamedZone,
    Number,
    PeriodName,
    Slot,
    UtcOffset,
    WeekdayName,
    Year,
)
from ..._parse.policy import Context
from .blocks import DIGIT, Pair, pairs_of
from .pieces import CutText, Piece
from .terms import Day, Hour, IanaZone, MinuteOrSecond, Month, Term, Weekday, WholeDay, Zone

# More would not fit in a key of 64 bits.
_MOST_PAIRS, _MOST_ZONE_PAIRS, _MOST_MICROSECOND_DIGITS = 6, 3, 17
_FRACTION_DIGITS = 6
_UNSIGNED = re.compile(rf"({DIGIT}+)(?:\.{DIGIT}+)?")


class Component(Enum):
    MONTH = auto()  # with its year and era
    DAY = auto()
    WEEKDAY = auto()
    HOUR = auto()  # with its day period
    MINUTE = auto()
    SECOND = auto()
    ZONE = auto()
    # These have no term of their own.
    FRACTION = auto()
    UNIX_TIME = auto()
    OTHER_DATE = auto()  # a week, a quarter, a day of the year
    OTHER_TIME = auto()


_KINDS: dict[Component, type[Term]] = {
    Component.MONTH: Month,
    Component.DAY: Day,
    Component.WEEKDAY: Weekday,
    Component.HOUR: Hour,
    Component.MINUTE: MinuteOrSecond,
    Component.SECOND: MinuteOrSecond,
    Component.ZONE: Zone,
}
_BY_SLOT = {
    MonthName: Component.MONTH,
    EraName: Component.MONTH,
    WeekdayName: Component.WEEKDAY,
    PeriodName: Component.HOUR,
    UtcOffset: Component.ZONE,
    NamedZone: Component.ZONE,
}
_BY_FIELD = {
    **dict.fromkeys(TIME_FIELDS, Component.OTHER_TIME),
    **dict.fromkeys(
        (Field.YEAR, Field.ERA_YEAR, Field.BUDDHIST_YEAR, Field.MONTH), Component.MONTH
    ),
    **dict.fromkeys(HOUR_FIELDS, Component.HOUR),
    Field.DAY: Component.DAY,
    Field.MINUTE: Component.MINUTE,
    Field.SECOND: Component.SECOND,
    Field.FRACTION: Component.FRACTION,
    Field.UNIX_SECONDS: Component.UNIX_TIME,
}


class Placed(NamedTuple):
    piece: Piece
    places: range  # among the shape's digits


class ShapeTerms(NamedTuple):
    """A shape's terms. A fraction or a Unix time has too many values to be one."""

    terms: dict[Component, Term]
    pairs: dict[Component, list[Pair]]
    unit: int  # of the fraction or the Unix time, in microseconds
    pattern: int  # its place in a list


NO_PLAN = ShapeTerms({}, {}, 1, 0)


class Planner:
    """Plans for one column. They share their terms, so that no value is worked out twice."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._terms: dict[object, Term] = {}
        self._zones: dict[tzinfo | None, int] = {}

    def plan(self, shape: str, cut: CutText, pattern: int) -> ShapeTerms:
        parts = _parts(shape, cut)
        if (
            parts is None
            or Component.OTHER_TIME in parts
            or len(parts.get(Component.FRACTION, ())) > 1
        ):
            return NO_PLAN
        if Component.UNIX_TIME in parts:
            is_alone = len(cut.pieces) == 1
            return _unix_plan(*parts[Component.UNIX_TIME][0], pattern) if is_alone else NO_PLAN
        if Component.DAY in parts:
            if Component.OTHER_DATE in parts:
                return NO_PLAN
        elif self._context.prefer:
            return NO_PLAN  # How long a stretch it names then depends on its time.
        else:
            parts[Component.MONTH] += parts.pop(Component.OTHER_DATE, []) + parts.pop(
                Component.WEEKDAY, []
            )
        hours = [placed.piece.slot for placed in parts[Component.HOUR]]
        if hours and all(isinstance(slot, PeriodName) for slot in hours):
            return NO_PLAN
        kinds = _KINDS if Component.DAY in parts else {**_KINDS, Component.MONTH: WholeDay}
        pairs = {part: [p for each in parts[part] for p in pairs_of(each.places)] for part in kinds}
        if (
            len(pairs[Component.ZONE]) > _MOST_ZONE_PAIRS
            or max(map(len, pairs.values())) > _MOST_PAIRS
        ):
            return NO_PLAN
        terms = {part: self._term(kind, parts[part], cut) for part, kind in kinds.items()}
        fraction = next(
            (each.places[:_FRACTION_DIGITS] for each in parts[Component.FRACTION]), range(0)
        )
        pairs[Component.FRACTION] = pairs_of(fraction)
        return ShapeTerms(terms, pairs, 10 ** (_FRACTION_DIGITS - len(fraction)), pattern)

    def _term(self, kind: type[Term], fields: list[Placed], cut: CutText) -> Term:
        pieces = tuple(placed.piece for placed in fields)
        key = (kind, pieces, cut.dialect, cut.policy)
        if key not in self._terms:
            arguments = (pieces, cut.dialect, cut.policy, self._context)
            if kind is not Zone:
                self._terms[key] = kind(*arguments)
            elif not pieces and isinstance(self._context.zone, ZoneInfo):
                self._terms[key] = IanaZone(*arguments, self._zones)
            else:
                self._terms[key] = Zone(*arguments, self._zones)
        return self._terms[key]


def _parts(shape: str, cut: CutText) -> dict[Component, list[Placed]] | None:
    """None unless the fields' digits are just the shape's, with none in a literal or a word."""
    has_other_digits = any(c.isnumeric() and c != DIGIT and not c.isalpha() for c in shape)
    parts: dict[Component, list[Placed]] = defaultdict(list)
    start = 0
    for piece in (each for whole in cut.pieces for each in _unpacked(whole)):
        stop = start + piece.text.count(DIGIT)
        parts[_part_of(piece.slot)].append(Placed(piece, range(start, stop)))
        start = stop
    return parts if start == shape.count(DIGIT) and not has_other_digits else None


def _unpacked(piece: Piece) -> Iterator[Piece]:
    if isinstance(piece.slot, Digits):
        first, others = piece.slot
        yield Piece(first, piece.text[sum(width for _, width in others) :])
        yield from (Piece(slot, DIGIT * width) for slot, width in others)
    else:
        yield piece


def _part_of(slot: Slot) -> Component:
    if isinstance(slot, Number | Year):
        return _BY_FIELD.get(slot.field, Component.OTHER_DATE)
    return _BY_SLOT[type(slot)]


def _unix_plan(piece: Piece, places: range, pattern: int) -> ShapeTerms:
    match = _UNSIGNED.fullmatch(piece.text)
    if match is None or not isinstance(piece.slot, Number):
        return NO_PLAN
    zeros = len(str(piece.slot.convert("1"))) - 1
    width = len(match[1]) + zeros
    if width > _MOST_MICROSECOND_DIGITS:
        return NO_PLAN
    unit = 10 ** max(0, width - len(places))
    return ShapeTerms({}, {Component.UNIX_TIME: pairs_of(places[:width])}, unit, pattern)

"""Summing the terms of a block's rows."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ..._locale.dialect import Dialect
from ..._parse.failure import TEXT_LIMIT
from ..._parse.parser import Parser
from ..._parse.policy import Context
from .blocks import Block
from .library import Array, Arrays
from .pieces import Cutter, CutText
from .plans import NO_PLAN, Component, Planner, ShapeTerms
from .terms import EPOCH_DAY, EVERY_WEEKDAY, LENGTHS, ORDINALS, UNKNOWN, ZONES, Zone

_MICROSECONDS_A_DAY = 86_400_000_000
_THURSDAY = 3  # the first of 1970
# Planning a shape costs as much as reading about this many rows singly.
_ROWS_A_PLAN = 24
_MOST_PLANS = 1 << 15

# Gives a shape's fields, and the place of their pattern in a list.
CutShape = Callable[[str], tuple[CutText, int] | None]


class Sums(NamedTuple):
    """`ticks` are microseconds from 1970, on the wall clock for naive values and else in UTC."""

    ticks: Array
    # Those that have no ticks yet. Also the first of each zone and of each pattern, which show
    # whether zones are mixed, and which patterns of a list the column needs.
    scalar_rows: list[int]


def pattern_cutter(parser: Parser, context: Context) -> CutShape:
    cutters = [Cutter(each, parser.dialect, parser.careful, context) for each in parser.patterns]

    def cut_shape(shape: str) -> tuple[CutText, int] | None:
        # Where several patterns of a list may fit, the whole column must choose between them.
        fitting = [n for n, each in enumerate(cutters) if len(cutters) == 1 or each.may_fit(shape)]
        cut = cutters[fitting[0]].cut(shape) if len(fitting) == 1 else None
        return cut and (cut, fitting[0])

    return cut_shape


class BlockReader:
    """For one column. `dialect` has the digits that its texts may be in."""

    def __init__(self, cut: CutShape, dialect: Dialect, context: Context, arrays: Arrays) -> None:
        self._cut, self._dialect, self._arrays = cut, dialect, arrays
        self._planner, self._plans = Planner(context), dict[str, ShapeTerms]()

    def read(self, data: bytes) -> Sums:
        block = Block(data, self._dialect, self._arrays)
        plans = self._plans_of(block)
        if any(is_unix := [Component.UNIX_TIME in plan.pairs for plan in plans]):
            ticks, zones = _microseconds(block, plans, Component.UNIX_TIME), block.zeros
            is_certain = block.zeros + block.by_shape(is_unix) > 0
        else:
            days, has_day = self._days(block, plans)
            clock = _microseconds(block, plans, Component.FRACTION)
            for part in (Component.HOUR, Component.MINUTE, Component.SECOND):
                clock = clock + self._values(block, plans, part)
            zone = self._values(block, plans, Component.ZONE, days)
            ticks, zones = days * _MICROSECONDS_A_DAY + clock - zone // ZONES, zone % ZONES
            is_certain = has_day & (clock >= 0) & (zone != UNKNOWN)
        patterns = block.by_shape([None if plan is NO_PLAN else plan.pattern for plan in plans])
        firsts = {*self._first_rows(is_certain, zones), *self._first_rows(is_certain, patterns)}
        return Sums(ticks, sorted([*firsts, *self._arrays.as_list(self._arrays.rows(~is_certain))]))

    def _plans_of(self, block: Block) -> list[ShapeTerms]:
        if len(self._plans) > _MOST_PLANS:
            self._plans.clear()
        new = [each for each in block.shapes if each not in self._plans and len(each) <= TEXT_LIMIT]
        for shape in new[: len(block.codes) // _ROWS_A_PLAN]:
            self._plans[shape] = self._plan(shape)
        return [self._plans.get(shape, NO_PLAN) for shape in block.shapes]

    def _plan(self, shape: str) -> ShapeTerms:
        found = self._cut(shape)
        return self._planner.plan(shape, *found) if found else NO_PLAN

    def _days(self, block: Block, plans: list[ShapeTerms]) -> tuple[Array, Array]:
        """The days from 1970, and whether they are certain. Those that are not are 0."""
        month = self._values(block, plans, Component.MONTH)
        day = self._values(block, plans, Component.DAY)
        is_planned = block.by_shape([plan is not NO_PLAN for plan in plans])
        length = (block.zeros + month) % LENGTHS * is_planned  # That of UNKNOWN is 0.
        is_certain = (length > day) & (day >= 0)
        days = (block.zeros + month // LENGTHS + day) * is_certain
        weekdays = self._values(block, plans, Component.WEEKDAY)
        if isinstance(weekdays, int) and weekdays == EVERY_WEEKDAY:
            return days, is_certain
        bits = self._arrays.of([1 << (day + _THURSDAY) % 7 for day in range(7)])
        return days, is_certain & (self._arrays.take(bits, days % 7) & weekdays > 0)

    def _values(
        self, block: Block, plans: list[ShapeTerms], part: Component, days: Array = None
    ) -> Array:
        """A term of every row that has a plan. Python sees each term and number once."""
        of_shapes, pairs = [p.terms.get(part) for p in plans], [p.pairs.get(part) for p in plans]
        by_day = [isinstance(term, Zone) and term.depends_on_day for term in of_shapes]
        if not (any(pairs) or any(by_day)):
            return block.by_shape([term.value(0) if term else None for term in of_shapes])
        terms = list(dict.fromkeys(filter(None, of_shapes)))
        numbers, size = block.numbers(pairs), len(terms)
        if part is Component.ZONE:
            numbers = numbers * ORDINALS + (days + EPOCH_DAY) * block.by_shape(by_day)
        code_of = {term: code for code, term in enumerate(terms)}
        codes = block.by_shape([code_of[term] if term else None for term in of_shapes])
        keys = numbers * size + codes if size > 1 else numbers
        is_short = part is not Component.ZONE and all(len(each or ()) <= 1 for each in pairs)
        # Where rows are many, a table of every pair of digits costs less than finding the distinct.
        if is_short and size * 100 * _ROWS_A_PLAN < len(keys):
            distinct: Sequence[int] = range(size * 100)
        else:
            # The digits of rows with no plan would only make needless keys.
            keys = keys * block.by_shape([term is not None for term in of_shapes])
            keys, distinct = self._arrays.factorize(keys)
        values = [terms[key % size].value(key // size) for key in distinct]
        return self._arrays.take(self._arrays.of(values), keys)

    def _first_rows(self, is_certain: Array, kinds: Array) -> Iterator[int]:
        """Of the certain rows, the first of each kind."""
        arrays = self._arrays
        while first := arrays.as_list(arrays.rows(is_certain)[:1]):
            yield first[0]
            if isinstance(kinds, int):
                return
            is_certain = is_certain & (kinds != kinds[first[0]])


def _microseconds(block: Block, plans: list[ShapeTerms], part: Component) -> Array:
    pairs = [plan.pairs.get(part) for plan in plans]
    if not any(pairs):
        return block.zeros
    return block.numbers(pairs) * block.by_shape([plan.unit for plan in plans])

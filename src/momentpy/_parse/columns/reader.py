"""Summing the terms of a block's rows."""

from __future__ import annotations

from typing import NamedTuple

from ..failure import TEXT_LIMIT
from ..parser import Parser
from ..policy import SMART, Context
from .arrays import Array, Arrays
from .blocks import Block
from .pieces import Cutter
from .plans import NO_PLAN, Part, Plan, Planner
from .terms import EPOCH_DAY, ORDINALS, Meaning, Zone

_MICROSECONDS_A_DAY = 86_400_000_000
_OF_DATE = (Part.MONTH, Part.DAY, Part.WEEKDAY)
_OF_CLOCK = (Part.HOUR, Part.MINUTE, Part.SECOND)
_THURSDAY = 3  # the first of 1970
# Planning a shape costs as much as reading about this many rows singly.
_ROWS_A_PLAN = 24
_MOST_PLANS = 1 << 15


class Sums(NamedTuple):
    """`ticks` are microseconds from 1970, on the wall clock for naive values and else in UTC."""

    ticks: Array
    # Those that have no ticks yet. Also the first of each zone and of each pattern, which show
    # whether zones are mixed, and which patterns of a list the column needs.
    scalar_rows: list[int]


class _Values(NamedTuple):
    is_certain: Array
    value: Array
    extra: Array


class BlockReader:
    """For one column."""

    def __init__(self, parser: Parser, context: Context, arrays: Arrays) -> None:
        # Lenient mode guesses only where smart mode fails.
        policy = SMART if parser.policy.guesses else parser.policy
        self._cutters = [Cutter(each, parser.grammar, policy, context) for each in parser.patterns]
        self._planner, self._plans = Planner(context), dict[str, Plan]()
        self._grammar, self._context, self._arrays = parser.grammar, context, arrays

    def read(self, data: bytes) -> Sums:
        block, arrays = Block(data, self._grammar, self._arrays), self._arrays
        plans = self._plans_of(block)
        ticks = block.numbers([plan.microseconds for plan in plans])
        if any(plan.is_unix_time for plan in plans):
            is_certain = block.codes * 0 + block.by_shape([plan.is_unix_time for plan in plans]) > 0
            return Sums(ticks, self._scalar_rows(block, plans, is_certain, [is_certain]))
        month, day, weekday = (self._values(block, plans, part) for part in _OF_DATE)
        days = month.value + day.value
        bits = arrays.take(arrays.of([1 << n for n in range(7)]), (days + _THURSDAY) % 7)
        is_certain = day.is_certain & (day.value < month.extra) & (weekday.value & bits > 0)
        ticks = ticks + days * _MICROSECONDS_A_DAY
        for part in _OF_CLOCK:
            clock = self._values(block, plans, part)
            is_certain, ticks = is_certain & clock.is_certain, ticks + clock.value
        zone = self._values(block, plans, Part.ZONE, days + EPOCH_DAY)
        is_certain = is_certain & zone.is_certain
        in_zones = [is_certain & (zone.extra == n) for n in range(len(self._planner.zones))]
        return Sums(ticks - zone.value, self._scalar_rows(block, plans, is_certain, in_zones))

    def _plans_of(self, block: Block) -> list[Plan]:
        if len(self._plans) > _MOST_PLANS:
            self._plans.clear()
        new = [each for each in block.shapes if each not in self._plans and len(each) <= TEXT_LIMIT]
        for shape in new[: len(block.codes) // _ROWS_A_PLAN]:
            self._plans[shape] = self._plan(shape)
        return [self._plans.get(shape, NO_PLAN) for shape in block.shapes]

    def _plan(self, shape: str) -> Plan:
        """Where several patterns of a list may fit, the whole column must choose between them."""
        cutters = self._cutters
        fitting = [n for n, each in enumerate(cutters) if len(cutters) == 1 or each.may_fit(shape)]
        cut = cutters[fitting[0]].cut(shape) if len(fitting) == 1 else None
        return self._planner.plan(shape, cut)._replace(pattern=fitting[0]) if cut else NO_PLAN

    def _values(self, block: Block, plans: list[Plan], part: Part, days: Array = None) -> _Values:
        """A term of every row. Python sees each distinct term and number once."""
        of_shapes = [plan.terms.get(part) for plan in plans]
        places = [plan.places.get(part, []) for plan in plans]
        by_day = [isinstance(term, Zone) and term.depends_on_day for term in of_shapes]
        if any(places) or any(by_day):
            numbers = block.numbers(places)
            if part is Part.ZONE:
                numbers = numbers * ORDINALS + days * block.by_shape(by_day)
            terms = {term: code for code, term in enumerate(dict.fromkeys(of_shapes))}
            keys = numbers * len(terms) + block.by_shape([terms[term] for term in of_shapes])
            codes, distinct = self._arrays.factorize(keys)
            functions, size = [term.meaning if term else _no_meaning for term in terms], len(terms)
            meanings = [functions[key % size](key // size) for key in distinct]
        else:
            codes, meanings = block.codes, [term.meaning(0) if term else None for term in of_shapes]
        take, of = self._arrays.take, self._arrays.of
        return _Values(
            take(of([each is not None for each in meanings]) > 0, codes),
            take(of([each.value if each else 0 for each in meanings]), codes),
            take(of([each.extra if each else 0 for each in meanings]), codes),
        )

    def _scalar_rows(
        self, block: Block, plans: list[Plan], is_certain: Array, in_zones: list[Array]
    ) -> list[int]:
        arrays, patterns = self._arrays, [plan.pattern for plan in plans]
        of_rows = arrays.take(arrays.of(patterns), block.codes)
        groups = [*in_zones, *(is_certain & (of_rows == each) for each in set(patterns))]
        firsts = {row for group in groups for row in arrays.as_list(arrays.rows(group)[:1])}
        return sorted([*firsts, *arrays.as_list(arrays.rows(~is_certain))])


def _no_meaning(number: int) -> Meaning | None:
    return None

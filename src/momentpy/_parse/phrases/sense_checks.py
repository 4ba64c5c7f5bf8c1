"""Which parts of a date make sense with no more: "March 5" does, and "5" and "3.5" do not."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from ..._format.layouts import layout_for
from ..._locale.grammar import Grammar
from ..._notation.items import HOUR_FIELDS, Field, Item
from ..._notation.patterns import Notated, Skeleton
from ..amounts import Term
from ..free.roles import MONTH_ROLES, TIME_ROLES, Outline, Part, Role
from ..free.tokens import Kind
from ..text.folding import fold
from ..text.source import Source
from .beside import Beside

_DAY_AND_MONTH = frozenset((Field.DAY, Field.MONTH))
_CLOCK = frozenset((*HOUR_FIELDS, Field.MINUTE, Field.SECOND))
_DATE_PATTERNS = ("L", Skeleton("Md"), Skeleton("MMdd"), Skeleton("MEd"))
_TIME_PATTERNS = ("LT", Skeleton("Hm"), Skeleton("hm"), Skeleton("EHm"))
_LONGEST_SYMBOL = 1


def _separators(pattern: Notated, fields: frozenset[Field], grammar: Grammar) -> Iterator[str]:
    """What a pattern has between any two of some fields."""
    parts = layout_for(pattern, grammar).flattened()
    items = [(at, part) for at, part in enumerate(parts) if isinstance(part, Item)]
    for (start, first), (end, second) in pairwise(items):
        if {first.field, second.field} <= fields:
            between = (part.text for part in parts[start:end] if not isinstance(part, Item))
            yield fold("".join(between)).strip()


@lru_cache(maxsize=128)
def _date_separators(grammar: Grammar) -> frozenset[str]:
    own = (each for p in _DATE_PATTERNS for each in _separators(p, _DAY_AND_MONTH, grammar))
    return frozenset(("/", *own))


@lru_cache(maxsize=128)
def _time_separators(grammar: Grammar) -> frozenset[str]:
    return frozenset(each for p in _TIME_PATTERNS for each in _separators(p, _CLOCK, grammar))


def is_sensible(outline: Outline, beside: Beside) -> bool:
    """Whether part of a date names one stretch of time, once now supplies its larger fields."""
    year, month, day = outline.find(Role.YEAR), outline.find(*MONTH_ROLES), outline.find(Role.DAY)
    weekday, time = outline.find(Role.WEEKDAY), outline.find(*TIME_ROLES)
    if any(part.skip is not None for part in outline.parts) or (
        outline.find(Role.ERA) and not year
    ):
        return False
    if day is None and (year or month) and (weekday or time):
        return False
    if month is None:
        if year and day:
            return False
        return not day or bool(weekday) or _is_followed(beside, day, Kind.DAY_UNIT, Kind.ORDINAL)
    if outline.is_whole or month.role is Role.MONTH_NAME:
        return True
    if _is_followed(beside, month, Kind.MONTH_UNIT):
        return True
    if (other := day or year) is None:
        return False
    separator = beside.between(*sorted((month, other), key=lambda part: part.start)).strip()
    return separator in _date_separators(beside.grammar) if day else bool(separator)


def _is_followed(beside: Beside, part: Part, *kinds: Kind) -> bool:
    return not beside.word_after(part).kinds.isdisjoint(kinds)


def is_clock(time: Outline, beside: Beside, *, has_rival: bool) -> bool:
    """Whether a time with no day beside it is one. "5.11" may be a date, or just a number."""
    hour, minute = time.find(Role.HOUR), time.find(Role.MINUTE)
    if time.find(Role.PERIOD) or hour is None or beside.has(Kind.HOUR_MARK):
        return True
    if minute is None or hour.skip is not None:
        return time.find(Role.WEEKDAY) is not None
    separator = beside.between(hour, minute).strip()
    if separator == ":" or (separator == "." and beside.has(Kind.JOINER) and not has_rival):
        return True
    ends_as_date = has_rival and beside.source.text.startswith(".", beside.starts[minute.stop])
    return separator in _time_separators(beside.grammar) and not ends_as_date


def may_be_time(length: list[Term], source: Source) -> bool:
    """Whether a length is also how the locale writes a time, as French does "14 h"."""
    grammar, first = source.grammar, length[0]
    mark = source.text[first.number.end : first.end].strip(" .")
    if len(length) > 1:
        return mark in _time_separators(grammar)
    is_listed = mark in map(fold, grammar.words.hour_marks) and len(mark) <= _LONGEST_SYMBOL
    return is_listed and grammar.hour_cycle == "h23"

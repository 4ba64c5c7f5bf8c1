"""Which parts of a date make sense with no more: "March 5" does, and "5" and "3.5" do not."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from ..._format.layouts import layout_for
from ..._locale.grammar import Grammar
from ..._notation.items import HOUR_FIELDS, Field, Item
from ..._notation.patterns import Notated, Skeleton
from ..amounts import Term, has_colon
from ..free.conventions import conventions_of
from ..free.roles import MONTH_ROLES, TIME_ROLES, YEAR_FIRST, Outline, Part, Role
from ..free.tokens import SPACE, Kind
from ..text.folding import fold
from ..text.numerals import HAN
from ..text.source import Source
from .beside import Beside

_DAY_AND_MONTH = frozenset((Field.DAY, Field.MONTH))
_CLOCK = frozenset((*HOUR_FIELDS, Field.MINUTE, Field.SECOND))
_DATE_SKELETONS = (Skeleton("Md"), Skeleton("MMdd"), Skeleton("MEd"))
_TIME_PATTERNS = ("LT", Skeleton("Hm"), Skeleton("hm"), Skeleton("EHm"))
_SIGNED = re.compile(" *[+-][0-9]")
_LONGEST_SYMBOL = 1


class _Link(NamedTuple):
    """What a pattern has between two fields, and the first of them."""

    separator: str
    first: Field


def _links(pattern: Notated, fields: frozenset[Field], grammar: Grammar) -> Iterator[_Link]:
    parts = layout_for(pattern, grammar).flattened()
    items = [(at, part) for at, part in enumerate(parts) if isinstance(part, Item)]
    for (start, first), (end, second) in pairwise(items):
        if {first.field, second.field} <= fields:
            between = (part.text for part in parts[start:end] if not isinstance(part, Item))
            yield _Link(fold("".join(between)).strip(), first.field)


@lru_cache(maxsize=128)
def _date_links(grammar: Grammar) -> list[_Link]:
    """How a day and a month go together. A slash is understood in any locale."""
    links = {each for p in _DATE_SKELETONS for each in _links(p, _DAY_AND_MONTH, grammar)}
    own = set(_links("L", _DAY_AND_MONTH, grammar))
    if grammar.has_own_order:
        links = own
    elif conventions_of(grammar).orders[0] == YEAR_FIRST:
        # Sweden's 2026-03-05 says nothing of its 5/3.
        links |= {link for link in own if all(link.separator != s for s, _ in links)}
    else:
        links |= own
    if all(separator != "/" for separator, _ in links):
        links |= {_Link("/", first) for _, first in links}
    return sorted(links, key=lambda link: link.first is Field.DAY)  # for messages that do not vary


@lru_cache(maxsize=128)
def _time_separators(grammar: Grammar) -> frozenset[str]:
    return frozenset(each.separator for p in _TIME_PATTERNS for each in _links(p, _CLOCK, grammar))


@lru_cache(maxsize=128)
def _lone_hour(grammar: Grammar) -> re.Pattern[str]:
    """The ways to write an hour alone that name a length too. A 12-hour clock has none."""
    listed = (mark for mark in map(fold, grammar.words.hour_marks) if len(mark) <= _LONGEST_SYMBOL)
    ways = [f"[0-9]+ ?{re.escape(mark)}" for mark in listed]
    parts = layout_for(Skeleton("j"), grammar).flattened()
    written = (
        f"[0-9]{{{part.width},}}"
        if isinstance(part, Item)
        else re.escape(fold(part.text).rstrip("."))
        for part in parts
    )
    return re.compile(
        "|".join((*ways, "".join(written))) if grammar.hour_cycle == "h23" else "(?!)"
    )


def in_written_orders(outlines: list[Outline], beside: Beside) -> list[Outline]:
    """A day and a month with no year, as the locale writes those. A time comes after them."""
    hours = [hour.start for outline in outlines if (hour := outline.find(Role.HOUR))]
    found = []
    for outline in outlines:
        day, month, hour = map(outline.find, (Role.DAY, Role.MONTH, Role.HOUR))
        if hour and hour.start < max(hours):
            continue
        # The number of "March 8 Reiwa" is a year, which a word such as "first" cannot be.
        if day and day.width and outline.find(Role.ERA) and not outline.find(Role.YEAR):
            parts = (
                part._replace(role=Role.YEAR) if part is day else part for part in outline.parts
            )
            found.append(Outline(tuple(parts)))
            continue
        if (
            not (day and month)
            or outline.find(Role.YEAR)
            or _is_followed(beside, month, Kind.MONTH_UNIT)
        ):
            found.append(outline)
            continue
        first, second = sorted((day, month), key=lambda part: part.start)
        swapped = (part.swapped() for part in outline.parts)
        orders = {first.role: outline, second.role: Outline(tuple(swapped))}
        separator = beside.between(first, second).strip()
        for link in _date_links(beside.grammar):
            if link.separator == separator:
                found.append(orders[Role.DAY if link.first is Field.DAY else Role.MONTH])
    return list({outline.parts: outline for outline in found}.values())


def is_sensible(outline: Outline, beside: Beside) -> bool:
    """Whether part of a date names one stretch of time, once now supplies its larger fields."""
    year, month, day = outline.find(Role.YEAR), outline.find(*MONTH_ROLES), outline.find(Role.DAY)
    weekday, time = outline.find(Role.WEEKDAY), outline.find(*TIME_ROLES)
    if beside.is_damaged(outline) or _SIGNED.match(beside.source.text):
        return False
    if any(part.skip is not None for part in outline.parts) or (
        outline.find(Role.ERA) and not year
    ):
        return False
    if year and beside.is_in_words(year) and beside.lexicon.numerals is not HAN:
        return False
    if day is None and (year or month) and (weekday or time):
        return False
    if month is None:
        if year:
            # "12년" is more likely twelve years.
            is_marked = outline.find(Role.ERA) or beside.shape[year.start - 1].mark == "'"
            return not day and bool(year.width > 2 or is_marked)
        if day and weekday and time and weekday.start < time.start < day.start:
            return False
        return not day or bool(weekday) or _is_marked_day(day, beside)
    if month.role is Role.MONTH_NAME or day or _is_followed(beside, month, Kind.MONTH_UNIT):
        return True
    return bool(year and beside.between(*sorted((month, year), key=lambda p: p.start)).strip())


def _is_marked_day(day: Part, beside: Beside) -> bool:
    """As in "5th" and "5日", but not "5 St."."""
    is_apart = beside.shape[day.stop : day.stop + 1] == [SPACE]
    return _is_followed(beside, day, Kind.DAY_UNIT) or (
        not is_apart and _is_followed(beside, day, Kind.ORDINAL)
    )


def _is_followed(beside: Beside, part: Part, *kinds: Kind) -> bool:
    return not beside.word_after(part).kinds.isdisjoint(kinds)


def is_clock(time: Outline, beside: Beside, *, has_rival: bool) -> bool:
    """Whether a time with no day beside it is one. "5.11" may be a date, or just a number."""
    hour, minute = time.find(Role.HOUR), time.find(Role.MINUTE)
    if hour and hour.skip is not None and has_rival:
        return False
    if time.find(Role.PERIOD) or hour is None or beside.has(Kind.HOUR_MARK):
        return True
    if minute is None or hour.skip is not None:
        return time.find(Role.WEEKDAY) is not None
    separator = beside.between(hour, minute).strip()
    if separator == ":" or (separator == "." and beside.has(Kind.JOINER) and not has_rival):
        return True
    ends_as_date = has_rival and beside.source.text.startswith(".", beside.starts[minute.stop])
    return separator in _time_separators(beside.grammar) and not ends_as_date


def is_surely_dotted_time(source: Source) -> bool:
    """Where a day and a month always end with a dot, as in Finnish, "9.05" is a time."""
    return _has_last_dot(source.grammar) and not source.text.rstrip().endswith(".")


@lru_cache(maxsize=128)
def _has_last_dot(grammar: Grammar) -> bool:
    ends = (layout_for(each, grammar).flattened()[-1] for each in _DATE_SKELETONS[:2])
    return all(not isinstance(end, Item) and end.text == "." for end in ends)


def may_be_time(length: list[Term], source: Source) -> bool:
    """Whether a length is also how the locale writes a time, as French does "14 h"."""
    grammar, first = source.grammar, length[0]
    mark = source.text[first.number.end : first.end].strip(" .")
    if len(length) > 1:
        return mark in _time_separators(grammar)
    is_hour = _lone_hour(grammar).fullmatch(source.text[first.start : first.end].rstrip("."))
    return bool(is_hour) or has_colon(first.number, source.text)

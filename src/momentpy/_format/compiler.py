"""A plan as one specialised function."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import lru_cache
from typing import TypeGuard

from .._locale.grammar import ROOT, Grammar
from .._locale.stock import stock_locale
from .._notation.items import Layout
from .._notation.patterns import AnyPattern, Skeleton, Standard, check_pattern
from .._time.gregorian import day_of_year, week_of
from . import keys
from .layouts import layout_for
from .offsets import offset_text
from .parts import Computed, InCalendar, Lookup, Part
from .plan import make_plan

Formatter = Callable[[datetime], str]

STANDARD_PATTERNS = {Standard.ISO_8601: "", Standard.RFC_2822: "ddd, DD MMM YYYY HH:mm:ss ZZ"}
_COMMON_GLUE = (" ", ", ", ". ", ".", ":", "/", "-")
_LARGEST_SUFFIXED = 100
_HALVES_OF_YEARS = {keys.CENTURY: keys.YEAR_OF_CENTURY, keys.DECADE: keys.YEAR_OF_DECADE}
_ISO_WALL_LENGTH = len("2026-03-05T14:30:07")


def formatter_for(pattern: AnyPattern | None, grammar: Grammar) -> Formatter:
    """The function that writes a datetime by a pattern. No pattern, or "", is ISO 8601."""
    if type(pattern) is not str and pattern is not None and not isinstance(pattern, Standard):
        check_pattern(pattern)  # A list has no hash, and deserves a better message than that.
    return _formatter_for(pattern, grammar)


@lru_cache(maxsize=2048)
def _formatter_for(pattern: AnyPattern | None, grammar: Grammar) -> Formatter:
    if isinstance(pattern, Standard):
        return _formatter_for(STANDARD_PATTERNS[pattern], stock_locale(ROOT)._grammar)
    if not pattern:
        return iso_text
    formatter = compile_layout(layout_for(check_pattern(pattern), grammar), grammar)
    if isinstance(pattern, Skeleton):
        from .skeletons import fixed_pattern, warning_if_lacking

        if not fixed_pattern(pattern.text, grammar):
            return warning_if_lacking(formatter, grammar)
    return formatter


def iso_text(value: datetime) -> str:
    """What Moment prints when it is given no pattern."""
    wall = value.isoformat()[:_ISO_WALL_LENGTH]
    offset = value.utcoffset()
    return wall if offset is None else wall + (offset_text(offset, ":") if offset else "Z")


def compile_layout(layout: Layout, grammar: Grammar) -> Formatter:
    """A new formatter, which the caller may keep."""
    return compile_plan(make_plan(layout, grammar), grammar)


def compile_plan(plan: Sequence[Part], grammar: Grammar) -> Formatter:
    # Text reaches the function as bound values. Only the keys' fixed sources become code.
    uses: list[str] = []
    values: list[object] = []
    convert = None
    for before, part in zip([None, *plan], plan, strict=False):
        if isinstance(before, Lookup) and isinstance(part, Lookup) and _make_a_year(before, part):
            uses[-1], values[-1] = "(value.year)", _year_texts(before, part)
        elif isinstance(part, Lookup):
            uses.append(f"[{part.key.source}]")
            values.append(part.table)
        elif isinstance(part, Computed):
            uses.append("(value)")
            values.append(part.function)
        elif isinstance(part, InCalendar):
            from .in_calendar import converter

            uses.append("(when)" if convert else "((when := convert(value)))")
            values.append(part.function)
            convert = converter(grammar.calendar_system)
        elif part in _COMMON_GLUE and _takes_suffix(before) and values[-1] is before.table:
            values[-1] = _suffixed(before.table, part)  # Fewer pieces join faster.
        else:
            uses.append("")
            values.append(part)
    return _factory(tuple(uses))(grammar.week, convert, *values)


def _takes_suffix(part: Part | None) -> TypeGuard[Lookup]:
    return isinstance(part, Lookup) and len(part.table) <= _LARGEST_SUFFIXED


def _make_a_year(first: Lookup, second: Lookup) -> bool:
    return _HALVES_OF_YEARS.get(first.key) == second.key


@lru_cache(maxsize=32)
def _year_texts(first: Lookup, second: Lookup) -> Callable[[int], str]:
    """One table in the place of two. It fills as years are met, since there are thousands."""

    @lru_cache(maxsize=512)
    def text_of(year: int) -> str:
        leading, trailing = divmod(year, second.key.size)
        return first.table[leading] + second.table[trailing]

    return text_of


@lru_cache(maxsize=512)
def _suffixed(table: tuple[str, ...], suffix: str) -> tuple[str, ...]:
    return tuple(text + suffix for text in table)


@lru_cache(maxsize=256)
def _factory(uses: tuple[str, ...]) -> Callable[..., Formatter]:
    parameters = "".join(f", part{n}" for n in range(len(uses)))
    body = "".join(f"{{part{n}{use}}}" for n, use in enumerate(uses))
    source = f"lambda week_rule, convert{parameters}: lambda value: f'{body}'"
    factory: Callable[..., Formatter] = eval(
        source, {"day_of_year": day_of_year, "week_of": week_of}
    )
    return factory

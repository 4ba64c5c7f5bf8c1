"""A plan as one specialised function."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date, datetime
from functools import lru_cache

from .._cache import Budget
from .._locale.grammar import ROOT, Grammar
from .._locale.stock import stock_locale
from .._time.gregorian import day_of_year, week_of
from .._tokens import Standard, check_pattern
from .plan import Computed, Lookup, make_plan, offset_text

Formatter = Callable[[datetime], str]

_FIELDS = {
    "century": "value.year // 100",
    "year_of_century": "value.year % 100",
    "month": "value.month",
    "day": "value.day",
    "weekday": "value.weekday()",
    "day_of_year": "day_of_year(value)",
    "week": "week_of(value, week_rule)[1]",
    "iso_week": "value.isocalendar()[1]",
    "hour": "value.hour",
    "minute": "value.minute",
    "minute_of_day": "value.hour * 60 + value.minute",
    "second": "value.second",
    "millisecond": "value.microsecond // 1000",
    "microsecond": "value.microsecond % 1000",
}
STANDARD_PATTERNS = {Standard.ISO_8601: "", Standard.RFC_2822: "ddd, DD MMM YYYY HH:mm:ss ZZ"}
_COMMON_GLUE = (" ", ", ", ". ", ".", ":", "/", "-")
_compiled = Budget(2048)


def formatter_for(pattern: str | Standard | None, grammar: Grammar) -> Formatter:
    if isinstance(pattern, Standard):
        return formatter_for(STANDARD_PATTERNS[pattern], stock_locale(ROOT)._grammar)
    if pattern is not None:
        check_pattern(pattern)
    if formatter := grammar.formatters.get(pattern):
        return formatter
    formatter = _compile(pattern, grammar) if pattern else iso_text
    return _compiled.store(grammar.formatters, pattern, formatter)


def iso_text(value: datetime) -> str:
    """What Moment prints when it is given no pattern."""
    wall = f"{date.isoformat(value)}T{value.time().isoformat('seconds')}"
    offset = value.utcoffset()
    return wall if offset is None else wall + (offset_text(offset, ":") if offset else "Z")


def _compile(pattern: str, grammar: Grammar) -> Formatter:
    # Text reaches the function as bound values. Only the fixed strings above become source.
    shape: list[str] = []
    values: list[object] = []
    plan = make_plan(pattern, grammar)
    for before, part in zip([None, *plan], plan, strict=False):
        if isinstance(before, Lookup) and len(before.table) <= 100 and part in _COMMON_GLUE:
            # Fewer pieces join faster.
            values[-1] = _suffixed(before.table, part)
        elif isinstance(part, Computed):
            shape.append("(value)")
            values.append(part.function)
        elif isinstance(part, Lookup):
            shape.append(f"[{_FIELDS[part.field]}]")
            values.append(part.table)
        else:
            shape.append("")
            values.append(part)
    return _factory(tuple(shape))(grammar.week, *values)


@lru_cache(maxsize=512)
def _suffixed(table: tuple[str, ...], suffix: str) -> tuple[str, ...]:
    return tuple(text + suffix for text in table)


@lru_cache(maxsize=256)
def _factory(shape: tuple[str, ...]) -> Callable[..., Formatter]:
    parameters = "".join(f", part{n}" for n in range(len(shape)))
    body = "".join(f"{{part{n}{use}}}" for n, use in enumerate(shape))
    source = f"lambda week_rule{parameters}: lambda value: f'{body}'"
    factory: Callable[..., Formatter] = eval(
        source, {"day_of_year": day_of_year, "week_of": week_of}
    )
    return factory

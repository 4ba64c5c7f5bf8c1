"""A plan as one specialised function."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from datetime import MAXYEAR, UTC, datetime
from functools import lru_cache

from .._errors import PatternError
from .._locale.dialect import ROOT, Dialect
from .._locale.stock import stock_locale
from .._notation.items import Layout
from .._notation.patterns import (
    AnyPattern,
    Notated,
    Skeleton,
    Standard,
    Style,
    check_pattern,
    without_zone,
)
from .._time.gregorian import day_of_year, week_of
from . import keys
from .layouts import layout_for
from .offsets import offset_text
from .parts import Computed, InCalendar, Lookup, Segment
from .plan import make_plan

Formatter = Callable[[datetime], str]

STANDARD_PATTERNS = {Standard.ISO_8601: "", Standard.RFC_2822: "ddd, DD MMM YYYY HH:mm:ss ZZ"}
_COMMON_GLUE = (" ", ", ", ". ", ".", ":", "/", "-")
_LARGEST_SUFFIXED = 100
_USUAL_YEARS = range(1900, 2101)
_HALVES_OF_YEARS = {keys.CENTURY: keys.YEAR_OF_CENTURY, keys.DECADE: keys.YEAR_OF_DECADE}
_ISO_WALL_LENGTH = len("2026-03-05T14:30:07")


def formatter_for(pattern: AnyPattern | None, dialect: Dialect) -> Formatter:
    """The function that writes a datetime by a pattern. No pattern, or "", is ISO 8601."""
    if type(pattern) is not str and pattern is not None and not isinstance(pattern, Standard):
        check_pattern(pattern)  # A list has no hash, and deserves a better message than that.
    return _formatter_for(pattern, dialect)


@lru_cache(maxsize=2048)
def _formatter_for(pattern: AnyPattern | None, dialect: Dialect) -> Formatter:
    if pattern is Standard.RFC_2822:
        write = _formatter_for(STANDARD_PATTERNS[pattern], stock_locale(ROOT)._dialect)
        return lambda value: write(_in_whole_minutes(value))
    if pattern is Standard.EXCEL:
        return _day_count
    if not pattern or pattern is Standard.ISO_8601:
        return iso_text
    if isinstance(pattern, str):
        return compile_layout(layout_for(check_pattern(pattern), dialect), dialect)
    return _other_formatter(pattern, dialect)


def _day_count(value: datetime) -> str:
    from .._time.day_counts import to_day_count

    if (count := to_day_count(value.replace(tzinfo=None))) < 1:
        raise PatternError(f"spreadsheets count days from 1900 on, and this is {value.date()}")
    return repr(count).removesuffix(".0")


def _other_formatter(pattern: Notated, dialect: Dialect) -> Formatter:
    """For a notation that is not Moment's."""
    from .conventions import writing_dialect

    variant = writing_dialect(pattern, dialect)
    formatter = compile_layout(layout_for(pattern, variant), variant)
    if not isinstance(pattern, Skeleton | Style):
        return formatter
    from .skeletons import fixed_pattern, warning_if_lacking

    if isinstance(pattern, Style) or not fixed_pattern(pattern.text, dialect):
        formatter = warning_if_lacking(formatter, dialect)
    if (zoneless := without_zone(pattern)) is None:
        return formatter
    naive = _formatter_for(zoneless, dialect)
    return lambda value: naive(value) if value.tzinfo is None else formatter(value)


def iso_text(value: datetime) -> str:
    """What Moment prints when it is given no pattern."""
    wall = value.isoformat()[:_ISO_WALL_LENGTH]
    offset = value.utcoffset()
    if not offset:
        return wall if offset is None else wall + "Z"
    if not offset.seconds % 60:
        return wall + offset_text(offset, ":")
    same = _in_whole_minutes(value)
    return iso_text(same) if same.tzinfo is UTC else value.isoformat(timespec="seconds")


def _in_whole_minutes(value: datetime) -> datetime:
    """The standards have no seconds in an offset, so a local mean time is written in UTC."""
    zone = value.tzinfo  # Asking the zone takes half as long as asking the value.
    offset = None if zone is None else zone.utcoffset(value)
    try:
        return value.astimezone(UTC) if offset and offset.seconds % 60 else value
    except OverflowError:  # In the first hours of the year 1, no time of UTC is the same instant.
        return value


def compile_layout(layout: Layout, dialect: Dialect) -> Formatter:
    """A new formatter, which the caller may keep."""
    return compile_plan(make_plan(layout, dialect), dialect)


def compile_plan(plan: Sequence[Segment], dialect: Dialect) -> Formatter:
    # Text reaches the function as bound values. Only the keys' fixed sources become code.
    values: list[object] = []
    expressions: list[str] = []

    def bound(value: object) -> str:
        values.append(value)
        return f"part{len(values) - 1}"

    parts = _with_glue_in_tables(plan)
    when = ""
    for before, part in zip([None, *parts], parts, strict=False):
        if isinstance(part, Lookup):
            expression = f"{bound(part.table)}[{part.key.source}]"
            if isinstance(before, Lookup) and _HALVES_OF_YEARS.get(before.key) == part.key:
                usual = bound(_usual_years(before, part))
                expression = f"{usual}[value.year] or {expressions.pop()} + {expression}"
        elif isinstance(part, Computed):
            expression = f"{bound(part.function)}(value)"
        elif isinstance(part, InCalendar):
            from .in_calendar import converter

            convert = converter(dialect.calendar_system)
            when = "when" if when else f"(when := {bound(convert)}(value))"
            expression = f"{bound(part.function)}({when})"
        else:
            expression = bound(part)
        expressions.append(expression)
    return _factory(tuple(expressions), len(values))(dialect.week, *values)


def _with_glue_in_tables(plan: Sequence[Segment]) -> list[Segment]:
    """Fewer pieces join faster."""
    parts: list[Segment] = []
    for before, part in zip([None, *plan], plan, strict=False):
        is_after_small_table = isinstance(before, Lookup) and len(before.table) <= _LARGEST_SUFFIXED
        if is_after_small_table and part in _COMMON_GLUE:
            parts[-1] = _suffixed(before, part)
        else:
            parts.append(part)
    return parts


@lru_cache(maxsize=512)
def _suffixed(lookup: Lookup, suffix: str) -> Lookup:
    return lookup._replace(table=tuple(text + suffix for text in lookup.table))


@lru_cache(maxsize=32)
def _usual_years(first: Lookup, second: Lookup) -> tuple[str, ...]:
    """One look-up in the place of two. The other years are blank, since there are thousands."""
    texts = [""] * (MAXYEAR + 1)
    for year in _USUAL_YEARS:
        leading, trailing = divmod(year, second.key.size)
        texts[year] = first.table[leading] + second.table[trailing]
    return tuple(texts)


@lru_cache(maxsize=256)
def _factory(expressions: tuple[str, ...], count: int) -> Callable[..., Formatter]:
    parameters = "".join(f", part{n}" for n in range(count))
    body = "".join(f"{{{expression}}}" for expression in expressions)
    source = f"lambda week_rule{parameters}: lambda value: f'{body}'"
    factory: Callable[..., Formatter] = eval(
        source, {"day_of_year": day_of_year, "week_of": week_of}
    )
    return factory

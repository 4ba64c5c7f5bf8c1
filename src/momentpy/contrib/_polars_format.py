"""A plan for columns as a polars expression."""

from __future__ import annotations

from collections.abc import Callable
from datetime import datetime, timedelta, timezone, tzinfo
from functools import partial
from typing import Any

import polars as pl

from .._format.columns import ByDay, Table, column_plan, field_column
from .._format.conventions import writing_dialect
from .._format.parts import Computed
from .._locale.dialect import Dialect
from .._notation.items import OFFSET_FIELDS, PERIOD_FIELDS, UNIX_FIELDS, Field, FieldStyle
from .._notation.moment import TOKENS
from .._notation.patterns import Notated
from .._pattern import Pattern
from ._polars_batches import is_opaque, mapped
from ._polars_clock import WallTime, check_years, clock_of, pick, with_checked_years

_EPOCH = datetime(1970, 1, 1)
_SECOND = 1_000_000
_DAY = 86_400 * _SECOND


def formatted(
    compiled: Pattern, zone: tzinfo | None, column: pl.Expr, dtype: pl.DataType
) -> pl.Expr:
    # polars would work an opaque column out again for each field.
    is_dated = isinstance(dtype, pl.Datetime | pl.Date)
    checked = with_checked_years(column, dtype) if is_dated else column
    native = None if is_opaque(column) else _native(compiled, zone, checked, dtype)
    if native is not None:
        return native
    return mapped(column, partial(format_series, compiled, zone), pl.String(), needs_all_rows=False)


def format_series(compiled: Pattern, zone: tzinfo | None, values: pl.Series) -> pl.Series:
    check_years(values)
    native = _native(compiled, zone, pl.col("values"), values.dtype)
    if native is None:
        return pl.Series(values.name, compiled.format_many(values.to_list(), tz=zone), pl.String())
    return values.to_frame("values").select(native).to_series().alias(values.name)


def _native(
    compiled: Pattern, zone: tzinfo | None, column: pl.Expr, dtype: pl.DataType
) -> pl.Expr | None:
    pattern, dialect = compiled.pattern, compiled.locale._dialect
    if not (pattern and isinstance(pattern, Notated) and isinstance(dtype, pl.Datetime | pl.Date)):
        return None
    clock = clock_of(column, dtype.time_zone if isinstance(dtype, pl.Datetime) else None, zone)
    if clock is None:
        return None
    dialect = writing_dialect(pattern, dialect)
    wall = clock.wall.cast(pl.Datetime("us"))
    # An empty text that is null where the value is, and that gives the result its name.
    pieces = [column.is_null().replace_strict({False: ""}, default=None, return_dtype=pl.String())]
    for part in column_plan(pattern, dialect):
        if isinstance(part, Table):
            pieces.append(_looked_up(part, wall, dialect))
        elif isinstance(part, ByDay):
            pieces.append(_once_each(clock.wall // _DAY, partial(_on_day, part.function)))
        elif (computed := _computed(part, clock, dialect)) is not None:
            pieces.append(computed)
        else:
            return None
    return pl.concat_str(pieces)


def _looked_up(table: Table, wall: pl.Expr, dialect: Dialect) -> pl.Expr:
    def basic(name: str) -> pl.Expr:
        values: pl.Expr = getattr(wall.dt, "ordinal_day" if name == "day_of_year" else name)()
        return values.cast(pl.Int32) - 1 if name == "weekday" else values.cast(pl.Int32)

    if not table.fields:
        return pl.lit(table.texts[0])
    places = table.places(lambda field: field_column(field, basic, dialect.week))
    return pick(pl.Series(table.texts, dtype=pl.String()), places)


def _computed(part: Computed, clock: WallTime, dialect: Dialect) -> pl.Expr | None:
    field = part.item.field
    if field in PERIOD_FIELDS:
        return _once_each(clock.wall % _DAY // _SECOND, partial(_at_second, part.function))
    if clock.offset is None:
        return None
    if field in UNIX_FIELDS:
        unit = _SECOND if field is Field.UNIX_SECONDS else 1000
        text = ((clock.wall - clock.offset) // unit).cast(pl.String())
    elif part.item in (TOKENS["Z"], TOKENS["ZZ"]):
        text = _offset_text(clock.offset, ":" if part.item.style is FieldStyle.EXTENDED else "")
    elif field in OFFSET_FIELDS:
        return _once_each(clock.offset, partial(_with_offset, part.function))
    else:
        return None
    glyphs = {chr(plain): glyph for plain, glyph in dialect.glyphs.items()}
    return text.str.replace_many(glyphs) if glyphs else text


def _offset_text(offset: pl.Expr, separator: str) -> pl.Expr:
    minutes = offset.abs() // (60 * _SECOND)
    hh, mm = (n.cast(pl.String()).str.zfill(2) for n in (minutes // 60, minutes % 60))
    return pl.when(offset < 0).then(pl.lit("-")).otherwise(pl.lit("+")) + hh + separator + mm


def _once_each(numbers: pl.Expr, write: Callable[[int], str]) -> pl.Expr:
    """Text for a column that has few distinct numbers, with one call into Python for each."""
    return numbers.map_batches(partial(_write_distinct, write), pl.String(), is_elementwise=True)


def _write_distinct(write: Callable[[int], str], numbers: pl.Series, **_: Any) -> pl.Series:
    distinct = numbers.drop_nulls().unique()
    texts = pl.Series([write(number) for number in distinct.to_list()], dtype=pl.String())
    return numbers.replace_strict(distinct, texts, default=None, return_dtype=pl.String())


def _on_day(write: Callable[[datetime], str], days: int) -> str:
    return write(_EPOCH + timedelta(days))


def _at_second(write: Callable[[datetime], str], seconds: int) -> str:
    return write(_EPOCH + timedelta(seconds=seconds))


def _with_offset(write: Callable[[datetime], str], microseconds: int) -> str:
    return write(_EPOCH.replace(tzinfo=timezone(timedelta(microseconds=microseconds))))

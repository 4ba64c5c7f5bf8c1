"""Importing this gives polars expressions `.moment.format(...)` and `.moment.parse(...)`."""

from __future__ import annotations

from datetime import tzinfo
from functools import partial
from typing import Any

from .._errors import ParseError
from .._format.columns import Table, column_plan, field_column
from .._format.parts import Computed
from .._format.values import Zone
from .._locale.grammar import Grammar
from .._locale.lookup import Tags
from .._parse.details import Patterns
from .._pattern import Pattern
from .._time.gregorian import BUDDHIST_OFFSET
from .._time.zones import get_zone, since_epoch
from .._tokens import Standard, expand_macros, tokenize
from ._extras import needs

with needs("polars"):
    import polars as pl

__all__ = ["MomentNamespace"]


@pl.api.register_expr_namespace("moment")
class MomentNamespace:
    """`pl.col(...).moment`. Nulls stay null, and the name is kept."""

    def __init__(self, expression: pl.Expr) -> None:
        self._expression = expression

    def format(
        self, pattern: str | Standard | None = None, locale: Tags = None, *, tz: Zone = None
    ) -> pl.Expr:
        """Write each value, as `momentpy.format` does, natively where the tokens allow."""
        zone = None if tz is None else get_zone(tz)
        return self._expression.pipe_with_dtype(partial(_formatted, Pattern(pattern, locale), zone))

    def parse(
        self,
        pattern: Patterns = None,
        locale: Tags = None,
        *,
        mode: str = "smart",
        tz: Zone = None,
        errors: str = "raise",
    ) -> pl.Expr:
        """Read each text, as `Pattern.parse_many` does.

        A column's type is fixed before any text is seen. It is in `tz`, or in UTC if the pattern
        has an offset, or else naive; so texts with offsets and no pattern need `tz`.
        """
        compiled = Pattern(pattern, locale, mode)
        zone = None if tz is None else get_zone(tz)
        compiled.parse_many([], errors=errors)  # A wrong `errors` fails now, not at collect().
        name = _name_of(zone) or ("UTC" if zone or _reads_offsets(compiled) else None)
        dtype = pl.Datetime("us", name)
        # Polars offers `return_dtype`; declining it would chain a TypeError to every ParseError.
        return self._expression.map_batches(
            lambda texts, **_: _parse_series(compiled, zone, errors, dtype, texts), dtype
        )


def _name_of(zone: tzinfo | None) -> str | None:
    """Polars knows zones by their IANA names only."""
    return getattr(zone, "key", None)


def _reads_offsets(compiled: Pattern) -> bool:
    formats = compiled.locale._grammar.formats
    patterns = compiled.pattern if isinstance(compiled.pattern, tuple) else [compiled.pattern]
    return Standard.RFC_2822 in patterns or any(
        is_token and text[0] in "ZzXx"
        for pattern in patterns
        if isinstance(pattern, str)
        for text, is_token in tokenize(expand_macros(pattern, formats))
    )


def _parse_series(
    compiled: Pattern, zone: tzinfo | None, errors: str, dtype: pl.Datetime, texts: pl.Series
) -> pl.Series:
    values = compiled.parse_many(texts.to_list(), tz=zone, errors=errors)
    for row, value in enumerate(values):
        if value is not None:
            if (value.tzinfo is None) != (dtype.time_zone is None):
                found = value.tzinfo or "no offset"
                problem = f"row {row} has {found}: pass tz to give the column a zone"
                raise ParseError(problem, texts[row], compiled.pattern)
            break
    if dtype.time_zone is None:
        return pl.Series(texts.name, values, dtype)
    instants = [None if value is None else since_epoch(value) for value in values]
    return pl.Series(texts.name, instants, pl.Duration("us")).cast(pl.Int64).cast(dtype)


def _formatted(
    compiled: Pattern, zone: tzinfo | None, column: pl.Expr, dtype: pl.DataType
) -> pl.Expr:
    if (native := _native(compiled, zone, column, dtype)) is not None:
        return native
    return column.map_batches(partial(_format_series, compiled, zone), pl.String())


def _format_series(compiled: Pattern, zone: tzinfo | None, values: pl.Series) -> pl.Series:
    return pl.Series(values.name, compiled.format_many(values.to_list(), tz=zone), pl.String())


def _native(
    compiled: Pattern, zone: tzinfo | None, column: pl.Expr, dtype: pl.DataType
) -> pl.Expr | None:
    pattern, grammar = compiled.pattern, compiled.locale._grammar
    if not (pattern and isinstance(pattern, str) and isinstance(dtype, pl.Datetime | pl.Date)):
        return None
    is_aware = isinstance(dtype, pl.Datetime) and dtype.time_zone is not None
    if isinstance(dtype, pl.Date):
        column = column.cast(pl.Datetime("us"))
    if zone is not None:
        if (name := _name_of(zone)) is None:
            return None
        column = column.dt.convert_time_zone(name) if is_aware else _placed(column, name)
        is_aware = True
    # Converting once is faster than once for each field.
    wall = column.dt.replace_time_zone(None) if is_aware else column
    # An empty text that is null where the value is, and that gives the result its name.
    pieces = [column.is_null().replace_strict({False: ""}, default=None, return_dtype=pl.String())]
    for part in column_plan(pattern, grammar):
        if isinstance(part, Table):
            pieces.append(_looked_up(part, wall, grammar))
        elif (
            isinstance(part, Computed)
            and (computed := _computed(part, column, is_aware)) is not None
        ):
            glyphs = {chr(plain): glyph for plain, glyph in grammar.glyphs.items()}
            pieces.append(computed.str.replace_many(glyphs) if glyphs else computed)
        else:
            return None
    return pl.concat_str(pieces)


def _placed(wall: pl.Expr, zone: str) -> pl.Expr:
    """A repeated time is the earlier. A skipped one moves on, by the offset of two days before."""
    before = pl.duration(hours=48)
    options: Any = {"ambiguous": "earliest", "non_existent": "null"}
    skipped = (wall - before).dt.replace_time_zone(zone, **options) + before
    return wall.dt.replace_time_zone(zone, **options).fill_null(skipped)


def _looked_up(table: Table, wall: pl.Expr, grammar: Grammar) -> pl.Expr:
    def basic(name: str) -> pl.Expr:
        values: pl.Expr = getattr(wall.dt, "ordinal_day" if name == "day_of_year" else name)()
        return values.cast(pl.Int32) - 1 if name == "weekday" else values.cast(pl.Int32)

    if not table.fields:
        return pl.lit(table.texts[0])
    places = table.places(lambda field: field_column(field, basic, grammar.week))
    return pl.lit(pl.Series(table.texts, dtype=pl.String())).gather(places)


def _computed(part: Computed, column: pl.Expr, is_aware: bool) -> pl.Expr | None:
    if part.item.token == "BBBB":
        return (column.dt.year() + BUDDHIST_OFFSET).cast(pl.String()).str.zfill(4)
    if is_aware and part.item.token in ("X", "x"):
        return (column.dt.epoch("us") // (1_000_000 if part.item.token == "X" else 1000)).cast(
            pl.String()
        )
    if is_aware and part.item.token in ("Z", "ZZ"):
        offset = column.dt.replace_time_zone(None).dt.epoch("s") - column.dt.epoch("s")
        minutes = offset.abs() // 60
        hh, mm = (n.cast(pl.String()).str.zfill(2) for n in (minutes // 60, minutes % 60))
        sign = pl.when(offset < 0).then(pl.lit("-")).otherwise(pl.lit("+"))
        return sign + hh + (":" if part.item.token == "Z" else "") + mm
    return None

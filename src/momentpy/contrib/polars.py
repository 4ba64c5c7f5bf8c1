"""Importing this gives polars expressions `.moment.format(...)` and `.moment.parse(...)`."""

from __future__ import annotations

from datetime import tzinfo
from functools import partial

from .._errors import ParseError
from .._format.layouts import layout_for
from .._format.values import Zone
from .._locale.lookup import Tags
from .._notation.items import OFFSET_FIELDS, UNIX_FIELDS, ZONE_FIELDS
from .._notation.patterns import AnyPattern, Notated, Standard
from .._parse.details import Patterns
from .._pattern import Pattern
from .._time.zones import get_zone, since_epoch
from ._columns import read_column
from ._extras import needs

with needs("polars"):
    import polars as pl

from ._polars_clock import zone_key
from ._polars_format import formatted

__all__ = ["MomentNamespace"]


@pl.api.register_expr_namespace("moment")
class MomentNamespace:
    """`pl.col(...).moment`. Nulls stay null, and the name is kept."""

    def __init__(self, expression: pl.Expr) -> None:
        self._expression = expression

    def format(
        self, pattern: AnyPattern | None = None, locale: Tags = None, *, tz: Zone = None
    ) -> pl.Expr:
        """Write each value, as `momentpy.format` does, natively where the tokens allow."""
        zone = None if tz is None else get_zone(tz)
        return self._expression.pipe_with_dtype(partial(formatted, Pattern(pattern, locale), zone))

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
        name = zone_key(zone) or ("UTC" if zone or _reads_offsets(compiled) else None)
        dtype = pl.Datetime("us", name)
        return self._expression.pipe_with_dtype(partial(_parsed, compiled, zone, errors, dtype))


def _reads_offsets(compiled: Pattern) -> bool:
    patterns = compiled.pattern if isinstance(compiled.pattern, tuple) else [compiled.pattern]
    return Standard.RFC_2822 in patterns or any(
        item.field in OFFSET_FIELDS | ZONE_FIELDS | UNIX_FIELDS
        for pattern in patterns
        if isinstance(pattern, Notated)
        for item in layout_for(pattern, compiled.locale._grammar).items()
    )


def _parsed(
    compiled: Pattern,
    zone: tzinfo | None,
    errors: str,
    dtype: pl.Datetime,
    column: pl.Expr,
    _: pl.DataType,
) -> pl.Expr:
    # Polars offers `return_dtype`; declining it would chain a TypeError to every ParseError.
    def parse(texts: pl.Series, **_: object) -> pl.Series:
        return _parse_series(compiled, zone, errors, dtype, texts)

    # A column is read whole, since its rows choose between rival patterns. But only an elementwise
    # function keeps a literal or an aggregate a single value.
    return column.map_batches(parse, dtype, is_elementwise=column.meta.is_scalar())


def _parse_series(
    compiled: Pattern, zone: tzinfo | None, errors: str, dtype: pl.Datetime, texts: pl.Series
) -> pl.Series:
    values = read_column(compiled, texts.to_list(), zone, errors)
    for row, value in enumerate(values):
        if value is not None:
            if (value.tzinfo is None) != (dtype.time_zone is None):
                found = value.tzinfo or "no offset"
                problem = f"row {row} has {found}: pass tz to give the column a zone"
                raise ParseError(problem, str(texts[row]), compiled.pattern, code="conflict")
            break
    if dtype.time_zone is None:
        return pl.Series(texts.name, values, dtype)
    instants = [None if value is None else since_epoch(value) for value in values]
    return pl.Series(texts.name, instants, pl.Duration("us")).cast(pl.Int64).cast(dtype)

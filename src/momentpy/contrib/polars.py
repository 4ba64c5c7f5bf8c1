"""Importing this gives polars expressions and Series a `moment` namespace."""

from __future__ import annotations

from datetime import UTC, date, datetime, tzinfo
from functools import partial
from typing import Generic, Protocol, TypeVar

from .._choices import Errors, Mode, Numeric, Preference, RelativeStyle
from .._format.distance import Thresholds
from .._format.layouts import layout_for
from .._format.values import Instant, Zone
from .._locale.lookup import Languages, Tags, find
from .._notation.items import OFFSET_FIELDS, UNIX_FIELDS, ZONE_FIELDS
from .._notation.patterns import AnyPattern, Notated, Standard
from .._parse.details import Patterns
from .._parse.policy import context_for
from .._pattern import Pattern
from .._time.zones import get_zone
from ._columns import Cells, ColumnParser, Parsed, as_pattern
from ._extras import needs
from ._from_now import FromNow

with needs("polars"):
    import polars as pl

from ._polars_batches import mapped
from ._polars_clock import check_years
from ._polars_format import format_series, formatted
from ._polars_parse import PolarsCells, as_datetimes, has_nanoseconds
from ._polars_zones import column_zone, required_zone

__all__ = ["MomentNamespace"]

_Column = TypeVar("_Column", pl.Expr, pl.Series)


class _Read(Protocol):
    def __call__(self, cells: Cells, *, is_part: bool = False) -> Parsed: ...


class MomentNamespace(Generic[_Column]):
    """`pl.col(...).moment` and `series.moment`. Nulls stay null, and the name is kept."""

    def __init__(self, expression: _Column) -> None:
        self._column: _Column = expression

    def format(
        self, pattern: AnyPattern | Pattern | None = None, locale: Tags = None, *, tz: Zone = None
    ) -> _Column:
        """Write each value, as `momentpy.format` does, natively where the tokens allow."""
        zone = None if tz is None else get_zone(tz)
        compiled, column = as_pattern(pattern, locale), self._column
        if isinstance(column, pl.Series):
            return format_series(compiled, zone, column)
        return column.pipe_with_dtype(partial(formatted, compiled, zone))

    def from_now(
        self,
        locale: Tags = None,
        *,
        now: date | Instant | None = None,
        suffix: bool = True,
        thresholds: Thresholds | None = None,
        style: RelativeStyle | None = None,
        numeric: Numeric = "always",
        max_units: int = 1,
        tz: Zone = None,
    ) -> _Column:
        """Say how far off each value is, as `momentpy.from_now` does."""
        arguments = FromNow(find(locale), now, suffix, thresholds, style, numeric, max_units, tz)
        column = self._column
        if isinstance(column, pl.Series):
            return _from_now(arguments, datetime.now(UTC), column)
        return column.pipe_with_dtype(partial(_from_now_expression, arguments))

    def parse(
        self,
        pattern: Patterns | Pattern = None,
        locale: Tags = None,
        *,
        mode: Mode = "smart",
        tz: Zone = None,
        errors: Errors = "raise",
        now: date | Instant | None = None,
        prefer: Preference | None = None,
        languages: Languages = None,
    ) -> _Column:
        """Read each text, as `Pattern.parse_many` does. A number is read as its digits.

        With no pattern the column is read as a whole, as by `momentpy.read_column`. Under `over`
        or `agg`, what the rows of a group leave open is an error.

        An expression's type is fixed before any text is seen. It is in `tz`, or in UTC if the
        pattern has an offset, or else naive; so texts with offsets and no pattern need `tz`.
        """
        compiled, context = as_pattern(pattern, locale, mode), context_for(tz, now, prefer)
        read = ColumnParser(compiled, context, errors, languages)
        zone = _zone_name(context.zone) or ("UTC" if _reads_offsets(compiled) else None)
        return self._read(read, zone)

    def interpret(
        self,
        locale: Tags = None,
        *,
        now: date | Instant | None = None,
        tz: Zone = None,
        prefer: Preference = "nearest",
        languages: Languages = None,
        errors: Errors = "raise",
    ) -> _Column:
        """The value of each date or phrase, as `momentpy.interpret` reads it."""
        from ._interpreter import Interpreter

        read = Interpreter(locale, now, tz, prefer, languages, errors)
        return self._read(read, _zone_name(read.zone))

    def find(
        self,
        locale: Tags = None,
        *,
        now: date | Instant | None = None,
        tz: Zone = None,
        prefer: Preference = "nearest",
        languages: Languages = None,
    ) -> _Column:
        """The first date in each text, as `momentpy.find_dates` finds it, or else null."""
        from ._interpreter import Finder

        read = Finder(locale, now, tz, prefer, languages)
        return self._read(read, _zone_name(read.zone))

    def _read(self, read: _Read, zone: str | None) -> _Column:
        column = self._column
        if isinstance(column, pl.Expr):
            return column.pipe_with_dtype(partial(_read_expression, read, zone))
        parsed = read(PolarsCells(column))
        if parsed.first_row is not None:
            zone = None if parsed.zone is None else column_zone(parsed.zone) or "UTC"
        return as_datetimes(parsed, column, zone)


pl.api.register_expr_namespace("moment")(MomentNamespace)
pl.api.register_series_namespace("moment")(MomentNamespace)


def _zone_name(zone: tzinfo | None) -> str | None:
    return None if zone is None else required_zone(zone)


def _reads_offsets(compiled: Pattern) -> bool:
    patterns = compiled.pattern if isinstance(compiled.pattern, tuple) else [compiled.pattern]
    return Standard.RFC_2822 in patterns or any(
        item.field in OFFSET_FIELDS | ZONE_FIELDS | UNIX_FIELDS
        for pattern in patterns
        if isinstance(pattern, Notated)
        for item in layout_for(pattern, compiled.locale._dialect).items()
    )


def _read_expression(read: _Read, zone: str | None, column: pl.Expr, dtype: pl.DataType) -> pl.Expr:
    zone = zone or (dtype.time_zone if isinstance(dtype, pl.Datetime) else None)

    def read_series(texts: pl.Series) -> pl.Series:
        # Under `over`, `agg` and `list.eval`, polars hands over one group at a time, with no name.
        return as_datetimes(read(PolarsCells(texts), is_part=not texts.name), texts, zone)

    # The rows choose between rival patterns, and must agree in their offsets.
    result = pl.Datetime("ns" if has_nanoseconds(dtype) else "us", zone)
    return mapped(column, read_series, result, needs_all_rows=True)


def _from_now_expression(arguments: FromNow, column: pl.Expr, _: pl.DataType) -> pl.Expr:
    describe = partial(_from_now, arguments, datetime.now(UTC))
    return mapped(column, describe, pl.String(), needs_all_rows=False)


def _from_now(arguments: FromNow, clock: datetime, values: pl.Series) -> pl.Series:
    check_years(values)
    return pl.Series(values.name, arguments.texts(values.to_list(), clock), pl.String())

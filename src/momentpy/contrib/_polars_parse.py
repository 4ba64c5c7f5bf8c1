"""polars' side of reading a column. It needs no numpy."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import timezone

import polars as pl

from .._columns.arrays import SEPARATOR, Array, Arrays, joined
from .._errors import ParseError
from ._columns import EXACT_FLOATS, NULL_TICKS, Parsed, short_floats
from ._polars_clock import check_years
from ._polars_zones import stand_in_offset


class _Polars:
    def of(self, numbers: Sequence[int]) -> Array:
        return pl.Series(numbers, dtype=pl.Int64)

    def of_bytes(self, data: bytes) -> Array:
        return pl.Series([data]).cast(pl.List(pl.UInt8)).explode()

    def take(self, values: Array, places: Array) -> Array:
        return values.gather(places)

    def running_sum(self, values: Array) -> Array:
        return values.cum_sum()

    def factorize(self, values: Array) -> tuple[Array, list[int]]:
        distinct = values.unique()
        places, least = pl.int_range(len(distinct), eager=True), distinct.min()
        span = distinct.max() - least + 1
        if span > len(values):
            return values.replace_strict(distinct, places), distinct.to_list()
        # A table is several times as fast as hashing.
        table = pl.zeros(span, pl.Int64, eager=True).scatter(distinct - least, places)
        return table.gather(values - least), distinct.to_list()

    def factorize_texts(self, data: bytes) -> tuple[Array, list[str]]:
        texts = pl.Series([data]).cast(pl.String).str.split(SEPARATOR).explode()
        distinct = texts.unique(maintain_order=True)
        return texts.cast(pl.Enum(distinct)).to_physical().cast(pl.Int64), distinct.to_list()

    def rows(self, is_wanted: Array) -> Array:
        return is_wanted.arg_true()

    def as_list(self, values: Array) -> list[int]:
        return list(values.to_list())


class PolarsCells:
    arrays: Arrays = _Polars()

    def __init__(self, series: pl.Series) -> None:
        series = series.alias("cells")  # polars takes some names for regexes.
        is_text = series.dtype.is_integer() or isinstance(series.dtype, pl.Categorical | pl.Enum)
        if series.dtype.is_float():
            if series.dtype != pl.Float64 and series.count():
                raise short_floats(series.dtype)
            series = series.fill_nan(None)
            # One null makes floats of a column of integers.
            is_text = ((series == series.round()) & (series.abs() < EXACT_FLOATS)).all()
            series = series.cast(pl.Int64) if is_text else series
        check_years(series)
        self._series = series.cast(pl.String) if is_text else series
        self.is_text = self._series.dtype == pl.String

    def __len__(self) -> int:
        return len(self._series)

    def block(self, start: int, stop: int) -> bytes:
        cells = self._series[start:stop]
        if cells.dtype == pl.String:
            data: bytes = cells.fill_null("").str.join(SEPARATOR).cast(pl.Binary).item()
            if data.count(SEPARATOR.encode()) < len(cells):
                return data
        return joined(cells.to_list())

    def at(self, rows: Sequence[int]) -> list[object]:
        return self._series.gather(self.arrays.of(rows)).to_list()

    def name_row(self, row: int) -> int:
        return row


def as_datetimes(parsed: Parsed, texts: pl.Series, zone: str | None) -> pl.Series:
    """`zone` is that of the column's type, which the values must suit."""
    if parsed.first_row is not None and (parsed.zone is None) != (zone is None):
        found = parsed.zone or "no offset"
        problem = f"row {parsed.first_row} has {found}: pass tz to give the column a zone"
        raise ParseError(
            problem, str(texts[parsed.first_row]), code="conflict", row=parsed.first_row
        )
    ticks = pl.Series(parsed.ticks, dtype=pl.Int64).replace(NULL_TICKS, None)
    if parsed.blocks:
        ticks = pl.concat(parsed.blocks, rechunk=True).scatter(parsed.rows, ticks)
    values = ticks.cast(pl.Datetime("us", zone)).alias(texts.name)
    if offset := stand_in_offset(parsed.zone):
        _check_days(values, offset)
    if not has_nanoseconds(texts.dtype):
        return values
    return (
        (ticks * 1000 + texts.cast(pl.Int64) % 1000).cast(pl.Datetime("ns", zone)).alias(texts.name)
    )


def has_nanoseconds(dtype: pl.DataType) -> bool:
    return isinstance(dtype, pl.Datetime) and dtype.time_unit == "ns"


def _check_days(values: pl.Series, offset: timezone) -> None:
    """Each value must have the day that it has at the offset that its zone stands in for."""
    wall = values.dt.convert_time_zone("UTC") + offset.utcoffset(None)
    if rows := (values.dt.date() != wall.dt.date()).arg_true().head(1).to_list():
        problem = f"polars has no zone that is at {offset} in row {rows[0]}"
        raise ValueError(f"{problem}: pass an IANA name for tz")

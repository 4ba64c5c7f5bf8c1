"""The wall clock and the offset of a polars column, as `momentpy.format` would see them."""

from __future__ import annotations

from datetime import UTC, date, datetime, timedelta, timezone, tzinfo
from functools import cache
from typing import Any, NamedTuple

import polars as pl

from ._columns import FIRST_TICK, LAST_TICK
from ._polars_zones import zone_key

_MICROSECOND = timedelta(microseconds=1)
_DAY = 86_400_000_000
_MICROSECONDS = {"ms": 1000, "us": 1}
_NO_YEAR = "the column has a year outside 1 to 9999"
_MEAN_YEAR = 31_556_952_000_000
# Polars' tables of clock changes end with 2099. The years here begin in March.
_LAST_KNOWN_YEAR = 2098
_LAST_KNOWN_MARCH = (date(_LAST_KNOWN_YEAR, 3, 1) - date(1970, 1, 1)).days * _DAY


class WallTime(NamedTuple):
    """Microseconds from 1970 on the wall, and how many that is ahead of UTC, if that is known."""

    wall: pl.Expr
    offset: pl.Expr | None


def check_years(values: pl.Series) -> None:
    """polars holds more years than Python does."""
    if isinstance(values.dtype, pl.Date | pl.Datetime):
        column = pl.col("values")
        if not values.to_frame("values").select(_has_a_year(column, values.dtype).all()).item():
            raise OverflowError(_NO_YEAR)


def with_checked_years(column: pl.Expr, dtype: pl.DataType) -> pl.Expr:
    """The same with no call into Python, so that the error is polars' own, and quotes ours."""
    message = pl.when(~_has_a_year(column, dtype)).then(pl.lit(_NO_YEAR))
    return pl.when(message.cast(pl.Int8, strict=True).is_null()).then(column)


def _has_a_year(column: pl.Expr, dtype: pl.DataType) -> pl.Expr:
    """By the stored numbers, since a conversion could overflow."""
    if isinstance(dtype, pl.Datetime) and dtype.time_unit == "ns":
        return column.is_null() | column.is_not_null()  # They span under 600 years.
    unit = _MICROSECONDS[dtype.time_unit] if isinstance(dtype, pl.Datetime) else _DAY
    return column.to_physical().is_between(FIRST_TICK // unit, LAST_TICK // unit)


def pick(values: pl.Series, places: pl.Expr) -> pl.Expr:
    """Unlike `gather`, this keeps a literal or an aggregate a single value."""
    return pl.lit(values.implode()).first().list.get(places)


def clock_of(column: pl.Expr, own_zone: str | None, zone: tzinfo | None) -> WallTime | None:
    """None means that polars cannot work in this zone."""
    ticks = column.dt.epoch("us")
    if isinstance(zone, timezone) or (zone is None and own_zone == "UTC"):
        offset = (zone or UTC).utcoffset(None) // _MICROSECOND
        return WallTime(ticks + offset if own_zone else ticks, pl.lit(offset, pl.Int64))
    name = own_zone if zone is None else zone_key(zone)
    if name is None:
        return WallTime(ticks, None) if zone is None else None
    shift = _shift_to_known_years(ticks)
    known = (ticks - shift).cast(pl.Datetime("us", name if own_zone else None))
    placed = known if own_zone else _placed(known, name)
    wall = placed.dt.replace_time_zone(None).dt.epoch("us")
    return WallTime(wall + shift, wall - placed.dt.epoch("us"))


def _placed(wall: pl.Expr, zone: str) -> pl.Expr:
    """A repeated time is the earlier. A skipped one moves on, by the offset of two days before."""
    before = pl.duration(hours=48)
    options: Any = {"ambiguous": "earliest", "non_existent": "null"}
    skipped = (wall - before).dt.replace_time_zone(zone, **options) + before
    return wall.dt.replace_time_zone(zone, **options).fill_null(skipped)


def _shift_to_known_years(ticks: pl.Expr) -> pl.Expr:
    """How far back a year lies that polars knows, and in which the clocks change on the same days.

    Mean years miss 1 March by up to two days, which does no harm: no rule changes the clocks then.
    """
    shifts = _shifts()
    return pick(shifts, ((ticks - _LAST_KNOWN_MARCH) // _MEAN_YEAR).clip(0, len(shifts) - 1))


@cache
def _shifts() -> pl.Series:
    marches = [date(year, 3, 1) for year in range(_LAST_KNOWN_YEAR - 10, datetime.max.year + 1)]
    latest = {march.weekday(): march for march in marches if march.year <= _LAST_KNOWN_YEAR}
    days = [(m - latest[m.weekday()]).days for m in marches if m.year >= _LAST_KNOWN_YEAR]
    return pl.Series(days, dtype=pl.Int64) * _DAY

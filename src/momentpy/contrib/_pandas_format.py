"""A plan for columns, run on pandas' arrays."""

from __future__ import annotations

from datetime import MAXYEAR, MINYEAR, UTC, datetime, timedelta
from functools import cache, reduce
from typing import Any

import numpy as np
import pandas as pd

from .._format.columns import ByDay, Table, column_plan, field_column
from .._format.conventions import writing_dialect
from .._format.values import Zone
from .._locale.dialect import Dialect
from .._notation.patterns import Notated
from .._time.zones import get_zone, in_zone

# Rows go through in blocks, which keeps the temporary arrays in the processor's cache.
_BLOCK = 1 << 16
_EPOCH = datetime(1970, 1, 1)


def in_zone_of(values: pd.DatetimeIndex, tz: Zone) -> pd.DatetimeIndex:
    if tz is None:
        return values
    zone = get_zone(tz)
    if values.tz is not None:
        return values.tz_convert(zone)
    placed = values.as_unit("us").tz_localize(zone, ambiguous="NaT", nonexistent="NaT")
    # pandas cannot move a skipped time by its own gap, so the few near clock changes go singly.
    instants = placed.tz_convert(None).to_numpy(copy=True)
    for row in np.flatnonzero(placed.isna()).tolist():
        local = in_zone(values[row].to_pydatetime(warn=False), zone)
        instants[row] = local.astimezone(UTC).replace(tzinfo=None)
    return pd.DatetimeIndex(instants, tz=UTC).tz_convert(zone)


def format_column(values: pd.DatetimeIndex, pattern: Notated, dialect: Dialect) -> Any:
    if len(values) and not MINYEAR <= values.min().year <= values.max().year <= MAXYEAR:
        raise OverflowError(f"the column has a year outside {MINYEAR} to {MAXYEAR}")
    dialect = writing_dialect(pattern, dialect)
    plan = column_plan(pattern, dialect) or [Table((), [""])]
    tables = [_table_for(part, values) for part in plan]
    texts = np.empty(len(values), dtype=object)
    for start in range(0, len(values), _BLOCK):
        block = values[start : start + _BLOCK]
        texts[start : start + _BLOCK] = reduce(np.add, _pieces(block, plan, tables, dialect))
    return texts


def _table_for(part: object, values: pd.DatetimeIndex) -> Any:
    """The texts that a part's rows are looked up in, or None if each row must be written."""
    if isinstance(part, Table):
        return np.array(part.texts, dtype=object)
    if not isinstance(part, ByDay) or not len(values):
        return None
    days = pd.unique(_days(values.tz_localize(None)))
    texts = [part.function(_EPOCH + timedelta(day)) for day in days.tolist()]
    return pd.Series(texts, index=days, dtype=object)


def _days(wall: pd.DatetimeIndex) -> Any:
    return wall.to_numpy().astype("datetime64[D]").view("int64")


def _pieces(
    block: pd.DatetimeIndex, plan: list[Any], tables: list[Any], dialect: Dialect
) -> list[Any]:
    wall = block.tz_localize(None)
    basic = cache(
        lambda name: getattr(wall, "day_of_week" if name == "weekday" else name).to_numpy()
    )
    datetimes = cache(block.to_pydatetime)
    pieces = []
    for part, table in zip(plan, tables, strict=True):
        if table is None:
            pieces.append(np.array([*map(part.function, datetimes())], dtype=object))
        elif isinstance(part, ByDay):
            pieces.append(table.reindex(_days(wall)).to_numpy())
        elif part.fields:
            pieces.append(
                table[part.places(lambda field: field_column(field, basic, dialect.week))]
            )
        else:
            pieces.append(table)
    return pieces

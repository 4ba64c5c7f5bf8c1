"""Importing this gives every pandas Series `.moment.format(...)` and `.moment.parse(...)`."""

from __future__ import annotations

from datetime import MAXYEAR, MINYEAR, UTC, datetime, timedelta
from functools import cache, reduce
from typing import Any

from .._format.columns import ByDay, Table, column_plan, field_column
from .._format.values import Zone
from .._locale.grammar import Grammar
from .._locale.lookup import Tags
from .._notation.patterns import AnyPattern, Notated
from .._parse.details import Patterns
from .._pattern import Pattern
from .._time.zones import get_zone, in_zone
from ._columns import read_column
from ._extras import needs

with needs("pandas"):
    import numpy as np
    import pandas as pd

__all__ = ["MomentAccessor"]

# Rows go through in blocks, which keeps the temporary arrays in the processor's cache.
_BLOCK = 1 << 16
_EPOCH = datetime(1970, 1, 1)


@pd.api.extensions.register_series_accessor("moment")
class MomentAccessor:
    """`series.moment`. Nulls stay null, and the index and name are kept."""

    def __init__(self, series: pd.Series[Any]) -> None:
        self._series = series

    def format(
        self, pattern: AnyPattern | None = None, locale: Tags = None, *, tz: Zone = None
    ) -> pd.Series[Any]:
        """Write each value, as `momentpy.format` does."""
        compiled, series = Pattern(pattern, locale), self._series
        present = series.notna().to_numpy()
        texts = np.full(len(series), None, dtype=object)
        is_native = isinstance(series.dtype, pd.DatetimeTZDtype) or (
            isinstance(series.dtype, np.dtype) and series.dtype.kind == "M"
        )
        if is_native and isinstance(pattern, Notated) and pattern:
            values = _in_zone(pd.DatetimeIndex(series.array[present]), tz)
            texts[present] = _format_column(values, pattern, compiled.locale._grammar)
        else:
            texts[:] = compiled.format_many(_or_none(series), tz=tz)
        return pd.Series(texts, index=series.index, name=series.name, dtype=_text_dtype())

    def parse(
        self,
        pattern: Patterns = None,
        locale: Tags = None,
        *,
        mode: str = "smart",
        tz: Zone = None,
        errors: str = "raise",
    ) -> pd.Series[Any]:
        """Read each text, as `Pattern.parse_many` does. An error names the row by its label.

        A cell that is a datetime or a date already is kept.
        """
        series = self._series
        compiled = Pattern(pattern, locale, mode)
        zone = None if tz is None else get_zone(tz)
        values = read_column(
            compiled, _or_none(series), zone, errors, lambda n: str(series.index[n])
        )
        zone = zone or next((value.tzinfo for value in values if value), None)
        dtype = "datetime64[us]" if zone is None else pd.DatetimeTZDtype("us", zone)
        return pd.Series(values, index=series.index, name=series.name, dtype=dtype)


def _text_dtype() -> Any:
    """What this pandas gives text by default: `str` from 3.0 on, and `object` before."""
    return pd.Series([""]).dtype


def _or_none(series: pd.Series[Any]) -> list[Any]:
    values = series.to_numpy(dtype=object, copy=True)
    values[series.isna().to_numpy()] = None
    cells = list(values)
    if np.datetime64 in set(map(type, cells)):
        return [pd.Timestamp(cell) if type(cell) is np.datetime64 else cell for cell in cells]
    return cells


def _in_zone(values: pd.DatetimeIndex, tz: Zone) -> pd.DatetimeIndex:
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


def _format_column(values: pd.DatetimeIndex, pattern: Notated, grammar: Grammar) -> Any:
    if len(values) and not MINYEAR <= values.min().year <= values.max().year <= MAXYEAR:
        raise OverflowError(f"the column has a year outside {MINYEAR} to {MAXYEAR}")
    plan = column_plan(pattern, grammar) or [Table((), [""])]
    tables = [_table_for(part, values) for part in plan]
    texts = np.empty(len(values), dtype=object)
    for start in range(0, len(values), _BLOCK):
        block = values[start : start + _BLOCK]
        texts[start : start + _BLOCK] = reduce(np.add, _pieces(block, plan, tables, grammar))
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
    block: pd.DatetimeIndex, plan: list[Any], tables: list[Any], grammar: Grammar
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
                table[part.places(lambda field: field_column(field, basic, grammar.week))]
            )
        else:
            pieces.append(table)
    return pieces

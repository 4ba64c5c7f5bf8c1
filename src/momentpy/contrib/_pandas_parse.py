"""pandas' side of reading a column. It works without pyarrow."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Sequence
from itertools import count
from typing import Any

import numpy as np
import pandas as pd
from pandas.api.types import infer_dtype, is_string_dtype

from .._columns.arrays import SEPARATOR, Array, Arrays, joined
from ._columns import EXACT_FLOATS, Parsed, short_floats


class _Numpy:
    def of(self, numbers: Sequence[int]) -> Array:
        return np.array(numbers, dtype=np.int64)

    def of_bytes(self, data: bytes) -> Array:
        return np.frombuffer(data, dtype=np.uint8)

    def take(self, values: Array, places: Array) -> Array:
        return values.take(places)

    def running_sum(self, values: Array) -> Array:
        return values.cumsum()

    def factorize(self, values: Array) -> tuple[Array, list[int]]:
        codes, distinct = pd.factorize(values)
        return codes, distinct.tolist()

    def factorize_texts(self, data: bytes) -> tuple[Array, list[str]]:
        places: dict[bytes, int] = defaultdict(count().__next__)
        texts = data.split(SEPARATOR.encode())
        codes = np.fromiter(map(places.__getitem__, texts), np.int64, len(texts))
        return codes, [text.decode("utf-8", "surrogatepass") for text in places]

    def rows(self, is_wanted: Array) -> Array:
        return np.flatnonzero(is_wanted)

    def as_list(self, values: Array) -> list[int]:
        return list(values.tolist())


class PandasCells:
    arrays: Arrays = _Numpy()

    def __init__(self, series: pd.Series[Any]) -> None:
        self._series = _as_integers(series) if series.dtype.kind == "f" else series
        self.is_text = infer_dtype(self._series) in ("string", "integer")

    def __len__(self) -> int:
        return len(self._series)

    def block(self, start: int, stop: int) -> bytes:
        cells = self._series.iloc[start:stop]
        if isinstance(cells.array, pd.arrays.ArrowExtensionArray) and is_string_dtype(cells.dtype):
            data = _joined_by_arrow(cells)
            if data.count(SEPARATOR.encode()) < len(cells):
                return data
        return joined(cells.to_numpy(dtype=object).tolist())

    def at(self, rows: Sequence[int]) -> list[object]:
        return cells_of(self._series.iloc[self.arrays.of(rows)])

    def name_row(self, row: int) -> Hashable:
        label: Hashable = self._series.index[row : row + 1].tolist()[0]
        return label


def _joined_by_arrow(texts: pd.Series[Any]) -> bytes:
    """This spares making a Python string of each. Such a column shows that pyarrow is there."""
    import pyarrow as pa
    import pyarrow.compute as pc

    values = pa.array(texts).cast(pa.large_binary()).fill_null(b"")
    if isinstance(values, pa.ChunkedArray):
        values = values.combine_chunks()
    in_one = pa.LargeListArray.from_arrays([0, len(values)], values)
    return bytes(pc.binary_join(in_one, pa.scalar(SEPARATOR, pa.large_binary()))[0].as_py())


def _as_integers(floats: pd.Series[Any]) -> pd.Series[Any]:
    """One null makes floats of a column of integers."""
    if getattr(floats.dtype, "itemsize", 8) < 8 and floats.any():
        raise short_floats(floats.dtype)
    present = floats.dropna()
    are_whole = ((present.abs() < EXACT_FLOATS) & (present == present.round())).all()
    return floats.astype("Int64") if are_whole else floats


def cells_of(series: pd.Series[Any]) -> list[Any]:
    """With None for every null, and a Timestamp for a Period's start or numpy's datetime."""
    values = series.to_numpy(dtype=object, copy=True)
    values[series.isna().to_numpy()] = None
    cells = list(values)
    if {np.datetime64, pd.Period}.isdisjoint(map(type, cells)):
        return cells
    return list(map(_as_timestamp, cells))


def _as_timestamp(cell: object) -> object:
    if isinstance(cell, pd.Period):
        return cell.start_time
    return pd.Timestamp(cell) if isinstance(cell, np.datetime64) else cell


def as_datetimes(parsed: Parsed) -> pd.DatetimeIndex:
    ticks = np.array(parsed.ticks, dtype=np.int64)
    if parsed.blocks:
        singles, ticks = ticks, np.concatenate(parsed.blocks)
        ticks[parsed.rows] = singles
    values = pd.DatetimeIndex(ticks.view("datetime64[us]"))
    return values if parsed.zone is None else values.tz_localize("UTC").tz_convert(parsed.zone)


def with_nanoseconds(values: pd.DatetimeIndex, cells: pd.Series[Any]) -> pd.DatetimeIndex:
    """Reading goes through datetimes, which lose the nanoseconds of cells that have them."""
    if infer_dtype(cells) in ("string", "integer", "floating"):
        return values
    nanoseconds = np.array([getattr(cell, "nanosecond", 0) for cell in cells_of(cells)])
    if not nanoseconds.any():
        return values
    try:
        return values.as_unit("ns") + pd.to_timedelta(nanoseconds, "ns")
    except pd.errors.OutOfBoundsDatetime:
        problem = "pandas cannot hold nanoseconds beside years outside 1678 to 2261"
        raise OverflowError(f"{problem}: round the cells to microseconds first") from None

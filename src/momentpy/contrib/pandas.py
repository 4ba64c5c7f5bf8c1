"""Importing this gives every pandas Series and Index a `moment` accessor."""

from __future__ import annotations

from collections.abc import Callable
from datetime import UTC, date, datetime
from typing import Any, Generic, TypeVar

from .._choices import Errors, Mode, Numeric, Preference, RelativeStyle
from .._format.distance import Thresholds
from .._format.values import Instant, Zone
from .._locale.lookup import Languages, Tags, find
from .._notation.patterns import AnyPattern, Notated
from .._parse.details import Patterns
from .._parse.policy import context_for
from .._pattern import Pattern
from ._columns import Cells, ColumnParser, Parsed, as_pattern
from ._extras import needs
from ._from_now import FromNow

with needs("pandas"):
    import numpy as np
    import pandas as pd

from ._pandas_format import format_column, in_zone_of
from ._pandas_parse import PandasCells, as_datetimes, cells_of, with_nanoseconds

__all__ = ["MomentAccessor"]

_Column = TypeVar("_Column", "pd.Series[Any]", "pd.Index[Any]")


class MomentAccessor(Generic[_Column]):
    """`series.moment` and `index.moment`. Nulls stay null, and the labels and name are kept."""

    def __init__(self, series: _Column) -> None:
        if isinstance(series, pd.MultiIndex):
            raise AttributeError("a MultiIndex has no .moment: use one of its levels")
        self._column: _Column = series

    def format(
        self, pattern: AnyPattern | Pattern | None = None, locale: Tags = None, *, tz: Zone = None
    ) -> _Column:
        """Write each value, as `momentpy.format` does. A Period stands for its start."""
        compiled, series = as_pattern(pattern, locale), self._series()
        if isinstance(series.dtype, pd.PeriodDtype):
            series = series.dt.start_time
        present = series.notna().to_numpy()
        texts = np.full(len(series), None, dtype=object)
        is_native = isinstance(series.dtype, pd.DatetimeTZDtype) or (
            isinstance(series.dtype, np.dtype) and series.dtype.kind == "M"
        )
        if is_native and isinstance(compiled.pattern, Notated) and compiled.pattern:
            values = in_zone_of(pd.DatetimeIndex(series.array[present]), tz)
            texts[present] = format_column(values, compiled.pattern, compiled.locale._dialect)
        else:
            texts[:] = compiled.format_many(cells_of(series), tz=tz)
        return self._like_column(texts, _text_dtype())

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
        texts = arguments.texts(cells_of(self._series()), datetime.now(UTC))
        return self._like_column(texts, _text_dtype())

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
        """Read each text, as `Pattern.parse_many` does. An error names the row by its label.

        With no pattern the column is read as a whole, as by `momentpy.read_column`. A number is
        read as its digits, and a cell that is a datetime or a date already is kept.
        """
        compiled, context = as_pattern(pattern, locale, mode), context_for(tz, now, prefer)
        return self._read(ColumnParser(compiled, context, errors, languages))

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
        return self._read(read)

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
        return self._read(read)

    def _read(self, read: Callable[[Cells], Parsed]) -> _Column:
        series = self._series()
        return self._like_column(with_nanoseconds(as_datetimes(read(PandasCells(series))), series))

    def _series(self) -> pd.Series[Any]:
        return self._column if isinstance(self._column, pd.Series) else pd.Series(self._column)

    def _like_column(self, values: Any, dtype: Any = None) -> _Column:
        column = self._column
        if isinstance(column, pd.Series):
            return pd.Series(values, index=column.index, name=column.name, dtype=dtype)
        index: pd.Index[Any] = pd.Index(values, name=column.name, dtype=dtype)
        return index


pd.api.extensions.register_series_accessor("moment")(MomentAccessor)
pd.api.extensions.register_index_accessor("moment")(MomentAccessor)


def _text_dtype() -> Any:
    """What this pandas gives text by default: `str` from 3.0 on, and `object` before."""
    return pd.Series([""]).dtype

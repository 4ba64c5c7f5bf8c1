"""Calling Python on the values of a polars expression."""

from __future__ import annotations

from collections.abc import Callable

import polars as pl


def mapped(
    column: pl.Expr,
    function: Callable[[pl.Series], pl.Series],
    dtype: pl.DataType,
    *,
    needs_all_rows: bool,
) -> pl.Expr:
    """The function gets the whole column where it can, so that its errors count rows rightly."""

    # Polars offers `return_dtype`; declining it would chain a TypeError to every error.
    def call(series: pl.Series, **_: object) -> pl.Series:
        return function(series)

    # Only an elementwise function keeps a literal or an aggregate a single value.
    try:
        is_elementwise = column.meta.is_scalar()
    except pl.exceptions.PolarsError:  # It cannot tell, once Python has had a part in the column.
        is_elementwise = not needs_all_rows
    return column.map_batches(call, dtype, is_elementwise=is_elementwise)

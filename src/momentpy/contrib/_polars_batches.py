"""Calling Python on the values of a polars expression."""

from __future__ import annotations

from collections.abc import Callable

import polars as pl


def is_opaque(column: pl.Expr) -> bool:
    """Whether polars cannot see into an expression, as when Python has had a part in it."""
    try:
        column.meta.is_scalar()
    except pl.exceptions.PolarsError:
        return True
    return False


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
    is_elementwise = not needs_all_rows if is_opaque(column) else column.meta.is_scalar()
    return column.map_batches(call, dtype, is_elementwise=is_elementwise)

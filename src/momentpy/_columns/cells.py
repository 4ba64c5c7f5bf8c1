"""The cells of a table, which hold numbers and several kinds of null beside text."""

from __future__ import annotations

from decimal import Decimal
from numbers import Integral, Real

# pandas' nulls, known by name so that pandas need not be imported.
_NULL_TYPES = ("NAType", "NaTType")


def plain_cell(cell: object) -> object:
    """None for any null, and its digits for a number. Anything else is left as it is."""
    if isinstance(cell, str | bool | None):
        return cell
    if type(cell).__name__ in _NULL_TYPES or cell != cell:
        return None
    if isinstance(cell, Integral | Real | Decimal):
        # One null makes floats of a column of integers.
        return str(cell).removesuffix(".0")
    return cell

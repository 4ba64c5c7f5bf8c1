"""The cells of a table, which hold numbers, dates and several kinds of null beside text."""

from __future__ import annotations

from datetime import date
from decimal import Decimal
from numbers import Integral, Real

from .._errors import ParseError
from .._format.values import Instant

# pandas' nulls, known by name so that pandas need not be imported.
_NULL_TYPES = ("NAType", "NaTType")
# The lengths of a spreadsheet's count of days and of a Unix time, before the point.
_WIDTHS_OF_COUNTS = (5, 9, 10)

DateCell = date | Instant


def lost_zero(cell: float) -> ParseError:
    problem = "a float loses its final zeros, as 2026.10 does: load the column as text"
    return ParseError(f"cannot read {cell} as a date: {problem}", str(cell), code="ambiguous")


def plain_cell(cell: object) -> object:
    """None for any null, a float for one that has a fraction, and other numbers' digits.

    Anything else is left as it is.
    """
    if isinstance(cell, str | bool | None):
        return cell
    if type(cell).__name__ in _NULL_TYPES or cell != cell:
        return None
    if isinstance(cell, Integral | Decimal):
        return str(cell).removesuffix(".0")
    if isinstance(cell, Real):
        # One null makes floats of a column of integers.
        return str(int(float(cell))) if float(cell).is_integer() else float(cell)
    return cell


def unpatterned_cell(cell: object) -> object:
    """`plain_cell`, where no pattern says what a float is. One that can only be a count is text."""
    plain = plain_cell(cell)
    is_count = isinstance(plain, float) and str(plain).find(".") in _WIDTHS_OF_COUNTS
    return str(plain) if is_count else plain

"""The hundred years that a column's two-digit years stand for."""

from __future__ import annotations

from collections import Counter
from itertools import pairwise

from ..._parse.fields.years import USUAL_FIRST_YEAR, in_century

_USUAL_YEARS = range(USUAL_FIRST_YEAR, USUAL_FIRST_YEAR + 100)


def first_year_for(rows_by_digits: Counter[int]) -> int:
    """The years stay in one run, cut at their widest gap, with most rows in 1950 to 2049."""
    years = sorted(in_century(digits, USUAL_FIRST_YEAR) for digits in rows_by_digits)
    # Of equal gaps the first wins, which is the one around 1950.
    gaps = pairwise([years[-1] - 100, *years])
    before, after = max(gaps, key=lambda gap: gap[1] - gap[0])
    if after == years[0]:
        return USUAL_FIRST_YEAR
    middle = (before + after + 1) // 2

    def usual_rows(first: int) -> int:
        placed = ((in_century(digits, first), rows) for digits, rows in rows_by_digits.items())
        return sum(rows for year, rows in placed if year in _USUAL_YEARS)

    return max((middle - 100, middle), key=usual_rows)

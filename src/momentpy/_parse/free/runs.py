"""Runs of digits, which ISO 8601 would take for dates more readily than people mean them."""

from __future__ import annotations

import re
from datetime import date

from ..._locale.dialect import Dialect
from ..failure import Code, Failure
from .calendars import RECENT_YEARS
from .conventions import conventions_of
from .roles import YEAR_FIRST, Order, Role

_RUN = re.compile(" *[0-9]{6,8}(?![0-9])")
_SHORT_RUN = re.compile(" *([0-9]{6,7})(?![0-9])")


def is_run(folded: str) -> bool:
    return _RUN.match(folded) is not None


def is_short_run(folded: str) -> bool:
    """Whether it is for `check_run` to say, by the digits, if ISO 8601 applies."""
    return _SHORT_RUN.match(folded) is not None


def check_run(folded: str, dialect: Dialect) -> Failure | None:
    """Why six digits are not a year and a month, or seven not a year and a day of it."""
    match = _SHORT_RUN.match(folded)
    if match is None:
        return None
    digits = match[1]
    if len(digits) == 6:
        for order in (YEAR_FIRST, *conventions_of(dialect).orders):
            if _is_short_date(digits, order):
                pattern = "".join(role[0].upper() * 2 for role in order)
                problem = f"six digits could be a date with a two-digit year, as in {pattern}"
                return Failure(Code.AMBIGUOUS, f"{problem}: give a pattern", match.start(1))
    if int(digits[:4]) not in RECENT_YEARS:
        years = f"from {RECENT_YEARS[0]} to {RECENT_YEARS[-1]}"
        problem = f"a run of {len(digits)} digits is ISO 8601 only for years {years}"
        return Failure(Code.AMBIGUOUS, f"{problem}: give a pattern", match.start(1))
    return None


def _is_short_date(digits: str, order: Order) -> bool:
    fields = {role: int(digits[2 * at : 2 * at + 2]) for at, role in enumerate(order)}
    try:
        date(2000 + fields[Role.YEAR], fields[Role.MONTH], fields[Role.DAY])
    except ValueError:
        return False
    return True

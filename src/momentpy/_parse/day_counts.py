"""Reading a spreadsheet's count of days."""

from __future__ import annotations

import re
from datetime import datetime

from .._locale.dialect import Dialect
from .._time.day_counts import FALSE_LEAP_DAY, LAST_COUNT, from_day_count
from .._time.zones import in_zone
from .failure import Code, Failure
from .policy import Context, Policy
from .text.source import Source

_COUNT = re.compile(r" *(?P<days>[0-9]{1,9})(?:(?P<point>[.,])(?P<fraction>[0-9]+))? *")
_OUT_OF_RANGE = f"expected a count of days from 1 to {LAST_COUNT}"


class DayCountReader:
    """The reader for `EXCEL`."""

    def __init__(self, dialect: Dialect, policy: Policy) -> None:
        self._dialect, self._folds = dialect, policy.folds

    def read(self, text: str, context: Context) -> datetime | None:
        outcome = self._outcome(text, context)
        return outcome if isinstance(outcome, datetime) else None

    def explain(self, text: str, context: Context) -> Failure:
        outcome = self._outcome(text, context)
        assert isinstance(outcome, Failure)
        return outcome

    def _outcome(self, text: str, context: Context) -> datetime | Failure:
        source = Source(text, self._dialect, folded=self._folds)
        if (count := _COUNT.fullmatch(source.text)) is None:
            return source.expected("a number of days, such as 46086.5", 0)
        days, fraction = int(count["days"]), count["fraction"] or ""
        if len(count["days"]) <= 2 and len(fraction) == 3:
            problem = f'its "{count["point"]}" could mark the thousands: save it as a plain number'
            return Failure(Code.AMBIGUOUS, problem)
        if days == FALSE_LEAP_DAY:
            problem = "spreadsheets take 60 for 29 February 1900, a day that never was"
            return Failure(Code.OUT_OF_RANGE, problem)
        if not 1 <= days <= LAST_COUNT:
            return Failure(Code.OUT_OF_RANGE, _OUT_OF_RANGE)
        try:
            wall = from_day_count(days, float(f"0.{fraction}"))
            return wall if context.zone is None else in_zone(wall, context.zone)
        except OverflowError:
            return Failure(Code.OUT_OF_RANGE, _OUT_OF_RANGE)

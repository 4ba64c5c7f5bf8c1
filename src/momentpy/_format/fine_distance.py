"""Relative time beyond Moment's: by the calendar ("yesterday"), and in several units."""

from __future__ import annotations

from contextlib import suppress
from datetime import datetime, timedelta
from typing import NamedTuple

from .._cldr.units import Width
from .._locale.dialect import Dialect
from .._time.arithmetic import add_to_calendar, elapsed, months_and_rest
from .._time.units import unit_named
from .calendar_distance import CALENDAR_UNITS, units_apart
from .distance import HOUR, Limits, choose_unit
from .duration_parts import Parts, Units, split, units_named
from .durations import checked_limit, in_words
from .frames import in_one_frame
from .relative import stand_in, wording_for
from .styled import counter_for

_KEYS = {unit_named(key[0]): key for key in ("yy", "MM", "ww", "dd", "hh", "mm", "ss")}
_UNITS_WITH_WEEKS = units_named(_KEYS)
_UNITS = units_named(unit for unit in _KEYS if unit != "week")


def is_by_calendar(numeric: str) -> bool:
    if numeric not in ("always", "auto"):
        raise ValueError(f'numeric is "always" or "auto", not {numeric!r}')
    return numeric == "auto"


class Distance(NamedTuple):
    """A value and now, on one wall clock, and how to word what lies between them."""

    value: datetime
    now: datetime
    limits: Limits
    dialect: Dialect
    style: str
    suffix: bool
    by_calendar: bool

    def text(self, max_units: int) -> str | None:
        """None where the usual count of one unit says it."""
        wording_for(self.dialect, self.style)  # It refuses a wrong style.
        max_units = checked_limit(max_units)
        if not (seconds := elapsed(self.value, self.now).total_seconds()):
            return None
        future, seconds = seconds > 0, abs(seconds)
        start, end = (self.now, self.value) if future else (self.value, self.now)
        if max_units > 1 and seconds >= self.limits.few_seconds:
            units = _UNITS_WITH_WEEKS if self.limits.weeks else _UNITS
            if text := self._in_parts(_parts_between(start, end, units, max_units), future):
                return text
        if not self.by_calendar:
            return None
        months, rest = months_and_rest(start, end)
        key, _ = choose_unit(months, rest.total_seconds(), self.limits)
        if (unit := unit_named(key[0])) not in CALENDAR_UNITS:
            return None
        return self._on_calendar(unit) or self._count("hour", int(seconds / HOUR + 0.5), future)

    def _in_parts(self, parts: Parts, future: bool) -> str | None:
        if not parts:
            return None
        if len(parts) == 1:
            ((unit, count),) = parts.items()
            text = self._on_calendar(unit) if self.by_calendar and unit in CALENDAR_UNITS else None
            return text or self._count(unit, count, future)
        if self.suffix:
            return in_one_frame(parts, future, self.dialect, self.style)
        return in_words(parts, False, self.dialect, self.style)

    def _on_calendar(self, largest: str) -> str | None:
        """A count of none, such as "this month", says too little, so a smaller unit takes over."""
        for unit in CALENDAR_UNITS[CALENDAR_UNITS.index(largest) :]:
            if unit == "week" and not self.limits.weeks:
                continue
            if count := units_apart(self.value.date(), self.now.date(), unit, self.dialect):
                return self._name(unit, count) or self._count(unit, abs(count), count > 0)
        return None

    def _name(self, unit: str, count: int) -> str | None:
        if not self.suffix or (counter := counter_for(self.dialect)) is None:
            return None
        return counter.words.relative[Width(self.style)][unit].named.get(count)

    def _count(self, unit: str, count: int, future: bool) -> str:
        if text := wording_for(self.dialect, self.style)(_KEYS[unit], count, self.suffix, future):
            return text
        in_root = self._replace(dialect=stand_in(self.dialect, "relative time"))
        return in_root._count(unit, count, future)


def _parts_between(start: datetime, end: datetime, units: Units, limit: int) -> Parts:
    """Days and larger units keep the wall clock. The last part is rounded, and carries."""
    months, _ = months_and_rest(start, end)
    days = end.toordinal() - add_to_calendar(start, months).toordinal()
    if elapsed(end, add_to_calendar(start, months, days)) < timedelta():
        days -= 1
    rest = timedelta(days) + elapsed(end, add_to_calendar(start, months, days))
    parts = split(months, rest // timedelta.resolution, units, limit)
    rounded_days = 7 * parts.get("week", 0) + parts.get("day", 0)
    with suppress(OverflowError):  # No month follows the last of 9999.
        if add_to_calendar(start, months, rounded_days) >= add_to_calendar(start, months + 1):
            return split(months + 1, 0, units, limit)
    return parts

"""Calendar text: "Yesterday at 2:30 PM"."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import datetime

from .._errors import did_you_mean, quote
from .._locale.dialect import CALENDAR_KEYS, Dialect
from .._notation.mistakes import warn_if_mistaken
from .._time.gregorian import week_of
from .compiler import formatter_for
from .relative import stand_in

_KEYS_BY_DAYS = {
    **dict.fromkeys(range(-6, -1), "last_week"),
    -1: "last_day",
    0: "same_day",
    1: "next_day",
    **dict.fromkeys(range(2, 7), "next_week"),
}


def check_formats(formats: Mapping[str, str]) -> None:
    for key in formats:
        if key not in CALENDAR_KEYS:
            hint = did_you_mean(str(key), CALENDAR_KEYS)
            raise ValueError(f"{quote(str(key))} is not one of {', '.join(CALENDAR_KEYS)}{hint}")
    warn_if_mistaken(list(formats.values()))


def calendar_text(
    value: datetime, now: datetime, dialect: Dialect, formats: Mapping[str, str], has_time: bool
) -> str:
    """Describe a value by its day. `now` is on the same wall clock."""
    days = value.toordinal() - now.toordinal()
    key = _KEYS_BY_DAYS.get(days, "same_else")
    pattern = formats.get(key)
    if not pattern and not has_time:
        return day_text(value, days, dialect)
    if not pattern:
        same_week = week_of(value, dialect.week) == week_of(now, dialect.week)
        facts = {"weekday": value.weekday(), "hour": value.hour, "same_week": same_week}
        pattern = dialect.calendar[key](facts)
    if pattern is None:
        return calendar_text(value, now, stand_in(dialect, "calendar text"), formats, has_time)
    return formatter_for(pattern, dialect)(value)


def day_text(value: datetime, days_from_today: int, dialect: Dialect) -> str:
    return dialect.day_words.get(days_from_today) or formatter_for("L", dialect)(value)

"""The stamp of a chat or an inbox."""

from __future__ import annotations

from datetime import date

from .._locale.lookup import Tags
from .._notation.patterns import Skeleton
from .api import format
from .calendar_distance import units_apart
from .from_now import on_one_clock
from .values import Instant, Zone, is_plain_date, locale_for

_TIME, _WEEKDAY = Skeleton("jm"), Skeleton("EEEE")
_DAY, _DATE = Skeleton("MMMd"), Skeleton("yMMMd")
_NAMED_DAYS = range(-1, 2)
_PAST_WEEK = range(-6, 1)


def format_recent(
    value: date | Instant,
    locale: Tags = None,
    *,
    now: date | Instant | None = None,
    tz: Zone = None,
) -> str:
    """Write as little as tells when it was: the time, "Yesterday", a weekday, a day or a date.

    Days are counted in `tz`, or else in the value's zone.

    >>> import momentpy as mp
    >>> from datetime import datetime
    >>> now = datetime(2026, 6, 17, 10)
    >>> [mp.format_recent(datetime(2026, 6, day, 9, 5), "en", now=now) for day in (17, 16, 15, 1)]
    ['9:05 AM', 'Yesterday', 'Monday', 'Jun 1']
    """
    chosen = locale_for(value, locale)
    dialect = chosen._dialect
    moment, today = on_one_clock(value, now, tz)
    days = moment.toordinal() - today.toordinal()
    if days == 0 and not is_plain_date(value):
        pattern = _TIME
    elif days in _NAMED_DAYS and (word := dialect.day_words.get(days)):
        return chosen.capitalize(word)
    elif days in _PAST_WEEK:
        pattern = _WEEKDAY
    else:
        pattern = _DATE if units_apart(moment.date(), today.date(), "year", dialect) else _DAY
    return chosen.capitalize(format(moment, pattern, chosen))

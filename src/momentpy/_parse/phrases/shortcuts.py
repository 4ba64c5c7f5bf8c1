"""The resolver's work on the commonest parts of dates, compiled.

A shortcut gives None for whatever needs more thought, such as 29 February, and the resolver then
has the last word.
"""

from __future__ import annotations

from collections.abc import Callable
from datetime import datetime, timedelta

from ..._calendars.gregorian import GREGORIAN
from ..._time.units import SIZES
from ..._time.zones import localize, without_zone
from ..free.calendars import RECENT_YEARS
from ..free.roles import MONTH_ROLES, Role
from ..policy import NO_CONTEXT, Context, Prefer
from .beside import DATE_ROLES, DATE_SLOTS, ZONE_ROLES, Fields

Shortcut = Callable[[str, Context], datetime | None]

_DAY, _WEEK = timedelta(1), timedelta(7)
_SHORTEST_MONTH = 28


def shortcut_for(fields: Fields, precision: str) -> Shortcut | None:
    roles, grammar = fields.roles, fields.grammar
    if grammar.calendar_system is not GREGORIAN or Role.ERA in roles or roles & ZONE_ROLES:
        return None
    if fields.is_evening:
        return None
    if year := fields.outline.find(Role.YEAR):
        if year.width != 4:
            return None
        build = fields.slots.builder()
        return lambda folded, context: build(fields.texts(folded), context)
    _, days, microseconds = SIZES[precision]
    length = timedelta(days, 0, microseconds)
    if Role.DAY in roles and roles & MONTH_ROLES and Role.WEEKDAY not in roles:
        return _InSomeYear(fields, length).value
    if roles == {Role.DAY}:
        return _InSomeMonth(fields, length).value
    return None if roles & DATE_ROLES else _OnSomeDay(fields, length).value


class _Recurring:
    """Something that comes round. The one of this year, week or day is placed first."""

    def __init__(self, fields: Fields, length: timedelta) -> None:
        self._fields, self._length = fields, length

    def _current(self, texts: list[str], now: datetime) -> datetime | None:
        raise NotImplementedError

    def _beside(self, current: datetime, step: int) -> datetime:
        raise NotImplementedError

    def value(self, folded: str, context: Context) -> datetime | None:
        now = context.clock(context.zone)
        now = without_zone(now) if now.tzinfo else now
        start = self._current(self._fields.texts(folded), now)
        if start is None or now.year not in RECENT_YEARS:
            return None
        if start > now:
            start = (
                start if context.prefer is Prefer.FUTURE else self._choice(start, -1, now, context)
            )
        elif now - start >= self._length and context.prefer is not Prefer.PAST:
            start = self._choice(start, 1, now, context)
        return start if context.zone is None else localize(start, context.zone)

    def _choice(self, current: datetime, step: int, now: datetime, context: Context) -> datetime:
        other = self._beside(current, step)
        if context.prefer is not Prefer.NEAREST:
            return other
        past, future = (current, other) if step > 0 else (other, current)
        return past if now - past - self._length <= future - now else future


class _InSomeYear(_Recurring):
    """A day and a month, and any time."""

    def __init__(self, fields: Fields, length: timedelta) -> None:
        super().__init__(fields, length)
        self._build = fields.slots.builder(DATE_SLOTS[0])

    def _current(self, texts: list[str], now: datetime) -> datetime | None:
        value = self._build([*texts, str(now.year)], NO_CONTEXT)
        # With the hour 24, any of these may stand for the day before it.
        is_special = value and (value.month, value.day) in ((2, 29), (3, 1), (1, 1))
        return None if is_special else value

    def _beside(self, current: datetime, step: int) -> datetime:
        return current.replace(year=current.year + step)


class _InSomeMonth(_Recurring):
    """A day alone, of those that every month has."""

    def __init__(self, fields: Fields, length: timedelta) -> None:
        super().__init__(fields, length)
        self._build = fields.slots.builder(*DATE_SLOTS[:2])

    def _current(self, texts: list[str], now: datetime) -> datetime | None:
        value = self._build([*texts, str(now.year), str(now.month)], NO_CONTEXT)
        return value if value and value.day <= _SHORTEST_MONTH else None

    def _beside(self, current: datetime, step: int) -> datetime:
        year, month = divmod(current.year * 12 + current.month - 1 + step, 12)
        return current.replace(year, month + 1)


class _OnSomeDay(_Recurring):
    """A weekday, a time, or both."""

    def __init__(self, fields: Fields, length: timedelta) -> None:
        super().__init__(fields, length)
        self._build = fields.slots.builder(*DATE_SLOTS, with_weekday=False)
        self._weekdays = fields.weekdays()

    def _current(self, texts: list[str], now: datetime) -> datetime | None:
        value = self._build([*texts, str(now.year), str(now.month), str(now.day)], NO_CONTEXT)
        if value is None or value.day != now.day:
            return None
        if self._weekdays is None:
            return value
        if len(self._weekdays) != 1:
            return None
        return value + timedelta(self._weekdays[0] - now.weekday())

    def _beside(self, current: datetime, step: int) -> datetime:
        return current + step * (_DAY if self._weekdays is None else _WEEK)

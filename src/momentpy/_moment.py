"""The Moment value: an instant with a zone and a locale."""

from __future__ import annotations

import datetime as dt
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NoReturn, overload

from ._errors import quote
from ._format.api import format
from ._format.from_now import calendar, from_now
from ._format.relative import Thresholds
from ._format.values import Instant, Zone, as_datetime, locale_for
from ._locale.lookup import Tags, find
from ._locale.model import Locale
from ._parse.api import parse
from ._parse.details import Patterns
from ._time import arithmetic, gregorian, zones
from ._time.deltas import Amount, is_delta, shifted
from ._time.fields import replace
from ._time.units import unit_named
from ._tokens import Standard

if TYPE_CHECKING:
    from dateutil.relativedelta import relativedelta

Other = dt.date | Instant | str

_FIELDS = ("year", "month", "day", "hour", "minute", "second", "microsecond")
_BOUNDS = ("()", "[]", "[)", "(]")


class _Now:
    def __repr__(self) -> str:
        return "<now>"


_NOW: Any = _Now()


class Moment(Instant):
    """An immutable instant with a zone and a locale. Get one from `moment`, `utc` or `unix`.

    It compares and hashes by instant. Days and larger units keep the wall clock; hours and
    smaller ones are elapsed time.
    """

    __slots__ = ()

    def __init__(self, value: dt.datetime, locale: Tags = None) -> None:
        if not isinstance(value, dt.datetime) or value.utcoffset() is None:
            raise TypeError("Moment() takes an aware datetime; moment() takes anything else")
        object.__setattr__(self, "_datetime", as_datetime(value))
        object.__setattr__(self, "_locale", find(locale))

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a Moment is immutable: replace() gives a changed copy")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("a Moment is immutable")

    def __reduce__(self) -> tuple[Any, ...]:
        # Old pickle protocols drop `fold`, so it travels apart.
        return _unpickle, (self._datetime, self._datetime.fold, self._locale)

    def __copy__(self) -> Moment:
        return self

    def __deepcopy__(self, memo: object) -> Moment:
        return self

    @property
    def datetime(self) -> dt.datetime:
        """The instant, as an aware datetime in this Moment's zone."""
        return self._datetime

    @property
    def locale(self) -> Locale:
        """The locale, as it was when the Moment got it."""
        return self._locale

    @property
    def year(self) -> int:
        """The year."""
        return self._datetime.year

    @property
    def month(self) -> int:
        """The month, from 1."""
        return self._datetime.month

    @property
    def day(self) -> int:
        """The day of the month."""
        return self._datetime.day

    @property
    def hour(self) -> int:
        """The hour, from 0 to 23."""
        return self._datetime.hour

    @property
    def minute(self) -> int:
        """The minute."""
        return self._datetime.minute

    @property
    def second(self) -> int:
        """The second."""
        return self._datetime.second

    @property
    def microsecond(self) -> int:
        """The microsecond."""
        return self._datetime.microsecond

    @property
    def quarter(self) -> int:
        """The quarter, from 1 to 4."""
        return (self.month + 2) // 3

    @property
    def week(self) -> int:
        """The week of the year, by the locale's rule."""
        return gregorian.week_of(self._datetime, self._locale._grammar.week)[1]

    @property
    def week_year(self) -> int:
        """The year that `week` belongs to."""
        return gregorian.week_of(self._datetime, self._locale._grammar.week)[0]

    @property
    def iso_week(self) -> int:
        """The ISO 8601 week of the year."""
        return self._datetime.isocalendar().week

    @property
    def iso_week_year(self) -> int:
        """The year that `iso_week` belongs to."""
        return self._datetime.isocalendar().year

    @property
    def day_of_year(self) -> int:
        """The day of the year, from 1."""
        return gregorian.day_of_year(self._datetime)

    @property
    def days_in_month(self) -> int:
        """The length of the month."""
        return gregorian.days_in_month(self.year, self.month)

    def add(self, amount: Amount = None, unit: str | None = None, **amounts: float) -> Moment:
        """Move on: `add(1, "day")`, `add(months=1, days=2)`, or by a timedelta or relativedelta."""
        return self._at(shifted(self._datetime, 1, amount, unit, amounts))

    def subtract(self, amount: Amount = None, unit: str | None = None, **amounts: float) -> Moment:
        """Move back, with the arguments of `add`."""
        return self._at(shifted(self._datetime, -1, amount, unit, amounts))

    def replace(self, **fields: int) -> Moment:
        """Set wall-clock fields, `year` to `microsecond`, or `fold`. A month's end clamps."""
        for name in fields:
            if name not in (*_FIELDS, "fold"):
                raise TypeError(f"replace() takes {', '.join(_FIELDS)} or fold, not {quote(name)}")
        return self._at(replace(self._datetime, fields, self._locale._grammar.week))

    def start_of(self, unit: str) -> Moment:
        """The first instant of this year, quarter, month, week, iso_week, day, hour and so on."""
        first_weekday = self._locale.first_weekday
        return self._at(arithmetic.start_of(self._datetime, unit_named(unit), first_weekday))

    def end_of(self, unit: str) -> Moment:
        """The last microsecond of this unit."""
        first_weekday = self._locale.first_weekday
        return self._at(arithmetic.end_of(self._datetime, unit_named(unit), first_weekday))

    def diff(self, other: Other, unit: str = "millisecond", *, exact: bool = False) -> float:
        """This less `other`, in whole units, or with `exact` as Moment's fraction."""
        return arithmetic.difference(self._datetime, self._beside(other), unit_named(unit), exact)

    def is_before(self, other: Other, unit: str | None = None) -> bool:
        """Whether this, or all of its unit, comes before `other`."""
        return (self.end_of(unit) if unit else self) < self._beside(other)

    def is_after(self, other: Other, unit: str | None = None) -> bool:
        """Whether this, or all of its unit, comes after `other`."""
        return (self.start_of(unit) if unit else self) > self._beside(other)

    def is_same(self, other: Other, unit: str | None = None) -> bool:
        """Whether `other` is the same instant, or falls in the same unit."""
        return not self.is_before(other, unit) and not self.is_after(other, unit)

    def is_between(
        self, start: Other, end: Other, unit: str | None = None, inclusivity: str = "()"
    ) -> bool:
        """Whether this lies between two values. A square bracket includes its end: "[)"."""
        if inclusivity not in _BOUNDS:
            raise ValueError(f"inclusivity is one of {', '.join(_BOUNDS)}")
        after = (
            not self.is_before(start, unit) if inclusivity[0] == "[" else self.is_after(start, unit)
        )
        before = (
            not self.is_after(end, unit) if inclusivity[1] == "]" else self.is_before(end, unit)
        )
        return after and before

    def format(self, pattern: str | Standard | None = None) -> str:
        """Write it with a Moment pattern, or else as ISO 8601."""
        return format(self._datetime, pattern, self._locale)

    def from_now(
        self,
        *,
        now: dt.date | Instant | None = None,
        suffix: bool = True,
        thresholds: Thresholds | None = None,
    ) -> str:
        """Say how far off it is, as `momentpy.from_now` does."""
        return from_now(self, now=now, suffix=suffix, thresholds=thresholds)

    def calendar(
        self,
        *,
        now: dt.date | Instant | None = None,
        tz: Zone = None,
        formats: Mapping[str, str] | None = None,
    ) -> str:
        """Describe it by its day, as `momentpy.calendar` does."""
        return calendar(self, now=now, tz=tz, formats=formats)

    def with_locale(self, tags: Tags) -> Moment:
        """The same instant and zone, in another locale."""
        return Moment(self._datetime, tags)

    def with_zone(self, tz: dt.tzinfo | str) -> Moment:
        """The same instant and locale, in another zone."""
        return self._at(self._datetime.astimezone(zones.get_zone(tz)))

    def isoformat(self) -> str:
        """ISO 8601, as `datetime.isoformat` writes it."""
        return self._datetime.isoformat()

    def timestamp(self) -> float:
        """Seconds since 1970 began in UTC."""
        return self._datetime.timestamp()

    def _at(self, value: dt.datetime) -> Moment:
        return Moment(value, self._locale)

    def _beside(self, other: Other) -> dt.datetime:
        """Another value in this zone. One without a zone is taken to be in it."""
        return moment(other, None, self._locale, tz=self._datetime.tzinfo)._datetime

    def _less(self, other: object) -> dt.timedelta | None:
        value = other._datetime if isinstance(other, Moment) else other
        if not isinstance(value, dt.datetime) or value != value or value.utcoffset() is None:
            return None
        return arithmetic.elapsed(self._datetime, as_datetime(value))

    def __eq__(self, other: object) -> bool:
        return NotImplemented if (gap := self._less(other)) is None else not gap

    def __lt__(self, other: Moment | dt.datetime) -> bool:
        return NotImplemented if (gap := self._less(other)) is None else gap < dt.timedelta()

    def __le__(self, other: Moment | dt.datetime) -> bool:
        return NotImplemented if (gap := self._less(other)) is None else gap <= dt.timedelta()

    def __gt__(self, other: Moment | dt.datetime) -> bool:
        return NotImplemented if (gap := self._less(other)) is None else gap > dt.timedelta()

    def __ge__(self, other: Moment | dt.datetime) -> bool:
        return NotImplemented if (gap := self._less(other)) is None else gap >= dt.timedelta()

    def __hash__(self) -> int:
        # A datetime hashes the second 01:30 of a repeated hour as the first.
        offset = self._datetime.utcoffset() or dt.timedelta()
        return hash(self._datetime.replace(tzinfo=dt.timezone(offset)))

    def __add__(self, delta: dt.timedelta | relativedelta) -> Moment:
        return self.add(delta) if is_delta(delta) else NotImplemented

    __radd__ = __add__

    @overload
    def __sub__(self, other: Moment | dt.datetime) -> dt.timedelta: ...
    @overload
    def __sub__(self, other: dt.timedelta | relativedelta) -> Moment: ...
    def __sub__(self, other: Any) -> Moment | dt.timedelta:
        if is_delta(other):
            return self.subtract(other)
        return NotImplemented if (gap := self._less(other)) is None else gap

    def __rsub__(self, other: dt.datetime) -> dt.timedelta:
        return NotImplemented if (gap := self._less(other)) is None else -gap

    def __format__(self, pattern: str) -> str:
        return self.format(pattern)

    def __str__(self) -> str:
        return self.format()

    def __repr__(self) -> str:
        zone = self._datetime.tzinfo
        name = getattr(zone, "key", None) or self._datetime.tzname()
        return f"<Moment {self.isoformat()} {name} {self._locale.name}>"


Moment.__module__ = "momentpy"


def _unpickle(value: dt.datetime, fold: int, locale: Locale) -> Moment:
    """Pickles name this function: keep it here."""
    return Moment(value.replace(fold=fold), locale)


def moment(
    value: Other = _NOW,
    pattern: Patterns = None,
    locale: Tags = None,
    *,
    tz: Zone = None,
    mode: str = "smart",
) -> Moment:
    """A Moment from text, a datetime, a date or a Moment; with no value, now. None is an error.

    Its zone is `tz`, or else the value's own, or else the system's.
    """
    chosen = locale_for(value, locale)
    zone = None if tz is None else zones.get_zone(tz)
    if isinstance(value, str):
        instant = parse(value, pattern, chosen, mode=mode, tz=zone)
    elif pattern is not None:
        raise TypeError("a pattern goes with text; pass a locale by name: locale=...")
    else:
        instant = (
            dt.datetime.now(zone or zones.system_zone()) if value is _NOW else as_datetime(value)
        )
    return Moment(zones.in_zone(instant, zone or instant.tzinfo or zones.system_zone()), chosen)


def utc(
    value: Other = _NOW, pattern: Patterns = None, locale: Tags = None, *, mode: str = "smart"
) -> Moment:
    """Like `moment`, in UTC."""
    return moment(value, pattern, locale, tz=dt.UTC, mode=mode)


def unix(seconds: float, locale: Tags = None, *, tz: Zone = None) -> Moment:
    """A Moment from seconds since 1970 began in UTC, in `tz` or the system's zone."""
    zone = zones.system_zone() if tz is None else zones.get_zone(tz)
    return Moment((zones.EPOCH + dt.timedelta(seconds=seconds)).astimezone(zone), locale)

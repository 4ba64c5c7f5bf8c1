"""The Moment value: an instant with a zone and a locale."""

from __future__ import annotations

import datetime as dt
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, NoReturn, SupportsFloat, Unpack, get_args, overload

from .. import _dateutil as dateutil
from .._choices import Inclusivity, Numeric, RelativeStyle, TimeUnit
from .._format.api import format
from .._format.distance import Thresholds
from .._format.from_now import calendar, from_now
from .._format.values import Instant, Zone, as_datetime
from .._locale.lookup import Tags, as_found, find
from .._locale.model import Locale
from .._notation.patterns import AnyPattern, StrftimePattern
from .._time import arithmetic, gregorian, zones
from .._time.deltas import is_delta, shifted
from .._time.fields import replace
from .._time.units import unit_named
from .inputs import MomentLike, aware_datetime
from .keywords import Amounts, Fields
from .pydantic_schema import core_schema

if TYPE_CHECKING:
    _IsoDate = dt._IsoCalendarDate
else:
    _IsoDate = type(dt.date.min.isocalendar())  # At run time it has no name.

_BOUNDS = get_args(Inclusivity)


class Moment(Instant):
    """An immutable instant with a zone and a locale. Get one from `moment`, `utc` or `unix`.

    It compares and hashes by instant. Days and larger units keep the wall clock; hours and
    smaller ones are elapsed time.
    """

    __slots__ = ()

    def __init__(self, value: dt.datetime, locale: Tags = None) -> None:
        if not isinstance(value, dt.datetime) or value.utcoffset() is None:
            raise TypeError("Moment() takes an aware datetime; moment() takes anything else")
        _set_datetime(self, as_datetime(value))
        _set_locale(self, find(locale))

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

    @classmethod
    def __get_pydantic_core_schema__(cls, source: object, handler: object) -> dict[str, Any]:
        return core_schema(cls)

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: object, handler: object) -> dict[str, Any]:
        return {"type": "string", "format": "date-time"}

    @property
    def datetime(self) -> dt.datetime:
        """The instant, as an aware datetime in this Moment's zone."""
        return self._datetime

    @property
    def locale(self) -> Locale:
        """The locale, as it was when the Moment got it."""
        return as_found(self._locale)

    @property
    def tzinfo(self) -> dt.tzinfo:
        """The zone."""
        return self._datetime.tzinfo or dt.UTC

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
        return gregorian.week_of(self._datetime, self._locale._dialect.week)[1]

    @property
    def week_year(self) -> int:
        """The year that `week` belongs to."""
        return gregorian.week_of(self._datetime, self._locale._dialect.week)[0]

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

    @property
    def weeks_in_year(self) -> int:
        """How many weeks `year` has, by the locale's rule."""
        return gregorian.weeks_in_year(self.year, self._locale._dialect.week)

    @property
    def iso_weeks_in_year(self) -> int:
        """How many ISO 8601 weeks `year` has."""
        return gregorian.weeks_in_year(self.year, gregorian.ISO_WEEKS)

    @property
    def is_leap_year(self) -> bool:
        """Whether the year has a 29 February."""
        return gregorian.days_in_year(self.year) == 366

    @property
    def is_dst(self) -> bool:
        """Whether the clocks are ahead of where they are in January or in June."""
        return arithmetic.is_daylight_time(self._datetime)

    def date(self) -> dt.date:
        """The day, in this Moment's zone."""
        return self._datetime.date()

    def time(self) -> dt.time:
        """The wall clock, without a zone."""
        return self._datetime.time()

    def weekday(self) -> int:
        """The day of the week, from 0 for Monday."""
        return self._datetime.weekday()

    def isoweekday(self) -> int:
        """The day of the week, from 1 for Monday."""
        return self._datetime.isoweekday()

    def isocalendar(self) -> _IsoDate:
        """The ISO 8601 year, week and weekday."""
        return self._datetime.isocalendar()

    def utcoffset(self) -> dt.timedelta:
        """How far the wall clock is ahead of UTC."""
        return self._datetime.utcoffset() or dt.timedelta()

    def tzname(self) -> str | None:
        """The abbreviation of the time in force, such as "CEST"."""
        return self._datetime.tzname()

    def add(
        self,
        amount: SupportsFloat | dt.timedelta | dateutil.relativedelta | None = None,
        unit: TimeUnit | None = None,
        **amounts: Unpack[Amounts],
    ) -> Moment:
        """Move on: `add(1, "day")`, `add(months=1, days=2)`, or by a timedelta or relativedelta."""
        return assemble(shifted(self._datetime, 1, amount, unit, amounts), self._locale)

    def subtract(
        self,
        amount: SupportsFloat | dt.timedelta | dateutil.relativedelta | None = None,
        unit: TimeUnit | None = None,
        **amounts: Unpack[Amounts],
    ) -> Moment:
        """Move back, with the arguments of `add`."""
        return assemble(shifted(self._datetime, -1, amount, unit, amounts), self._locale)

    def replace(self, **fields: Unpack[Fields]) -> Moment:
        """Set wall-clock fields. A month's end clamps, and a number out of range is an error.

        The fields are `year` to `microsecond`, `fold`, `quarter`, `week`, `iso_week`,
        `iso_weekday` and `day_of_year`.
        """
        return self._at(replace(self._datetime, fields, self._locale._dialect.week))

    def start_of(self, unit: TimeUnit) -> Moment:
        """The first instant of this year, quarter, month, week, iso_week, day, hour and so on."""
        first_weekday = self._locale.first_weekday
        return self._at(arithmetic.start_of(self._datetime, unit_named(unit), first_weekday))

    def end_of(self, unit: TimeUnit) -> Moment:
        """The last microsecond of this unit."""
        first_weekday = self._locale.first_weekday
        return self._at(arithmetic.end_of(self._datetime, unit_named(unit), first_weekday))

    @overload
    def diff(
        self, other: MomentLike, unit: TimeUnit = ..., *, exact: Literal[False] = ...
    ) -> int: ...
    @overload
    def diff(self, other: MomentLike, unit: TimeUnit = ..., *, exact: bool) -> int | float: ...
    def diff(
        self, other: MomentLike, unit: TimeUnit = "millisecond", *, exact: bool = False
    ) -> float:
        """This less `other`, in whole units, or with `exact` as Moment's fraction."""
        return arithmetic.difference(self._datetime, self._beside(other), unit_named(unit), exact)

    def is_before(self, other: MomentLike, unit: TimeUnit | None = None) -> bool:
        """Whether this, or all of its unit, comes before `other`."""
        return (self.end_of(unit) if unit else self) < self._beside(other)

    def is_after(self, other: MomentLike, unit: TimeUnit | None = None) -> bool:
        """Whether this, or all of its unit, comes after `other`."""
        return (self.start_of(unit) if unit else self) > self._beside(other)

    def is_same(self, other: MomentLike, unit: TimeUnit | None = None) -> bool:
        """Whether `other` is the same instant, or falls in the same unit."""
        return not self.is_before(other, unit) and not self.is_after(other, unit)

    def is_between(
        self,
        start: MomentLike,
        end: MomentLike,
        unit: TimeUnit | None = None,
        inclusivity: Inclusivity = "()",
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

    def format(self, pattern: AnyPattern | None = None) -> str:
        """Write it with a pattern, or else as ISO 8601."""
        return format(self._datetime, pattern, self._locale)

    def from_now(
        self,
        *,
        now: dt.date | Instant | None = None,
        suffix: bool = True,
        thresholds: Thresholds | None = None,
        style: RelativeStyle | None = None,
        numeric: Numeric = "always",
        max_units: int = 1,
        tz: Zone = None,
    ) -> str:
        """Say how far off it is, as `momentpy.from_now` does."""
        return from_now(
            self,
            now=now,
            suffix=suffix,
            thresholds=thresholds,
            style=style,
            numeric=numeric,
            max_units=max_units,
            tz=tz,
        )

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
        return assemble(self._datetime, find(tags))

    def with_zone(self, tz: dt.tzinfo | str, *, keep_clock: bool = False) -> Moment:
        """The same instant in another zone, or with `keep_clock` the same wall clock there."""
        moved = self._datetime.astimezone(zones.get_zone(tz))
        if keep_clock:
            moved = zones.move_wall_clock(moved, zones.without_zone(self._datetime))
        return self._at(moved)

    def isoformat(self) -> str:
        """ISO 8601, as `datetime.isoformat` writes it."""
        return self._datetime.isoformat()

    def to_json(self) -> str:
        """ISO 8601 in UTC with milliseconds, as JavaScript's `toJSON` writes it."""
        utc = zones.without_zone(self._datetime) - self.utcoffset()
        return utc.isoformat(timespec="milliseconds") + "Z"

    def timestamp(self) -> float:
        """Seconds since 1970 began in UTC."""
        return zones.since_epoch(self._datetime).total_seconds()

    def _at(self, value: dt.datetime) -> Moment:
        return assemble(value, self._locale)

    def _beside(self, other: MomentLike) -> dt.datetime:
        """Another value in this zone. One without a zone is taken to be in it."""
        return aware_datetime(other, self._locale, self._datetime.tzinfo)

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
        return hash(self._datetime.replace(tzinfo=dt.timezone(self.utcoffset())))

    def __add__(self, delta: dt.timedelta | dateutil.relativedelta) -> Moment:
        return self.add(delta) if is_delta(delta) else NotImplemented

    __radd__ = __add__

    @overload
    def __sub__(self, other: Moment | dt.datetime) -> dt.timedelta: ...
    @overload
    def __sub__(self, other: dt.timedelta | dateutil.relativedelta) -> Moment: ...
    def __sub__(self, other: Any) -> Moment | dt.timedelta:
        if is_delta(other):
            return self.subtract(other)
        return NotImplemented if (gap := self._less(other)) is None else gap

    def __rsub__(self, other: dt.datetime) -> dt.timedelta:
        return NotImplemented if (gap := self._less(other)) is None else -gap

    def __format__(self, pattern: str) -> str:
        return self.format(StrftimePattern(pattern) if pattern.startswith("%") else pattern)

    def __str__(self) -> str:
        return self.format()

    def __repr__(self) -> str:
        zone = self._datetime.tzinfo
        name = getattr(zone, "key", None) or self._datetime.tzname()
        return f"<Moment {self.isoformat()} {name} {self._locale.tag}>"


Moment.__module__ = "momentpy"


# The slots' own setters get past __setattr__.
_set_datetime = vars(Instant)["_datetime"].__set__
_set_locale = vars(Instant)["_locale"].__set__


def assemble(value: dt.datetime, locale: Locale) -> Moment:
    """A Moment from a plain aware datetime and a Locale, which need no checks."""
    made = object.__new__(Moment)
    _set_datetime(made, value)
    _set_locale(made, locale)
    return made


def _unpickle(value: dt.datetime, fold: int, locale: Locale) -> Moment:
    return Moment(value.replace(fold=fold), locale)


_unpickle.__module__ = "momentpy._pickles"

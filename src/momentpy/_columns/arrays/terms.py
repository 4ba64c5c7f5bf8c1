"""The terms of a date: a few fields each, and what their digits mean."""

from __future__ import annotations

from datetime import MAXYEAR, MINYEAR, date, datetime, timedelta, tzinfo
from functools import cache

from ..._cache import lazy_attribute
from ..._calendars.gregorian import GREGORIAN
from ..._locale.dialect import Dialect
from ..._notation.items import Field
from ..._parse.failure import Failure
from ..._parse.fields.build import Builder, builder_for, record_of
from ..._parse.fields.hours import time_of
from ..._parse.fields.record import Record
from ..._parse.fields.slots import NamedZone, Number, Slot
from ..._parse.free.reader import in_calendar
from ..._parse.policy import Context, Policy
from ..._time.zones import EPOCH
from .blocks import DIGIT
from .pieces import Piece

EPOCH_DAY = date(1970, 1, 1).toordinal()
ORDINALS = date.max.toordinal() + 1
LENGTHS = 32
EVERY_WEEKDAY = 0b1111111
ZONES = 1 << 18  # more than there are offsets and names
UNKNOWN = -(1 << 60)
MICROSECOND = timedelta(microseconds=1)
_MONTH_LENGTHS = (31, 30, 29, 28)
# No zone's today is further than this from another's.
_MARGIN = timedelta(days=2)


class Term:
    """Fields with the same slots, words and widths. `value` gives what their digits mean.

    A value that is not certain is `UNKNOWN`, which takes any sum that it is in far below zero.
    """

    def __init__(
        self, pieces: tuple[Piece, ...], dialect: Dialect, policy: Policy, context: Context
    ) -> None:
        self._pieces, self._dialect, self._policy, self._context = pieces, dialect, policy, context
        self._slots = [piece.slot for piece in pieces]
        self.value = cache(self._work_out)

    def _work_out(self, number: int) -> int:
        texts = self._texts(number)
        try:
            return UNKNOWN if texts is None else self._of_texts(texts)
        except Failure:
            return UNKNOWN

    def _of_texts(self, texts: list[str]) -> int:
        raise NotImplementedError

    def _texts(self, number: int) -> list[str] | None:
        """`number` has each field's digits in turn, in whole pairs."""
        texts = []
        for piece in reversed(self._pieces):
            width = piece.text.count(DIGIT)
            number, own = divmod(number, 100 ** ((width + 1) // 2))
            digits = iter(str(own).zfill(width))
            texts.append("".join(next(digits) if c == DIGIT else c for c in piece.text))
            if not piece.accepts(texts[-1]):
                return None
        return texts[::-1]

    def _record(self, slots: list[Slot], texts: list[str]) -> Record:
        return record_of(slots, texts, [0] * len(slots), self._dialect, self._policy)


class WholeDay(Term):
    """The fields of a date that has no day of the month: as a Month of one day."""

    @lazy_attribute
    def _build(self) -> Builder:
        return builder_for(self._slots, self._dialect, self._policy)

    @lazy_attribute
    def _contexts(self) -> list[Context]:
        """What a row takes from now must not depend on its time or its zone."""
        now = self._context.clock(None).replace(tzinfo=None)
        return [Context(None, now + shift, self._context.prefer) for shift in (-_MARGIN, _MARGIN)]

    def _day(self, texts: list[str]) -> int | None:
        value, other = (self._build(texts, context) for context in self._contexts)
        # A zone could take the first and last years out of range.
        is_certain = value and value == other and MINYEAR < value.year < MAXYEAR
        return value.toordinal() - EPOCH_DAY if value and is_certain else None

    def _of_texts(self, texts: list[str]) -> int:
        day = self._day(texts)
        return UNKNOWN if day is None else day * LENGTHS + 1


class Month(WholeDay):
    """A month with its year: the days from 1970 to its first, times LENGTHS, plus its length."""

    @lazy_attribute
    def _build(self) -> Builder:
        return builder_for([*self._slots, Number(Field.DAY)], self._dialect, self._policy)

    def _of_texts(self, texts: list[str]) -> int:
        if (first := self._day([*texts, "1"])) is not None:
            for length in _MONTH_LENGTHS:
                if self._day([*texts, str(length)]) == first + length - 1:
                    return first * LENGTHS + length
        return UNKNOWN


class Day(Term):
    """The days since the first of the month."""

    def _of_texts(self, texts: list[str]) -> int:
        day = self._record(self._slots, texts).numbers.get(Field.DAY, 1)
        return day - 1 if day else UNKNOWN


class Weekday(Term):
    """A bit for each weekday that the date may fall on, from Monday."""

    def _of_texts(self, texts: list[str]) -> int:
        days = self._record(self._slots, texts).weekdays
        return sum(1 << day for day in set(days)) or EVERY_WEEKDAY


class MinuteOrSecond(Term):
    """A minute or a second, in microseconds."""

    def _of_texts(self, texts: list[str]) -> int:
        return time_of(self._record(self._slots, texts)) // MICROSECOND


class Hour(Term):
    """An hour and its day period, in microseconds, where the minute makes no difference."""

    def _of_texts(self, texts: list[str]) -> int:
        slots = [*self._slots, Number(Field.MINUTE)]
        first, last = (time_of(self._record(slots, [*texts, minute])) for minute in ("0", "59"))
        return first // MICROSECOND if last - first == timedelta(minutes=59) else UNKNOWN


class Zone(Term):
    """How far the clock is ahead of UTC all through a day, and in which zone.

    Its number is that of its digits times ORDINALS, plus the day's ordinal. Its value is the
    microseconds times ZONES, plus the zone's place in `zones`.
    """

    def __init__(
        self,
        pieces: tuple[Piece, ...],
        dialect: Dialect,
        policy: Policy,
        context: Context,
        zones: dict[tzinfo | None, int],
    ) -> None:
        super().__init__(pieces, dialect, policy, context)
        self._zones = zones
        self._midnight = cache(self._at_midnight)
        is_named = any(isinstance(slot, NamedZone) for slot in self._slots)
        self.depends_on_day = is_named or (not pieces and context.zone is not None)

    @lazy_attribute
    def _build(self) -> Builder:
        slots = [*map(Number, (Field.YEAR, Field.MONTH, Field.DAY)), *self._slots]
        gregorian = in_calendar(self._dialect, GREGORIAN.name)
        return builder_for(slots, gregorian, self._policy._replace(doubts_years=False))

    def _work_out(self, number: int) -> int:
        if not self.depends_on_day:
            return self._at_midnight(number + EPOCH_DAY)
        first = self._midnight(number)
        return first if first == self._midnight(number + 1) else UNKNOWN

    def _at_midnight(self, number: int) -> int:
        digits, ordinal = divmod(number, ORDINALS)
        if not ordinal or (texts := self._texts(digits)) is None:
            return UNKNOWN
        day = date.fromordinal(ordinal)
        value = self._build([str(day.year), str(day.month), str(day.day), *texts], self._context)
        if value is None:
            return UNKNOWN
        zone = None if self._context.zone else value.tzinfo
        place = self._zones.setdefault(zone, len(self._zones))
        if value.tzinfo is None:
            return place
        return (timedelta(ordinal - EPOCH_DAY) - (value - EPOCH)) // MICROSECOND * ZONES + place


class IanaZone(Zone):
    """No zone in the text, and an IANA zone for `tz`: the usual case, which needs no resolver."""

    def _at_midnight(self, number: int) -> int:
        zone = self._context.zone
        # As `localize` has it, a skipped or repeated time takes the offset from before the change.
        offset = zone.utcoffset(datetime.fromordinal(number)) if zone and number else None
        return UNKNOWN if offset is None else offset // MICROSECOND * ZONES

"""The terms of a date: a few fields each, and what their digits mean."""

from __future__ import annotations

from datetime import MAXYEAR, MINYEAR, date, datetime, timedelta, tzinfo
from functools import cache, cached_property
from typing import NamedTuple

from ..._calendars.gregorian import GREGORIAN
from ..._locale.grammar import Grammar
from ..._notation.items import Field
from ..._time.zones import since_epoch
from ..build import Builder, builder_for, record_of
from ..failure import Failure
from ..free.reader import in_calendar
from ..hours import time_of
from ..policy import Context, Policy
from ..record import Record
from ..slots import NamedZone, Number, Slot
from .blocks import DIGIT
from .pieces import Piece

EPOCH_DAY = date(1970, 1, 1).toordinal()
ORDINALS = date.max.toordinal() + 1
MICROSECOND = timedelta(microseconds=1)
_MONTH_LENGTHS = (31, 30, 29, 28)
# No zone's today is further than this from another's.
_MARGIN = timedelta(days=2)


class Meaning(NamedTuple):
    """A term's value. What `extra` holds depends on the kind of term."""

    value: int
    extra: int = 0


class Term:
    """Fields with the same slots, words and widths. `meaning` is None where it is not certain."""

    def __init__(
        self, pieces: tuple[Piece, ...], grammar: Grammar, policy: Policy, context: Context
    ) -> None:
        self._pieces, self._grammar, self._policy, self._context = pieces, grammar, policy, context
        self._slots = [piece.slot for piece in pieces]
        self._width = sum(piece.text.count(DIGIT) for piece in pieces)
        self.meaning = cache(self._work_out)

    def _work_out(self, number: int) -> Meaning | None:
        """`number` is made of all its fields' digits."""
        texts = self._texts(number)
        try:
            return None if texts is None else self._of_texts(texts)
        except Failure:
            return None

    def _of_texts(self, texts: list[str]) -> Meaning | None:
        raise NotImplementedError

    def _texts(self, number: int) -> list[str] | None:
        digits, texts = iter(str(number).zfill(self._width)), []
        for piece in self._pieces:
            texts.append("".join(next(digits) if c == DIGIT else c for c in piece.text))
            if not piece.accepts(texts[-1]):
                return None
        return texts

    def _record(self, slots: list[Slot], texts: list[str]) -> Record:
        return record_of(slots, texts, [0] * len(slots), self._grammar, self._policy)


class WholeDay(Term):
    """The fields of a date that has no day of the month: the days from 1970 to it, and 1."""

    @cached_property
    def _build(self) -> Builder:
        return builder_for(self._slots, self._grammar, self._policy)

    @cached_property
    def _contexts(self) -> list[Context]:
        """What a row takes from now must not depend on its time or its zone."""
        now = self._context.clock(None).replace(tzinfo=None)
        return [Context(None, now + shift, self._context.prefer) for shift in (-_MARGIN, _MARGIN)]

    def _day(self, texts: list[str]) -> int | None:
        value, other = (self._build(texts, context) for context in self._contexts)
        # A zone could take the first and last years out of range.
        is_certain = value and value == other and MINYEAR < value.year < MAXYEAR
        return value.toordinal() - EPOCH_DAY if value and is_certain else None

    def _of_texts(self, texts: list[str]) -> Meaning | None:
        day = self._day(texts)
        return None if day is None else Meaning(day, 1)


class Month(WholeDay):
    """An era, a year and a month: the days from 1970 to its first, and how many follow in a row."""

    @cached_property
    def _build(self) -> Builder:
        return builder_for([*self._slots, Number(Field.DAY)], self._grammar, self._policy)

    def _of_texts(self, texts: list[str]) -> Meaning | None:
        if (first := self._day([*texts, "1"])) is not None:
            for length in _MONTH_LENGTHS:
                if self._day([*texts, str(length)]) == first + length - 1:
                    return Meaning(first, length)
        return None


class Day(Term):
    """The days since the first of the month."""

    def _of_texts(self, texts: list[str]) -> Meaning | None:
        day = self._record(self._slots, texts).numbers.get(Field.DAY, 1)
        return Meaning(day - 1) if day else None


class Weekday(Term):
    """A bit for each weekday that the date may fall on, from Monday."""

    def _of_texts(self, texts: list[str]) -> Meaning | None:
        days = self._record(self._slots, texts).weekdays or range(7)
        return Meaning(sum(1 << day for day in set(days)))


class Clock(Term):
    """A minute or a second, in microseconds."""

    def _of_texts(self, texts: list[str]) -> Meaning | None:
        return Meaning(time_of(self._record(self._slots, texts)) // MICROSECOND)


class Hour(Term):
    """An hour and its day period, in microseconds, where the minute makes no difference."""

    def _of_texts(self, texts: list[str]) -> Meaning | None:
        slots = [*self._slots, Number(Field.MINUTE)]
        first, last = (time_of(self._record(slots, [*texts, minute])) for minute in ("0", "59"))
        return Meaning(first // MICROSECOND) if last - first == timedelta(minutes=59) else None


class Zone(Term):
    """How far the clock is ahead of UTC all through a day, in microseconds, and in which zone.

    Its number is that of its digits times ORDINALS, plus the day's ordinal. `extra` is the zone's
    place in `zones`.
    """

    def __init__(
        self,
        pieces: tuple[Piece, ...],
        grammar: Grammar,
        policy: Policy,
        context: Context,
        zones: list[tzinfo | None],
    ) -> None:
        super().__init__(pieces, grammar, policy, context)
        self._zones = zones
        self._midnight = cache(self._at_midnight)
        is_named = any(isinstance(slot, NamedZone) for slot in self._slots)
        self.depends_on_day = is_named or (not pieces and context.zone is not None)

    @cached_property
    def _build(self) -> Builder:
        slots = [*map(Number, (Field.YEAR, Field.MONTH, Field.DAY)), *self._slots]
        gregorian = in_calendar(self._grammar, GREGORIAN.name)
        return builder_for(slots, gregorian, self._policy._replace(doubts_years=False))

    def _work_out(self, number: int) -> Meaning | None:
        if not self.depends_on_day:
            return self._at_midnight(number + EPOCH_DAY)
        first = self._midnight(number)
        return first if first == self._midnight(number + 1) else None

    def _at_midnight(self, number: int) -> Meaning | None:
        digits, ordinal = divmod(number, ORDINALS)
        texts = self._texts(digits) if self._pieces else []
        if texts is None or ordinal == 0:
            return None
        wall = datetime.fromordinal(ordinal)
        value = self._build([str(wall.year), str(wall.month), str(wall.day), *texts], self._context)
        if value is None:
            return None
        zone = None if self._context.zone else value.tzinfo
        if zone not in self._zones:
            self._zones.append(zone)
        ahead = timedelta(ordinal - EPOCH_DAY) - since_epoch(value) if value.tzinfo else timedelta()
        return Meaning(ahead // MICROSECOND, self._zones.index(zone))

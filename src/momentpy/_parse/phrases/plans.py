"""The ways from a text's digits, and a caller's now, to a value. Each raises Failure."""

from __future__ import annotations

from datetime import date, datetime, time, tzinfo
from typing import Protocol

from ..._calendars.gregorian import GREGORIAN
from ..._locale.grammar import Grammar
from ..._notation.items import Field
from ..._time.zones import in_zone
from ..failure import Code, Failure
from ..fields.hours import time_of
from ..fields.record import Record
from ..fields.resolver import resolve
from ..free.calendars import Evidence, calendars_of
from ..free.roles import MONTH_ROLES, Role
from ..policy import Context, Prefer
from ..zones import zone_named
from .beside import DATE_SLOTS, ZONE_ROLES, Fields
from .reading import Traits, Way
from .senses import (
    NOW,
    Counted,
    NearMonth,
    Numbered,
    Period,
    Relative,
    Shift,
    Unclear,
    WeekdayOfWeek,
)
from .shortcuts import shortcut_for

TODAY = frozenset(("year", "month", "day"))
_ASSUMED = {"year": frozenset(("year",)), "month": frozenset(("year", "month"))}
_ASSUMED["quarter"] = _ASSUMED["month"]
_PRECISIONS = {
    Role.FRACTION: "microsecond",
    Role.SECOND: "second",
    **dict.fromkeys((Role.MINUTE, Role.NOON, Role.MIDNIGHT), "minute"),
    Role.HOUR: "hour",
    **dict.fromkeys((Role.DAY, Role.WEEKDAY), "day"),
    **dict.fromkeys(MONTH_ROLES, "month"),
}


class Plan(Protocol):
    traits: Traits
    is_general: bool  # whether it holds whatever the digits

    def value(self, folded: str, context: Context) -> datetime | None:
        """It may be naive where `now` is aware. None if the year is another plan's calendar's."""


def now_in(context: Context) -> datetime:
    if context.now is None:
        return datetime.now(context.zone)
    return context.now if context.zone is None else in_zone(context.now, context.zone)


def _precision(fields: Fields) -> str:
    return next((unit for role, unit in _PRECISIONS.items() if role in fields.roles), "year")


def _way(sense: Relative) -> Way:
    if isinstance(sense, Counted) and sense.is_chain:
        return Way.CHAINED
    return Way.COUNTED if isinstance(sense, Counted | Shift) and sense != NOW else Way.NAMED


def _assumed(sense: Relative) -> frozenset[str]:
    if isinstance(sense, NearMonth):
        return _ASSUMED["year"]
    return _ASSUMED.get(sense.unit, TODAY) if isinstance(sense, Period) else TODAY


class Alone:
    """A phrase and nothing else."""

    is_general = True

    def __init__(self, sense: Relative, grammar: Grammar, *, is_length: bool) -> None:
        self._at, self._grammar = sense.at, grammar
        precision = "microsecond" if sense.unit == "millisecond" else sense.unit
        self.traits = Traits(precision, _assumed(sense), Way.LENGTH if is_length else _way(sense))

    def value(self, folded: str, context: Context) -> datetime:
        return self._at(now_in(context), folded, self._grammar)


class AtTime:
    """A phrase that gives a day, and a time on it. `fields` are in the Gregorian calendar."""

    def __init__(self, sense: Relative, fields: Fields, grammar: Grammar) -> None:
        self._at, self._fields, self._grammar = sense.at, fields, grammar
        self._build = fields.slots.builder(*DATE_SLOTS)
        self._has_zone = not ZONE_ROLES.isdisjoint(fields.roles)
        self.is_general = fields.is_general
        self.traits = Traits(_precision(fields), TODAY, _way(sense), fields.roles)

    def value(self, folded: str, context: Context) -> datetime:
        now = now_in(context)
        if self._has_zone:
            # "Today" is the day that it is in the zone of the text.
            now = context.clock(self._stated_zone(now, folded, context))
        return self._on(self._at(now, folded, self._grammar), folded, context)

    def _stated_zone(self, today: date, folded: str, context: Context) -> tzinfo | None:
        record = self._fields.record(folded)
        if record.offset or record.zone is None:
            return record.offset and record.offset.zone()
        wall = datetime.combine(today, time()) + time_of(record)
        try:
            return zone_named(record.zone, wall, record.grammar, context.zone, None)
        except Failure as failure:
            raise failure.at(record.starts[Field.ZONE]) from None

    def _on(self, day: date, folded: str, context: Context) -> datetime:
        texts = [*self._fields.texts(folded), str(day.year), str(day.month), str(day.day)]
        value = None if self._fields.is_evening else self._build(texts, context)
        return value or resolve(_dated(self._fields, folded, day), context)


def _dated(fields: Fields, folded: str, day: date) -> Record:
    record = fields.record(folded)
    record.numbers |= {Field.YEAR: day.year, Field.MONTH: day.month, Field.DAY: day.day}
    return record


class Partial:
    """Some of a date's fields, or a time. `prefer` places them."""

    def __init__(self, fields: Fields, grammar: Grammar, numbered: Numbered | None = None) -> None:
        self._fields, self._numbered = fields, numbered
        self._calendars = calendars_of(grammar)
        self.is_general = fields.is_general
        roles, year = fields.roles, fields.outline.find(Role.YEAR)
        self._doubts_year = year is not None and not self._calendars.are_plain
        has_month = not MONTH_ROLES.isdisjoint(roles)
        if year:
            is_cut = year.width == 2 and Role.ERA not in roles
            assumed = frozenset(["century"] if is_cut else [])
        elif has_month or numbered:
            assumed = _ASSUMED["year"]
        else:
            assumed = _ASSUMED["month"] if Role.DAY in roles else TODAY
        self.traits = Traits(_precision(fields), assumed, Way.PARTIAL, roles)
        if numbered:
            precision = self.traits.precision if Role.WEEKDAY in roles else numbered.unit
            self.traits = Traits(precision, assumed, Way.NUMBERED, roles)
        week = Field.WEEK_OF_MONTH if has_month else Field.WEEK
        self._numbered_field = week if numbered and numbered.unit == "week" else Field.QUARTER
        self._shortcut = None if numbered else shortcut_for(fields, self.traits.precision)

    def value(self, folded: str, context: Context) -> datetime | None:
        if self._shortcut:
            if self._doubts_year and not self._is_in_calendar(folded, context):
                return None
            if value := self._shortcut(folded, context):
                return value
        record = self.record(folded, context)
        return None if record is None else resolve(record, context)

    def record(self, folded: str, context: Context) -> Record | None:
        if not self._is_in_calendar(folded, context):
            return None
        record = self._fields.record(folded)
        if self._numbered:
            number = self._numbered.number
            count = int(number.spelled or folded[number.start : number.end])
            record.set_number(self._numbered_field, count, number.start)
        return record

    def _is_in_calendar(self, folded: str, context: Context) -> bool:
        fields = self._fields
        if Role.YEAR not in fields.roles:
            return True
        calendar, parts = fields.grammar.calendar_system, fields.outline.parts
        place = next(at for at, part in enumerate(parts) if part.role is Role.YEAR)
        evidence = Evidence(
            parts[place].width,
            named_in=calendar if Role.MONTH_NAME in fields.roles else None,
            era_in=calendar if Role.ERA in fields.roles else None,
        )
        try:
            chosen = self._calendars.choose(int(fields.texts(folded)[place]), evidence, context)
        except Failure as failure:
            raise failure.at(fields.starts[place]) from None
        return chosen is calendar


class Within:
    """Fields inside the period that a phrase gives: "May 5 next year", "Friday next week".

    A date beside a phrase for a day must be that day.
    """

    def __init__(self, sense: Relative, fields: Fields, grammar: Grammar) -> None:
        self._sense, self._grammar = sense, grammar
        self._partial = Partial(fields, grammar)
        self.is_general = fields.is_general
        assumed = self._partial.traits.assumed
        self.traits = Traits(_precision(fields), assumed, _way(sense), fields.roles)

    def value(self, folded: str, context: Context) -> datetime | None:
        record = self._partial.record(folded, context)
        if record is None:
            return None
        start = self._sense.at(now_in(context), folded, self._grammar)
        if self._sense.unit == "week" and Field.DAY not in record.numbers:
            start = self._weekday(record, start)
        calendar = record.grammar.calendar_system
        era, year, month, day = calendar.date_of(start.date())
        if Field.YEAR not in record.starts:
            record.numbers[Field.YEAR] = year
            record.era = era if len(calendar.eras) > 1 and calendar is not GREGORIAN else None
        if Field.MONTH not in record.starts:
            record.named_month = month
        if Field.DAY not in record.starts and record.weekdays:
            record.numbers[Field.DAY] = day
        if self._sense.unit == "day":
            stated = (resolve(record, Context(None, start, Prefer.NEAREST))).date()
            if stated != start.date():
                problem = f"the words say {start.date()}, and the date says {stated}"
                raise Failure(Code.CONFLICT, problem, min(record.starts.values()))
        return resolve(record, context)

    def _weekday(self, record: Record, in_week: datetime) -> datetime:
        if len(record.weekdays) > 1:
            raise record.failure(Code.AMBIGUOUS, Field.WEEKDAY, "several weekdays have that name")
        return WeekdayOfWeek(record.weekdays[0], 0).at(in_week, "", self._grammar)


class Refusal:
    """A text that is understood, and gives no date."""

    is_general = True
    traits = Traits("day", frozenset(), Way.PARTIAL)

    def __init__(self, unclear: Unclear) -> None:
        self._unclear = unclear

    def value(self, folded: str, context: Context) -> datetime:
        raise self._unclear.failure()

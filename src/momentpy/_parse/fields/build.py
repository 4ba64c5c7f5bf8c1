"""A row of slots as one function from the matched texts to a datetime.

Most rows hold just what `datetime()` takes. For those the resolver's work is compiled, and the
function hands back to the resolver whatever needs more thought than that.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from datetime import MAXYEAR, datetime, timezone
from functools import lru_cache, partial
from typing import Any, NamedTuple

from ..._calendars.base import CalendarDate, NoSuchDayError
from ..._calendars.gregorian import GREGORIAN
from ..._locale.dialect import Dialect
from ..._notation.items import Field
from ..._time.zones import in_zone, relocalize
from ..failure import Failure
from ..policy import Context, Policy, Prefer
from ..reader import Read
from .periods import certain_hours
from .record import Record
from .resolver import resolve
from .slots import MonthName, Number, PeriodName, Slot, UtcOffset, WeekdayName, Year
from .years import MOMENTS_CENTURY, doubted_years, in_century, mistaken_years

Builder = Callable[[Sequence[str], Context], datetime | None]
Match = Callable[[str], re.Match[str] | None]
Slots = Sequence[Slot | None]

_REMEMBERED_SPELLINGS, _LONGEST_SPELLING = 256, 40
_VARIABLES = {
    Field.YEAR: "year",
    Field.MONTH: "month",
    Field.DAY: "day",
    Field.HOUR: "hour",
    Field.HOUR_TO_12: "hour",
    Field.MINUTE: "minute",
    Field.SECOND: "second",
    Field.FRACTION: "microsecond",
}
_DEFAULTS = {"month": 1, "day": 1, "hour": 0, "minute": 0, "second": 0, "microsecond": 0}
_RESOLVE = "return resolved(texts, context)"
# How a function starts, by what it is given.
_OF_TEXTS = "def build(texts, context):"
_OF_TEXT = """def build(text, context):
        found = match({})
        if found is None: return otherwise(text, context)
        texts = found.groups()"""


def record_of(
    slots: Slots, texts: Sequence[str], starts: Sequence[int], dialect: Dialect, policy: Policy
) -> Record:
    """The record for some texts, which start at these positions. Raises Failure."""
    record = Record(dialect, policy)
    for slot, text, start in zip(slots, texts, starts, strict=True):
        if slot is not None:
            slot.fill(record, text, start)
    return record


def builder_for(slots: Slots, dialect: Dialect, policy: Policy) -> Builder:
    """A function of one text for each slot. It gives None where the resolver would fail."""
    return _compiled(slots, dialect, policy, _OF_TEXTS) or _resolver(slots, dialect, policy)


def matching_builder_for(
    slots: Slots, dialect: Dialect, policy: Policy, match: Match, otherwise: Read, *, lowers: bool
) -> Read | None:
    """The builder as one function with a regex that has a group for each slot, if it can be.

    With `lowers` the regex gets the text in lower case. What it does not match goes to `otherwise`.
    """
    head = _OF_TEXT.format("text.lower()" if lowers else "text")
    return _compiled(slots, dialect, policy, head, match=match, otherwise=otherwise)


def _compiled(
    slots: Slots, dialect: Dialect, policy: Policy, head: str, **named: object
) -> Callable[[Any, Context], datetime | None] | None:
    program = _Program(dialect, policy, {"resolved": _resolver(slots, dialect, policy), **named})
    if not all(slot is None or program.add(slot, at) for at, slot in enumerate(slots)):
        return None
    source = program.source(head)
    return None if source is None else _factory(source)(**program.values)


def _resolver(slots: Slots, dialect: Dialect, policy: Policy) -> Builder:
    return partial(_resolved, slots, [0] * len(slots), dialect, policy)


def _resolved(
    slots: Slots,
    starts: Sequence[int],
    dialect: Dialect,
    policy: Policy,
    texts: Sequence[str],
    context: Context,
) -> datetime | None:
    try:
        return resolve(record_of(slots, texts, starts, dialect, policy), context)
    except Failure:
        return None


class _Memo(NamedTuple):
    """What each spelling of a word or number means, in a plain dict, which is read fastest."""

    known: dict[str, object]
    meaning: Callable[[str], object]
    most: int = _REMEMBERED_SPELLINGS

    def learn(self, text: str) -> object:
        value = self.meaning(text)
        if len(text) <= _LONGEST_SPELLING:
            if len(self.known) >= self.most:
                self.known.clear()
            self.known[text] = value
        return value


# Dates have few different numbers, and looking one up takes a third of the time of int().
_NUMBERS = _Memo({}, int, 4096)


class _Lookup(NamedTuple):
    at: int  # among the texts
    table: str  # the program's name for what the memo knows
    memo: _Memo


def _learn(lookups: Sequence[_Lookup], texts: Sequence[str]) -> list[object]:
    return [memo.known.get(texts[at]) or memo.learn(texts[at]) for at, _, memo in lookups]


class _Program:
    """Source and the values that it names. No text of a pattern or a locale becomes source."""

    def __init__(self, dialect: Dialect, policy: Policy, values: dict[str, object]) -> None:
        self._dialect, self._policy, self.values = dialect, policy, values
        self._calendar = dialect.calendar_system
        self._expressions: dict[str, str] = {}
        self._slots: dict[str, Slot] = {}
        self._lookups: dict[str, _Lookup] = {}
        self._year_digits = ""

    def add(self, slot: Slot, at: int) -> bool:
        """Take in a slot, and tell whether that could be done."""
        meaning: Callable[[str], object] = int
        if isinstance(slot, Number | Year):
            name = _VARIABLES.get(slot.field)
            meaning = slot.convert if isinstance(slot, Number) else int
        elif isinstance(slot, MonthName):
            name, meaning = "month", partial(_only_month, slot)
        elif isinstance(slot, WeekdayName):
            name, meaning = "weekdays", slot.days
        elif isinstance(slot, PeriodName):
            name, meaning = "hours", lambda text: certain_hours(slot.meanings(text))
        elif isinstance(slot, UtcOffset):
            name, meaning = "offset", partial(_zone_of, slot)
        else:
            name = None
        if name is None or name in self._slots:
            return False
        self._slots[name] = slot
        if name == "microsecond":  # It has too many values to remember.
            self.values["fraction"] = meaning
            self._expressions[name] = f"fraction(texts[{at}])"
        else:
            memo = _NUMBERS if meaning is int else _Memo({}, meaning)
            table = "numbers" if meaning is int else f"known_{name}"
            self.values[table] = memo.known
            self._lookups[name] = _Lookup(at, table, memo)
        if isinstance(slot, Year):
            self._year_digits = f"len(texts[{at}])"
        return True

    def source(self, head: str) -> str | None:
        """The source of a factory for the function, or None if the resolver must do it all."""
        date_lines, time_lines = self._date_lines(), self._time_lines()
        if date_lines is None or time_lines is None:
            return None
        lines = [f"{name} = {expression}" for name, expression in self._expressions.items()]
        if "today" in self._expressions:  # In the zone, it may lie outside the years 1 to 9999.
            lines = [f"try: {'; '.join(lines)}", "except OverflowError: return None"]
        lines += [*self._lookup_lines(), *time_lines, *date_lines, *self._value_lines()]
        function = "\n        ".join([head, *lines])
        return f"def factory({', '.join(self.values)}):\n    {function}\n    return build"

    def _lookup_lines(self) -> list[str]:
        if not self._lookups:
            return []
        self.values["learn"] = partial(_learn, tuple(self._lookups.values()))
        known = (f"{name} = {each.table}[texts[{each.at}]]" for name, each in self._lookups.items())
        return [
            f"try: {'; '.join(known)}",
            f"except KeyError: {', '.join(self._lookups)}, = learn(texts)",
        ]

    def _date_lines(self) -> list[str] | None:
        stated = self._slots.keys()
        if "year" in stated and ("month" in stated or "day" not in stated):
            if "weekdays" in stated and "day" not in stated:
                return None
            return self._year_lines() if self._calendar is GREGORIAN else self._calendar_lines()
        if self._calendar is not GREGORIAN or not stated.isdisjoint(("year", "weekdays", "offset")):
            return None
        # The leading fields come from today.
        first = next((name for name in ("month", "day") if name in stated), None)
        taken = {"month": ["year"], "day": ["year", "month"], None: ["year", "month", "day"]}[first]
        self._expressions |= {name: f"today.{name}" for name in taken}
        self._expressions = {"today": "context.clock(context.zone)", **self._expressions}
        return [f"if context.prefer: {_RESOLVE}"]

    def _year_lines(self) -> list[str]:
        slot, lines = self._slots["year"], []
        doubted = doubted_years(self._dialect) if self._policy.doubts_years else {}
        if isinstance(slot, Year):
            first = self._policy.first_year or MOMENTS_CENTURY.year
            unmoved = "(None, Prefer.NEAREST)" if self._policy.first_year else "(None,)"
            is_doubted = bool(doubted) and slot.is_doubted
            lines += [
                f"if year < 100 and (digits := {self._year_digits}) <= 2:",
                f"    if {is_doubted} or digits < 2: {_RESOLVE}",
                f"    if context.prefer in {unmoved}: year = {first} + (year - {first}) % 100",
                f"    elif not (year := _nearest_year(year, context)): {_RESOLVE}",
            ]
        if not isinstance(slot, Year) or slot.is_doubted:
            lines += [f"if {y.start} <= year < {y.stop}: {_RESOLVE}" for y in doubted.values()]
        return lines

    def _calendar_lines(self) -> list[str] | None:
        if "day" not in self._slots:
            return None
        self.values["calendar"] = self._calendar
        is_numbered = isinstance(self._slots["month"], Number)
        month = "calendar.month_numbered(year, month)" if is_numbered else "month"
        doubted = mistaken_years(self._calendar)
        return [
            f"if year < 100 or {doubted.start} <= year < {doubted.stop}: {_RESOLVE}",
            f"if not month: {_RESOLVE}",
            f"try: on = calendar.day_of(CalendarDate(calendar.eras[-1], year, {month}, day))",
            "except NoSuchDayError: return None",
            "year, month, day = on.year, on.month, on.day",
        ]

    def _time_lines(self) -> list[str] | None:
        hour, lines = self._slots.get("hour"), []
        if "hours" in self._slots:
            if hour is None:
                return None
            lines += [f"if hour not in hours: {_RESOLVE}", "hour = hours[hour]"]
        elif isinstance(hour, Number) and hour.field is Field.HOUR_TO_12:
            lines.append(f"if not 1 <= hour <= 12: {_RESOLVE}")
        elif hour is not None:
            lines.append(f"if hour == 24: {_RESOLVE}")
        if "second" in self._slots:
            lines.append(f"if second == 60: {_RESOLVE}")
        if "offset" in self._slots:
            lines.append(f"if offset is None: {_RESOLVE}")
        return lines

    def _value_lines(self) -> list[str]:
        known = self._expressions.keys() | self._lookups.keys()
        arguments = ["year", *(n if n in known else str(d) for n, d in _DEFAULTS.items())]
        if "offset" in known:
            value, place = f"datetime({', '.join(arguments)}, offset)", "in_zone"
        else:
            aware = f"datetime({', '.join(arguments)}, zone)"
            while arguments[-1] == "0":
                arguments.pop()
            value = f"datetime({', '.join(arguments)}) if zone is None else {aware}"
            place = "relocalize"
        lines = [
            "zone = context.zone",
            f"try: value = {value}",
            "except (ValueError, OverflowError): return None",
        ]
        if "weekdays" in known:
            lines.append("if value.weekday() not in weekdays: return None")
        return [
            *lines,
            "if zone is None: return value",
            f"try: return {place}(value, zone)",
            "except OverflowError: return None",
        ]


def _nearest_year(two_digits: int, context: Context) -> int | None:
    """None if another century may be preferred, or may differ in having a 29 February."""
    this_year = context.clock(None).year
    year = in_century(two_digits, this_year - 50)
    is_clear = two_digits > 0 and abs(year - this_year) < 49 and 100 < this_year < MAXYEAR - 100
    return year if is_clear and context.prefer is Prefer.NEAREST else None


def _only_month(slot: MonthName, text: str) -> int:
    months = slot.meanings(text)
    return months[0] if len(months) == 1 else 0


def _zone_of(slot: UtcOffset, text: str) -> timezone | None:
    offset = slot.offset(text)
    return offset and offset.zone()


def placed(value: datetime, context: Context) -> datetime | None:
    """A value in the context's zone, or None if that takes it past the calendar's end."""
    try:
        return value if context.zone is None else in_zone(value, context.zone)
    except OverflowError:
        return None


# With this module's globals, `datetime` follows tools such as freezegun, there and back.
_USED_BY_PROGRAMS = (datetime, CalendarDate, NoSuchDayError, in_zone, relocalize)


@lru_cache(maxsize=512)
def _factory(source: str) -> Callable[..., Callable[[Any, Context], datetime | None]]:
    defined: dict[str, Any] = {}
    exec(source, globals(), defined)
    factory: Callable[..., Callable[[Any, Context], datetime | None]] = defined["factory"]
    return factory

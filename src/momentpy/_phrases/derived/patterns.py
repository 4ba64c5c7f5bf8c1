"""Rules from a locale's patterns for dates, times and ranges, each field becoming a slot."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile
from typing import Any, NamedTuple

from ..._cldr.names import cldr_names
from ..._cldr.skeletons import PatternData, pattern_data
from ..._cldr.store import ROOT_IDENTIFIER, nearest_identifier
from ..._errors import PatternError
from ..._format.conventions import cldr_dialect
from ..._locale.dialect import Dialect
from ..._locale.orders import YEAR_FIRST
from ..._locale.phrases import Wording
from ..._locale.templates import as_text
from ..._notation.cldr import cldr_layout
from ..._notation.items import (
    HOUR_FIELDS,
    NAME_STYLES,
    PERIOD_FIELDS,
    Field,
    Item,
    Layout,
    Literal,
    NameForm,
)
from ..._notation.items import FieldStyle as Shown
from ..._notation.moment import moment_layout
from ..._parse.text.folding import fold, is_letter, is_unspaced
from ..constructions.dates import week
from ..constructions.times import clock
from ..expressions import Date, Expression
from ..nesting import between, joined
from ..rules import Rule, Scope, Trie
from ..slots import Category

_SLOTS = {
    Field.YEAR: "year",
    Field.WEEK_YEAR: "year",
    Field.DAY: "day",
    Field.WEEKDAY: "weekday",
    Field.QUARTER: "when",
    Field.WEEK: "week",
    Field.MINUTE: "minute",
    Field.SECOND: "second",
    **dict.fromkeys(HOUR_FIELDS, "hour"),
    **dict.fromkeys(PERIOD_FIELDS, "part"),
}
_OF_CLOCKS = ("hour", "minute", "second")
_NAMES = ("month", "weekday", "part")
_MONTHS = ("month", "month_number")
_TURNED = {"day": "month_number", "month_number": "day"}
_TIES = "/.-:"
_WEEKS = ("week", "cldr_week")


class _Pattern(NamedTuple):
    """`texts` stand before, between and after the `slots`."""

    slots: tuple[str, ...]
    texts: tuple[str, ...]
    pads_minutes: bool = True

    @property
    def has_words(self) -> bool:
        return any(map(is_letter, "".join(self.texts)))

    @property
    def is_exact(self) -> bool:
        """Whether it reads only what it writes. A quarter's slot takes anything."""
        return "when" not in self.slots

    @property
    def endings(self) -> list[str]:
        """For each slot, the letters that are written onto its name."""
        return [
            "".join(takewhile(is_letter, text)) if slot in _NAMES else ""
            for slot, text in zip(self.slots, self.texts[1:], strict=True)
        ]

    def without_endings(self) -> _Pattern:
        """The locale may know a name with its ending as one word."""
        rests = map(str.removeprefix, self.texts[1:], self.endings)
        return self._replace(texts=(self.texts[0], *rests))

    def with_slots(self, others: Mapping[str, str]) -> _Pattern:
        return self._replace(slots=tuple(others.get(slot, slot) for slot in self.slots))

    def template(self) -> str:
        """Figures that a mark ties together take no space between them."""
        pieces = [as_text(self.texts[0])]
        for slot, text in zip(self.slots, self.texts[1:], strict=True):
            is_tie = len(text) == 1 and fold(text) in _TIES and slot not in ("month", "weekday")
            if slot in _NAMES:
                text = text.removeprefix(".")
            # With its own word after it, a minute may have one digit.
            may_be_short = is_unspaced(text[:1]) or not self.pads_minutes
            if slot in _WEEKS or (slot in ("minute", "second") and may_be_short):
                slot = "number"
            pieces += [f"{{{slot}}}", f"~{text}" if is_tie else as_text(text)]
        return "".join(pieces)


def add_patterns(trie: Trie, dialect: Dialect, orders: Sequence[str], *, is_stated: bool) -> None:
    """`orders` are those that an all-numeric date may have. If one is stated, it rules."""
    identifier = nearest_identifier(dialect.cldr_name) or ROOT_IDENTIFIER
    calendars = dict.fromkeys(("gregory", dialect.calendar_system.name))
    data = [pattern_data(identifier, calendar) for calendar in calendars]
    own = (*dialect.formats.values(), *dialect.skeletons.values())
    layouts = [moment_layout(text, dialect.formats) for text in own]
    layouts += _cldr_layouts(text for each in data for text in _single_patterns(each))
    ranges = _cldr_layouts(text for each in data for text in _range_patterns(each))
    patterns = [each for layout in layouts if (each := _pattern_of(layout))]
    patterns += _in_other_marks(patterns, orders)
    trie.glued.update(filter(None, (ending for each in patterns for ending in each.endings)))
    patterns += [each.without_endings() for each in patterns]
    if cldr_dialect(dialect).week != dialect.week:
        patterns = [each.with_slots({"week": "cldr_week"}) for each in patterns]
    for pattern in dict.fromkeys(patterns):
        for each in _in_orders(pattern, orders, is_stated):
            _add_single(trie, each)
    for pattern in dict.fromkeys(filter(None, map(_pattern_of, ranges))):
        for each in _in_orders(pattern, orders, is_stated):
            _add_range(trie, each)
    items = (item for layout in layouts for item in layout.items())
    if any(item.field is Field.MONTH and item.style is Shown.NARROW for item in items):
        _add_narrow_months(trie, dialect)
    for in_calendar in data:
        _add_glue(trie, in_calendar, dialect)


def _single_patterns(data: PatternData) -> Iterator[str]:
    return iter((*data.dates, *data.times, *data.skeletons.values()))


def _range_patterns(data: PatternData) -> Iterator[str]:
    """Without those for eras, which are often left in another language's order."""
    return (text for key, row in data.ranges.items() if "G" not in key for text in row.values())


def _add_narrow_months(trie: Trie, dialect: Dialect) -> None:
    """Where dates are written with them, they are Roman numerals."""
    names = cldr_names(dialect.cldr_name, Field.MONTH, Shown.NARROW, NameForm.FORMAT) or ()
    if len(set(names)) == len(names) and not any(map(str.isdigit, names)):
        for number, name in enumerate(names, 1):
            month = Date(month=number, has_month_name=True)
            trie.add_constant(name, "month", month, is_doubtful=True, scope=Scope.NOWHERE)


def _cldr_layouts(texts: Iterator[str]) -> list[Layout]:
    layouts = []
    for text in dict.fromkeys(texts):
        try:
            layouts.append(cldr_layout(text))
        except PatternError:
            continue  # It has a field that is never written.
    return layouts


def _slot_for(item: Item) -> str | None:
    if item.field is Field.MONTH:
        return "month" if item.style in NAME_STYLES else "month_number"
    if item.style is Shown.LAST_TWO or (
        item.field is Field.QUARTER and item.style not in NAME_STYLES
    ):
        return None
    return _SLOTS.get(item.field)


def _pattern_of(layout: Layout) -> _Pattern | None:
    """None if it has a field that no slot takes. Eras and zones have rules of their own."""
    slots, texts = [], [""]
    for part in layout.flattened():
        if isinstance(part, Literal):
            texts[-1] += part.text
        elif part.field is Field.ERA:
            continue
        elif slot := _slot_for(part):
            slots.append(slot)
            texts.append("")
        else:
            return None
    texts[0], texts[-1] = texts[0].lstrip(" ,"), texts[-1].rstrip(" ,")
    minutes = (item for item in layout.items() if item.field is Field.MINUTE)
    pads_minutes = all(item.width > 1 for item in minutes)
    return _Pattern(tuple(slots), tuple(texts), pads_minutes) if slots else None


def _in_other_marks(patterns: list[_Pattern], orders: Sequence[str]) -> list[_Pattern]:
    """A day and a month with a slash, as people write them everywhere."""
    is_written = any(set(each.slots) == set(_TURNED) and each.texts[1] == "/" for each in patterns)
    fields = {"DM": ("day", "month_number"), "MD": ("month_number", "day")}
    slashed = [_Pattern(fields[order.replace("Y", "")], ("", "/", "")) for order in orders]
    return [] if is_written else slashed


def _in_orders(pattern: _Pattern, orders: Sequence[str], is_stated: bool) -> list[_Pattern]:
    slots = pattern.slots
    if pattern.has_words or not set(_TURNED) <= set(slots) or slots[0] == "year":
        return [pattern]
    if "year" in slots:  # A year at the end rules out the order that starts with it.
        orders = [order for order in orders if order != YEAR_FIRST] or orders
    day_first = {order.index("D") < order.index("M") for order in orders}
    if len(day_first) == 1 and not is_stated:
        return [pattern]
    turned = pattern.with_slots(_TURNED)
    is_day_first = slots.index("day") < slots.index("month_number")
    if slots.count("day") != slots.count("month_number"):
        return [pattern] if day_first == {is_day_first} else []
    return [pattern if wanted is is_day_first else turned for wanted in day_first]


def _add_single(trie: Trie, pattern: _Pattern) -> None:
    slots = set(pattern.slots)
    has_clock, has_month = "hour" in slots, not slots.isdisjoint(_MONTHS)
    if len(slots) != len(pattern.slots) or (not has_clock and slots & {"minute", "second"}):
        return
    if len(slots) == 1 and not pattern.has_words:
        return
    # `parse` reads these, since it knows which years and orders to doubt.
    is_numeric = "month" not in slots and not pattern.has_words
    if (
        is_numeric
        and {"year", "month_number", "day"} <= slots
        and len(set(pattern.texts[1:3])) == 1
    ) and fold(pattern.texts[1]) in (".", "/", "-", ". "):
        return
    is_sure = ("day" in slots and has_month and not is_numeric) or "second" in slots
    is_sure |= ("year" in slots and len(slots) > 1 and not is_numeric) or len(slots) > 3
    is_sure |= has_clock and (pattern.has_words or "part" in slots) and len(slots) > 1
    scope = Scope.ANYWHERE
    if slots in ({"hour", "part"}, {"day", "weekday"}) and not pattern.has_words:
        scope = Scope.NOWHERE  # "1 night" is no time, and "Room 5 Thursday" no date.
    if slots == {"day", "weekday"}:  # An ordinal there would count the weekdays.
        pattern = pattern.with_slots({"day": "day_number"})
    build = partial(_single, pattern.slots, range(len(pattern.slots)))
    rule = Rule("pattern", Category.WHEN, build, not is_sure, scope, is_written=pattern.is_exact)
    trie.add_text(pattern.template(), rule)


def _single(slots: Sequence[str], places: Sequence[int], *values: Any) -> Expression | None:
    """What some of a pattern's slots say together."""
    of_clock = {slots[place]: values[place] for place in places if slots[place] in _OF_CLOCKS}
    if any(of_clock[slot].digits > 2 for slot in of_clock.keys() - {"hour"}):
        return None  # A minute that may have one digit may not have three.
    parts = []
    for place in places:
        slot, value = slots[place], values[place]
        if slot == "hour":
            value = clock(value, of_clock.get("minute"), of_clock.get("second"), None)
        elif slot in _WEEKS and (value := week(value)):
            value = replace(value, is_by_cldr=slot == "cldr_week")
        if value is None:
            return None
        if slot not in ("minute", "second"):
            parts.append(value)
    return joined(*parts)


def _add_range(trie: Trie, pattern: _Pattern) -> None:
    """The end starts at the first field that comes again. Each half has those that it lacks too."""
    fields = [slot.removesuffix("_number") for slot in pattern.slots]
    split = next((at for at, field in enumerate(fields) if field in fields[:at]), None)
    if split is None or "minute" in fields[:1]:
        return
    places = range(len(fields))
    # A range of hours shares its day period by a rule of its own: 11–1 PM.
    shared = {field for field in fields if fields.count(field) == 1} - {"part"}
    halves = [
        [at for at in places if (at >= split) is is_end or fields[at] in shared]
        for is_end in (False, True)
    ]
    is_bare = len(set(fields)) == 1 and fields[0] in ("day", "hour", "month")
    if is_bare and not pattern.has_words and "month" not in pattern.slots:
        return
    is_doubtful = not pattern.has_words and not {"year", "month", "hour"} & set(pattern.slots)
    build = partial(_range, pattern.slots, *halves)
    rule = Rule(
        "range", Category.WHEN, build, is_doubtful, is_written=pattern.is_exact, split=split
    )
    trie.add_text(pattern.template(), rule)


def _range(
    slots: Sequence[str], first: Sequence[int], last: Sequence[int], *values: Any
) -> Expression | None:
    start, end = _single(slots, first, *values), _single(slots, last, *values)
    return between(start, end) if start and end else None


def _add_glue(trie: Trie, data: PatternData, dialect: Dialect) -> None:
    glue = [text.replace("'", "") for text in (*data.glue.values(), *data.glue_with_at.values())]
    for text in dict.fromkeys(glue):
        if text.format("", "").strip(" ,"):
            template = as_text(text).replace(as_text("{1}"), "{date}")
            trie.add_wording_of("join", template.replace(as_text("{0}"), "{time}"))
    if dialect.hour_cycle != "h23":  # Elsewhere such letters may be a word, as the German "am" is.
        trie.add_wording_of("join", "{hour} {meridiem}")
    for joiner in map(as_text, dialect.joiners):
        trie.add_wording_of("cue", f"{joiner} {{time}}")
        for template in ("{date} % {hour}", "{dated_part} % {hour}", "% {hour} {dated_part}"):
            trie.add_wording_of("join", template.replace("%", joiner))
    for filler in map(as_text, dialect.fillers):
        for template in ("{day} % {period}", "{when} % {period}", "{period} % {when}"):
            trie.add_wording(Wording("join", None, template.replace("%", filler)), Scope.NOWHERE)
    either = as_text(data.any_range).replace(as_text("{0}"), "{when}")
    trie.add_wording_of("range", either.replace(as_text("{1}"), "{when}"))


def add_hour_marks(trie: Trie, marks: Sequence[str]) -> None:
    """One that is also a unit, as "hours" is, makes a time only where one is asked for."""
    for mark in marks:
        key = "loose_clock" if trie.has_constant(mark, Category.UNIT) else "clock"
        for template in ("{hour} %", "{hour} % {minute}"):
            trie.add_wording_of(key, template.replace("%", as_text(mark)))
        for template in ("{hour}~:~{minute} %", "{hour}~.~{minute} %"):
            trie.add_wording_of("clock", template.replace("%", as_text(mark)))

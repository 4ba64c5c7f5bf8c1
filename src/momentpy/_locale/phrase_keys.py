"""The keys of `[phrases]`, and the slots that each takes. `_phrases` gives them their meanings."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from datetime import timedelta
from fractions import Fraction
from typing import NamedTuple

from .._errors import ZoneNotFoundError, did_you_mean, quote
from .._time.gregorian import WEEKDAYS
from .conditions import RuleError

UNITS = ("second", "minute", "hour", "day", "week", "month", "quarter", "year")
DAY_PARTS = ("morning", "afternoon", "evening", "night")
_NAMED_PARTS = (*DAY_PARTS, "nighttime")
SEASONS = ("spring", "summer", "autumn", "winter")

_WHEN = """
    when date period weekday weekend month month_number day day_number day_digits day_ordinal
    year short_year list range hour hour_digits late_hour month_ordinal packed_time clock time part
    dated_part meridiem hour_ordinal
"""
# What each slot hands to its construction.
SLOT_KINDS = {
    **dict.fromkeys(_WHEN.split(), "when"),
    **dict.fromkeys(("number", "minute", "second", "decimals", "digit", "tens"), "number"),
    **dict.fromkeys(("unit", "long_unit"), "unit"),
    **{kind: kind for kind in ("ordinal", "amount", "length", "zone", "place", "rule", "word")},
}


class Count(NamedTuple):
    """So many of a unit, as in the key "-2 weeks"; "0 days night" adds a part of the day."""

    number: int
    unit: str
    part: str | None = None


class DayRule(NamedTuple):
    """A named day: a day of a month, a weekday in it, or an Easter; and then `days_after`."""

    origin: str  # "easter", "orthodox", or a calendar's name
    month: int
    day: int  # or, with a weekday, which of the month's it is; -1 is the last
    weekday: int | None
    is_from_day: bool  # the first such weekday on or after `day`
    days_after: int
    countries: tuple[str, ...]
    not_on: int | None  # the weekday on which a fixed date moves to the day before


class Signature(NamedTuple):
    """`parameters` are kinds of slot: `a|b` takes either, and `a?` may be left out.

    A key with an `argument` is a table, whose own keys are read by that function. Slots
    fill the parameters in the order of the text, but any of `counted` do so first.
    """

    parameters: str = ""
    argument: Callable[[str], object] | None = None
    counted: tuple[str, ...] = ()

    def places(self, slots: Sequence[str]) -> tuple[int, ...]:
        """The parameter that each slot fills: the first free one of its kind."""
        parameters = self.parameters.split()
        places: dict[int, int] = {}
        ranks = {slot: rank for rank, slot in enumerate(self.counted)}
        in_turn = sorted(enumerate(slots), key=lambda each: ranks.get(each[1], len(ranks)))
        for position, slot in in_turn:
            if slot not in SLOT_KINDS:
                hint = did_you_mean(slot, SLOT_KINDS) or f"; the slots are {', '.join(SLOT_KINDS)}"
                raise RuleError(f"unknown slot {quote('{' + slot + '}')}{hint}")
            fitting = (
                place
                for place, kinds in enumerate(parameters)
                if place not in places.values() and SLOT_KINDS[slot] in kinds.rstrip("?").split("|")
            )
            if (place := next(fitting, None)) is None:
                raise RuleError(f"{{{slot}}} has no place here; {self._wanted()}")
            places[position] = place
        if any(at not in places.values() and each[-1] != "?" for at, each in enumerate(parameters)):
            raise RuleError(f"a slot is missing; {self._wanted()}")
        return tuple(places[position] for position in range(len(slots)))

    def _wanted(self) -> str:
        described = [
            " or ".join(f"{{{kind}}}" for kind in each.rstrip("?").split("|"))
            + (" (optional)" if each[-1] == "?" else "")
            for each in self.parameters.split()
        ]
        return f"this key takes {', '.join(described) or 'no slots'}"


def _whole(low: int, high: int) -> Callable[[str], int]:
    def read(key: str) -> int:
        if not re.fullmatch("-?[0-9]{1,7}", key) or not low <= int(key) <= high:
            raise RuleError(f"expected a whole number from {low} to {high}")
        return int(key)

    return read


def _one_of(*names: str) -> Callable[[str], str]:
    def read(key: str) -> str:
        if key not in names:
            raise RuleError(f"expected one of {', '.join(names)}")
        return key

    return read


def _fraction(key: str) -> Fraction:
    if not re.fullmatch("[0-9]{1,4}(/[1-9][0-9]?)?|-1/[2-9]", key):
        raise RuleError('expected a number or a fraction, such as "3/4"')
    return Fraction(key)


def _count(key: str) -> Count:
    pattern = f"(?:(-?[0-9]{{1,4}}) )?({'|'.join(UNITS)})s?(?: ({'|'.join(_NAMED_PARTS)}))?"
    if not (match := re.fullmatch(pattern, key)):
        raise RuleError('expected a unit, or a count and a unit, such as "10 years"')
    return Count(int(match[1] or 1), match[2], match[3])


def _day_part(key: str) -> str | range:
    """A name, or hours such as "12-14"."""
    if (match := re.fullmatch("([0-9]{1,2})-([0-9]{1,2})", key)) is None:
        return _one_of(*_NAMED_PARTS, "am", "pm")(key)
    if not int(match[1]) < int(match[2]) <= 30:
        raise RuleError('expected hours from 0 to 30, the earlier first, such as "12-14"')
    return range(int(match[1]), int(match[2]))


def _clock_face(key: str) -> timedelta:
    if not (match := re.fullmatch("([1-9]|1[0-2]):([0-5][0-9])", key)):
        raise RuleError('expected a time from "1:00" to "12:59"')
    return timedelta(hours=int(match[1]), minutes=int(match[2]))


def _zone(key: str) -> str:
    from .._time.zones import get_zone

    try:
        get_zone(key)
    except ZoneNotFoundError as error:
        raise RuleError(str(error)) from None
    return key.lower()


_DAY_RULE = re.compile(
    r"(?:(?P<origin>easter|orthodox)"
    r"|(?:(?P<calendar>[a-z]+(?:-[a-z]+)?) )?(?P<month>0[1-9]|1[0-3])"
    rf"(?:-(?P<day>[0-2][0-9]|3[01])"
    rf"(?: (?P<following>{'|'.join(WEEKDAYS)})| not (?P<not_on>{'|'.join(WEEKDAYS)}))?"
    rf"| (?P<weekday>{'|'.join(WEEKDAYS)}) (?P<nth>-?[1-5])))"
    r"(?: (?P<after>[+-][0-9]{1,3}))?(?: in (?P<countries>[A-Z]{2}(?: [A-Z]{2})*))?"
)


def _day_rule(key: str) -> DayRule:
    from .._calendars import get_calendar

    if not (match := _DAY_RULE.fullmatch(key)):
        raise RuleError('expected a rule such as "12-25", "11 thu 4 in US" or "easter -2"')
    try:
        origin = match["origin"] or get_calendar(match["calendar"] or "gregory").name
    except (KeyError, ValueError):
        raise RuleError(f"{quote(match['calendar'])} is not a calendar") from None
    weekday = match["weekday"] or match["following"]
    return DayRule(
        origin,
        int(match["month"] or 0),
        int(match["day"] or match["nth"] or 0),
        WEEKDAYS.index(weekday) if weekday else None,
        bool(match["following"]),
        int(match["after"] or 0),
        tuple((match["countries"] or "").split()),
        WEEKDAYS.index(match["not_on"]) if match["not_on"] else None,
    )


_COUNTED = ("length", "weekday", "weekend", "unit")
_ANYTHING = "when|length|rule|number|amount|ordinal|unit"

SIGNATURES = {
    # Numbers
    "number": Signature("", _whole(0, 1_000_000)),
    "ordinal": Signature("", _whole(-9, 1000)),
    "amount": Signature("number?", _fraction),
    "sum": Signature("number number|ordinal"),
    "reversed_sum": Signature("number number|ordinal"),
    "product": Signature("number number"),
    "ordinal_ending": Signature("number"),
    "from_the_end": Signature("ordinal"),
    "mixed_number": Signature("number amount"),
    # Lengths
    "unit": Signature("", _count),
    "named_length": Signature("amount?", _count),
    "length": Signature("amount? unit"),
    "length_sum": Signature("length length|amount"),
    "length_and_sixtieths": Signature("length number"),
    "sixtieths": Signature("number number unit"),
    "length_share": Signature("amount length"),
    # Names
    "month": Signature("", _whole(1, 12)),
    "weekday": Signature("", _one_of(*WEEKDAYS)),
    "part": Signature("when?", _day_part),
    "season": Signature("", _one_of(*SEASONS)),
    "named_day": Signature("", _day_rule),
    "named": Signature("when?", _count),
    "now": Signature(),
    "weekend": Signature(),
    "workweek": Signature(),
    # Clocks
    "clock": Signature("when number? number? number?"),
    "loose_clock": Signature("when number? number? number?"),
    "hour_mark": Signature(),
    "named_hour": Signature("", _whole(0, 24)),
    "named_clock": Signature("", _clock_face),
    "minutes": Signature("when", _whole(-59, 59)),
    "minutes_past": Signature("number|length when"),
    "minutes_to": Signature("number|length when"),
    "zone": Signature("", _zone),
    "zone_of_place": Signature("place"),
    "zoned": Signature("when zone"),
    # Dates
    "join": Signature("when when? when? when? when?"),
    "year_pair": Signature("number number"),
    "week": Signature("number|ordinal"),
    "quarter": Signature("number|ordinal"),
    "half_year": Signature("number|ordinal"),
    "named_half": Signature("when?", _whole(1, 2)),
    "decade": Signature("number|when"),
    "round_years": Signature("number"),
    "century": Signature("number|ordinal"),
    # Counting from now, or from another date
    "this": Signature("when|unit"),
    "next": Signature("when|unit"),
    "last": Signature("when|unit"),
    "after_next": Signature("when|unit"),
    "before_last": Signature("when|unit"),
    "ago": Signature("length"),
    "ahead": Signature("length"),
    "earlier": Signature("length"),
    "later": Signature("length"),
    "chain": Signature("when when"),
    "after": Signature("length|when|unit when number|ordinal?", counted=_COUNTED),
    "before": Signature("length|when|unit when number|ordinal?", counted=_COUNTED),
    "named_shift": Signature("when", _count),
    # Parts of a period
    "nth": Signature("ordinal when|unit when|unit", counted=_COUNTED),
    "first_stretch": Signature("length|unit when|unit number?", counted=("length",)),
    "last_stretch": Signature("length|unit when|unit number?", counted=("length",)),
    "early": Signature("when|unit"),
    "middle": Signature("when|unit"),
    "late": Signature("when|unit"),
    "end": Signature("when|unit"),
    "rest": Signature("when|unit"),
    "elapsed": Signature("when|unit"),
    "so_far": Signature("when|unit"),
    "holding": Signature("unit when"),
    # Two ends, or one
    "range": Signature("when when"),
    "overnight": Signature("when when"),
    "hours_on": Signature("when when when"),
    "list": Signature("when when"),
    "since": Signature("when"),
    "starting": Signature("when"),
    "until": Signature("when"),
    "later_than": Signature("when"),
    "earlier_than": Signature("when"),
    "rolling_past": Signature("length|unit number?"),
    "rolling_next": Signature("length|unit number?"),
    "lasting": Signature("length|unit? when"),
    # What repeats
    "every": Signature("length|when|unit"),
    "every_other": Signature("when|unit"),
    "every_nth": Signature("ordinal when|unit unit?"),
    "named_rule": Signature("", _count),
    "rule_with": Signature("rule when|length"),
    "rule_nth": Signature("ordinal when|unit rule"),
    "rule_times": Signature("rule number"),
    # Words that change nothing, and words that mean no date
    "filler": Signature(_ANYTHING),
    "cue": Signature("when"),
    "that_year": Signature("when"),
    "veto": Signature(f"{_ANYTHING}? {_ANYTHING}|word? {_ANYTHING}|word?"),
    "no_day": Signature("when|word?"),
    "working_days": Signature(f"{_ANYTHING}? {_ANYTHING}?"),
    "unclear_rule": Signature(f"{_ANYTHING}? {_ANYTHING}?"),
    "links": Signature(),
    "doubtful": Signature(),
    "glued": Signature(),
    "whole_words": Signature(),
    "anchor_endings": Signature(),
}

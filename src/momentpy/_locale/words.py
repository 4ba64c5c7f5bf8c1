"""The `[words]` of a locale file: small words that serve only reading."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from .._errors import quote
from .conditions import RuleError
from .values import expect_integer, expect_table, expect_texts, expect_words

UNITS = ("second", "minute", "hour", "day", "week", "month", "quarter", "year")


class Multiple(NamedTuple):
    """What a word such as "decade" stands for."""

    times: int
    unit: str


class Words(NamedTuple):
    """Each is as the file spells it. To add a kind, give it a field here and a row in READERS."""

    hour_marks: tuple[str, ...] = ()
    minute_marks: tuple[str, ...] = ()
    second_marks: tuple[str, ...] = ()
    half_past: tuple[str, ...] = ()
    noon: tuple[str, ...] = ()
    midnight: tuple[str, ...] = ()
    morning: tuple[str, ...] = ()
    afternoon: tuple[str, ...] = ()
    evening: tuple[str, ...] = ()
    night: tuple[str, ...] = ()
    about: tuple[str, ...] = ()
    half: tuple[str, ...] = ()
    now: tuple[str, ...] = ()
    past: tuple[str, ...] = ()
    future: tuple[str, ...] = ()
    last: tuple[str, ...] = ()
    next: tuple[str, ...] = ()
    this: tuple[str, ...] = ()
    leads: tuple[str, ...] = ()
    and_: tuple[str, ...] = ()
    lists: tuple[str, ...] = ()
    ranges: tuple[str, ...] = ()
    cues: tuple[str, ...] = ()
    after: tuple[str, ...] = ()
    before: tuple[str, ...] = ()
    lasting: tuple[str, ...] = ()
    narrative: tuple[str, ...] = ()
    idioms: tuple[str, ...] = ()
    not_after: tuple[str, ...] = ()
    not_before: tuple[str, ...] = ()
    alters: tuple[str, ...] = ()
    doubtful: tuple[str, ...] = ()
    quarters: tuple[str, ...] = ()
    weeks: tuple[str, ...] = ()
    numbers: Mapping[str, int] = MappingProxyType({})
    ordinals: Mapping[str, int] = MappingProxyType({})
    units: Mapping[str, str] = MappingProxyType({})
    multiples: Mapping[str, Multiple] = MappingProxyType({})
    lengths: Mapping[str, Multiple] = MappingProxyType({})
    named: Mapping[str, Multiple] = MappingProxyType({})
    days: Mapping[str, int] = MappingProxyType({})
    endings: Mapping[str, str] = MappingProxyType({})


def _list(value: object) -> tuple[str, ...]:
    texts = expect_texts(value)
    return expect_words(texts, len(texts))


def _frames(slot: str) -> Callable[[object], tuple[str, ...]]:
    def read(value: object) -> tuple[str, ...]:
        frames = _list(value)
        for frame in frames:
            if frame.count(slot) != 1 or frame.strip() == slot:
                raise RuleError(f"{quote(frame)}: expected words around one {slot}")
        return frames

    return read


def _table(value: object) -> Mapping[str, Any]:
    table = expect_table(value)
    _list(list(table))
    return MappingProxyType(table)


def _counts(low: int, high: int) -> Callable[[object], Mapping[str, int]]:
    def read(value: object) -> Mapping[str, int]:
        table = _table(value)
        for word, count in table.items():
            expect_integer(count, low, high, f"{quote(word)}: ")
        return table

    return read


def _units(value: object) -> Mapping[str, str]:
    table = _table(value)
    for word, unit in table.items():
        if unit not in UNITS:
            raise RuleError(f"{quote(word)}: expected one of {', '.join(UNITS)}")
    return table


def _endings(value: object) -> Mapping[str, str]:
    table = _table(value)
    for ending, word in table.items():
        if not isinstance(word, str):
            raise RuleError(
                f'{quote(ending)}: expected the part of the day that it stands for, or ""'
            )
    return table


def _multiples(value: object) -> Mapping[str, Multiple]:
    multiples = {}
    for word, length in _table(value).items():
        times, _, unit = str(length).removesuffix("s").partition(" ")
        if not (times.removeprefix("-").isdecimal() and len(times) <= 4 and unit in UNITS):
            raise RuleError(f'{quote(word)}: expected a count and a unit, such as "10 years"')
        multiples[word] = Multiple(int(times), unit)
    return MappingProxyType(multiples)


# What checks each key of the table.
READERS: dict[str, Callable[[object], Any]] = {
    "hour_marks": _list,
    "minute_marks": _list,
    "second_marks": _list,
    "half_past": _list,
    "noon": _list,
    "midnight": _list,
    "morning": _list,
    "afternoon": _list,
    "evening": _list,
    "night": _list,
    "about": _list,
    "half": _list,
    "now": _list,
    "past": _frames("%s"),
    "future": _frames("%s"),
    "last": _list,
    "next": _list,
    "this": _list,
    "leads": _list,
    "and": _list,
    "lists": _list,
    "ranges": _list,
    "cues": _list,
    "after": _list,
    "before": _list,
    "lasting": _list,
    "narrative": _list,
    "idioms": _list,
    "not_after": _list,
    "not_before": _list,
    "alters": _frames("%s"),
    "doubtful": _list,
    "quarters": _frames("%d"),
    "weeks": _frames("%d"),
    "numbers": _counts(0, 9999),
    "ordinals": _counts(1, 31),
    "units": _units,
    "multiples": _multiples,
    "lengths": _multiples,
    "named": _multiples,
    "days": _counts(-366, 366),
    "endings": _endings,
}


def make_words(checked: Mapping[str, Any]) -> Words:
    return Words(**{"and_" if key == "and" else key: value for key, value in checked.items()})


def merge_words(parent: Mapping[str, Any], child: Mapping[str, Any]) -> dict[str, Any]:
    """A child's words add to its parent's, but an empty list or table drops those."""
    merged = {**parent, **child}
    for key in parent.keys() & child.keys():
        old, new = parent[key], child[key]
        if new and isinstance(old, list) and isinstance(new, list):
            merged[key] = [*new, *(word for word in old if word not in new)]
        elif new and isinstance(old, Mapping) and isinstance(new, Mapping):
            merged[key] = {**old, **new}
    return merged

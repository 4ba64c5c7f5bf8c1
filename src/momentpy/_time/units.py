"""The names of units of time."""

from __future__ import annotations

from typing import NamedTuple

from .._errors import did_you_mean, quote

_LETTERS = {
    "y": "year",
    "Q": "quarter",
    "M": "month",
    "w": "week",
    "W": "iso_week",
    "d": "day",
    "D": "day",
    "h": "hour",
    "m": "minute",
    "s": "second",
    "ms": "millisecond",
    "us": "microsecond",
}
_WORDS = {unit: unit for unit in _LETTERS.values()} | {"isoweek": "iso_week", "date": "day"}
_NAMES = _LETTERS | _WORDS | {word + "s": unit for word, unit in _WORDS.items()}

MONTHS = {"year": 12, "quarter": 3, "month": 1}
DAYS = {"week": 7, "iso_week": 7, "day": 1}
MICROSECONDS = {
    "hour": 3_600_000_000,
    "minute": 60_000_000,
    "second": 1_000_000,
    "millisecond": 1_000,
    "microsecond": 1,
}


class Size(NamedTuple):
    """How long a unit is. Only one of these is not zero."""

    months: int
    days: int
    microseconds: int


SIZES = {
    name: Size(MONTHS.get(unit, 0), DAYS.get(unit, 0), MICROSECONDS.get(unit, 0))
    for name, unit in _NAMES.items()
}


def unit_named(name: str) -> str:
    """The unit for one of Moment's names or aliases."""
    if not isinstance(name, str):
        raise TypeError(f'a unit is a str such as "day", not {type(name).__name__}')
    unit = _NAMES.get(name) or _NAMES.get(name.lower())
    if unit is None:
        hint = did_you_mean(name, _WORDS) or f"; the units are {', '.join(_WORDS)}"
        raise ValueError(f"{quote(name)} is not a unit of time{hint}")
    return unit

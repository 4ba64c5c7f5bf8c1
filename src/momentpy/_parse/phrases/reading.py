"""What a text was read as."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto
from typing import NamedTuple

from ..._locale.model import Locale
from ..free.roles import Role


@dataclass(frozen=True)
class Reading:
    """A date that `interpret` or `find_dates` has read.

    `precision` is the smallest unit stated: "year", "quarter", "month", "week", "day", "hour",
    "minute", "second" or "microsecond". `assumed` holds those of "century", "year", "month" and
    "day" that came from `now`. `text` is what was read, and `span` its place in the input.
    """

    value: datetime
    precision: str
    assumed: frozenset[str]
    locale: Locale
    text: str
    span: tuple[int, int]


Reading.__module__ = "momentpy"


class Way(Enum):
    """How a text says its date."""

    WHOLE = auto()  # as `parse` reads
    PARTIAL = auto()  # "March 5", "Friday", "2pm"
    COUNTED = auto()  # "3 days ago"
    CHAINED = auto()  # "3 days ago 4 hours ago", "now - 2 hours"
    LENGTH = auto()  # "3 min.", in the few locales that write a count with no direction
    NAMED = auto()  # "yesterday", "last Friday"
    NUMBERED = auto()  # "Q1 2026", "week 5"


class Traits(NamedTuple):
    """What holds for all texts of one shape."""

    precision: str
    assumed: frozenset[str]
    way: Way
    roles: frozenset[Role] = frozenset()  # of what stands outside the phrase


class Found(NamedTuple):
    """A value and its traits."""

    value: datetime
    precision: str
    assumed: frozenset[str]
    way: Way
    roles: frozenset[Role]

    def as_reading(self, locale: Locale, text: str, span: tuple[int, int]) -> Reading:
        return Reading(self.value, self.precision, self.assumed, locale, text, span)

"""All that an expression's period depends on."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, tzinfo
from enum import Flag, auto
from typing import NamedTuple

from .._locale.dialect import Dialect
from .._parse.free.calendars import Calendars
from .._parse.policy import Context, Prefer
from .periods import Period, Units


class Country(NamedTuple):
    weekend: tuple[int, int]  # its first day and how many it has
    is_southern: bool


class Doubt(Flag):
    """What a text leaves open to a second reading."""

    NONE = 0
    HALF_OF_DAY = auto()
    NEXT_WEEKDAY = auto()


@dataclass(slots=True)
class Scene:
    """Evaluation notes the doubts that it meets, and reads those `flipped` the second way."""

    dialect: Dialect
    units: Units
    calendars: Calendars
    country: Country
    context: Context
    now: datetime  # naive, on the wall clock of `zone`
    zone: tzinfo | None
    prefer: Prefer
    flipped: Doubt = Doubt.NONE
    met: Doubt = Doubt.NONE
    # In prose, what picks among the years of a date that has none, given it in each year.
    story: Callable[[Callable[[datetime], Period]], Period | None] | None = None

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
from .expressions import Grain
from .periods import Period, Units

# An expression's period in the year or the month that holds a time.
InCycleOf = Callable[[datetime], Period]
# In prose, what picks the year or the month of a date that lacks it. None leaves that to now.
Placer = Callable[[Grain, InCycleOf], Period | None]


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
    story: Placer | None = None

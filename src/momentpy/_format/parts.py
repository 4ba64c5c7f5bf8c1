"""What a plan is made of."""

from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

from .._calendars.base import CalendarDate
from .._notation.items import Item
from .keys import Key


class Lookup(NamedTuple):
    """The text for each value of a key."""

    key: Key
    table: tuple[str, ...]


class Computed(NamedTuple):
    """An item with too many values for a table."""

    item: Item
    function: Callable[[datetime], str]


class InCalendar(NamedTuple):
    """An item that needs the day in the locale's calendar, which is worked out once for all."""

    item: Item
    function: Callable[[CalendarDate], str]


Segment = str | Lookup | Computed | InCalendar

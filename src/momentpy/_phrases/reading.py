"""What a text was read as."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from .._choices import Assumed as Assumed
from .._choices import Precision as Precision
from .._errors import publish
from .._locale.model import Locale
from .._time.arithmetic import add_to_calendar
from .._time.units import SIZES


@dataclass(frozen=True)
class Reading:
    """A date or a period that `interpret`, `find_dates` or `find_periods` has read.

    The period is `start <= x < end`. The two are equal for an instant, and one is None where it is
    open. `precision` is the smallest unit stated, and `assumed` names the fields that came from
    `now`. `text` is what was read, and `span` its place in the input. `alternatives` are other
    readings that it may have, the likeliest first.
    """

    value: datetime
    precision: Precision
    assumed: frozenset[Assumed]
    locale: Locale
    text: str
    span: tuple[int, int]
    start: datetime | None = None
    end: datetime | None = None
    alternatives: tuple[Reading, ...] = field(default=())

    def __setstate__(self, state: dict[str, Any]) -> None:
        """The second format has no ends. They are those of the unit that holds the value."""
        if "start" not in state:
            state = state | _ends_of(state["value"], state["precision"]) | {"alternatives": ()}
        self.__dict__.update(state)


publish(Reading)


def _ends_of(value: datetime, precision: str) -> dict[str, datetime]:
    size = SIZES[precision]
    if size.microseconds:
        return {"start": value, "end": value}
    start = value.replace(hour=0, minute=0, second=0, microsecond=0)
    if start != value and size.months:  # It is a count, such as "2 months ago".
        start = start.replace(month=start.month - (start.month - 1) % size.months, day=1)
    days = min(size.days, 1) if start != value else size.days
    return {"start": start, "end": add_to_calendar(start, size.months, days)}

"""Reading stretches of a passage."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import NamedTuple

from ..._time.arithmetic import start_of
from ..free.roles import MONTH_ROLES, Role
from ..phrases.plans import now_in
from ..phrases.reading import Found, Way
from ..policy import Context, Prefer
from .passage import Passage

DATE_ROLES = frozenset((Role.YEAR, Role.DAY, Role.WEEKDAY, *MONTH_ROLES))
# Beside a month's name, any other number more likely counts something.
LIKELY_YEARS = range(1000, 2200)
_LONGER_THAN_A_DAY = ("week", "month", "quarter", "year")


class Stretch(NamedTuple):
    """The tokens from `start` to before `stop`, and what they were read as."""

    start: int
    stop: int
    found: Found

    @property
    def is_bare_time(self) -> bool:
        return self.found.way is Way.PARTIAL and self.found.roles.isdisjoint(DATE_ROLES)

    @property
    def is_bare_weekday(self) -> bool:
        return self.found.way is Way.PARTIAL and self.found.roles & DATE_ROLES == {Role.WEEKDAY}

    @property
    def is_dated(self) -> bool:
        """Whether it states its month."""
        return not self.found.roles.isdisjoint(MONTH_ROLES)

    @property
    def lacks_year(self) -> bool:
        return self.found.way is Way.PARTIAL and self.is_dated and Role.YEAR not in self.found.roles

    @property
    def guesses_year(self) -> bool:
        """Whether it lacks one, and has not taken one from another date."""
        return self.lacks_year and "year" in self.found.assumed

    @property
    def is_named_day(self) -> bool:
        """Whether it is a phrase for a day, and no more: "tomorrow"."""
        return (
            self.found.way is Way.NAMED and self.found.precision == "day" and not self.found.roles
        )

    @property
    def is_phrase_for_day(self) -> bool:
        """Whether only a phrase gives its day: "tomorrow", "next Friday at 5pm"."""
        return self.found.way is Way.NAMED and self.names_day and Role.DAY not in self.found.roles

    @property
    def names_day(self) -> bool:
        return self.found.precision not in _LONGER_THAN_A_DAY


def with_ceilings(stretches: list[Stretch], passage: Passage) -> Iterator[tuple[Stretch, int]]:
    """Each with the token at which the next one starts, or the passage ends."""
    ceilings = [*(each.start for each in stretches[1:]), len(passage.codes)]
    return zip(stretches, ceilings, strict=False)


def start_of_day(value: datetime) -> datetime:
    return start_of(value, "day", 0)


class PassageReader:
    def __init__(self, passage: Passage, context: Context) -> None:
        self.passage, self._context = passage, context
        self._read = passage.words.read

    def read(self, text: str) -> Found | None:
        found = self._read(text, self._context)
        # In a sentence, "3 days ago and 4 hours ago" is two dates.
        return None if found and found.way is Way.CHAINED else found

    def is_today(self, stretch: Stretch) -> bool:
        return stretch.names_day and stretch.found.value.date() == now_in(self._context).date()

    def read_near(self, text: str, now: datetime, side: Prefer) -> Found | None:
        return self._read(text, Context(self._context.zone, now, side))

    def read_beyond_today(self, text: str, side: Prefer) -> Found | None:
        step = -timedelta.resolution if side is Prefer.PAST else timedelta(1)
        try:
            edge = start_of_day(now_in(self._context)) + step
        except OverflowError:
            return None
        return self.read_near(text, edge, side)

    def beside(self, stretch: Stretch, other: Stretch, side: Prefer) -> Stretch:
        """A stretch as it reads on the day of another, from which it then has what it lacks."""
        text = self.passage.text(stretch.start, stretch.stop)
        found = self.read_near(text, start_of_day(other.found.value), side)
        if found is None:
            return stretch
        return stretch._replace(found=found._replace(assumed=other.found.assumed))

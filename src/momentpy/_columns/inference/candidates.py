"""Patterns that may fit a column."""

from __future__ import annotations

from collections.abc import Callable
from datetime import datetime
from enum import IntEnum, auto
from typing import NamedTuple

from ..._locale.grammar import Grammar
from ..._notation.patterns import Standard
from ..._parse.choice import reader_for
from ..._parse.failure import TEXT_LIMIT
from ..._parse.free.roles import YEAR_FIRST, Order, Role
from ..._parse.policy import NO_CONTEXT, SMART

DAY_FIRST: Order = (Role.DAY, Role.MONTH, Role.YEAR)
MONTH_FIRST: Order = (Role.MONTH, Role.DAY, Role.YEAR)
YEAR_THEN_DAY: Order = (Role.YEAR, Role.DAY, Role.MONTH)
USUAL_ORDERS = (DAY_FIRST, MONTH_FIRST, YEAR_FIRST)


class Rank(IntEnum):
    """A candidate counts only if none of an earlier rank reads the column."""

    USUAL = auto()
    UNUSUAL = auto()
    FOREIGN = auto()  # the names that programs write in every locale
    STOCK = auto()  # not drafted from the column


class Candidate(NamedTuple):
    """`grammar` has the pattern's language and calendar. With no pattern, it reads any date."""

    pattern: str | Standard | None
    grammar: Grammar
    rank: Rank = Rank.USUAL
    order: Order = ()  # of the date's numbers, if nothing else tells them apart
    # What a row must be besides, where the pattern takes more than people would mean by it.
    is_meant: Callable[[str, datetime], bool] | None = None

    def reader(self) -> Callable[[str], datetime | None]:
        read, is_meant = reader_for(self.pattern, self.grammar, SMART).read, self.is_meant

        def value_of(text: str) -> datetime | None:
            value = read(text, NO_CONTEXT) if len(text) <= TEXT_LIMIT else None
            return None if value and is_meant and not is_meant(text, value) else value

        return value_of

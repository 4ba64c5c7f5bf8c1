"""What a phrase says, before it is known when now is.

Each expression has a `grain`, which is its precision, and a `cycle`: how often it comes round.
`nesting` puts them together, and `evaluation` makes periods of them.
"""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import Enum, IntEnum, auto
from typing import TypeAlias

from .._parse.failure import Failure
from .._parse.fields.periods import MinuteRange as Minutes
from .lengths import Length


class Grain(IntEnum):
    MICROSECOND = auto()
    SECOND = auto()
    MINUTE = auto()
    HOUR = auto()
    PART = auto()  # of a day
    DAY = auto()
    WEEK = auto()
    MONTH = auto()
    QUARTER = auto()
    YEAR = auto()
    ONCE = auto()  # the cycle of what does not come round


GRAINS = {grain.name.lower(): grain for grain in Grain} | {"millisecond": Grain.MICROSECOND}


class Half(Enum):
    """How well a clock tells which half of the day it is in."""

    OPEN = auto()  # "at 9" has two readings
    ONE_DIGIT = auto()  # "1:30" is OPEN in a 12-hour locale, and LIKELY in the others
    SPOKEN = auto()  # "half past two" is as ONE_DIGIT, and `hours` may always choose
    LIKELY = auto()  # "10:30" is read as written, and the evening is an alternative
    PLAIN = auto()  # "09:30", "21:30"
    STATED = auto()  # "9pm"


class Third(Enum):
    EARLY = auto()
    MIDDLE = auto()
    LATE = auto()
    END = auto()  # as LATE, but its value is the last day


class Side(Enum):
    """Which way an open period reaches from the one that is named, and whether it holds that."""

    SINCE = auto()  # as FROM, and what comes round is placed in the past
    FROM = auto()
    UNTIL = auto()
    AFTER = auto()
    BEFORE = auto()


@dataclass(frozen=True, slots=True)
class Now:
    grain = Grain.SECOND
    cycle = Grain.ONCE


@dataclass(frozen=True, slots=True)
class Fixed:
    """A machine's stamp."""

    value: datetime
    grain: Grain
    assumed: frozenset[str] = frozenset()
    cycle = Grain.ONCE


@dataclass(frozen=True, slots=True)
class Near:
    """A unit, counted from the present one: tomorrow, last month."""

    grain: Grain
    steps: int
    cycle = Grain.ONCE


@dataclass(frozen=True, slots=True)
class Clock:
    """A time of day, or with a `length` the hours that start at it."""

    time: timedelta  # from midnight; a day or more is in the night that follows
    grain: Grain
    half: Half
    length: timedelta | None = None
    zone: str | None = None
    is_midnight: bool = False  # said with the word, which fits either end of a day
    cycle = Grain.DAY


@dataclass(frozen=True, slots=True)
class DayPart:
    """`hours` are the period that it names. `spans` hold the times that are said with it."""

    hours: range
    spans: tuple[Minutes, ...]
    is_period: bool = True  # "PM" alone is none
    is_meridiem: bool = False  # The locale's clock writes it where English has AM or PM.
    grain = Grain.PART
    cycle = Grain.DAY


@dataclass(frozen=True, slots=True)
class Weekday:
    number: int  # Monday is 0
    grain = Grain.DAY
    cycle = Grain.WEEK


@dataclass(frozen=True, slots=True)
class Weekend:
    is_workweek: bool = False  # all the other days
    grain = Grain.WEEK
    cycle = Grain.WEEK


@dataclass(frozen=True, slots=True)
class Date:
    """Some of a year, a month and a day.

    With no `calendar`, the year or the locale tells it, and a month's name is a Gregorian one.
    """

    year: int | None = None
    month: int | None = None
    day: int | None = None
    year_digits: int = 4
    has_month_name: bool = False
    calendar: str | None = None
    era: int | None = None

    @property
    def grain(self) -> Grain:
        return Grain.DAY if self.day else Grain.MONTH if self.month else Grain.YEAR

    @property
    def cycle(self) -> Grain:
        return Grain.ONCE if self.year is not None else Grain.YEAR if self.month else Grain.MONTH


@dataclass(frozen=True, slots=True)
class Week:
    number: int
    is_by_cldr: bool = False  # counted as a skeleton counts it
    grain = Grain.WEEK
    cycle = Grain.YEAR


@dataclass(frozen=True, slots=True)
class Months:
    """A quarter, a half year or a season."""

    first: int
    count: int
    grain: Grain
    is_season: bool = False
    cycle = Grain.YEAR


@dataclass(frozen=True, slots=True)
class Years:
    """A decade or a century."""

    first: int  # under 100, it lacks its century
    count: int
    grain = Grain.YEAR
    cycle = Grain.ONCE


@dataclass(frozen=True, slots=True)
class Easter:
    is_orthodox: bool
    grain = Grain.DAY
    cycle = Grain.YEAR


@dataclass(frozen=True, slots=True)
class NamedDay:
    """So many days after an `origin` that each year has, and then on to a `weekday`."""

    origin: Expression
    days_after: int = 0
    weekday: int | None = None
    not_on: int | None = None  # If it falls on this weekday, it is kept a day earlier.
    grain = Grain.DAY
    cycle = Grain.YEAR


@dataclass(frozen=True, slots=True)
class In:
    """Each layer lies in the next: 5pm, Friday, next week."""

    layers: tuple[Expression, ...]

    @property
    def grain(self) -> Grain:
        return self.layers[0].grain

    @property
    def cycle(self) -> Grain:
        return self.layers[-1].cycle


@dataclass(frozen=True, slots=True)
class Shift:
    """A length before or after an anchor: two weeks from next Monday."""

    anchor: Expression
    length: Length
    sign: int
    grain: Grain
    cycle = Grain.ONCE


@dataclass(frozen=True, slots=True)
class Seek:
    """An occurrence, counted from an anchor: next Friday. With no steps, it is "this"."""

    sought: Expression
    steps: int
    anchor: Expression
    cycle = Grain.ONCE

    @property
    def grain(self) -> Grain:
        return self.sought.grain


@dataclass(frozen=True, slots=True)
class Nth:
    """The last Monday in May; the second week of 2027. With a `count`, that many units."""

    sought: Expression | Grain
    place: int  # from the end, if negative
    outer: Expression
    count: int = 1

    @property
    def grain(self) -> Grain:
        return self.sought if isinstance(self.sought, Grain) else self.sought.grain

    @property
    def cycle(self) -> Grain:
        return self.outer.cycle


@dataclass(frozen=True, slots=True)
class ThirdOf:
    """A third of a period: mid August."""

    third: Third
    outer: Expression

    @property
    def grain(self) -> Grain:
        return self.outer.grain

    @property
    def cycle(self) -> Grain:
        return self.outer.cycle


@dataclass(frozen=True, slots=True)
class Holding:
    """The unit that holds a date: the week of 7 October."""

    grain: Grain
    inner: Expression

    @property
    def cycle(self) -> Grain:
        return self.inner.cycle


@dataclass(frozen=True, slots=True)
class Lasting:
    """A length that starts or ends at an anchor: the last 30 days."""

    anchor: Expression
    length: Length
    sign: int
    grain: Grain

    @property
    def cycle(self) -> Grain:
        return self.anchor.cycle


@dataclass(frozen=True, slots=True)
class Between:
    """A range. The end with the longer cycle places the other."""

    start: Expression
    end: Expression

    @property
    def grain(self) -> Grain:
        return min(self.start.grain, self.end.grain)

    @property
    def cycle(self) -> Grain:
        return max(self.start.cycle, self.end.cycle)


@dataclass(frozen=True, slots=True)
class Open:
    """A period with one end: since Monday."""

    side: Side
    named: Expression

    @property
    def grain(self) -> Grain:
        return self.named.grain

    @property
    def cycle(self) -> Grain:
        return self.named.cycle


@dataclass(frozen=True, slots=True)
class Several:
    """A list whose items share what only one of them states: 4, 5 and 8 May."""

    items: tuple[Expression, ...]

    @property
    def grain(self) -> Grain:
        return self.items[0].grain

    @property
    def cycle(self) -> Grain:
        return max(item.cycle for item in self.items)


Expression: TypeAlias = (
    Now | Fixed | Near | Clock | DayPart | Weekday | Weekend | Date | Week | Months | Years
    | Easter | NamedDay | In | Shift | Seek | Nth | ThirdOf | Holding | Lasting | Between | Open
    | Several
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class Every:
    """What repeats. It is a rule for `parse_recurrence`, and no date."""

    unit: Grain
    step: int = 1
    days: Expression | None = None
    times: Expression | None = None
    start: Expression | None = None
    until: Open | None = None
    length: Length | None = None
    count: int | None = None


@dataclass(frozen=True, slots=True)
class Veto:
    """Words that look like a date and are none. They win by being longer."""

    reason: Failure | None = None


NOW = Now()
TODAY = Near(Grain.DAY, 0)


def layers_of(expression: Expression) -> tuple[Expression, ...]:
    return expression.layers if isinstance(expression, In) else (expression,)


def clock_in(expression: Expression) -> Clock | None:
    """The first time of day that an expression states."""
    match expression:
        case Clock():
            return expression
        case In((inner, *_)) | Open(_, inner) | Shift(inner) | Seek(inner) | Lasting(inner):
            return clock_in(inner)
        case Between(start, end):
            return clock_in(start) or clock_in(end)
        case Several((first, *_)):
            return clock_in(first)
    return None


def counts_from_now(expression: Expression) -> bool:
    """Whether it takes more than its year from now."""
    match expression:
        case Now() | Near():
            return True
        case In((*_, outer)) | Nth(_, _, outer) | ThirdOf(_, outer) | Holding(_, outer):
            return counts_from_now(outer)
        case Shift(anchor) | Lasting(anchor) | Open(_, anchor) | Seek(_, _, anchor):
            return counts_from_now(anchor)
        case Between(start, end) if start == NOW:
            return counts_from_now(end)
    return expression.cycle < Grain.YEAR

"""Numbers, units and lengths of time, as the grammar holds them."""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import timedelta
from fractions import Fraction
from typing import NamedTuple

from .._cldr.units import UNITS
from .._format.unit_order import readings
from .._parse.failure import Code, Failure
from .._time.deltas import SplitDelta
from .._time.units import SIZES

# Enough for the longest timedelta in microseconds.
DIGITS_LIMIT = 20
_DAY = 86_400_000_000
_MOST_MONTHS = timedelta.max.days // 31
_SMALLER = {"year": (12, "month"), "day": (24, "hour"), "hour": (60, "minute")}
_SIXTIETHS = {"hour": "minute", "minute": "second"}

Amount = int | Fraction


class Number(NamedTuple):
    value: int
    digits: int = 0  # how many it was written with; none, if in words


@dataclass(frozen=True, slots=True)
class Unit:
    """A word for a unit. One such as "m" has several `names`, and its neighbours decide."""

    names: frozenset[str]
    times: int = 1  # 10 for a decade
    is_plural: bool = False

    @property
    def name(self) -> str | None:
        return min(self.names) if len(self.names) == 1 else None


@dataclass(frozen=True, slots=True)
class Term:
    amount: Amount
    units: frozenset[str]
    # Where the world means another unit by its word, those that the locale writes it for.
    own_units: frozenset[str] = frozenset()


@dataclass(frozen=True, slots=True)
class Length:
    """A row of terms, from the largest unit down."""

    terms: tuple[Term, ...]

    @property
    def units(self) -> tuple[str, ...]:
        """The unit of each term. Raises a Failure if that is unclear."""
        first = self.terms[0]
        if len(self.terms) == 1 and len(first.units) == 1:
            return (*first.units,)
        rows = readings([term.units for term in self.terms])
        if len(self.terms) == 1 and first.own_units:
            rows = [(unit,) for unit in first.units]
        for units in zip(*rows, strict=True):
            if len(set(units)) > 1:
                choices = " or ".join(f"{unit}s" for unit in UNITS if unit in units)
                raise Failure(Code.AMBIGUOUS, f"the unit may be {choices}; write it out")
        return rows[0]

    @property
    def smallest(self) -> str:
        """The last unit, or the smallest that it may be."""
        last = self.terms[-1].units
        if len(last) == 1:
            return min(last)
        return max((row[-1] for row in readings([t.units for t in self.terms])), key=UNITS.index)

    def span(self, sign: int = 1) -> SplitDelta:
        """The sum. Part of a day counts as elapsed time; part of a month is a Failure."""
        months = days = microseconds = 0
        for term, unit in zip(self.terms, self.units, strict=True):
            size = SIZES[unit]
            whole_months, part_month = divmod(term.amount * size.months, 1)
            if part_month:
                raise Failure(Code.OUT_OF_RANGE, "part of a month has no fixed length")
            whole_days, part_day = divmod(term.amount * size.days, 1)
            months += int(whole_months)
            days += int(whole_days)
            microseconds += round(term.amount * size.microseconds + part_day * _DAY)
        longest = timedelta.max if sign > 0 else -timedelta.min
        if months > _MOST_MONTHS or days * _DAY + microseconds > longest // timedelta.resolution:
            problem = f"it is longer than {timedelta.max.days:,} days, which is too long to hold"
            raise Failure(Code.OUT_OF_RANGE, problem)
        return SplitDelta(sign * months, sign * days, timedelta(microseconds=sign * microseconds))


def unit_of(name: str, times: int = 1) -> Unit:
    return Unit(frozenset((name,)), times)


def length_of(amount: Amount, unit: Unit) -> Length:
    return Length((Term(amount * unit.times, unit.names),))


def followed_by(first: Length, second: Length) -> Length | None:
    """None unless each unit comes once, from the largest down."""
    terms = first.terms + second.terms
    return Length(terms) if readings([term.units for term in terms]) else None


def with_more(length: Length, share: Amount) -> Length | None:
    """As in "an hour and a half"."""
    *others, last = length.terms
    if not 0 < share < 1 or last.amount % 1:
        return None
    count, smaller = _SMALLER.get(min(last.units), (0, "")) if len(last.units) == 1 else (0, "")
    if count and (share * count) % 1 == 0:
        return Length((*length.terms, Term(int(share * count), frozenset([smaller]))))
    return Length((*others, replace(last, amount=last.amount + share)))


def with_sixtieths(length: Length, count: int) -> Length | None:
    """As in "2h30"."""
    *others, last = length.terms
    larger = last.units.intersection(_SIXTIETHS)
    if not larger or last.amount % 1:
        return None
    smaller = frozenset(_SIXTIETHS[unit] for unit in larger)
    return Length((*others, Term(last.amount, larger), Term(count, smaller)))

"""The reader for each kind of pattern, and the choice among a list of them."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from .._cache import lazy_attribute
from .._errors import quote
from .._format.conventions import reading_dialect
from .._locale.dialect import Dialect
from .._notation.patterns import AnyPattern, Standard, Style, without_zone
from .failure import Code, Failure, most_telling
from .pattern.reader import SmartReader, StrictReader
from .policy import SMART, STRICT, Context, Policy
from .reader import Reader
from .text.source import folder_for

# What a pattern may need in order to fit a text, from least to most.
_SAME_SEPARATORS = SMART._replace(swaps_separators=False)
_CLOSE = _SAME_SEPARATORS._replace(widens_years=False)
_SMART_FITS = (_CLOSE, _SAME_SEPARATORS, SMART)


@lru_cache(maxsize=1024)
def reader_for(pattern: AnyPattern | None, dialect: Dialect, policy: Policy) -> Reader:
    # A program that has patterns need not load the other readers.
    if pattern is Standard.EXCEL:
        from .day_counts import DayCountReader

        return DayCountReader(dialect, policy)
    if isinstance(pattern, Standard):
        from .standards import StandardReader

        return StandardReader(pattern, dialect, policy)
    if not pattern:
        from .free.reader import FreeReader

        return FreeReader(dialect, policy)
    own = reading_dialect(pattern, dialect)
    reader = (SmartReader if policy.folds else StrictReader)(pattern, own, policy)
    zoneless = without_zone(pattern)
    return _Either(reader, reader_for(zoneless, dialect, policy)) if zoneless else reader


class _Either(NamedTuple):
    """Reads the two forms of one pattern."""

    first: Reader
    second: Reader

    def read(self, text: str, context: Context) -> datetime | None:
        return self.first.read(text, context) or self.second.read(text, context)

    def explain(self, text: str, context: Context) -> Failure:
        return most_telling([self.first.explain(text, context), self.second.explain(text, context)])


def name_of(pattern: AnyPattern | None) -> str:
    """A pattern, for a message."""
    if isinstance(pattern, Standard):
        return pattern.value
    if not pattern:
        return "a date"
    if isinstance(pattern, Style):
        return repr(pattern).removeprefix("momentpy.")
    return quote(pattern if isinstance(pattern, str) else pattern.text, 40)


class Fit(NamedTuple):
    """What one pattern of a list makes of a text."""

    place: int  # in the list
    value: datetime
    swaps_separators: bool


class Choice:
    """A list of patterns. One with the text's separators beats one without; then the earlier."""

    def __init__(
        self, patterns: Sequence[AnyPattern | None], dialect: Dialect, policy: Policy
    ) -> None:
        self._patterns, self._dialect = patterns, dialect
        policies = _SMART_FITS if policy.folds else (STRICT,)
        self._policies = [each._replace(first_year=policy.first_year) for each in policies]
        self._fold = folder_for(dialect)
        self._closest = self._readers(self._policies[0])

    def _readers(self, policy: Policy) -> list[Reader]:
        return [reader_for(pattern, self._dialect, policy) for pattern in self._patterns]

    @lazy_attribute
    def loosest(self) -> list[Reader]:
        return self._readers(self._policies[-1])

    def read(self, text: str, context: Context) -> datetime | None:
        folded = self._fold(text) if len(self._policies) > 1 else text
        for reader in self._closest:
            if type(reader) is SmartReader:
                value = reader.read_folded(text, folded, context)
            else:
                value = reader.read(text, context)
            if value:
                return value
        fits = self._loose_fits(text, context)
        return fits[0].value if fits and not self.dispute(fits) else None

    def best_fits(self, text: str, context: Context) -> list[Fit]:
        """The patterns that fit a text best, in their order."""
        return _fits(self._closest, text, context, False) or self._loose_fits(text, context)

    def _loose_fits(self, text: str, context: Context) -> list[Fit]:
        if len(self._policies) == 1 or not (fits := _fits(self.loosest, text, context, True)):
            return []
        if len(fits) == 1:
            return fits
        return _fits(self._readers(self._policies[1]), text, context, False) or fits

    def dispute(self, fits: Sequence[Fit]) -> Failure | None:
        """Why the first of the best fits cannot be taken, if it cannot."""
        rivals = [fit for fit in fits if fit.value != fits[0].value]
        if not (rivals and fits[0].swaps_separators):
            return None
        return self.ambiguity(fits[0], rivals[0], "neither has its separators")

    def ambiguity(self, one: Fit, other: Fit, reason: str) -> Failure:
        first, second = (
            f"{fit.value.isoformat(' ')} by {name_of(self._patterns[fit.place])}"
            for fit in (one, other)
        )
        return Failure(Code.AMBIGUOUS, f"it could be {first} or {second}, and {reason}")


def _fits(readers: list[Reader], text: str, context: Context, swaps: bool) -> list[Fit]:
    values = (reader.read(text, context) for reader in readers)
    return [Fit(place, value, swaps) for place, value in enumerate(values) if value]

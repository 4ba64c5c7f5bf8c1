"""Trying candidates on every row, and choosing among those that read them all."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import datetime
from itertools import groupby, islice

from ..._calendars.gregorian import GREGORIAN
from ..._locale.grammar import Grammar
from ..._notation.moment import expand_macros
from ..._notation.patterns import Standard
from ..._parse.failure import TEXT_LIMIT
from ..._parse.free.calendars import calendars_of
from ..._parse.free.reader import in_calendar, own_attempt
from ..._parse.policy import SMART
from .candidates import YEAR_THEN_DAY, Candidate, Rank
from .column import Column
from .complaints import ambiguity, no_fit, no_text
from .drafts import merged
from .lexed import drafts_of
from .numbers import number_candidates

# Each round drafts from the texts that the last one's candidates failed on.
_MOST_ROUNDS = 4
_MOST_CANDIDATES = 64
_LONG_DATES = ("LL", "LLL", "LLLL", "dddd, LL")


def best_candidate(column: Column, grammar: Grammar, *, has_locale: bool) -> Candidate:
    """The one candidate that reads every text. Raises ParseError."""
    if not column.rows:
        raise no_text()
    for _ in range(_MOST_ROUNDS):
        samples = list(column.samples)
        candidates = _candidates(samples, grammar)
        for _, equals in groupby(candidates, lambda candidate: candidate.rank):
            fitting = _fitting(list(equals), column)
            if len(fitting) > 1 and has_locale:
                fitting = _in_order_of(grammar, fitting, column) or fitting
            if len(fitting) > 1:
                raise ambiguity(fitting, column, has_locale=has_locale)
            if fitting and not _rests_on_a_slip(fitting[0], column):
                return fitting[0]
        if samples == column.samples:
            break
    raise no_fit(candidates, column, grammar, has_locale=has_locale)


def _candidates(samples: list[str], grammar: Grammar) -> list[Candidate]:
    texts = [text for text in samples if len(text) <= TEXT_LIMIT]
    drafted = merged(draft for text in texts for draft in drafts_of(text, grammar))
    found = list(dict.fromkeys((*drafted, *number_candidates(texts, grammar))))[:_MOST_CANDIDATES]
    return [*sorted(found, key=lambda candidate: candidate.rank), *_stock_candidates(grammar)]


def _stock_candidates(grammar: Grammar) -> Iterator[Candidate]:
    """The standards, and the locale's long dates, whose words may be glued to one another."""
    read_freely = Candidate(None, grammar).reader()

    def is_meant(text: str, value: datetime) -> bool:
        # ISO 8601 would take any four digits for a year, and any year for a Gregorian one.
        return len(text.strip()) > len("YYYY") and read_freely(text) == value

    for standard in Standard:
        yield Candidate(standard, grammar, Rank.STOCK, is_meant=is_meant)
    for calendar in (GREGORIAN, *calendars_of(grammar).others):
        variant = in_calendar(grammar, calendar.name)
        differs_in_year_only = calendar.has_gregorian_months and calendar is not GREGORIAN
        check = is_meant if differs_in_year_only else None
        for macro in _LONG_DATES:
            pattern = expand_macros(macro, variant.formats)
            yield Candidate(pattern, variant, Rank.STOCK, is_meant=check)


def _fitting(candidates: list[Candidate], column: Column) -> list[Candidate]:
    """Those that read every text, less those that only spell an earlier one differently."""
    fitting: list[Candidate] = []
    for candidate in candidates:
        is_known = any(
            each.order == candidate.order and _agree(each, candidate, column) for each in fitting
        )
        if not is_known and column.misfit(candidate) is None:
            fitting.append(candidate)
    return fitting


def _agree(one: Candidate, other: Candidate, column: Column) -> bool:
    first, second = one.reader(), other.reader()
    return all(first(text) == second(text) for text in column.samples)


def _in_order_of(grammar: Grammar, fitting: list[Candidate], column: Column) -> list[Candidate]:
    if not all(candidate.order for candidate in fitting):
        return []  # No order tells whether 201012 is a month or a day.
    orders = own_attempt(grammar, SMART).conventions.orders
    own = [candidate for candidate in fitting if candidate.order in orders]
    # Where a locale's order is disputed, it decides as it does in `parse`.
    return [each for each in own if _agree(each, Candidate(None, grammar), column)] or own


def _rests_on_a_slip(candidate: Candidate, column: Column) -> bool:
    """Whether a single text, such as 2026-13-01, is all that speaks against ISO 8601's order."""
    if candidate.order != YEAR_THEN_DAY or "YYYY-" not in str(candidate.pattern):
        return False
    read = candidate.reader()
    proofs = (text for text in column.rows if (value := read(text)) and value.day > 12)
    return len(list(islice(proofs, 2))) < min(2, len(column.rows))

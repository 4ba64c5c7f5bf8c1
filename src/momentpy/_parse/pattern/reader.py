"""A pattern's elements, ready to read text in one locale."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import cached_property

from ..._format.compiler import formatter_for
from ..._format.layouts import layout_for
from ..._locale.grammar import Grammar
from ..._notation.items import Field
from ..._notation.patterns import Notated
from ..build import builder_for
from ..failure import Code, Failure
from ..policy import STRICT, Context, Policy
from ..resolver import agreed_value, outcome_of
from ..text.folding import fold
from ..text.source import Source, plain_digits
from .elements import Element, is_name, regex_for, slots_of
from .exact import exact_elements
from .loose import LooseElements
from .search import Search

_Match = Callable[[str], re.Match[str] | None]

# Past these a regex could backtrack for long, so the search does all the reading.
_MOST_ELEMENTS, _MOST_NAMES = 80, 6


def _compiled(elements: Sequence[Element], *, atomic: bool = False) -> _Match | None:
    names = sum(element.names is not None for element in elements)
    if len(elements) > _MOST_ELEMENTS or names > _MOST_NAMES:
        return None
    return re.compile(regex_for(elements, atomic=atomic)).fullmatch


class StrictReader:
    """Reads what Moment's strict mode reads, and whatever format() writes."""

    def __init__(self, pattern: Notated, grammar: Grammar) -> None:
        self._pattern, self._grammar = pattern, grammar
        self._elements = exact_elements(layout_for(pattern, grammar), grammar)
        self._match = _compiled(self._elements, atomic=True)
        self._build = builder_for(slots_of(self._elements), grammar, STRICT)

    def read(self, text: str, context: Context) -> datetime | None:
        match = self._match and self._match(plain_digits(text, self._grammar))
        if match and (value := self._build(match.groups(), context)):
            return value
        result = self._search(text, context)
        return None if isinstance(result, Failure) else result

    def explain(self, text: str, context: Context) -> Failure:
        return _as_failure(self._search(text, context))

    def _search(self, text: str, context: Context) -> datetime | Failure:
        source = Source(text, self._grammar, folded=False)
        search, failure = Search(self._elements, source, STRICT), None
        for record, is_greedy in search:
            result = record if isinstance(record, Failure) else outcome_of(record, context)
            if isinstance(result, Failure):
                failure = failure or result
            # Moment never backtracks, so any other reading must be one that format() writes.
            elif is_greedy or self._writes(result, source.text):
                return result
        return failure or search.failure()

    def _writes(self, value: datetime, text: str) -> bool:
        written = formatter_for(self._pattern, self._grammar)(value)
        return plain_digits(written, self._grammar) == text


class _Tier:
    """A pattern's loose elements over one set of words, with their regex and their builder."""

    def __init__(self, loose: LooseElements, grammar: Grammar, policy: Policy) -> None:
        self.elements = loose.elements
        self.match = None if loose.splits_numbers else _compiled(loose.elements)
        self.build = builder_for(slots_of(loose.elements), grammar, policy)
        self.has_one_reading = not loose.splits_words
        self.depends_on_accents = loose.depends_on_accents


class SmartReader:
    """Reads a text however it is spelled, if it can mean only one date."""

    def __init__(self, pattern: Notated, grammar: Grammar, policy: Policy) -> None:
        self._grammar, self._policy = grammar, policy
        self._layout = layout = layout_for(pattern, grammar)
        self._own = _Tier(LooseElements(layout, grammar, policy, with_cldr=False), grammar, policy)
        self._match, self._build = self._own.match, self._own.build
        self._borrows = any(is_name(i) and i.field is not Field.ERA for i in layout.items())

    @cached_property
    def _borrowed(self) -> _Tier:
        """CLDR is loaded only once the locale's own spellings have failed."""
        loose = LooseElements(self._layout, self._grammar, self._policy, with_cldr=True)
        return _Tier(loose, self._grammar, self._policy)

    def read(self, text: str, context: Context) -> datetime | None:
        lowered = text.lower()
        # Lower case is most of folding, and costs a tenth of it.
        if self._match and (match := self._match(lowered)):
            value = self._build(match.groups(), context)
            return value if value or self._own.has_one_reading else self._searched(text, context)
        folded = fold(plain_digits(text, self._grammar))
        tier, match = self._own, None
        if tier.match and folded != lowered:
            match = tier.match(folded)
        if tier.match and not match and self._borrows:
            tier = self._borrowed
            match = tier.match and tier.match(folded)
        if tier.match and not match:
            return None
        if match and (folded == lowered or not tier.depends_on_accents):
            value = tier.build(match.groups(), context)
            if value or tier.has_one_reading:
                return value
        return self._searched(text, context)

    def explain(self, text: str, context: Context) -> Failure:
        source = Source(text, self._grammar, folded=True)
        return source.as_typed(_as_failure(self._search(source, context)))

    def _searched(self, text: str, context: Context) -> datetime | None:
        result = self._search(Source(text, self._grammar, folded=True), context)
        return None if isinstance(result, Failure) else result

    def _search(self, source: Source, context: Context) -> datetime | Failure:
        search = Search(self._own.elements, source, self._policy)
        records = [reading.record for reading in search]
        if not records and self._borrows:
            search = Search(self._borrowed.elements, source, self._policy)
            records = [reading.record for reading in search]
        if not records:
            return search.failure()
        result = agreed_value(records, context)
        if isinstance(result, datetime) and search.gave_up:
            return Failure(Code.AMBIGUOUS, "its numbers can be split in too many ways")
        return result


def _as_failure(result: datetime | Failure) -> Failure:
    """Only the clock can make a text readable between `read` and `explain`."""
    if isinstance(result, Failure):
        return result
    return Failure(Code.OUT_OF_RANGE, "the day changed while it was being read")

"""A pattern's elements, ready to read text in one locale."""

from __future__ import annotations

import re
from collections.abc import Sequence
from datetime import datetime
from itertools import pairwise
from typing import NamedTuple

from ..._cache import lazy_attribute
from ..._errors import PatternError
from ..._format.compiler import formatter_for
from ..._format.layouts import layout_for
from ..._locale.dialect import Dialect
from ..._notation.items import Field, Layout, Literal
from ..._notation.patterns import Notated
from ..failure import Code, Failure
from ..fields.build import Match, builder_for, matching_builder_for
from ..fields.resolver import agreed_value, outcome_of
from ..fields.slots import NamedZone
from ..policy import Context, Policy
from ..reader import Read
from ..text.source import Source, folder_for, plain_digits
from .elements import Element, is_name, named_field, regex_for, slots_of
from .exact import exact_elements
from .loose import LooseElements, without_stray_spaces
from .ordinals import han_translator
from .search import Search

# Past these a regex could backtrack for long, so the search does all the reading.
_MOST_ELEMENTS, _MOST_NAMES, _MOST_ZONES = 80, 6, 2


def _compiled(elements: Sequence[Element], *, atomic: bool = False) -> Match | None:
    names = sum(element.names is not None for element in elements)
    zones = sum(isinstance(element.slot, NamedZone) for element in elements)
    if len(elements) > _MOST_ELEMENTS or names > _MOST_NAMES or zones > _MOST_ZONES:
        return None
    return re.compile(regex_for(elements, atomic=atomic)).fullmatch


def _shares_digits(elements: Sequence[Element]) -> bool:
    """Whether a number may touch another, so that digits can be split between them."""
    is_number = [
        each.names is None and bool(each.slot or each.regex[:1].isdigit()) for each in elements
    ]
    return any(one and other for one, other in pairwise(is_number))


def _writes_capitals(layout: Layout, dialect: Dialect) -> bool:
    """Judged by one name of each kind. A wrong answer costs only time."""
    names = {
        Field.MONTH: dialect.names["MMMM"].forms[-1][0],
        Field.WEEKDAY: dialect.names["dddd"].forms[-1][0],
        Field.PERIOD: dialect.period_at(0).text,
    }
    words = [part.text for part in layout.parts if isinstance(part, Literal)]
    words += [names.get(named_field(item), "") for item in layout.items() if is_name(item)]
    return any(word != word.lower() for word in words)


class Matched(NamedTuple):
    """The reading that `read` tries first. Columns apply it to all texts of one shape."""

    elements: Sequence[Element]
    match: re.Match[str]


class StrictReader:
    """Reads what Moment's strict mode reads, and whatever format() writes."""

    def __init__(self, pattern: Notated, dialect: Dialect, policy: Policy) -> None:
        self._pattern, self._dialect, self._policy = pattern, dialect, policy
        self._elements = exact_elements(layout_for(pattern, dialect), dialect)
        self._match = _compiled(self._elements, atomic=True)
        self._build = builder_for(slots_of(self._elements), dialect, policy)

    @lazy_attribute
    def _match_any_way(self) -> Match | None:
        """What this refuses has no reading, and needs no search."""
        return None if _shares_digits(self._elements) else _compiled(self._elements)

    def read(self, text: str, context: Context) -> datetime | None:
        plain = plain_digits(text, self._dialect)
        match = self._match and self._match(plain)
        if match and (value := self._build(match.groups(), context)):
            return value
        if not match and self._match_any_way and not self._match_any_way(plain):
            return None
        result = self._search(text, context)
        return None if isinstance(result, Failure) else result

    def first_match(self, text: str) -> Matched | None:
        match = self._match and self._match(plain_digits(text, self._dialect))
        return match and Matched(self._elements, match)

    def explain(self, text: str, context: Context) -> Failure:
        return _as_failure(self._search(text, context))

    def _search(self, text: str, context: Context) -> datetime | Failure:
        source = Source(text, self._dialect, folded=False)
        search, failure = Search(self._elements, source, self._policy), None
        for record, is_greedy in search:
            result = record if isinstance(record, Failure) else outcome_of(record, context)
            if isinstance(result, Failure):
                failure = failure or result
            # Moment never backtracks, so any other reading must be one that format() writes.
            elif is_greedy or self._writes(result, source.text):
                return result
        return failure or search.failure()

    def _writes(self, value: datetime, text: str) -> bool:
        try:
            written = formatter_for(self._pattern, self._dialect)(value)
        except PatternError:  # The value is outside the calendar's range.
            return False
        return plain_digits(written, self._dialect) == text


class _Tier:
    """A pattern's loose elements over one set of words, with their regex and their builder."""

    def __init__(self, loose: LooseElements, dialect: Dialect, policy: Policy) -> None:
        self.elements = loose.elements
        self.match = None if loose.splits_numbers else _compiled(loose.elements)
        self.build = builder_for(slots_of(loose.elements), dialect, policy)
        self.has_one_reading = not loose.splits_words
        self.depends_on_accents = loose.depends_on_accents


class SmartReader:
    """Reads a text however it is spelled, if it can mean only one date."""

    def __init__(self, pattern: Notated, dialect: Dialect, policy: Policy) -> None:
        self._dialect, self._policy = dialect, policy
        self._layout = layout = layout_for(pattern, dialect)
        self._own = _Tier(LooseElements(layout, dialect, policy, with_cldr=False), dialect, policy)
        self._fold, self._han_to_digits = folder_for(dialect), han_translator(layout)
        self._borrows = any(is_name(i) and i.field is not Field.ERA for i in layout.items())
        self.read = self._as_one_function() or self._read

    def _as_one_function(self) -> Read | None:
        """`_read`, compiled, less the steps that most text has no need of. The rest goes to it."""
        if self._own.match is None or not self._own.has_one_reading:
            return None
        elements = without_stray_spaces(self._own.elements)
        match = re.compile(regex_for(elements)).fullmatch
        lowers = _writes_capitals(self._layout, self._dialect)
        return matching_builder_for(
            slots_of(elements), self._dialect, self._policy, match, self._read, lowers=lowers
        )

    @lazy_attribute
    def _borrowed(self) -> _Tier:
        """CLDR is loaded only once the locale's own spellings have failed."""
        loose = LooseElements(self._layout, self._dialect, self._policy, with_cldr=True)
        return _Tier(loose, self._dialect, self._policy)

    def _read(self, text: str, context: Context) -> datetime | None:
        tier = self._own
        # Lower case is most of folding, and costs a tenth of it.
        if tier.match and (match := tier.match(text.lower())):
            return tier.build(match.groups(), context) or self._read_otherwise(tier, text, context)
        return self.read_folded(text, self._fold(text), context)

    def read_folded(self, text: str, folded: str, context: Context) -> datetime | None:
        """`read`, for a caller that has folded the text already."""
        tier = self._own
        match = tier.match and tier.match(folded)
        if tier.match and not match and self._borrows:
            tier = self._borrowed
            match = tier.match and tier.match(folded)
        if tier.match is None:
            return self._searched(text, context)
        if match is None:
            if self._han_to_digits and (in_digits := self._han_to_digits(folded)) != folded:
                return self.read_folded(in_digits, in_digits, context)
            return None
        if tier.depends_on_accents and not (match := tier.match(text.lower())):
            return self._searched(text, context)
        return tier.build(match.groups(), context) or self._read_otherwise(tier, text, context)

    def first_match(self, text: str) -> Matched | None:
        if self._own.match is None:
            return None
        if match := self._own.match(text.lower()):
            return Matched(self._own.elements, match)
        folded = self._fold(text)
        tier = self._own if self._own.match(folded) or not self._borrows else self._borrowed
        match = tier.match and tier.match(text.lower() if tier.depends_on_accents else folded)
        return match and Matched(tier.elements, match)

    def _read_otherwise(self, tier: _Tier, text: str, context: Context) -> datetime | None:
        """After the regex's reading gave no date."""
        return None if tier.has_one_reading else self._searched(text, context)

    def explain(self, text: str, context: Context) -> Failure:
        source = Source(text, self._dialect, folded=True)
        if self._han_to_digits and (in_digits := self._han_to_digits(source.text)) != source.text:
            return self.explain(in_digits, context).at(0)
        return source.as_typed(_as_failure(self._search(source, context)))

    def _searched(self, text: str, context: Context) -> datetime | None:
        result = self._search(Source(text, self._dialect, folded=True), context)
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

"""A shape cut into fields, in the way that its reader would try first."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from ..._calendars.base import Calendar
from ..._calendars.gregorian import GREGORIAN
from ..._format.conventions import reading_dialect
from ..._format.layouts import layout_for
from ..._locale.dialect import Dialect
from ..._notation.items import Field, Literal
from ..._notation.patterns import AnyPattern, Standard
from ..._parse.choice import reader_for
from ..._parse.failure import Failure
from ..._parse.fields.slots import Number, Slot
from ..._parse.fields.years import with_century
from ..._parse.free.attempts import Attempt
from ..._parse.free.calendars import Calendars, Evidence, calendars_of
from ..._parse.free.doubts import is_dashed_range
from ..._parse.free.reader import FreeReader, in_calendar
from ..._parse.free.records import slot_for, typed_text_for
from ..._parse.free.roles import Outline, Role
from ..._parse.free.runs import is_run
from ..._parse.free.tokens import UNKNOWN
from ..._parse.pattern.reader import Matched, SmartReader, StrictReader
from ..._parse.policy import Context, Policy
from ..._parse.standards import FormMatch, StandardForms
from ..._parse.text.source import Source
from .blocks import DIGIT


class Piece(NamedTuple):
    """One field of a shape."""

    slot: Slot
    text: str
    # Whether the reader takes the field with a row's own digits, as "[1-9]" would not take "0".
    accepts: Callable[[str], object] = bool


class CutText(NamedTuple):
    pieces: list[Piece]
    dialect: Dialect
    policy: Policy


@dataclass(frozen=True)
class _YearCheck:
    """Whether a year is one of a calendar. Equal checks share their terms."""

    calendars: Calendars
    calendar: Calendar
    evidence: Evidence
    context: Context

    def __call__(self, digits: str) -> bool:
        try:
            return self.calendars.choose(int(digits), self.evidence, self.context) is self.calendar
        except Failure:
            return False


class Cutter:
    def __init__(
        self, pattern: AnyPattern | None, dialect: Dialect, policy: Policy, context: Context
    ) -> None:
        self._dialect, self._policy, self._context = dialect, policy, context
        self._reader = reader_for(pattern, dialect, policy)
        if not isinstance(pattern, Standard | None):
            self._dialect = reading_dialect(pattern, dialect)
        only = pattern if isinstance(pattern, Standard) else None
        self._forms = StandardForms(only, policy if only else with_century(policy))
        self._needs_certain_digits = _needs_certain_digits(pattern, dialect)

    def may_fit(self, shape: str) -> bool:
        """False only if no text of this shape has the pattern's form."""
        if self._needs_certain_digits or self._reader.read(shape, self._context):
            return True
        return self._reader.explain(shape, self._context).understood

    def cut(self, shape: str) -> CutText | None:
        """None if there is no reading, or if the digits could change which one comes first."""
        reader = self._reader
        if isinstance(reader, SmartReader | StrictReader):
            matched = reader.first_match(shape)
            return matched and CutText(_matched_pieces(matched), self._dialect, self._policy)
        if isinstance(reader, FreeReader) and is_dashed_range(shape):
            return None
        source = Source(shape, self._dialect, folded=self._policy.folds)
        if found := self._forms.find(source.text):
            return self._standard(found, has_no_pattern=isinstance(reader, FreeReader))
        if isinstance(reader, FreeReader) and self._policy.folds:
            return self._lexed(reader, source)
        return None

    def _standard(self, found: FormMatch, *, has_no_pattern: bool) -> CutText | None:
        text = found.match.string
        is_short_run = is_run(text) and not text.lstrip().startswith(DIGIT * 8)
        if (slots := found.slots()) is None or is_short_run:
            return None
        pieces = [Piece(*each) for each in slots]
        if has_no_pattern and self._policy.doubts_years and found.year is not None:
            check = self._year_check(GREGORIAN, Evidence(4, is_standard=True))
            pieces = [each._replace(accepts=check) if _is_year(each) else each for each in pieces]
        return CutText(pieces, in_calendar(self._dialect, GREGORIAN.name), found.policy)

    def _lexed(self, reader: FreeReader, source: Source) -> CutText | None:
        for attempt, texts, shape in reader.attempts(source):
            if attempt.lexicon.depends_on_digits(source.text):
                return None
            if UNKNOWN in shape or not (plans := attempt.plans(shape)):
                continue
            outline = plans[0].outline
            if outline.doubt or (len(plans) > 1 and plans[1].outline.rank == outline.rank):
                return None
            check = self._year_check(attempt.dialect.calendar_system, plans[0].evidence)
            starts, pieces = list(accumulate(map(len, texts), initial=0)), []
            for part, slot in zip(outline.parts, _slots(attempt, outline), strict=True):
                text = typed_text_for(part, texts, starts, source, attempt.lexicon)
                if part.role is Role.ZONE and DIGIT in text:
                    return None
                if slot is not None:
                    pieces.append(Piece(slot, text, check if part.role is Role.YEAR else bool))
            return CutText(pieces, attempt.dialect, attempt.policy)
        return None

    def _year_check(self, calendar: Calendar, evidence: Evidence) -> _YearCheck:
        return _YearCheck(calendars_of(self._dialect), calendar, evidence, self._context)


def _needs_certain_digits(pattern: AnyPattern | None, dialect: Dialect) -> bool:
    if isinstance(pattern, Standard | None):
        return pattern is None
    parts = layout_for(pattern, dialect).flattened()
    return any(isinstance(part, Literal) and any(map(str.isdigit, part.text)) for part in parts)


def _matched_pieces(matched: Matched) -> list[Piece]:
    slots = [(each.slot, each.regex) for each in matched.elements if each.slot is not None]
    return [
        Piece(slot, text, re.compile(regex).fullmatch if DIGIT in text else bool)
        for (slot, regex), text in zip(slots, matched.match.groups(), strict=True)
    ]


def _is_year(piece: Piece) -> bool:
    return isinstance(piece.slot, Number) and piece.slot.field is Field.YEAR


@lru_cache(maxsize=64)
def _slots(attempt: Attempt, outline: Outline) -> list[Slot | None]:
    """Slots are equal only if they were made together, and equal ones share their terms."""
    return [slot_for(part, outline, attempt.lexicon, attempt.dialect) for part in outline.parts]

"""Reading a whole date with one lexicon, in one calendar. Each shape is thought through once."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import datetime
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from ..._locale.grammar import Grammar
from ..build import Builder, builder_for
from ..failure import Code, Failure
from ..policy import Context, Policy
from ..record import Record
from ..resolver import agreed_value
from ..slots import Slot
from ..text.source import Source
from .calendars import Calendars, Evidence
from .conventions import Conventions
from .lexer import Lexicon
from .outlines import outlines_of
from .records import NAME_KINDS, record_for, slot_for, text_for
from .roles import Misfit, Outline, Part, Role
from .tokens import UNKNOWN, Kind, Shape
from .zone_tokens import with_zone

_REMEMBERED_SHAPES = 256


class Plan(NamedTuple):
    """An outline of a whole date, compiled."""

    outline: Outline
    build: Builder
    takes_pieces: bool  # as they are, or else the text of each part
    year: Part
    evidence: Evidence | None  # None if any year will do
    needs_accents: bool


class Attempt:
    """`grammar` gives the calendar, and the country whose names for zones come first."""

    def __init__(
        self,
        lexicon: Lexicon,
        conventions: Conventions,
        grammar: Grammar,
        calendars: Calendars,
        policy: Policy,
        *,
        is_standard: bool = False,
    ) -> None:
        self.lexicon, self.conventions, self.grammar = lexicon, conventions, grammar
        self._calendars, self._is_standard = calendars, is_standard
        # Which calendar a year is in is settled here, so the resolver need not doubt it.
        self.policy = policy._replace(doubts_years=False)
        self.plans = lru_cache(maxsize=_REMEMBERED_SHAPES)(self._plans)

    def lex(self, source: Source) -> tuple[list[str], Shape]:
        """With any zone's name as one piece."""
        pieces = self.lexicon.split(source.text)
        shape = self.lexicon.shape(pieces)
        if UNKNOWN in shape:
            return with_zone(pieces, shape, source, self.lexicon)
        return pieces, shape

    def _plans(self, shape: Shape) -> tuple[Plan, ...]:
        try:
            outlines = outlines_of(shape, self.conventions)
        except Misfit:
            return ()
        whole = sorted((each for each in outlines if each.is_whole), key=lambda each: each.rank)
        return tuple(self._plan(outline, shape) for outline in whole)

    def _plan(self, outline: Outline, shape: Shape) -> Plan:
        lexicon, parts = self.lexicon, outline.parts
        slots = [slot_for(part, outline, lexicon, self.grammar) for part in parts]
        takes_pieces = all(
            part.skip is None
            and part.role not in (Role.OFFSET, Role.UNIVERSAL)
            and Kind.NUMERAL not in shape[part.start].kinds
            for part in parts
        )
        if takes_pieces:
            by_piece: list[Slot | None] = [None] * len(shape)
            for part, slot in zip(parts, slots, strict=True):
                by_piece[part.start] = slot
            slots = by_piece
        year = next(part for part in parts if part.role is Role.YEAR)
        evidence = self._evidence(outline, year)
        is_plain = self._calendars.are_plain and not (evidence.is_packed or evidence.era_in)
        needs_accents = any(
            vocabulary.depends_on_accents
            for part in parts
            if part.role in NAME_KINDS
            for vocabulary in lexicon.vocabularies(NAME_KINDS[part.role])
        )
        build = builder_for(slots, self.grammar, self.policy)
        checked = None if is_plain and year.width in (2, 4) else evidence
        return Plan(outline, build, takes_pieces, year, checked, needs_accents)

    def _evidence(self, outline: Outline, year: Part) -> Evidence:
        calendar = self.grammar.calendar_system
        return Evidence(
            year.width,
            named_in=calendar if outline.find(Role.MONTH_NAME) else None,
            era_in=calendar if outline.find(Role.ERA) else None,
            is_standard=self._is_standard,
            is_packed=year.skip is not None,
        )

    def value(
        self, plans: tuple[Plan, ...], pieces: list[str], typed: str, context: Context
    ) -> datetime | None:
        """The date that the best of a shape's plans agree on."""
        found, rank = None, 0
        for plan in plans:
            if found and plan.outline.rank > rank:
                break
            if plan.needs_accents and not typed.isascii():
                source = Source(typed, self.grammar, folded=True)
                result = self._outcome(plans, pieces, source, context)
                return result if isinstance(result, datetime) else None
            if plan.evidence and self._check_year(plan, pieces, context) is not True:
                continue
            texts = pieces
            if not plan.takes_pieces:
                texts = [text_for(part, pieces, self.lexicon) for part in plan.outline.parts]
            if value := plan.build(texts, context):
                if found and (value, value.tzinfo) != (found, found.tzinfo):
                    return None
                found, rank = value, plan.outline.rank
        return found

    def _check_year(self, plan: Plan, pieces: list[str], context: Context) -> bool | Failure:
        """Whether the year is of this attempt's calendar, or why it is of none."""
        if plan.evidence is None:
            return True
        year = int(text_for(plan.year, pieces, self.lexicon))
        try:
            calendar = self._calendars.choose(year, plan.evidence, context)
        except Failure as failure:
            return failure.at(_position(pieces, plan.year.start) + (plan.year.skip or 0))
        return calendar is self.grammar.calendar_system

    def _outcome(
        self, plans: tuple[Plan, ...], pieces: list[str], source: Source, context: Context
    ) -> datetime | Failure | None:
        """As `value`, with the reason for a failure. None leaves it to another calendar."""
        failures = []
        for _, equals in groupby(plans, lambda plan: plan.outline.rank):
            if readings := list(self._records(equals, pieces, source, context)):
                result = agreed_value(readings, context)
                if isinstance(result, datetime):
                    return result
                failures.append(result)
        return failures[0] if failures else None

    def _records(
        self, plans: Iterator[Plan], pieces: list[str], source: Source, context: Context
    ) -> Iterator[Record | Failure]:
        for plan in plans:
            verdict = self._check_year(plan, pieces, context)
            if isinstance(verdict, Failure):
                yield verdict
            elif verdict:
                try:
                    yield record_for(
                        plan.outline, pieces, source, self.lexicon, self.grammar, self.policy
                    )
                except Failure as failure:
                    yield failure

    def explain(self, source: Source, context: Context) -> Failure | None:
        """Why the text is no date here, at a position in `source.text`."""
        pieces, shape = self.lex(source)
        if UNKNOWN in shape:
            at = _position(pieces, shape.index(UNKNOWN))
            problem = f"is not a month or any part of a date in {self.grammar.name}"
            return Failure(Code.UNKNOWN_WORD, f"{source.found(at)} {problem}", at)
        try:
            outlines = outlines_of(shape, self.conventions)
        except Misfit as misfit:
            return source.expected(misfit.expected, _position(pieces, misfit.index))
        if plans := self.plans(shape):
            result = self._outcome(plans, pieces, source, context)
            return result if isinstance(result, Failure) else None
        return _incomplete(outlines[0])


def _position(pieces: list[str], index: int) -> int:
    return sum(map(len, pieces[:index]))


def _incomplete(outline: Outline) -> Failure:
    problem = "expected a whole date, with a day, a month and a year"
    if len(outline.missing) < 3 and len(outline.parts) > 1:
        problem += f", but it has no {' or '.join(outline.missing)}"
    return Failure(Code.INCOMPLETE, f"{problem}; interpret() reads part of a date")

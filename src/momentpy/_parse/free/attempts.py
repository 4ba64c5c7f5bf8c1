"""Reading a whole date with one lexicon, in one calendar. Each shape is thought through once."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from functools import lru_cache
from itertools import accumulate, groupby
from typing import NamedTuple

from ..._locale.dialect import Dialect
from ..failure import Code, Failure
from ..fields.build import Builder, builder_for
from ..fields.record import Record
from ..fields.resolver import agreed_value, outcome_of
from ..fields.slots import Slot
from ..fields.years import with_century
from ..policy import Context, Policy
from ..text.source import Source
from .calendars import Calendars, Evidence
from .complaints import in_other_order, misfit_in, part_of_date, unknown_word, with_order_advice
from .conventions import Conventions
from .doubts import check_doubt
from .lexer import Lexicon
from .outlines import may_be_whole, outlines_of
from .records import record_for, slot_for, text_for, typed_text_for
from .roles import Constituent, Misfit, Outline, Role
from .templates import Slicing, cut_for
from .tokens import UNKNOWN, Shape
from .zone_tokens import in_named_zone, with_zone, without_false_names

_ZONE_ROLES = (Role.OFFSET, Role.UNIVERSAL, Role.ZONE)
_REMEMBERED_SHAPES = 256
# As ISO 8601 and EXIF have them.
_STAMPED_DATES = ([4, "-", 2, "-", 2], [4, ":", 2, ":", 2])


class CompiledOutline(NamedTuple):
    """An outline of a whole date, compiled. `build` takes the text of each part."""

    outline: Outline
    build: Builder
    year: Constituent
    evidence: Evidence


class Attempt:
    """`dialect` gives the calendar, and the country whose names for zones come first."""

    def __init__(
        self,
        lexicon: Lexicon,
        conventions: Conventions,
        dialect: Dialect,
        calendars: Calendars,
        policy: Policy,
        *,
        is_standard: bool = False,
    ) -> None:
        self.lexicon, self.conventions, self.dialect = lexicon, conventions, dialect
        self._calendars, self._is_standard = calendars, is_standard
        # Which calendar a year is in is settled here, so the resolver need not doubt it.
        self.policy = with_century(policy)._replace(doubts_years=False)
        self.plans = lru_cache(maxsize=_REMEMBERED_SHAPES)(self._plans)

    def lex(self, source: Source, *, with_cldr: bool = True) -> tuple[list[str], Shape]:
        """With any zone's name as one piece. Without CLDR, only the likes of "Europe/Paris"."""
        pieces = self.lexicon.split(source.text)
        shape = without_false_names(pieces, self.lexicon.shape(pieces), source)
        if not source.typed.isascii():
            shape = self.lexicon.by_accents(pieces, shape, source)
        if UNKNOWN in shape:
            return with_zone(pieces, shape, source, self.lexicon, with_cldr=with_cldr)
        return pieces, shape

    def _plans(self, shape: Shape) -> tuple[CompiledOutline, ...]:
        try:
            outlines = outlines_of(shape, self.conventions) if may_be_whole(shape) else []
        except Misfit:
            return ()
        whole = sorted((each for each in outlines if each.is_whole), key=lambda each: each.rank)
        return tuple(self._plan(outline, shape) for outline in whole)

    def _plan(self, outline: Outline, shape: Shape) -> CompiledOutline:
        slots = [slot_for(part, outline, self.lexicon, self.dialect) for part in outline.parts]
        build = self._builder(outline, slots)
        year = next(part for part in outline.parts if part.role is Role.YEAR)
        evidence = self.evidence(outline, year, shape)
        is_plain = self._calendars.are_plain and not (evidence.is_packed or evidence.era_in)
        if not (is_plain and year.width in (2, 4)):
            build = self._checking_year(build, outline.parts.index(year), evidence)
        if outline.doubt:
            build = _checking_doubt(build, outline)
        return CompiledOutline(outline, build, year, evidence)

    def _builder(self, outline: Outline, slots: list[Slot | None]) -> Builder:
        build = builder_for(slots, self.dialect, self.policy)
        zone = outline.find(Role.ZONE)
        if zone is None or outline.find(Role.OFFSET, Role.UNIVERSAL):
            return build
        place = outline.parts.index(zone)
        without_zone = [None if at == place else slot for at, slot in enumerate(slots)]
        wall = builder_for(without_zone, self.dialect, self.policy)
        return in_named_zone(wall, place, self.dialect, otherwise=build)

    def evidence(self, outline: Outline, year: Constituent, shape: Shape) -> Evidence:
        calendar = self.dialect.calendar_system
        widths_and_marks = [form.width or form.mark for form in shape[year.start :][:5]]
        return Evidence(
            year.width,
            named_in=calendar if outline.find(Role.MONTH_NAME) else None,
            era_in=calendar if outline.find(Role.ERA) else None,
            is_standard=self._is_standard or widths_and_marks in _STAMPED_DATES,
            is_packed=any(part.skip is not None for part in outline.parts),
            is_instant=self._is_standard and any(map(outline.find, _ZONE_ROLES)),
        )

    def _checking_year(self, build: Builder, place: int, evidence: Evidence) -> Builder:
        choose, calendar = self._calendars.choose, self.dialect.calendar_system

        def checked(texts: Sequence[str], context: Context) -> datetime | None:
            try:
                chosen = choose(int(texts[place]), evidence, context)
            except Failure:
                return None
            return build(texts, context) if chosen is calendar else None

        return checked

    def cuts(
        self, pieces: list[str], shape: Shape, source: Source, first_rank: int
    ) -> list[Slicing]:
        """Each way to read a lexed text as a whole date, the best first."""
        plans = () if UNKNOWN in shape else self.plans(shape)
        starts = list(accumulate(map(len, pieces), initial=0)) if plans else []
        cuts = []
        for outline, build, _, _ in plans:
            parts = outline.parts
            fields = [typed_text_for(part, pieces, starts, source, self.lexicon) for part in parts]
            places = [part.place(starts) for part in parts]
            cuts.append(cut_for(fields, places, source, build, first_rank + outline.rank))
        return cuts

    def record(self, source: Source, context: Context) -> Record | None:
        """The first record that gives a date."""
        pieces, shape = self.lex(source)
        for each in self._records(self.plans(shape), pieces, source, context):
            if isinstance(each, Record) and isinstance(outcome_of(each, context), datetime):
                return each
        return None

    def _records(
        self, plans: Iterable[CompiledOutline], pieces: list[str], source: Source, context: Context
    ) -> Iterator[Record | Failure]:
        """A plan whose year is another calendar's gives nothing."""
        lexicon, dialect = self.lexicon, self.dialect
        for outline, _, year, evidence in plans:
            try:
                chosen = self._calendars.choose(
                    int(text_for(year, pieces, lexicon)), evidence, context
                )
            except Failure as failure:
                yield failure.at(sum(map(len, pieces[: year.start])) + (year.skip or 0))
                continue
            if chosen is dialect.calendar_system:
                try:
                    yield record_for(outline, pieces, source, lexicon, dialect, self.policy)
                except Failure as failure:
                    yield failure

    def explain(self, source: Source, context: Context) -> Failure | None:
        """Why the text is no date here, at a position in `source.text`."""
        pieces, shape = self.lex(source)
        if UNKNOWN in shape:
            return unknown_word(pieces, shape, source, self.conventions)
        try:
            outlines = outlines_of(shape, self.conventions)
        except Misfit as misfit:
            return misfit_in(pieces, shape, misfit, source)
        if not (plans := self.plans(shape)):
            return part_of_date(outlines[0])
        failures = []
        for _, equals in groupby(plans, lambda plan: plan.outline.rank):
            if readings := list(self._records(equals, pieces, source, context)):
                result = agreed_value(readings, context)
                if not isinstance(result, Failure):
                    return None
                if result.code is Code.AMBIGUOUS:
                    has_rivals = sum(isinstance(each, Record) for each in readings) > 1
                    is_of_order = has_rivals and plans[0].outline.find(Role.MONTH)
                    return with_order_advice(result, self.dialect) if is_of_order else result
                failures.append(result)
        if failures and failures[0].code is Code.OUT_OF_RANGE:
            return in_other_order(failures[0], plans[0].outline, pieces)
        return failures[0] if failures else None


def _checking_doubt(build: Builder, outline: Outline) -> Builder:
    def checked(texts: Sequence[str], context: Context) -> datetime | None:
        try:
            check_doubt(outline, texts)
        except Failure:
            return None
        return build(texts, context)

    return checked

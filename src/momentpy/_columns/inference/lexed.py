"""Drafts from the grammar of dates with no pattern, asked for every order of day and month."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from ..._locale.grammar import ROOT, Grammar
from ..._locale.stock import stock_locale
from ..._parse.failure import Failure
from ..._parse.free.attempts import Attempt
from ..._parse.free.calendars import Evidence, calendars_of
from ..._parse.free.conventions import Conventions
from ..._parse.free.outlines import outlines_of
from ..._parse.free.reader import in_calendar, own_attempt, wide_attempt
from ..._parse.free.records import text_for
from ..._parse.free.roles import YEAR_FIRST, Misfit, Order, Outline, Part, Role
from ..._parse.free.tokens import SPACE, UNKNOWN, Shape
from ..._parse.policy import NO_CONTEXT, SMART
from ..._parse.standards import is_stamp
from ..._parse.text.source import Source
from .candidates import MONTH_FIRST, USUAL_ORDERS, YEAR_THEN_DAY, Rank
from .drafts import Draft
from .spelling import Speller

_LAST_DAY = 31


def drafts_of(text: str, grammar: Grammar) -> list[Draft]:
    """The locale's own words come first, as they do in `parse`."""
    source, calendars = Source(text, grammar, folded=True), calendars_of(grammar)
    drafts = list(_drafts(source, own_attempt(grammar, SMART), grammar))
    for calendar in calendars.in_order:
        if calendar is not calendars.preferred or not drafts:
            drafts += _drafts(source, wide_attempt(grammar, calendar.name, SMART), grammar)
    root = stock_locale(ROOT)._grammar
    if grammar is not root and is_stamp(source.text):
        stamps = _drafts(source, own_attempt(root, SMART), grammar, is_standard=True)
        drafts += (draft._replace(rank=Rank.FOREIGN) for draft in stamps)
    return drafts


def calendar_for(year: int, evidence: Evidence, grammar: Grammar) -> str | None:
    """The name of the locale's calendar that a year is in, if it is clear."""
    try:
        return calendars_of(grammar).choose(year, evidence, NO_CONTEXT).name
    except Failure:
        return None


def _drafts(
    source: Source, attempt: Attempt, grammar: Grammar, *, is_standard: bool = False
) -> Iterator[Draft]:
    pieces, shape = attempt.lex(source)
    speller = Speller(source, pieces, shape, attempt.grammar)
    for found in _outlines(shape, attempt.conventions):
        outline = found if found.is_whole else _as_month_and_year(found, pieces)
        if outline is None or (year := outline.find(Role.YEAR)) is None:
            continue
        evidence = attempt.evidence(outline, year, shape)
        evidence = evidence._replace(is_standard=evidence.is_standard or is_standard)
        calendar = calendar_for(int(text_for(year, pieces, attempt.lexicon)), evidence, grammar)
        if calendar is None or not (
            is_standard or calendar == attempt.grammar.calendar_system.name
        ):
            continue
        for rank, order, each in _with_orders(outline, shape, attempt.conventions):
            if spelled := speller.pieces(each):
                yield Draft(spelled, in_calendar(attempt.grammar, calendar), rank, order)


@lru_cache(maxsize=512)
def _outlines(shape: Shape, own: Conventions) -> list[Outline]:
    if UNKNOWN in shape:
        return []
    rules = own._replace(
        orders=tuple(dict.fromkeys((*own.orders, *USUAL_ORDERS))),
        # This order lets a two-digit year follow "5 March" and "March 5" alike.
        named_order=MONTH_FIRST if own.named_order[-1] is Role.YEAR else own.named_order,
        short_year_first=True,
    )
    try:
        return outlines_of(shape, rules)
    except Misfit:
        return []


def _as_month_and_year(outline: Outline, pieces: list[str]) -> Outline | None:
    roles = [part.role for part in outline.parts]
    if set(roles) - {Role.ERA} in ({Role.YEAR, Role.MONTH}, {Role.YEAR, Role.MONTH_NAME}):
        return outline
    if roles[1:] != [Role.DAY] or outline.parts[1].width != 2:
        return None
    month, number = outline.parts
    digits, tie = pieces[number.start], pieces[number.start - 1]
    is_no_day = digits.isdecimal() and not 1 <= int(digits) <= _LAST_DAY
    if month.role is Role.MONTH_NAME:
        # Spreadsheets write a month as "Mar-21", and a day as "21-Mar".
        is_year = is_no_day or tie in ("-", "/")
    else:
        is_year = is_no_day and month.role is Role.MONTH and tie == "/"
    return Outline((month, number._replace(role=Role.YEAR))) if is_year else None


def _with_orders(
    outline: Outline, shape: Shape, own: Conventions
) -> Iterator[tuple[Rank, Order, Outline]]:
    numbers = [part for part in outline.parts if part.role in YEAR_FIRST]
    between = shape[numbers[0].stop : numbers[-1].start]
    has_words = any(not (form.mark or form.width or form is SPACE) for form in between)
    if len(numbers) < len(YEAR_FIRST) or has_words:
        yield Rank.USUAL, (), outline
        return
    order = tuple(part.role for part in numbers)
    yield Rank.USUAL, order, outline
    if order == YEAR_FIRST and numbers[0].width > 2 and YEAR_THEN_DAY not in own.orders:
        yield Rank.UNUSUAL, YEAR_THEN_DAY, Outline(tuple(map(Part.swapped, outline.parts)))

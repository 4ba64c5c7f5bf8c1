"""What the grammar of dates with no pattern makes of a text, asked for every order."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from ..._locale.dialect import ROOT, Dialect
from ..._locale.stock import stock_locale
from ..._parse.free.attempts import Attempt
from ..._parse.free.calendars import Evidence, calendars_of
from ..._parse.free.conventions import Conventions
from ..._parse.free.outlines import outlines_of
from ..._parse.free.reader import own_attempt, wide_attempt
from ..._parse.free.records import text_for
from ..._parse.free.roles import YEAR_FIRST, Constituent, Misfit, Order, Outline, Role
from ..._parse.free.tokens import SPACE, UNKNOWN, Shape
from ..._parse.policy import SMART
from ..._parse.standards import is_stamp
from ..._parse.text.source import Source
from .candidates import DAY_FIRST, MONTH_FIRST, USUAL_ORDERS, YEAR_THEN_DAY, Meaning
from .drafts import Vote
from .spelling import Speller

_MONTHS_OF_YEARS = ({Role.YEAR, Role.MONTH}, {Role.YEAR, Role.MONTH_NAME})


class Lexed(NamedTuple):
    """A text, cut with one lexicon."""

    source: Source
    attempt: Attempt
    pieces: list[str]
    shape: Shape
    is_stamp: bool  # in the English of programs, whatever the locale


class Sketch(NamedTuple):
    """One way to share a text out among fields, whatever its digits are."""

    lexed: Lexed
    outline: Outline
    meaning: Meaning
    order: Order = ()

    @property
    def has_short_year(self) -> bool:
        year = self.outline.find(Role.YEAR)
        return year is not None and year.width == 2 and not self.outline.find(Role.ERA)

    @property
    def is_packed(self) -> bool:
        """Whether its date is one run of digits."""
        return any(part.skip is not None for part in self.outline.parts if part.role is Role.YEAR)

    def year(self) -> tuple[int, Evidence] | None:
        """The year as it is written, and what the text shows of its calendar."""
        if (part := self.outline.find(Role.YEAR)) is None:
            return None
        _, attempt, pieces, shape, is_stamp = self.lexed
        evidence = attempt.evidence(self.outline, part, shape)
        year = int(text_for(part, pieces, attempt.lexicon))
        return year, evidence._replace(is_standard=evidence.is_standard or is_stamp)

    def spelled(self) -> tuple[Vote | str, ...] | None:
        source, attempt, pieces, shape, _ = self.lexed
        return Speller(source, pieces, shape, attempt.dialect).pieces(self.outline)

    def places(self, *roles: Role) -> list[tuple[int, int]]:
        """Where the folded text has the parts with these roles."""
        starts = list(accumulate(map(len, self.lexed.pieces), initial=0))
        return [part.place(starts) for part in self.outline.parts if part.role in roles]


def sketches_of(text: str, dialect: Dialect) -> list[Sketch]:
    """The locale's own words come first, as they do in `parse`."""
    source, calendars = Source(text, dialect, folded=True), calendars_of(dialect)
    sketches = list(_sketches(source, own_attempt(dialect, SMART)))
    for calendar in calendars.in_order:
        if calendar is not calendars.preferred or not sketches:
            sketches += _sketches(source, wide_attempt(dialect, calendar.name, SMART))
    root = stock_locale(ROOT)._dialect
    if (dialect.base or dialect) is not root and is_stamp(source.text):
        sketches += _sketches(source, own_attempt(root, SMART), is_stamp=True)
    return sketches


def _sketches(source: Source, attempt: Attempt, *, is_stamp: bool = False) -> Iterator[Sketch]:
    pieces, shape = attempt.lex(source)
    lexed = Lexed(source, attempt, pieces, shape, is_stamp)
    for outline in _outlines(shape, attempt.conventions):
        if outline.is_whole:
            yield from _whole_dates(lexed, outline)
        elif outline.missing == [Role.YEAR]:
            yield from _months_and_days(lexed, outline)
        elif {part.role for part in outline.parts} - {Role.ERA} in _MONTHS_OF_YEARS:
            yield Sketch(lexed, outline, Meaning.MONTH)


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


def _order_of(outline: Outline, shape: Shape) -> Order:
    """That of the date's numbers, unless a name or a word such as "月" says which is which."""
    numbers = [part for part in outline.parts if part.role in YEAR_FIRST]
    between = shape[numbers[0].stop : numbers[-1].start]
    has_words = any(not (form.mark or form.width or form is SPACE) for form in between)
    return () if has_words or not outline.find(Role.MONTH) else tuple(p.role for p in numbers)


def _whole_dates(lexed: Lexed, outline: Outline) -> Iterator[Sketch]:
    order = _order_of(outline, lexed.shape)
    yield Sketch(lexed, outline, Meaning.DATE, order)
    year = outline.find(Role.YEAR)
    has_own = YEAR_THEN_DAY in lexed.attempt.conventions.orders
    if order == YEAR_FIRST and year and year.width > 2 and year.skip is None and not has_own:
        swapped = Outline(tuple(map(Constituent.swapped, outline.parts)))
        yield Sketch(lexed, swapped, Meaning.DATE, YEAR_THEN_DAY)


def _months_and_days(lexed: Lexed, outline: Outline) -> Iterator[Sketch]:
    """The day of "Mar 21" or "03/21" may as well be a year."""
    month, *others = outline.parts
    tie = lexed.pieces[others[0].start - 1]
    could_be_year = [(part.role, part.width) for part in others] == [(Role.DAY, 2)]
    is_named = month.role is Role.MONTH_NAME
    if could_be_year and (is_named or tie == "/"):
        yield Sketch(lexed, Outline((month, others[0]._replace(role=Role.YEAR))), Meaning.MONTH)
    # Spreadsheets write a month as "Mar-21", and a day as "21-Mar".
    if not (could_be_year and is_named and tie in ("-", "/")):
        order = _order_of(outline, lexed.shape)
        whole_order = (DAY_FIRST if order[0] is Role.DAY else MONTH_FIRST) if order else ()
        yield Sketch(lexed, outline, Meaning.YEARLESS, whole_order)

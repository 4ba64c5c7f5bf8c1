"""From an outline and its tokens' texts to the slots and the record that the resolver takes."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import accumulate

from ..._locale.dialect import Dialect
from ..._notation.items import Field
from ..fields.periods import NOON, MinuteRange
from ..fields.record import Record
from ..fields.slots import (
    EraName,
    MonthName,
    NamedZone,
    Number,
    PeriodName,
    Slot,
    UtcOffset,
    WeekdayName,
    Year,
    fraction,
    offset_of,
)
from ..fields.years import with_century
from ..policy import Policy
from ..text.folding import fold
from ..text.source import Source
from .doubts import check_doubt
from .lexer import Lexicon
from .roles import Constituent, Outline, Role
from .tokens import Kind

_ALWAYS: dict[Role, Slot] = {
    Role.MONTH: Number(Field.MONTH),
    Role.DAY: Number(Field.DAY),
    Role.HOUR: Number(Field.HOUR),
    Role.MINUTE: Number(Field.MINUTE),
    Role.SECOND: Number(Field.SECOND),
    Role.FRACTION: Number(Field.FRACTION, fraction),
    Role.NOON: Number(Field.HOUR, lambda _: 12),
    Role.MIDNIGHT: Number(Field.HOUR, lambda _: 0),
    Role.OFFSET: UtcOffset(),
    Role.UNIVERSAL: UtcOffset(),
    Role.ZONE: NamedZone(),
}


def slot_for(
    part: Constituent, outline: Outline, lexicon: Lexicon, dialect: Dialect
) -> Slot | None:
    # An era that is its calendar's only one says nothing more.
    counts_eras = len(dialect.calendar_system.eras) > 1
    match part.role:
        case Role.YEAR:
            is_cut = part.width == 2 and not (counts_eras and outline.find(Role.ERA))
            return Year() if is_cut else Number(Field.YEAR)
        case Role.ERA:
            return EraName(partial(lexicon.meanings, Kind.ERA)) if counts_eras else None
        case Role.MONTH_NAME:
            return MonthName(partial(lexicon.meanings, Kind.MONTH))
        case Role.ROMAN_MONTH:
            return Number(Field.MONTH, lambda word: lexicon.meanings(Kind.ROMAN_MONTH, word)[0])
        case Role.WEEKDAY:
            is_whole = lexicon.vocabularies(Kind.WEEKDAY)[0].is_whole
            return WeekdayName(partial(lexicon.meanings, Kind.WEEKDAY), is_whole)
        case Role.DAY if not part.width:
            return Number(Field.DAY, lambda word: lexicon.meanings(Kind.DAY_WORD, word)[0])
        case Role.MINUTE if not part.width:
            return Number(Field.MINUTE, lambda _: 30)
        case Role.HOUR:
            period = outline.find(Role.PERIOD)
            if period and period.start < part.start:  # Such a clock may count from 0 to 11.
                return Number(Field.HOUR, lambda digits: int(digits) or 12)
        case Role.PERIOD:
            return PeriodName(partial(_spans, lexicon, dialect))
    return _ALWAYS[part.role]


def _spans(lexicon: Lexicon, dialect: Dialect, word: str) -> tuple[MinuteRange, ...]:
    """As in "12 noon", a word for an instant may serve as a period."""
    if lexicon.meanings(Kind.MIDNIGHT, word):
        return ((0, 1),)
    # Other words for noon are as vague as "lunchtime".
    if fold(word) in map(fold, dialect.words.noon):
        return ((NOON, NOON + 1),)
    return lexicon.meanings(Kind.PERIOD, word)


def text_for(part: Constituent, pieces: Sequence[str], lexicon: Lexicon) -> str:
    """A part's text, as its slot takes it."""
    if part.width:
        return part.cut(lexicon.digits(pieces[part.start]))
    if part.role is Role.UNIVERSAL:
        return "z"
    if part.role is Role.OFFSET:
        return part.text_in(pieces).replace(" ", "").replace(".", ":")
    return part.text_in(pieces)


def typed_text_for(
    part: Constituent,
    pieces: Sequence[str],
    starts: Sequence[int],
    source: Source,
    lexicon: Lexicon,
) -> str:
    """As `text_for`, but a word is as it was typed, since its accents may decide its meaning."""
    text = text_for(part, pieces, lexicon)
    if part.width or part.role is Role.OFFSET:
        return text
    typed = source.accented(starts[part.start], starts[part.stop])
    if part.role is Role.UNIVERSAL:
        return typed if offset_of(typed) else text
    return typed if fold(typed) == text else text


def record_for(
    outline: Outline,
    pieces: Sequence[str],
    source: Source,
    lexicon: Lexicon,
    dialect: Dialect,
    policy: Policy,
    start: int = 0,
) -> Record:
    """The record for an outline, whole or not, of pieces that `start` somewhere in the source.

    Raises Failure for a word that has several meanings, or a time that may be none.
    """
    starts = list(accumulate(map(len, pieces), initial=start))
    record = Record(dialect, with_century(policy))
    texts = [typed_text_for(part, pieces, starts, source, lexicon) for part in outline.parts]
    check_doubt(outline, texts)
    for part, text in zip(outline.parts, texts, strict=True):
        if slot := slot_for(part, outline, lexicon, dialect):
            slot.fill(record, text, part.place(starts)[0])
    return record

"""Dates that their words show to be lunar, such as 农历八月十五 and 음력 8월 15일."""

from __future__ import annotations

import re
from collections.abc import Iterator
from datetime import datetime
from enum import Enum, auto
from itertools import accumulate
from typing import Any

from ..._calendars import LUNAR_NAMES
from ..._calendars.base import LEAP_SHIFT
from ..._calendars.gregorian import GREGORIAN
from ..._errors import quote
from ..._locale.dialect import Dialect
from ..._locale.home import in_home
from ..._locale.preferences import with_calendar, with_same_words
from ..._notation.items import Field
from ..failure import Code, Failure
from ..fields.record import Record
from ..fields.resolver import agreed_value, outcome_of
from ..fields.slots import EraName
from ..policy import Context, Policy
from ..text.folding import fold
from ..text.numerals import Numerals
from ..text.source import Source
from ..text.vocabulary import Vocabulary, key_of, regex_of, vocabulary_of
from ..text.words import era_words, numbered
from .complaints import misfit_in, part_of_date, unknown_word
from .conventions import conventions_of
from .lexer import Lexicon
from .outlines import outlines_of
from .records import record_for
from .roles import Misfit, Role
from .tokens import SPACE, UNKNOWN, Kind, Shape
from .words import date_lexicon
from .zone_tokens import with_zone

_NO_NUMERALS = Numerals("(?!)", "(?!)", lambda text: None)


class _Aside(Enum):
    """The words that may stand anywhere in a lunar date, and have no place in its outline."""

    MARK = auto()
    LEAP = auto()
    YEAR_NAME = auto()


@in_home(1, shared_with=with_same_words)
def lunar_signs(dialect: Dialect) -> re.Pattern[str] | None:
    """Finds, in folded text, any word that shows a date to be lunar."""
    words = _leap_words(dialect)
    if lunar := dialect.lunar:
        words += [*lunar.marks, *lunar.signs]
    if dialect.calendar_system.name in LUNAR_NAMES:
        words += [names.name for names in dialect.era_names.values()]
    return re.compile(regex_of(key_of(fold(word)) for word in words)) if words else None


def _leap_words(dialect: Dialect) -> list[str]:
    """The locale's, and the mark that it writes on a leap month's number."""
    written = dialect.leap_number.replace("{0}", " ").split()
    return [*written, *(dialect.lunar.leap if dialect.lunar else ())]


def lunar_record(source: Source, policy: Policy, context: Context) -> Record | Failure:
    """The fields of a text in which `lunar_signs` finds something. Its year may be left out."""
    try:
        records = list(_records(source, policy._replace(doubts_years=False)))
    except Failure as failure:
        return failure
    if isinstance(value := agreed_value(records, context), Failure):
        return value
    return next(each for each in records if isinstance(outcome_of(each, context), datetime))


def _in_lunar_calendar(dialect: Dialect) -> Dialect:
    if dialect.calendar_system.name in LUNAR_NAMES:
        return dialect
    if dialect.preferences.calendar == GREGORIAN.name:
        problem = "it is a lunar date, and the locale asks for the Gregorian calendar"
        raise Failure(Code.CONFLICT, f'{problem}: read it in "{dialect.name}"')
    if not (dialect.lunar and dialect.lunar.calendar):
        problem = "it is a date of a lunar calendar that momentpy does not have"
        raise Failure(Code.UNEXPECTED, f"{problem}: give the Gregorian date")
    return with_calendar(dialect, dialect.lunar.calendar)


def _records(source: Source, policy: Policy) -> Iterator[Record]:
    dialect = _in_lunar_calendar(source.dialect)
    lexicon = _lexicon(dialect)
    conventions = conventions_of(with_calendar(dialect, GREGORIAN.name))
    pieces = lexicon.split(source.text)
    shape = lexicon.shape(pieces)
    if UNKNOWN in shape:
        pieces, shape = with_zone(pieces, shape, source, lexicon, with_cldr=True)
    plain = _without_asides(shape)
    if UNKNOWN in plain:
        raise unknown_word(pieces, plain, source, conventions)
    try:
        outlines = outlines_of(plain, conventions)
    except Misfit as misfit:
        raise misfit_in(pieces, plain, misfit, source) from None
    dates = [each for each in outlines if each.missing in ([], [Role.YEAR])]
    if not dates:
        raise part_of_date(outlines[0])
    starts = list(accumulate(map(len, pieces), initial=0))
    for outline in dates:
        # A shorter one may count in an era, as in Taiwan.
        if (year := outline.find(Role.YEAR)) and year.width != 4:
            problem = f"expected a four-digit year, found {quote(pieces[year.start])}"
            raise Failure(Code.UNEXPECTED, problem, starts[year.start])
        record = record_for(outline, pieces, source, lexicon, dialect, policy)
        for piece, form, start in zip(pieces, shape, starts, strict=False):
            if _Aside.YEAR_NAME in form.kinds:
                EraName(era_words(dialect).meanings).fill(record, piece, start)
            elif _Aside.LEAP in form.kinds:
                _make_leap(record)
        yield record


@in_home(30, shared_with=with_same_words)
def _lexicon(dialect: Dialect) -> Lexicon:
    usual = date_lexicon(dialect, True)
    words: list[tuple[Enum, Vocabulary[Any]]]
    words = [(kind, each) for kind, each in usual.words if kind is not Kind.ERA]
    words.append((_Aside.YEAR_NAME, era_words(dialect)))
    # The lunar patterns hide the year's unit behind the year's name.
    gregorian = date_lexicon(with_calendar(dialect, GREGORIAN.name), False)
    words += [(Kind.YEAR_UNIT, each) for each in gregorian.vocabularies(Kind.YEAR_UNIT)]
    words.append((_Aside.LEAP, vocabulary_of((word, None) for word in _leap_words(dialect))))
    numerals = usual.numerals
    if lunar := dialect.lunar:
        words.append((_Aside.MARK, vocabulary_of((word, None) for word in lunar.marks)))
        if lunar.days:
            numerals = _with_days(numerals or _NO_NUMERALS, lunar.days)
    return Lexicon(words, numerals)


def _with_days(numerals: Numerals, days: tuple[str, ...]) -> Numerals:
    """The name of a day is one more way to write its number."""
    digits = {key_of(fold(name)): str(day) for name, day in numbered(days, 1)}
    names = regex_of(name for name in digits if not numerals.digits(name))
    return numerals._replace(
        several=f"{names}|{numerals.several}",
        digits=lambda text: digits.get(key_of(text)) or numerals.digits(text),
    )


def _without_asides(shape: Shape) -> Shape:
    """With a space for each, for the unit of a year that has only a name, and for its brackets."""
    forms, has_year = list(shape), False
    for at, form in enumerate(shape):
        has_year |= Kind.YEAR_UNIT in forms[at].kinds
        if form.kinds.isdisjoint(_Aside):
            continue
        start, stop = at, at + 1
        is_numbered = not has_year and any(each.width == 4 for each in shape[:at])
        has_unit = any(Kind.YEAR_UNIT in each.kinds for each in shape[stop : stop + 1])
        if _Aside.YEAR_NAME in form.kinds and has_unit and not is_numbered:
            stop += 1
        elif has_unit and _Aside.YEAR_NAME not in form.kinds:
            forms[at] = UNKNOWN  # 闰年 is a leap year, and says nothing of the month.
            continue
        if start > 0 and stop < len(shape) and shape[start - 1].mark + shape[stop].mark == "()":
            start, stop = start - 1, stop + 1
        forms[start:stop] = [SPACE] * (stop - start)
    return tuple(forms)


def _make_leap(record: Record) -> None:
    if Field.MONTH in record.numbers:
        record.numbers[Field.MONTH] = -abs(record.numbers[Field.MONTH])
    if record.named_month is not None and record.named_month <= LEAP_SHIFT:
        record.named_month += LEAP_SHIFT

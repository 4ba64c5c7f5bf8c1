"""The candidates for a row, which depend only on its shape: its text with every digit as 1."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from ..._calendars.gregorian import GREGORIAN
from ..._locale.dialect import ROOT, Dialect
from ..._locale.model import Locale
from ..._locale.stock import stock_locale
from ..._parse.failure import TEXT_LIMIT
from ..._parse.fields.years import has_short_years
from ..._parse.free.calendars import calendars_of
from ..._parse.free.roles import TIME_ROLES, YEAR_FIRST, Role
from ..._parse.policy import NO_CONTEXT
from ..._parse.text.folding import fold
from .candidates import (
    USUAL_ORDERS,
    YEAR_THEN_DAY,
    Candidate,
    Meaning,
    Rivals,
    YearCheck,
    in_calendar_of,
    in_order,
)
from .drafts import merged
from .languages import Locales
from .lexed import Sketch, sketches_of
from .numbers import PLAUSIBLE_YEARS, number_candidates, period_candidates

_COLON_MILLISECONDS = re.compile(r"(?<![1:])(11?:11:11:)(1{1,3})(?![1:])")
_CLOCK = re.compile("11?[:.]11(?![1./-])")
_WORD_STARTS = re.compile(r"(?<=[\s:=：])\S")
# A date has no more words than this before its first number: "Tuesday, January the 4th".
_MOST_LEADING_WORDS = 3
_DIGITS_OF_A_SHORT_DATE, _DIGITS_OF_A_DATE = 6, 8
_NO_DIGITS = slice(0, 0)


class Proposal(NamedTuple):
    """Rows with the same `tag` and the same `telling` digits say the same about a column."""

    rivals: Rivals
    telling: slice = _NO_DIGITS  # among the row's digits
    tag: str = ""


def proposal_for(shape: str, locales: Locales) -> Proposal:
    """Where the shape suggests nothing, it is left to `parse`."""
    if len(shape) <= TEXT_LIMIT:
        found = _in_any_language(shape, locales)
        if found := found or _with_label(shape, locales):
            return found
    has_time = shape.count("1") > _DIGITS_OF_A_DATE or ":" in shape
    return Proposal(Rivals((Candidate(None, locales.home),), has_time=has_time))


def _in_any_language(shape: str, locales: Locales) -> Proposal | None:
    own = _in_locale(shape, locales.home, locales.home._dialect)
    if own or locales.others == () or "1" not in shape:
        return own
    others = (_in_locale(shape, each, each._dialect) for each in locales.others_for(shape))
    if not (found := list(filter(None, others))):
        return None
    candidates = tuple(each for proposal in found for each in proposal.rivals.candidates)
    rivals = found[0].rivals._replace(candidates=candidates, is_foreign=True)
    return Proposal(rivals, found[0].telling, shape)


def _with_label(shape: str, locales: Locales) -> Proposal | None:
    """A label comes before a whole date, and has no digit."""
    first_digit = shape.find("1")
    starts = [word.start() for word in _WORD_STARTS.finditer(shape, 0, first_digit + 1)]
    for start in starts[-1 - _MOST_LEADING_WORDS :]:
        label, rest = shape[:start], shape[start:]
        # A word before a time may be its half of the day, in a language that was not asked for.
        if not any(map(str.isalpha, label)) or (_CLOCK.match(rest) and not is_marked(label)):
            continue
        found = _in_any_language(rest, locales)
        dates = [c for c in found.rivals.candidates if c.meaning is Meaning.DATE] if found else []
        if found and dates and not rest.strip().isdecimal():
            rivals = found.rivals._replace(candidates=tuple(dates), label=label)
            return found._replace(rivals=rivals)
    return None


def is_marked(label: str) -> bool:
    return label.rstrip().endswith((":", "=", "："))


@lru_cache(maxsize=2048)
def _in_locale(shape: str, home: Locale, dialect: Dialect) -> Proposal | None:
    """`dialect` is the locale's. It is in the key since equal locales may have unequal parents."""
    folded = fold(shape).strip()
    if numbers := tuple(number_candidates(folded, home)):
        return _of_numbers(shape, numbers, home)
    if periods := tuple(period_candidates(folded, home)):
        return Proposal(Rivals(periods))
    milliseconds = _COLON_MILLISECONDS.search(shape)
    whole = _COLON_MILLISECONDS.sub(r"\g<1>111", shape)
    sketches = sketches_of(whole, dialect)
    if any(sketch.meaning is Meaning.DATE for sketch in sketches):
        sketches = [sketch for sketch in sketches if sketch.meaning is Meaning.DATE]
    elif any(not sketch.lexed.is_stamp for sketch in sketches):
        sketches = [sketch for sketch in sketches if not sketch.lexed.is_stamp]
    candidates = tuple(dict.fromkeys(c for each in sketches for c in _candidates(each, home)))
    if not candidates:
        return None
    has_time = any(sketch.outline.find(*TIME_ROLES) for sketch in sketches)
    years = filter(None, (sketch.outline.find(Role.YEAR) for sketch in sketches))
    rivals = Rivals(
        candidates,
        has_time=has_time,
        millisecond_digits=len(milliseconds[2]) if milliseconds else 0,
        has_three_digit_year=any(year.width == 3 for year in years),
    )
    return _with_telling_digits(rivals, shape, sketches)


def _of_numbers(shape: str, numbers: tuple[Candidate, ...], home: Locale) -> Proposal:
    if shape.strip() == "1111111":  # It may be a day of the year, or have a year of three digits.
        numbers += (Candidate(None, home),)
    rivals = Rivals(numbers, has_time=shape.count("1") > _DIGITS_OF_A_DATE or "." in shape)
    return Proposal(rivals, slice(_DIGITS_OF_A_SHORT_DATE), shape)


def _candidates(sketch: Sketch, home: Locale) -> Iterator[Candidate]:
    order, is_short = sketch.order, sketch.has_short_year
    if sketch.meaning is not Meaning.DATE or order == YEAR_THEN_DAY:
        yield from _with_pattern(sketch, home)
    elif sketch.is_packed and order and not is_short:
        # Whatever order is stated, `parse` also takes 20260305 for ISO 8601.
        is_iso = order == YEAR_FIRST
        yield from (
            [Candidate(None, in_order(home, order))] if is_iso else _with_pattern(sketch, home)
        )
    elif order in USUAL_ORDERS and (is_short or order != YEAR_FIRST):
        yield Candidate(None, in_order(home, order), Meaning.DATE, order, is_short)
    elif is_short and not order and _needs_a_column(sketch, home):
        yield from _with_pattern(sketch, home)
    else:
        yield Candidate(None, home, has_short_year=is_short)
    calendar = sketch.lexed.attempt.dialect.calendar_system
    is_early = is_short and order in ((), YEAR_FIRST) and sketch.meaning is Meaning.DATE
    if is_early and has_short_years(calendar) and (draft := sketch.spelled()):
        yield Candidate(merged([draft]), in_calendar_of(home, calendar), Meaning.EARLY_YEAR)


def _needs_a_column(sketch: Sketch, home: Locale) -> bool:
    """Alone, "Mar 5, 26" is refused where the day comes first."""
    plain = Candidate(None, home).reader()(sketch.lexed.source.typed, NO_CONTEXT)
    return not plain and calendars_of(home._dialect).are_plain and bool(sketch.spelled())


def _with_pattern(sketch: Sketch, home: Locale) -> Iterator[Candidate]:
    if (draft := sketch.spelled()) is None:
        return
    calendar = sketch.lexed.attempt.dialect.calendar_system
    locale = stock_locale(ROOT) if sketch.lexed.is_stamp else in_calendar_of(home, calendar)
    is_short = sketch.has_short_year
    candidate = Candidate(merged([draft]), locale, sketch.meaning, sketch.order, is_short)
    if (written := sketch.year()) is None:
        if calendar is GREGORIAN:
            yield candidate
        return
    year, evidence = written
    check = YearCheck(home._dialect, calendar, evidence)
    if sketch.meaning is Meaning.MONTH and not is_short:
        check = replace(check, gregorian_years=PLAUSIBLE_YEARS)  # 1.0834 is no month.
    if not is_short:
        yield candidate._replace(year_check=check)
    elif check(year):
        yield candidate


def _with_telling_digits(rivals: Rivals, shape: str, sketches: Sequence[Sketch]) -> Proposal:
    """They are the day's and the month's if the order is open, and any year's that may be."""
    needs_year = any(c.has_short_year or c.meaning is Meaning.MONTH for c in rivals.candidates)
    roles = [Role.YEAR] if needs_year else []
    if any(each.order or each.meaning is not Meaning.DATE for each in rivals.candidates):
        roles += [Role.DAY, Role.MONTH]
    if not roles:
        return Proposal(rivals)
    places = [place for sketch in sketches for place in sketch.places(*roles)]
    if not (places and shape.isascii()) and _has_other_digits(shape):
        return Proposal(rivals, slice(None), shape)
    folded = sketches[0].lexed.source.text
    start = min((start for start, _ in places), default=0)
    stop = max((stop for _, stop in places), default=0)
    telling = slice(folded.count("1", 0, start), shape.count("1") - folded.count("1", stop))
    return Proposal(rivals, telling, folded[start:stop] or shape)


def _has_other_digits(shape: str) -> bool:
    """Those that are neither ASCII nor the locale's stay in a shape as they are."""
    return any(character.isnumeric() and character != "1" for character in shape)

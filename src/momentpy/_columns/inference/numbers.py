"""Candidates for runs of digits, many of which `parse` refuses since one alone shows too little."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from ..._calendars.gregorian import GREGORIAN
from ..._locale.dialect import ROOT
from ..._locale.model import Locale
from ..._locale.stock import stock_locale
from ..._notation.patterns import AnyPattern, Standard, StrftimePattern
from ..._parse.free.calendars import RECENT_YEARS, Evidence, calendars_of
from ..._parse.free.roles import YEAR_FIRST, Order
from .candidates import DAY_FIRST, MONTH_FIRST, Candidate, Meaning, YearCheck, in_calendar_of

# Outside these, a number is more likely an order's or a telephone's.
PLAUSIBLE_YEARS = range(1700, 2200)
_UNIX_YEARS = range(1973, 2100)
_DAY_COUNT_YEARS = range(1927, 2100)
_COUNTS: tuple[tuple[str, AnyPattern, Meaning], ...] = (
    (r"1{5}(?:\.1+)?", Standard.EXCEL, Meaning.DAY_COUNT),
    (r"1{9,10}(?:\.1+)?", "X", Meaning.UNIX_TIME),
    ("1{12,13}", "x", Meaning.UNIX_TIME),
    ("1{16}", StrftimePattern("%s%f"), Meaning.UNIX_TIME),
)
_RUN = re.compile(r"(1{4,17})(?:([ t_-])(11(:?)11(?:\4(?:11))?))?")
_TIMES = ("", "HH", "HHmm", "HHmmss", "HHmmssSSS")
_PERIODS = (
    (re.compile("1111([ /-]?)q1"), "YYYY{}[Q]Q"),
    (re.compile("q1([ /-]?)1111"), "[Q]Q{}YYYY"),
    (re.compile("1q([ /-]?)1111"), "Q[Q]{}YYYY"),
    (re.compile("1111([ /-]?)m11"), "YYYY{}[M]MM"),
    (re.compile("1111([ /-]?)m1"), "YYYY{}[M]M"),
)


class _Date(NamedTuple):
    """A pattern with one letter for each digit."""

    pattern: str
    meaning: Meaning
    order: Order = ()


_DATES = (
    _Date("YYYYMMDD", Meaning.DATE),
    _Date("DDMMYYYY", Meaning.DATE, DAY_FIRST),
    _Date("MMDDYYYY", Meaning.DATE, MONTH_FIRST),
    _Date("YYMMDD", Meaning.SHORT_RUN, YEAR_FIRST),
    _Date("DDMMYY", Meaning.SHORT_RUN, DAY_FIRST),
    _Date("MMDDYY", Meaning.SHORT_RUN, MONTH_FIRST),
    _Date("YYYYMM", Meaning.MONTH),
    _Date("MMYYYY", Meaning.MONTH),
    _Date("YYYY", Meaning.YEAR),
)
# A number that has lost its first zero.
_CUT_DATES = tuple(
    each._replace(pattern=each.pattern[1:])
    for each in _DATES
    if each.order in (DAY_FIRST, MONTH_FIRST)
)


def number_candidates(shape: str, home: Locale) -> Iterator[Candidate]:
    """`shape` is folded, with no space around it."""
    if run := _RUN.fullmatch(shape):
        yield from _runs(len(run[1]), _time_pattern(run), home)
    gregorian = in_calendar_of(home, GREGORIAN)
    for regex, pattern, meaning in _COUNTS:
        if re.fullmatch(regex, shape):
            years = _UNIX_YEARS if meaning is Meaning.UNIX_TIME else _DAY_COUNT_YEARS
            check = YearCheck(stock_locale(ROOT)._dialect, GREGORIAN, Evidence(4), years)
            yield Candidate(pattern, gregorian, meaning, year_check=check)


def period_candidates(shape: str, home: Locale) -> Iterator[Candidate]:
    """Quarters and months, as statistics offices write them."""
    for regex, pattern in _PERIODS:
        if match := regex.fullmatch(shape):
            candidate = Candidate(pattern.format(match[1]), home, Meaning.MONTH)
            yield from in_each_calendar(candidate, Evidence(4), PLAUSIBLE_YEARS)


def in_each_calendar(candidate: Candidate, evidence: Evidence, years: range) -> Iterator[Candidate]:
    """In each of the locale's calendars, for the years that are usual there."""
    home = candidate.locale
    for calendar in calendars_of(home._dialect).in_order:
        placed = candidate._replace(locale=in_calendar_of(home, calendar))
        if not candidate.has_short_year:
            yield placed._replace(year_check=YearCheck(home._dialect, calendar, evidence, years))
        elif YearCheck(home._dialect, calendar, evidence)(11):  # Any two digits would do.
            yield placed


def _time_pattern(run: re.Match[str]) -> str:
    _, joiner, time, colon = run.groups()
    if time is None:
        return ""
    tokens = ["HH", "mm", "ss"][: len(time.replace(":", "")) // 2]
    return joiner.replace("t", "[T]") + colon.join(tokens)


def _runs(length: int, ending: str, home: Locale) -> Iterator[Candidate]:
    for date, time in product((*_DATES, *_CUT_DATES), [""] if ending else _TIMES):
        is_short = date.meaning is Meaning.SHORT_RUN
        if len(date.pattern + time) != length or ((time or ending) and "D" not in date.pattern):
            continue
        if (time and date in _CUT_DATES) or (is_short and time == "HH"):
            continue  # Eight digits have a whole year.
        candidate = Candidate(
            date.pattern + time + ending, home, date.meaning, date.order, is_short
        )
        # A Unix time starts with what looks like a year of the 1700s.
        years = RECENT_YEARS if time else PLAUSIBLE_YEARS
        yield from in_each_calendar(candidate, Evidence(2 if is_short else 4), years)

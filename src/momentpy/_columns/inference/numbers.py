"""Candidates for runs of digits, many of which `parse` refuses since one alone shows too little."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import product
from typing import NamedTuple

from ..._calendars.gregorian import GREGORIAN
from ..._locale.grammar import Grammar
from ..._parse.free.calendars import Evidence
from ..._parse.free.reader import in_calendar
from ..._parse.free.roles import YEAR_FIRST, Order
from ..._parse.text.source import Source
from .candidates import DAY_FIRST, MONTH_FIRST, Candidate, Rank
from .lexed import calendar_for

# Outside these, a number is more likely an order's or a telephone's.
_YEARS = range(1700, 2200)
_UNIX_YEARS = range(1973, 2100)
_UNIX_TOKENS = {"X": re.compile(r"[0-9]{10}(?:\.[0-9]+)?"), "x": re.compile("[0-9]{13}")}
_RUN = re.compile(r"([0-9]{4,17})(?:([ t_-])([0-9]{2}(:?)[0-9]{2}(?:\4[0-9]{2})?))?")
_TIMES = ("", "HH", "HHmm", "HHmmss", "HHmmssSSS")


class _Date(NamedTuple):
    """A pattern with one letter for each digit."""

    pattern: str
    order: Order = ()
    has_day: bool = True

    @property
    def year(self) -> slice:
        return slice(self.pattern.index("Y"), self.pattern.rindex("Y") + 1)


_DATES = (
    *(_Date(f"{year}MMDD", YEAR_FIRST) for year in ("YYYY", "YY")),
    *(_Date(f"DDMM{year}", DAY_FIRST) for year in ("YYYY", "YY")),
    *(_Date(f"MMDD{year}", MONTH_FIRST) for year in ("YYYY", "YY")),
    *(_Date(pattern, has_day=False) for pattern in ("YYYY", "YYYYMM", "MMYYYY")),
)


def number_candidates(samples: Sequence[str], grammar: Grammar) -> Iterator[Candidate]:
    texts = [Source(text, grammar, folded=True).text.strip() for text in samples]
    gregorian = in_calendar(grammar, GREGORIAN.name)
    for token, regex in _UNIX_TOKENS.items():
        if any(map(regex.fullmatch, texts)):
            yield Candidate(token, gregorian, Rank.UNUSUAL, is_meant=_is_unix_time)
    runs = [match for match in map(_RUN.fullmatch, texts) if match]
    lengths = {len(run[1]) for run in runs}
    for run in runs:
        yield from _candidates(run[1], _time_pattern(run), grammar)
        # A number has lost its leading zero. Five digits alone are a spreadsheet's count of days.
        if len(run[1]) == 7 or len(run[1]) + 1 in lengths:
            for each in _candidates("0" + run[1], _time_pattern(run), grammar):
                if each.order in (DAY_FIRST, MONTH_FIRST):
                    yield each._replace(pattern=str(each.pattern)[1:])


def _is_unix_time(text: str, value: datetime) -> bool:
    return value.year in _UNIX_YEARS


def _time_pattern(run: re.Match[str]) -> str:
    _, joiner, time, colon = run.groups()
    if time is None:
        return ""
    tokens = ["HH", "mm", "ss"][: len(time.replace(":", "")) // 2]
    return joiner.replace("t", "[T]") + colon.join(tokens)


def _candidates(digits: str, ending: str, grammar: Grammar) -> Iterator[Candidate]:
    for date, time in product(_DATES, [""] if ending else _TIMES):
        if len(date.pattern + time) != len(digits) or ((time or ending) and not date.has_day):
            continue
        year = digits[date.year]
        is_short = len(year) == 2
        if is_short and time == "HH":
            continue  # Eight digits have a whole year.
        calendar = calendar_for(int(year), Evidence(len(year)), grammar)
        if calendar and (is_short or int(year) in _YEARS or calendar != GREGORIAN.name):
            rank = Rank.UNUSUAL if is_short and time else Rank.USUAL
            pattern = date.pattern + time + ending
            yield Candidate(pattern, in_calendar(grammar, calendar), rank, date.order)

"""The wording of why a column has no one pattern."""

from __future__ import annotations

import re

from ..._calendars.gregorian import GREGORIAN
from ..._errors import ParseError
from ..._locale.grammar import ROOT, Grammar
from ..._locale.stock import stock_locale
from ..._parse.choice import name_of
from ..._parse.failure import TEXT_LIMIT, Code
from ..._parse.free.calendars import calendars_of
from ..._parse.free.reader import own_attempt
from ..._parse.parser import parser_for
from ..._parse.policy import NO_CONTEXT, SMART
from .candidates import DAY_FIRST, MONTH_FIRST, Candidate, Rank
from .column import Column
from .drafts import merged
from .lexed import drafts_of

_Reads = dict[Candidate, set[str]]  # the samples that each one reads

_NUMBER = re.compile(r"[0-9]+(?:\.[0-9]+)?")
_UNREAD_NUMBERS = (
    (re.compile(r"[1-6][0-9]{4}(?:\.[0-9]+)?"), "a spreadsheet's count of days"),
    (re.compile("1[0-9]{15}"), "a Unix time in microseconds"),
    (re.compile("1[0-9]{18}"), "a Unix time in nanoseconds"),
)


def no_text() -> ParseError:
    return ParseError("cannot infer a pattern: the column has no text", code=Code.EMPTY.value)


def ambiguity(fitting: list[Candidate], column: Column, *, has_locale: bool) -> ParseError:
    names = " and ".join(map(_name, fitting))
    locale_helps = not has_locale and all(candidate.order for candidate in fitting)
    cure = "pass a locale, or use one of them" if locale_helps else "use one of them"
    return _error(f"every row fits {names}: {cure}", column.samples[0], Code.AMBIGUOUS)


def no_fit(
    candidates: list[Candidate], column: Column, grammar: Grammar, *, has_locale: bool
) -> ParseError:
    """It names a row that is no date if there is one, and else the rows that conflict."""
    free, samples = Candidate(None, grammar), sorted(column.samples, key=column.rows.__getitem__)
    reads = {each: set(filter(each.reader(), samples)) for each in candidates}
    # A drafted pattern says more about a row than a standard does.
    drafted = {each: texts for each, texts in reads.items() if each.rank is not Rank.STOCK}
    unread = _unread(samples, reads)
    for text in unread:
        if _NUMBER.fullmatch(text.strip()) and not any(drafted.values()):
            return _bad_number(text, column)
        if not free.reader()(text):
            if not drafted and (error := _doubted_year(text, column, grammar)):
                return error
            usual = [each for each in drafted if each.rank is Rank.USUAL]
            closest = _widest(drafted) if any(drafted.values()) or len(usual) == 1 else free
            return _bad_row(text, closest, column, has_locale=has_locale)
    if unread := unread or _unread(samples, drafted):
        problem = f"no one pattern reads {column.name(unread[0])} and the rest: use no pattern"
        return _error(problem, unread[0], Code.UNEXPECTED)
    if len(drafted[widest := _widest(drafted)]) == len(samples):
        return _slip(widest, column, free)
    return _conflict(samples, drafted, column, free)


def _unread(samples: list[str], reads: _Reads) -> list[str]:
    read = set[str]().union(*reads.values())
    return [text for text in samples if text not in read]


def _widest(reads: _Reads) -> Candidate:
    return max(reads, key=lambda candidate: len(reads[candidate]))


def _conflict(samples: list[str], reads: _Reads, column: Column, free: Candidate) -> ParseError:
    """The rows differ in their order of day and month, or else only in their layout."""
    own = own_attempt(free.grammar, SMART).conventions.orders
    without = {
        order: {each: texts for each, texts in reads.items() if each.order != order}
        for order in sorted((DAY_FIRST, MONTH_FIRST), key=own.__contains__)
    }
    for unneeded, others in without.items():
        if not _unread(samples, others):
            return _mixed_layouts(samples, others, column, free, needs_locale=unneeded in own)
    one, other = (_unread(samples, others)[0] for others in without.values())
    return _error(
        f"the rows conflict: {_both(one, other, reads, column)}",
        max(one, other, key=column.rows.__getitem__),
        Code.CONFLICT,
    )


def _mixed_layouts(
    samples: list[str], reads: _Reads, column: Column, free: Candidate, *, needs_locale: bool
) -> ParseError:
    usual = reads[_widest(reads)]
    odd = next(text for text in samples if text not in usual)
    with_odd = reads[_closest(odd, reads)]
    other = next(text for text in samples if text in usual and text not in with_odd)
    if needs_locale:
        cure = "use no pattern, in a locale with that order of day and month, or a list of patterns"
    elif all(map(free.reader(), samples)):
        cure = "use no pattern, or a list of patterns"
    else:
        cure = "read them apart"
    return _error(f"{_both(other, odd, reads, column)}: {cure}", odd, Code.CONFLICT)


def _closest(text: str, reads: _Reads) -> Candidate:
    return _widest({each: texts for each, texts in reads.items() if text in texts})


def _both(one: str, other: str, reads: _Reads, column: Column) -> str:
    texts = sorted((one, other), key=column.rows.__getitem__)
    return ", and ".join(f"{column.name(t)} is {_name(_closest(t, reads))}" for t in texts)


def _name(candidate: Candidate) -> str:
    calendar = candidate.grammar.calendar_system
    suffix = "" if calendar is GREGORIAN else f" in the {calendar.name} calendar"
    return name_of(candidate.pattern) + suffix


def _slip(best: Candidate, column: Column, free: Candidate) -> ParseError:
    text = column.misfit(free) or column.samples[0]
    problem = f"only {column.name(text)} needs {_name(best)}: mend it, or use that pattern"
    return _error(problem, text, Code.CONFLICT)


def _doubted_year(text: str, column: Column, grammar: Grammar) -> ParseError | None:
    """For a text that would have a pattern, but for the locale's other calendars."""
    others = calendars_of(grammar).others
    if not others or len(text) > TEXT_LIMIT:
        return None
    plain = merged(drafts_of(text, stock_locale(ROOT)._grammar))
    if not any("YYYY" not in str(each.pattern) and each.reader()(text) for each in plain):
        return None
    problem = f"the year in {column.name(text)} could be Gregorian or {others[0].name}"
    cure = f'give a pattern with YY, in "{grammar.name}" or "{grammar.name}-u-ca-{others[0].name}"'
    return _error(f"{problem}: {cure}", text, Code.AMBIGUOUS)


def _bad_number(text: str, column: Column) -> ParseError:
    problem = "is no date in compact digits, and no Unix time from 1973 to 2099"
    for regex, meaning in _UNREAD_NUMBERS:
        if regex.fullmatch(text.strip()):
            problem = f"may be {meaning}, which no pattern reads"
    return _error(f"{column.name(text)} {problem}", text, Code.UNEXPECTED)


def _bad_row(text: str, closest: Candidate, column: Column, *, has_locale: bool) -> ParseError:
    error = parser_for(closest.pattern, closest.grammar, "smart").details(text, NO_CONTEXT).error
    if error is None:
        return _bad_number(text, column)
    message = f"cannot infer a pattern: row {column.rows[text]}: {error}"
    if error.code == Code.UNKNOWN_WORD and not has_locale:
        message += "; pass a locale if it is in another language"
    return ParseError(message, text, error.pattern, error.position, error.code)


def _error(problem: str, text: str, code: Code) -> ParseError:
    return ParseError(f"cannot infer a pattern: {problem}", text, code=code.value)

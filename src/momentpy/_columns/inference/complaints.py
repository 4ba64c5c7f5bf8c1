"""The wording of why a row has no value, or a whole column none."""

from __future__ import annotations

import re
from collections.abc import Callable
from datetime import datetime, time

from ..._choices import ErrorCode
from ..._errors import ParseError, quote
from ..._parse.choice import name_of
from ..._parse.failure import TEXT_LIMIT
from ..._parse.free.roles import YEAR_FIRST, Order
from ..._parse.policy import Prefer
from ..._parse.text.folding import fold
from ..._parse.text.masks import as_ones
from ..batches import IN_A_PART, NameRow, in_row
from .candidates import Candidate, Meaning, Rivals, initials
from .drafts import merged
from .lexed import sketches_of
from .numbers import number_candidates
from .orders import Conflict, Doubt, Numeric, Question
from .verdict import Verdict

# With fewer dates than this among its rows, it is some other column.
_FEWEST_DATES = 1 / 4
_NUMBER = re.compile(r"[0-9]+(?:\.[0-9]+)?")
_NANOSECONDS = re.compile("1[0-9]{18}")
_UNSUPPORTED = {
    Meaning.SHORT_RUN: "a bare number, in a column of other dates",
    Meaning.MONTH: "it has no day, in a column of whole dates",
    Meaning.YEAR: "a bare number, in a column of other dates",
    Meaning.UNIX_TIME: "a bare number, in a column of other dates",
    Meaning.DAY_COUNT: "it may be a spreadsheet's count of days; if so, give the pattern EXCEL",
}


def refusal(verdict: Verdict, name_row: NameRow = int) -> ParseError | None:
    """Why the column's dates cannot be read, if nothing settles what they mean."""
    doubt = verdict.problem if isinstance(verdict.problem, Doubt) else None
    if error := _tie(verdict, name_row) or _missing_year(verdict, name_row):
        return error
    if doubt and len(set(doubt.row.values.values())) > 1:
        return ambiguity(doubt, verdict, name_row)
    if verdict.is_part and verdict.has_own_century:
        problem = f"the century of the two-digit years is open, and {IN_A_PART}"
        return ParseError(problem, code="ambiguous")
    return None


def too_few_dates(
    verdict: Verdict, name_row: NameRow, why: Callable[[object], ParseError | None]
) -> ParseError | None:
    dates, rows = verdict.dates, verdict.dates + verdict.strays
    # One number in ten or twenty looks like a date.
    least = _FEWEST_DATES if verdict.meanings <= {Meaning.DATE, Meaning.MONTH} else 1 / 2
    stray = verdict.telling_stray() if dates < rows * least else None
    if stray is None or (cause := why(stray.cell)) is None:
        return None
    error = in_row(cause, name_row(stray.row))
    error.args = (f"the column has {'few' if dates else 'no'} dates: {error}",)
    return error


def ambiguity(doubt: Doubt, verdict: Verdict, name_row: NameRow) -> ParseError:
    witness, values = doubt.row.witness, doubt.row.values
    is_about_year = doubt.question is Question.YEAR_PLACE
    orders = [order for order in values if is_about_year or order != YEAR_FIRST]
    readings = " or ".join(
        f"{_shown(values[order])} by {spelling(witness.text, order, verdict)}" for order in orders
    )
    open_question = (
        "where the year is" if is_about_year else "whether the day or the month is first"
    )
    home = verdict.survey.locales.home.name
    tags = " or ".join(f'locale="{home}-x-{initials(order).lower()}"' for order in orders)
    cure = f"{IN_A_PART}, or pass {tags}" if verdict.is_part else f"pass {tags}"
    if not (verdict.is_part or is_about_year or verdict.survey.locales.is_chosen):
        cure = f"pass a locale, or state the order with {tags}"
    row = name_row(witness.row)
    problem = f"row {row} ({quote(witness.text, 48)}) could be {readings}"
    message = f"the column is ambiguous: {problem}, and no row shows {open_question}: {cure}"
    return ParseError(message, witness.text, code="ambiguous", row=row)


def conflict(found: Conflict, verdict: Verdict, name_row: NameRow) -> ParseError:
    earlier, later = sorted(found, key=lambda row: row.witness.row)
    rows = (f"row {name_row(e.witness.row)} ({_needs(e, verdict)})" for e in (earlier, later))
    message = f"the rows conflict: {' and '.join(rows)}"
    row = name_row(later.witness.row)
    return ParseError(message, later.witness.text, code="conflict", row=row)


def _needs(row: Numeric, verdict: Verdict) -> str:
    text = row.witness.text
    return f"{quote(text, 48)} is {spelling(text, next(iter(row.values)), verdict)}"


def spelling(text: str, order: Order, verdict: Verdict) -> str:
    """The pattern of a text in one order, for a message."""
    home = verdict.survey.locales.home
    for run in number_candidates(as_ones(fold(text)).strip(), home):
        if run.order == order:
            return name_of(run.pattern)
    sketches = sketches_of(text, home._dialect)
    draft = next((each.spelled() for each in sketches if each.order == order), None)
    return name_of(merged([draft])) if draft else ", ".join(order)


def _shown(value: datetime) -> str:
    return value.date().isoformat() if value.time() == time() else value.isoformat(" ")


def _tie(verdict: Verdict, name_row: NameRow) -> ParseError | None:
    if verdict.tie is None:
        return None
    left, candidates = verdict.chosen[verdict.tie.rivals], verdict.tie.rivals.candidates
    witness = max(verdict.tie.witnesses.values(), key=lambda each: sum(map(bool, each.values)))
    pairs = zip(candidates, witness.values, strict=True)
    readings = (
        f"{_shown(value)} by {name_of(c.pattern)}" for c, value in pairs if value and c in left
    )
    row = name_row(witness.row)
    problem = f"row {row} ({quote(witness.text, 48)}) could be {' or '.join(readings)}"
    message = f"the column is ambiguous: {problem}: give one of these patterns"
    return ParseError(message, witness.text, code="ambiguous", row=row)


def _missing_year(verdict: Verdict, name_row: NameRow) -> ParseError | None:
    is_placed = verdict.survey.context.prefer is Prefer.PAST and not verdict.is_part
    for rivals, left in () if is_placed else verdict.chosen.items():
        if left[0].meaning is Meaning.YEARLESS:
            witness = verdict.survey.groups[rivals].read_by(left)[0]
            error = _error(witness.text, _why_no_year(verdict), "incomplete")
            return in_row(error, name_row(witness.row))
    return None


def why_unread(
    cell: str, rivals: Rivals, left: tuple[Candidate, ...], verdict: Verdict
) -> ParseError:
    """`left` are those of the rivals that were chosen."""
    if len(cell) > TEXT_LIMIT:
        return _as_parse_says(cell, rivals.candidates[0], verdict)
    bare = rivals.bare(cell)
    probed = {each: each.prober(verdict.survey.context)(bare) for each in rivals.candidates}
    readings = {each: value for each, value in probed.items() if value}
    if len({readings[each] for each in left if each in readings}) > 1:
        return _disputed(cell, {c: v for c, v in readings.items() if c in left}, verdict)
    if verdict.are_spans(rivals):
        problem = "the column may hold spans of two years; give a pattern if they are months"
        return _error(cell, problem, "ambiguous")
    for candidate in readings:
        if candidate.meaning is Meaning.YEARLESS and (not left or candidate in left):
            return _error(cell, _why_no_year(verdict), "incomplete")
        if not left and candidate.meaning in _UNSUPPORTED:
            code: ErrorCode = "incomplete" if candidate.meaning is Meaning.MONTH else "unexpected"
            return _error(cell, _UNSUPPORTED[candidate.meaning], code)
    if left:
        return _as_parse_says(bare, left[0], verdict)
    if _NUMBER.fullmatch(cell.strip()):
        return _bad_number(cell)
    dates = (each for each in rivals.candidates if each.meaning is Meaning.DATE and rivals.is_bare)
    return _as_parse_says(cell, next(dates, Candidate(None, verdict.survey.locales.home)), verdict)


def _as_parse_says(text: str, candidate: Candidate, verdict: Verdict) -> ParseError:
    error = candidate.parser(verdict.first_year).details(text, verdict.survey.context).error
    if error is None:
        return _error(text, "its year is too far off to be meant", "unexpected")
    if error.code == "unknown_word" and not (verdict.dates or verdict.survey.locales.is_chosen):
        error.args = (f"{error}; pass a locale if it is in another language",)
    return error


def _why_no_year(verdict: Verdict) -> str:
    if verdict.is_part:
        return f"it has no year, and {IN_A_PART}"
    if verdict.survey.context.prefer is Prefer.PAST:
        return "it has no year, and its place among the rows gives one that lacks that day"
    return 'it has no year: pass prefer="past" for the latest such dates'


def _disputed(text: str, readings: dict[Candidate, datetime], verdict: Verdict) -> ParseError:
    choices = " or ".join(dict.fromkeys(map(_shown, readings.values())))
    if len({each.locale.name for each in readings}) > 1:
        names = " and ".join(dict.fromkeys(each.locale.name for each in readings))
        reason = f"the column fits {names} alike: pass a locale"
    elif isinstance(verdict.problem, Conflict):
        reason = "the column has both orders: " + " and ".join(
            _needs(r, verdict) for r in verdict.problem
        )
    else:
        reason = "no row shows which"
    return _error(text, f"it could be {choices}, and {reason}", "ambiguous")


def _bad_number(text: str) -> ParseError:
    problem = (
        "it is no date in compact digits like the column's, and no Unix time from 1973 to 2099"
    )
    if _NANOSECONDS.fullmatch(text.strip()):
        problem = "it may be a Unix time in nanoseconds, which no pattern reads"
    return _error(text, problem, "unexpected")


def _error(text: str, problem: str, code: ErrorCode) -> ParseError:
    return ParseError(f"cannot read {quote(text, 56)} as a date: {problem}", text, code=code)

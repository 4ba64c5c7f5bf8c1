"""The columns of a table that hold dates, and the new text of their cells."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime, time, tzinfo
from itertools import compress, count
from operator import not_
from typing import Protocol

import momentpy as mp

from .._columns.inference.candidates import Meaning
from .._columns.inference.languages import Locales
from .._columns.inference.proposals import proposal_for
from .._columns.inference.survey import Survey
from .._columns.inference.verdict import Verdict
from .._errors import quote
from .._format.compiler import formatter_for
from .._locale.dialect import ROOT
from .._locale.stock import stock_locale
from .._parse.failure import TEXT_LIMIT
from .._parse.policy import Context, Prefer
from .._parse.text.masks import as_ones
from .._parse.text.source import is_blank, plain_digits
from .._time.zones import in_zone
from .tables import RawColumn

# So many different texts tell whether a column is worth a survey.
_SCREENED_TEXTS, _LEAST_SHARE = 50, 1 / 10
_LONGEST_DATE = 120
_MOST_REMEMBERED = 40_000
_NUMBER = re.compile(r"\s*[-+]?\d+(?:[.,]\d+)?\s*")
_VERSION = re.compile(r"\s*(?:\d|1[0-2])\.[1-9]\d?\.\d\d\s*")
_LONG_FRACTION = re.compile(r"(?<=[0-9]{2}[.,:])([0-9]{6})([0-9]+)")
_SEVEN_DIGITS = "1" * 7
_ISO_MICROSECONDS = len("2026-03-05T14:30:07.000000")


def is_clear_date(text: str, locales: Locales, context: Context) -> bool:
    """Whether a cell looks like a date even to one who does not know what its column holds."""
    if len(text) > _LONGEST_DATE or _NUMBER.fullmatch(text) or not any(map(str.isnumeric, text)):
        return False
    rivals = proposal_for(as_ones(plain_digits(text, locales.home._dialect)), locales).rivals
    meanings = {Meaning.DATE}
    if any(map(str.isalpha, text)):  # "03/21" and "2011-12" may be anything.
        meanings |= {
            Meaning.MONTH,
            Meaning.YEARLESS if context.prefer is Prefer.PAST else Meaning.DATE,
        }
    candidates = (each for each in rivals.candidates if each.meaning in meanings)
    return not rivals.label and any(each.prober(context)(rivals.bare(text)) for each in candidates)


class Screen:
    """Surveys a column that nobody named, for as long as it may be one of dates."""

    def __init__(self, locales: Locales, context: Context) -> None:
        self.survey = Survey(locales, context)
        self._is_date: dict[str, bool] = {}

    @property
    def is_hopeless(self) -> bool:
        return len(self._is_date) >= _SCREENED_TEXTS and not self._has_dates

    @property
    def _has_dates(self) -> bool:
        return sum(self._is_date.values()) > len(self._is_date) * _LEAST_SHARE

    def add(self, cells: Sequence[str], start: int) -> None:
        survey = self.survey
        for text in dict.fromkeys(cells) if len(self._is_date) < _SCREENED_TEXTS else ():
            if text not in self._is_date and not is_blank(text):
                self._is_date[text] = is_clear_date(text, survey.locales, survey.context)
                if len(self._is_date) >= _SCREENED_TEXTS:
                    break
        if any(self._is_date.values()) and not self.is_hopeless:
            survey.rows = start
            survey.add(cells)

    def doubt(self) -> str | None:
        """Why a column that has dates is not clearly one of dates."""
        verdict = Verdict(self.survey)
        if not self._has_dates or verdict.dates < verdict.strays:
            return "most of its cells are no date"
        if any(rivals.label for rivals in verdict.chosen):
            return "its cells hold words beside the date"
        if all(map(_VERSION.fullmatch, self.survey.samples)):
            return "its cells may be version numbers"
        return None


class Reader(Protocol):
    @property
    def depends_on_sequence(self) -> bool: ...

    def value(self, cell: object) -> datetime | None: ...

    def values(self, cells: Sequence[object]) -> list[datetime | None]: ...

    def error(self, cell: object) -> mp.ParseError | None: ...


class PatternReader:
    """For a column whose pattern was given."""

    depends_on_sequence = False

    def __init__(self, pattern: mp.Pattern, context: Context) -> None:
        self._parser, self._context = pattern._get_parser(), context

    def value(self, cell: object) -> datetime | None:
        text = str(cell)
        return self._parser.read(text, self._context) if len(text) <= TEXT_LIMIT else None

    def values(self, cells: Sequence[object]) -> list[datetime | None]:
        return list(map(self.value, cells))

    def error(self, cell: object) -> mp.ParseError | None:
        return self._parser.details(str(cell), self._context).error


# Gives the new texts of some values, given their old ones. None gives "".
Write = Callable[[Sequence[datetime | None], Sequence[str]], list[str]]


def in_iso(values: Sequence[datetime | None], texts: Sequence[str]) -> list[str]:
    if _SEVEN_DIGITS in as_ones(" ".join(texts)):
        return [_in_full(v, text) if v else "" for v, text in zip(values, texts, strict=True)]
    # For the usual value, this takes half the time of `isoformat`.
    to_the_second = formatter_for("YYYY-MM-DD[T]HH:mm:ss", stock_locale(ROOT)._dialect)
    return [
        (v.isoformat() if v.tzinfo or v.microsecond else to_the_second(v)) if v else ""
        for v in values
    ]


def as_days(
    zone: tzinfo | None, values: Sequence[datetime | None], texts: Sequence[str]
) -> list[str]:
    """For a column with no times. A value that has one after all keeps it."""

    def as_day(value: datetime, text: str) -> str:
        midnight = datetime.combine(value, time())
        is_day = value == (in_zone(midnight, zone) if zone else midnight)
        return value.date().isoformat() if is_day else _in_full(value, text)

    return [as_day(v, text) if v else "" for v, text in zip(values, texts, strict=True)]


def _in_full(value: datetime, text: str) -> str:
    """With the digits of a fraction that are past what a datetime holds."""
    long = _LONG_FRACTION.search(text)
    if long is None or int(long[1]) != value.microsecond:
        return value.isoformat()
    iso = value.isoformat(timespec="microseconds")
    return iso[:_ISO_MICROSECONDS] + long[2] + iso[_ISO_MICROSECONDS:]


def by_pattern(
    pattern: mp.Pattern, values: Sequence[datetime | None], _: Sequence[str]
) -> list[str]:
    texts = []
    for value in values:
        try:
            texts.append(pattern.format(value) if value else "")
        except (mp.PatternError, OverflowError):  # It is outside a calendar's range.
            texts.append("")
    return texts


class Rewriter:
    """The new cells of one column, in order. `complain` gets the row and cause of each bad one."""

    def __init__(
        self,
        column: RawColumn,
        reader: Reader,
        write: Write,
        first_row: int,
        complain: Callable[[int, object], None],
    ) -> None:
        self._column, self._reader, self._write = column, reader, write
        self._first_row, self._complain = first_row, complain
        self._row = 1
        self._known: dict[str, str] = {}
        self._remembers = not reader.depends_on_sequence

    def rewritten(self, text: str) -> str:
        """Takes the next whole rows."""
        return self._column.replace(text, self._new_cells)

    def _new_cells(self, cells: list[str]) -> list[str]:
        above = cells[: max(self._first_row - self._row, 0)]
        old, start = cells[len(above) :], self._row + len(above)
        self._row += len(cells)
        new = self._remembered(old) if self._remembers else self._anew(old)
        for place in compress(count(), map(not_, new)) if "" in new else ():
            new[place] = old[place]
            self._explain(old[place], start + place)
        return above + new

    def _remembered(self, cells: list[str]) -> list[str]:
        if len(self._known) > _MOST_REMEMBERED:
            # Days are fewer than this, so these are times, which seldom come twice.
            self._known, self._remembers = {}, False
        with suppress(KeyError):
            return list(map(self._known.__getitem__, cells))
        fresh = list(set(cells).difference(self._known))
        self._known.update(zip(fresh, self._anew(fresh), strict=True))
        return list(map(self._known.__getitem__, cells))

    def _anew(self, cells: list[str]) -> list[str]:
        texts = self._column.unquoted(cells)
        return list(self._column.quoted(self._write(self._reader.values(texts), texts), cells))

    def _explain(self, cell: str, row: int) -> None:
        if cell and not is_blank(text := self._column.unquoted([cell])[0]):
            unwritable = f"{quote(text)} is outside the range that --to can write"
            self._complain(
                row, unwritable if self._reader.value(text) else self._reader.error(text)
            )

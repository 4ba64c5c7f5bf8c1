"""The columns of a table that hold dates, and the new text of their cells."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from datetime import datetime, time
from typing import Protocol

import momentpy as mp

from .._columns.inference.candidates import Meaning
from .._columns.inference.languages import Locales
from .._columns.inference.proposals import proposal_for
from .._columns.inference.survey import Survey
from .._columns.inference.verdict import Verdict
from .._parse.failure import TEXT_LIMIT
from .._parse.policy import Context, Prefer
from .._parse.text.masks import as_ones
from .._parse.text.source import is_blank, plain_digits
from .._time.zones import in_zone

# So many different texts tell whether a column is worth a survey.
_SCREENED_TEXTS, _LEAST_SHARE = 50, 1 / 10
_LONGEST_DATE = 120
_MOST_REMEMBERED = 1 << 16
_NUMBER = re.compile(r"\s*[-+]?\d+(?:[.,]\d+)?\s*")
_VERSION = re.compile(r"\s*(?:\d|1[0-2])\.[1-9]\d?\.\d\d\s*")
_LONG_FRACTION = re.compile(r"(?<=[0-9]{2}[.,:])([0-9]{6})([0-9]+)")
_ISO_MICROSECONDS = len("2026-03-05T14:30:07.000000")


def is_clear_date(text: str, locales: Locales, context: Context) -> bool:
    """Whether a cell looks like a date even to one who does not know what its column holds."""
    if len(text) > _LONGEST_DATE or _NUMBER.fullmatch(text) or not any(map(str.isnumeric, text)):
        return False
    rivals = proposal_for(as_ones(plain_digits(text, locales.home._grammar)), locales).rivals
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

    def values(self, cells: Sequence[object]) -> list[datetime | None]: ...

    def error(self, cell: object) -> mp.ParseError | None: ...


class PatternReader:
    """For a column whose pattern was given."""

    depends_on_sequence = False

    def __init__(self, pattern: mp.Pattern, context: Context) -> None:
        self._parser, self._context = pattern._get_parser(), context

    def values(self, cells: Sequence[object]) -> list[datetime | None]:
        read = self._parser.read
        return [read(t, self._context) if len(t) <= TEXT_LIMIT else None for t in map(str, cells)]

    def error(self, cell: object) -> mp.ParseError | None:
        return None if is_blank(str(cell)) else self._parser.details(str(cell), self._context).error


# Gives a value's new text, given its old one.
Write = Callable[[datetime, str], str]


def iso_writer(context: Context, *, has_time: bool) -> Write:
    def as_day(value: datetime, text: str) -> str:
        midnight = datetime.combine(value, time())
        is_day = value == (in_zone(midnight, context.zone) if context.zone else midnight)
        return value.date().isoformat() if is_day else _in_full(value, text)

    return _in_full if has_time else as_day


def _in_full(value: datetime, text: str) -> str:
    """With the digits of a fraction that are past what a datetime holds."""
    long = _LONG_FRACTION.search(text) if len(text) > _ISO_MICROSECONDS - 10 else None
    if long is None or int(long[1]) != value.microsecond:
        return value.isoformat()
    iso = value.isoformat(timespec="microseconds")
    return iso[:_ISO_MICROSECONDS] + long[2] + iso[_ISO_MICROSECONDS:]


class Rewriter:
    """One column. A cell gets None if it is to stay as it is."""

    def __init__(self, reader: Reader, write: Write) -> None:
        self._reader, self._write = reader, write
        self._known: dict[str, str | None] = {}
        self._unwritable: dict[str, Exception] = {}

    def rewritten(self, cells: Sequence[str]) -> list[str | None]:
        if len(self._known) + len(self._unwritable) > _MOST_REMEMBERED:
            self._known, self._unwritable = {}, {}
        if self._reader.depends_on_sequence:
            return self._anew(cells)
        new = list(set(cells).difference(self._known))
        self._known.update(zip(new, self._anew(new), strict=True))
        return list(map(self._known.__getitem__, cells))

    def _anew(self, cells: Sequence[str]) -> list[str | None]:
        texts: list[str | None] = []
        for cell, value in zip(cells, self._reader.values(cells), strict=True):
            try:
                texts.append(None if value is None else self._write(value, cell))
            except (mp.PatternError, OverflowError) as error:  # It is outside a calendar's range.
                self._unwritable[cell] = error
                texts.append(None)
        return texts

    def error(self, cell: str) -> Exception | None:
        """Why a cell of the last batch stays as it is. None if it is blank."""
        return self._unwritable.get(cell) or self._reader.error(cell)

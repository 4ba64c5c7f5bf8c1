"""The public functions that read a column as a whole."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date, datetime

from ._choices import Errors, Preference
from ._columns.batches import in_row
from ._columns.inference.languages import Languages, locales_for
from ._columns.inference.naming import Named
from ._columns.one_pattern import one_pattern
from ._columns.reader import survey_of
from ._columns.whole import as_list, named_patterns, reader_for_column
from ._errors import ParseError, publish
from ._format.values import Instant, Zone
from ._locale.lookup import Tags, as_found
from ._parse.policy import context_for
from ._pattern import Pattern


@dataclass(frozen=True)
class Column:
    """What `read_column` made of a column.

    `values` has None for a blank or bad row, and `failures` the error of each bad one, by its
    position. `patterns` are the layouts that the rows have.
    """

    values: list[datetime | None]
    patterns: tuple[Pattern, ...]
    failures: Mapping[int, ParseError]


publish(Column)


def read_column(
    texts: Iterable[object],
    locale: Tags = None,
    *,
    languages: Languages = None,
    tz: Zone = None,
    now: date | Instant | None = None,
    prefer: Preference | None = None,
) -> Column:
    """Read a column whose pattern is not known. Its rows decide how it is written, as a whole.

    A row that is no date fails alone. An ambiguous column, or one with few dates, is a ParseError.

    >>> import momentpy as mp
    >>> column = mp.read_column(["19-11-2022", "04-02-2023", "N/A"])
    >>> column.values[1], list(column.failures)
    (datetime.datetime(2023, 2, 4, 0, 0), [2])
    """
    cells = _cells(texts, "read_column")
    survey = survey_of(cells, locales_for(locale, languages), context_for(tz, now, prefer))
    reader = reader_for_column(survey, lambda: cells)
    values = reader.values(cells)
    errors = ((row, reader.error(cells[row])) for row, value in enumerate(values) if value is None)
    failures = {row: in_row(error, row) for row, error in errors if error}
    return Column(values, tuple(map(as_pattern, named_patterns(reader))), failures)


def infer_pattern(
    texts: Iterable[object],
    locale: Tags = None,
    *,
    languages: Languages = None,
    errors: Errors = "raise",
) -> Pattern:
    """Find the one pattern that reads a column as `read_column` does, or raise ParseError.

    With `errors="null"` it passes over the rows that are no date.

    >>> import momentpy as mp
    >>> mp.infer_pattern(["03/04/2026", "25/04/2026", "Total"], errors="null").pattern
    'DD/MM/YYYY'
    """
    cells = _cells(texts, "infer_pattern")
    return as_pattern(one_pattern(lambda: cells, locales_for(locale, languages), errors))


def as_pattern(named: Named) -> Pattern:
    return Pattern(named.pattern, as_found(named.locale), first_year=named.first_year)


def _cells(texts: Iterable[object], function: str) -> list[object]:
    if isinstance(texts, str | bytes):
        raise TypeError(
            f"{function} takes many texts, not one {type(texts).__name__}: put it in a list"
        )
    return as_list(texts)

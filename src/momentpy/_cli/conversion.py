"""Converting a table, in two passes: one that decides each column, and one that rewrites it."""

from __future__ import annotations

import io
import os
import shutil
from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import cache, partial
from itertools import chain
from typing import NamedTuple, TextIO

import momentpy as mp

from .._columns.inference.complaints import conflict
from .._columns.inference.languages import Locales
from .._columns.inference.orders import Conflict
from .._columns.inference.survey import Survey
from .._columns.reader import ColumnReader
from .._columns.whole import named_patterns, reader_for_column
from .._format.layouts import layout_for
from .._notation.items import TIME_FIELDS, UNIX_FIELDS
from .._notation.patterns import Notated
from .._parse.choice import name_of
from .._parse.policy import Context
from .command import report
from .date_columns import (
    PatternReader,
    Reader,
    Rewriter,
    Screen,
    Write,
    as_days,
    by_pattern,
    in_iso,
    is_clear_date,
)
from .progress import Progress
from .table_layout import layout_of
from .tables import BYTE_ORDER_MARK, Batch, RawColumn, batches, next_lines


class Options(NamedTuple):
    names: Sequence[str]
    locales: Locales
    context: Context
    given: mp.Pattern | None  # that of the cells, if it is known
    wanted: mp.Pattern | None


class Conversion:
    """`is_clean` says whether every cell that should be a date was rewritten."""

    def __init__(self, file: io.TextIOWrapper, options: Options, progress: Progress) -> None:
        self._file, self._options, self._progress = file, options, progress
        self._size = os.fstat(file.fileno()).st_size
        self._mark = BYTE_ORDER_MARK if file.read(1) == BYTE_ORDER_MARK else ""
        is_date = partial(is_clear_date, locales=options.locales, context=options.context)
        self._rewind()
        self._layout = layout_of(next_lines(file), options.names, cache(is_date))
        self._rewriters: list[Rewriter] = []
        self._lengths: list[int] = []  # of the batches, each of which ends with a row
        self.is_clean = True

    def decide(self) -> None:
        options = self._options
        named = list(dict.fromkeys(chain.from_iterable(map(self._layout.places, options.names))))
        if options.given:
            self._survey_named([])  # This pass only finds where the rows end.
            reader = PatternReader(options.given, options.context)
            write = self._write(has_time=_has_time(options.given))
            for place in named:
                self._take(place, reader, write)
            return
        surveys = self._survey_named(named) if named else self._survey_all()
        if not surveys:
            self._fail("no column clearly holds dates: name one with -c, or their language with -l")
        for place, survey in surveys.items():
            self._decide(place, survey)

    def write(self, output: TextIO) -> None:
        self._progress.close()
        output.write(self._mark)
        self._rewind()
        for length in self._lengths:
            text = self._file.read(length)
            for rewriter in self._rewriters:
                text = rewriter.rewritten(text)
            output.write(text)
            if not output.isatty():
                self._show_progress("writing")
        # Rows that came since the first pass are not to be lost.
        shutil.copyfileobj(self._file, output)

    def _rewind(self) -> None:
        self._file.seek(0)
        self._file.read(len(self._mark))

    def _batches(self, doing: str) -> Iterator[Batch]:
        self._rewind()
        self._lengths = []
        for batch in batches(self._file, self._layout.separator):
            self._lengths.append(batch.length)
            yield batch
            self._show_progress(doing)

    def _show_progress(self, doing: str) -> None:
        done = os.lseek(self._file.fileno(), 0, os.SEEK_CUR)
        self._progress.show(f"{doing}: {done / self._size:.0%}")

    def _survey_named(self, places: Sequence[int]) -> dict[int, Survey]:
        surveys = {place: Survey(self._options.locales, self._options.context) for place in places}
        for batch in self._batches("reading"):
            for place, survey in surveys.items():
                survey.rows = batch.start
                survey.add(batch.column(place, self._layout.first_row))
        return surveys

    def _survey_all(self) -> dict[int, Survey]:
        screens: list[Screen] = []
        for batch in self._batches("reading"):
            new = range(len(screens), max(map(len, batch.rows), default=0))
            screens += (Screen(self._options.locales, self._options.context) for _ in new)
            for place, screen in enumerate(screens):
                if not screen.is_hopeless:
                    screen.add(batch.column(place, self._layout.first_row), batch.start)
        surveys = {}
        for place, screen in enumerate(screens):
            if screen.survey.samples and not screen.is_hopeless:
                if doubt := screen.doubt():
                    self._note(place, f"left as it is, since {doubt}; -c takes it")
                else:
                    surveys[place] = screen.survey
        return surveys

    def _decide(self, place: int, survey: Survey) -> None:
        def cells() -> Iterator[str]:
            for batch in self._batches("finding the years"):
                yield from batch.column(place, self._layout.first_row)

        try:
            reader = reader_for_column(survey, cells)
        except mp.ParseError as error:
            self._fail(f"{self._layout.name(place)} is left as it is: {error}")
            return
        patterns = (
            name_of(each.pattern) if each.pattern else "dates that no pattern spells"
            for each in named_patterns(reader)
        )
        self._note(place, ", ".join(patterns) or "it is empty")
        if isinstance(problem := reader.verdict.problem, Conflict):
            self._fail(f"{self._layout.name(place)}: {conflict(problem, reader.verdict, int)}")
        write = self._write(has_time=any(rivals.has_time for rivals in reader.verdict.chosen))
        is_labelled = any(rivals.label for rivals in reader.verdict.chosen)
        self._take(place, reader, partial(_with_labels, reader, write) if is_labelled else write)

    def _write(self, *, has_time: bool) -> Write:
        if self._options.wanted:
            return partial(by_pattern, self._options.wanted)
        return in_iso if has_time else partial(as_days, self._options.context.zone)

    def _take(self, place: int, reader: Reader, write: Write) -> None:
        def complain(row: int, cause: object) -> None:
            self._fail(f"{self._layout.name(place)}, row {row}: {cause}")

        column = RawColumn(place, self._layout.separator)
        self._rewriters.append(Rewriter(column, reader, write, self._layout.first_row, complain))

    def _note(self, place: int, message: str) -> None:
        self._progress.close()
        report(f"{self._layout.name(place)}: {message}")

    def _fail(self, message: str) -> None:
        self.is_clean = False
        self._progress.close()
        report(message)


def _with_labels(
    reader: ColumnReader, write: Write, values: Sequence[datetime | None], texts: Sequence[str]
) -> list[str]:
    pairs = zip(write(values, texts), texts, strict=True)
    return [new and reader.label_of(old) + new for new, old in pairs]


def _has_time(given: mp.Pattern) -> bool:
    """A standard may have one. Where a count of days has none, each cell shows that itself."""
    if not isinstance(given.pattern, Notated):
        return given.pattern is not mp.EXCEL
    items = layout_for(given.pattern, given.locale._dialect).items()
    return any(item.field in TIME_FIELDS | UNIX_FIELDS for item in items)

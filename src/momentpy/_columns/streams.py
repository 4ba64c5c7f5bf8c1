"""A column that arrives a line at a time, and may never end."""

from __future__ import annotations

import pickle
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from itertools import chain
from tempfile import SpooledTemporaryFile
from typing import NamedTuple

from .._errors import ParseError
from .._parse.policy import Context
from .batches import NameRow
from .inference.candidates import YEAR_THEN_DAY, Candidate, Meaning, Rivals
from .inference.complaints import conflict, refusal
from .inference.languages import Locales
from .inference.orders import Conflict
from .inference.survey import Survey
from .inference.verdict import Verdict
from .reader import BATCH, ColumnReader, Source, batches_of

_KEPT_IN_MEMORY = 1 << 20


class Outcome(NamedTuple):
    """Of one line. A blank one has neither a value nor an error."""

    text: str
    value: datetime | None
    error: ParseError | None


@contextmanager
def spooled(cells: Iterable[object]) -> Iterator[Source]:
    """Cells that come only once, kept in a temporary file. Read it to the end each time."""
    with SpooledTemporaryFile(_KEPT_IN_MEMORY) as file:
        for batch in batches_of(cells):
            pickle.dump(batch, file)
        end = file.tell()

        def from_the_start() -> Iterator[object]:
            file.seek(0)
            while file.tell() < end:
                yield from pickle.load(file)

        yield from_the_start


class StreamReader(ColumnReader):
    """It answers at once, until a line comes whose meaning depends on the others."""

    def __init__(
        self, locales: Locales, context: Context, name_row: NameRow, first_year: int | None
    ) -> None:
        super().__init__(Verdict(Survey(locales, context)), tuple)
        self._name_row, self._first_year = name_row, first_year
        self.refusal: ParseError | None = None  # why the column leaves some lines open
        self.conflict: ParseError | None = None  # between the orders of two lines

    def outcomes(self, texts: Iterable[str]) -> Iterator[Outcome]:
        survey, rest = self.verdict.survey, iter(texts)
        answered: list[str] = []
        for text in rest:
            if not self._alone(self.choice_for(text).rivals):
                survey.add(answered)
                yield from self._after_the_end(chain([text], rest))
                return
            yield from self._outcomes([text])
            answered.append(text)
            if len(answered) >= BATCH:
                survey.add(answered)
                answered = []

    def _after_the_end(self, texts: Iterable[str]) -> Iterator[Outcome]:
        survey = self.verdict.survey
        with spooled(texts) as source:
            for batch in batches_of(source()):
                survey.add(batch)
            self.go_by(Verdict(survey, first_year=self._first_year), source)
            self.refusal = refusal(self.verdict, self._name_row)
            if isinstance(problem := self.verdict.problem, Conflict):
                self.conflict = conflict(problem, self.verdict, self._name_row)
            for batch in batches_of(source()):
                yield from self._outcomes(list(map(str, batch)))

    def _outcomes(self, texts: list[str]) -> Iterator[Outcome]:
        for text, value in zip(texts, self.values(texts), strict=True):
            yield Outcome(text, value, None if value else self.error(text))

    def _chosen(self, rivals: Rivals) -> tuple[Candidate, ...]:
        return self._alone(rivals) or super()._chosen(rivals)

    def _alone(self, rivals: Rivals) -> tuple[Candidate, ...]:
        """The candidate for a line that `parse` reads alike in any column, if it is such a line."""
        locales = self.verdict.survey.locales
        usual = [each for each in rivals.candidates if each.order != YEAR_THEN_DAY]
        is_open = any(
            each.meaning is not Meaning.DATE
            or each.has_short_year
            or (each.order and locales.stated_order not in ("DMY", "MDY"))
            for each in usual
        )
        return () if is_open or not rivals.is_bare else (Candidate(None, locales.home),)

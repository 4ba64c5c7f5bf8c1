"""Giving each row of a column its value, once the verdict on the whole is in."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import MINYEAR, datetime, timezone
from itertools import islice, repeat
from operator import call
from typing import NamedTuple

from .._errors import ParseError
from .._format.values import as_datetime
from .._parse.failure import TEXT_LIMIT, not_text
from .._parse.policy import Context, Prefer
from .._parse.reader import Read
from .._parse.text.masks import MASK
from .._parse.text.source import is_blank
from .._time.zones import in_zone
from .arrays import SEPARATOR, joined, with_plain_digits
from .cells import DateCell, lost_zero, unpatterned_cell
from .inference.candidates import Candidate, Meaning, Rivals, in_leap_year
from .inference.complaints import why_unread
from .inference.languages import Locales
from .inference.proposals import proposal_for
from .inference.survey import Survey
from .inference.verdict import Verdict
from .sequences import Passes, Years, years_until

BATCH = 1 << 14
_MOST_REMEMBERED = 1 << 16

# Gives all of a column's cells from the start, each time that it is called.
Source = Callable[[], Iterable[object]]


class Choice(NamedTuple):
    """How the rows of one shape are read."""

    rivals: Rivals
    candidates: tuple[Candidate, ...]
    read: Read
    lacks_year: bool


def batches_of(cells: Iterable[object]) -> Iterator[list[object]]:
    rest = iter(cells)
    while batch := list(islice(rest, BATCH)):
        yield batch


def survey_of(cells: Iterable[object], locales: Locales, context: Context) -> Survey:
    survey = Survey(locales, context)
    for batch in batches_of(cells):
        survey.add(batch)
    return survey


class ColumnReader:
    """It takes the rows in order. `source` is called only for a column that lacks its years."""

    def __init__(self, verdict: Verdict, source: Source) -> None:
        self.context = verdict.survey.context
        self._dialect = verdict.survey.locales.home._dialect
        zone = self.context.zone
        self._passes = None if zone is None or isinstance(zone, timezone) else Passes(zone)
        self._next_row = 0
        self.go_by(verdict, source)

    def go_by(self, verdict: Verdict, source: Source) -> None:
        self.verdict = verdict
        self._choices: dict[bytes, Choice] = {}
        self._errors: dict[str, ParseError] = {}
        self._years: Years | None = None
        if Meaning.YEARLESS in verdict.meanings and self.context.prefer is Prefer.PAST:
            days = (self._in_leap_year(unpatterned_cell(cell)) for cell in source())
            self._years = years_until(self.context.clock(self.context.zone), filter(None, days))

    @property
    def depends_on_sequence(self) -> bool:
        return bool(self._passes or self._years)

    def choice_for(self, text: str) -> Choice:
        shape = self._masked(text.encode("utf-8", "surrogatepass"))
        return self._choices.get(shape) or self._new_choice(shape)

    def _masked(self, data: bytes) -> bytes:
        return with_plain_digits(data, self._dialect).translate(MASK)

    def _new_choice(self, shape: bytes) -> Choice:
        if len(self._choices) >= _MOST_REMEMBERED:
            self._choices.clear()
        text = shape.decode("utf-8", "surrogatepass")
        choice = self._choose(text)
        if len(text) <= TEXT_LIMIT:
            self._choices[shape] = choice
        return choice

    def _choose(self, shape: str) -> Choice:
        rivals = proposal_for(shape, self.verdict.survey.locales).rivals
        candidates = self._chosen(rivals) if len(shape) <= TEXT_LIMIT else ()
        lacks_year = any(each.meaning is Meaning.YEARLESS for each in candidates)
        is_readable = not lacks_year or self.context.prefer is Prefer.PAST
        readers = [
            each.reader(self.verdict.first_year, rivals.bare(shape))
            for each in candidates
            if is_readable
        ]
        if len(readers) == 1 and rivals.is_bare:
            return Choice(rivals, candidates, readers[0], lacks_year)

        def read(text: str, context: Context) -> datetime | None:
            bare = rivals.bare(text)
            first, *others = {each(bare, context) for each in readers} - {None} or [None]
            return None if others else first

        return Choice(rivals, candidates, read, lacks_year)

    def _chosen(self, rivals: Rivals) -> tuple[Candidate, ...]:
        return self.verdict.chosen.get(rivals, ())

    def label_of(self, text: str) -> str:
        return text[: len(self.choice_for(text).rivals.label)]

    def value(self, cell: object) -> datetime | None:
        """That of a row, wherever it stands."""
        plain = cell if type(cell) is str else unpatterned_cell(cell)
        if isinstance(plain, str):
            return self.choice_for(plain).read(plain, self.context)
        if not isinstance(plain, DateCell):
            return None
        zone = self.context.zone
        return as_datetime(plain) if zone is None else in_zone(as_datetime(plain), zone)

    def values(
        self, cells: Sequence[object], rows: Iterable[int] | None = None
    ) -> list[datetime | None]:
        """Those of the next rows. Any row that `rows` leaves out is a date on an ordinary day."""
        distinct = list({cell: None for cell in cells if type(cell) is str})
        values = self._of_texts(distinct)
        if len(distinct) < len(cells):
            known = dict(zip(distinct, values, strict=True))
            values = [known[cell] if type(cell) is str else self.value(cell) for cell in cells]
        if self._years:
            values = [
                self._in_its_year(*pair, self._years) for pair in zip(cells, values, strict=True)
            ]
        if self._passes:
            rows = range(self._next_row, self._next_row + len(cells)) if rows is None else rows
            for place, row in enumerate(rows):
                if row != self._next_row:
                    self._passes.interrupt()
                self._next_row = row + 1
                if value := values[place]:
                    values[place] = self._in_its_pass(cells[place], value, self._passes)
        return values

    def _of_texts(self, texts: list[str]) -> list[datetime | None]:
        """Their shapes are found together."""
        if not texts:
            return []
        masked, separator = self._masked(joined(texts)), SEPARATOR.encode()
        first = masked.partition(separator)[0]
        if masked + separator == (first + separator) * len(texts):  # as in most columns
            read = (self._choices.get(first) or self._new_choice(first)).read
            return list(map(read, texts, repeat(self.context)))
        shapes = masked.split(separator)
        readers = {s: (self._choices.get(s) or self._new_choice(s)).read for s in set(shapes)}
        return list(map(call, map(readers.__getitem__, shapes), texts, repeat(self.context)))

    def _in_leap_year(self, cell: object) -> datetime | None:
        if isinstance(cell, str) and (choice := self.choice_for(cell)).lacks_year:
            return in_leap_year(choice.read, cell)
        return None

    def _in_its_year(self, cell: object, value: datetime | None, years: Years) -> datetime | None:
        if not isinstance(cell, str) or (day := self._in_leap_year(cell)) is None:
            return value
        if (year := years.of_next(day)) < MINYEAR:
            return None
        return self.choice_for(cell).read(
            cell, Context(self.context.zone, datetime(year, 7, 1), None)
        )

    def _in_its_pass(self, cell: object, value: datetime, passes: Passes) -> datetime:
        if not passes.has_change(value.date()):
            passes.interrupt(value)
            return value
        return passes.place_next(wall) if (wall := self._wall_clock(cell, value)) else value

    def _wall_clock(self, cell: object, value: datetime) -> datetime | None:
        """None if the row has a zone of its own."""
        if not isinstance(plain := unpatterned_cell(cell), str):
            wall: datetime | None = as_datetime(plain)
        elif (choice := self.choice_for(plain)).lacks_year:
            wall = choice.read(plain, Context(None, datetime(value.year, 7, 1), None))
        else:
            wall = choice.read(plain, Context(None, self.context.now, self.context.prefer))
        return wall if wall and wall.tzinfo is None else None

    def error(self, cell: object) -> ParseError | None:
        """Why a row has no value. None if it is blank."""
        plain = unpatterned_cell(cell)
        if plain is None or (
            isinstance(plain, str) and is_blank(plain) and len(plain) <= TEXT_LIMIT
        ):
            return None
        if not isinstance(plain, str):
            return (
                lost_zero(plain) if isinstance(plain, float) else ParseError(str(not_text(plain)))
            )
        if (error := self._errors.get(plain)) is None:
            if len(self._errors) >= BATCH:
                self._errors.clear()
            choice = self.choice_for(plain)
            error = why_unread(plain, choice.rivals, choice.candidates, self.verdict)
            if len(plain) <= TEXT_LIMIT:
                self._errors[plain] = error
        return error

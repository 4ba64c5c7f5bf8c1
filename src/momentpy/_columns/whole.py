"""Reading a column with no pattern: a survey of all its rows, a verdict, and then their values."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from itertools import islice

from .._notation.items import Field
from .._parse.failure import not_text
from .._parse.fields.slots import Number, Year
from .._parse.policy import Context
from .arrays import CutShape, Cutter, CutText, Piece
from .batches import NameRow, check_errors, in_row, refuse_mixed_zones
from .cells import DateCell, unpatterned_cell
from .inference.candidates import Candidate, Meaning, YearCheck
from .inference.complaints import refusal, too_few_dates
from .inference.languages import Locales
from .inference.naming import Named, Sample, patterns_for
from .inference.survey import Survey
from .inference.verdict import Verdict
from .reader import ColumnReader, Source, survey_of

_ROWS_FOR_YEARS = 1000


def reader_for_column(
    survey: Survey,
    source: Source,
    name_row: NameRow = int,
    *,
    first_year: int | None = None,
    is_part: bool = False,
) -> ColumnReader:
    """Raises ParseError if the column as a whole cannot be read."""
    verdict = Verdict(survey, first_year=first_year, is_part=is_part)
    reader = ColumnReader(verdict, source)
    if verdict.doubts_counts:
        spread = islice(source(), 0, None, survey.rows // _ROWS_FOR_YEARS + 1)
        years = {value.year for value in map(reader.value, spread) if value}
        verdict = Verdict(survey, first_year=first_year, is_part=is_part, years=years)
        reader = ColumnReader(verdict, source)
    # A part with no dates says nothing against the rest.
    few = None if is_part else too_few_dates(verdict, name_row, reader.error)
    if error := few or refusal(verdict, name_row):
        raise error
    return reader


def read_unpatterned(
    cells: Iterable[object], locales: Locales, context: Context, errors: str, first_year: int | None
) -> list[datetime | None]:
    """What `parse_many` gives with no pattern."""
    check_errors(errors)
    listed = as_list(cells)
    survey = survey_of(listed, locales, context)
    reader = reader_for_column(survey, lambda: listed, first_year=first_year)
    values = reader.values(listed)
    if errors == "raise":
        raise_first_failure(reader, listed, values, int)
    if context.zone is None:
        refuse_mixed_zones(values, listed, int)
    return values


def as_list(cells: Iterable[object]) -> list[object]:
    # pandas, polars and numpy make a list many times as fast as they iterate.
    is_numpy_time = getattr(getattr(cells, "dtype", None), "char", "") == "M"
    if is_numpy_time and hasattr(cells, "shape") and not hasattr(cells, "to_list"):
        cells = cells.astype("datetime64[us]")  # type: ignore[attr-defined]
    to_list = getattr(cells, "to_list", None) or getattr(cells, "tolist", None)
    return list(to_list() if to_list else cells)


def raise_first_failure(
    reader: ColumnReader,
    cells: Sequence[object],
    values: Sequence[datetime | None],
    name_row: NameRow,
) -> None:
    for row, value in enumerate(values):
        if value is None and (error := reader.error(cells[row])):
            if not isinstance(unpatterned_cell(cells[row]), str | float | DateCell):
                raise TypeError(f"row {name_row(row)}: {not_text(cells[row])}")
            raise in_row(error, name_row(row))


def named_patterns(reader: ColumnReader) -> dict[Named, list[str]]:
    """The patterns that the column's rows have, each with some of its texts."""
    verdict = reader.verdict
    context = Context(reader.context.zone, reader.context.clock(None), reader.context.prefer)
    samples = {}
    for text in verdict.survey.samples:
        rivals, candidates, read, _ = reader.choice_for(text)
        if value := read(text, context):
            bare = rivals.bare(text)
            candidate = next(c for c in candidates if c.reader(verdict.first_year)(bare, context))
            samples[text] = Sample(value, rivals, candidate)
    return patterns_for(samples, verdict, context) if samples else {}


def shape_cutter(reader: ColumnReader) -> CutShape:
    """For reading the column by arithmetic on arrays."""
    return partial(_cut, reader, {})


def _cut(
    reader: ColumnReader, cutters: dict[Candidate, Cutter], shape: str
) -> tuple[CutText, int] | None:
    rivals, candidates, _, lacks_year = reader.choice_for(shape)
    if len(candidates) > 1:
        group = reader.verdict.survey.groups[rivals]
        candidates = tuple(each for each in candidates if group.read_by([each]))
    if len(candidates) != 1 or lacks_year or rivals.millisecond_digits in (1, 2):
        return None
    (candidate,) = candidates
    if candidate.meaning is Meaning.UNIX_TIME:
        return None  # It has no field for the check on its year.
    if candidate not in cutters:
        parser = candidate.parser(reader.verdict.first_year)
        cutters[candidate] = Cutter(
            candidate.pattern, parser.dialect, parser.careful, reader.context
        )
    if (cut := cutters[candidate].cut(rivals.bare(shape))) is None:
        return None
    if check := candidate.year_check:
        cut = cut._replace(pieces=[_checking_year(piece, check) for piece in cut.pieces])
        if not any(isinstance(piece.accepts, _UsualYear) for piece in cut.pieces):
            return None
    return cut, 0


@dataclass(frozen=True)
class _UsualYear:
    """Equal checks share their terms, which closures would not."""

    piece: Piece
    check: YearCheck

    def __call__(self, digits: str) -> bool:
        return bool(self.piece.accepts(digits)) and self.check(digits)


def _checking_year(piece: Piece, check: YearCheck) -> Piece:
    is_year = isinstance(piece.slot, Number | Year) and piece.slot.field is Field.YEAR
    return piece._replace(accepts=_UsualYear(piece, check)) if is_year else piece
